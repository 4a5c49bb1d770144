package chronicle

import (
	"slices"

	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/dogfight"
	"sabreandbullet/rules/mission"
)

func skyCast(m *mission.Mission) (cast []role) {
	state := m.SkyState()
	for _, a := range state.Aircraft {
		unit, _ := m.Sky.Unit(a.ID)
		c := newRole(m, Actor{Unit: string(a.ID), Side: a.Side, Type: unit.Type, Person: unit.Pilot, Element: Air})
		if !a.Machine.Piloted() {
			c.Element = Unmanned
		}
		if a.Prey != "" {
			c.prey = state.Index(a.Prey)
		}
		cast = append(cast, c)
	}
	return cast
}

func (r *reader) find(id dogfight.ID) int {
	return slices.IndexFunc(r.cast, func(c role) bool { return c.Unit == string(id) })
}

func readSky(r *reader, events battle.Events) {
	for i := range events.Sky {
		e := &events.Sky[i].Event
		if e.Kind == dogfight.RoundDealt {
			r.beginRound(e.Round)
		} else if who := r.find(e.Who); who != nobody {
			r.readFight(e, who)
			r.readFlight(e, who)
		}
	}
}

// readFight follows what aircraft do to one another.
func (r *reader) readFight(e *dogfight.Event, who int) {
	switch c := &r.cast[who]; e.Kind {
	case dogfight.TurnBegun:
		for i := range r.cast {
			r.cast[i].struckBy = nobody
		}
	case dogfight.Fired:
		r.strike(who, r.find(e.Shot.Target), e.Shot.Hit)
	case dogfight.Rammed:
		r.strike(who, r.find(e.Other), e.Hit)
	case dogfight.Damaged, dogfight.CrewHit:
		c.hurt = c.hurt || e.Wounds > 0
		fatal := e.After.Wounds >= dogfight.FatalWounds || e.After.Crew[dogfight.Pilot].Fate != dogfight.Aboard
		if e.Wounds > 0 && !fatal {
			r.note(Hurt, who, c.struckBy)
		}
	case dogfight.Marked:
		if prey := r.find(e.Other); prey != c.prey {
			c.prey = prey
			r.note(Hunted, prey, who)
		}
	case dogfight.LostPrey:
		r.foil(who, c.struckBy)
	case dogfight.Crashed:
		r.putOut(Downed, who, r.find(e.Other))
	default:
	}
}

func (r *reader) strike(who, target int, hit bool) {
	r.attack(who, target)
	if hit {
		r.cast[target].struckBy = who
	} else if r.cast[target].struckBy != who {
		r.note(Missed, who, nobody)
	}
}

// readFlight follows what happens to one aircraft.
func (r *reader) readFlight(e *dogfight.Event, who int) {
	switch e.Kind {
	case dogfight.Entered:
		r.cast[who].absent = false
	case dogfight.HasWithdrawn:
		r.cast[who].out = true
	case dogfight.PulledOut:
		r.note(Recovered, who, nobody)
	case dogfight.EngineBoiled:
		r.note(Boiled, who, nobody)
	case dogfight.CrewBailed:
		if e.Seat == dogfight.Pilot {
			r.note(Bailed, who, nobody)
		}
	default:
	}
}
