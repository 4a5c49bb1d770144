package replay

import (
	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/pursuit"
)

type roadChecker struct {
	mission *mission.Mission
	start   pursuit.State
}

func newRoadChecker(m *mission.Mission, units map[string]bool) func(Events) error {
	for _, u := range m.Road.Vehicles {
		units[u.ID] = true
	}
	return (&roadChecker{m, m.RoadState()}).events
}

func (c *roadChecker) events(events Events) error {
	if len(events.Sky) > 0 {
		return unfit("sky")
	}
	return firstUnfit(events.Road, c.fault)
}

func (c *roadChecker) fault(e *pursuit.Event) key {
	if missing := c.missing(e); missing != "" {
		return missing
	}
	switch {
	case !c.known(e.Vehicle):
		return "vehicle"
	case !c.known(e.Other):
		return "other"
	case !within(e.Round, 0, mostCount):
		return "round"
	case !within(e.Time, 0, pursuit.RoundTime):
		return "time"
	case !c.weaponFits(e):
		return "weapon"
	case !within(e.Force, -mostAmount, mostAmount):
		return "force"
	case !amountFits(e):
		return "amount"
	case !few(e.Frames, c.frameFits):
		return "frames"
	case !testFits(e.Test):
		return "test"
	case !c.hazardFits(e.Hazard):
		return "hazard"
	case !c.vehicleFits(e.After):
		return "after"
	case !c.noteFits(e):
		return "note"
	}
	return ""
}

// missing is a key that an event of its kind must have, and lacks.
func (c *roadChecker) missing(e *pursuit.Event) key {
	switch e.Kind {
	case pursuit.PlaneMoved:
		return ""
	case pursuit.Noticed:
		return unless(e.Note != nil, "note")
	case pursuit.Moved:
		return unless(len(e.Frames) == len(c.start.Vehicles), "frames")
	}
	if e.Vehicle == pursuit.Nobody {
		return "vehicle"
	}
	switch e.Kind {
	case "":
		return "kind"
	case pursuit.Tested:
		return unless(e.Test != nil, "test")
	case pursuit.Attacked, pursuit.Fired, pursuit.Hit, pursuit.Outwitted:
		return unless(e.Other != pursuit.Nobody, "other")
	}
	return ""
}

// known accepts Nobody too.
func (c *roadChecker) known(id pursuit.VehicleID) bool {
	return within(int(id), int(pursuit.Nobody), len(c.start.Vehicles)-1)
}

func (c *roadChecker) onCourse(id pursuit.SegmentID) bool {
	return within(int(id), 0, len(c.start.Course.Segments)-1)
}

func (c *roadChecker) weaponFits(e *pursuit.Event) bool {
	owner := e.Vehicle
	if e.Kind == pursuit.Hit {
		owner = e.Other
	}
	return e.Weapon == 0 || owner != pursuit.Nobody && within(e.Weapon, 0, len(c.start.Entrants[owner].Machine.Weapons)-1)
}

func amountFits(e *pursuit.Event) bool {
	if e.Kind == pursuit.PlaneMoved {
		return within(e.Amount, -mostInList, mostInList)
	}
	return within(e.Amount, -mostAmount, mostAmount)
}

func (c *roadChecker) frameFits(f pursuit.Frame) bool {
	return c.onCourse(f.Segment) && within(f.Along, -pursuit.SegmentLength, 2*pursuit.SegmentLength) &&
		within(f.Speed, 0, pursuit.MaxSpeed) && allWithin(-mostCount, mostCount, int(f.Across), int(f.Echelon), f.Drift)
}

func testFits(t *pursuit.Test) bool {
	const faces = 10
	modifierFits := func(m pursuit.Modifier) bool { return within(m.Value, -mostAmount, mostAmount) }
	return t == nil || allWithin(0, faces, t.Roll[:]...) && few(t.Modifiers, modifierFits) &&
		allWithin(-mostAmount, mostAmount, t.Skill, t.Modifier)
}

func (c *roadChecker) hazardFits(h *pursuit.Hazard) bool {
	return h == nil || c.onCourse(h.Segment) && within(h.Force, -mostCount, mostCount)
}

func (c *roadChecker) vehicleFits(v *pursuit.Vehicle) bool {
	if v == nil {
		return true
	}
	m, d, order := &v.Motion, &v.Damage, &v.Order
	return allWithin(0, pursuit.MaxSpeed, m.Last, m.Next, m.Pace, order.Speed) && c.frameFits(v.Frame()) &&
		c.known(v.Controller) && c.known(v.Engaged) && c.known(v.Peril.Vehicle) && c.known(order.Action.Target) &&
		within(v.Heat, 0, pursuit.MaxHeat) &&
		allWithin(0, mostCount, v.Hull, v.Luck) && within(v.Climbed, -mostCount, mostCount) &&
		allWithin(0, mostAmount, v.Overscale, v.Wounds, v.Shock, v.Dropped, d.Engine, d.Steering, d.Brakes, d.Suspension)
}

func (c *roadChecker) noteFits(e *pursuit.Event) bool {
	n, told := battle.NoticeOf(*e)
	return !told || e.Kind == pursuit.Noticed && n.Fits(c.mission)
}
