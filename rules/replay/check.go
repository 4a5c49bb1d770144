package replay

import (
	"fmt"
	"slices"

	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/dice"
	"sabreandbullet/rules/dogfight"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/pursuit"
)

// checkerFor returns a check that stored events speak only of the mission's own units and ground.
func checkerFor(m *mission.Mission) func(Events) error {
	if m.Game == mission.Pursuit {
		start := m.RoadState()
		return func(events Events) error {
			return firstUnsound(events.Road, func(e pursuit.Event) bool { return soundOnRoad(m, &start, e) })
		}
	}
	return func(events Events) error {
		return firstUnsound(events.Sky, func(e battle.SkyEvent) bool { return soundInSky(m, e) })
	}
}

func firstUnsound[Event any](events []Event, sound func(Event) bool) error {
	if i := slices.IndexFunc(events, func(e Event) bool { return !sound(e) }); i >= 0 {
		return fmt.Errorf("event %d does not fit the mission", i+1)
	}
	return nil
}

func soundInSky(m *mission.Mission, e battle.SkyEvent) bool {
	sky := m.Sky
	known := func(id dogfight.ID) bool { _, ok := sky.Unit(id); return ok }
	near := func(c dogfight.Cell) bool {
		return dogfight.Sky{Width: sky.Size[0], Height: sky.Size[1]}.Room(c) >= -2*int(dogfight.MaxSpeed)
	}
	switch {
	case e.Other != "" && !known(e.Other), (e.Who != "" || e.After != nil) && !known(e.Who), e.After != nil && !near(e.After.At),
		e.Shot != nil && (!known(e.Shot.By) || !known(e.Shot.Target)),
		e.Leg != nil && (!near(e.Leg.From.At) || !near(e.Leg.To.At)):
		return false
	}
	switch e.Kind {
	case battle.Ended:
		return e.Outcome != nil
	case battle.Noticed:
		return e.Notice != nil && e.Notice.Fits(m)
	case dogfight.RoundDealt:
		return !slices.ContainsFunc(e.Perils, func(p dogfight.Peril) bool { return !p.Sound(m.SkyState()) }) &&
			!slices.ContainsFunc(e.Order, func(d dogfight.Draw) bool { return !known(d.Who) || d.Card < 0 || d.Card > dice.RedJoker })
	case dogfight.Flew, dogfight.Turned, dogfight.FlewFigure:
		return known(e.Who) && e.Leg != nil
	case dogfight.Rolled:
		return known(e.Who) && e.Roll != nil
	case dogfight.Fired:
		return known(e.Who) && e.Shot != nil
	default:
		return known(e.Who)
	}
}

func soundOnRoad(m *mission.Mission, start *pursuit.State, e pursuit.Event) bool {
	known := func(id pursuit.VehicleID) bool { return id >= pursuit.Nobody && int(id) < len(start.Vehicles) }
	astray := func(f pursuit.Frame) bool {
		return f.Segment < 0 || int(f.Segment) >= len(start.Course.Segments) || f.Speed < 0 || f.Speed > pursuit.MaxSpeed
	}
	switch {
	case !known(e.Vehicle), !known(e.Other), e.After != nil && astray(e.After.Frame()), slices.ContainsFunc(e.Frames, astray):
		return false
	case e.Kind == pursuit.PlaneMoved:
		return true
	case e.Kind == pursuit.Noticed:
		n, told := battle.NoticeOf(e)
		return told && n.Fits(m)
	case e.Kind == pursuit.Moved:
		return len(e.Frames) == len(start.Vehicles)
	}
	return e.Vehicle != pursuit.Nobody && (e.Kind != pursuit.Tested || e.Test != nil)
}
