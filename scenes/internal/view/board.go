// Package view is what every map has in common: a camera, room for labels, particles, dice and words beside units,
// and the mission's story. The packages below it draw one map each on a [Board]. None of them decides anything.
package view

import (
	"math"
	"slices"

	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/mission"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/sprites"
	"sabreandbullet/sprites/ink"
)

// Board is what the pictures of the sky and of the road have in common.
type Board struct {
	Camera Camera
	// Labels is the room left on the map in the frame being drawn.
	Labels Labels
	// Covered is the part of that room under the objectives, which the camera keeps clear of.
	Covered ui.Rect
	Round   int
	Story   Story
	// Calm is the reduced-motion setting.
	Calm bool
	// CatchUp makes the next update skip what is waiting, for a battle taken up in the middle.
	CatchUp bool
	// Heard, unless nil, is told each event as playback comes to it.
	Heard func(*ui.Frame, battle.Events)

	Mission   *mission.Mission
	Scenery   Scenery
	Particles particles
	Notes     Notes
	// hidden are the panels over the map in this frame, and pointers the places of its arrows.
	hidden   []ui.Rect
	pointers []ui.Point
	// units are the boxes of the aircraft and vehicles, which arrows keep off.
	units []ui.Rect
	// controls are the boxes of the labels that can be pressed in this frame.
	controls []ui.Rect
}

// Cramped reports a window in which what is drawn over a map must be brief, as on a phone.
func Cramped(f *ui.Frame) bool { return min(f.Bounds.W, f.Bounds.H) < 520 }

// Close frees the scenery.
func (b *Board) Close() { b.Scenery.Close() }

// SetOver says whether the battle has been shown to its end.
func (b *Board) SetOver(over bool) { b.Story.Over = over }

// ClearNotes takes the dice and words off the map.
func (b *Board) ClearNotes() { b.Notes = Notes{} }

// BeginFrame clears the labels for room.
func (b *Board) BeginFrame(room ui.Rect) {
	b.Labels, b.hidden, b.pointers = Labels{Room: room, taken: b.Labels.taken[:0]}, b.hidden[:0], b.pointers[:0]
	b.units, b.controls = b.units[:0], b.controls[:0]
	b.Hide(b.Covered)
}

// Shun keeps labels and arrows off something that is drawn on the map and can be pressed.
func (b *Board) Shun(box ui.Rect) {
	b.Labels.Reserve(box)
	b.units = append(b.units, box)
}

// PlaceUnit keeps labels and arrows off a unit of some size at a world point.
func (b *Board) PlaceUnit(p ui.Point, size float64) {
	box := ui.Around(b.Camera.ToScreen(p), size, size)
	if b.Labels.Reserve(box); b.Shows(p) {
		b.units = append(b.units, box)
	}
}

// Hide tells of a panel that will lie over the map in this frame. Labels keep off it, and a unit under it gets an arrow.
func (b *Board) Hide(panel ui.Rect) {
	if panel.W > 0 && panel.H > 0 {
		b.Labels.Reserve(panel)
		b.hidden = append(b.hidden, panel)
	}
}

// Use makes a label a control, in a compact frame of a finger's size. One that would lie over another, or under a
// panel, is left to be read only.
func (b *Board) Use(f *ui.Frame, c ui.Control) ui.Feel {
	if c.Passive {
		return f.Use(c)
	}
	if f.Compact {
		c.Rect = ui.Around(c.Rect.Centre(), max(c.Rect.W, ui.Finger), max(c.Rect.H, ui.Finger)).Within(b.Labels.Room)
	}
	if slices.ContainsFunc(b.controls, c.Rect.Overlaps) || slices.ContainsFunc(b.hidden, c.Rect.Overlaps) {
		return ui.Feel{}
	}
	b.controls = append(b.controls, c.Rect)
	return f.Use(c)
}

// Claim keeps the labels that come later from being pressed in a box that has buttons of its own.
func (b *Board) Claim(box ui.Rect) { b.controls = append(b.controls, box) }

// Shows reports whether a world point is in view, and not under a panel.
func (b *Board) Shows(p ui.Point) bool {
	// A unit may overhang the labels' room, but one whose middle is at the very edge of the port is half cut off.
	const overhang, edge = 16, 6
	at := b.Camera.ToScreen(p)
	return b.Labels.Room.Inset(-overhang, -overhang).Contains(at) && b.Camera.Port.Inset(edge, edge).Contains(at) &&
		!slices.ContainsFunc(b.hidden, func(r ui.Rect) bool { return r.Contains(at) })
}

// pointerPlace is the free place nearest to a point of the screen that does not show.
func (b *Board) pointerPlace(at ui.Point) ui.Point {
	const spacing, step, rings = 40, 10, 60
	room := b.Labels.Room.Inset(26, 20)
	free := func(p ui.Point) bool {
		return !slices.ContainsFunc(b.hidden, func(r ui.Rect) bool { return r.Inset(-30, -30).Contains(p) }) &&
			!slices.ContainsFunc(b.units, func(r ui.Rect) bool { return r.Inset(-22, -22).Contains(p) }) &&
			!slices.ContainsFunc(b.pointers, func(other ui.Point) bool { return other.Sub(p).Len() < spacing })
	}
	edge := room.Clamp(at)
	ways := [...]ui.Point{{X: 1}, {X: -1}, {Y: -1}, {Y: 1}}
	if edge.X != at.X {
		// Arrows line up along the edge that they are on.
		slices.Reverse(ways[:])
	}
	for ring := range rings {
		for _, way := range ways {
			if p := room.Clamp(edge.Add(way.Mul(step * float64(ring)))); free(p) {
				return p
			}
		}
	}
	return edge
}

// DrawPointer shows which way a world point that does not show lies, and returns where its picture goes.
func (b *Board) DrawPointer(f *ui.Frame, shape sprites.Side, c ui.Colour, p ui.Point) ui.Point {
	at := b.Camera.ToScreen(p)
	place := b.pointerPlace(at)
	b.pointers = append(b.pointers, place)
	b.Labels.Reserve(ui.Around(place, 44, 44))
	const spread = math.Pi / 5
	way := at.Sub(place).Angle()
	f.Fill([]ui.Point{place.Add(ink.Polar(way, 31)), place.Add(ink.Polar(way+spread, 16)), place.Add(ink.Polar(way-spread, 16))}, c)
	f.Marking(shape, place, 18, c)
	f.Marking(shape, place, 16, ui.White)
	return place
}
