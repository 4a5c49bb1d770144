package menu

import (
	"sabreandbullet/game/lang"
	"sabreandbullet/game/store"
	"sabreandbullet/rules/attempt"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/stars"
	"sabreandbullet/scenes/internal/games"
	"sabreandbullet/scenes/internal/hud"
	"sabreandbullet/scenes/internal/sheet"
	"sabreandbullet/scenes/internal/stage"
	"sabreandbullet/scenes/internal/ui"
)

// What the daily sortie and a challenge have in common on the screen.

// scoreWords leaves the stars out.
func scoreWords(f *ui.Frame, s attempt.Score) string {
	words := f.N("score."+string(s.Verdict), s.Rounds)
	if s.Aided {
		words += ", " + f.T("score.aided")
	}
	return words
}

// scoreCard is a result under a caption, and what can be done with it.
func scoreCard(f *ui.Frame, id string, m *mission.Mission, s attempt.Score, actions ...*ui.Node) *ui.Node {
	const most, size = len(stars.Result{}.Earned), 24
	l, colour := f.Layout(), ui.Ink
	if s.Verdict == attempt.Lost {
		colour = ui.RedDark
	}
	head := l.Row(l.Line(f.T("score."+id), ui.Caption(ui.Sepia)).Grow(1))
	if stars.AtStake(m) {
		head.Add(l.Paint(func(f *ui.Frame, r ui.Rect) {
			hud.Pips(f, r, "star", size, s.Stars, most, ui.Amber)
			ui.Say(f, f.T("score.stars", lang.Int("n", s.Stars)))
		}).Width(float64(most * (size + 2))).Height(size))
	}
	card := l.Column(head, labelled(f, id, scoreWords(f, s), ui.Heading(22, colour)), l.Row(actions...).Gap(6).Wrap())
	return ui.Shaded(f, card.Gap(6).Pad(10, 8))
}

// action is a button whose words are under its id in the table of attempts.
func action(f *ui.Frame, id, icon string, do func()) *ui.Node {
	b := ui.Button{Control: ui.Control{ID: id, Label: f.T("attempt." + id)}, Icon: icon, Size: 14}
	return f.Layout().Button(b).Height(ui.Finger).Grow(1).OnPress(do)
}

// replayActions are for the player's own battle, as long as its replay is kept.
func (s *Scene) replayActions(f *ui.Frame, standing attempt.Standing, back stage.Route) []*ui.Node {
	id := store.ID(standing.Replay)
	if !s.stage.Store.Battles.Has(id) {
		return nil
	}
	return []*ui.Node{
		action(f, "watch", "film", func() { s.stage.Watch(id, back) }),
		action(f, "send", "upload", func() { s.stage.SendSaved(id) }),
	}
}

// attemptPage sets a mission beside how the attempt at it stands. On a phone, a result comes before the mission.
type attemptPage struct {
	title            string
	mission          *mission.Mission
	orders, standing *ui.Node
	attempt          attempt.Standing
	// fly begins the attempt or goes on with it, and back is the page's own route.
	fly  func()
	back stage.Route
}

func (s *Scene) showAttempt(f *ui.Frame, p attemptPage) (left bool) {
	l, label, fly := f.Layout(), f.T("road.begin"), p.fly
	if p.attempt.Score != nil {
		label, fly = f.T("attempt.again"), func() { s.stage.Start(p.back, p.mission, nil) }
	} else if p.attempt.Round > 0 {
		label = f.T("attempt.go_on")
	}
	start, sketch := sheet.Start(f, label, fly), s.sketchOf(f, p.mission).AtLeast(0, 170)
	page := sheet.Paper{Title: p.title, Width: 1140, Height: 720, Foot: sheet.Foot(f, nil, start)}
	besideWidth := min(360, f.Bounds.W*0.4)
	switch {
	case !sheet.Narrow(f) && f.Bounds.H > f.Bounds.W:
		words := l.Row(p.orders.Grow(1), p.standing.Width(besideWidth)).Gap(sheet.Margin(f))
		page.Body = l.Column(words, sketch).Gap(12).Pad(0, 4)
	case !sheet.Narrow(f):
		beside := l.Column(l.Scroll("standing", "", p.standing).Grow(1), start).Gap(8).Width(besideWidth)
		page.Body = l.Row(l.Scroll("orders", "", l.Column(p.orders, sketch).Gap(8)).Grow(1), beside).Gap(sheet.Margin(f))
		page.Foot = nil
	case p.attempt.Score != nil:
		page.Body = l.Column(p.standing, p.orders, sketch).Gap(12).Pad(0, 4)
	default:
		page.Body = l.Column(p.orders, p.standing, sketch).Gap(12).Pad(0, 4)
	}
	return page.Show(f)
}

// listAttempts leaves out the daily sorties that are over: their page shows them, and their replays are listed.
func listAttempts(st *stage.Stage) (all []listing) {
	for _, e := range st.Store.Attempts.Entries() {
		s := e.Summary
		daily := s.Day != "" && e.Refusal == nil
		l := listing{
			shelf: st.Store.Attempts, id: e.ID, refusal: e.Refusal, saved: s.Saved, drawer: underWay,
			over: s.Score != nil, scored: daily,
			words:   func(f *ui.Frame) (string, string, string) { return attemptWords(f, s.Standing) },
			picture: func(f *ui.Frame, r ui.Rect) { f.Icon(games.Of(s.Game).Icon, r.Centre(), 38, ui.Sepia) },
		}
		if l.over {
			l.drawer = finished
		}
		if !daily || !l.over {
			all = append(all, l)
		}
	}
	return all
}

func attemptWords(f *ui.Frame, s attempt.Standing) (title, note, progress string) {
	title, note, progress = f.T("title.challenge"), f.T("game."+string(s.Game)), f.T("attempt.not_begun")
	if s.Day != "" {
		title, note = f.T("title.daily"), dateOf(f, s.Day)+" · "+note
	}
	if s.Score != nil {
		progress = scoreWords(f, *s.Score)
	} else if s.Round > 0 {
		progress = f.T("common.round_number", lang.Int("n", s.Round))
	}
	return title, note, progress
}
