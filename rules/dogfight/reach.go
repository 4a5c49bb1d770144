package dogfight

import (
	"iter"
	"slices"
)

// Reach holds the safest plan to every cell and heading in which the mover can
// end his turn, those off the map included. Among plans as safe it prefers few
// turns and no figure. Risk is exact for his own checks without Luck, and an
// estimate for held fire and gunners.
type Reach struct {
	flood flood
	best  []int32 // by place: the label, plus 1
}

// End is one way to end the turn.
type End struct {
	Pose
	Speed   Speed
	Rolling bool    // it has flown a barrel roll; a Reach does not say
	Risk    float64 // chance that a spin cuts the plan short

	flood *flood
	label int32
}

// Reach searches from the steps of a plan, which may be none. The error is an *Illegal.
func (s State) Reach(prefix Plan) (*Reach, error) {
	field, err := s.newField(prefix, func(_ int, odds Odds) float64 { return -odds.Stopped }, Luck{})
	if err != nil {
		return nil, err
	}
	r := &Reach{flood{field: field}, make([]int32, field.side*field.side*headings)}
	f := &r.flood
	f.chartPerils()
	if s.Moving().Machine.Piloted() {
		f.chartFire()
	}
	f.run()
	// Turning early rather than late leaves the aircraft free to turn again.
	merit := func(l *label) int32 { return l.score + int32(l.key.straight())*turnCost/4 }
	for i := f.layer; i < len(f.labels); i++ {
		l := &f.labels[i]
		place := f.placeOf(l.key)
		if best := &r.best[place]; !f.taken[place/headings] && (*best == 0 || merit(l) > merit(&f.labels[*best-1])) {
			*best = int32(i + 1)
		}
	}
	return r, nil
}

// To returns the safest end in a cell with a heading, if there is one.
func (r *Reach) To(c Cell, h Heading) (End, bool) {
	f := &r.flood
	if c.Distance(f.from.At) > f.radius {
		return End{}, false
	}
	best := r.best[f.place(c.X-f.from.At.X, c.Y-f.from.At.Y, h)]
	if best == 0 {
		return End{}, false
	}
	l := &f.labels[best-1]
	return End{Pose: f.pose(l.key), Speed: l.key.speed(), Risk: 1 - float64(l.safe)/certain, flood: f, label: best - 1}, true
}

// Safest returns the safest end in a cell with any heading, if there is one.
func (r *Reach) Safest(c Cell) (safest End, found bool) {
	labels := r.flood.labels
	for h := range Heading(headings) {
		if e, ok := r.To(c, h); ok && (!found || labels[e.label].score > labels[safest.label].score) {
			safest, found = e, true
		}
	}
	return safest, found
}

// Cells lists the safest end in each cell that has one, row by row.
func (r *Reach) Cells() iter.Seq[End] {
	return func(yield func(End) bool) {
		middle, radius := r.flood.from.At, r.flood.radius
		for y := middle.Y - radius; y <= middle.Y+radius; y++ {
			for x := middle.X - radius; x <= middle.X+radius; x++ {
				if e, ok := r.Safest(Cell{x, y}); ok && !yield(e) {
					return
				}
			}
		}
	}
}

// Count is the number of ends that differ in cell, heading, speed or straight count.
func (r *Reach) Count() int {
	f, count := &r.flood, 0
	speeds := make([]uint32, len(r.best)*(steadyCount+1))
	for i := f.layer; i < len(f.labels); i++ {
		l := &f.labels[i]
		place := f.placeOf(l.key)
		if seen := &speeds[place*(steadyCount+1)+l.key.straight()]; !f.taken[place/headings] && *seen&(1<<l.key.speed()) == 0 {
			*seen |= 1 << l.key.speed()
			count++
		}
	}
	return count
}

// Release hands the memory on to the next Reach, which makes that one faster.
// Neither this Reach nor its ends may be used afterwards.
func (r *Reach) Release() { r.flood.release() }

// Plan is the whole plan to the end, prefix included, with no throttle order.
func (e End) Plan() Plan {
	f := e.flood
	var steps []Step
	for i := e.label; i != 0; i = f.labels[i].back.to() {
		l := f.labels[i]
		steps = append(steps, stepBetween(l.back.kind(), f.labels[l.back.to()].key.at(), l.key.at()))
	}
	slices.Reverse(steps)
	return f.prefix.Then(steps...)
}

// stepBetween is the step of some kind that leads from one cell to another.
func stepBetween(kind StepKind, from, to Cell) Step {
	if kind == Fly || kind == Loop {
		return Step{Kind: kind, Cells: from.Distance(to)}
	}
	return Step{Kind: kind}
}
