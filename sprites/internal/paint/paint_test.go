package paint

import (
	"image"
	"math"
	"math/rand/v2"
	"testing"

	"sabreandbullet/sprites/internal/geom"
)

// inked returns the area that draw covers, in square units, adding up a mosaic of small canvases.
func inked(scale float64, draw func(*Canvas)) (area float64) {
	const side, reach = 37, 4
	var c Canvas
	for i := range 4 * reach * reach {
		c.Reset(image.Rect(0, 0, side, side).Add(image.Pt(i%(2*reach)-reach, i/(2*reach)-reach).Mul(side)), scale)
		draw(&c)
		for _, pixel := range c.pixels {
			area += float64(pixel>>24) / 255 / (scale * scale)
		}
	}
	return area
}

func TestMarksCoverTheirAreaWhereverCanvasesCutThem(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for i := range 60 {
		angle := random.Float64() * 7
		if i < 8 {
			angle = float64(i) * math.Pi / 4
		}
		at := geom.Pose{At: geom.Pt(random.Float64()*10, random.Float64()*-10), Ahead: geom.Polar(1, angle)}
		scale, size := 1+2*random.Float64(), 4+random.Float64()*20
		there := at.Place(-size, 0, 0, 0, size, 0)
		for name, c := range map[string]struct {
			want float64
			draw func(*Canvas)
		}{
			"box":        {2 * size * size, func(c *Canvas) { c.Fill(at.Box(2*size, size), 0x808080) }},
			"dart":       {size * size / 2, func(c *Canvas) { c.Fill(at.Place(0, -size, size/2, 0, 0, size, size, 0), 0x808080) }},
			"hatching":   {size * size, func(c *Canvas) { c.Hatch(at.Box(size, size), 0x808080, 0x202020, at.Ahead.Mul(4)) }},
			"disc":       {math.Pi * size * size, func(c *Canvas) { c.Disc(at.At, size, 0x808080) }},
			"line twice": {(8*size + 4*math.Pi) / 2, func(c *Canvas) { c.Stroke(4, Colour(0x808080).Alpha(0.5), there, there) }},
		} {
			if got := inked(scale, c.draw); math.Abs(got/c.want-1) > 0.03 {
				t.Errorf("%s of size %.1f at angle %.2f covers %.1f, want %.1f", name, size, angle, got, c.want)
			}
		}
	}
}

func TestPixelsArePremultipliedRGBA(t *testing.T) {
	var c Canvas
	c.Reset(image.Rect(0, 0, 1, 1), 1)
	c.Flood(Colour(0xC08040).Alpha(0.25))
	if got := [4]byte(c.AppendPixels(nil)); got != [4]byte{0x30, 0x20, 0x10, 0x40} {
		t.Errorf("got % X", got)
	}
}
