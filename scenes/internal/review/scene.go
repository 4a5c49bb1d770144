// Package review is the screen that goes over a battle: the chance to win as it went, what moved it, and the turning
// points, each of which can be tried again. The figures are those of rules/review.
package review

import (
	"sabreandbullet/audio"
	"sabreandbullet/game/input"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/review"
	"sabreandbullet/scenes/internal/estimate"
	"sabreandbullet/scenes/internal/hud"
	"sabreandbullet/scenes/internal/pause"
	"sabreandbullet/scenes/internal/stage"
	"sabreandbullet/scenes/internal/ui"
)

// Scene is a review on the screen.
type Scene struct {
	stage    *stage.Stage
	route    stage.Review
	estimate *estimate.Estimate
	// side is whose chance is shown, and hands are each side's turning points once they have been asked for.
	side  mission.Side
	hands [2]*hand
	pause pause.Menu
}

// New opens a review, which fills in as it is worked out.
func New(st *stage.Stage, route stage.Review) *Scene {
	side, _ := route.Estimate.Player()
	return &Scene{stage: st, route: route, estimate: route.Estimate, side: side}
}

// Status names the screen and whether it has all that it will show.
func (s *Scene) Status() string {
	if h := s.hands[s.side]; h != nil && h.complete() {
		return "review/done"
	}
	return "review/working"
}

// Close frees the screen's images.
func (s *Scene) Close() {
	for _, h := range s.hands {
		if h != nil {
			h.close()
		}
	}
}

// Update takes the review further, and then the pictures of its turning points.
func (s *Scene) Update(f *ui.Frame) {
	f.Sound.Music(audio.Hangar)
	if s.estimate.Advance(); !s.estimate.Done {
		return
	}
	if s.hands[s.side] == nil {
		s.hands[s.side] = &hand{points: s.estimate.TurningPoints(s.side)}
	}
	if err := s.hands[s.side].deal(f, s.estimate.Record, s.side); err != nil {
		s.stage.Refuse(err)
	}
}

func (s *Scene) voice() voice {
	_, only := s.estimate.Player()
	return voice{s.side, only}
}

// points are the side's turning points, once they are known.
func (s *Scene) points() []review.Point {
	if h := s.hands[s.side]; h != nil {
		return h.points
	}
	return nil
}

// Show lays out the bar, and under it a page that scrolls where the window is small.
func (s *Scene) Show(f *ui.Frame) {
	const leastCard = 400
	l, gap := f.Layout(), 14.0
	if f.Compact {
		gap = 6
	}
	abreast := f.Bounds.W >= mostCards*leastCard
	page := l.Column(s.overview(f, gap).Grow(1)).Gap(gap).Pad(0, gap)
	cards := s.cards(f, !abreast && f.Bounds.W >= 600)
	if abreast && len(cards) > 0 {
		row := l.Row().Gap(gap)
		for _, card := range cards {
			row.Add(card.Width(f.Bounds.W / mostCards).Grow(1))
		}
		if len(cards) < mostCards {
			row.AlignX(ui.Middle)
		}
		// In a low window the graph gives way, so that more of the cards shows.
		weight := 1.25
		if low(f) {
			weight = 1.7
		}
		page.Add(row.Grow(weight))
	} else {
		page.Add(cards...)
	}
	f.Fill(f.Bounds.Inset(-1, -1).Corners(), ui.Mix(ui.SlateLight, ui.BlueDark, 0.22))
	l.Column(s.bar(f), l.Scroll("review", s.side.String(), page).Pad(gap+gap/4-1.5, 0).Grow(1)).Show(f.Bounds)
	if s.Status() == "review/done" {
		ui.Say(f, s.spoken(f)...)
	}
	s.pause.Show(f, s.stage)
}

// low reports a window that cannot hold the graph over the cards at their full size.
func low(f *ui.Frame) bool { return f.Bounds.H < 820 }

// slim reports the narrowest windows, as of a phone with large text.
func slim(f *ui.Frame) bool { return f.Bounds.W < 300 }

// panel is a sheet of paper with something on it.
func panel(f *ui.Frame, content *ui.Node) *ui.Node {
	l, across, down := f.Layout(), 18.0, 13.0
	if f.Compact {
		across, down = 11, 10
	}
	return l.Stack(l.Paint((*ui.Frame).Panel), l.Stack(content).Pad(across, down))
}

// bar names the battle, and has the ways on from its review.
func (s *Scene) bar(f *ui.Frame) *ui.Node {
	l, record := f.Layout(), s.estimate.Record
	back := ui.Button{Control: ui.Control{ID: "back", Label: f.T("common.back"), Key: input.Back, Default: true}}
	watch := ui.Button{Control: ui.Control{ID: "watch", Label: f.T("result.replay")}, Icon: "film"}
	back.Icon, back.Primary, back.IconOnly, watch.IconOnly = "chevron-left", true, f.Compact, f.Compact
	leave := l.Button(back).AlignY(ui.Middle).OnPress(func() { s.stage.Go(s.route.Back) })
	film := l.Button(watch).AlignY(ui.Middle).OnPress(s.watch)
	verdict := hud.Verdict(f, record.Mission, *record.Outcome).Verdict
	battle := hud.MissionTitle(f, record.Mission) + " · " + f.N("review.length", record.Last().Round)
	ground := l.Paint(func(f *ui.Frame, r ui.Rect) {
		f.Fill(r.Inset(-1, -0.5).Corners(), ui.Ink)
		f.Line(r.At(0, r.H), r.At(r.W, r.H), 1.5, ui.Brass)
	})
	if f.Compact {
		words := l.Column(l.Line(verdict, ui.Heading(19, ui.Paper)), l.Line(battle, ui.Plain(12, ui.Brass)))
		if slim(f) {
			words = l.Line(f.T("review.open"), ui.Heading(19, ui.Paper))
		}
		return l.Stack(ground, l.Row(leave, words.AlignY(ui.Middle).Grow(1), film).Gap(10).Pad(6, 4))
	}
	emblem := l.Paint(func(f *ui.Frame, r ui.Rect) { f.Prop("emblem", ui.Pose{At: r.Centre(), Size: 70}) })
	return l.Stack(ground, l.Row(
		emblem.Width(66), l.Line(verdict, ui.Heading(30, ui.Paper)).AlignY(ui.Middle),
		l.Line(battle, ui.Plain(17, ui.Brass)).AlignY(ui.Middle).Grow(1).PadEach(8, 3, 0, 0), film, leave.Width(170),
	).Gap(14).Pad(18, 11))
}

func (s *Scene) watch() {
	if s.route.FromViewer {
		s.stage.Go(s.route.Back)
		return
	}
	s.stage.Go(stage.Replay{Record: s.estimate.Record, Estimate: s.estimate, Back: s.stage.BackTo(s)})
}

// spoken is the whole review, for a screen reader.
func (s *Scene) spoken(f *ui.Frame) []string {
	lines := []string{s.summary(f), s.limit(f)}
	for _, c := range s.hands[s.side].cards {
		t := telling{c.Point, s.estimate.Record.Mission.Game, c.picture, s.stage.Settings.Units}
		lines = append(lines, t.title(f), t.sentence(f))
	}
	return lines
}
