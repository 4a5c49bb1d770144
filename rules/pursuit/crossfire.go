package pursuit

import "slices"

// crossfire follows a forecast and notes the shots that fall due on each of its
// strands. It rolls none of them: sum weighs them afterwards.
type crossfire struct {
	seat   Seat
	height Height
	// salvos are in the order of firing: what is fixed, the vehicle's own, the rest.
	salvos []Salvo
	// turns form a tree: each is a shot that follows the one before it. The
	// first stands for no shot yet, and now is that of the strand being followed.
	turns []turn
	known map[turnKey]int
	now   int
	// coasting has the other vehicle of each salvo, which holds its pace.
	coasting []Vehicle
}

type turnKey struct {
	before, salvo int
	aim, spot     int
	// hull is what the vehicle has left after collisions alone.
	hull int
}

type turn struct {
	turnKey
	shot Shot
	// ending is the chance that the round ends with this as its last shot.
	ending Chance
}

func newCrossfire(s Seat, o *Orders) *crossfire {
	x := &crossfire{seat: s, height: o.Height, turns: []turn{{turnKey: turnKey{salvo: -1}}}, known: map[turnKey]int{}}
	if s.state.Sporting {
		return x
	}
	var moving []Salvo
	for id := range VehicleID(len(s.state.Vehicles)) {
		if enemy := s.state.Seat(id); enemy.Class() == Fixed {
			x.salvos = append(x.salvos, enemy.threatsTo(&s)...)
		} else {
			moving = append(moving, enemy.threatsTo(&s)...)
		}
	}
	if a := o.Action; a.Kind == Fire && len(s.entrant.Machine.Weapons) > 0 {
		x.salvos = append(x.salvos, Salvo{By: s.id, Target: a.Target, Weapon: a.Weapon, Assumed: s.state.Entrants[a.Target].Machine.Class != Fixed})
	}
	x.salvos = append(x.salvos, moving...)
	for _, salvo := range x.salvos {
		other := s.state.Vehicles[salvo.other(s.id)]
		if other.Motion.Pace = other.Speed(); !other.Driving() || other.Progress.Circling {
			other.Motion.Pace = 0
		}
		x.coasting = append(x.coasting, other)
	}
	return x
}

// threatsTo are the crewed weapons, and the strongest of the others that can be
// ordered to fire on a target.
func (s *Seat) threatsTo(target *Seat) (salvos []Salvo) {
	if s.entrant.Team == target.entrant.Team || s.vehicle.Out() {
		return nil
	}
	weapons, ordered := s.entrant.Machine.Weapons, -1
	for i, w := range weapons {
		if !w.Crewed && s.whyNotShoot(i, target) == "" && (ordered < 0 || w.Force > weapons[ordered].Force) {
			ordered = i
		}
	}
	for i, w := range weapons {
		if (w.Crewed || i == ordered) && s.state.mayMeet(s, target, s.reach(i)) {
			salvos = append(salvos, Salvo{By: s.id, Target: target.id, Weapon: i, Assumed: s.Class() != Fixed})
		}
	}
	return salvos
}

// mayMeet is false only if two vehicles cannot come within some distance in this round.
func (s *State) mayMeet(one, other *Seat, within Distance) bool {
	rear, front := one, other
	if s.ToGo(one.id) < s.ToGo(other.id) {
		rear, front = other, one
	}
	// No margin doubles a speed.
	if rear.Class() != Fixed {
		within += 2 * rear.farthest()
	}
	for _, f := range s.Course.Forks {
		within += f.Saves
	}
	return s.ToGo(rear.id)-s.ToGo(front.id) <= within
}

// look notes the shots that fall due with the vehicle as it is at a time.
func (x *crossfire) look(v *Vehicle, time Time, roundEnds bool) {
	own := x.seat
	own.vehicle = v
	for i := range x.salvos {
		salvo := &x.salvos[i]
		// Before the vehicle moves, only those that move have their chance.
		if x.fired(i) || time == own.state.Clock && !salvo.Assumed {
			continue
		}
		other := own.state.Seat(salvo.other(own.id))
		if coasting := &x.coasting[i]; coasting.Motion.Pace > 0 {
			coasting.Place = own.state.Course.Ahead(other.vehicle.Place, coasting.rate()*Distance(time-own.state.Clock), false)
			other.vehicle = coasting
		}
		shooter, target, height := &other, &own, Level
		if salvo.By == own.id {
			shooter, target, height = target, shooter, x.height
		}
		if distance, ok := shooter.opening(salvo.Weapon, target, roundEnds); ok {
			weapon := &shooter.entrant.Machine.Weapons[salvo.Weapon]
			if fresh := x.note(i, shooter.aim(weapon, target, distance, height, false), v.Hull); fresh != nil {
				fresh.shot = shooter.aim(weapon, target, distance, height, true)
			}
		}
	}
}

