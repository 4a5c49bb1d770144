package lettering

import "image"

// The standard library has no fast way to draw on a mask or from one, and a zoom letters the whole map anew.

// overprint lays a glyph, from a point of its own, on a box of the mask.
func overprint(mask *image.Alpha, box image.Rectangle, glyph *image.Alpha, from image.Point) {
	shift := from.Sub(box.Min)
	box = box.Intersect(mask.Rect)
	for y := box.Min.Y; y < box.Max.Y; y++ {
		row := mask.Pix[mask.PixOffset(box.Min.X, y):][:box.Dx()]
		for x, ink := range glyph.Pix[glyph.PixOffset(box.Min.X+shift.X, y+shift.Y):][:len(row)] {
			row[x] += uint8(int(ink) * int(255-row[x]) / 255)
		}
	}
}

// thicken grows a mask by a pixel. Taking the corners every other time keeps a wide halo round.
func thicken(mask *image.Alpha, corners bool) *image.Alpha {
	wide, out, row := make([]uint8, len(mask.Pix)), image.NewAlpha(mask.Rect), mask.Stride
	for i := 1; i < len(wide)-1; i++ {
		wide[i] = max(mask.Pix[i-1], mask.Pix[i], mask.Pix[i+1])
	}
	beside := mask.Pix
	if corners {
		beside = wide
	}
	for i := row; i < len(wide)-row; i++ {
		out.Pix[i] = max(beside[i-row], wide[i], beside[i+row])
	}
	return out
}

func whitened(mask *image.Alpha) *image.RGBA {
	img := image.NewRGBA(mask.Rect)
	for i, a := range mask.Pix {
		*(*[4]uint8)(img.Pix[4*i:]) = [4]uint8{a, a, a, a}
	}
	return img
}
