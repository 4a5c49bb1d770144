package desk

import (
	"sabreandbullet/audio"
	"sabreandbullet/game/input"
	"sabreandbullet/scenes/internal/hud"
	"sabreandbullet/scenes/internal/sheet"
	"sabreandbullet/scenes/internal/ui"
)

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

// ShowSkip is [hud.SkipButton] for the battle's playback.
func (d *Desk) ShowSkip(f *ui.Frame, r ui.Rect) {
	if d.Phase == Over {
		d.showWayBack(f, r)
	} else if hud.SkipButton(f, r, d.Phase == Watching || d.Phase == Thinking) {
		d.playback.Skip(f)
	}
}

// Warning is the question to ask before a rash plan is committed. yes is the label of going on with it.
func Warning(f *ui.Frame, title, body, yes string) *sheet.Dialog {
	goOn := ui.Button{Control: ui.Control{Label: yes, Key: input.Slot(1)}}
	return new(sheet.Confirm(title, body, goOn, f.T("sky.confirm.no")))
}

// Commit gives the orders at once, unless there is a warning to show first.
func (d *Desk) Commit(f *ui.Frame, warning *sheet.Dialog, give func(*ui.Frame)) {
	if d.warning = warning; warning == nil {
		f.Sound.Play(audio.Commit, 0)
		f.LeavePanel()
		d.FoldAway(f)
		d.routine.allowed = true
		give(f)
	}
}
