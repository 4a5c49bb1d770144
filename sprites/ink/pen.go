package ink

import (
	"image"
	"image/color"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
)

// Pen draws on one image. It reuses its buffers, so one goroutine may use it at a time.
type Pen struct {
	// Scale is the number of pixels in one unit of the points and widths given to the pen.
	Scale float64
	// Alpha multiplies the opacity of everything drawn.
	Alpha float64

	// dst may be nil, and then nothing is drawn.
	dst    *ebiten.Image
	batch  batch
	circle []Point
	clip   image.Rectangle
	// noting, unless nil, takes the marks in place of dst.
	noting *drawing
	// screen, unless nil, is the image that is being retouched, and for which the marks are noted.
	screen *ebiten.Image
	// patience is that screen's, while the marks are being made.
	patience *patience
}

// NewPen returns an opaque pen with scale pixels to a unit. It draws only within [Pen.On].
func NewPen(scale float64) *Pen { return &Pen{Scale: scale, Alpha: 1} }

// On runs draw with the pen on an image.
func (p *Pen) On(dst *ebiten.Image, draw func()) {
	p.dst = dst
	draw()
	p.batch.flush()
	p.dst = nil
}

// Drawing reports whether the pen is on an image.
func (p *Pen) Drawing() bool { return p.dst != nil }

// Reach is the pixels that the pen may touch, while it is on an image.
func (p *Pen) Reach() image.Rectangle { return p.dst.Bounds() }

// Surface is the part of the image that the pen may touch, with all its marks so far, for drawing on by other means.
// A frame that uses it is painted whole.
func (p *Pen) Surface() *ebiten.Image {
	if p.screen != nil {
		p.noting.each(func(k *mark, points []Point) { p.batch.add(p.screen, k, points) })
		p.noting, p.screen = nil, nil
	}
	p.batch.flush()
	return p.dst
}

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

// Dashed draws a broken line, with dashes of length on and gaps of length off.
func (p *Pen) Dashed(line []Point, on, off, width float64, c color.NRGBA) {
	if p.Drawing() {
		dashes(line, on, off, func(dash []Point) { p.Stroke(dash, width, c) })
	}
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
	if p.dst == nil {
		return nil
	}
	sides := min(max(int(4.5*math.Sqrt(max(radius*p.Scale, 0))), 8), 160)
	sin, cos := math.Sincos(2 * math.Pi / float64(sides))
	p.circle = p.circle[:0]
	for spoke := Pt(0, -radius); len(p.circle) < sides; spoke = Pt(spoke.X*cos-spoke.Y*sin, spoke.X*sin+spoke.Y*cos) {
		p.circle = append(p.circle, centre.Add(spoke))
	}
	return p.circle
}

// Image draws an image at a place given in pixels. It follows the options' GeoM, ColorScale and Filter.
func (p *Pen) Image(img *ebiten.Image, options *ebiten.DrawImageOptions) {
	p.put(mark{method: stamped, image: img, place: options.GeoM, tint: options.ColorScale, filter: options.Filter}, nil)
}

// Inlay is a part of a texture, stretched over whole pixels.
type Inlay struct {
	Texture *ebiten.Image
	// Edition must change whenever the texture's pixels do.
	Edition int
	// From and To are the corners of the part.
	From, To Point
	Over     image.Rectangle
	Tint     ebiten.ColorScale
	Filter   ebiten.Filter
	// Replaces puts it in place of what is there, which is quicker than blending.
	Replaces bool
}

// Inlay draws a part of a texture.
func (p *Pen) Inlay(in Inlay) {
	k := mark{method: inlaid, scale: 1, points: 4, tint: in.Tint, filter: in.Filter}
	k.image, k.edition = in.Texture, in.Edition
	if in.Replaces {
		k.method = copied
	}
	p.put(k, []Point{pointOf(in.Over.Min), pointOf(in.Over.Max), in.From, in.To})
}

func pointOf(p image.Point) Point { return Pt(float64(p.X), float64(p.Y)) }

// Within runs draw with the pen confined to some pixels.
func (p *Pen) Within(pixels image.Rectangle, draw func()) {
	dst, clip := p.dst, p.clip
	if dst != nil {
		p.dst = dst.SubImage(pixels).(*ebiten.Image)
		p.clip = p.dst.Bounds()
	}
	draw()
	p.dst, p.clip = dst, clip
}

func (p *Pen) shape(how method, points []Point, width float64, c color.NRGBA) {
	p.put(mark{method: how, scale: p.Scale, alpha: p.Alpha, points: len(points), width: width, colour: c}, points)
}

func (p *Pen) put(k mark, points []Point) {
	if p.dst != nil && !p.dst.Bounds().Empty() {
		k.clip = p.clip
		p.pass(&k, points)
	}
}

// pass hands on a mark that already has its clip.
func (p *Pen) pass(k *mark, points []Point) {
	if p.noting == nil {
		p.batch.add(p.dst, k, points)
		return
	}
	p.noting.marks, p.noting.points = append(p.noting.marks, *k), append(p.noting.points, points...)
}
