package road

import "sabreandbullet/rules/pursuit"

// route estimates what lies between a place and the goal for one unit, if it
// chooses its heights and branches well: the fire of what is fixed, its own
// attacks on that, and the risk and delay of flying low.
type route struct {
	id     pursuit.VehicleID
	stakes stakes
	// trial is a copy of the state, in which the unit is moved about.
	trial pursuit.State
	// guns are the fixed enemies that it has in mind, and targets those that it is sent against.
	guns, targets []pursuit.VehicleID
	haste         score
	lands         bool
	oversight     Oversight

	legs   map[routeStart]*routeLeg
	worths map[routeStop]score
}

// routeStop is how a round finds the unit, with its place rounded to a mark.
type routeStop struct {
	pursuit.Place
	echelon        pursuit.Echelon
	climbed, shots int
}

type routeStart struct {
	pursuit.Place
	echelon pursuit.Echelon
	turnOff bool
}

// routeLeg is one round's way at a prudent speed.
type routeLeg struct {
	marks []pursuit.Place
	forks bool
	cost  score
	// strike is the best use of ordnance on it, in level flight and diving.
	strike, diving score
}

const (
	// prudentRoll is the roll that a prudent speed needs.
	prudentRoll = 5
	// shotsInMind is how many shots of its ordnance a unit plans for.
	shotsInMind = 2
)

func (p *planner) newRoute(stakes stakes, haste score) *route {
	s := p.state
	r := &route{
		id: p.id, stakes: stakes, trial: s.Clone(), haste: haste, oversight: p.habit.oversight,
		lands: p.mustArrive(p.id) && s.Course.EndsOnStrip(),
		legs:  map[routeStart]*routeLeg{}, worths: map[routeStop]score{},
	}
	for id := range pursuit.VehicleID(len(s.Vehicles)) {
		if e := &s.Entrants[id]; e.Machine.Class != pursuit.Fixed || e.Team == s.Entrants[p.id].Team || s.Vehicles[id].Out() {
			continue
		}
		if s.ToGo(p.id)-s.ToGo(id) <= p.habit.foresight {
			r.guns = append(r.guns, id)
		}
		if p.wanted(id) {
			r.targets = append(r.targets, id)
		}
	}
	return r
}

func (r *route) seatAt(at pursuit.Place, e pursuit.Echelon, climbed int) pursuit.Seat {
	v := &r.trial.Vehicles[r.id]
	v.Place, v.Echelon, v.Climbed, v.Status, v.Motion.Margin = at, e, climbed, pursuit.Running, 0
	return r.trial.Seat(r.id)
}

// from is the worth of the rest of the way.
func (r *route) from(stop routeStop) score {
	stop.Along -= stop.Along % pursuit.MarkSpacing
	stop.shots = min(stop.shots, shotsInMind)
	if r.trial.Course.ToGo(stop.Place) <= pursuit.SegmentLength {
		if r.lands {
			return -score(stop.echelon) * r.haste * score(pursuit.RoundTime) / 1000
		}
		return 0
	}
	worth, known := r.worths[stop]
	if !known {
		leg := r.leg(routeStart{stop.Place, stop.echelon, false})
		if worth = r.along(stop, leg); leg.forks && r.oversight != Channels {
			worth = max(worth, r.along(stop, r.leg(routeStart{stop.Place, stop.echelon, true})))
		}
		r.worths[stop] = worth
	}
	return worth
}

func (r *route) along(stop routeStop, leg *routeLeg) score {
	best := -100 * won
	for _, h := range [...]pursuit.Height{pursuit.Level, pursuit.Climb, pursuit.Dive} {
		seat := r.seatAt(stop.Place, stop.echelon, stop.climbed)
		if seat.WhyNotHeight(h) != "" || h != pursuit.Level && r.oversight == Heights {
			continue
		}
		attacks := stop.shots > 0 && leg.strike > 0 && seat.WhyNotAttack(pursuit.Orders{Height: h}) == ""
		next := routeStop{Place: leg.marks[len(leg.marks)-1], shots: stop.shots}
		next.echelon, next.climbed = seat.NextHeight(h)
		best = max(best, r.from(next))
		if attacks {
			gain := leg.strike
			if h == pursuit.Dive {
				gain = leg.diving
			}
			next.shots--
			best = max(best, gain+r.from(next))
		}
	}
	return best - leg.cost
}

