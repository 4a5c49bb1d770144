package estimate

import (
	"math"

	"sabreandbullet/rules/pursuit"
)

// hardness is about what an obstacle takes from a Hull, for each metre a round.
var hardness = map[pursuit.Obstacle]float64{
	pursuit.Hedge: 0.02, pursuit.Ditch: 0.04, pursuit.Tree: 0.06, pursuit.Wall: 0.08,
}

// perils are what the main road holds for a unit that takes each segment at its best speed.
type perils struct {
	// skids and crashes are expected counts, and wrecks weighs each crash by the share of the Hull that it takes.
	skids, crashes, wrecks float64
	// blow is the mean of those shares, whatever the chance of a crash.
	blow float64
}

func (r *road) perils(id pursuit.VehicleID) (p perils) {
	const farthest = 80
	v, m, seat := &r.Vehicles[id], &r.Entrants[id].Machine, r.Seat(id)
	count := 0.0
	for at := r.Course.Segments[v.Segment].Next; at != pursuit.NoSegment && count < farthest; count++ {
		segment, grip := &r.Course.Segments[at], seat.Grip(at)
		speed, skids, crashes := bestSpeed(grip, v.Top(m))
		force := hardness[segment.Obstacle]*float64(speed.Metres()) - float64(m.Armor)
		blow := min(max(force, 0)/float64(max(v.Hull, 1)), 1)
		p = perils{p.skids + skids, p.crashes + crashes, p.wrecks + crashes*blow*blow, p.blow + blow}
		at = segment.Next
	}
	p.blow /= max(count, 1)
	return p
}

// roundsLost is about what a crash costs.
const roundsLost = 3

// bestSpeed takes a segment in the least time, crashes included. It comes with its chances of a skid and of a crash.
func bestSpeed(grip pursuit.Grip, top pursuit.Speed) (speed pursuit.Speed, skids, crashes float64) {
	least := math.Inf(1)
	for s := top; s > 0; s-- {
		slips := 1 - pursuit.ChanceOf(grip.Piloting+grip.At(s)).Float()
		leaves := slips * (1 - pursuit.ChanceOf(grip.Stability+grip.At(s)).Float())
		if time := float64(pursuit.SegmentLength.Metres())/float64(s.Metres()) + roundsLost*leaves; time < least {
			least, speed, skids, crashes = time, s, slips, leaves
		}
		if leaves == 0 {
			break
		}
	}
	return speed, skids, crashes
}

const riskFigures = 19

// risks are what the way holds for the unit that a side depends on, and how much time it has in hand.
func (r *road) risks(t *roadTask) []float64 {
	if t.runner == pursuit.Nobody {
		return make([]float64, riskFigures)
	}
	v, e, p := &r.Vehicles[t.runner], &r.Entrants[t.runner], r.perils(t.runner)
	ahead, flies, d := 1-math.Exp(-t.arrival/4), flag(e.Machine.Class.Flies()), v.Damage
	wrecked, late := r.mishaps(t, p.crashes/2)
	figures := [riskFigures]float64{
		math.Log1p(p.skids), math.Log1p(3 * p.crashes), math.Log1p(10 * p.wrecks), ahead * math.Sqrt(p.blow),
		squash((min(t.deadline, never) - t.arrival) / 4), squash(logTime(t.deadline) - logTime(t.arrival)),
		float64(v.Speed()) / float64(v.Top(&e.Machine)), ahead * squash(float64(d.Engine+d.Steering+d.Brakes+d.Suspension)/2),
		flies, flies * float64(v.Echelon) / 3, flies * flag(r.Course.EndsOnStrip()), flag(e.Machine.Class == pursuit.Car),
		ahead * flag(e.Knack.KnowsRoad), ahead * flag(e.Knack.Restarts || e.Knack.Catches),
		ahead * float64(e.Machine.Stability) / 4, flag(t.stops) * math.Exp(-t.stop/2),
		math.Log1p(3 * r.surprises(t.runner) * r.metresToGo(t.runner)), odds(wrecked) - odds(0), odds(late) - odds(0),
	}
	return figures[:]
}

// surprises is how many unseen hazards a car should run into in a metre, on a usual road. What this road really
// holds is a secret.
func (r *road) surprises(id pursuit.VehicleID) float64 {
	const swervesFail, inHand = 0.12, 2
	// The named courses have more than those that are made up.
	metresApart := 3000.0
	if r.mission.Road.Layout == nil {
		metresApart = 1200
	}
	e := &r.Entrants[id]
	if e.Machine.Class != pursuit.Car || e.Knack.KnowsRoad {
		return 0
	}
	dark := min(r.Conditions.Visibility()+e.Knack.Night+e.Machine.Lamps, 0)
	late := 1 - pursuit.ChanceOf(e.Skills.Awareness+dark+inHand-r.Vehicles[id].Wounds).Float()
	return (swervesFail + late) / metresApart * min(r.pace(id)/150, 1.3)
}

// surpriseBlow is about what one of those takes from the Hull.
func (r *road) surpriseBlow(id pursuit.VehicleID) float64 {
	return max(min(0.06*r.pace(id), 12)-float64(r.Entrants[id].Machine.Armor), 0)
}

// mishaps is the chance that surprises alone wreck a runner, and that they and so many other crashes make it late.
func (r *road) mishaps(t *roadTask, crashes float64) (wrecked, late float64) {
	surprises := r.surprises(t.runner) * r.metresToGo(t.runner)
	return moreThan(float64(r.Vehicles[t.runner].Hull)/(r.surpriseBlow(t.runner)+0.1)-1, surprises),
		moreThan((t.deadline-t.arrival)/roundsLost, surprises+crashes)
}

// moreThan is the chance of more than so many events, where some number is expected. It is smooth in both.
func moreThan(count, expected float64) float64 {
	chance, term := 1.0, math.Exp(-expected)
	for n := 0.0; n < count+1 && n < 8; n++ {
		chance, term = chance-term*min(count+1-n, 1), term*expected/(n+1)
	}
	return max(chance, 0)
}
