package roadmap

import (
	"math"

	"sabreandbullet/game/background"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view"
)

// Bearing is the way that a course runs over the screen, in quarter turns clockwise from how it was laid.
type Bearing int8

// The bearings.
const (
	Across Bearing = 0
	Upward Bearing = -1
)

// BearingFor has the course run along a window's long side.
func BearingFor(window ui.Rect) Bearing {
	// A phone's bars and panels leave less than a square of anything wider.
	const tall = 1.25
	if window.H > tall*window.W {
		return Upward
	}
	return Across
}

func (b Bearing) angle() float64 { return float64(b) * math.Pi / 2 }

func (b Bearing) turn(p ui.Point) ui.Point {
	switch {
	case b < 0:
		return ui.Pt(p.Y, -p.X)
	case b > 0:
		return ui.Pt(-p.Y, p.X)
	}
	return p
}

// land is scenery that has been laid for a bearing.
type land struct {
	view.Scenery
	bearing Bearing
}

// Suit turns the map with the window. The land is laid again aside, and until then the map stays as it is.
func (r *Map) Suit(f *ui.Frame) {
	wanted, m, plain := BearingFor(f.Bounds), r.Mission, f.HighContrast
	if r.turning == nil {
		if wanted != r.Track.Bearing {
			r.turning = background.Start(func() land {
				laid := Scenery(m, wanted)
				laid.Warm(plain)
				return land{laid, wanted}
			})
		}
		return
	}
	laid, ready := r.turning.Due()
	if !ready {
		return
	}
	if r.turning = nil; laid.bearing != wanted {
		laid.Close()
		return
	}
	r.Scenery.Close()
	r.swing(wanted - r.Track.Bearing)
	r.lay(laid)
}

// swing turns what stands on the land. What would soon have faded goes.
func (r *Map) swing(by Bearing) {
	for _, c := range r.Cars {
		c.at, c.aside, c.heading = by.turn(c.at), by.turn(c.aside), c.heading+by.angle()
	}
	for _, skid := range r.skids {
		for _, track := range skid.wheels {
			for i, p := range track {
				track[i] = by.turn(p)
			}
		}
	}
	r.Particles.Clear()
	r.ClearNotes()
}

// lay puts the course on some land, with a camera that has yet to be aimed.
func (r *Map) lay(on land) {
	r.Scenery, r.Track.Bearing = on.Scenery, on.bearing
	r.signs, r.Timetable = placeSigns(r.Track), newTimetable(r)
	left, top, right, bottom := r.Scenery.Terrain.Bounds()
	r.Camera = view.Camera{World: ui.R(left, top, right-left, bottom-top), MaxZoom: closestZoom}
}
