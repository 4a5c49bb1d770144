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

// cueSlip is the cue's words in one of their places.
type cueSlip struct {
	box   ui.Rect
	style ui.Style
}

func (c *turnCue) words(f *ui.Frame) string { return f.T("turn_of." + c.side.String()) }

// slips are a tab over the console's corner, and at first a banner under the cards of initiative.
func (c *turnCue) slips(f *ui.Frame, l hud.Layout, corner ui.Point) (tab, banner cueSlip) {
	small, large := ui.Bold(15, ui.White), ui.Heading(30, ui.White)
	if view.Cramped(f) {
		small.Size, large.Size = 12, 20
	}
	tab = cueSlip{ui.R(max(corner.X, 14), corner.Y-33, f.Width(c.words(f), small)+46, 28), small}
	if c.age < cueSeconds {
		width, height := f.Width(c.words(f), large)+2.8*large.Size, 1.8*large.Size
		banner = cueSlip{ui.R(l.Map.Centre().X-width/2, l.Clear.Y+4, width, height), large}
	}
	return tab, banner
}

// makeRoom keeps the map's labels from under the cue.
func (c *turnCue) makeRoom(f *ui.Frame, l hud.Layout, corner ui.Point, board *view.Board) {
	tab, banner := c.slips(f, l, corner)
	board.Hide(tab.box)
	board.Hide(banner.box)
}

func (c *turnCue) show(f *ui.Frame, l hud.Layout, corner ui.Point) {
	paint := view.PaintOf(c.side)
	draw := func(s cueSlip) {
		f.Slip(s.box, ui.LiveryOf(paint).Dark)
		f.Marking(paint, s.box.CutLeft(s.box.H+4).Centre(), s.box.H*0.22, ui.White)
		f.Fit(c.words(f), s.box, s.style)
	}
	tab, banner := c.slips(f, l, corner)
	f.Landmark("whose_turn", c.words(f), tab.box.Centre())
	draw(tab)
	if banner.box.W > 0 {
		f.Faded(4*(cueSeconds-c.age), func() { draw(banner) })
	}
}
