// Package road is the screen on which a pursuit is played, in every theatre.
package road

import (
	"sabreandbullet/audio"
	"sabreandbullet/game/background"
	"sabreandbullet/rules/ai"
	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/pursuit"
	"sabreandbullet/scenes/internal/desk"
	"sabreandbullet/scenes/internal/hud"
	"sabreandbullet/scenes/internal/stage"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view/roadmap"
)

// Scene is a pursuit on the screen.
type Scene struct {
	desk.Desk
	battle *battle.Road
	view   *roadmap.Map
	// seen is the battle as the side of the vehicle that is due knows it.
	seen battle.RoadView
	due  *roadmap.Car
	// thinker works for the computer's side or for a wingman, and adviser for the player.
	thinker, adviser *background.Sliced[*ai.RoadThinker]
	// entrusted are the player's vehicles that the ace drives.
	entrusted [pursuit.MaxUnits]bool
	habits    [pursuit.MaxVehicles]habit
	// alone says, by side, that its player has a shared screen to himself.
	alone [2]bool

	// What follows is set only while planning.
	planner *planner
	advice  string

	// inspected is a vehicle that the player has pressed on the course strip.
	inspected *roadmap.Car
}

// New opens a battle.
func New(st *stage.Stage, route stage.Battle) (*Scene, error) {
	b, events, err := route.Road()
	if err != nil {
		return nil, err
	}
	s := &Scene{battle: b, view: roadmap.New(route.Mission)}
	s.Desk = desk.New(st, b, s.view, audio.Road)
	s.Pause.Chapter = "driving"
	s.view.Play(events...)
	s.view.CatchUp = route.Resumed()
	s.shareScreen()
	s.findDue()
	return s, nil
}

// Status names the screen and what it waits for.
func (s *Scene) Status() string { return "road/" + string(s.Phase) }

// Close frees the screen's images.
func (s *Scene) Close() { s.view.Close() }

func (s *Scene) human(side mission.Side) bool {
	return s.battle.Mission().Commander(side) == mission.Human
}

func (s *Scene) hotSeat() bool { return s.human(mission.Blue) && s.human(mission.Red) }

// shareScreen shows only what everybody who may be watching can know.
func (s *Scene) shareScreen() {
	s.alone = [2]bool{}
	s.view.Privy = [2]bool{!s.human(mission.Red), !s.human(mission.Blue)}
	if s.hotSeat() {
		s.view.Hero = nil
		return
	}
	for _, c := range s.view.Cars {
		if hero := s.view.Hero; s.human(c.Side) && !c.Out() && !c.Fixed() && (hero == nil || hero.Out()) {
			s.view.Hero = c
		}
	}
}

// Update plays events back, and finds out who must decide.
func (s *Scene) Update(f *ui.Frame) {
	if !s.Runs(f) {
		return
	}
	s.view.Calm, s.view.Units = s.Stage.Settings.ReducedMotion, s.Stage.Settings.Units
	s.view.Update(f, hud.LayoutFor(f.Bounds).Map, s.Stage.Pace())
	switch {
	case s.Planning():
		if s.adviser != nil && s.adviser.Ready() {
			s.takeAdvice(f)
		}
	case s.Phase != desk.Watching && s.Phase != desk.Thinking:
	case !s.view.Busy():
		s.decide(f)
	case s.due != nil && s.seen.Question != nil:
		// Questions that need no player are settled ahead of the picture, which then never stops for them.
		s.settle()
	}
}

// findDue looks up whose move it is; nobody's once the battle is over.
func (s *Scene) findDue() {
	s.due, s.thinker = nil, nil
	if side, id, going := s.battle.Due(); going {
		s.due, s.seen = s.view.Cars[id], s.battle.View(side)
	}
}

// settle works on the move that is due, and reports false if it is the player's.
func (s *Scene) settle() bool {
	q := s.seen.Question
	switch {
	case !s.human(s.due.Side) || s.entrusted[s.due.ID]:
		if s.thinker == nil {
			s.thinker = background.InSlices(ai.ThinkRoad(s.seen, s.due.ID, s.battle.Mission().Commander(s.due.Side), s.battle.ThinkingSeed()))
		} else if s.thinker.Ready() {
			s.play(s.thinker.Work.Move())
		}
	case q != nil && q.Kind == pursuit.LuckQuestion && !s.OffersLuck(q.Deadly):
		s.play(battle.RoadAnswer(pursuit.Answer{Choice: pursuit.Decline}))
	default:
		return false
	}
	return true
}

func (s *Scene) decide(f *ui.Frame) {
	if s.Ends(f) {
		return
	}
	if s.Phase = desk.Thinking; s.settle() {
		return
	}
	q := s.seen.Question
	plans := q == nil || q.Kind == pursuit.ReplanQuestion
	if s.hotSeat() && !s.alone[s.due.Side] && (plans || q.Kind == pursuit.ReflexQuestion) {
		s.shareScreen()
		s.Phase = desk.HandingOver
		return
	}
	s.view.ClearNotes()
	s.view.Sight(s.due.Side, s.seen.Hazards...)
	s.view.Hero, s.inspected = s.due, nil
	if !plans {
		s.Phase = desk.Asking
		s.view.Spotlight(s.due, s.view.Camera.Port.Bottom()-dialogRoom)
		return
	}
	s.Phase, s.planner = desk.Planning, newPlanner(s.seen.State, s.due.ID, s.habits[s.due.ID], q)
	s.view.Camera.Release()
	s.view.ShowAll()
}

// takeSeat gives a shared screen to the player whose move it is.
func (s *Scene) takeSeat() {
	s.alone[s.due.Side], s.view.Privy[s.due.Side], s.Phase = true, true, desk.Watching
}

func (s *Scene) play(move battle.Move) {
	events, err := s.battle.Play(move)
	s.Made(move, err)
	s.endPlanning()
	s.view.Play(events...)
	if s.findDue(); len(events) > 0 {
		if move.Answer == "" {
			s.view.Hero = s.striker(events)
		}
		s.shareScreen()
	}
}

// striker is the player's vehicle that attacks an objective in a round, which the camera must not miss; nil if none does.
func (s *Scene) striker(events []pursuit.Event) *roadmap.Car {
	for _, e := range events {
		if e.Kind == pursuit.Fired && s.seen.Objective.Names(e.Other) {
			if c := s.view.Cars[e.Vehicle]; s.human(c.Side) && !c.Fixed() {
				return c
			}
		}
	}
	return nil
}

func (s *Scene) endPlanning() {
	s.Watch()
	s.planner, s.adviser, s.advice = nil, nil, ""
}

func (s *Scene) askAdvice() {
	s.adviser = background.InSlices(ai.ThinkRoad(s.seen, s.due.ID, mission.Ace, s.battle.ThinkingSeed()))
}

func (s *Scene) takeAdvice(f *ui.Frame) {
	s.planner.adopt(s.adviser.Work.Orders())
	s.advice, s.adviser = s.wordReason(f, s.adviser.Work.Reason()), nil
	s.planner.advised = true
}
