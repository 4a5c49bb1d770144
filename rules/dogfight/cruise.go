package dogfight

// waypointReach is how near a target must end its turn to count as having passed a waypoint.
const waypointReach = 4

// Cruise is the plan of a mover that is not piloted (A11): it makes for the next
// waypoint of its route by plain turns, and after the last one flies straight on.
// It is empty if every end is taken.
func (s State) Cruise() Plan {
	a := s.Moving()
	goal := a.At.Ahead(a.Heading, 2*int(a.Speed))
	if a.Leg < len(a.Route) {
		goal = a.Route[a.Leg]
	}
	s.Perils = nil // it holds its course
	reach, err := s.Reach(Plan{})
	if err != nil {
		return Plan{}
	}
	defer reach.Release()
	var best Plan
	least := 0
	for end := range reach.Cells() {
		cost := squareDistance(end.At, goal)
		if end.At.Distance(goal) > waypointReach {
			cost += squareDistance(end.At.Ahead(end.Heading, int(a.Speed)), goal)
		} else {
			cost -= s.Sky.Width * s.Sky.Height
		}
		if best.Steps == nil || cost < least {
			best, least = end.Plan(), cost
		}
	}
	return best
}

func squareDistance(a, b Cell) int { return (a.X-b.X)*(a.X-b.X) + (a.Y-b.Y)*(a.Y-b.Y) }

// passWaypoint moves a target on to the next leg of its route.
func (a *Aircraft) passWaypoint() {
	if a.Leg < len(a.Route) && a.At.Distance(a.Route[a.Leg]) <= waypointReach {
		a.Leg++
	}
}

// Enter brings a reinforcement into the battle, in the first free cell along its heading.
func (s State) Enter(who int) State {
	s = s.Clone()
	mover, a := s.Mover, &s.Aircraft[who]
	for s.Mover = who; s.taken(a.At); {
		a.At = a.At.Ahead(a.Heading, 1)
	}
	a.Status, s.Mover = Flying, mover
	if !s.Sky.Contains(a.At) {
		a.Status = Withdrawn
	}
	s.markNearest(who)
	return s
}
