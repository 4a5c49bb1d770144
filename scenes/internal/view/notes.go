package view

import (
	"slices"

	"sabreandbullet/scenes/internal/ui"
)

const (
	rollSeconds    = 1.9
	calloutSeconds = 1.4
	noteFade       = 0.2
)

// Notes are the dice and the short words that appear beside units and then go. The zero value has none.
type Notes struct{ live []*note }

type note struct {
	owner     string
	at        ui.Point
	roll      *Roll
	text      string
	icon      string
	fill      ui.Colour
	age, life float64
	// box is relative to the anchor, and is found once so that the note does not jump about.
	box ui.Rect
}

func (n *Notes) add(added note) {
	// A unit shows one roll and one word at a time.
	n.live = slices.DeleteFunc(n.live, func(old *note) bool { return old.owner == added.owner && (old.roll == nil) == (added.roll == nil) })
	n.live = append(n.live, &added)
}

// Roll throws dice beside a unit at a world point.
func (n *Notes) Roll(owner string, at ui.Point, roll Roll) {
	n.add(note{owner: owner, at: at, roll: &roll, life: rollSeconds})
}

// Callout says a word or two beside a unit at a world point.
func (n *Notes) Callout(owner string, at ui.Point, icon, text string, fill ui.Colour) {
	n.add(note{owner: owner, at: at, icon: icon, text: text, fill: fill, life: calloutSeconds})
}

// Advance ages the notes.
func (n *Notes) Advance(seconds float64) {
	for _, live := range n.live {
		live.age += seconds
	}
	n.live = slices.DeleteFunc(n.live, func(old *note) bool { return old.age >= old.life })
}

// Draw shows the notes, gap away from their units.
func (n *Notes) Draw(f *ui.Frame, camera *Camera, labels *Labels, gap float64) {
	if !f.Drawing() {
		return
	}
	style := ui.Bold(15, ui.Ink)
	if Cramped(f) {
		style.Size = 13
	}
	for _, live := range n.live {
		anchor := camera.ToScreen(live.at)
		box := live.box.Move(anchor.X, anchor.Y)
		switch {
		case live.box.W > 0:
			box = box.Within(labels.Room)
			labels.Reserve(box)
		case live.roll != nil:
			box = labels.Place(anchor, live.roll.Size(f), gap, 0)
		default:
			width := min(f.Width(live.text, style)+2, labels.Room.W-44)
			box = labels.Place(anchor, ui.Pt(width+42, f.Height(live.text, width, style)+10), gap, 3.14)
		}
		live.box = box.Move(-anchor.X, -anchor.Y)
		f.Faded(min(live.age*2.5, live.life-live.age)/noteFade, func() {
			if live.roll != nil {
				Pin(f, box, anchor, gap*0.6, ui.White)
				live.roll.Draw(f, box, live.age)
				return
			}
			Pin(f, box, anchor, gap*0.6, live.fill)
			f.Icon(live.icon, box.At(18, 15), 18, ui.Ink)
			f.Label(live.text, ui.R(box.X+33, box.Y, box.W-42, box.H), style)
		})
	}
}

// Follow keeps a unit's notes beside it as it moves.
func (n *Notes) Follow(owner string, at ui.Point) {
	for _, live := range n.live {
		if live.owner == owner {
			live.at = at
		}
	}
}

// Remark is a [Notes.Callout] that stays long enough for a sentence to be read.
func (n *Notes) Remark(owner string, at ui.Point, icon, text string, fill ui.Colour) {
	n.add(note{owner: owner, at: at, icon: icon, text: text, fill: fill, life: 2 * calloutSeconds})
}
