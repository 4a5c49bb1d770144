package pursuit

import "sabreandbullet/rules/contact"

const (
	// headway is the least that drivers keep between their vehicles' middles.
	headway = 7 * Metre
	// noticeRange is how near another vehicle must be to matter.
	noticeRange = 60 * Metre
	// laneStep is how far across a vehicle moves in a tick, and laneTicks how
	// many ticks ahead its driver looks to change lanes in time.
	laneStep  Lane = 35
	laneTicks      = 4
	openRoad       = 10 * SegmentLength
)

// neighbour is a vehicle nearby, gap ahead of this one or behind if negative.
type neighbour struct {
	*car
	gap Distance
	// merging vehicles are still on two roads that are about to join.
	merging bool
}

func (v *Vehicle) onRoad() bool { return v.Status != Finished && v.Status != Awaited }

// stride is the distance that the vehicle covers in a tick, if nothing holds it up.
func (c *car) stride() Distance {
	v := c.vehicle
	if v.Motion.Pace > 0 {
		return v.rate() * Distance(tickTime)
	}
	return v.scaled(Distance(v.Motion.Last.Metres())) * Metre * Distance(tickTime) / Distance(RoundTime)
}

func (c *car) lookAround() {
	c.near = c.near[:0]
	course, here := c.state.Course, c.ground()
	for _, other := range c.round.order {
		if other == c || !other.vehicle.onRoad() || !c.sharesWay(&other.Seat) {
			continue
		}
		there := other.ground()
		n := neighbour{car: other, gap: other.vehicle.Along - c.vehicle.Along}
		switch {
		case here == there:
		case here.Next == there.ID || here.Side == there.ID:
			n.gap += SegmentLength
		case there.Next == here.ID || there.Side == here.ID:
			n.gap -= SegmentLength
		case here.Next == there.Next:
			n.merging = max(c.vehicle.Along, other.vehicle.Along) < SegmentLength-AttackRange
		case here.Beside == there.ID || there.Beside == here.ID:
			if max(c.vehicle.Along, other.vehicle.Along) > AttackRange {
				continue
			}
		default:
			if abs(course.ToGo(c.vehicle.Place)-course.ToGo(other.vehicle.Place)) > noticeRange {
				continue
			}
			var ok bool
			if n.gap, ok = course.Gap(c.vehicle.Place, other.vehicle.Place, noticeRange); !ok {
				continue
			}
		}
		if abs(n.gap) <= noticeRange {
			c.near = append(c.near, n)
		}
	}
}

// driveInTraffic is a vehicle's move in one tick. Those ahead of it have moved already.
func (c *car) driveInTraffic() {
	v := c.vehicle
	c.moved = 0
	if !c.vehicle.onRoad() || v.Progress.Circling {
		return
	}
	if v.Stopped() && v.Out() && abs(v.Across) > RightLane {
		// A wreck on the verge is pushed clear, so that no road is ever closed for good.
		v.Motion.Lane = offCourse * v.Across / abs(v.Across)
		v.Across += min(max(v.Motion.Lane-v.Across, -laneStep), laneStep)
	}
	if v.Motion.Pace == 0 && !c.depart() {
		return
	}
	c.lookAround()
	if !v.sliding() {
		c.chooseLane()
	}
	c.steer()
	room, struck := c.room()
	before, speed := v.Driven, v.Speed()
	c.drive(tickTime, room)
	c.moved = v.Driven - before
	if struck != nil && c.moved == room && v.Peril.Active {
		c.runInto(struck, speed)
	}
	for _, n := range c.near {
		if n.gap > 0 && n.gap <= c.moved && n.moved < c.moved && !n.merging {
			c.report(Event{Kind: Overtook, Other: n.id})
		}
	}
}

// steer moves toward the chosen lane, unless that would touch someone alongside.
func (c *car) steer() {
	v := c.vehicle
	step := min(max(v.Motion.Lane-v.Across, -laneStep), laneStep)
	if step == 0 {
		return
	}
	from, to := footprint(0, v.Across), footprint(0, v.Across+step)
	for _, n := range c.near {
		if !n.merging && abs(n.gap) < headway && contact.Sweeps(from, to, footprint(n.gap, n.vehicle.Across)) {
			return
		}
	}
	v.Across += step
}

// room is how far the vehicle may go in this tick, and whom it hits if it goes
// that far. A driver who has to stay behind slows to the other's pace (P6.2).
func (c *car) room() (room Distance, struck *car) {
	v := c.vehicle
	room = c.leash()
	for _, n := range c.near {
		if n.gap < 0 || n.gap == 0 && n.moved == 0 || n.gap-headway >= 2*c.stride() {
			continue
		}
		touches := !n.merging && inLine(v.Across, n.vehicle.Across)
		if v.Peril.Active && v.Peril.Vehicle == n.id {
			if limit := max(n.gap-carLength, 0); limit < room {
				room, struck = limit, n.car
			}
			continue
		}
		closing := n.gap-headway < c.stride()
		barred := closing && c.barredBy(n)
		queued := barred || !n.vehicle.Stopped() && (n.merging || c.inSingleFile())
		if !touches && !queued {
			continue
		}
		limit := max(n.gap-headway, 0)
		if !touches {
			// Alongside, it drops back gently.
			limit = max(limit, n.moved/2)
		}
		if limit < room {
			room, struck = limit, nil
		}
		if closing && (queued || inLine(v.Motion.Lane, n.vehicle.Across)) {
			c.fallInBehind(n, barred)
		}
	}
	return room, struck
}

func (c *car) fallInBehind(n neighbour, barred bool) {
	switch pace := max(n.vehicle.Speed(), n.vehicle.Motion.Pace); {
	case pace > 0:
		c.slowTo(pace)
	case n.gap > headway:
	case barred || c.vehicle.sliding():
		c.halt()
	default:
		c.slowTo(Crawl)
	}
	if c.vehicle.Speed() <= Crawl {
		c.vehicle.Peril = Peril{}
	}
}

// inSingleFile reports whether there is, or is about to be, only one lane to drive in.
func (c *car) inSingleFile() bool {
	narrow, hazard := c.roadAhead()
	return narrow || hazard != nil
}

// roadAhead looks at the next 25 m or so for a narrow stretch and a known hazard.
func (c *car) roadAhead() (narrow bool, hazard *Hazard) {
	if c.Class().Flies() {
		return false, nil
	}
	v, here := c.vehicle, c.ground()
	narrow = here.Narrow
	if v.Along < MarkSpacing+2*carLength {
		hazard = c.knownHazard(here.ID)
	}
	if next := c.state.Course.way(here.ID, c.turnsOff()); next != NoSegment && v.Along >= MarkSpacing {
		narrow = narrow || c.state.Course.Segments[next].Narrow
		if hazard == nil && v.Along >= SegmentLength-2*carLength {
			hazard = c.knownHazard(next)
		}
	}
	return narrow, hazard
}
