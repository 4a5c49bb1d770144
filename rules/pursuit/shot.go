package pursuit

const (
	divingBonus    = 3
	fromAboveBonus = 1
)

// Shot is one attack with a weapon, as things stand at some moment.
type Shot struct {
	// Spot must be passed before the Test, if the target is following the terrain.
	Spot *Test
	Test Test
	// Hits and Destroys include the spotting. Harm is the share of the target's
	// remaining Hull that the shot takes on average.
	Hits, Destroys, Harm Chance

	// force is the weapon's, less the target's Armor.
	force int
}

// ShotAt is the shot that a weapon would have at a target so far ahead, or
// behind if negative, with both otherwise as they are. It has no modifiers listed.
func (s Seat) ShotAt(weapon int, target VehicleID, gap Distance, h Height) (Shot, bool) {
	other, w := s.state.Seat(target), &s.entrant.Machine.Weapons[weapon]
	if abs(gap) > s.reach(weapon) || !w.Arc.bears(gap) || s.whyNotShoot(weapon, &other) != "" {
		return Shot{}, false
	}
	shot := s.aim(w, &other, abs(gap), h, false)
	shot.judge(other.vehicle.Hull)
	return shot, true
}

// reach is a weapon's greatest range along the course.
func (s Seat) reach(weapon int) Distance {
	return s.vehicle.scaled(Distance(s.entrant.Machine.Weapons[weapon].Reach) * SegmentLength)
}

// OpensAt is the range within which a weapon fires: its close range, or its
// whole reach when the round is ending.
func (s Seat) OpensAt(weapon int, roundEnds bool) Distance {
	if roundEnds {
		return s.reach(weapon)
	}
	return min(s.reach(weapon), s.vehicle.scaled(Distance(s.entrant.Machine.Weapons[weapon].Close)*SegmentLength))
}

// aim sets out the tests of a shot from a distance (P6.5, P9).
func (s *Seat) aim(w *Weapon, target *Seat, distance Distance, h Height, listing bool) Shot {
	modifiers := tally{listing: listing}
	s.sightingModifiers(&modifiers, distance/s.vehicle.scaled(1)-Distance(w.Close-1)*SegmentLength)
	modifiers.add(WeaponsAim, w.Aim)
	s.marksmanship(&modifiers, target)
	switch {
	case s.Class() == Ship:
		modifiers.add(Advantage, s.vehicle.Motion.Margin)
	case !w.Crewed:
		s.vehicle.poise(&modifiers)
	}
	above := s.vehicle.Echelon - target.vehicle.Echelon
	modifiers.add(EchelonsBetween, standardHurdle*int(max(abs(above)-1, 0)))
	switch {
	case above <= 0 || !s.Class().isAircraft():
	case above == 1 && h == Dive && !w.Crewed:
		modifiers.add(Diving, divingBonus)
	default:
		modifiers.add(FromAbove, fromAboveBonus)
	}
	shot := Shot{force: w.Force - target.entrant.Machine.Armor}
	if hidden := target.concealment(); hidden != 0 {
		if above != 0 {
			modifiers.add(HuggingGround, hidden)
		}
		search := tally{listing: listing}
		s.sightingModifiers(&search, 0)
		search.add(HuggingGround, hidden)
		shot.Spot = new(newTest(SpottingTest, s.entrant.Skills.Awareness, search))
	}
	shot.Test = newTest(GunneryTest, s.entrant.Skills.Gunnery, modifiers)
	return shot
}

// damage is what a hit with a margin takes off the Hull.
func (s *Shot) damage(margin int) int { return max(s.force+margin, 0) }

// hits visits every way in which the shot can hit.
func (s *Shot) hits(visit func(damage int, chance Chance)) {
	spotted := Certain
	if s.Spot != nil {
		spotted = s.Spot.Chance()
	}
	need := target - s.Test.Skill - s.Test.Modifier
	for roll := max(need, lowestRoll); roll <= bestRoll; roll++ {
		visit(s.damage(roll-need), spotted*Chance(ways(roll))/100)
	}
}

