package dist

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/color"
	"image/draw"
	"image/png"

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
		data, err := encodePNG(picture)
		if err != nil {
			return nil, err
		}
		icons[name] = file{data: data}
	}
	return icons, nil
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
