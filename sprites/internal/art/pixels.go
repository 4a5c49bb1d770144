package art

import (
	"image"
	"math"

	"sabreandbullet/sprites/internal/svg"
)

// supersampleBelow is the height under which outlines are thinner than a pixel,
// so that the fills beneath them would bleed through without extra samples.
const supersampleBelow = 80

func rasterize(d svg.Drawing, height int) *image.RGBA {
	width := max(1, int(math.Round(float64(height)*d.Box.Width/d.Box.Height)))
	if height >= supersampleBelow {
		return d.Render(width, height)
	}
	return halved(d.Render(2*width, 2*height))
}

func halved(src *image.RGBA) *image.RGBA {
	dst := image.NewRGBA(image.Rectangle{Max: src.Rect.Max.Div(2)})
	for y := range dst.Rect.Dy() {
		upper, lower := src.Pix[2*y*src.Stride:], src.Pix[(2*y+1)*src.Stride:]
		for i := range dst.Stride {
			k := i/4*8 + i%4
			dst.Pix[y*dst.Stride+i] = uint8((int(upper[k]) + int(upper[k+4]) + int(lower[k]) + int(lower[k+4]) + 2) / 4)
		}
	}
	return dst
}

// stencil turns black into white and white into holes.
func stencil(img *image.RGBA) *image.RGBA {
	for i := 0; i < len(img.Pix); i += 4 {
		p := img.Pix[i : i+4]
		a := p[3] - min(p[0], p[3])
		p[0], p[1], p[2], p[3] = a, a, a, a
	}
	return img
}

// burn paints the scorch marks onto whatever img covers, and lets their white parts eat holes in it.
func burn(img, scorch *image.RGBA) *image.RGBA {
	for i := 0; i < len(img.Pix); i += 4 {
		p, s := img.Pix[i:i+4], scorch.Pix[i:i+4]
		hole := int(min(s[0], s[1], s[2]))
		for k := range p {
			mark := (int(s[k]) - hole) * int(p[3])
			p[k] = uint8((mark + int(p[k])*(255-int(s[3]))) / 255)
		}
	}
	return img
}
