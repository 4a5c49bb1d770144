package sky

import (
	"sabreandbullet/rules/dogfight"
	"sabreandbullet/rules/mission"
)

// prey chooses whom a bound pilot marks from a stance. A level that reads no marks leaves it to the rules.
func (t *Thinker) prey(s *dogfight.Stance, plan dogfight.Plan) dogfight.ID {
	if !t.me.Bound {
		return ""
	}
	next := t.after(s, plan.Throttle)
	approach := t.view.Sky.Approach(&next)
	prey, most := dogfight.ID(""), 0.0
	for i := range t.foes {
		f := &t.foes[i]
		worth := t.liking(f, s) + t.nearness(f, s)
		if t.style.picksPrey {
			worth += t.nextRun(&next, &approach, f)
		}
		if prey == "" || worth > most {
			prey, most = f.ID, worth
		}
	}
	return prey
}

// after is the thinker's aircraft as it ends its turn.
func (t *Thinker) after(s *dogfight.Stance, throttle dogfight.Speed) dogfight.Aircraft {
	next := *t.me
	next.Pose, next.Speed, next.Throttle, next.Joker = s.Pose, s.Speed, throttle, false
	return next
}

// nextRun is the worth of a Run on a foe next turn. One that is yet to move will hardly be where it is now.
func (t *Thinker) nextRun(next *dogfight.Aircraft, approach *dogfight.Approach, f *foe) float64 {
	if next.Bound {
		next.Prey = f.ID
	}
	runs := t.passesAt(next, f.Aircraft, t.postureNow(f.Aircraft))
	worth := runs.best(approach.On(f.At, f.Heading), 0)
	if t.style.readsCards && f.Machine.Piloted() && t.view.StillToMove(f.ID) {
		return worth / 4
	}
	return worth
}

// nearness settles a choice of prey that no Run does.
func (t *Thinker) nearness(f *foe, s *dogfight.Stance) float64 {
	const cellWorth, turnCells = 0.002, 3
	way := s.At.Distance(f.At) + turnCells*s.At.Bearing(f.At).Apart(s.Heading)
	return float64(cellWorth * (float64(10*t.values[f.index]) - float64(way)))
}

// liking is what the mission, and then the pilot's way of hunting, make of a prey. It outweighs any Run.
func (t *Thinker) liking(f *foe, s *dogfight.Stance) float64 {
	const step = 10
	switch {
	case t.quarry != nil && f.Aircraft == t.quarry:
		return step
	case t.quarry != nil || t.view.Hunting == "":
		return 0
	case !f.Machine.Piloted():
		return -step * step * step * step
	}
	return float64(step * t.appeal(f, s))
}

func (t *Thinker) appeal(f *foe, s *dogfight.Stance) int {
	switch t.view.Hunting {
	case mission.HuntsOne:
		if f.ID == t.me.Prey {
			return 1
		}
		return 0
	case mission.HuntsStraggler:
		return t.loneliness(f)
	case mission.HuntsWounded:
		return f.Wounds + f.Crew[dogfight.Pilot].Wounds
	case mission.HuntsLeader:
		return -f.index
	case mission.HuntsSlowest:
		return -int(f.Speed)
	default:
		return -s.At.Distance(f.At)
	}
}

// loneliness is how far a foe is from the nearest of its friends.
func (t *Thinker) loneliness(f *foe) int {
	least := t.view.Sky.Width + t.view.Sky.Height
	for i := range t.view.Aircraft {
		if a := &t.view.Aircraft[i]; i != f.index && t.me.Opposes(a) && a.Machine.Piloted() {
			least = min(least, a.At.Distance(f.At))
		}
	}
	return least
}

// hunted reports whether any enemy has marked the thinker.
func (t *Thinker) hunted() bool { return len(t.view.Hunters(t.me.ID)) > 0 }
