// Package desk is what the battle screens of both games do alike.
package desk

import (
	"fmt"

	"sabreandbullet/audio"
	"sabreandbullet/game/input"
	"sabreandbullet/game/store"
	"sabreandbullet/rules/battle"
	"sabreandbullet/scenes/internal/hud"
	"sabreandbullet/scenes/internal/pause"
	"sabreandbullet/scenes/internal/sheet"
	"sabreandbullet/scenes/internal/stage"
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
	Stage *stage.Stage
	Phase Phase
	Log   hud.Log
	Pause pause.Menu
	Offer *hud.Offer

	battle   battle.Battle
	playback Playback
	tune     audio.Tune
	warning  *sheet.Dialog
}

// New saves a battle that is being opened, and waits for its playback.
func New(s *stage.Stage, b battle.Battle, playback Playback, tune audio.Tune) Desk {
	s.Keep(b)
	return Desk{Stage: s, Phase: Watching, battle: b, playback: playback, tune: tune}
}

// Planning reports whether the player is giving orders.
func (d *Desk) Planning() bool { return d.Phase == Planning }

// Runs keeps the music going, and reports false while the battle must wait for something that the player has opened.
func (d *Desk) Runs(f *ui.Frame) bool {
	if d.Phase != Over {
		f.Sound.Music(d.tune)
	}
	return !d.Pause.IsOpen() && (d.Offer == nil || d.Planning())
}

// Ends turns to the result if the battle is over, and reports whether it is.
func (d *Desk) Ends(f *ui.Frame) bool {
	outcome, over := d.battle.Outcome()
	if over {
		d.Phase = Over
		fanfare(f, d.battle.Mission(), outcome)
	}
	return over
}

// Made saves the battle after a move that the rules had already judged, and so cannot have refused.
func (d *Desk) Made(move battle.Move, refusal error) {
	if refusal != nil {
		panic(fmt.Sprintf("hud: the rules refused %+v, which they had allowed: %v", move, refusal))
	}
	d.Stage.Keep(d.battle)
}

// OffersLuck reports whether the player wants to be asked about a failed roll.
func (d *Desk) OffersLuck(deadly bool) bool {
	offers := d.Stage.Settings.LuckOffers
	return offers == store.OfferAlways || offers == store.OfferDeadly && deadly
}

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
		d.playback.Skip(f)
	}
}

// ShowSkip is [skipButton] for the battle's playback.
func (d *Desk) ShowSkip(f *ui.Frame, r ui.Rect) {
	if hud.SkipButton(f, r, d.Phase == Watching || d.Phase == Thinking) {
		d.playback.Skip(f)
	}
}

// Warning is the question to ask before a rash plan is committed. yes is the label of going on with it.
func Warning(f *ui.Frame, title, body, yes string) *sheet.Dialog {
	return &sheet.Dialog{Title: title, Body: body, Choices: []ui.Button{
		{Control: ui.Control{ID: "confirm.yes", Label: yes, Key: input.Slot(1)}},
		{Control: ui.Control{ID: "confirm.no", Label: f.T("sky.confirm.no"), Key: input.Back, Default: true}, Primary: true},
	}}
}

// Commit gives the orders at once, unless there is a warning to show first.
func (d *Desk) Commit(f *ui.Frame, warning *sheet.Dialog, give func(*ui.Frame)) {
	if d.warning = warning; warning == nil {
		f.Sound.Play(audio.Commit, 0)
		f.LeavePanel()
		give(f)
	}
}

// Sheets are a game's own parts of what lies over its map.
type Sheets struct {
	// Give gives the orders, once the player has passed a warning.
	Give func(*ui.Frame)
	// Ask puts the battle's question, and HandOver waits for the other player in a game that has secrets.
	Ask, HandOver func(*ui.Frame, hud.Layout)
	// Report adds the units to the result.
	Report func(*ui.Frame, *hud.Result)
	Story  *view.Story
}

// ShowSheets shows what the player has opened over the map, what is being asked, and the menu.
func (d *Desk) ShowSheets(f *ui.Frame, l hud.Layout, own Sheets) {
	d.showOpened(f, l, own.Give)
	switch d.Phase {
	case Asking:
		own.Ask(f, l)
	case HandingOver:
		own.HandOver(f, l)
	case Over:
		outcome, _ := d.battle.Outcome()
		res := hud.Verdict(f, d.battle.Mission(), outcome)
		res.Objectives = hud.ObjectivesOf(f, own.Story)
		own.Report(f, &res)
		conclude(f, d.Stage, d.battle.Mission(), res)
	default:
	}
	d.Pause.Show(f, d.Stage)
}

// showOpened shows the log, an offer, or a warning.
func (d *Desk) showOpened(f *ui.Frame, l hud.Layout, give func(*ui.Frame)) {
	f.Steady("log", func() {
		d.Log.Show(f, l, d.playback.LogLength(), func(i int) view.Line { return d.playback.LogLine(f, i) })
	})
	if f.Take(input.Back) {
		d.Pause.Open()
	}
	hud.ShowOffer(f, &d.Offer)
	if d.warning == nil {
		return
	}
	switch sheet.Ask(f, *d.warning) {
	case 0:
		d.Commit(f, nil, give)
	case 1:
		d.warning = nil
	}
}
