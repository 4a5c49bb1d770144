// Package settings is the sheet of preferences and the one of keys. Both change the settings in place, and the game
// stores and applies them at its next tick.
package settings

import (
	"strconv"

	"sabreandbullet/audio"
	"sabreandbullet/game/input"
	"sabreandbullet/game/store"
	"sabreandbullet/scenes/internal/hud"
	"sabreandbullet/scenes/internal/sheet"
	"sabreandbullet/scenes/internal/ui"
)

var (
	volumes         = []store.Percent{0, 10, 20, 30, 40, 50, 60, 70, 80, 90, 100}
	interfaceScales = []store.Percent{80, 90, 100, 110, 125}
	animationSpeeds = []store.Percent{50, 75, 100, 150, 200, 300, 500}
)

// Sheet is the sheet of preferences.
type Sheet struct {
	keys     keySheet
	showKeys bool
}

// Show draws the sheet and reports whether the player has left it.
func (s *Sheet) Show(f *ui.Frame, settings *store.Settings) (left bool) {
	if s.showKeys {
		if s.keys.Show(f, &settings.Keys) {
			s.showKeys = false
			f.Focus("keys")
		}
		return false
	}
	r := sheet.Centred(f, f.T("settings.title"), 720, 648)
	foot := r.CutBottom(46)
	row := func(id string) (string, ui.Rect) {
		line := r.CutTop(48).Inset(0, 5)
		name := line.CutLeft(230)
		f.Fit(f.T("settings."+id), name, ui.Bold(15, ui.Ink))
		return id, line
	}
	percent := func(p store.Percent) string { return ui.Number(p) + "%" }

	id, at := row("language")
	ui.SegmentsIn(f, id, at, &settings.Language, f.Languages.All, f.Languages.Name)
	id, at = row("effects")
	if ui.StepperIn(f, id, at, &settings.Effects, volumes, percent) {
		f.Sound.Play(audio.Dice, 0)
	}
	id, at = row("music")
	ui.StepperIn(f, id, at, &settings.Music, volumes, percent)
	if input.CanFullscreen() {
		id, at = row("fullscreen")
		f.Switch(id, at, &settings.Fullscreen)
	}
	id, at = row("scale")
	ui.StepperIn(f, id, at, &settings.InterfaceScale, interfaceScales, percent)
	id, at = row("speed")
	ui.StepperIn(f, id, at, &settings.AnimationSpeed, animationSpeeds, percent)
	id, at = row("reduced_motion")
	f.Switch(id, at, &settings.ReducedMotion)
	id, at = row("luck")
	ui.SegmentsIn(f, id, at, &settings.LuckOffers, hud.LuckOffers,
		func(o store.LuckOffers) string { return f.T("settings.offer." + string(o)) })
	id, at = row("ask_always")
	ui.SegmentsIn(f, id, at, &settings.AskAlways, []bool{false, true},
		func(ask bool) string { return f.T("settings.ask." + strconv.FormatBool(ask)) })
	id, at = row("units")
	ui.SegmentsIn(f, id, at, &settings.Units, []store.Units{store.Metric, store.Imperial, store.Tabletop},
		func(u store.Units) string { return f.T("settings.unit." + string(u)) })

	if f.Button(ui.Button{Control: ui.Control{ID: "keys", Rect: foot.Column(0, 2, 12), Label: f.T("settings.keys")}}) {
		s.showKeys = true
	}
	return sheet.BackButton(f, foot.Column(1, 2, 12))
}
