package hud

import "sabreandbullet/scenes/internal/ui"

// Guidance is a line or two on what the player can do next.
type Guidance struct{ Icon, Text string }

// Node wraps the guidance beside its icon. It is nil if there is none.
func (g Guidance) Node(l *ui.Layout, size float64) *ui.Node {
	if g.Text == "" {
		return nil
	}
	icon := l.Paint(func(f *ui.Frame, r ui.Rect) {
		f.Landmark("hint."+g.Icon, g.Text, r.Centre())
		f.Icon(g.Icon, r.Centre(), 17, ui.AmberDark)
	})
	return l.Row(icon.Width(19), l.Text(g.Text, ui.Plain(size, ui.Ink)).AlignY(ui.Middle).Grow(1)).Gap(5)
}

// Dock holds the orders of a folded screen. Closed, it has the choices and the button that commits one, under the
// thumb. Opened, it has the rest as well, and the map gives way.
type Dock struct {
	// Choices are [Brief] cards, or whatever stands in their place.
	Choices  *ui.Node
	Guidance Guidance
	// Keys stand beside Commit, if there is room.
	Keys   []*ui.Node
	Commit func(*ui.Frame, ui.Rect)
	// Details are what opening adds. While the dock is closed, their keys still work.
	Details *ui.Node
	Open    *bool
}

// Show lays the dock out, and returns the part of the screen that it has taken: more than the bar, for long guidance.
func (d Dock) Show(f *ui.Frame, at Layout) ui.Rect {
	const footHeight, roomForKeys, gap = 48, 300, 5
	l := f.Layout()
	foot, details := l.Row(d.more(f, at)).Gap(gap), l.Column().Gap(gap)
	inRow := at.Sideways && !at.Opened
	keysFit := at.Bar.W >= roomForKeys && (!inRow || at.Bar.W >= 2*roomForKeys)
	if keysFit {
		foot.Add(d.Keys...)
	} else {
		details.Add(l.Row(d.Keys...).Gap(gap).Wrap())
	}
	details.Add(d.Details)
	commit := l.Paint(d.Commit).PadEach(0, 0, 0, 4).AtLeast(96, footHeight)
	body, sheet := l.Column(d.Choices).Gap(3).Pad(1, 1), l.Stack(l.Paint(PaperBar))
	if at.Opened {
		f.Landmark("opened", "", at.Bar.Centre())
		body.Add(d.Guidance.Node(l, 12), details.PadEach(0, 3, 0, 3))
	} else {
		defer details.Stow()
	}
	scroll, slot := l.Scroll("dock", "", body).Grow(1), at.Bar
	switch {
	case inRow:
		commit.Width(min(at.Bar.W*0.16, 200))
		sheet.Add(foot.Add(scroll, commit).Pad(edge, 4)).Show(slot)
		Hint(f, at, d.Guidance.Icon, d.Guidance.Text)
		return slot
	case !at.Opened:
		body.Add(l.Stack(d.Guidance.Node(l, 12)).AtLeast(0, 33))
	}
	sheet.Add(l.Column(scroll, foot.Add(commit.Grow(1))).Gap(3).Pad(edge, gap))
	if !at.Opened {
		slot.H = max(sheet.Width(slot.W).Size(ui.R(0, 0, slot.W, max(at.window.H*0.45, slot.H))).Y, slot.H)
		slot.Y = at.Bar.Bottom() - slot.H
	}
	sheet.Show(slot)
	return slot
}

func (d Dock) more(f *ui.Frame, at Layout) *ui.Node {
	b := ui.Button{Control: ui.Control{ID: "details", Label: f.T("dock.more")}, Icon: "chevron-up"}
	if at.Opened {
		b.Label, b.Icon, b.On = f.T("dock.less"), "chevron-down", true
	}
	return f.Layout().Paint(func(f *ui.Frame, r ui.Rect) {
		b.Rect = r
		feel, base, face := f.Use(b.Control), ui.PaperEdge, ui.White
		if b.On {
			base, face = ui.Blue, ui.Mix(ui.White, ui.BlueLight, 0.4)
		}
		room := ui.KeyCap(f, r, feel, base, face)
		f.Icon(b.Icon, room.Centre().Add(ui.Pt(0, -9)), 18, ui.Ink)
		f.Text(b.Label, room.Centre().Add(ui.Pt(0, 10)), ui.Bold(12, ui.Ink).Centred())
		if feel.Fired {
			*d.Open = !*d.Open
		}
	}).Width(52)
}
