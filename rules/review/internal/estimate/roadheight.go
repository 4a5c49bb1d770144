package estimate

import (
	"slices"

	"sabreandbullet/rules/pursuit"
)

// settle puts every unit as it would fight: rested, a ship at half speed, and an aircraft at its best height.
func (r *road) settle() {
	r.level = r.Clone()
	var aircraft []pursuit.VehicleID
	for id := range pursuit.VehicleID(len(r.Vehicles)) {
		v, m := &r.level.Vehicles[id], &r.Entrants[id].Machine
		v.Echelon, v.Shock, v.Motion.Precise = 0, 0, false
		switch {
		case m.Class == pursuit.Ship:
			// Its margin is added to its gunnery.
			grip := r.Seat(id).Grip(v.Segment)
			v.Motion.Margin = max(grip.Piloting+grip.At(v.Top(m)/2+1), 0)
		case m.Class.Flies():
			if v.Echelon = pursuit.VeryLow; m.Class != pursuit.Spacecraft && !v.Out() {
				aircraft = append(aircraft, id)
			}
		}
	}
	for _, id := range aircraft {
		r.level.Vehicles[id].Echelon = r.bestHeight(id)
	}
	for _, id := range aircraft {
		if prey := r.Entrants[id].Quarry; prey != pursuit.Nobody && !r.Vehicles[prey].Out() {
			r.level.Vehicles[id].Echelon = r.level.Vehicles[prey].Echelon
		}
	}
}

// bestHeight is where an aircraft does most to what is on the surface, for what it takes from there.
func (r *road) bestHeight(id pursuit.VehicleID) (best pursuit.Echelon) {
	top, most := r.Entrants[id].Machine.Ceiling, -1.0
	if r.Conditions.Overcast > 0 {
		top = min(top, r.Conditions.Overcast)
	}
	enemies := r.units(r.side(id).Other())
	for height := pursuit.VeryLow; height <= max(top, pursuit.VeryLow); height++ {
		r.level.Vehicles[id].Echelon = height
		var gives, takes float64
		for _, enemy := range enemies {
			if r.Seat(enemy).Class().Flies() {
				continue
			}
			// What stands has about one shot as he passes, and what moves has several.
			takes += r.bestShot(enemy, id) * (1 + 2*flag(r.moves(enemy)))
			if r.isWorthAttacking(enemy) {
				gives = max(gives, r.bestShot(id, enemy))
			}
		}
		if worth := (gives + 0.001) / (takes + 1); worth > most {
			best, most = height, worth
		}
	}
	return best
}

// isWorthAttacking holds for a unit that moves, or that an objective wants destroyed.
func (r *road) isWorthAttacking(id pursuit.VehicleID) bool {
	return r.moves(id) || r.Objective != nil && slices.Contains(r.Objective.Destroy, id)
}

// bestShot is the share of a target's Hull that a unit's best weapon takes on average, if it can still be used.
func (r *road) bestShot(id, target pursuit.VehicleID) (share float64) {
	if !r.Seat(id).Threatens(target) {
		return 0
	}
	for weapon := range r.Entrants[id].Machine.Weapons {
		shot, _ := r.level.Seat(id).ShotAt(weapon, target, 0, pursuit.Level)
		share = max(share, shot.Harm.Float())
	}
	return share
}
