package desk

import (
	"cmp"

	"sabreandbullet/game/input"
	"sabreandbullet/scenes/internal/hud"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view"
)

// dock is the state of a folded screen's orders.
type dock struct {
	open bool
	// taken is what it covered when it was last shown, and bar the room that the layout had for it then.
	taken, bar ui.Rect
}

// Unfold gives a layout the room that the dock takes as it stands.
func (d *Desk) Unfold(l hud.Layout) hud.Layout {
	if l.Folded && d.dock.open {
		return l.Open()
	}
	if l.Folded && l.Bar == d.dock.bar {
		l.Clear.H -= l.Bar.Y - d.dock.taken.Y
	}
	return l
}

// FoldAway closes the dock, unless the map is large enough to be read beside it.
func (d *Desk) FoldAway(f *ui.Frame) { d.dock.open = d.dock.open && !view.Cramped(f) }

// Overlay is the sheet that lies over the map and speaks of what is on it: the log, a question or a list of choices.
func (d *Desk) Overlay(l hud.Layout) ui.Rect { return cmp.Or(d.sheet, d.Log.Area(l)) }

// ShowDock shows a folded screen's orders, with Undo among its keys. Under its details come the tools, and then card.
func (d *Desk) ShowDock(f *ui.Frame, l hud.Layout, t Tools, own hud.Dock, card *ui.Node) {
	layout := f.Layout()
	own.Keys = append([]*ui.Node{d.undo(f, t).Node(layout)}, own.Keys...)
	own.Details = layout.Column(own.Details, d.tools(f, l, t).Rest(f, l), card).Gap(8)
	own.Open = &d.dock.open
	f.Steady("dock", func() { d.dock.taken, d.dock.bar = own.Show(f, l), l.Bar })
}

// CloseDockOnBack lets the way back close an open dock before it does anything else.
func (d *Desk) CloseDockOnBack(f *ui.Frame, l hud.Layout) {
	if l.Opened && f.Take(input.Back) {
		d.dock.open = false
	}
}
