package replay

import (
	"math"

	"sabreandbullet/game/input"
	"sabreandbullet/game/lang"
	"sabreandbullet/scenes/internal/hud"
	"sabreandbullet/scenes/internal/ui"
)

var hastes = []int{1, 2, 4}

// steer lets the direction actions run the reel while they are not among the buttons.
func (s *Scene) steer(f *ui.Frame) {
	switch {
	case f.Take(input.Left):
		s.goBack(f)
	case f.Take(input.Right):
		s.seek(f, s.reel.settled()+1)
	case f.Take(input.Confirm):
		s.playOrPause(f)
	}
}

func (s *Scene) seek(f *ui.Frame, stop int) {
	s.reel.seek(f, stop)
	s.motion = paused
	s.picture.View().Release()
	s.picture.ShowAll()
}

func (s *Scene) goBack(f *ui.Frame) { s.seek(f, s.reel.loaded-1) }

func (s *Scene) step(f *ui.Frame) {
	if s.motion != paused {
		s.reel.Skip(f)
	}
	if !s.reel.Busy() {
		s.reel.loadNext()
	}
	s.motion = stepping
}

func (s *Scene) playOrPause(f *ui.Frame) {
	if s.motion == playing {
		s.motion = paused
		return
	}
	if s.reel.finished() {
		s.seek(f, 0)
	}
	s.motion = playing
}

// transport is the buttons of the viewer.
type transport struct{ earlier, play, step, end, haste, review, takeOver, leave hud.Order }

func (s *Scene) transport(f *ui.Frame) transport {
	key := func(id, icon string, action input.Action, do func()) hud.Order {
		b := ui.Button{Control: ui.Control{ID: id, Label: f.T("replay." + id), Key: action}, Icon: icon, IconOnly: true}
		return hud.Order{Button: b, Do: func(ui.Rect) { do() }}
	}
	verb := "play"
	if s.motion == playing {
		verb = "pause"
	}
	t := transport{
		earlier:  key("earlier", "chevron-left", input.TurnLeft, func() { s.goBack(f) }),
		play:     key(verb, verb, input.Commit, func() { s.playOrPause(f) }),
		step:     key("step", "step", input.TurnRight, func() { s.step(f) }),
		end:      key("end", "skip", "", func() { s.seek(f, s.reel.turns()) }),
		haste:    key("haste", "fast", "", func() { s.haste = ui.Cycle(hastes, s.haste, 1) }),
		takeOver: key("take_over", "flag", "", func() { s.stage.TakeOver(s.reel.past(s.reel.settled())) }),
		leave:    key("close", "close", "", s.leave),
	}
	t.review = hud.Order{Do: func(ui.Rect) { s.review() }}
	t.review.ID, t.review.Label, t.review.Icon = "review", f.T("review.open"), "graph"
	if t.review.Tip.Body = f.T("review.open_tip"); s.route.Record.Outcome == nil {
		t.review.Why = f.T("review.not_over")
	}
	t.play.ID, t.play.Default = "play", true
	t.haste.Tip.Title, t.haste.Label = t.haste.Label, "×"+ui.Number(s.haste)
	t.haste.IconOnly, t.takeOver.IconOnly, t.leave.IconOnly = false, false, false
	t.takeOver.Primary, t.takeOver.Tip.Body = true, f.T("replay.take_over_tip")
	if s.reel.finished() && s.route.Record.Outcome != nil {
		t.takeOver.Why = f.T("replay.is_over")
	}
	return t
}

func button(l *ui.Layout, o hud.Order) *ui.Node {
	return l.Button(o.Button).OnPress(func() { o.Do(ui.Rect{}) })
}

func (s *Scene) showBar(f *ui.Frame, at hud.Layout) {
	l, t, verdict := f.Layout(), s.transport(f), s.verdict(f)
	hud.Hint(f, at, verdict.Icon, verdict.Text)
	hud.Bar(f, at.Bar)
	s.picture.ShowCard(f, at)
	buttons := l.Row().Gap(8)
	for _, o := range []hud.Order{t.earlier, t.play, t.step, t.end, t.haste} {
		buttons.Add(button(l, o).Grow(1))
	}
	buttons.Add(button(l, t.review).PadEach(16, 0, 0, 0))
	buttons.Add(button(l, t.takeOver).Width(232), button(l, t.leave).Width(132))
	r := ui.R(at.Orders.X, at.Orders.Y, at.Commit.Right()-at.Orders.X, at.Orders.H)
	l.Column(l.Paint(s.showTimeline).Height(84), buttons.Grow(1)).Gap(4).Show(r)
}