func (r *route) leg(start routeStart) *routeLeg {
	if leg := r.legs[start]; leg != nil {
		return leg
	}
	leg := r.fly(start)
	r.legs[start] = leg
	for _, gun := range r.guns {
		for weapon := range r.trial.Entrants[gun].Machine.Weapons {
			if gap, ok := r.opening(leg, start.echelon, gun, weapon, gun); ok {
				leg.cost += r.stakes.ofShot(r.trial.Seat(gun), weapon, r.id, -gap, pursuit.Level)
			}
		}
	}
	for _, target := range r.targets {
		for weapon, w := range r.trial.Entrants[r.id].Machine.Weapons {
			if gap, ok := r.opening(leg, start.echelon, r.id, weapon, target); ok && isOrdnance(&w) {
				leg.strike = max(leg.strike, r.stakes.ofShot(r.trial.Seat(r.id), weapon, target, gap, pursuit.Level))
				leg.diving = max(leg.diving, r.stakes.ofShot(r.trial.Seat(r.id), weapon, target, gap, pursuit.Dive))
			}
		}
	}
	return leg
}

// opening moves the unit to where on a leg a weapon fires, between it and
// something fixed, and gives how far ahead that then is.
func (r *route) opening(
	leg *routeLeg, e pursuit.Echelon, by pursuit.VehicleID, weapon int, site pursuit.VehicleID,
) (pursuit.Distance, bool) {
	course, shooter, there := r.trial.Course, r.trial.Seat(by), r.trial.Vehicles[site].Place
	for i, at := range leg.marks {
		limit := shooter.OpensAt(weapon, i == len(leg.marks)-1)
		if apart := course.ToGo(at) - course.ToGo(there); max(apart, -apart) > limit+pursuit.MaxSideRoad*pursuit.MarkSpacing {
			continue
		}
		if gap, near := course.Gap(at, there, limit); near {
			r.seatAt(at, e, 0)
			return gap, true
		}
	}
	return 0, false
}

// fly lays a leg out, and costs it what the height adds in risk and time.
func (r *route) fly(start routeStart) *routeLeg {
	leg, course, at := &routeLeg{}, r.trial.Course, start.Place
	flies := r.trial.Entrants[r.id].Machine.Class.Flies()
	var worst pursuit.Chance
	for left := pursuit.RoundTime; left > 0 && course.ToGo(at) > 0; {
		leg.forks = leg.forks || course.Segments[at.Segment].Side != pursuit.NoSegment && at.Along > 0
		at = course.Ahead(at, pursuit.MarkSpacing, start.turnOff)
		leg.marks = append(leg.marks, at)
		time, crash := r.pace(at, start.echelon)
		if left -= time; flies && start.echelon < pursuit.Low {
			aloft, _ := r.pace(at, pursuit.Low)
			leg.cost += r.haste * score(time-aloft) / 1000
			worst = max(worst, crash)
		}
	}
	if start.echelon == pursuit.TerrainFollowing && r.trial.Theatre.Map != pursuit.SpaceMap {
		leg.cost += scale(r.stakes[r.id], worst)
	}
	return leg
}

// pace is the time that a mark takes at a prudent speed, and the chance of a crash there.
func (r *route) pace(at pursuit.Place, e pursuit.Echelon) (pursuit.Time, pursuit.Chance) {
	seat := r.seatAt(at, e, 0)
	grip := seat.Grip(at.Segment)
	speed := seat.FastestFor(grip, prudentRoll)
	time := legTime(speed, grip.Piloting+grip.At(speed)) / pursuit.Time(1+r.trial.Vehicles[r.id].Overscale)
	return time, crashChance(grip, speed)
}
