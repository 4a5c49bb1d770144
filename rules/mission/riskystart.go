package mission

import (
	"math"
	"slices"

	"sabreandbullet/rules/dogfight"
	"sabreandbullet/rules/pursuit"
	"sabreandbullet/rules/reason"
)

// A start is judged with the unit alone on the map: danger from the enemy is what the author meant.

// skyStarts are the steps of a review that judge each aircraft's first turn.
func (r *Review) skyStarts() (steps []func()) {
	m := r.mission
	sky := dogfight.Sky{Width: m.Sky.Size[0], Height: m.Sky.Size[1]}
	for i := range m.Sky.Aircraft {
		steps = append(steps, func() {
			a := m.aircraft(&m.Sky.Aircraft[i])
			if !hasSafeTurn(dogfight.State{Sky: sky, Aircraft: []dogfight.Aircraft{a}}) {
				r.warn(r.pathOf(string(a.ID))+".at", reason.Errorf(
					"every first plan of %q risks a spin or leaves the map: start it farther from the edge, or turn it", a.ID))
			}
		})
	}
	return steps
}

// calmSteps are the steps that can be flown with no check.
var calmSteps = []dogfight.Step{
	{Kind: dogfight.Fly, Cells: 1},
	{Kind: dogfight.Left}, {Kind: dogfight.Right}, {Kind: dogfight.CombatLeft}, {Kind: dogfight.CombatRight},
}

// hasSafeTurn reports whether the mover can end his turn on the map with no check on the way.
// It stops at the first such plan: a whole Reach of a fast aircraft would not fit a frame.
func hasSafeTurn(s dogfight.State) bool {
	type position struct {
		pose  dogfight.Pose
		speed dogfight.Speed
		left  int
	}
	tried := map[position]bool{}
	var canFinish func(begun dogfight.Plan) bool
	canFinish = func(begun dogfight.Plan) bool {
		trace, illegal := s.Trace(begun)
		here := position{trace.End, trace.Speed, trace.Left}
		tooFarOut := -s.Sky.Room(trace.End.At) > trace.Left
		if illegal != nil || len(trace.Checks) > 0 || tooFarOut || tried[here] {
			return false
		}
		tried[here] = true
		return trace.Left == 0 ||
			slices.ContainsFunc(calmSteps, func(step dogfight.Step) bool { return canFinish(begun.Then(step)) })
	}
	return canFinish(dogfight.Plan{})
}

// riskyOnTheRoad is the least chance of a crash that is warned of. Hardly a round on the road is free of all risk.
const riskyOnTheRoad = pursuit.Certain / 10

// roadStarts are the steps of a review that judge each vehicle's first round.
func (r *Review) roadStarts() (steps []func()) {
	for id, u := range r.mission.Road.Vehicles {
		steps = append(steps, func() {
			if risk := leastRisk(r.mission.alone(pursuit.VehicleID(id))); risk >= riskyOnTheRoad {
				r.warn(r.pathOf(u.ID)+".speed", reason.Errorf(
					"every first plan of %q risks a crash, by %d%% at best: start it slower, or farther from the danger",
					u.ID, int(math.Round(100*risk.Float()))))
			}
		})
	}
	return steps
}

// alone is a vehicle's seat at its start, with the others out of the way. It knows of the hazards that every
// battle has, and meets no others.
func (m *Mission) alone(id pursuit.VehicleID) pursuit.Seat {
	state := m.RoadState()
	for other := range state.Vehicles {
		state.Vehicles[other].Status = pursuit.Awaited
	}
	state.Admit(id)
	state.Hazards = nil
	for _, written := range m.Road.course(m.catalogue).Hazards {
		if written.Chance == 100 {
			hazard := written.Hazard()
			hazard.Seen.Add(id)
			state.Hazards = append(state.Hazards, hazard)
		}
	}
	return state.Seat(id)
}

// leastRisk is the chance of a crash under the best of the careful plans, or the first that is not risky.
func leastRisk(seat pursuit.Seat) pursuit.Chance {
	if seat.Class() == pursuit.Fixed {
		return 0
	}
	least := pursuit.Certain
	for _, orders := range carefulPlans(seat) {
		if least < riskyOnTheRoad {
			break
		}
		if seat.Check(orders) == nil {
			forecast := seat.Forecast(orders, pursuit.NoGuess)
			least = min(least, forecast.Crash+forecast.Wreck)
		}
	}
	return least
}

// carefulPlans are, for each branch and height, the safe preset and the hardest braking with each depth of drift.
func carefulPlans(seat pursuit.Seat) (plans []pursuit.Orders) {
	for _, way := range []pursuit.Orders{{}, {TurnOff: true}, {Height: pursuit.Climb}, {Circle: true}} {
		if seat.Check(seat.Repair(way)) != nil {
			continue
		}
		plans = append(plans, seat.Preset(way, pursuit.Safe))
		for drift := range pursuit.MaxDrift + 1 {
			limits := seat.Limits(way.TurnOff, 0)
			for i := range limits {
				limits[i].Speed, limits[i].Drift = 0, drift
			}
			plans = append(plans, seat.Follow(way, limits))
		}
	}
	return plans
}
