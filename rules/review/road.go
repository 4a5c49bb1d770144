package review

import (
	"slices"

	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/pursuit"
)

// weighRoad gives the figures that the battle screen shows for orders.
func weighRoad(view battle.View, order battle.Move, pause func()) figures {
	state := &view.Road.State
	id := slices.IndexFunc(state.Entrants, func(e pursuit.Entrant) bool { return e.Name == order.Unit })
	orders, err := pursuit.ParseOrders(order.Order)
	if err != nil || id < 0 {
		return figures{}
	}
	seat := state.Seat(pursuit.VehicleID(id))
	forecast := seat.Outlook(orders).Right
	f := figures{of: map[Topic]Figure{
		Pace: {Distance: forecast.Distance.Metres()}, Risk: {Chance: (forecast.Crash + forecast.Wreck).Float()},
	}}
	pause()
	exchange := seat.Exchange(orders)
	if len(exchange.Threats) > 0 {
		worst := slices.MaxFunc(exchange.Threats, func(a, b pursuit.Salvo) int { return int(a.Hits - b.Hits) })
		f.of[Danger] = Figure{Unit: state.Entrants[worst.By].Name, Chance: exchange.Hit.Float()}
	}
	switch action := orders.Action; {
	case exchange.Attack != nil:
		f.of[Attack] = Figure{Unit: state.Entrants[action.Target].Name, Chance: exchange.Attack.Hits.Float()}
	case action.Kind != "" && mayMeet(state, pursuit.VehicleID(id), action):
		_, chance := seat.ActionOdds(action)
		f.of[Attack] = Figure{Unit: state.Entrants[action.Target].Name, Chance: chance.Float()}
	}
	return f
}

// mayMeet leaves out the contests that are ordered just in case, against somebody far off.
func mayMeet(s *pursuit.State, id pursuit.VehicleID, a pursuit.Action) bool {
	gap := s.ToGo(id) - s.ToGo(a.Target)
	return a.Kind == pursuit.Fire || max(gap, -gap) <= pursuit.MarkSpacing
}

func roadUpshots(view battle.View, side mission.Side, events battle.Events) (upshots []Upshot) {
	entrants := view.Road.Entrants
	for _, e := range events.Road {
		if e.Vehicle == pursuit.Nobody {
			continue
		}
		unit, own := entrants[e.Vehicle].Name, entrants[e.Vehicle].Team == int(side)
		switch e.Kind {
		case pursuit.KnockedOut, pursuit.QuarryCaught:
			upshots = append(upshots, befalls(unit, own, Lost, Downed))
		case pursuit.Skidded, pursuit.CrashedOut:
			upshots = append(upshots, befalls(unit, own, Slipped, EnemySlipped))
		case pursuit.Hit, pursuit.Collided, pursuit.Hindered:
			if e.Amount > 0 || e.Kind == pursuit.Hindered {
				upshots = append(upshots, befalls(unit, own, Hurt, Hit))
			}
			if own && e.Hazard != nil && !knows(view.Road, e.Hazard) {
				upshots = append(upshots, Upshot{Surprised, unit})
			}
		case pursuit.Fired, pursuit.Attacked:
			if own && e.Other != pursuit.Nobody {
				upshots = append(upshots, Upshot{Missed, entrants[e.Other].Name})
			}
		case pursuit.HazardSeen:
			if own && e.Hazard != nil && e.Hazard.Lanes == pursuit.BothLanes && !knows(view.Road, e.Hazard) {
				upshots = append(upshots, Upshot{Surprised, unit})
			}
		default:
		}
	}
	return upshots
}

func knows(view *battle.RoadView, h *pursuit.Hazard) bool {
	return slices.ContainsFunc(view.Hazards, func(known pursuit.Hazard) bool { return known.Segment == h.Segment })
}
