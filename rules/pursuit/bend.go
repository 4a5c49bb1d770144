package pursuit

import "slices"

const sharpestSideTurn = 150

// bend changes a side road's turns until it runs from the start of one
// segment to the start of another, and arrives in that one's direction.
// Turns that already do so are kept.
func bend(road []Ground, from, to *Segment) ([]Ground, bool) {
	if len(road) < minSideRoad {
		return nil, false
	}
	f := fitting{turns: make([]int, len(road)), heading: from.heading, goal: to.start.minus(from.start)}
	for i, g := range road {
		f.turns[i] = g.Turn
	}
	if !slices.ContainsFunc(f.turns, func(turn int) bool { return turn != 0 }) {
		f.turns[0] = shortWay(bearing(f.goal) - from.heading)
	}
	arrival := from.heading
	for _, turn := range f.turns {
		arrival += turn
	}
	f.turns[len(road)-1] += shortWay(to.heading - arrival)

	if f.best = f.miss(); f.best > sideRoadsSlack*sideRoadsSlack {
		f.descend()
	}
	bent := slices.Clone(road)
	for i, turn := range f.turns {
		if abs(turn) > sharpestSideTurn {
			return nil, false
		}
		bent[i].Turn = turn
	}
	return bent, f.best <= sideRoadsSlack*sideRoadsSlack
}

// shortWay brings a turn between -180 and 180 degrees.
func shortWay(turn int) int { return (turn%360+540)%360 - 180 }

// bearing is the direction of a vector, to the nearest five degrees.
func bearing(p point) int {
	best, closest := 0, int64(0)
	for angle := 0; angle < 360; angle += 5 {
		if along := toward(int64(angle)*degree, mapMetre).dot(p); along > closest {
			best, closest = angle, along
		}
	}
	return best
}

type fitting struct {
	turns   []int
	heading int
	goal    point
	best    int64
}

// miss is the square of the distance by which the road misses its goal.
func (f *fitting) miss() int64 {
	rest, heading := f.goal, f.heading
	for _, turn := range f.turns {
		rest = rest.minus(chord(heading, turn, mapSegment))
		heading += turn
	}
	return rest.dot(rest)
}

// descend moves a few degrees from one segment to another while that helps.
// The sum of the turns, and with it the final direction, stays the same.
func (f *fitting) descend() {
	const passes = 40
	for _, step := range [...]int{4, 2, 1} {
		for range passes {
			if !f.improve(step) {
				break
			}
		}
	}
}

func (f *fitting) improve(step int) (better bool) {
	for i := range f.turns {
		for j := range f.turns {
			f.turns[i] += step
			f.turns[j] -= step
			if miss := f.miss(); miss < f.best {
				f.best, better = miss, true
				continue
			}
			f.turns[i] -= step
			f.turns[j] += step
		}
	}
	return better
}
