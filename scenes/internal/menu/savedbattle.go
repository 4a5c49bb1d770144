package menu

import (
	"cmp"
	"math"
	"time"

	"sabreandbullet/game/lang"
	"sabreandbullet/game/store"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/replay"
	"sabreandbullet/scenes/internal/games"
	"sabreandbullet/scenes/internal/hud"
	"sabreandbullet/scenes/internal/stage"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view"
	"sabreandbullet/sprites"
)

// outline is as much of a mission as a summary knows.
func outline(s replay.Summary) *mission.Mission {
	return &mission.Mission{Game: s.Game, Title: s.Title, Blue: s.Commanders[mission.Blue], Red: s.Commanders[mission.Red]}
}

func battleTitle(f *ui.Frame, s replay.Summary) string {
	name := cmp.Or(view.Localized(f, s.Title), f.T("saves.game."+string(s.Game)))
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

func listBattle(st *stage.Stage, e store.Entry[replay.Summary]) listing {
	s := e.Summary
	l := listing{shelf: st.Store.Battles, id: e.ID, refusal: e.Refusal, saved: s.Saved, drawer: underWay, over: s.Outcome != nil, battle: true}
	l.words = func(f *ui.Frame) (string, string, string) {
		who := sides(f, s.Commanders, s.Seed)
		if s.Hands.TakenOver {
			who = f.T("saves.taken_over") + " · " + who
		}
		return battleTitle(f, s), who, progress(f, s)
	}
	l.picture = func(f *ui.Frame, r ui.Rect) {
		draw := func(f *ui.Frame, model string, side sprites.Side, _ sprites.Look, pose ui.Pose) {
			games.Of(s.Game).DrawMachine(f, st.Catalogue, model, side, pose)
		}
		drawRivals(f, r, draw, s.Leaders)
	}
	if l.over {
		l.drawer = finished
	}
	return l
}

func drawRivals(f *ui.Frame, r ui.Rect, draw func(*ui.Frame, string, sprites.Side, sprites.Look, ui.Pose), models [2]string) {
	for side, model := range models {
		pose := halfOf(r, side)
		pose.Angle = math.Pi/2 - math.Pi*float64(side)
		draw(f, model, sprites.Side(side), sprites.Painted, pose)
	}
}

// halfOf is the pose of a machine in the left or right half of a picture.
func halfOf(r ui.Rect, half int) ui.Pose {
	return ui.Pose{At: r.Column(half, 2, 0).Centre(), Size: r.W/2 - 2}
}

func sides(f *ui.Frame, commanders [2]mission.Commander, seed int64) string {
	name := func(side mission.Side) string { return f.T("commander." + string(commanders[side])) }
	return f.T("saves.sides", lang.With("blue", name(mission.Blue)), lang.With("red", name(mission.Red)), lang.Int("seed", seed))
}