func (s *Shot) judge(hull int) {
	s.hits(func(damage int, chance Chance) {
		s.Hits += chance
		s.Harm += chance * Chance(min(damage, hull))
		if damage >= hull {
			s.Destroys += chance
		}
	})
	s.Harm /= Chance(max(hull, 1))
}

// opening is the distance at which a weapon fires on a target now, if it does.
func (s *Seat) opening(weapon int, target *Seat, roundEnds bool) (Distance, bool) {
	v, w, course := s.vehicle, &s.entrant.Machine.Weapons[weapon], s.state.Course
	if !v.Driving() && v.Status != Standing || !w.Crewed && (v.Progress.Stalled || v.Progress.Circling) {
		return 0, false
	}
	rear, front := v.Place, target.vehicle.Place
	gap, near := course.Gap(rear, front, s.OpensAt(weapon, roundEnds))
	if !near || !w.Arc.bears(gap) || s.whyNotShoot(weapon, target) != "" {
		return 0, false
	}
	if gap < 0 {
		rear, front, gap = front, rear, -gap
	}
	return gap, s.Class().Flies() || target.Class().Flies() || course.clearSight(rear, front, gap)
}

// volley fires each weapon that has not fired in this round at the nearest of
// the targets that it has an opening on and, unless it is crewed, orders for.
func (c *car) volley(targets []*car, roundEnds bool) {
	for i := range c.entrant.Machine.Weapons {
		crewed, a := c.entrant.Machine.Weapons[i].Crewed, c.orders.Action
		if c.fired[i] || c.state.Sporting || !crewed && (a.Kind != Fire || a.Weapon != i) {
			continue
		}
		var nearest *car
		var least Distance
		for _, other := range targets {
			if other.entrant.Team == c.entrant.Team || !crewed && other.id != a.Target {
				continue
			}
			if d, ok := c.opening(i, &other.Seat, roundEnds); ok && (nearest == nil || d < least) {
				nearest, least = other, d
			}
		}
		if nearest != nil {
			c.shoot(i, nearest, least)
		}
	}
}

// shoot is a weapon's one attack of the round. Only the driver's own shot may use Luck.
func (c *car) shoot(weapon int, other *car, distance Distance) {
	w := &c.entrant.Machine.Weapons[weapon]
	c.fired[weapon] = true
	shot := c.aim(w, &other.Seat, distance, c.orders.Height, c.round.recording)
	if shot.Spot != nil {
		c.throw(shot.Spot)
		c.reportTest(shot.Spot)
		c.report(Event{Kind: Spotted, Other: other.id, Success: shot.Spot.Passed()})
		if !shot.Spot.Passed() {
			return
		}
	}
	if w.Ammo > 0 {
		c.vehicle.Spent[weapon]++
	}
	test := &shot.Test
	c.throw(test)
	if c.reportTest(test); !test.Passed() && !w.Crewed {
		c.offerLuck(test, 0)
	}
	c.reportChange(Event{Kind: Fired, Other: other.id, Weapon: weapon, Success: test.Passed()})
	if test.Passed() {
		other.loseHull(Event{Kind: Hit, Other: c.id, Weapon: weapon, Force: w.Force + test.Margin(), Amount: shot.damage(test.Margin())})
		c.shootTyre(other)
	}
}

// passFixed settles the fire between a vehicle at a mark and what is fixed,
// which shoots first. Since fixed things stand on marks, no range is missed.
func (c *car) passFixed() {
	for _, site := range c.round.fixed {
		site.volley([]*car{c}, false)
	}
	c.volley(c.round.fixed, false)
}

// lastShots are those of the weapons that found nothing at close range.
func (r *round) lastShots() {
	for _, site := range r.fixed {
		site.volley(r.order, true)
	}
	for _, c := range r.order {
		c.volley(r.order, true)
		c.volley(r.fixed, true)
	}
}