func (s *Salvo) other(than VehicleID) VehicleID {
	if s.By == than {
		return s.Target
	}
	return s.By
}

func (x *crossfire) fired(salvo int) bool {
	for i := x.now; i > 0; i = x.turns[i].before {
		if x.turns[i].salvo == salvo {
			return true
		}
	}
	return false
}

// note moves on to the turn of a shot. It returns that turn if it is a new one.
func (x *crossfire) note(salvo int, shot Shot, hull int) *turn {
	key := turnKey{before: x.now, salvo: salvo, aim: shot.Test.Modifier, hull: hull}
	if shot.Spot != nil {
		key.spot = shot.Spot.Modifier
	}
	if x.now = x.known[key]; x.now != 0 {
		return nil
	}
	x.now, x.known[key] = len(x.turns), len(x.turns)
	x.turns = append(x.turns, turn{turnKey: key})
	return &x.turns[x.now]
}

// fortunes are the chances of each loss of Hull, with the vehicle still in the
// fight: [0] while its own target stands, and [1] once that is destroyed.
type fortunes [2][]Chance

// sum plays the tree of shots through, each on what the ones before have left.
func (x *crossfire) sum() (out Exchange) {
	through := make([]Chance, len(x.turns))
	for i, t := range slices.Backward(x.turns) {
		if through[i] += t.ending; i > 0 {
			through[t.before] += through[i]
		}
	}
	hull := max(x.seat.vehicle.Hull, 1)
	after, likeliest := make([]fortunes, len(x.turns)), make([]Chance, len(x.salvos))
	after[0] = fortunes{make([]Chance, hull), make([]Chance, hull)}
	after[0][0][0] = Certain
	for i := 1; i < len(x.turns); i++ {
		t, share := &x.turns[i], through[i]*Certain/through[0]
		after[i] = x.play(t, after[t.before], share)
		out.Hit += (t.ending * Certain / through[0]).times(Certain - after[i][0][0] - after[i][1][0])
		if salvo := &x.salvos[t.salvo]; share > likeliest[t.salvo] {
			salvo.Likeliest, likeliest[t.salvo] = t.shot, share
			salvo.Likeliest.judge(x.seat.state.Vehicles[salvo.Target].Hull)
		}
	}
	for _, salvo := range x.salvos {
		switch {
		case salvo.By == x.seat.id:
			out.Attack = &salvo
		case salvo.Fires > 0:
			out.Threats = append(out.Threats, salvo)
			out.Downed, out.Hull = out.Downed+salvo.Destroys, out.Hull+salvo.Hull
		}
	}
	return out
}

// play adds a shot, which has a share of all the ways that the round can go, to
// its salvo, and returns the fortunes that it leaves.
func (x *crossfire) play(t *turn, before fortunes, share Chance) fortunes {
	salvo := &x.salvos[t.salvo]
	after := fortunes{slices.Clone(before[0]), slices.Clone(before[1])}
	own := salvo.By == x.seat.id
	silenced := slices.ContainsFunc(x.salvos, func(s Salvo) bool { return s.By == x.seat.id && s.Target == salvo.By })
	for destroyed, losses := range before {
		for lost, chance := range losses {
			if chance == 0 || lost >= t.hull || silenced && destroyed == 1 {
				continue
			}
			left := t.hull - lost
			if own {
				left = x.seat.state.Vehicles[salvo.Target].Hull
			}
			salvo.Fires += chance.times(share)
			t.shot.hits(func(damage int, hit Chance) {
				hit = hit.times(chance)
				salvo.Hits += hit.times(share)
				salvo.Harm += hit.times(share) * Chance(min(damage, left)) / Chance(max(x.seat.state.Vehicles[salvo.Target].Hull, 1))
				salvo.Hull += hit.times(share).Float() * float64(min(damage, left))
				after[destroyed][lost] -= hit
				switch {
				case damage >= left:
					if salvo.Destroys += hit.times(share); own {
						after[1][lost] += hit
					}
				case own:
					after[destroyed][lost] += hit
				default:
					after[destroyed][lost+damage] += hit
				}
			})
		}
	}
	return after
}
