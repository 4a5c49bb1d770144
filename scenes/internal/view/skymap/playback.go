package skymap

import (
	"sabreandbullet/audio"
	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/dogfight"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view"
)

// Lengths of the acts of playback at normal speed, in seconds.
const (
	cellSeconds   = 0.085
	figureSeconds = 1.5
	rollPause     = 0.95
	briskPause    = 0.7
	aimPause      = 0.45
	wordPause     = 0.55
	ramSeconds    = 0.9
	plungeSeconds = 1.5
	dealSeconds   = 0.6
)

// patientRolls is how many rolls of one turn get the full pause.
const patientRolls = 3

// act is one stretch of playback. Any of its parts may be missing.
type act struct {
	seconds float64
	step    func(t float64)
	end     func()
	// draw adds to the picture while the act lasts.
	draw func(f *ui.Frame, t float64)
}

type playback struct {
	queue    []dogfight.Event
	act      *act
	elapsed  float64
	skipping bool
	logged   []battle.SkyEvent
	// notices go with the Noticed events of the queue, in order.
	notices []battle.Notice
	played  int
	// dealt is the time since the cards were dealt.
	dealt float64
	// route is where the turn being shown leads, which dice and words keep clear of.
	route  []ui.Point
	rolled int
	// unframed is set while events wait that the camera has not been aimed for.
	unframed bool
	kill     kill
}

// Play adds events to those waiting to be shown.
func (s *Map) Play(events ...battle.SkyEvent) {
	s.unframed = true
	for _, e := range events {
		if s.queue = append(s.queue, e.Event); e.Kind == battle.Noticed {
			s.notices = append(s.notices, *e.Notice)
		}
	}
}

// Busy reports whether there are events still to show.
func (s *Map) Busy() bool { return s.act != nil || len(s.queue) > 0 }

// Dealt is how far the cards of this round have been laid out, from 0 to 1.
func (s *Map) Dealt() float64 { return min(s.dealt/dealSeconds, 1) }

// Skip shows at once the outcome of everything that is waiting.
func (s *Map) Skip(f *ui.Frame) {
	s.skipping = true
	for s.Busy() {
		// Small steps leave the same trails as watching would.
		s.advance(f, 0.05)
	}
	s.skipping, s.Notes, s.kill = false, view.Notes{}, kill{}
}

func (s *Map) advance(f *ui.Frame, seconds float64) {
	s.dealt += seconds
	s.kill.age += seconds
	for s.Busy() {
		if s.act == nil {
			s.act, s.elapsed = s.nextAct(f), 0
		}
		s.elapsed += seconds
		if s.act.step != nil {
			s.act.step(s.progress())
		}
		if seconds = s.elapsed - s.act.seconds; seconds < 0 {
			return
		}
		if s.act.end != nil {
			s.act.end()
		}
		s.act = nil
	}
}

func (s *Map) progress() float64 {
	if s.elapsed >= s.act.seconds {
		return 1
	}
	return s.elapsed / s.act.seconds
}

func (s *Map) take() dogfight.Event {
	e := s.queue[0]
	s.queue, s.played = s.queue[1:], s.played+1
	if logs(e) {
		s.logged = append(s.logged, battle.SkyEvent{Event: e})
	}
	if e.After != nil {
		s.Find(e.Who).Condition = *e.After
	}
	return e
}

func (s *Map) nextAct(f *ui.Frame) *act {
	for _, c := range s.Craft {
		if c.doomed && !isEscape(s.queue[0], c.ID) {
			return s.fall(f, c)
		}
	}
	if s.unframed && s.Mover != nil {
		return s.frameTurn()
	}
	if isCruise(s.queue[0]) {
		return s.cruise()
	}
	e := s.take()
	if s.Heard != nil {
		s.Heard(f, battle.Events{Sky: []battle.SkyEvent{{Event: e}}})
	}
	if e.Kind == dogfight.RoundDealt {
		s.Round, s.Order, s.Mover, s.dealt = e.Round, e.Order, nil, 0
		s.perils = e.Perils
		s.Story.BeginRound(e.Round)
		s.sound(f, audio.Card, s.Camera.ToWorld(s.Camera.Port.Centre()))
		return &act{seconds: dealSeconds}
	}
	if e.Kind == battle.Noticed {
		return s.notice(f)
	}
	if e.Kind == battle.Ended {
		s.Mover = nil
		return &act{seconds: 1}
	}
	c := s.Find(e.Who)
	switch e.Kind {
	case dogfight.TurnBegun:
		s.Mover, s.route, s.rolled = c, nil, 0
		s.Camera.Release()
		return s.frameTurn()
	case dogfight.PlanBegun:
		return &act{seconds: 0.2}
	case dogfight.Crashed:
		return s.crash(f, c, e)
	case dogfight.Turned, dogfight.FlewFigure:
		return s.figure(f, c, *e.Leg)
	case dogfight.Rolled:
		return s.throw(f, c, *e.Roll)
	case dogfight.Fired:
		return s.burst(f, *e.Shot)
	case dogfight.Rammed:
		return s.ram(f, c, e)
	case dogfight.PulledOut:
		c.spinning = false
		return s.move(c, 0.9, settle(c.attitude, CellCentre(c.At), HeadingAngle(c.Heading), 1))
	case dogfight.Entered:
		return s.enter(f, c, e)
	case dogfight.HasWithdrawn:
		s.say(f, c, e)
		return &act{seconds: 1, step: func(t float64) { c.absence = t }}
	default:
		return s.befall(f, c, e)
	}
}

// isEscape reports whether an event is part of a crew's leaving its aircraft.
func isEscape(e dogfight.Event, from dogfight.ID) bool {
	return e.Who == from && (e.Kind == dogfight.CrewBailed || e.Kind == dogfight.CrewLost || e.Kind == dogfight.LuckSpent ||
		e.Kind == dogfight.LostPrey ||
		e.Kind == dogfight.Rolled && e.Roll.Why == dogfight.CauseBailOut)
}

func isCruise(e dogfight.Event) bool {
	return e.Kind == dogfight.Flew || e.Kind == dogfight.Turned && !e.Leg.Failed
}
