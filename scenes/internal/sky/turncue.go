package sky

import (
	"sabreandbullet/rules/mission"
	"sabreandbullet/scenes/internal/hud"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view"
)

// cueSeconds is how long the banner stays when the turn passes to the other player.
const cueSeconds = 1.6

// turnCue tells two players at one screen whose turn it is, in words and by the side's marking.
type turnCue struct {
	side mission.Side
	// begun is false before the first turn, and age is the time since the side changed.
	begun bool
	age   float64
}

func (c *turnCue) announce(side mission.Side) {
	if !c.begun || side != c.side {
		*c = turnCue{side: side, begun: true}
	}
}

// show draws a tab over the console's corner, and at first a banner under the cards of initiative.
func (c *turnCue) show(f *ui.Frame, l hud.Layout, corner ui.Point) {
	text, paint := f.T("turn_of."+c.side.String()), view.PaintOf(c.side)
	slip := func(r ui.Rect, style ui.Style) {
		f.Slip(r, ui.LiveryOf(paint).Dark)
		f.Marking(paint, r.CutLeft(r.H+4).Centre(), r.H*0.22, ui.White)
		f.Fit(text, r, style)
	}
	small, large := ui.Bold(15, ui.White), ui.Heading(30, ui.White)
	if view.Cramped(f) {
		small.Size, large.Size = 12, 20
	}
	tab := ui.R(max(corner.X, 14), corner.Y-33, f.Width(text, small)+46, 28)
	f.Landmark("whose_turn", text, tab.Centre())
	slip(tab, small)
	if c.age < cueSeconds {
		banner := ui.Around(ui.Pt(l.Map.Centre().X, l.Clear.Y+34), f.Width(text, large)+2.8*large.Size, 1.8*large.Size)
		f.Faded(4*(cueSeconds-c.age), func() { slip(banner, large) })
	}
}
