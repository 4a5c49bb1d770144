package hud

import (
	"sabreandbullet/audio"
	"sabreandbullet/game/input"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view"
)

// Phase is what a battle screen waits for.
type Phase string

// The phases.
const (
	Watching    Phase = "playback"
	Thinking    Phase = "thinking"
	Planning    Phase = "plan"
	Asking      Phase = "question"
	HandingOver Phase = "handover"
	Over        Phase = "result"
)

// Playback is the picture of a battle of either game.
type Playback interface {
	Skip(f *ui.Frame)
	LogLength() int
	LogLine(f *ui.Frame, i int) view.Line
}

// Desk is what the battle screens of both games do alike.
type Desk struct {
	Phase    Phase
	Playback Playback
	Log      Log
	Pause    Pause
	Offer    *Offer

	warning *Dialog
}

// Planning reports whether the player is giving orders.
func (d *Desk) Planning() bool { return d.Phase == Planning }

// Halted reports whether the battle must wait for something that the player has opened.
func (d *Desk) Halted() bool { return d.Pause.IsOpen() || d.Offer != nil && !d.Planning() }

// Watch closes what belongs to planning, and goes back to the picture.
func (d *Desk) Watch() { d.Phase, d.Offer, d.warning = Watching, nil, nil }

// NotNow is why no order can be given; empty while planning.
func (d *Desk) NotNow(f *ui.Frame) string {
	if d.Planning() {
		return ""
	}
	return f.T("sky.not_now")
}

// SkipOnConfirm lets the player skip playback from the map.
func (d *Desk) SkipOnConfirm(f *ui.Frame, steering bool) {
	if d.Phase == Watching && steering && f.Take(input.Confirm) {
		d.Playback.Skip(f)
	}
}

// Tools are what a screen's corner buttons do.
type Tools struct {
	// Undo is nil when there is nothing to undo.
	Undo, Advise, Centre func()
	// Danger, unless nil, is the switch that shades the map.
	Danger *bool
	// Wingmen names the button that opens OfferWingmen, which is lit if Entrusted.
	Wingmen      string
	Entrusted    bool
	OfferWingmen func()
	Camera       *view.Camera
}

// ShowTools places the corner buttons.
func (d *Desk) ShowTools(f *ui.Frame, l Layout, t Tools) {
	corner := Corner{Map: l.Map}
	tool := func(id, icon string, key input.Action, on bool, why string, action func()) {
		b := Tool(f, id, icon, key)
		if b.On, b.Why = on, why; corner.Button(f, b) {
			action()
		}
	}
	noUndo := d.NotNow(f)
	if d.Planning() && t.Undo == nil {
		noUndo = f.T("sky.nothing_to_undo")
	}
	f.Steady("tools", func() {
		tool("menu", "menu", input.Menu, false, "", d.Pause.Open)
		tool("undo", "undo", input.Undo, false, noUndo, t.Undo)
		tool("advice", "bulb", input.Advice, false, d.NotNow(f), t.Advise)
		if t.Danger != nil {
			tool("danger", "eye", input.Danger, *t.Danger, "", func() { *t.Danger = !*t.Danger })
		}
		tool("log", "log", input.Log, d.Log.Open, "", func() { d.Log.Open = !d.Log.Open })
		tool(t.Wingmen, "computer", "", t.Entrusted, "", t.OfferWingmen)
		if corner.CameraButtons(f, t.Camera) {
			t.Centre()
		}
	})
}

// Skip stands in the place of the commit button while there is nothing to commit, and reports whether it was pressed.
func Skip(f *ui.Frame, r ui.Rect, usable bool) bool {
	control := ui.Control{ID: "skip", Rect: r, Label: f.T("common.skip"), Key: input.Commit, Passive: !usable}
	return f.Poster(ui.Button{Control: control, Size: 28}, ui.Livery{Main: ui.Slate, Dark: ui.Ink, Light: ui.SlateLight})
}

// ShowSkip is [Skip] for the battle's playback.
func (d *Desk) ShowSkip(f *ui.Frame, r ui.Rect) {
	if Skip(f, r, d.Phase == Watching || d.Phase == Thinking) {
		d.Playback.Skip(f)
	}
}

// Warning is the question to ask before a rash plan is committed. yes is the label of going on with it.
func Warning(f *ui.Frame, title, body, yes string) *Dialog {
	return &Dialog{Title: title, Body: body, Choices: []ui.Button{
		{Control: ui.Control{ID: "confirm.yes", Label: yes, Key: input.Slot(1)}},
		{Control: ui.Control{ID: "confirm.no", Label: f.T("sky.confirm.no"), Key: input.Back, Default: true}, Primary: true},
	}}
}

// Commit gives the orders at once, unless there is a warning to show first.
func (d *Desk) Commit(f *ui.Frame, warning *Dialog, give func(*ui.Frame)) {
	if d.warning = warning; warning == nil {
		f.Sound.Play(audio.Commit, 0)
		f.LeavePanel()
		give(f)
	}
}

// ShowSheets shows what the player has opened over the map: the log, an offer, or a warning, past which the orders are given.
func (d *Desk) ShowSheets(f *ui.Frame, l Layout, give func(*ui.Frame)) {
	f.Steady("log", func() {
		d.Log.Show(f, l, d.Playback.LogLength(), func(i int) view.Line { return d.Playback.LogLine(f, i) })
	})
	if f.Take(input.Back) {
		d.Pause.Open()
	}
	showOffer(f, &d.Offer)
	if d.warning == nil {
		return
	}
	switch Ask(f, *d.warning) {
	case 0:
		d.Commit(f, nil, give)
	case 1:
		d.warning = nil
	}
}
