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
}

// NewPen returns an opaque pen that draws on dst at scale pixels a unit.
func NewPen(dst *ebiten.Image, scale float64) *Pen { return &Pen{Dst: dst, Scale: scale, Alpha: 1} }

// Fill paints a polygon that does not cross itself.
func (p *Pen) Fill(polygon []Point, c color.NRGBA) {
	if p.Dst == nil {
		return
	}
	p.mesh.load(polygon, p.Scale, true)
	p.mesh.fill(c, p.Alpha)
	p.flush()
}

// Outline draws a closed line.
func (p *Pen) Outline(polygon []Point, width float64, c color.NRGBA) {
	p.stroke(polygon, true, c, func(float64) (float64, float64) { return width * p.Scale, p.Alpha })
}

// Stroke draws an open line with square-cut ends.
func (p *Pen) Stroke(line []Point, width float64, c color.NRGBA) {
	p.stroke(line, false, c, func(float64) (float64, float64) { return width * p.Scale, p.Alpha })
}

// Line draws a straight line.
func (p *Pen) Line(from, to Point, width float64, c color.NRGBA) {
	p.Stroke([]Point{from, to}, width, c)
}

// Wake draws a line that grows from nothing at its first point to full width and opacity at its last.
func (p *Pen) Wake(line []Point, width float64, c color.NRGBA) {
	p.stroke(line, false, c, func(along float64) (float64, float64) {
		return width * p.Scale * (0.25 + 0.75*along), p.Alpha * along
	})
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

func (p *Pen) stroke(line []Point, closed bool, c color.NRGBA, style func(float64) (float64, float64)) {
	if p.Dst == nil {
		return
	}
	p.mesh.load(line, p.Scale, closed)
	p.mesh.stroke(closed, c, style)
	p.flush()
}

func (p *Pen) flush() {
	if len(p.mesh.indices) == 0 {
		return
	}
	options := ebiten.DrawTrianglesOptions{ColorScaleMode: ebiten.ColorScaleModePremultipliedAlpha}
	p.Dst.DrawTriangles32(p.mesh.vertices, p.mesh.indices, white(), &options)
}
