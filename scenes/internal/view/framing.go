package view

import "sabreandbullet/scenes/internal/ui"

// Bounds is the least box round one or more points.
func Bounds(points ...ui.Point) ui.Rect {
	low, high := points[0], points[0]
	for _, p := range points {
		low, high = ui.Pt(min(low.X, p.X), min(low.Y, p.Y)), ui.Pt(max(high.X, p.X), max(high.Y, p.Y))
	}
	return ui.R(low.X, low.Y, high.X-low.X, high.Y-low.Y)
}

// Fit is the zoom at which a box of the world just fills a room on the screen.
func Fit(box, room ui.Rect) float64 { return min(room.W/max(box.W, 1), room.H/max(box.H, 1)) }

// Hold keeps the camera where it is aimed until it is released, as if the player had moved it.
func (c *Camera) Hold() { c.held = true }

// Held reports whether the camera waits to be released.
func (c *Camera) Held() bool { return c.held }

// FrameIn puts a box of the world in a room on the screen: in its middle, unless that would show the world's edge.
func (c *Camera) FrameIn(room, box ui.Rect, zoom float64) {
	c.aimZoom = max(zoom, c.MinZoom)
	c.aim = c.filled(box.Centre().Sub(room.Centre().Sub(c.Port.Centre()).Mul(1/c.aimZoom)), c.aimZoom)
	c.RevealIn(room, box)
	if c.zoom == 0 {
		c.Cut()
	}
}

// RevealIn moves the aim the least that brings a box of the world into a room on the screen.
func (c *Camera) RevealIn(room, box ui.Rect) {
	corner := c.aim.Add(room.At(0, 0).Sub(c.Port.Centre()).Mul(1 / c.aimZoom))
	inside := box.Within(ui.R(corner.X, corner.Y, room.W/c.aimZoom, room.H/c.aimZoom))
	c.aim = c.aim.Add(box.At(0, 0).Sub(inside.At(0, 0)))
}

// SecondsUntil is how long the camera will take to bring a box of the world into a room, or to give up.
func (c *Camera) SecondsUntil(room, box ui.Rect) float64 {
	const patience = 2
	later, seconds := *c, 0.0
	shows := func(p ui.Point) bool { return room.Contains(later.ToScreen(p)) }
	for ; seconds < patience && !(shows(box.At(0, 0)) && shows(box.At(box.W, box.H))); seconds += ui.Tick {
		later.Step(ui.Tick, false)
	}
	return seconds
}
