package hud

import (
	"strings"

	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/sprites"
)

// CardHead is the head of the card at the left of the bar.
type CardHead struct {
	Person string
	Side   sprites.Side
	Name   string
	// Picture, if set, is drawn in place of the portrait.
	Picture Picture
	// Summary is one line on the machine and the chief skills; Sheet words all the rest.
	Summary string
	Sheet   func() ui.Tip
}

// Picture shows a unit that has no face.
type Picture func(f *ui.Frame, r ui.Rect)

// Draw shows the picture or, if it is nil, the person's portrait.
func (p Picture) Draw(f *ui.Frame, person string, side sprites.Side, r ui.Rect) {
	if p == nil {
		f.Portrait(person, side, r)
	} else {
		p(f, r)
	}
}

const cardMargin, cardHeight = 10, 176

func portraitHeight(l Layout) float64 {
	if l.Compact {
		return 58
	}
	return l.Card.H - 2*cardMargin
}

// ExpectOnCard gets a portrait ready for the turn in which the card will show it.
func ExpectOnCard(f *ui.Frame, l Layout, person string, side sprites.Side) {
	if f.Drawing() && person != "" {
		f.Art.ExpectPortrait(person, side, f.Pixels(portraitHeight(l)))
	}
}

// CrewCard draws a portrait, a name and a summary, and returns the room left for the machine's state.
func CrewCard(f *ui.Frame, l Layout, crew CardHead) ui.Rect {
	f.Panel(l.Card)
	room := l.Card.Inset(cardMargin, cardMargin)
	var portrait, head ui.Rect
	if l.Compact {
		head = room.CutTop(portraitHeight(l))
		portrait = head.CutLeft(head.H * ui.PortraitAspect)
		head.CutLeft(10)
		head = head.Inset(0, 5)
		room = room.Inset(4, 0)
	} else {
		portrait = room.CutLeft(room.H * ui.PortraitAspect)
		room.CutLeft(12)
		room.CutRight(2)
		head = room.CutTop(50)
		f.Rule(room, ui.Sepia)
	}
	crew.Picture.Draw(f, crew.Person, crew.Side, portrait)
	f.Use(ui.Control{ID: "crew", Rect: head, Label: crew.Name, Sheet: crew.Sheet, Passive: true})
	room.CutTop(5)
	name := ui.Heading(21, ui.Ink)
	if !f.Fits(crew.Name, head.W, name) && l.Folded {
		f.Label(crew.Name, head, ui.Heading(15, ui.Ink))
		return room
	}
	f.Fit(crew.Name, head.CutTop(28), name)
	if style := ui.Plain(12.5, ui.Sepia); f.Fits(crew.Summary, head.W, style) {
		f.Fit(crew.Summary, head.CutTop(17), style)
	} else {
		// The skills are also in the sheet.
		machine, _, _ := strings.Cut(crew.Summary, " · ")
		f.Fit(machine, head.CutTop(17), style)
	}
	return room
}

// Pips draws count icons from the left of r, the first filled of them in colour.
func Pips(f *ui.Frame, r ui.Rect, icon string, size float64, filled, count int, c ui.Colour) {
	pitch := min(size+2, r.W/float64(max(count, 1)))
	for i := range count {
		at := r.At(pitch*(float64(i)+0.5), r.H/2)
		if i < filled {
			f.Icon(icon, at, size, ui.Ink)
			f.Icon(icon, at, size-3, c)
		} else {
			f.Icon(icon, at, size, ui.PaperEdge)
			f.Icon(icon, at, size-3, ui.PaperShade)
		}
	}
}

// CardIn is a node in which show draws a card, for a dock.
func CardIn(f *ui.Frame, show func(f *ui.Frame, l Layout)) *ui.Node {
	return f.Layout().Paint(func(f *ui.Frame, r ui.Rect) {
		show(f, Layout{Card: r.Inset(2, 2), Compact: true, Folded: true})
	}).Height(cardHeight + 4)
}
