package pursuit

// FlyingSpeed is the lowest speed in the air, and the normal one on a strip.
const FlyingSpeed Speed = 3

// lowestSpeed is the speed below which the vehicle cannot slow.
func (s *Seat) lowestSpeed() Speed {
	if s.Class().Flies() {
		return FlyingSpeed
	}
	return 0
}

// atGroundLevel reports an aircraft in the lowest echelon, which has no height to lose.
func (s *Seat) atGroundLevel() bool {
	return s.Class().isAircraft() && s.vehicle.Echelon == TerrainFollowing
}

// concealment is the modifier for spotting the vehicle, and for shooting at it
// from another echelon: 0 unless it is following the terrain.
func (s *Seat) concealment() int {
	switch g := s.ground(); {
	case !s.atGroundLevel() || g.Feature == Strip:
		return 0
	case g.Hard:
		return 2 * standardHurdle
	}
	return standardHurdle
}

// footingModifiers are for what is under the vehicle: a surface, a strip, or
// too little air (P8, P9).
func (s *Seat) footingModifiers(t *tally, g *Ground) {
	onlyIf := func(cause Cause, applies bool) {
		if applies {
			t.add(cause, standardHurdle)
		}
	}
	switch class, low := s.Class(), s.atGroundLevel(); {
	case class == Car:
		s.surfaceModifiers(t, s.state.Conditions.Surface(g))
	case !class.Flies():
		// Rain lays nothing on water.
		s.surfaceModifiers(t, g.Surface)
	case low && g.Feature == Strip:
		s.surfaceModifiers(t, s.state.Conditions.Surface(g))
		onlyIf(CloseSurroundings, g.Obstacle != "")
		onlyIf(ShortStrip, g.Short)
		onlyIf(Crosswind, s.state.Conditions.Crosswind)
	case low && s.entrant.Machine.FollowsTerrain:
	case low && g.Hard:
		t.add(Altitude, 3*standardHurdle)
	case low:
		t.add(Altitude, 2*standardHurdle)
	default:
		onlyIf(Altitude, class.isAircraft() && s.vehicle.Echelon == VeryLow)
	}
}

// tooHighToLand reports an aircraft at the threshold of the goal's strip that
// is not yet in the lowest echelon. It circles there.
func (c *car) tooHighToLand() bool {
	v, course := c.vehicle, c.state.Course
	return v.Echelon > TerrainFollowing && v.Along == SegmentLength && c.ground().Next == course.Goal &&
		course.EndsOnStrip() && c.Class().isAircraft()
}

// stall is a crash or emergency action for what cannot stop: it drops to the
// lowest flying speed for the rest of the round, and an aircraft loses an echelon.
func (c *car) stall(kind EventKind) {
	v := c.vehicle
	v.Motion.Last, v.Motion.Next, v.Motion.Pace = FlyingSpeed, FlyingSpeed, FlyingSpeed
	v.Progress.Stalled, v.Progress.Spun = true, v.Progress.Spun || kind == CrashedOut
	c.reportChange(Event{Kind: kind})
	if c.Class().isAircraft() {
		c.moveTo(v.Echelon - 1)
	}
}
