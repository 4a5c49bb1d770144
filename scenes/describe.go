package scenes

import (
	"image"

	"sabreandbullet/scenes/internal/ui"
)

// Description is the screen in words, for programs that play or check the game.
type Description struct {
	Status   string
	Controls []Control
	// Focus is the control that the direction actions are on; empty while they steer on a map.
	Focus string
	// Settling is true for the moment after playback in which a press is taken as meant for Skip, and dropped,
	// and while the window's picture is behind the screen.
	Settling bool
	// Overflows are the texts that have not fitted their boxes, and Missing the messages that the catalogue lacked.
	Overflows, Missing []string
	// Notice is the text of the notice that lies over the screen, if any.
	Notice string
	// SmallestText is the text that was drawn smallest in the last frame, and SmallestSize its size in pixels.
	SmallestText string
	SmallestSize float64
	// Covered names the controls that a panel lies over.
	Covered []string
	// Calm is true while motion is reduced.
	Calm bool
	// MapShare is the share of the window that shows a map, from 0 to 1.
	MapShare float64
}

// Control is something on the screen that can be pressed or pointed at.
type Control struct {
	ID, Label string
	// Spoken is its name for a screen reader.
	Spoken string
	// Box is in pixels.
	Box image.Rectangle
	// Usable is false for a control that only explains, or that cannot be used now.
	Usable bool
	// Passive is true for one that only explains, or marks a place.
	Passive bool
	// Crowds is true for a marker that stands where its unit is, and so may lie over another.
	Crowds bool
	// Scroller is the view of the scrolling area that the control lies in, if any. Only what is in it can be pressed.
	Scroller image.Rectangle
}

// Speech is what the last tick had for a screen reader.
type Speech struct {
	// Focus words the control in focus.
	Focus string
	// News is what has happened or come up, such as a turn or a question.
	News []string
}

// Speech reports what the last tick had to say.
func (d *Director) Speech() Speech {
	focus, news := ui.Speech(d.frame)
	return Speech{focus, news}
}

// Describe reports what the last tick showed.
func (d *Director) Describe() Description {
	f := d.frame
	shown, focus := f.Controls()
	description := Description{Status: d.Status(), Focus: focus, Overflows: f.Overflows(), Missing: f.Missing()}
	description.Settling = f.Settling() || d.Behind()
	text, size := f.SmallestText()
	description.SmallestText, description.SmallestSize, description.Covered = text, size*f.Scale, ui.Covered(f)
	description.Calm = d.stage.Settings.Calm()
	description.MapShare = ui.MapShare(f)
	pixels := func(r ui.Rect) image.Rectangle {
		return image.Rect(f.Pixels(r.X), f.Pixels(r.Y), f.Pixels(r.Right()), f.Pixels(r.Bottom()))
	}
	for _, c := range shown {
		description.Controls = append(description.Controls, Control{
			ID: c.ID, Label: c.Label, Box: pixels(c.Rect), Usable: !c.Passive && c.Why == "",
			Spoken: c.Spoken(), Passive: c.Passive, Crowds: c.Crowds, Scroller: pixels(c.Scroller()),
		})
	}
	if len(d.stage.Notices) > 0 {
		description.Notice = bodyOf(f, d.stage.Notices[0])
	}
	return description
}
