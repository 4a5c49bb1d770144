package scenes

import (
	"slices"
	"strings"

	"sabreandbullet/game/input"
	"sabreandbullet/scenes/internal/ui"
)

// AtTitle reports whether there is no screen to go back to.
func (d *Director) AtTitle() bool { return d.Status() == "title" && len(d.stage.Notices) == 0 }

// GoBack is a browser's Back button. It does what the Back key does, or else opens the menu.
func (d *Director) GoBack() {
	// An answer is a move in the battle, and is not to be given by a swipe.
	answers := func(c ui.Control) bool { return c.Key == input.Back && strings.HasPrefix(c.ID, "answer.") }
	if shown, _ := d.frame.Controls(); slices.ContainsFunc(shown, answers) {
		d.frame.In.Queue(input.Menu)
		return
	}
	d.goingBack = true
	d.frame.In.Queue(input.Back)
}

// endGoingBack asks for the menu if nothing on the screen has had a use for Back.
func (d *Director) endGoingBack() {
	if d.goingBack && d.frame.In.Take(input.Back) {
		d.frame.In.Queue(input.Menu)
	}
	d.goingBack = false
}
