package dist

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"slices"

	"sabreandbullet/sprites"
)

func iconPNG(px int) ([]byte, error) { return encodePNG(sprites.AppIcon(px)) }

func encodePNG(picture image.Image) ([]byte, error) {
	var out bytes.Buffer
	err := png.Encode(&out, picture)
	return out.Bytes(), err
}

// siteIcons are the tab's and the home screen's. A phone cuts its own shape out of those, so they have no clear
// corners, and Android's has a margin for that.
func siteIcons() (files, error) {
	icons := files{}
	for name, picture := range map[string]image.Image{
		"icon.png": sprites.AppIcon(256), "icon-apple.png": iconOnInk(180, 6), "icon-maskable.png": iconOnInk(512, 88),
	} {
		data, err := encodePNG(inFewColours(picture))
		if err != nil {
			return nil, err
		}
		icons[name] = file{data: data}
	}
	return icons, nil
}

// inFewColours makes a flat drawing a third as heavy. It keeps the commonest colours that can be told apart.
func inFewColours(picture image.Image) *image.Paletted {
	const most, alike = 256, 10 << 8
	few := image.NewPaletted(picture.Bounds(), nil)
	var colours []color.Color
	counts := map[color.Color]int{}
	for y := few.Rect.Min.Y; y < few.Rect.Max.Y; y++ {
		for x := few.Rect.Min.X; x < few.Rect.Max.X; x++ {
			c := picture.At(x, y)
			if counts[c]++; counts[c] == 1 {
				colours = append(colours, c)
			}
		}
	}
	slices.SortStableFunc(colours, func(a, b color.Color) int { return cmp.Compare(counts[b], counts[a]) })
	for _, c := range colours {
		if len(few.Palette) == 0 || len(few.Palette) < most && difference(c, few.Palette.Convert(c)) > alike {
			few.Palette = append(few.Palette, c)
		}
	}
	draw.Draw(few, few.Rect, picture, few.Rect.Min, draw.Src)
	return few
}

// difference is the greatest in any channel, out of 0xFFFF.
func difference(one, other color.Color) uint32 {
	apart := func(a, b uint32) uint32 { return max(a, b) - min(a, b) }
	r, g, b, a := one.RGBA()
	r2, g2, b2, a2 := other.RGBA()
	return max(apart(r, r2), apart(g, g2), apart(b, b2), apart(a, a2))
}

func iconOnInk(px, margin int) image.Image {
	picture := image.NewRGBA(image.Rect(0, 0, px, px))
	draw.Draw(picture, picture.Rect, image.NewUniform(color.RGBA{0x22, 0x26, 0x2E, 0xFF}), image.Point{}, draw.Src)
	draw.Draw(picture, picture.Rect.Inset(margin), sprites.AppIcon(px-2*margin), image.Point{}, draw.Over)
	return picture
}

// iconICNS returns the icon for macOS: PNG images, each in a tagged chunk, inside one more chunk.
func iconICNS() ([]byte, error) {
	chunk := func(tag string, data []byte) []byte {
		return append(binary.BigEndian.AppendUint32([]byte(tag), uint32(8+len(data))), data...)
	}
	var images []byte
	for _, size := range []struct {
		tag string
		px  int
	}{{"ic11", 32}, {"ic12", 64}, {"ic07", 128}, {"ic08", 256}, {"ic09", 512}} {
		image, err := iconPNG(size.px)
		if err != nil {
			return nil, err
		}
		images = append(images, chunk(size.tag, image)...)
	}
	return chunk("icns", images), nil
}
