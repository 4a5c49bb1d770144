// Package paint rasterizes maps on the processor, a tile at a time. A tile holds
// thousands of small marks and parts of very long ones, so every operation here
// costs only the pixels that it touches inside the tile.
package paint

import (
	"encoding/binary"
	"image"
	"math"
	"slices"

	"sabreandbullet/game/background"
	"sabreandbullet/sprites/internal/geom"
)

// Colour is 0xRRGGBB, with transparency (not opacity) in the top byte, so that a plain hex colour is opaque.
type Colour uint32

// Alpha returns the colour with an opacity from 0 to 1.
func (c Colour) Alpha(opacity float64) Colour {
	return c&0xFFFFFF | Colour(255-min(max(opacity, 0), 1)*255+0.5)<<24
}

// Mix returns the opaque colour a share t of the way to other.
func (c Colour) Mix(other Colour, t float64) Colour {
	return Colour(blend(uint32(c), uint32(other), uint32(t*full)) & 0xFFFFFF)
}

// full is complete coverage or opacity.
const full = 256

// split returns the colour as an opaque pixel, and its opacity out of full.
func (c Colour) split() (pixel, opacity uint32) {
	opacity = 255 - uint32(c>>24)
	return uint32(0xFF000000 | c&0xFF<<16 | c&0xFF00 | c>>16&0xFF), opacity + opacity>>7
}

// blend mixes two channels at a time.
func blend(under, over, share uint32) uint32 {
	const even, half = 0x00FF00FF, 0x00800080
	low := (under&even*(full-share) + over&even*share + half) >> 8 & even
	high := (under>>8&even*(full-share) + over>>8&even*share + half) &^ even
	return low | high
}

// span is the columns of a row that a shape has touched.
type span struct{ from, to int }

// Canvas is a window of pixels on a world. Its methods take world units.
type Canvas struct {
	// Scale is pixels for each world unit.
	Scale float64
	// Window is the part of the world that the canvas shows.
	Window geom.Rect

	origin        image.Point
	width, height int
	pixels        []uint32  // premultiplied, red in the low byte
	cover         []float32 // the shape in hand, width+2 to a row; all zero between shapes
	touched       []span
	top, bottom   int
	scratch       geom.Line
	// spent counts the pixels touched since the last pause.
	spent int
}

// Reset clears the canvas and aims it at an area, given in pixels from the world's origin.
func (c *Canvas) Reset(area image.Rectangle, scale float64) {
	if c.width != area.Dx() || c.height != area.Dy() {
		c.width, c.height = area.Dx(), area.Dy()
		c.pixels = make([]uint32, c.width*c.height)
		c.cover = make([]float32, (c.width+2)*c.height)
		c.touched = make([]span, c.height)
	}
	clear(c.pixels)
	c.Scale, c.origin, c.top, c.bottom = scale, area.Min, c.height, 0
	corner := func(p image.Point) geom.Point { return geom.Pt(float64(p.X), float64(p.Y)).Mul(1 / scale) }
	c.Window = geom.Rect{Min: corner(area.Min), Max: corner(area.Max)}.Grow(2 / scale)
}

// Hair returns the width to draw a fine line with. It follows the zoom only by
// its square root, so that the line neither vanishes nor turns into a band.
func (c *Canvas) Hair(width float64) float64 { return math.Sqrt(width*c.Scale) / c.Scale }

// Flood paints the whole canvas.
func (c *Canvas) Flood(colour Colour) {
	pixel, opacity := colour.split()
	fillRun(c.pixels, pixel, opacity)
}

// Grid rules lines at every multiple of step, on whole pixels so that they stay crisp.
func (c *Canvas) Grid(step float64, thickness int, colour Colour) {
	pixel, opacity := colour.split()
	if step *= c.Scale; step < 2 {
		return
	}
	lines := func(origin, size int, draw func(i int)) {
		for k := math.Floor(float64(origin) / step); k*step < float64(origin+size+thickness); k++ {
			first := int(math.Round(k*step)) - origin - thickness/2
			for i := max(first, 0); i < min(first+thickness, size); i++ {
				draw(i)
			}
		}
	}
	lines(c.origin.Y, c.height, func(y int) { fillRun(c.row(y), pixel, opacity) })
	lines(c.origin.X, c.width, func(x int) {
		for i := x; i < len(c.pixels); i += c.width {
			c.pixels[i] = blend(c.pixels[i], pixel, opacity)
		}
	})
}

// AppendPixels appends the canvas as premultiplied RGBA.
func (c *Canvas) AppendPixels(to []byte) []byte {
	to = slices.Grow(to, 4*len(c.pixels))
	for _, p := range c.pixels {
		to = binary.LittleEndian.AppendUint32(to, p)
	}
	return to
}

func (c *Canvas) row(y int) []uint32 { return c.pixels[y*c.width:][:c.width] }

func (c *Canvas) coverRow(y int) []float32 { return c.cover[y*(c.width+2):][:c.width+2] }

func (c *Canvas) toPixels(p geom.Point) geom.Point {
	return geom.Pt(p.X*c.Scale-float64(c.origin.X), p.Y*c.Scale-float64(c.origin.Y))
}

func (c *Canvas) touch(y, from, to int) {
	if s := &c.touched[y]; s.to == 0 {
		*s = span{from, to}
	} else {
		s.from, s.to = min(s.from, from), max(s.to, to)
	}
	c.top, c.bottom, c.spent = min(c.top, y), max(c.bottom, y+1), c.spent+to-from
}

// pixelsToAPause are painted in about a millisecond.
const pixelsToAPause = 1 << 16

// spend counts work that is worth some pixels, and lets a frame through if enough has been done.
func (c *Canvas) spend(pixels int) {
	if c.spent += pixels; c.spent >= pixelsToAPause {
		c.spent = 0
		background.Pause()
	}
}

// finish hands each touched row of the shape in hand to paint, then forgets the shape.
func (c *Canvas) finish(paint func(y, from int, cover []float32, pixels []uint32)) {
	for y := c.top; y < c.bottom; y++ {
		s, cover := c.touched[y], c.coverRow(y)
		if to := min(s.to, c.width); s.from < to {
			paint(y, s.from, cover[s.from:to], c.row(y)[s.from:to])
		}
		clear(cover[s.from:s.to])
		c.touched[y] = span{}
	}
	c.top, c.bottom = c.height, 0
}

func fillRun(run []uint32, pixel, share uint32) {
	switch {
	case share >= full:
		for i := range run {
			run[i] = pixel
		}
	case share > 0:
		for i, under := range run {
			run[i] = blend(under, pixel, share)
		}
	}
}

// clamp is for the inner loops: the built-in min and max are slower on floats, for the sake of NaN.
func clamp(v, low, high float64) float64 {
	if v < low {
		return low
	}
	if v > high {
		return high
	}
	return v
}
