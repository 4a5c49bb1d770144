package career

import (
	"sabreandbullet/game/input"
	"sabreandbullet/scenes/internal/hud"
	"sabreandbullet/scenes/internal/quarters"
	"sabreandbullet/scenes/internal/sheet"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view"
)

type tab string

const (
	frontTab    tab = "front"
	squadronTab tab = "squadron"
	hangarTab   tab = "hangar"
	logbookTab  tab = "logbook"
)

var (
	tabs     = []tab{frontTab, squadronTab, hangarTab, logbookTab}
	tabIcons = map[tab]string{frontTab: "flag", squadronTab: "person", hangarTab: "wings", logbookTab: "book"}
)

// bars are what stays round the desk. On an upright phone the tabs have a bar of their own, under the thumb.
type bars struct{ top, bottom *ui.Node }

func (s *Scene) bars(f *ui.Frame) (b bars) {
	l := f.Layout()
	top := l.Row().Gap(6).Pad(6, 4)
	if !f.Compact {
		top.Gap(14).PadEach(18, 7, 18, 11)
	}
	switch width := f.Bounds.W; {
	case width < 320:
		top.Add(l.Space().Grow(1))
	case sheet.Narrow(f):
		top.Add(s.nameplate(f).Width(1).Grow(1))
	case width < 900:
		top.Add(s.tabs(f).Grow(1))
	default:
		top.Add(s.nameplate(f).Width(1).Grow(1), s.tabs(f).Width(min(590, width*0.48)))
	}
	top.Add(s.Undo(f, s.turnTo).AlignY(ui.Middle), s.supplies(f), s.menu(f))
	b.top = barOf(f, top, 1)
	if sheet.Narrow(f) {
		b.bottom = barOf(f, s.tabs(f).Pad(4, 5), 0)
	}
	return b
}

// barOf sets a row on ink, with a rule of brass at a share of its height.
func barOf(f *ui.Frame, row *ui.Node, rule float64) *ui.Node {
	l := f.Layout()
	return l.Stack(l.Paint(func(f *ui.Frame, r ui.Rect) {
		f.Block(r)
		f.Fill(r.Inset(-1, -0.5).Corners(), ui.Ink)
		y := 1.5 + rule*(r.H-3)
		f.Line(r.At(0, y), r.At(r.W, y), 1.5, ui.Brass)
	}), row).Width(f.Bounds.W)
}

// desk is the room that they leave.
func (b bars) desk(f *ui.Frame) ui.Rect {
	desk := f.Bounds
	desk.CutTop(b.top.Size(f.Bounds).Y)
	if b.bottom != nil {
		desk.CutBottom(b.bottom.Size(f.Bounds).Y)
	}
	return desk
}

func (b bars) show(f *ui.Frame) {
	b.top.AlignY(ui.Start).Show(f.Bounds)
	if b.bottom != nil {
		b.bottom.AlignY(ui.End).Show(f.Bounds)
	}
}

func (s *Scene) names(f *ui.Frame) (name, subtitle string) {
	return view.SquadronName(f, s.Career.Name), view.ChapterName(f, s.Career.War(), s.Career.Chapter)
}

// nameplate cuts a long name short rather than make the bar higher.
func (s *Scene) nameplate(f *ui.Frame) *ui.Node {
	name, subtitle := s.front().names(f)
	size := 23.0
	if f.Compact {
		size = 19
	}
	return f.Layout().Stack(f.Layout().Paint(func(f *ui.Frame, r ui.Rect) {
		f.Fit(name, r.CutTop(r.H*0.58), ui.Heading(size, ui.Paper))
		f.Fit(subtitle, r, ui.Plain(13, ui.Brass))
	}))
}

func (s *Scene) tabs(f *ui.Frame) *ui.Node {
	if f.Take(input.TurnLeft) {
		s.tab = ui.Cycle(tabs, s.tab, -1)
	} else if f.Take(input.TurnRight) {
		s.tab = ui.Cycle(tabs, s.tab, 1)
	}
	l, alerts := f.Layout(), map[tab]string{squadronTab: s.SquadronAlert(), hangarTab: s.HangarAlert()}
	row := l.Row().Gap(4)
	for _, t := range tabs {
		b := ui.Button{Control: ui.Control{ID: string(t), Label: f.T("career.tab." + string(t))}, On: t == s.tab}
		if b.IconOnly = f.Bounds.W < 340; b.IconOnly || !f.Compact {
			b.Icon = tabIcons[t]
		}
		if f.Compact {
			b.Size = 14
		}
		// The token stands out of the corner, clear of a long label.
		alert := l.Stack(quarters.Alert(f, alerts[t])).PadEach(0, -4, -3, 0)
		row.Add(l.Stack(l.Button(b).OnPress(func() { s.tab = t }), alert).Grow(1))
	}
	return row
}

// turnTo opens the tab on which an undone purchase shows.
func (s *Scene) turnTo(people bool) {
	s.tab = hangarTab
	if people {
		s.tab = squadronTab
	}
}

func (s *Scene) supplies(f *ui.Frame) *ui.Node {
	l, count, size := f.Layout(), ui.Number(s.Career.Supplies), 52.0
	if f.Compact {
		size = 34
	}
	tip := ui.Tip{Title: f.T("career.supplies"), Body: f.T("career.supplies_tip")}
	crates := l.Paint(func(f *ui.Frame, r ui.Rect) { f.Prop("crates", ui.Pose{At: r.Centre(), Size: size}) })
	return l.Stack(
		sheet.Tipped(f, ui.Control{ID: "supplies", Label: count, Tip: tip}),
		l.Row(crates.Width(size), l.Line(count, ui.Bold(size/4+11, ui.Amber))).Gap(2).Pad(2, 0),
	)
}

func (s *Scene) menu(f *ui.Frame) *ui.Node {
	return f.Layout().Paint(func(f *ui.Frame, r ui.Rect) {
		menu := hud.Tool(f, "menu", "menu", input.Menu)
		menu.Rect = r
		if f.MapButton(menu) || f.Take(input.Back) {
			s.pause.Open()
		}
	}).Width(46).Height(46).AlignY(ui.Middle)
}
