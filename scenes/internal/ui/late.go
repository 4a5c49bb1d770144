package ui

import "sabreandbullet/game/input"

// reactionSeconds is how long a press can be on its way to a control that has gone.
const reactionSeconds = 0.3

// fleeting is the last [Control.Fleeting] that could be used, and when that was.
type fleeting struct {
	Control
	at float64
	// shown is whether it was there during the last tick.
	shown bool
}

// noteFleeting follows a fleeting control, once the last one elsewhere has settled.
func (f *Frame) noteFleeting(control Control) {
	if control.Rect == f.controls.fleeting.Rect || !f.Settling() {
		f.controls.fleeting = fleeting{control, f.Time, true}
	}
}

// Settling reports whether a fleeting control has only just gone.
func (f *Frame) Settling() bool {
	last := f.controls.fleeting
	return last.Fleeting && !last.shown && f.Time-last.at < reactionSeconds
}

// dropLatePresses keeps what was meant for a fleeting control from whatever has taken its place.
func (f *Frame) dropLatePresses() {
	c := &f.controls
	if f.Settling() {
		f.In.Take(c.fleeting.Key)
		f.In.Take(input.Confirm)
		if f.In.Pointer.Pressed && c.fleeting.Rect.Contains(f.Pointer()) {
			c.pressed = ""
		}
	}
	c.fleeting.shown = false
}