func (s *Scene) showDock(f *ui.Frame, at hud.Layout) {
	l, t := f.Layout(), s.transport(f)
	t.end.IconOnly, t.play.Primary = false, true
	timeline := l.Paint(func(f *ui.Frame, r ui.Rect) {
		f.Box(r, 6, ui.Ink)
		s.showTimeline(f, r.Inset(4, 2))
	})
	hud.Dock{
		Choices: timeline.Height(63), Guidance: s.verdict(f), Open: &s.details,
		Keys: []*ui.Node{t.earlier.Node(l), t.step.Node(l)},
		Commit: func(f *ui.Frame, r ui.Rect) {
			t.play.Rect = ui.R(r.X, r.Y, r.W, r.H+4)
			if f.Button(t.play.Button) {
				t.play.Do(r)
			}
		},
		Details: l.Column(
			hud.KeyList(f, t.end, t.haste, t.review, t.takeOver, t.leave), s.tools(f).Rest(f, at),
			hud.CardIn(f, s.picture.ShowCard),
		).Gap(8),
	}.Show(f, at)
}

// showTimeline draws a notch for every turn, numbers the rounds, and follows a drag.
func (s *Scene) showTimeline(f *ui.Frame, r ui.Rect) {
	turns, at := s.reel.turns(), s.reel.settled()
	position := f.T("replay.position", lang.Int("turn", at), lang.Int("turns", turns))
	head := r.CutTop(16).Inset(4, 0)
	f.Fit(position, head, ui.Bold(13, ui.Paper).Ended())
	head.CutRight(f.Width(position, ui.Bold(13, ui.Paper)) + 8)
	track, thumbSize := ui.R(r.X+16, r.Y+(r.H-20)/2, r.W-32, 8), 9.0
	if s.curve != nil {
		track, thumbSize = ui.R(track.X, r.Bottom()-22, track.W, 4), 5.5
		s.drawChance(f, ui.R(track.X, r.Y+2, track.W, track.Y-r.Y-2), at)
		s.nameChance(f, head, at)
	} else if head.W > 100 {
		f.Fit(f.T("replay.title"), head, ui.Caption(ui.Brass))
	}
	pitch := track.W / float64(max(turns, 1))
	feel := f.Use(ui.Control{ID: "timeline", Rect: r, Label: position})
	if stop := min(max(int(math.Round((f.Pointer().X-track.X)/pitch)), 0), turns); f.Live() && feel.Down && (stop != at || s.reel.Busy()) {
		s.seek(f, stop)
	} else if feel.Fired && feel.Focused {
		s.seek(f, s.nextRound())
	}
	f.Meter(track, float64(at)/float64(max(turns, 1)), ui.Amber, ui.SlateLight)
	lettered := math.Inf(-1)
	for stop := range turns {
		notch := track.At(pitch*float64(stop), track.H)
		if round, opens := s.reel.opensRound(stop); opens && notch.X-lettered > 24 {
			lettered = notch.X
			f.Line(notch, notch.Add(ui.Pt(0, 6)), 1.5, ui.Brass)
			f.Text(ui.Number(round), notch.Add(ui.Pt(0, 13)), ui.Bold(12, ui.Brass).Centred())
		} else if pitch > 4 {
			f.Line(notch, notch.Add(ui.Pt(0, 4)), 1, ui.Muted)
		}
	}
	thumb := track.At(pitch*float64(at), track.H/2)
	f.Disc(thumb, thumbSize+2, ui.Ink)
	f.Disc(thumb, thumbSize, ui.Paper)
	f.FocusRing(r, feel)
}

// nextRound is the stop at which the next round opens, going round after the last.
func (s *Scene) nextRound() int {
	for stop := s.reel.settled() + 1; stop < s.reel.turns(); stop++ {
		if _, opens := s.reel.opensRound(stop); opens {
			return stop
		}
	}
	return 0
}
