package pursuit

import "slices"

// ShipsTurn is the sharpest turn that a medium ship can make, in degrees.
const ShipsTurn = 60

// Order is what a medium ship was last told, and goes on doing if a new order is
// not understood (P9).
type Order struct {
	Speed   Speed  `json:"speed"`
	TurnOff bool   `json:"turn_off,omitempty"`
	Action  Action `json:"action,omitzero"`
}

// telegraph is the speed that a preset rings down: a quarter, half or all of the top speed.
func telegraph(s *Seat, p Preset) Speed {
	const classesToHalve = 2
	halvings := len(Presets()) - 1 - slices.Index(Presets(), p)
	return max(s.vehicle.Top(&s.entrant.Machine)-Speed(classesToHalve*halvings), 1)
}

// Steady replaces the speeds of the orders by a plan that makes for one speed and holds it.
func (s Seat) Steady(o Orders, speed Speed) Orders {
	limits := s.Limits(o.TurnOff, bestRoll)
	for i := range limits {
		limits[i].Speed = speed
	}
	if s.Class() == Ship {
		o.Telegraph = speed
	}
	return s.Follow(o, limits)
}

// StandingOrders are those that a medium ship follows if it is told nothing new.
func (s Seat) StandingOrders() Orders {
	was := s.vehicle.Order
	o := Orders{TurnOff: was.TurnOff}
	if _, why := s.NextFork(); why == TooSharp {
		o.TurnOff = false
	}
	if why := s.WhyNot(was.Action); why == "" || why == OutOfReach {
		o.Action = was.Action
	}
	return s.Steady(o, was.Speed)
}

// newOrder is the standing order that orders amount to, and in how many ways it
// is new. To cease firing, or to keep to the main channel, is no order.
func newOrder(s *Seat, o Orders) (order Order, changes int) {
	was := s.vehicle.Order
	order = Order{was.Speed, o.TurnOff, o.Action}
	switch plan := s.Repair(o).Speeds; {
	case o.Telegraph > 0 && o.Telegraph != was.Speed && slices.Equal(plan, s.Steady(o, o.Telegraph).Speeds):
		order.Speed = o.Telegraph
		changes++
	case len(plan) > 0 && !slices.Equal(plan, s.Steady(o, was.Speed).Speeds):
		order.Speed = plan[len(plan)-1]
		changes++
	}
	if o.TurnOff && !was.TurnOff {
		changes++
	}
	if o.Action.Kind != "" && o.Action != was.Action {
		changes++
	}
	return order, changes
}

// Command is the test that a medium ship needs before it follows new orders:
// when it gets two at once, or any with half its Hull gone.
func (s Seat) Command(o Orders) (test Test, why Cause, needed bool) {
	if s.Class() != Ship || !s.vehicle.Driving() {
		return Test{}, "", false
	}
	switch _, changes := newOrder(&s, o); {
	case changes > 1:
		why = TwoOrders
	case changes == 1 && 2*s.vehicle.Hull <= s.entrant.Machine.Hull:
		why = InTrouble
	default:
		return Test{}, "", false
	}
	modifiers := tally{listing: true}
	s.vehicle.personalModifiers(&modifiers)
	return newTest(CommandTest, s.entrant.Skills.Command, modifiers), why, true
}

// obey gives a medium ship its orders for the round, or leaves it the last ones.
func (c *car) obey() {
	v := c.vehicle
	if c.Class() != Ship || !v.Driving() {
		return
	}
	if test, _, needed := c.Command(*c.orders); needed {
		understood := c.make(&test)
		c.report(Event{Kind: Commanded, Success: understood})
		if !understood {
			c.orders = new(c.StandingOrders())
			return
		}
	}
	v.Order, _ = newOrder(&c.Seat, *c.orders)
}

// SuitsShips reports whether a medium ship can make every turn of the main road.
func (c *Course) SuitsShips() bool {
	return !slices.ContainsFunc(c.Segments[:c.Goal+1], func(s Segment) bool { return s.Angle() > ShipsTurn })
}

// bars reports a side road that has a turn too sharp for a medium ship.
func (c *Course) bars(class Class, first SegmentID) bool {
	if class != Ship {
		return false
	}
	segments := c.Segments
	for id := first; segments[id].onSideRoad; id = segments[id].Next {
		if segments[id].Angle() > ShipsTurn {
			return true
		}
	}
	return false
}
