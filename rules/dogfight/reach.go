package dogfight

import "iter"

// Reach holds the safest plan to every cell and heading in which the mover can
// end his turn, those off the map included. Among plans as safe it prefers few
// turns and no figure. Risk is exact for his own checks without Luck, and an
// estimate for held fire and gunners.
type Reach struct {
	search *Search
	best   []int32 // by place: the label, plus 1
}

// Reach searches from the steps of a plan, which may be none. The error is an *Illegal.
func (s State) Reach(prefix Plan) (*Reach, error) {
	search, err := s.Search(prefix, Goal{Worth: func(_ int, odds Odds) float64 { return -odds.Stopped }})
	if err != nil {
		return nil, err
	}
	search.Finish()
	r := &Reach{search, make([]int32, search.side*search.side*headings)}
	free := search.freeCells()
	// Turning early rather than late leaves the aircraft free to turn again.
	merit := func(l *label) int32 { return l.score + int32(l.straight)*turnCost/4 }
	for i := search.layer; i < len(search.labels); i++ {
		l := &search.labels[i]
		best := &r.best[search.place(int(l.x), int(l.y), l.heading)]
		if free(l) && (*best == 0 || merit(l) > merit(&search.labels[*best-1])) {
			*best = int32(i + 1)
		}
	}
	return r, nil
}

// To returns the safest end in a cell with a heading, if there is one.
func (r *Reach) To(c Cell, h Heading) (End, bool) {
	s := r.search
	if c.Distance(s.origin) > s.radius {
		return End{}, false
	}
	if best := r.best[s.place(c.X-s.origin.X, c.Y-s.origin.Y, h)]; best != 0 {
		return s.end(best - 1), true
	}
	return End{}, false
}

// Safest returns the safest end in a cell with any heading, if there is one.
func (r *Reach) Safest(c Cell) (safest End, found bool) {
	for h := range Heading(headings) {
		if e, ok := r.To(c, h); ok && (!found || e.Worth > safest.Worth) {
			safest, found = e, true
		}
	}
	return safest, found
}

// Cells lists the safest end in each cell that has one, row by row.
func (r *Reach) Cells() iter.Seq[End] {
	return func(yield func(End) bool) {
		origin, radius := r.search.origin, r.search.radius
		for y := origin.Y - radius; y <= origin.Y+radius; y++ {
			for x := origin.X - radius; x <= origin.X+radius; x++ {
				if e, ok := r.Safest(Cell{x, y}); ok && !yield(e) {
					return
				}
			}
		}
	}
}

// Count is the number of ends that differ in cell, heading, speed or straight count.
func (r *Reach) Count() int {
	s, count := r.search, 0
	speeds := make([]uint32, len(r.best)*(steadyCount+1))
	for e := range s.Ends() {
		seen := &speeds[s.place(e.At.X-s.origin.X, e.At.Y-s.origin.Y, e.Heading)*(steadyCount+1)+e.Straight]
		if *seen&(1<<e.Speed) == 0 {
			*seen |= 1 << e.Speed
			count++
		}
	}
	return count
}

// Release hands the memory on to the next search, which makes that one faster.
// Neither the Reach nor its ends may be used afterwards.
func (r *Reach) Release() { r.search.Release() }
