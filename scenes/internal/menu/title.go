package menu

import (
	"runtime"

	"sabreandbullet/scenes/internal/sheet"
	"sabreandbullet/scenes/internal/stage"
	"sabreandbullet/scenes/internal/ui"
)

const (
	titleWidth  = 480
	titleMargin = 48
	alarmWidth  = 380
)

// entry is one button of the title screen. Its words are under title.ID in the catalogue.
type entry struct {
	id, icon string
	// label, unless empty, replaces the catalogue's name.
	label string
	// note, unless empty, replaces the catalogue's second line.
	note string
	// terse leaves only the icon where room is short.
	terse bool
	open  func()
}

// modes are the ways to play that last, the likeliest first. That one alone is coloured.
func (s *Scene) modes(f *ui.Frame) []entry {
	return append(s.unfinished(f),
		entry{id: "campaign", icon: "flag", open: s.openCampaign},
		entry{id: "tour", icon: "spade", open: s.openTours},
	)
}

// library is what can be read or watched.
func (s *Scene) library() []entry {
	return []entry{
		{id: "saves", icon: "film", open: s.openSaves},
		{id: "manual", icon: "book", open: s.openManual},
	}
}

// preferences are the last and least of the entries.
func (s *Scene) preferences(f *ui.Frame) []entry {
	next := ui.Cycle(f.Languages.All, s.stage.Settings.Language, 1)
	entries := []entry{
		{id: "settings", icon: "gear", open: s.openSettings},
		{id: "language", icon: "globe", label: f.Languages.Name(next), open: func() { s.stage.Settings.Language = next }},
	}
	// A page cannot close its own tab.
	if runtime.GOOS != "js" {
		quit := func() { s.stage.Go(stage.Quit{}) }
		entries = append(entries, entry{id: "quit", icon: "close", terse: true, open: quit})
	}
	return entries
}

// showTitle returns the box of its panel. That stands at the left of a wide window, and at the foot of an upright one.
func (s *Scene) showTitle(f *ui.Frame) ui.Rect {
	l, room := f.Layout(), sheet.Room(f)
	gap, margin, emblemHeight := 8.0, 28.0, 150.0
	if f.Compact {
		gap, margin, emblemHeight = 6, 14, 110
	}
	first := l.Column(crest(f).Grow(1), s.modeButtons(f).Gap(gap)).Gap(gap + 4)
	rest := l.Column(
		divider(f, f.T("title.one_battle")), sheet.Grid(f, 2, gap, s.skirmishButtons(f)...),
		divider(f, ""),
		l.Row(buttons(f, s.library(), 13, ui.Finger)...).Gap(gap),
		l.Row(buttons(f, s.preferences(f), 13, ui.Finger)...).Gap(gap),
	).Gap(gap)
	alarm, cornered := s.alarm(f), !f.Compact
	if !cornered {
		rest.Add(alarm)
	}
	content, width := l.Column(first.Grow(1), rest).Gap(gap), min(titleWidth, room.W)
	if sheet.Low(f) {
		// Each half scrolls alone, so that unfolding one pushes nothing of the other out of sight.
		left, right := l.Scroll("modes", "", first), l.Scroll("rest", "", l.Column(l.Space().Grow(1), rest))
		content, width = l.Row(left.Grow(1), right.Grow(1)).Gap(margin), min(720, room.W)
	}
	panel := l.Stack(l.Paint((*ui.Frame).DarkPanel), l.Scroll("title", "", content.Pad(0, 6)).Pad(margin, margin*0.6))
	box := ui.Around(room.Centre(), width, min(panel.Width(width).Size(room).Y+emblemHeight, room.H))
	if room.H > room.W {
		box.Y = room.Bottom() - box.H - min(box.X-room.X, titleMargin)
	} else {
		box.X = min(box.X, titleMargin)
	}
	panel.Show(box)
	if cornered && alarm != nil {
		alarm.Width(alarmWidth).Height(60).AlignX(ui.End).AlignY(ui.End).Show(f.Bounds.Inset(24, 22))
	}
	return box
}

func (s *Scene) modeButtons(f *ui.Frame) *ui.Node {
	// A longer note takes two lines on a phone.
	const shortNote = 240
	l, size, height := f.Layout(), 19.0, 60.0
	if f.Compact {
		size, height = 17, 54
	}
	column := l.Column()
	for i, e := range s.modes(f) {
		control := ui.Control{ID: e.id, Label: f.T("title." + e.id), Default: i == 0}
		b := ui.Button{Control: control, Icon: e.icon, Note: e.note, Primary: i == 0, Size: size}
		if b.Note == "" {
			b.Note = f.T("title." + e.id + "_note")
		}
		button := l.Button(b).Height(height).OnPress(e.open)
		if f.Compact && f.Width(b.Note, ui.Plain(ui.LeastText, ui.Ink)) > shortNote {
			button.Height(height + 16)
		}
		column.Add(button)
	}
	return column
}

// buttons are lesser entries, which have their notes as tips.
func buttons(f *ui.Frame, entries []entry, size, height float64) (nodes []*ui.Node) {
	if f.Compact {
		size, height = max(size-2, ui.LeastText), ui.Finger
	}
	for _, e := range entries {
		key := "title." + e.id
		b := ui.Button{Control: ui.Control{ID: e.id, Label: e.label}, Icon: e.icon, Size: size}
		if b.Label == "" {
			b.Label = f.T(key)
		}
		if f.Has(key + "_note") {
			b.Tip.Body = f.T(key + "_note")
		}
		b.IconOnly = e.terse && f.Compact
		node := f.Layout().Button(b).Height(height).OnPress(e.open)
		if !b.IconOnly {
			node.Grow(1)
		}
		nodes = append(nodes, node)
	}
	return nodes
}

// divider is a rule, after the name of the group that it heads.
func divider(f *ui.Frame, name string) *ui.Node {
	l := f.Layout()
	rule := l.Paint(func(f *ui.Frame, r ui.Rect) { f.Rule(r.Move(0, r.H/2), ui.Brass) }).AtLeast(0, 5).Grow(1)
	if name == "" {
		return l.Row(rule)
	}
	return l.Row(l.Line(name, ui.Caption(ui.Brass)), rule).Gap(8).PadEach(0, 4, 0, 0)
}

// crest is the game's name, under an emblem as large as the room that is left.
func crest(f *ui.Frame) *ui.Node {
	const leastEmblem = 36
	l, name, tagline := f.Layout(), ui.Heading(50, ui.Paper), ui.Caption(ui.Brass)
	if f.Compact {
		name.Size, tagline = 34, ui.Plain(12, ui.Brass)
	}
	emblem := l.Paint(func(f *ui.Frame, r ui.Rect) {
		if size := min(r.H, r.W*0.6); size >= leastEmblem {
			f.Prop("emblem", ui.Pose{At: r.Centre().Add(ui.Pt(0, size/16)), Size: size * 1.2})
		}
	})
	return l.Column(
		emblem.Grow(1), l.Line(f.T("title.name"), name.Centred()), l.Line(f.T("title.tagline"), tagline.Centred()),
	)
}
