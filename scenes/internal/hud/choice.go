package hud

import (
	"cmp"

	"sabreandbullet/scenes/internal/ui"
)

// ChoiceHead is the height of the band at the top of a [ChoiceCard].
const ChoiceHead = 28

// ChoiceCard is the face of a card that previews a plan.
type ChoiceCard struct {
	ui.Control
	// Number, unless empty, also marks the plan on the map.
	Number string
	Chosen bool
	Livery ui.Livery

	// head, unless zero, takes the place of ChoiceHead.
	head float64
}

// Ink is the colour of lettering on the card's band.
func (c ChoiceCard) Ink() ui.Colour {
	if c.Chosen {
		return ui.White
	}
	return ui.Ink
}

// Show places the card and draws its face and number. It returns the room left on the band.
func (c ChoiceCard) Show(f *ui.Frame) (head ui.Rect, feel ui.Feel) {
	feel = f.Use(c.Control)
	r, face, band, edge := c.Rect, ui.Paper, ui.PaperShade, ui.Ink
	switch {
	case c.Chosen:
		face, band, edge = ui.White, c.Livery.Main, c.Livery.Dark
	case feel.Hot:
		face, band = ui.White, ui.AmberLight
	}
	head = ui.R(r.X, r.Y, r.W, cmp.Or(c.head, ChoiceHead))
	if f.Drawing() {
		f.Fill(r.Move(2, 3).Chamfer(7), ui.Fade(ui.Ink, 0.25))
		f.Fill(r.Chamfer(7), face)
		f.Fill([]ui.Point{
			r.At(7, 0), r.At(r.W-7, 0), r.At(r.W, 7), r.At(r.W, head.H), r.At(0, head.H), r.At(0, 7),
		}, band)
		f.Outline(r.Chamfer(7), 1.6, edge)
		f.FocusRing(r, feel)
	}
	head = head.Inset(8, 0)
	if c.Number != "" {
		Numeral(f, head.CutLeft(27).At(10, ChoiceHead/2), c.Number, c.Livery)
	}
	return head, feel
}

// Numeral draws a card's number in a ring. Serifs tell its I from the key 1.
func Numeral(f *ui.Frame, at ui.Point, number string, livery ui.Livery) {
	f.Disc(at, 11.5, livery.Dark)
	f.Disc(at, 10.2, ui.White)
	f.Text(number, at, ui.Heading(13, livery.Dark).Centred())
}

// Figure draws a number at the end of a box, over a bar that is filled to a share.
func Figure(f *ui.Frame, r ui.Rect, text string, share float64, c ui.Colour) {
	f.Meter(r.CutBottom(2.5), share, c, ui.Fade(ui.PaperEdge, 0.3))
	f.Fit(text, r, ui.Bold(16, c).Ended())
}
