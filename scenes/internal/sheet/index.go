package sheet

import (
	"sabreandbullet/scenes/internal/ui"
)

// indexBeside is the least width of a window in which a list stands beside its entry.
const indexBeside = 780

// Index is a [Paper] with a list, and beside it the entry that is picked. Where there is no room for both, a press
// opens the entry in the list's place, and Back returns to the list.
type Index struct {
	Title                    string
	Width, Height, ListWidth float64
	// List has the picked one On. Pick is called with the place of any that is pressed.
	List []ui.Button
	Pick func(i int)
	// Beside, unless nil, gives what stands at the right of each, if anything.
	Beside func(i int) *ui.Node
	// Entry scrolls. ListFoot and EntryFoot, unless nil, stay in view.
	Entry, ListFoot, EntryFoot *ui.Node
}

// Show lays the page out, and reports whether the player has left it. opened says whether the entry has been opened.
func (x Index) Show(f *ui.Frame, opened *bool) (left bool) {
	l, beside := f.Layout(), f.Bounds.W >= indexBeside
	rows, picked := make([]*ui.Node, len(x.List)), ""
	for i, b := range x.List {
		if b.On {
			picked, b.Default = b.ID, b.Default || !beside
		}
		button := l.Button(b)
		if b.Note != "" {
			button.AtLeast(0, 52)
		}
		row := l.Row(button.Grow(1).OnPress(func() {
			*opened = true
			x.Pick(i)
		}))
		if x.Beside != nil {
			row.Add(x.Beside(i))
		}
		rows[i] = row.Gap(4)
	}
	list := l.Column(rows...).Gap(6)
	if Low(f) && !beside {
		// One column would show two or three of them.
		list = Tiles(f, Room(f).W-2*Margin(f), 280, 6, rows...)
	}
	scrolled, entry := l.Scroll("list", x.Title, list.Pad(0, 4)), l.Scroll("entry", picked, x.Entry)
	page := Paper{Title: x.Title, Width: x.Width, Height: x.Height, Body: scrolled, Foot: x.ListFoot}
	switch {
	case beside:
		listSide := l.Column(scrolled.Grow(1), x.ListFoot).Gap(8).Width(min(x.ListWidth, f.Bounds.W*0.32))
		entrySide := l.Column(entry.Grow(1), x.EntryFoot).Gap(8).Grow(1)
		page.Body, page.Foot = l.Row(listSide, entrySide).Gap(Margin(f)), nil
	case *opened:
		page.Body, page.Foot = entry, x.EntryFoot
		*opened = !page.Show(f)
		return false
	}
	return page.Show(f)
}
