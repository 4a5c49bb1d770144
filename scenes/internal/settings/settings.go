// Package settings is the sheet of preferences and the one of keys. Both change the settings in place, and the game
// stores and applies them at its next tick.
package settings

import (
	"fmt"
	"slices"

	"sabreandbullet/audio"
	"sabreandbullet/game/input"
	"sabreandbullet/game/store"
	"sabreandbullet/scenes/internal/hud"
	"sabreandbullet/scenes/internal/sheet"
	"sabreandbullet/scenes/internal/ui"
)

var (
	volumes         = []store.Percent{0, 10, 20, 30, 40, 50, 60, 70, 80, 90, 100}
	textSizes       = []store.Percent{80, 90, 100, 110, 125, 150, 175, 200}
	animationSpeeds = []store.Percent{50, 75, 100, 150, 200, 300, 500}
	units           = []store.Units{store.Metric, store.Imperial, store.Tabletop}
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
	keys := ui.Button{Control: ui.Control{ID: "keys", Label: f.T("settings.keys")}, Size: 14}
	toKeys := f.Layout().Button(keys).Height(ui.ChoiceHeight(f)).OnPress(func() { s.showKeys = true })
	body := rows(f, settings).Add(toKeys)
	return sheet.Paper{Title: f.T("settings.title"), Width: 720, Body: body}.Show(f)
}

// rows has a line for each setting, whose name is under settings.ID in the catalogue.
func rows(f *ui.Frame, s *store.Settings) *ui.Node {
	rows := f.Layout().Column().Gap(8).Pad(0, 4).Add(
		languages(f, s),
		percentage(f, "scale", &s.InterfaceScale, textSizes, nil),
		percentage(f, "effects", &s.Effects, volumes, func() { f.Sound.Play(audio.Dice, 0) }),
		percentage(f, "music", &s.Music, volumes, nil),
	)
	if input.CanFullscreen() {
		rows.Add(onOff(f, "fullscreen", &s.Fullscreen))
	}
	return rows.Add(
		percentage(f, "speed", &s.AnimationSpeed, animationSpeeds, nil),
		motionRow(f, s),
		onOff(f, "high_contrast", &s.HighContrast),
		remarks(f, s),
		choice(f, "luck", &s.LuckOffers, hud.LuckOffers, worded[store.LuckOffers](f, "offer")),
		choice(f, "ask_always", &s.AskAlways, []bool{false, true}, worded[bool](f, "ask")),
		choice(f, "units", &s.Units, units, worded[store.Units](f, "unit")),
	)
}

// row sets a control beside its setting's name or, if it is too wide for that, under it.
func row(f *ui.Frame, id string, control *ui.Node) *ui.Node {
	l := f.Layout()
	name := l.Text(f.T("settings."+id), ui.Bold(15, ui.Ink)).AlignY(ui.Middle)
	return l.Row(name.AtLeast(110, 0).Grow(3), control.AtLeast(180, 0).Grow(5)).Gap(4).Wrap()
}

func choice[T comparable](f *ui.Frame, id string, value *T, options []T, name func(T) string) *ui.Node {
	return row(f, id, ui.Segments(f, id, value, options, name))
}

// languages steps through them once packs have added more than fit side by side.
func languages(f *ui.Frame, s *store.Settings) *ui.Node {
	const mostAbreast = 3
	if len(f.Languages.All) > mostAbreast {
		return row(f, "language", ui.Stepper(f, "language", &s.Language, f.Languages.All, f.Languages.Name))
	}
	return choice(f, "language", &s.Language, f.Languages.All, f.Languages.Name)
}

func onOff(f *ui.Frame, id string, value *bool) *ui.Node { return row(f, id, ui.Switch(f, id, value)) }

func remarks(f *ui.Frame, s *store.Settings) *ui.Node {
	on := !s.NoRemarks
	return row(f, "remarks", ui.Switch(f, "remarks", &on).OnPress(func() { s.NoRemarks = !on }))
}

// worded names options by what is under settings.GROUP.OPTION in the catalogue.
func worded[T any](f *ui.Frame, group string) func(T) string {
	return func(option T) string { return f.T(fmt.Sprint("settings.", group, ".", option)) }
}

// percentage calls changed, unless that is nil, after each step.
func percentage(f *ui.Frame, id string, value *store.Percent, steps []store.Percent, changed func()) *ui.Node {
	shown := ui.Shaded(f, f.Layout().Line(ui.Number(*value)+"%", ui.Bold(15, ui.Ink).Centred()))
	arrows := ui.Arrows(f, id, shown, func(by int) { *value = step(steps, *value, by) })
	return row(f, id, arrows.OnPress(changed))
}

// step goes to the next of some steps, up or down, and stops at the ends. A stored value may lie between or beyond.
func step(steps []store.Percent, from store.Percent, by int) store.Percent {
	at, listed := slices.BinarySearch(steps, from)
	if listed || by < 0 {
		at += by
	}
	if at < 0 || at >= len(steps) {
		return from
	}
	return steps[at]
}
