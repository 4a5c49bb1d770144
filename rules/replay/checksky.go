package replay

import (
	"slices"

	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/dice"
	"sabreandbullet/rules/dogfight"
	"sabreandbullet/rules/mission"
)

type skyChecker struct {
	mission *mission.Mission
	start   dogfight.State
	units   map[string]bool
}

func newSkyChecker(m *mission.Mission, units map[string]bool) func(Events) error {
	c := &skyChecker{m, m.SkyState(), units}
	for _, a := range c.start.Aircraft {
		units[string(a.ID)] = true
	}
	return c.events
}

func (c *skyChecker) events(events Events) error {
	if len(events.Road) > 0 {
		return unfit("road")
	}
	return firstUnfit(events.Sky, c.fault)
}

func (c *skyChecker) fault(e *battle.SkyEvent) key {
	if missing := c.missing(e); missing != "" {
		return missing
	}
	switch {
	case e.Who != "" && !c.known(e.Who):
		return "who"
	case e.Other != "" && !c.known(e.Other):
		return "other"
	case e.Kind == dogfight.TalentUsed && !slices.Contains(c.start.Find(e.Who).Skill.IDs(), e.Talent):
		return "talent"
	case !within(e.Round, 0, mostCount):
		return "round"
	case !within(e.Wounds, 0, mostCount):
		return "wounds"
	case !few(e.Order, c.drawFits):
		return "order"
	case !few(e.Perils, c.perilFits):
		return "perils"
	case !c.legFits(e.Leg):
		return "leg"
	case !c.rollFits(e.Roll):
		return "roll"
	case !c.shotFits(e.Shot):
		return "shot"
	case !c.conditionFits(e.Who, e.After):
		return "after"
	case e.Notice != nil && !e.Notice.Fits(c.mission):
		return "notice"
	}
	return ""
}

// missing is a key that an event of its kind must have, and lacks.
func (c *skyChecker) missing(e *battle.SkyEvent) key {
	switch e.Kind {
	case dogfight.RoundDealt:
		return ""
	case battle.Ended:
		return unless(e.Outcome != nil, "outcome")
	case battle.Noticed:
		return unless(e.Notice != nil, "notice")
	}
	if e.Who == "" {
		return "who"
	}
	switch e.Kind {
	case dogfight.Flew, dogfight.Turned, dogfight.FlewFigure:
		return unless(e.Leg != nil, "leg")
	case dogfight.Rolled:
		return unless(e.Roll != nil, "roll")
	case dogfight.Fired:
		return unless(e.Shot != nil, "shot")
	case dogfight.Rammed, dogfight.Marked:
		return unless(e.Other != "", "other")
	case dogfight.CrewHit, dogfight.PulledOut:
		return unless(e.After != nil, "after")
	}
	return ""
}

func (c *skyChecker) known(id dogfight.ID) bool { return c.units[string(id)] }

// target accepts none, and an id in the letter case in which a plan had it.
func (c *skyChecker) target(id dogfight.ID) bool {
	return id == "" || c.known(id) || c.start.Find(id) != nil
}

// near accepts the cells that an aircraft can reach as it leaves the map.
func (c *skyChecker) near(cell dogfight.Cell) bool {
	const margin = 2 * int(dogfight.MaxSpeed)
	sky := c.start.Sky
	return within(cell.X, -margin, sky.Width+margin) && within(cell.Y, -margin, sky.Height+margin)
}

func (c *skyChecker) drawFits(d dogfight.Draw) bool {
	return c.known(d.Who) && within(d.Card, 0, dice.RedJoker)
}

func (c *skyChecker) perilFits(p dogfight.Peril) bool {
	return c.known(p.By) && c.near(p.At) && p.Sound(c.start)
}

func (c *skyChecker) legFits(l *dogfight.Leg) bool {
	return l == nil || c.near(l.From.At) && c.near(l.To.At) && few(l.Cells, c.near) &&
		within(l.Step.Cells, 0, mostInList) && c.target(l.Step.Target)
}

func (c *skyChecker) shotFits(s *dogfight.Shot) bool {
	return s == nil ||
		c.known(s.By) && c.known(s.Target) && c.near(s.From) && c.near(s.To) && within(s.Raises, 0, mostCount)
}

func (c *skyChecker) rollFits(r *dogfight.Roll) bool {
	modifierFits := func(m dogfight.Modifier) bool { return within(m.Value, -mostCount, mostCount) }
	return r == nil || c.known(r.Who) && few(r.Dice, thrownFits) && few(r.Modifiers, modifierFits) &&
		within(r.Pool.Count, 0, mostInList) && r.Chance >= -chanceTolerance && r.Chance <= 1+chanceTolerance &&
		allWithin(-mostAmount, mostAmount, r.Modifier, r.Need, r.Value, r.Total, r.Raises)
}

func thrownFits(t dice.Thrown) bool {
	return (t.Die == dice.D2 || t.Die.IsTrait()) && len(t.Faces) <= mostInList && allWithin(1, int(t.Die), t.Faces...)
}

func (c *skyChecker) conditionFits(who dogfight.ID, a *dogfight.Condition) bool {
	if a == nil {
		return true
	}
	crewFits := func(m dogfight.Crewman) bool { return allWithin(0, mostCount, m.Wounds, m.Luck, m.Ammo) }
	return c.known(who) && c.near(a.At) && c.target(a.Run.Target) && all(a.Crew[:], crewFits) &&
		allWithin(0, mostCount, a.Wounds, a.Straight) && allWithin(-mostCount, mostCount, a.Speed, a.Throttle) &&
		(a.Prey == "" || c.known(a.Prey)) && within(a.Heat, 0, dogfight.MaxHeat) &&
		(a.Leg == 0 || within(a.Leg, 0, len(c.start.Find(who).Route)))
}
