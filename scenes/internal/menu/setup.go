package menu

import (
	"fmt"
	"strconv"

	"sabreandbullet/game/input"
	"sabreandbullet/rules/mission"
	"sabreandbullet/scenes/internal/sheet"
	"sabreandbullet/scenes/internal/stage"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/sprites"
)

const (
	longestName = 24
	seedDigits  = 9
)

var commanders = []mission.Commander{mission.Human, mission.Rookie, mission.Veteran, mission.Ace}

// setupSheet is the frame of a set-up page.
type setupSheet struct {
	// rosters is the room for both sides' columns, and options that for the settings under them.
	rosters, options ui.Rect
	start, left      bool
}

func showSetupSheet(f *ui.Frame, title, start string, optionsHeight float64) setupSheet {
	r, left := sheet.Page(f, title, 1240, 760)
	sheet := setupSheet{left: left}
	sheet.options = r.CutBottom(optionsHeight)
	r.CutBottom(16)
	f.Rule(sheet.options.Move(0, -9), ui.Sepia)
	corner := sheet.options.CutRight(190)
	poster := corner.CutBottom(72).Move(0, -8)
	sheet.options.CutRight(28)
	sheet.rosters = r
	sheet.start = f.Poster(ui.Button{Control: ui.Control{ID: "start", Rect: poster, Label: start, Key: input.Commit, Default: true}}, ui.LiveryOf(sprites.Blue))
	return sheet
}

// option draws the caption of a setting at the top of r, and returns the room for its control.
func option(f *ui.Frame, r ui.Rect, key string) ui.Rect {
	caption := r.CutTop(24)
	f.Fit(f.T(key), caption, ui.Caption(ui.Sepia))
	if f.Has(key + "_tip") {
		f.Use(ui.Control{ID: key, Rect: caption, Passive: true, Tip: ui.Tip{Title: f.T(key), Body: f.T(key + "_tip")}})
	}
	return r.CutTop(40)
}

func chooseCommander(f *ui.Frame, id string, r ui.Rect, commander *mission.Commander) {
	ui.SegmentsIn(f, id, r, commander, commanders, func(c mission.Commander) string { return f.T("commander." + string(c)) })
}

// preview is the skirmish that a set-up would start, made anew only when the set-up changes.
type preview struct {
	of      string
	mission *mission.Mission
}

func showPreview[Setup any](f *ui.Frame, s *Scene, r ui.Rect, setup Setup, skirmish func(Setup) (*mission.Mission, error)) {
	p := &s.preview
	if of := fmt.Sprint(setup); of != p.of {
		// A set-up that is refused says why when it is started.
		p.mission, _ = skirmish(setup)
		p.of = of
	}
	if p.mission != nil {
		s.sketch.Draw(f, r, p.mission, s.stage.Settings.Units)
	}
}

// seedField is a seed as it is being typed.
type seedField struct{ text string }

func (s *seedField) roll(st *stage.Stage) { s.set(st.NewSeed()) }

func (s *seedField) set(seed int64) { s.text = strconv.FormatInt(seed, 10) }

// value is 0 while the field is empty; it holds only digits, and few enough to fit.
func (s *seedField) value() int64 {
	seed, _ := strconv.ParseInt(s.text, 10, 64)
	return seed
}

func (s *seedField) show(f *ui.Frame, r ui.Rect, st *stage.Stage) {
	r = option(f, r, "setup.seed")
	if f.Button(ui.Button{Control: ui.Control{ID: "reseed", Rect: r.CutRight(44), Tip: ui.Tip{Title: f.T("setup.new_seed")}}, Icon: "dice"}) {
		s.roll(st)
	}
	r.CutRight(4)
	f.Box(r, 5, ui.PaperShade)
	f.Field(ui.Field{Control: ui.Control{ID: "seed", Rect: r, Label: "0"}, Text: &s.text, Limit: seedDigits, Digits: true, Style: ui.Bold(16, ui.Ink).Centred()})
}
