package sheet

import (
	"sabreandbullet/game/input"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view"
)

// Paper is a page with a title, the way back beside it, a body that scrolls, and its actions at the foot, under the
// thumb. On a phone it fills the window's height.
type Paper struct {
	Title string
	// Width is what it takes where there is room. So is Height, which if zero follows the body.
	Width, Height float64
	// Body scrolls as a whole, unless scrolling areas in it can give way.
	Body *ui.Node
	// Foot, unless nil, stays in view under the body.
	Foot *ui.Node
	// NoWayBack leaves out the button that goes back.
	NoWayBack bool
}

// Show lays the page out, and reports whether the player has asked to go back.
func (p Paper) Show(f *ui.Frame) (left bool) {
	l := f.Layout()
	title := ui.Heading(28, ui.Ink).Centred()
	back := ui.Button{Control: ui.Control{ID: "back", Label: f.T("common.back"), Key: input.Back}}
	backWidth, gap := 130.0, 12.0
	if f.Compact {
		title.Size, back.Icon, back.IconOnly, backWidth, gap = 22, "chevron-left", true, ui.Finger, 6
	}
	head := l.Row(l.Line(p.Title, title).Grow(1))
	if !p.NoWayBack {
		button := l.Button(back).Width(backWidth).AtLeast(ui.Finger, 0).AlignY(ui.Middle).OnPress(func() { left = true })
		// The title stands in the middle for as long as it has room there.
		spare := Room(f).W - 2*Margin(f) - backWidth - 2*gap - f.Width(p.Title, title)
		head = l.Row(button, l.Line(p.Title, title).Grow(1).PadEach(0, 0, min(max(spare, 0), backWidth+gap), 0)).Gap(gap)
	}
	page := l.Column(head, Rule(f), l.Scroll("page", p.Title, p.Body).Grow(1), p.Foot).Gap(gap)
	panel := l.Stack(l.Paint((*ui.Frame).Panel), l.Scroll("sheet", p.Title, page).Pad(Margin(f), gap+4))
	panel.Width(p.Width).Height(p.Height).Centred()
	fills := view.Cramped(f) || f.Compact && p.Height > 0
	if room := Room(f); fills && (room.W < p.Width || room.H < p.Height) {
		panel.Height(room.H)
	}
	panel.Show(Room(f))
	return left
}
