package pursuit

// chooseLane keeps right, pulls out to pass, and takes to the verge when
// nothing else is open (P6).
func (c *car) chooseLane() {
	v := c.vehicle
	narrow, hazard := c.roadAhead()
	if v.Peril.Active {
		if narrow {
			v.Motion.Lane = Centre
		}
		return
	}
	lanes := []Lane{RightLane, LeftLane}
	if narrow {
		lanes = []Lane{Centre}
	}
	passable := make([]Lane, 0, 2)
	for _, lane := range lanes {
		if (hazard == nil || !c.state.closesRoad(hazard) && !hazardInLane(hazard, lane)) && !c.standingIn(lane) {
			passable = append(passable, lane)
		}
	}
	switch len(passable) {
	case 0:
		c.takeVerge(hazard)
	case 1:
		v.Motion.Lane = passable[0]
	default:
		v.Motion.Lane = c.freerLane()
	}
}

// takeVerge goes round whatever closes the road, at a crawl. Before a barrier
// it is the plan that must have slowed the vehicle.
func (c *car) takeVerge(hazard *Hazard) {
	v := c.vehicle
	if hazard == nil || !c.state.closesRoad(hazard) {
		c.slowTo(Crawl)
	} else if v.Motion.Next > Crawl && (v.Segment != hazard.Segment || v.Along < MarkSpacing) {
		return
	}
	verge := Verge
	if v.Across < Centre {
		verge = -Verge
	}
	if c.standingIn(verge) && !c.standingIn(-verge) {
		verge = -verge
	}
	v.Motion.Lane = verge
}

// standingIn reports whether a stopped vehicle is in a lane, alongside or just ahead.
func (c *car) standingIn(lane Lane) bool {
	for _, n := range c.near {
		soon := n.gap > -headway && n.gap <= 2*headway+laneTicks*c.stride()
		if soon && !n.merging && n.vehicle.Stopped() && inLine(lane, n.vehicle.Across) {
			return true
		}
	}
	return false
}

// freerLane is the right lane unless someone there is in the way, and the
// left one is open. A blocker covers the lane of the vehicle that he holds back.
func (c *car) freerLane() Lane {
	v := c.vehicle
	if a := c.orders.Action; a.Kind == Block && c.round.cars[a.Target].passing[c.id] == lost {
		if lane := c.state.Vehicles[a.Target].Across; abs(lane) == RightLane && c.within(&c.round.cars[a.Target], 2*AttackRange) {
			return lane
		}
	}
	switch {
	case !c.trafficIn(RightLane):
		return RightLane
	case v.Motion.Lane == LeftLane || !c.trafficIn(LeftLane):
		return LeftLane
	}
	return RightLane
}

// trafficIn reports whether someone in a lane is alongside, or ahead and about to be caught up.
func (c *car) trafficIn(lane Lane) bool {
	for _, n := range c.near {
		if n.merging || !inLine(lane, n.vehicle.Across) && n.vehicle.Motion.Lane != lane {
			continue
		}
		closing := c.stride() - n.stride()
		if n.gap < 0 {
			closing = -closing
		}
		switch {
		case n.gap < 0 && lane == c.vehicle.Motion.Lane:
			// Whoever is behind in the same lane is the one to pull out.
		case n.gap > 0 && c.passing[n.id] == lost:
		case abs(n.gap) < headway, closing > 0 && abs(n.gap)-c.stride() <= headway+laneTicks*closing:
			return true
		}
	}
	return false
}
