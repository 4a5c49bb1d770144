// Package road is the screen on which a pursuit is played, in every theatre.
package road

import (
	"sabreandbullet/audio"
	"sabreandbullet/rules/ai"
	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/match"
	"sabreandbullet/rules/pursuit"
	"sabreandbullet/scenes/internal/desk"
	"sabreandbullet/scenes/internal/hud/roadhud"
	"sabreandbullet/scenes/internal/remarks"
	"sabreandbullet/scenes/internal/stage"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view/roadmap"
)

// Scene is a pursuit on the screen.
type Scene struct {
	desk.Desk
	view *roadmap.Map
	// due is the vehicle whose move it is; nil once the battle is over.
	due *roadmap.Car
	// seen is the battle as the player who last had to decide knew it.
	seen   battle.RoadView
	habits [pursuit.MaxVehicles]habit
	// objective is as of the move that is due.
	objective *pursuit.Objective
	// midRound is set while a question holds a round up.
	midRound bool
	upcoming desk.Upcoming[*planner]

	// What follows is set only while planning.
	planner *planner
	wish    desk.Wish
	advice  string
	duel    *roadhud.Duel

	// pins are those of this frame, which are drawn once all their lines have been.
	pins []pin
	// tuning keeps the chart of speeds open.
	tuning bool
	// inspected is a vehicle that the player has pressed on the course strip.
	inspected *roadmap.Car
}

// Prepare lays out a match's map. It takes tens of milliseconds, on any goroutine.
func Prepare(m *match.Match, on desk.Display) desk.Opening {
	// No round is beginning, so there is no attack for the camera to go to.
	s := &Scene{view: roadmap.Running(m.Mission(), roadmap.BearingFor(on.Window)), midRound: true}
	s.view.Scenery.Warm(on.Plain)
	return func(st *stage.Stage, resumed bool) stage.Scene {
		s.view.CatchUp = resumed
		s.Open(st, m, s, s.view, audio.Road)
		s.Remarks = remarks.Listen(st, &s.view.Board, s.view)
		s.Pause.Chapter = "driving"
		s.pickHero()
		return s
	}
}

// Status names the screen and what it waits for.
func (s *Scene) Status() string { return "road/" + string(s.Phase) }

// Close frees the screen's images.
func (s *Scene) Close() {
	s.EndPrompt()
	s.view.Close()
}

// Update plays events back, and lets the battle go on.
func (s *Scene) Update(f *ui.Frame) {
	l := s.layout(f)
	// The window may be turned, or the dock moved, while the battle waits.
	s.view.Camera.MoveTo(l.Map)
	if !s.Runs(f) {
		return
	}
	s.view.Calm, s.view.Units = s.Stage.Settings.Calm(), s.Stage.Settings.Units
	s.view.Framing.Open = s.open(l)
	s.view.Suit(f)
	s.view.Update(f, l.Map, s.Stage.Pace())
	if s.upcoming.Awaited(&s.Desk) {
		s.Phase = desk.Thinking
		return
	}
	s.Advance(f)
	if s.Planning() {
		s.planner.fillIn()
		s.view.Timetable.Clears = s.planner.prospects.clears
		s.wish.Grant(f, s.planner.revision)
	}
}

// Tell plays events back, with the camera on the vehicle that matters to the player.
func (s *Scene) Tell(events battle.Events) {
	s.view.Play(events.Road...)
	if events.Any() {
		if !s.midRound {
			s.view.Hero = s.striker(events.Road)
		}
		s.pickHero()
	}
	turn, going := s.Match.Due()
	s.due, s.midRound, s.upcoming = nil, turn.Interrupts, desk.Upcoming[*planner]{}
	if !going {
		return
	}
	seen := s.Match.View(turn.Side).Road
	s.due, s.objective = s.view.Cars[s.Match.Mission().Road.UnitID(turn.Unit)], seen.Objective
	if turn.Plans && !turn.Computer {
		s.lookAhead(seen)
	}
}

func (s *Scene) lookAhead(seen *battle.RoadView) {
	id, h := s.due.ID, s.habits[s.due.ID]
	s.upcoming = desk.LookAhead(func() *planner {
		p := newPlanner(seen.State, id, h, seen.Question)
		p.pacer.Begin(p.rest, p.paceFinder())
		return p
	})
}

// Retell shows the log and the hazards that the screen's new audience may know.
func (s *Scene) Retell(recap match.Recap) {
	s.view.Retell(recap.Events.Road)
	s.view.Sight(recap.View.Road.Hazards...)
	s.pickHero()
}

// pickHero keeps the camera with one of the player's vehicles. On a shared screen it shows the whole field.
func (s *Scene) pickHero() {
	if s.Match.HotSeat() {
		s.view.Hero = nil
		return
	}
	for _, c := range s.view.Cars {
		if hero := s.view.Hero; s.Match.Human(c.Side) && !c.Out() && !c.Fixed() && (hero == nil || hero.Out()) {
			s.view.Hero = c
		}
	}
}

// striker is the player's vehicle that attacks an objective in a round, which the camera must not miss; nil if none does.
func (s *Scene) striker(events []pursuit.Event) *roadmap.Car {
	for _, e := range events {
		if e.Kind == pursuit.Fired && s.objective.Names(e.Other) {
			if c := s.view.Cars[e.Vehicle]; s.Match.Human(c.Side) && !c.Fixed() {
				return c
			}
		}
	}
	return nil
}

// Prompt gets ready for the player's orders or answer.
func (s *Scene) Prompt(turn match.Turn) {
	s.seen = *s.Match.View(turn.Side).Road
	s.view.ClearNotes()
	if s.Match.Audience()[turn.Side] {
		s.view.Sight(s.seen.Hazards...)
	}
	s.view.Hero, s.inspected = s.due, nil
	if turn.Plans {
		s.planner = s.upcoming.Take(func() { s.lookAhead(s.Match.View(turn.Side).Road) })
	} else {
		s.view.Framing.Spotlight = s.due
	}
	s.view.Camera.Release()
	s.view.ShowAll()
}

// EndPrompt drops the plan.
func (s *Scene) EndPrompt() {
	if s.planner != nil {
		s.planner.close()
	}
	s.planner, s.advice, s.wish = nil, "", desk.Wish{}
	s.duel, s.view.Timetable.Clears, s.view.Framing.Spotlight = nil, nil, nil
}

// TakeAdvice adopts the ace's orders, and says why he chose them.
func (s *Scene) TakeAdvice(f *ui.Frame, adviser ai.Thinker) {
	ace := adviser.(*ai.RoadThinker)
	s.planner.adopt(ace.Orders())
	s.once(f, &s.planner.exchangeKnown, func(f *ui.Frame) {
		s.advice, s.planner.advised = s.wordReason(f, ace.Reason()), true
	})
}
