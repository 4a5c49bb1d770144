package paint

import (
	"math"

	"sabreandbullet/sprites/internal/geom"
)

// Fill paints a polygon.
func (c *Canvas) Fill(polygon geom.Line, colour Colour) {
	pixel, opacity := colour.split()
	c.scan(polygon, func(_, _ int, run []uint32, share uint32) { fillRun(run, pixel, share*opacity/full) })
}

// Stamp paints a polygon scaled by size and moved to a place.
func (c *Canvas) Stamp(polygon geom.Line, at geom.Point, size float64, colour Colour) {
	c.scratch = c.scratch[:0]
	for _, p := range polygon {
		c.scratch = append(c.scratch, at.Add(p.Mul(size)))
	}
	c.Fill(c.scratch, colour)
}

// Hatch paints a polygon in an opaque colour, ruled with fine lines; across is the step from one line to the next.
func (c *Canvas) Hatch(polygon geom.Line, ground, lines Colour, across geom.Point) {
	const shades, turn = 64, 1 << 32
	period := across.Length() * c.Scale
	// Lines closer than a few pixels would shimmer, so they fade out first.
	strength := clamp((period-2)/1.5, 0, 1)
	if strength == 0 {
		c.Fill(polygon, ground)
		return
	}
	under, _ := ground.split()
	over, opacity := lines.split()
	var shade [shades]uint32
	for i := range shade {
		distance := math.Abs((float64(i)+0.5)/shades-0.5) * period
		shade[i] = blend(under, over, uint32(clamp(0.75+period/22-distance, 0, 1)*strength*float64(opacity)))
	}
	step := across.Unit().Mul(turn / period)
	stepX, stepY := uint32(int64(step.X)), uint32(int64(step.Y))
	c.scan(polygon, func(x, y int, run []uint32, share uint32) {
		phase := uint32(x+c.origin.X)*stepX + uint32(y+c.origin.Y)*stepY
		for i := range run {
			if pixel := shade[phase/(turn/shades)]; share == full {
				run[i] = pixel
			} else {
				run[i] = blend(run[i], pixel, share)
			}
			phase += stepX
		}
	})
}

// scan calls paint for each run of pixels that the polygon covers by the same share.
func (c *Canvas) scan(polygon geom.Line, paint func(x, y int, run []uint32, share uint32)) {
	if len(polygon) < 3 {
		return
	}
	a := c.toPixels(polygon[len(polygon)-1])
	for _, corner := range polygon {
		b := c.toPixels(corner)
		c.edge(a, b)
		a = b
	}
	c.finish(func(y, from int, changes []float32, pixels []uint32) {
		var winding float32
		for i := 0; i < len(changes); {
			winding += changes[i]
			end := i + 1
			for end < len(changes) && changes[end] == 0 {
				end++
			}
			if share := min(uint32(math.Abs(float64(winding))*full+0.5), full); share > 0 {
				paint(from+i, y, pixels[i:end], share)
			}
			i = end
		}
	})
}

// edge records, for each pixel that an edge crosses, the change in coverage from the pixel on its left.
func (c *Canvas) edge(a, b geom.Point) {
	sign := 1.0
	if a.Y > b.Y {
		a, b, sign = b, a, -1
	}
	top, bottom := clamp(a.Y, 0, float64(c.height)), clamp(b.Y, 0, float64(c.height))
	if top >= bottom {
		return
	}
	slope := (b.X - a.X) / (b.Y - a.Y)
	x := a.X + (top-a.Y)*slope
	for y := int(top); top < bottom; y++ {
		next := clamp(float64(y+1), 0, bottom)
		nextX := x + (next-top)*slope
		c.cross(y, x, nextX, sign*(next-top))
		top, x = next, nextX
	}
}

// cross spreads the rise of an edge within one row over the columns between left and right.
func (c *Canvas) cross(y int, left, right, rise float64) {
	if left > right {
		left, right = right, left
	}
	changes, width := c.coverRow(y), float64(c.width)
	deposit := func(x, rise float64) {
		column := int(x)
		spill := rise * (x - float64(column))
		changes[column] += float32(rise - spill)
		changes[column+1] += float32(spill)
	}
	from, to := clamp(left, 0, width), clamp(right, 0, width)
	c.touch(y, int(from), int(to)+2)
	if from == to || left >= 0 && right <= width && int(from) == int(to) {
		deposit((from+to)/2, rise)
		return
	}
	perColumn := rise / (right - left)
	deposit(0, (from-left)*perColumn)
	for from < to {
		next := clamp(float64(int(from)+1), 0, to)
		deposit((from+next)/2, (next-from)*perColumn)
		from = next
	}
}
