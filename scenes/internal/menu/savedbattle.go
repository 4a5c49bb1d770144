package menu

import (
	"cmp"
	"math"
	"time"

	"sabreandbullet/game/lang"
	"sabreandbullet/game/store"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/replay"
	"sabreandbullet/scenes/internal/hud"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/sprites"
)

const machinesWidth = 136

type savedBattle = store.Entry[replay.Summary]

func isOver(saved savedBattle) bool { return saved.Summary.Outcome != nil }

// outline is as much of a mission as a summary knows.
func outline(s replay.Summary) *mission.Mission {
	return &mission.Mission{Game: s.Game, Title: s.Title, Blue: s.Commanders[mission.Blue], Red: s.Commanders[mission.Red]}
}

func battleTitle(f *ui.Frame, s replay.Summary) string {
	name := cmp.Or(s.Title[string(f.Language())], s.Title[string(lang.English)], s.Title[string(lang.Russian)], f.T("saves.game."+string(s.Game)))
	return f.T("saves.forces", lang.With("name", name), lang.Int("blue", s.Forces[mission.Blue]), lang.Int("red", s.Forces[mission.Red]))
}

func progress(f *ui.Frame, s replay.Summary) string {
	if s.Outcome == nil {
		return f.T("common.round_number", lang.Int("n", s.Round))
	}
	return f.T("saves.ended", lang.With("verdict", hud.Verdict(f, outline(s), *s.Outcome).Verdict), lang.Int("round", s.Round))
}

func savedWhen(f *ui.Frame, saved time.Time) string {
	saved = saved.Local()
	day := saved.Format(f.T("saves.date"))
	if saved.Format(time.DateOnly) == time.Now().Format(time.DateOnly) {
		day = f.T("saves.today")
	}
	return day + saved.Format(", 15:04")
}

// drawBattle describes a battle in a row of a list.
func drawBattle(f *ui.Frame, r ui.Rect, s replay.Summary, unwritten bool) {
	machines := r.CutLeft(machinesWidth)
	machines.CutRight(12)
	draw := (*ui.Frame).Aircraft
	if s.Game == mission.Pursuit {
		draw = (*ui.Frame).Vehicle
	}
	for side, model := range s.Leaders {
		draw(f, model, sprites.Side(side), sprites.Painted, ui.Pose{At: machines.Column(side, 2, 0).Centre(), Size: 60, Angle: math.Pi/2 - math.Pi*float64(side)})
	}
	state := r.CutRight(250).Inset(6, r.H/2-22)
	f.Fit(progress(f, s), state.CutTop(24), ui.Bold(15, ui.Ink))
	if unwritten {
		f.Icon("warning", state.CutLeft(20).At(8, 10), 15, ui.RedDark)
		f.Fit(f.T("saves.unwritten"), state, ui.Bold(13, ui.RedDark))
	} else {
		f.Fit(savedWhen(f, s.Saved), state, ui.Plain(13, ui.Sepia))
	}
	commander := func(side mission.Side) string { return f.T("commander." + string(s.Commanders[side])) }
	twoLines(f, r, battleTitle(f, s), f.T("saves.sides", lang.With("blue", commander(mission.Blue)), lang.With("red", commander(mission.Red)), lang.Int("seed", s.Seed)))
}

func twoLines(f *ui.Frame, r ui.Rect, title, note string) {
	r = r.Inset(0, r.H/2-22)
	f.Fit(title, r.CutTop(24), ui.Heading(20, ui.Ink).OfName())
	f.Fit(note, r, ui.Plain(13, ui.Sepia).OfName())
}
