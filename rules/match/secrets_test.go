package match

import (
	"reflect"
	"slices"
	"testing"

	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/pursuit"
)

// spy fails a test on anything that a side's opponent is given and may not know.
type spy struct {
	*testing.T
	match *Match
}

func (s spy) events(where string, events battle.Events, audience battle.Audience) {
	for _, e := range events.Road {
		if e.Private && !audience[s.match.Mission().Road.Vehicles[e.Vehicle].Side] {
			s.Errorf("%s: audience %v is told of another's %s", where, audience, e.Kind)
		}
		if e.After != nil && e.After.Peril != (pursuit.Peril{}) {
			s.Errorf("%s: %s tells what a driver has seen", where, e.Kind)
		}
	}
}

// view checks against the whole record that every hazard in a view has been seen by all who are shown it.
func (s spy) view(where string, view *battle.RoadView, knowers ...mission.Side) {
	units := s.match.Mission().Road.Vehicles
	for _, side := range knowers {
		for _, h := range view.Hazards {
			seen := func(e pursuit.Event) bool {
				return e.Hazard != nil && e.Hazard.Segment == h.Segment && (!e.Private || units[e.Vehicle].Side == side)
			}
			if !slices.ContainsFunc(s.match.Record().Events().Road, seen) {
				s.Errorf("%s: %v is shown a %s that it has not seen", where, side, h.Kind)
			}
		}
		for id, v := range view.Vehicles {
			if units[id].Side != side && v.Peril != (pursuit.Peril{}) {
				s.Errorf("%s: %v is shown what %s has seen", where, side, units[id].ID)
			}
		}
		if q := view.Question; q != nil && units[q.Vehicle].Side != side {
			s.Errorf("%s: %v is shown the other side's question", where, side)
		}
	}
}

func (s spy) everything() {
	audience := s.match.Audience()
	recap := s.match.Recap(audience)
	s.events("recap", recap.Events, audience)
	if audience == (battle.Audience{}) {
		s.view("recap", recap.View.Road, mission.Blue, mission.Red)
	}
	for _, side := range []mission.Side{mission.Blue, mission.Red} {
		s.view("view", s.match.View(side).Road, side)
	}
}

func TestNoSecretReachesTheOtherSide(t *testing.T) {
	kept, handOvers := 0, 0
	for seed := range int64(12) {
		red, shared := mission.Rookie, battle.Audience{mission.Blue: true}
		if seed%2 == 0 {
			red, shared = mission.Human, battle.Audience{}
		}
		s := spy{t, must(New(chase(seed/2, mission.Human, red)))}
		for turn, going := s.match.Due(); going; turn, going = s.match.Due() {
			if turn.HandOver {
				if s.everything(); s.match.Audience() != shared {
					t.Fatal("a player keeps the screen while it is handed to the other")
				}
				s.match.TakeSeat()
				handOvers++
			}
			if audience := s.match.Audience(); turn.Secret && !turn.Computer && audience[turn.Side.Other()] {
				t.Fatalf("%v decides in front of audience %v", turn.Side, audience)
			}
			s.everything()
			s.events("move", must(s.match.Play(s.match.ThinkAs(mission.Rookie).Move())), shared)
		}
		unfinished := s.match.Record().Until(len(s.match.Record().Steps) - 2)
		for i, events := range Watch(unfinished) {
			s.events("replay", events, shared)
			kept += len(unfinished.Steps[i].Road) - len(events.Road)
		}
	}
	if kept == 0 || handOvers == 0 {
		t.Errorf("%d secrets were kept over %d hand-overs", kept, handOvers)
	}
}

// Two matches differ only in Blue's orders, so all that Red is given must be the same in both.
func TestSecretOrdersChangeNothingThatTheOtherSideIsGiven(t *testing.T) {
	redIsGiven := func(preset pursuit.Preset) (Recap, battle.Move, string) {
		match := must(New(chase(1, mission.Human, mission.Human)))
		var orders string
		for turn, _ := match.Due(); turn.Side == mission.Blue; turn, _ = match.Due() {
			view, id := match.View(turn.Side).Road, match.Mission().Road.UnitID(turn.Unit)
			move := view.Drive(id, view.Seat(id).Preset(pursuit.Orders{Precise: preset == pursuit.Safe}, preset))
			if orders += move.Order; must(match.Play(move)).Any() {
				t.Fatal("orders make events before the round has them all")
			}
		}
		match.TakeSeat()
		return match.Recap(match.Audience()), match.Think().Move(), orders
	}
	recap, move, safe := redIsGiven(pursuit.Safe)
	otherRecap, otherMove, bold := redIsGiven(pursuit.FlatOut)
	if safe == bold || !reflect.DeepEqual(recap, otherRecap) || move != otherMove {
		t.Errorf("after %q and %q, Red's recap or the computer's move for him differs", safe, bold)
	}
}
