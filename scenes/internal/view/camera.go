package view

import (
	"cmp"
	"math"

	"sabreandbullet/game/input"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/sprites"
)

const (
	zoomStep = 1.18
	panSpeed = 900 // layout units a second
	// glideRate is how quickly the camera closes on its aim, as a rate a second.
	glideRate = 5.5
	// leastSpeed, in layout units a second, cuts short a creep that nobody sees and that repaints the whole map.
	leastSpeed = 24
	// leastZoomRate, a share a second, does the same for the zoom: until that rests, the land is blurred and slow.
	leastZoomRate = 0.2
)

// Camera maps the world, in cells or metres, to a part of the screen.
type Camera struct {
	// Port is the part of the screen that shows the world.
	Port ui.Rect
	// Covered is the width at the port's left that a panel hides, which aiming keeps clear of.
	Covered float64
	// World is what the camera may look at.
	World ui.Rect
	// Loose lets the world's edge come a little past the middle of the port, and so out from under any panel.
	Loose bool
	// TopSpeed, unless zero, has the picture gather speed and move no faster, in layout units a second.
	TopSpeed float64
	// MinZoom and MaxZoom bound the zoom, in layout units a world unit.
	MinZoom, MaxZoom float64

	centre, aim   ui.Point
	zoom, aimZoom float64
	speed         float64
	// held is set when the player has moved the camera, which then follows nothing until released.
	held    bool
	onWorld bool
}

// StillCamera shows a world at one zoom for good, about a centre.
func StillCamera(port, world ui.Rect, zoom float64, centre ui.Point) Camera {
	c := Camera{Port: port, World: world, MinZoom: zoom, MaxZoom: zoom}
	c.Frame(ui.Point{}, zoom, centre)
	return c
}

// Zoom is the number of layout units in a world unit.
func (c *Camera) Zoom() float64 { return c.zoom }

// Centre is the world point in the middle of the port.
func (c *Camera) Centre() ui.Point { return c.centre }

// AimZoom is the zoom that the camera is gliding to.
func (c *Camera) AimZoom() float64 { return c.aimZoom }

// ToScreen is where a world point is shown.
func (c *Camera) ToScreen(p ui.Point) ui.Point {
	return p.Sub(c.centre).Mul(c.zoom).Add(c.Port.Centre())
}

// Path is [Camera.ToScreen] for each point of a line.
func (c *Camera) Path(line []ui.Point) []ui.Point {
	shown := make([]ui.Point, len(line))
	for i, p := range line {
		shown[i] = c.ToScreen(p)
	}
	return shown
}

// ToWorld is the world point shown at p.
func (c *Camera) ToWorld(p ui.Point) ui.Point {
	return p.Sub(c.Port.Centre()).Mul(1 / c.zoom).Add(c.centre)
}

// View is the camera as terrain takes it.
func (c *Camera) View(f *ui.Frame) sprites.View {
	origin := c.ToWorld(ui.Point{})
	return sprites.View{X: origin.X, Y: origin.Y, Scale: c.zoom * f.Scale}
}

// Release lets the camera follow the action again after the player has moved it.
func (c *Camera) Release() { c.held = false }

// MoveTo gives the camera a port, and releases it if that is a new one.
func (c *Camera) MoveTo(port ui.Rect) { c.Port, c.held = port, c.held && port == c.Port }

// Frame aims at points, with a margin in layout units round them, zooming in no further than closest.
// It does nothing while the player holds the camera.
func (c *Camera) Frame(margin ui.Point, closest float64, points ...ui.Point) {
	if c.held || len(points) == 0 {
		return
	}
	box := Bounds(points...)
	c.aimZoom = max(min(closest, Fit(box, c.Room(margin))), c.MinZoom)
	c.aim = box.Centre().Sub(ui.Pt(c.Covered/2/c.aimZoom, 0))
	if c.zoom == 0 {
		c.Cut()
	}
}

// Reveal moves the aim the least that keeps a point a margin inside the port.
func (c *Camera) Reveal(p ui.Point, margin float64) {
	c.aim = c.aim.Add(p.Sub(c.inView(ui.Pt(margin, margin)).Clamp(p)))
}

// Room is the part of the port that lies a margin inside it, clear of the panel.
func (c *Camera) Room(margin ui.Point) ui.Rect {
	room := c.Port.Inset(margin.X, margin.Y)
	room.CutLeft(c.Covered)
	return room
}

// inView is the part of the world that will be a margin inside the port once the camera has arrived.
func (c *Camera) inView(margin ui.Point) ui.Rect {
	room := c.Room(margin)
	return ui.Around(c.aim.Add(ui.Pt(c.Covered/2/c.aimZoom, 0)), room.W/c.aimZoom, room.H/c.aimZoom)
}

