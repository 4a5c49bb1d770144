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

func (s *Scene) showTransport(f *ui.Frame, l hud.Layout) {
	r := ui.R(l.Orders.X, l.Orders.Y, l.Commit.Right()-l.Orders.X, l.Orders.H)
	s.showTimeline(f, r.CutTop(66))
	r.CutTop(10)
	button := func(id, icon string, box ui.Rect) ui.Button {
		return ui.Button{Control: ui.Control{ID: id, Rect: box.Inset(4, 0), Label: f.T("replay." + id)}, Icon: icon}
	}
	if f.Button(button("close", "close", r.CutRight(140))) {
		s.leave()
	}
	takeOver := button("take_over", "flag", r.CutRight(240))
	takeOver.Primary, takeOver.Tip.Body = true, f.T("replay.take_over_tip")
	if s.reel.finished() && s.route.Record.Outcome != nil {
		takeOver.Why = f.T("replay.is_over")
	}
	if f.Button(takeOver) {
		s.stage.TakeOver(s.reel.past(s.reel.settled()))
	}
	r.CutRight(16)
	s.showDeck(f, r)
}

// showDeck places the buttons that run the reel.
func (s *Scene) showDeck(f *ui.Frame, r ui.Rect) {
	const buttons = 5
	button := func(id, icon string, key input.Action, box ui.Rect) ui.Button {
		return ui.Button{Control: ui.Control{ID: id, Rect: box.Inset(4, 0), Tip: ui.Tip{Title: f.T("replay." + id)}, Key: key}, Icon: icon}
	}
	if f.Button(button("earlier", "chevron-left", input.TurnLeft, r.Column(0, buttons, 0))) {
		s.goBack(f)
	}
	verb := "play"
	if s.motion == playing {
		verb = "pause"
	}
	play := button(verb, verb, input.Commit, r.Column(1, buttons, 0))
	if play.ID, play.Default = "play", true; f.Button(play) {
		s.playOrPause(f)
	}
	if f.Button(button("step", "step", input.TurnRight, r.Column(2, buttons, 0))) {
		s.step(f)
	}
	if f.Button(button("end", "skip", "", r.Column(3, buttons, 0))) {
		s.seek(f, s.reel.turns())
	}
	haste := button("haste", "fast", "", r.Column(4, buttons, 0))
	if haste.Label = "×" + ui.Number(s.haste); f.Button(haste) {
		s.haste = ui.Cycle(hastes, s.haste, 1)
	}
}

// showTimeline draws a notch for every turn, numbers the rounds, and follows a drag.
func (s *Scene) showTimeline(f *ui.Frame, r ui.Rect) {
	turns, at := s.reel.turns(), s.reel.settled()
	position := f.T("replay.position", lang.Int("turn", at), lang.Int("turns", turns))
	head := r.CutTop(16).Inset(4, 0)
	f.Fit(f.T("replay.title"), head, ui.Caption(ui.Brass))
	f.Fit(position, head, ui.Bold(13, ui.Paper).Ended())
	track := ui.R(r.X+16, r.Y+14, r.W-32, 8)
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
			f.Line(notch, notch.Add(ui.Pt(0, 9)), 1.5, ui.Brass)
			f.Text(ui.Number(round), notch.Add(ui.Pt(0, 19)), ui.Bold(12, ui.Brass).Centred())
		} else if pitch > 4 {
			f.Line(notch, notch.Add(ui.Pt(0, 5)), 1, ui.Muted)
		}
	}
	thumb := track.At(pitch*float64(at), track.H/2)
	f.Disc(thumb, 11, ui.Ink)
	f.Disc(thumb, 9, ui.Paper)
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
