package pursuit

// The figures of Heat (O1).
const (
	// MaxHeat is where a push makes the engine boil.
	MaxHeat  = 6
	PushHeat = 2
	// EasingCools and FollowingCools are what a round takes off.
	EasingCools    = 2
	FollowingCools = 1
	// PushPercent is how much faster a pushed engine covers a straight.
	PushPercent = 30
	// closeBehind is the greatest gap at which a vehicle follows another.
	closeBehind = 2 * SegmentLength

	boilingModifier = -9
)

// WhyNotPush is the reason why the driver cannot push his engine, if any.
func (s Seat) WhyNotPush() Reason {
	switch class := s.Class(); {
	case !s.state.Options.Heat || class != Car && class != Boat:
		return NoHeat
	case !s.vehicle.Driving():
		return NotDriving
	}
	return ""
}

// pushes reports whether the engine is pushed. Once a round has begun, that is settled.
func pushes(s *Seat, o *Orders) bool {
	return s.vehicle.Progress.Pushing || o.Push && s.state.Clock == 0
}

// easesOff reports orders that neither dare, nor drift, nor pass a normal speed within the round.
func easesOff(s *Seat, o *Orders) bool {
	if o.Dare {
		return false
	}
	marks, _ := s.trace(o, planMarks)
	for i, m := range marks[:s.reached(marks, RoundTime)] {
		if !m.enters() {
			continue
		}
		normal := s.state.Course.Segments[m.Segment].normal(&s.entrant.Machine)
		if m.Shed > 0 || max(m.Speed, marks[i+1].Speed) > normal {
			return false
		}
	}
	return true
}

// Gauge is what orders do to the engine, before any cooling by following close.
type Gauge struct {
	Now, After int
	// Boils says that the round ends with a Reliability test, and Damage is the chance to fail it.
	Boils  bool
	Damage Chance
	// Saved is what a radiator or a slipstream takes off the Heat of a push.
	Saved int
}

// Gauge forecasts the Heat of orders. It is zero for a vehicle that has none.
// A new plan in the middle of a round changes nothing, and shows no easing off.
func (s Seat) Gauge(o Orders) Gauge {
	if s.WhyNotPush() == NoHeat {
		return Gauge{}
	}
	v := s.vehicle
	warming := warmingOf(&s, &o)
	g := Gauge{Now: v.Heat, After: min(max(v.Heat+warming, 0), MaxHeat), Saved: PushHeat - s.pushHeat()}
	if warming > 0 && g.After == MaxHeat {
		g.Boils, g.Damage = true, Certain-ChanceOf(s.entrant.Machine.Reliability+boilingModifier)
	}
	return g
}

// pushHeat is what a push costs in this round.
func (s *Seat) pushHeat() int {
	if s.towed() {
		return 0
	}
	return PushHeat - s.entrant.Machine.Radiator
}

func (s *Seat) towed() bool {
	return s.vehicle.Progress.Towed || s.entrant.Knack.Slipstreams && s.state.Clock == 0 && s.follows()
}

func warmingOf(s *Seat, o *Orders) int {
	switch {
	case pushes(s, o):
		return s.pushHeat()
	case s.state.Clock > 0:
	case !s.vehicle.Driving() || easesOff(s, o):
		return -EasingCools
	}
	return 0
}

// openThrottles settles, as the round begins, who pushes and who eases off.
func (r *round) openThrottles() {
	for _, c := range r.order {
		if c.WhyNotPush() == NoHeat || c.vehicle.Out() {
			continue
		}
		c.warming, c.vehicle.Progress.Pushing = warmingOf(&c.Seat, c.orders), c.orders.Push
		if c.orders.Push {
			c.report(Event{Kind: Pushed})
		}
		if c.orders.Push && c.towed() {
			c.vehicle.Progress.Towed = true
			c.report(Event{Kind: Slipstreamed})
		}
	}
}

// heatEngines brings the gauges up to date as the round ends.
func (r *round) heatEngines() {
	for _, c := range r.order {
		v := c.vehicle
		if c.WhyNotPush() == NoHeat || v.Out() {
			continue
		}
		v.Heat = min(max(v.Heat+c.warming, 0), MaxHeat)
		if c.warming > 0 && v.Heat == MaxHeat {
			boil(c)
		}
		if v.Heat > 0 && c.follows() {
			v.Heat = max(v.Heat-FollowingCools, 0)
			c.reportChange(Event{Kind: Followed})
		}
	}
}

func boil(c *car) {
	c.reportChange(Event{Kind: Boiled})
	modifiers := c.newTally()
	modifiers.add(Boiling, boilingModifier)
	test := newTest(ReliabilityTest, c.entrant.Machine.Reliability, modifiers)
	if !c.make(&test) {
		c.vehicle.Damage.Add(Engine)
		c.reportChange(Event{Kind: SystemDamaged, System: Engine})
	}
}

// follows reports whether a vehicle is close behind another that is running.
func (s *Seat) follows() bool {
	for id := range VehicleID(min(len(s.state.Vehicles), MaxVehicles)) {
		other := s.state.Seat(id)
		gap, near := s.state.Course.Between(s.vehicle.Place, other.vehicle.Place, closeBehind)
		if near && gap > 0 && other.vehicle.Driving() && s.sharesWay(&other) {
			return true
		}
	}
	return false
}