// Cut moves the camera to its aim at once.
func (c *Camera) Cut() { c.Step(0, true) }

// Step moves the camera toward its aim for a tick in which seconds of animation pass, or with cut all the way.
// While the animation stands still, the camera moves at its usual pace.
func (c *Camera) Step(seconds float64, cut bool) {
	c.aimZoom = min(max(c.aimZoom, c.MinZoom), c.MaxZoom)
	c.aim = c.confine(c.aim, c.aimZoom)
	// Arriving exactly lets the terrain settle on whole pixels.
	arrived := c.aim.Sub(c.centre).Len()*c.zoom < 0.3 && math.Abs(c.aimZoom/c.zoom-1) < 0.0005
	if cut || arrived {
		c.centre, c.zoom, c.speed = c.aim, c.aimZoom, 0
		return
	}
	seconds = cmp.Or(seconds, ui.Tick)
	t := c.stride(seconds)
	c.centre = c.centre.Lerp(c.aim, t)
	if t = max(t, leastZoomRate*seconds/math.Abs(math.Log(c.aimZoom/c.zoom))); t < 1 {
		c.zoom *= math.Pow(c.aimZoom/c.zoom, t)
	} else {
		c.zoom = c.aimZoom
	}
}

// stride is the part of the way to the aim that the camera goes in some seconds.
func (c *Camera) stride(seconds float64) float64 {
	const runUp = 0.25 // seconds to top speed
	way := c.aim.Sub(c.centre).Len()*c.zoom + math.Abs(math.Log(c.aimZoom/c.zoom))*c.Port.W/2
	t := min(max(1-math.Exp(-glideRate*seconds), leastSpeed*seconds/way), 1)
	if c.TopSpeed == 0 || way == 0 {
		return t
	}
	c.speed = min(c.speed+c.TopSpeed*seconds/runUp, c.TopSpeed, t*way/seconds)
	return c.speed * seconds / way
}

func (c *Camera) confine(centre ui.Point, zoom float64) ui.Point {
	if c.Loose {
		return c.World.Inset(0, -c.Port.H/4/zoom).Clamp(centre)
	}
	return c.filled(centre, zoom)
}

// filled keeps the port within the world, or the world in the middle of the port where it is the smaller.
func (c *Camera) filled(centre ui.Point, zoom float64) ui.Point {
	world := c.World
	return world.Inset(min(c.Port.W/zoom, world.W)/2, min(c.Port.H/zoom, world.H)/2).Clamp(centre)
}

// ZoomBy zooms about the middle of the port by a number of steps.
func (c *Camera) ZoomBy(steps float64) {
	c.aimZoom *= math.Pow(zoomStep, steps)
	c.held = true
}

// Steer lets the player pan and zoom. pointing says that the pointer is on the map, and wheel that the wheel is free to zoom.
func (c *Camera) Steer(f *ui.Frame, pointing, wheel bool) {
	if !f.Live() {
		return
	}
	pointer := f.In.Pointer
	if pointer.Pressed || !pointer.Down && pointer.DragX == 0 && pointer.DragY == 0 {
		c.onWorld = pointing
	}
	shift := ui.Pt(f.In.PanX, f.In.PanY).Mul(panSpeed * ui.Tick)
	factor := 1.0
	if c.onWorld {
		shift = shift.Sub(ui.Pt(pointer.DragX, pointer.DragY).Mul(1 / f.Scale))
		factor = pointer.Zoom
		if wheel {
			factor *= math.Pow(zoomStep, pointer.Rolled)
		}
	}
	if shift != (ui.Point{}) || factor != 1 {
		under := c.ToWorld(f.Pointer())
		c.zoom = min(max(c.zoom*factor, c.MinZoom), c.MaxZoom)
		c.centre = c.confine(c.centre.Add(under.Sub(c.ToWorld(f.Pointer()))).Add(shift.Mul(1/c.zoom)), c.zoom)
		c.aim, c.aimZoom, c.held = c.centre, c.zoom, true
	}
	if f.Take(input.ZoomIn) {
		c.ZoomBy(1)
	}
	if f.Take(input.ZoomOut) {
		c.ZoomBy(-1)
	}
}

// Pan is where a world point lies between the left and right loudspeakers.
func (c *Camera) Pan(p ui.Point) float64 {
	return min(max((c.ToScreen(p).X-c.Port.Centre().X)/(c.Port.W*0.7), -1), 1)
}
