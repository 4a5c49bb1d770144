package ink

import (
	"image"
	"image/color"
	"math"
	"sync"

	"github.com/hajimehoshi/ebiten/v2"
)

// white is the texture of every shape. Its border keeps neighbours in the atlas from bleeding in.
var white = sync.OnceValue(func() *ebiten.Image {
	img := ebiten.NewImage(3, 3)
	img.Fill(color.White)
	return img.SubImage(image.Rect(1, 1, 2, 2)).(*ebiten.Image)
})

// Pen draws on one image. It reuses its buffers, so one goroutine may use it at a time.
type Pen struct {
	// Dst may be nil, and then nothing is drawn.
	Dst *ebiten.Image
	// Scale is the number of pixels in one unit of the points and widths given to the pen.
	Scale float64
	// Alpha multiplies the opacity of everything drawn.
	Alpha float64

	mesh   mesh
	circle []Point
	clip   image.Rectangle
	// noting, unless nil, takes the marks in place of Dst.
	noting *drawing
}

// NewPen returns an opaque pen that draws on dst at scale pixels a unit.
func NewPen(dst *ebiten.Image, scale float64) *Pen { return &Pen{Dst: dst, Scale: scale, Alpha: 1} }

// Fill paints a polygon that does not cross itself.
func (p *Pen) Fill(polygon []Point, c color.NRGBA) {
	p.shape(filled, polygon, 0, c)
}

// Outline draws a closed line.
func (p *Pen) Outline(polygon []Point, width float64, c color.NRGBA) {
	p.shape(outlined, polygon, width, c)
}

// Stroke draws an open line with square-cut ends.
func (p *Pen) Stroke(line []Point, width float64, c color.NRGBA) {
	p.shape(stroked, line, width, c)
}

// Line draws a straight line.
func (p *Pen) Line(from, to Point, width float64, c color.NRGBA) {
	p.Stroke([]Point{from, to}, width, c)
}

// Wake draws a line that grows from nothing at its first point to full width and opacity at its last.
func (p *Pen) Wake(line []Point, width float64, c color.NRGBA) {
	p.shape(tapered, line, width, c)
}

// Disc paints a circle.
func (p *Pen) Disc(centre Point, radius float64, c color.NRGBA) { p.Fill(p.round(centre, radius), c) }

// Ring draws a circle's outline.
func (p *Pen) Ring(centre Point, radius, width float64, c color.NRGBA) {
	p.Outline(p.round(centre, radius), width, c)
}

// round has enough sides to stay within a quarter of a pixel of the true circle.
func (p *Pen) round(centre Point, radius float64) []Point {
	if p.Dst == nil {
		return nil
	}
	sides := min(max(int(4.5*math.Sqrt(max(radius*p.Scale, 0))), 8), 160)
	p.circle = p.circle[:0]
	for i := range sides {
		p.circle = append(p.circle, centre.Add(Polar(2*math.Pi*float64(i)/float64(sides), radius)))
	}
	return p.circle
}

// Image draws an image at a place given in pixels. It follows the options' GeoM, ColorScale and Filter.
func (p *Pen) Image(img *ebiten.Image, options *ebiten.DrawImageOptions) {
	p.put(mark{method: stamped, image: img, place: options.GeoM, tint: options.ColorScale, filter: options.Filter}, nil)
}

// Within runs draw with the pen confined to some pixels.
func (p *Pen) Within(pixels image.Rectangle, draw func()) {
	dst, clip := p.Dst, p.clip
	if dst != nil {
		p.Dst = dst.SubImage(pixels).(*ebiten.Image)
		p.clip = p.Dst.Bounds()
	}
	draw()
	p.Dst, p.clip = dst, clip
}

func (p *Pen) shape(how method, points []Point, width float64, c color.NRGBA) {
	p.put(mark{method: how, scale: p.Scale, alpha: p.Alpha, points: len(points), width: width, colour: c}, points)
}

func (p *Pen) put(k mark, points []Point) {
	switch {
	case p.Dst == nil || p.Dst.Bounds().Empty():
	case p.noting != nil:
		k.clip = p.clip
		p.noting.marks, p.noting.points = append(p.noting.marks, k), append(p.noting.points, points...)
	default:
		p.mesh.draw(p.Dst, &k, points)
	}
}
