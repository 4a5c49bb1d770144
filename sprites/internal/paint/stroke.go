package paint

import (
	"math"

	"sabreandbullet/sprites/internal/geom"
)

// Disc paints a circle.
func (c *Canvas) Disc(centre geom.Point, radius float64, colour Colour) {
	pixel, opacity := colour.split()
	p, r := c.toPixels(centre), radius*c.Scale
	strength := float64(opacity)
	if r < 0.5 {
		strength, r = strength*4*r*r, 0.5
	}
	outer := r + 0.5
	for y, end := c.rows(p.Y-outer, p.Y+outer); y < end; y++ {
		dy := float64(y) + 0.5 - p.Y
		half := math.Sqrt(clamp(outer*outer-dy*dy, 0, math.MaxFloat64))
		row := c.row(y)
		from, to := c.columns(p.X-half, p.X+half)
		rim := func(x int) bool {
			dx := float64(x) + 0.5 - p.X
			inside := outer - math.Sqrt(dx*dx+dy*dy)
			if inside > 0 && inside < 1 {
				row[x] = blend(row[x], pixel, uint32(inside*strength))
			}
			return inside < 1
		}
		for from < to && rim(from) {
			from++
		}
		for from < to && rim(to-1) {
			to--
		}
		fillRun(row[from:to], pixel, uint32(strength))
	}
}

// Stroke paints lines with round ends and joins. Where they overlap they are painted once.
func (c *Canvas) Stroke(width float64, colour Colour, lines ...geom.Line) {
	near := c.Window.Grow(width / 2)
	radius := max(width*c.Scale, 1) / 2
	for _, line := range lines {
		for i := 1; i < len(line); i++ {
			if a, b := line[i-1], line[i]; !outside(near, a, b) {
				c.capsule(c.toPixels(a), c.toPixels(b), radius)
				c.spend(1)
			}
		}
	}
	pixel, opacity := colour.split()
	strength := float32(float64(opacity) * min(width*c.Scale, 1))
	c.finish(func(_, _ int, cover []float32, pixels []uint32) {
		for i, covered := range cover {
			if covered > 0 {
				pixels[i] = blend(pixels[i], pixel, uint32(covered*strength))
			}
		}
	})
}

// Outline paints the edge of a polygon.
func (c *Canvas) Outline(polygon geom.Line, width float64, colour Colour) {
	c.scratch = append(append(c.scratch[:0], polygon...), polygon[0])
	c.Stroke(width, colour, c.scratch)
}

func outside(r geom.Rect, a, b geom.Point) bool {
	return a.X < r.Min.X && b.X < r.Min.X || a.X > r.Max.X && b.X > r.Max.X ||
		a.Y < r.Min.Y && b.Y < r.Min.Y || a.Y > r.Max.Y && b.Y > r.Max.Y
}

// capsule adds the pixels within radius of a segment to the shape in hand.
func (c *Canvas) capsule(a, b geom.Point, radius float64) {
	if a.Y > b.Y {
		a, b = b, a
	}
	reach, length, along := radius+0.5, a.Distance(b), b.Sub(a).Unit()
	left, right := min(a.X, b.X)-reach, max(a.X, b.X)+reach
	level := along.Y < 1e-6
	slope, half := along.X/along.Y, reach/along.Y
	for y, end := c.rows(a.Y-reach, b.Y+reach); y < end; y++ {
		dy := float64(y) + 0.5 - a.Y
		from, to := c.columns(left, right)
		if !level {
			middle := a.X + dy*slope
			from, to = c.columns(clamp(middle-half, left, right), clamp(middle+half, left, right))
		}
		if from >= to {
			continue
		}
		c.touch(y, from, to)
		cover := c.coverRow(y)[from:to]
		for i, before := range cover {
			if before == 1 {
				continue
			}
			dx := float64(from+i) + 0.5 - a.X
			ahead, distance := dx*along.X+dy*along.Y, math.Abs(dx*along.Y-dy*along.X)
			if beyond := ahead - clamp(ahead, 0, length); beyond != 0 {
				distance = math.Sqrt(beyond*beyond + distance*distance)
			}
			if covered := float32(clamp(reach-distance, 0, 1)); covered > before {
				cover[i] = covered
			}
		}
	}
}

// rows returns the rows whose centres lie between two heights.
func (c *Canvas) rows(top, bottom float64) (from, to int) {
	return int(clamp(top+0.5, 0, float64(c.height))), int(clamp(bottom+0.5, 0, float64(c.height)))
}

func (c *Canvas) columns(left, right float64) (from, to int) {
	return int(clamp(left+0.5, 0, float64(c.width))), int(clamp(right+0.5, 0, float64(c.width)))
}
