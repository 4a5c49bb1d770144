package ui

import (
	"math"
	"slices"

	"sabreandbullet/audio"
	"sabreandbullet/game/input"
)

// fingerSize is the least target for a touch, in device-independent pixels.
const fingerSize = 44

// nearMiss is how far beside a control a finger may land and still get it, in the same pixels.
const nearMiss = 10

// focusing reports whether the direction actions move the focus, and not a cursor on the map.
func (c *controls) focusing() bool { return !c.hasMap || c.roaming || c.top > 0 }

// aim finds what the pointer is on, and moves the focus.
func (f *Frame) aim() {
	c := &f.controls
	c.hot, c.overMap = "", false
	if f.In.Device.Points() {
		c.roaming = false
		c.hot, c.overMap = f.under(f.Pointer())
	}
	if f.In.Pointer.Pressed {
		c.pressed = c.hot
	}
	if c.typing != "" {
		return
	}
	if c.hasMap && c.top == 0 && (f.In.Take(input.Panel) || c.roaming && f.In.Take(input.Back)) {
		c.roaming = !c.roaming
	}
	if !c.focusing() {
		return
	}
	for action, way := range map[input.Action]Point{input.Up: Pt(0, -1), input.Down: Pt(0, 1), input.Left: Pt(-1, 0), input.Right: Pt(1, 0)} {
		if from := c.find(c.focus); f.In.Take(action) && from != nil {
			f.focusOn(neighbour(c.shown, *from, way))
		}
	}
	if f.In.Take(input.Panel) {
		f.focusOn(c.after(c.focus))
	}
}

func (f *Frame) focusOn(id string) {
	if id != f.controls.focus {
		f.controls.focus = id
		f.Sound.Play(audio.Tick, 0)
	}
}

// after is the next control in the order of drawing.
func (c *controls) after(id string) string {
	at := slices.IndexFunc(c.shown, func(c Control) bool { return c.ID == id })
	for i := range c.shown {
		if next := c.shown[(at+1+i)%len(c.shown)]; next.ID != "" && !next.Passive {
			return next.ID
		}
	}
	return id
}

// under finds the topmost control at p. A finger that just misses gets the nearest.
func (f *Frame) under(p Point) (id string, overMap bool) {
	overMap = f.controls.top == 0
	nearest := math.Inf(1)
	for _, control := range slices.Backward(f.controls.shown) {
		seen, shows := control.seen()
		miss := seen.Clamp(p).Sub(p).Len()
		switch {
		case !shows:
		case miss == 0 && control.ID != "":
			return control.ID, false
		case miss == 0:
			return id, false
		case f.In.Device == input.Touch && control.ID != "" && !control.Passive && miss < nearest:
			pixel := f.density / f.Scale
			size := fingerSize * pixel
			if miss <= nearMiss*pixel || Around(seen.Centre(), max(seen.W, size), max(seen.H, size)).Contains(p) {
				id, nearest = control.ID, miss
			}
		}
	}
	return id, overMap && id == ""
}

// neighbour is the control that the focus moves to from one control in a direction; itself if there is none.
// The focus goes to the end of a scrolling area before it leaves, and enters one only at a control that shows.
func neighbour(all []Control, from Control, way Point) string {
	if from.area.id != "" {
		if id := closest(all, from, way, func(to *Control) bool { return to.area.id == from.area.id }); id != from.ID {
			return id
		}
	}
	return closest(all, from, way, func(to *Control) bool {
		_, shows := to.seen()
		return shows
	})
}

func closest(all []Control, from Control, way Point, eligible func(*Control) bool) string {
	best, bestCost := from.ID, math.Inf(1)
	for i := range all {
		to := &all[i]
		if !eligible(to) {
			continue
		}
		offset := to.Rect.Centre().Sub(from.Rect.Centre())
		gapX := max(to.Rect.X-from.Rect.Right(), from.Rect.X-to.Rect.Right())
		gapY := max(to.Rect.Y-from.Rect.Bottom(), from.Rect.Y-to.Rect.Bottom())
		ahead, aside := gapX, gapY
		if way.X == 0 {
			ahead, aside = gapY, gapX
		}
		if to.ID == "" || to.ID == from.ID || offset.X*way.X+offset.Y*way.Y <= 0 || ahead < -4 {
			continue
		}
		if cost := ahead + 4*max(aside+8, 0) + offset.Len()/50; cost < bestCost {
			best, bestCost = to.ID, cost
		}
	}
	return best
}
