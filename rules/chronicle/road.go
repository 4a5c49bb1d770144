package chronicle

import (
	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/pursuit"
)

var elements = map[pursuit.Class]Element{
	pursuit.Car: Road, pursuit.Propeller: Air, pursuit.Jet: Air, pursuit.Spacecraft: Air,
	pursuit.Boat: Water, pursuit.Ship: Water, pursuit.Fixed: Unmanned,
}

func roadCast(m *mission.Mission) (cast []role) {
	for _, u := range m.Units() {
		vehicle, _ := m.Catalogue().VehicleType(u.Type)
		cast = append(cast, newRole(m, Actor{u.ID, u.Side, u.Type, u.Person, elements[vehicle.Class]}))
	}
	return cast
}

// ownMoments are the events that concern one vehicle, and need no more reading.
var ownMoments = map[pursuit.EventKind]Kind{
	pursuit.Drifted: Drifted, pursuit.Recovered: Recovered, pursuit.Boiled: Boiled,
	pursuit.PickedUp: PickedUp, pursuit.ReachedTheGoal: Arrived,
}

func readRoad(r *reader, events battle.Events) {
	for i := range events.Road {
		e := &events.Road[i]
		if e.Kind == pursuit.Moved {
			r.beginRound(e.Round)
		} else if kind, own := ownMoments[e.Kind]; own {
			r.note(kind, int(e.Vehicle), nobody)
		} else if e.Vehicle != pursuit.Nobody {
			r.readChase(e, int(e.Vehicle), int(e.Other))
		}
	}
}

func (r *reader) readChase(e *pursuit.Event, who, other int) {
	switch c := &r.cast[who]; e.Kind {
	case pursuit.Entered:
		c.absent = false
	case pursuit.Fired, pursuit.Attacked:
		r.attack(who, other)
	case pursuit.Overtook:
		if r.opposed(who, other) {
			r.note(Passed, other, who)
		}
	case pursuit.Hit, pursuit.Collided:
		r.readBlow(e, who, other)
	case pursuit.KnockedOut:
		r.putOut(Downed, who, c.struckBy)
	case pursuit.QuarryCaught:
		r.putOut(Caught, who, other)
	default:
	}
}

func (r *reader) readBlow(e *pursuit.Event, who, other int) {
	switch enemy := r.opposed(who, other); {
	case e.After.Out():
	case e.After.Hull == 0 && enemy:
		r.cast[who].struckBy = other
	case e.After.Hull == 0 || e.Amount == 0:
	case enemy:
		r.note(Hurt, who, other)
	default:
		r.note(Bumped, who, nobody)
	}
}
