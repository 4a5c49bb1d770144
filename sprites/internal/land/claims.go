package land

import "sabreandbullet/sprites/internal/geom"

type disc struct {
	at     geom.Point
	radius float64
}

// claims records the ground that is taken, as discs filed in a grid.
type claims struct {
	origin     geom.Point
	cell       float64
	cols, rows int
	cells      [][]disc
}

func newClaims(bounds geom.Rect, cell float64) *claims {
	size := bounds.Size()
	cols, rows := int(size.X/cell)+1, int(size.Y/cell)+1
	return &claims{bounds.Min, cell, cols, rows, make([][]disc, cols*rows)}
}

// reach returns the cells under a disc. Ground off the map is filed at the map's edge.
func (c *claims) reach(at geom.Point, radius float64) (left, top, right, bottom int) {
	index := func(v float64, count int) int { return min(max(int(v/c.cell), 0), count-1) }
	p := at.Sub(c.origin)
	return index(p.X-radius, c.cols), index(p.Y-radius, c.rows), index(p.X+radius, c.cols), index(p.Y+radius, c.rows)
}

func (c *claims) claim(at geom.Point, radius float64) {
	left, top, right, bottom := c.reach(at, radius)
	for y := top; y <= bottom; y++ {
		for i := y*c.cols + left; i <= y*c.cols+right; i++ {
			c.cells[i] = append(c.cells[i], disc{at, radius})
		}
	}
}

func (c *claims) free(at geom.Point, radius float64) bool {
	left, top, right, bottom := c.reach(at, radius)
	for y := top; y <= bottom; y++ {
		for _, cell := range c.cells[y*c.cols+left : y*c.cols+right+1] {
			for _, d := range cell {
				if gap := d.at.Sub(at); gap.Dot(gap) < (d.radius+radius)*(d.radius+radius) {
					return false
				}
			}
		}
	}
	return true
}

// take claims the disc if it is free, and reports whether it was.
func (c *claims) take(at geom.Point, radius float64) bool {
	free := c.free(at, radius)
	if free {
		c.claim(at, radius)
	}
	return free
}

func (c *claims) claimLine(line geom.Line, radius float64) {
	for _, pose := range line.Walk(radius / 2) {
		c.claim(pose.At, radius)
	}
	c.claim(line[len(line)-1], radius)
}

func (c *claims) lineFree(line geom.Line, radius float64) bool {
	for _, pose := range line.Walk(radius) {
		if !c.free(pose.At, radius) {
			return false
		}
	}
	return c.free(line[len(line)-1], radius)
}
