package road

import "sabreandbullet/rules/pursuit"

// duel estimates what a place and a height are worth against the enemies
// that move, if they hold their course and height for the next few rounds.
type duel struct {
	route  *route
	prey   pursuit.VehicleID
	rounds int
	foes   []foe
	// station is how far behind its prey the unit would like to be.
	station pursuit.Distance
	// friends are those nearby with whom it shares the enemy's attention, itself included.
	friends int
	trades  map[duelKey]duelTrade
}

// foe is an enemy with the distance that it covers in this round, and what it then has to go.
type foe struct {
	id           pursuit.VehicleID
	stride, toGo pursuit.Distance
}

type duelKey struct {
	foe     pursuit.VehicleID
	echelon pursuit.Echelon
	ahead   bool
}

// duelTrade is the worth of a round's fire at close range: taken, given in level flight, and diving.
type duelTrade struct{ taken, level, diving score }

const (
	closeBy = 25 * pursuit.Metre
	// fading is the gap at which an enemy stops mattering.
	fading = 350 * pursuit.Metre
)

func (p *planner) newDuel(route *route, prey pursuit.VehicleID) *duel {
	s := p.state
	d := &duel{route: route, prey: prey, rounds: p.habit.duelRounds, trades: map[duelKey]duelTrade{}}
	for id := range pursuit.VehicleID(len(s.Vehicles)) {
		switch gap := s.ToGo(p.id) - s.ToGo(id); {
		case s.Entrants[id].Machine.Class == pursuit.Fixed || s.Vehicles[id].Out():
		case s.Entrants[id].Team != s.Entrants[p.id].Team:
			stride := s.Seat(id).Forecast(p.usualOrders(id, route.stakes), pursuit.NoGuess).Distance
			d.foes = append(d.foes, foe{id, stride, s.ToGo(id) - stride})
			p.tasks.spend(1)
		case max(gap, -gap) < fading/2 && route.stakes[id] >= route.stakes[p.id]:
			d.friends++
		}
	}
	if weapons := s.Entrants[p.id].Machine.Weapons; len(weapons) > 0 && weapons[0].Arc == pursuit.Forward {
		d.station = closeBy
	}
	if prey != pursuit.Nobody && p.wantedAlive(prey) {
		d.station = -closeBy
	}
	return d
}

// usualOrders are what another is supposed to do.
func (r *situation) usualOrders(id pursuit.VehicleID, stakes stakes) pursuit.Orders {
	seat := r.state.Seat(id)
	if seat.Class() == pursuit.Ship {
		return seat.StandingOrders()
	}
	if prey := r.preyOf(id, stakes); prey != pursuit.Nobody && seat.WhyNotCircle() == "" && r.state.ToGo(prey)-r.state.ToGo(id) > closeQuarters {
		return pursuit.Orders{Circle: true}
	}
	return seat.Preset(pursuit.Orders{}, pursuit.Safe)
}

// shared is the part of a threat that falls on this unit and not on its friends.
func (d *duel) shared(threat score) score { return threat * 2 / score(d.friends+1) }

// pressure is what a second of the enemies' company costs one who cannot shake them off.
func (d *duel) pressure(e pursuit.Echelon) (perSecond score) {
	const secondsToAShot = 12
	for _, foe := range d.foes {
		perSecond += d.trade(duelKey{foe.id, e, false}).taken / secondsToAShot
	}
	return d.shared(perSecond)
}

// offStation is the cost of ending the round in a state and an echelon, for one who has a prey.
func (d *duel) offStation(v *pursuit.Vehicle, e pursuit.Echelon) score {
	trial := &d.route.trial
	const perMetre, perEchelon = point * 3 / 4, 30 * point
	for _, foe := range d.foes {
		if foe.id != d.prey {
			continue
		}
		lag := trial.Course.ToGo(v.Place) - foe.toGo - d.station
		// What is slow to gather speed goes on losing ground after this round.
		m := &trial.Entrants[d.route.id].Machine
		for speed := v.Speed() + pursuit.Speed(m.Acceleration); speed < v.Top(m) && lag > -foe.stride; speed += pursuit.Speed(m.Acceleration) {
			lag += max(foe.stride-pursuit.Distance(speed.Metres()*(1+v.Overscale))*pursuit.Metre, 0)
		}
		if d.station > 0 && lag < -d.station {
			lag *= 2
		}
		above := e - trial.Vehicles[foe.id].Echelon
		return perMetre*score(max(lag, -lag).Metres()) + perEchelon*score(max(above-2, -above, 0))
	}
	return 0
}

// from is the worth of the fire of the next rounds, the later ones counting for less.
func (d *duel) from(stop routeStop, rounds int) score {
	if rounds == 0 || len(d.foes) == 0 {
		return 0
	}
	var now duelTrade
	toGo := d.route.trial.Course.ToGo(stop.Place)
	for _, foe := range d.foes {
		gap := toGo - foe.toGo
		trade, near := d.trade(duelKey{foe.id, stop.echelon, gap >= 0}), max(fading-max(gap, -gap), 0)
		if d.prey == pursuit.Nobody {
			// One who presses on gains nothing by putting off what lies ahead.
			near = min(max(fading+gap-fading/3, 0), fading)
		}
		now.taken += trade.taken * score(near) / score(fading)
		if foe.id == d.prey {
			near = max(near, fading/2)
			now.level, now.diving = trade.level*score(near)/score(fading), trade.diving*score(near)/score(fading)
		}
	}
	best := -100 * won
	for _, h := range [...]pursuit.Height{pursuit.Level, pursuit.Climb, pursuit.Dive} {
		seat := d.route.seatAt(stop.Place, stop.echelon, stop.climbed)
		if seat.WhyNotHeight(h) != "" || h != pursuit.Level && d.route.oversight == Heights {
			continue
		}
		next, given := stop, now.level
		next.echelon, next.climbed = seat.NextHeight(h)
		if seat.WhyNotAttack(pursuit.Orders{Height: h}) != "" {
			given = 0
		} else if h == pursuit.Dive {
			given = now.diving
		}
		best = max(best, given+d.from(next, rounds-1))
	}
	return (best - d.shared(now.taken)) * 2 / 3
}

func (d *duel) trade(key duelKey) duelTrade {
	trade, known := d.trades[key]
	if known {
		return trade
	}
	r, gap := d.route, closeBy
	if !key.ahead {
		gap = -gap
	}
	own, foe := r.seatAt(r.trial.Vehicles[key.foe].Place, key.echelon, 0), r.trial.Seat(key.foe)
	// A weapon that does not bear may soon, when one has passed the other.
	soon := func(by pursuit.Seat, weapon int, target pursuit.VehicleID, gap pursuit.Distance, h pursuit.Height) score {
		return max(r.stakes.ofShot(by, weapon, target, gap, h), r.stakes.ofShot(by, weapon, target, -gap, h)/3)
	}
	for weapon := range r.trial.Entrants[key.foe].Machine.Weapons {
		trade.taken = max(trade.taken, soon(foe, weapon, r.id, -gap, pursuit.Level))
	}
	for weapon := range r.trial.Entrants[r.id].Machine.Weapons {
		trade.level = max(trade.level, soon(own, weapon, key.foe, gap, pursuit.Level))
		trade.diving = max(trade.diving, soon(own, weapon, key.foe, gap, pursuit.Dive))
	}
	d.trades[key] = trade
	return trade
}
