package menu

import (
	"runtime"

	"sabreandbullet/scenes/internal/stage"
	"sabreandbullet/scenes/internal/ui"
)

const (
	titleWidth  = 480
	titleMargin = 48
	// The heights of the title's head, of a way to play, and of a row of lesser entries.
	crestHeight    = 236
	modeHeight     = 68
	skirmishHeight = 60
	minorHeight    = 44
)

// entry is one button of the title screen. Its words are under title.ID in the catalogue.
type entry struct {
	id, icon string
	// label, unless empty, replaces the catalogue's name.
	label string
	// note, unless empty, replaces the catalogue's second line.
	note string
	open func()
}

// modes are the ways to play, the likeliest first.
func (s *Scene) modes(f *ui.Frame) []entry {
	return append(s.unfinished(f), entry{id: "campaign", icon: "flag", open: s.openCampaign})
}

func (s *Scene) minorEntries(f *ui.Frame) []entry {
	next := ui.Cycle(f.Languages.All, s.stage.Settings.Language, 1)
	entries := []entry{
		{id: "missions", icon: "folder", open: func() { s.openMissions() }},
		{id: "saves", icon: "film", open: s.openSaves},
		{id: "manual", icon: "book", open: s.openManual},
		{id: "settings", icon: "gear", open: s.openSettings},
		{id: "language", icon: "globe", label: f.Languages.Name(next), open: func() { s.stage.Settings.Language = next }},
	}
	// A page cannot close its own tab.
	if runtime.GOOS != "js" {
		entries = append(entries, entry{id: "quit", icon: "close", open: func() { s.stage.Go(stage.Quit{}) }})
	}
	return entries
}

func (s *Scene) showTitle(f *ui.Frame) {
	modes, minor := s.modes(f), s.minorEntries(f)
	skirmishes := s.skirmishes()
	buttons := float64(len(modes))*modeHeight + 2*10 + rowsOf(skirmishes)*skirmishHeight + rowsOf(minor)*minorHeight + 26
	height := min(crestHeight+buttons, f.Bounds.H-44)
	r := ui.R(titleMargin, (f.Bounds.H-height)/2, titleWidth, height)
	f.DarkPanel(r)
	r = r.Inset(28, 0)
	drawCrest(f, r.CutTop(height-buttons))
	for i, e := range modes {
		b := ui.Button{Control: ui.Control{ID: e.id, Rect: r.CutTop(modeHeight).Inset(0, 4), Label: f.T("title." + e.id), Default: i == 0}}
		if b.Icon, b.Note, b.Primary, b.Size = e.icon, e.note, i == 0, 19; e.note == "" {
			b.Note = f.T("title." + e.id + "_note")
		}
		if f.Button(b) {
			e.open()
		}
	}
	r.CutTop(10)
	showPairs(f, r.CutTop(rowsOf(skirmishes)*skirmishHeight), skirmishes, 16)
	r.CutTop(10)
	showPairs(f, r.CutTop(rowsOf(minor)*minorHeight), minor, 14)
	s.showAlarm(f)
}

func rowsOf(entries []entry) float64 { return float64((len(entries) + 1) / 2) }

// showPairs places entries two to a row.
func showPairs(f *ui.Frame, r ui.Rect, entries []entry, size float64) {
	for i, e := range entries {
		box := r.Row(i/2, int(rowsOf(entries)), 0).Inset(0, 4).Column(i%2, min(2, len(entries)-i/2*2), 8)
		b := ui.Button{Control: ui.Control{ID: e.id, Rect: box, Label: e.label}, Icon: e.icon, Size: size}
		if b.Label == "" {
			b.Label = f.T("title." + e.id)
		}
		if f.Has("title." + e.id + "_note") {
			b.Tip.Body = f.T("title." + e.id + "_note")
		}
		if f.Button(b) {
			e.open()
		}
	}
}

func drawCrest(f *ui.Frame, r ui.Rect) {
	r.CutBottom(12)
	f.Fit(f.T("title.tagline"), r.CutBottom(24), ui.Caption(ui.Brass).Centred())
	f.Fit(f.T("title.name"), r.CutBottom(58), ui.Heading(50, ui.Paper).Centred())
	f.Prop("emblem", ui.Pose{At: r.Centre().Add(ui.Pt(0, 12)), Size: r.H * 1.25})
}
