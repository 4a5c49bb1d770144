package art

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"io/fs"
	"math"
	"slices"
	"strings"

	"sabreandbullet/sprites/internal/svg"
)

// bitmap is the PNG that stands for a drawing; nil if there is none. It is not kept, since it may be large.
func (l *Library) bitmap(kind Kind, name string) *image.RGBA {
	data, err := fs.ReadFile(l.content, strings.TrimSuffix(fileOf(kind, name), ".svg")+".png")
	if err != nil {
		return nil
	}
	decoded, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		return nil
	}
	img := image.NewRGBA(image.Rectangle{Max: decoded.Bounds().Size()})
	draw.Draw(img, img.Rect, decoded, decoded.Bounds().Min, draw.Src)
	return img
}

func (l *Library) renderBitmap(src *image.RGBA, r Request, size int) *image.RGBA {
	switch r.Kind {
	case Aircraft, Vehicle:
		return l.flatUnit(fitted(src, size, size), r.Side, r.Look)
	case Portrait:
		return l.flatPortrait(src, r.Side, size)
	case Icon:
		return stencil(fitted(src, size, size))
	default:
		return fitted(src, size, size)
	}
}

// fitted scales a picture to lie in the middle of a box, with its proportions kept.
func fitted(src *image.RGBA, width, height int) *image.RGBA {
	scale := func() float64 {
		return max(float64(src.Rect.Dx())/float64(width), float64(src.Rect.Dy())/float64(height))
	}
	for scale() >= 2 && min(src.Rect.Dx(), src.Rect.Dy()) >= 2 {
		src = halved(src)
	}
	dst, step := image.NewRGBA(image.Rect(0, 0, width, height)), scale()
	for y := range height {
		for x := range width {
			dst.SetRGBA(x, y, sample(src,
				(float64(x)+0.5-float64(width)/2)*step+float64(src.Rect.Dx())/2-0.5,
				(float64(y)+0.5-float64(height)/2)*step+float64(src.Rect.Dy())/2-0.5))
		}
	}
	return dst
}

// sample blends the four pixels round a point. Outside the picture all is clear.
func sample(src *image.RGBA, x, y float64) color.RGBA {
	left, top := math.Floor(x), math.Floor(y)
	var r, g, b, a float64
	for corner := range 4 {
		dx, dy := float64(corner%2), float64(corner/2)
		c, share := src.RGBAAt(int(left+dx), int(top+dy)), (1-math.Abs(x-left-dx))*(1-math.Abs(y-top-dy))
		r, g, b, a = r+share*float64(c.R), g+share*float64(c.G), b+share*float64(c.B), a+share*float64(c.A)
	}
	return color.RGBA{uint8(r + 0.5), uint8(g + 0.5), uint8(b + 0.5), uint8(a + 0.5)}
}

// flatUnit makes the looks of a machine of which only the pixels are known.
func (l *Library) flatUnit(img *image.RGBA, side Side, look Look) *image.RGBA {
	size, halo := img.Rect.Dy(), highlight
	if !repaintBlues(img, side) {
		// Nothing else would tell the sides apart.
		halo = side.livery().main
	}
	switch look {
	case Shadow:
		return recoloured(img, func(color.NRGBA) color.NRGBA { return ink })
	case Wreck:
		return burn(recoloured(img, char), rasterize(l.drawing(part, "scorch"), size))
	case Ghost:
		pale := recoloured(img, func(c color.NRGBA) color.NRGBA { return svg.Mix(c, side.livery().pale, 0.8) })
		return over(over(grown(img, haloWidth, highlight), grown(img, 1.6, side.livery().main)), pale)
	case Belly:
		img = recoloured(img, func(c color.NRGBA) color.NRGBA { return svg.Mix(c, linen, 0.5) })
	case Painted:
	}
	return over(grown(img, haloWidth, halo), img)
}

// repaintBlues gives the side's colour to whatever is blue, and reports whether that is enough to be seen.
func repaintBlues(img *image.RGBA, side Side) bool {
	var blue, all int
	for p := range slices.Chunk(img.Pix, 4) {
		all += int(p[3])
		red, green, most := int(p[0]), int(p[1]), int(p[2])
		if most <= green || 4*(most-red) <= most {
			continue
		}
		blue += int(p[3])
		if side == Red {
			lift := func(v int) uint8 { return uint8(min(v*5/4, int(p[3]))) }
			p[0], p[1], p[2] = lift(most), lift(red+max(green-red, 0)/3), lift(red)
		}
	}
	return 20*blue > all
}

// recoloured is a copy with each colour changed, and the same outline.
func recoloured(img *image.RGBA, change func(color.NRGBA) color.NRGBA) *image.RGBA {
	dst := image.NewRGBA(img.Rect)
	for i := 0; i < len(img.Pix); i += 4 {
		p := img.Pix[i : i+4]
		a := int(p[3])
		if a == 0 {
			continue
		}
		plain := func(v uint8) uint8 { return uint8(min(int(v)*255/a, 255)) }
		c := change(color.NRGBA{plain(p[0]), plain(p[1]), plain(p[2]), 255})
		for k, v := range [4]uint8{c.R, c.G, c.B, 255} {
			dst.Pix[i+k] = uint8(int(v) * a / 255)
		}
	}
	return dst
}

// grown is a picture's shape in one colour, grown outward by so many of its 120 units.
func grown(img *image.RGBA, margin float64, c color.NRGBA) *image.RGBA {
	const directions = 16
	flat, dst := recoloured(img, func(color.NRGBA) color.NRGBA { return c }), image.NewRGBA(img.Rect)
	reach := max(margin*float64(img.Rect.Dy())/120, 1)
	for i := range directions {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / directions)
		draw.Draw(dst, dst.Rect, flat, image.Pt(int(math.Round(reach*cos)), int(math.Round(reach*sin))), draw.Over)
	}
	return dst
}

func over(under, img *image.RGBA) *image.RGBA {
	draw.Draw(under, under.Rect, img, image.Point{}, draw.Over)
	return under
}

func (l *Library) flatPortrait(sitter *image.RGBA, side Side, size int) *image.RGBA {
	frame := l.drawing(part, "frame")
	img := l.renderPortrait(svg.Drawing{}, side, size)
	window := svg.Drawing{Box: frame.Box}
	if len(frame.Shapes) > 0 {
		window.Shapes = []svg.Shape{{Path: frame.Shapes[0].Path, Fill: ink, Opacity: 1}}
	}
	draw.DrawMask(img, img.Rect, fitted(sitter, img.Rect.Dx(), size), image.Point{},
		rasterize(window, size), image.Point{}, draw.Over)
	return over(img, rasterize(frame, size))
}
