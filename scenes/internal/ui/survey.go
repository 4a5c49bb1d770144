package ui

import "slices"

// panel is the part of a [Frame.Block] that shows, and whether the control is one.
func (c *Control) panel() (Rect, bool) {
	seen, shows := c.seen()
	return seen, shows && c.ID == ""
}

// Covered lists the controls of the last tick that a panel lay over.
func Covered(f *Frame) (ids []string) {
	for i, c := range f.controls.shown {
		seen, shows := c.seen()
		over := func(later Control) bool {
			panel, ok := later.panel()
			return ok && panel.Overlaps(seen.Inset(1, 1))
		}
		if shows && !c.Passive && slices.ContainsFunc(f.controls.shown[i+1:], over) {
			ids = append(ids, c.ID)
		}
	}
	return ids
}

// ModalPanel is where the panel of the modal layer that is being placed lies; the zero box if there is none.
func ModalPanel(f *Frame) Rect {
	for _, c := range f.controls.building {
		if panel, ok := c.panel(); ok && f.controls.layer > 0 {
			return panel
		}
	}
	return Rect{}
}

// MapShare is the share of the window on which the last tick showed a map and no panel, sampled on a grid.
func MapShare(f *Frame) float64 {
	const samples = 40
	if !f.controls.hasMap || f.controls.top > 0 {
		return 0
	}
	var panels []Rect
	for _, c := range f.controls.shown {
		if panel, ok := c.panel(); ok {
			panels = append(panels, panel)
		}
	}
	free := 0.0
	for i := range samples * samples {
		p := f.Bounds.Column(i%samples, samples, 0).Row(i/samples, samples, 0).Centre()
		if !slices.ContainsFunc(panels, func(panel Rect) bool { return panel.Contains(p) }) {
			free++
		}
	}
	return free / samples / samples
}
