package svg

import (
	"image"
	"image/color"
	"math"

	"github.com/srwiley/rasterx"
	"golang.org/x/image/math/fixed"
)

// renderer takes each shape's coverage from rasterx, then blends it through the clip.
type renderer struct {
	dst      *image.RGBA
	coverage *image.Alpha
	scanner  *rasterx.ScannerGV
	filler   *rasterx.Filler
	dasher   *rasterx.Dasher
	matrix   rasterx.Matrix2D
	clips    map[*Path]*image.Alpha
}

// Render draws the picture so that its box fills an image of the given size.
// Joins are always round, and so are caps unless a shape asks for butt caps.
func (d Drawing) Render(width, height int) *image.RGBA {
	bounds := image.Rect(0, 0, width, height)
	r := renderer{dst: image.NewRGBA(bounds), coverage: image.NewAlpha(bounds), clips: map[*Path]*image.Alpha{}}
	r.scanner = rasterx.NewScannerGV(width, height, r.coverage, bounds)
	r.scanner.SetColor(color.Opaque)
	r.filler, r.dasher = rasterx.NewFiller(width, height, r.scanner), rasterx.NewDasher(width, height, r.scanner)
	r.matrix = rasterx.Identity.Scale(float64(width)/d.Box.Width, float64(height)/d.Box.Height).Translate(-d.Box.X, -d.Box.Y)
	for _, s := range d.Shapes {
		r.draw(s)
	}
	return r.dst
}

func (r *renderer) draw(s Shape) {
	path, clip := s.Path.transformed(r.matrix), r.clipMask(s.Clip)
	if s.Fill.A > 0 || len(s.Gradient) > 0 {
		paint := func(int, int) color.NRGBA { return s.Fill }
		if len(s.Gradient) > 0 {
			paint = radial(s.Gradient, path.Bounds())
		}
		r.blend(r.cover(r.filler, path), paint, s.Opacity, clip)
	}
	if s.Stroke.A > 0 && s.Width > 0 {
		caps := rasterx.RoundCap
		if s.ButtCaps {
			caps = rasterx.ButtCap
		}
		width := fixed.Int26_6(math.Round(s.Width * r.matrix.A * 64))
		r.dasher.SetStroke(width, 4<<6, caps, caps, rasterx.RoundGap, rasterx.Round, scaled(s.Dashes, r.matrix.A), 0)
		r.blend(r.cover(r.dasher, path), func(int, int) color.NRGBA { return s.Stroke }, s.Opacity, clip)
	}
}

// cover rasterizes the path into r.coverage and returns the area touched.
func (r *renderer) cover(to rasterx.Adder, path Path) image.Rectangle {
	r.scanner.Clear()
	at := func(p Point) fixed.Point26_6 { return rasterx.ToFixedP(p.X, p.Y) }
	for _, s := range path {
		switch s.verb {
		case moveTo:
			to.Stop(false)
			to.Start(at(s.to))
		case lineTo:
			to.Line(at(s.to))
		case curveTo:
			to.CubeBezier(at(s.c1), at(s.c2), at(s.to))
		case closePath:
			to.Stop(true)
		}
	}
	to.Stop(false)
	r.scanner.Draw()
	e := r.scanner.GetPathExtent()
	area := image.Rectangle{Min: image.Pt(e.Min.X.Floor(), e.Min.Y.Floor()), Max: image.Pt(e.Max.X.Floor()+1, e.Max.Y.Floor()+1)}
	return area.Intersect(r.dst.Rect)
}

func (r *renderer) clipMask(clip *Path) *image.Alpha {
	if clip != nil && r.clips[clip] == nil {
		r.cover(r.filler, clip.transformed(r.matrix))
		mask := image.NewAlpha(r.dst.Rect)
		copy(mask.Pix, r.coverage.Pix)
		clear(r.coverage.Pix)
		r.clips[clip] = mask
	}
	return r.clips[clip]
}

// blend paints through the coverage in the area, and leaves the coverage clear.
func (r *renderer) blend(area image.Rectangle, paint func(x, y int) color.NRGBA, opacity float64, clip *image.Alpha) {
	strength := uint32(opacity * 255)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		start := r.coverage.PixOffset(area.Min.X, y)
		row := r.coverage.Pix[start : start+area.Dx()]
		for i, covered := range row {
			if covered == 0 {
				continue
			}
			c := paint(area.Min.X+i, y)
			a := uint32(covered) * strength * uint32(c.A) / (255 * 255)
			if clip != nil {
				a = a * uint32(clip.Pix[start+i]) / 255
			}
			pixel := r.dst.Pix[4*(start+i):][:4]
			for k, v := range [4]uint8{c.R, c.G, c.B, 255} {
				pixel[k] = uint8((uint32(v)*a + uint32(pixel[k])*(255-a) + 127) / 255)
			}
		}
		clear(row)
	}
}

func radial(stops []Stop, b Box) func(x, y int) color.NRGBA {
	return func(x, y int) color.NRGBA {
		t := math.Hypot(2*(float64(x)+0.5-b.X)/b.Width-1, 2*(float64(y)+0.5-b.Y)/b.Height-1)
		inner := stops[0]
		for _, outer := range stops {
			if t < outer.Offset && inner.Offset < outer.Offset {
				return Mix(inner.Colour, outer.Colour, max(0, (t-inner.Offset)/(outer.Offset-inner.Offset)))
			}
			inner = outer
		}
		return inner.Colour
	}
}

// Mix returns the colour a share t of the way from a to b.
func Mix(a, b color.NRGBA, t float64) color.NRGBA {
	mix := func(from, to uint8) uint8 { return uint8(float64(from) + (float64(to)-float64(from))*t + 0.5) }
	return color.NRGBA{R: mix(a.R, b.R), G: mix(a.G, b.G), B: mix(a.B, b.B), A: mix(a.A, b.A)}
}
