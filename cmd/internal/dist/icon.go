package dist

import (
	"bytes"
	"encoding/binary"
	"image/png"

	"sabreandbullet/sprites"
)

func iconPNG(px int) ([]byte, error) {
	var out bytes.Buffer
	err := png.Encode(&out, sprites.AppIcon(px))
	return out.Bytes(), err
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
