package scenes

import "image"

// Description is the screen in words, for programs that play or check the game.
type Description struct {
	Status   string
	Controls []Control
	// Focus is the control that the direction actions are on; empty while they steer on a map.
	Focus string
	// Settling is true for the moment after playback in which a press is taken as meant for Skip, and dropped.
	Settling bool
	// Overflows are the texts that have not fitted their boxes, and Missing the messages that the catalogue lacked.
	Overflows, Missing []string
	// Notice is the text of the notice that lies over the screen, if any.
	Notice string
}

// Control is something on the screen that can be pressed or pointed at.
type Control struct {
	ID, Label string
	// Box is in pixels.
	Box image.Rectangle
	// Usable is false for a control that only explains, or that cannot be used now.
	Usable bool
}

// Describe reports what the last tick showed.
func (d *Director) Describe() Description {
	f := d.frame
	shown, focus := f.Controls()
	description := Description{Status: d.Status(), Focus: focus, Settling: f.Settling(), Overflows: f.Overflows(), Missing: f.Missing()}
	for _, c := range shown {
		box := image.Rect(f.Pixels(c.Rect.X), f.Pixels(c.Rect.Y), f.Pixels(c.Rect.Right()), f.Pixels(c.Rect.Bottom()))
		description.Controls = append(description.Controls, Control{c.ID, c.Label, box, !c.Passive && c.Why == ""})
	}
	if len(d.stage.Notices) > 0 {
		description.Notice = bodyOf(f, d.stage.Notices[0])
	}
	return description
}
