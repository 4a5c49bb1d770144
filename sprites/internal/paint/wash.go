package paint

// Wash lays a thin colour over the whole canvas. colourAt gives it for each place from west to east.
func (c *Canvas) Wash(opacity float64, colourAt func(x float64) Colour) {
	columns, share := make([]uint32, c.width), uint32(opacity*full)
	for x := range columns {
		columns[x], _ = colourAt(float64(c.origin.X+x) / c.Scale).split()
	}
	for y := range c.height {
		row := c.row(y)
		for x, over := range columns {
			row[x] = blend(row[x], over, share)
		}
	}
}
