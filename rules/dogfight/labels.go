package dogfight

import (
	"math"
	"sync"
)

// label is the safest way found to one state of flight.
type label struct {
	parent   int32
	score    int32
	safe     uint16 // chance of getting this far
	x, y     int8   // from the middle of the field
	heading  Heading
	straight uint8
	series   series
	speed    uint8
	move     StepKind // the step from the parent
}

func (l *label) suffer(h hazard) {
	l.score += share(h.worth, int32(l.safe))
	l.safe -= uint16(share(h.stop, int32(l.safe)))
}

// flood finds every state of flight that the mover can be in. It goes one MP at a
// time, and keeps only the safest way into each state.
type flood struct {
	field
	*floodSpace
	spent   int                    // MP spent by the labels of the layer
	layer   int                    // index of the layer's first label
	used    int                    // of the slots
	planes  [MaxSpeed + 1][3]int32 // by speed and series: offset into slots, plus 1
	hazards [MaxSpeed + 1]*[stepKinds]hazard
}

// floodSpace is the memory that one flood hands on to the next. A slot holds base
// plus a label's index, so that old slots need no clearing: they are simply too low.
type floodSpace struct {
	labels  []label
	waiting [MaxSpeed + 1][]label // after a figure, by the MP spent
	slots   []int32
	base    int32
}

var floodSpaces = sync.Pool{New: func() any { return &floodSpace{base: 1} }}

func (f *flood) run() {
	f.floodSpace = floodSpaces.Get().(*floodSpace)
	f.offer(&label{
		parent: -1, safe: certain, heading: f.from.Heading, straight: uint8(f.from.Straight),
		series: f.from.series, speed: uint8(f.from.speed),
	})
	f.turnOnTheSpot()
	for f.spent < f.radius {
		f.nextLayer()
	}
}

func (f *flood) release() {
	if f.base += int32(len(f.labels)); f.base > math.MaxInt32/2 {
		f.base = 1
		clear(f.slots)
	}
	f.labels = f.labels[:0]
	floodSpaces.Put(f.floodSpace)
	f.floodSpace = nil
}

func (f *flood) placeOf(l *label) int { return f.place(int(l.x), int(l.y), l.heading) }

func (f *flood) pose(l *label) Pose {
	return Pose{Cell{f.from.At.X + int(l.x), f.from.At.Y + int(l.y)}, l.heading, int(l.straight)}
}

func (f *flood) newPlane() int32 {
	offset := f.used
	f.used += f.side * f.side * headings * (steadyCount + 1)
	if short := f.used - len(f.slots); short > 0 {
		f.slots = append(f.slots, make([]int32, short)...)
	}
	return int32(offset + 1)
}

// offer keeps a label if it is the best way into its state so far.
func (f *flood) offer(l *label) {
	if f.radius-f.spent < maneuvers[SteepLeft].NeedsStraight-int(l.straight) {
		l.series = 0 // no steep turn can follow, so it need not be told apart
	}
	plane := &f.planes[l.speed][l.series+1]
	if *plane == 0 {
		*plane = f.newPlane()
	}
	slot := &f.slots[int(*plane-1)+f.placeOf(l)*(steadyCount+1)+int(l.straight)]
	if index := int(*slot - f.base); index < f.layer {
		*slot = f.base + int32(len(f.labels))
		f.labels = append(f.labels, *l)
	} else if l.score > f.labels[index].score {
		f.labels[index] = *l
	}
}

func (f *flood) drawFire(l, parent *label) {
	if f.fire != nil {
		l.suffer(f.drawn(f.placeOf(parent), f.placeOf(l), f.spent == 1))
	}
}

func (f *flood) nextLayer() {
	first, last := f.layer, len(f.labels)
	f.layer, f.spent = last, f.spent+1
	figures := f.radius-f.spent+1 >= maneuvers[SplitS].MP && !f.state.Moving().Crew[Pilot].Shaken
	for i := first; i < last; i++ {
		l := f.labels[i]
		if figures {
			f.flyFigures(i)
		}
		l.parent, l.move = int32(i), Fly
		l.x, l.y = l.x+int8(strides[l.heading&7].X), l.y+int8(strides[l.heading&7].Y)
		l.straight = min(l.straight+1, steadyCount)
		f.drawFire(&l, &f.labels[i])
		f.offer(&l)
	}
	for i := range f.waiting[f.spent] {
		f.offer(&f.waiting[f.spent][i])
	}
	f.waiting[f.spent] = f.waiting[f.spent][:0]
	f.turnOnTheSpot()
}

// turnOnTheSpot adds the turns, which cost no MP. They leave a straight count of
// 0, so they never replace a label that has been turned from.
func (f *flood) turnOnTheSpot() {
	shaken := f.state.Moving().Crew[Pilot].Shaken
	for i, end := f.layer, len(f.labels); i < end; i++ {
		// Where a plain turn will do, a steep one can only add a check.
		left, straight := Left, int(f.labels[i].straight)
		if straight < maneuvers[Left].NeedsStraight {
			if left = SteepLeft; shaken || straight < maneuvers[SteepLeft].NeedsStraight {
				continue
			}
		}
		for kind := left; kind <= left+1; kind++ {
			l := f.labels[i]
			f.attempt(&l, i, kind)
			l.heading, l.straight = l.heading.Turned(maneuvers[kind].side), 0
			l.score -= turnCost
			f.offer(&l)
		}
	}
}

// attempt makes a label the child of another by a maneuver, with its risk.
func (f *flood) attempt(l *label, parent int, kind StepKind) {
	m := &maneuvers[kind]
	next, covered := l.series.after(m)
	l.parent, l.move, l.series = int32(parent), kind, next
	if m.Figure || m.Vigor && !covered {
		if f.hazards[l.speed] == nil {
			f.hazards[l.speed] = f.priceManeuvers(Speed(l.speed))
		}
		l.suffer(f.hazards[l.speed][kind])
	}
}

// flyFigures leaves each figure from a label of the last layer to wait for its own.
func (f *flood) flyFigures(parent int) {
	from, spent := &f.labels[parent], f.spent-1
	pose, speed := Pose{At: Cell{int(from.x), int(from.y)}, Heading: from.heading}, Speed(from.speed)
	for kind := CombatLeft; kind <= Loop; kind++ {
		m, step, l := &maneuvers[kind], Step{Kind: kind}, *from
		if speed < m.NeedsSpeed || spent+m.MP > f.radius {
			continue
		}
		f.attempt(&l, parent, kind)
		l.speed, l.score = uint8(m.speedAfter(speed, f.state.Moving().Machine.TopSpeed)), l.score-figureCost
		for more := true; more; more = kind == Loop && spent+step.cost() <= f.radius {
			to, landed := pose.after(step), l
			landed.x, landed.y, landed.heading, landed.straight = int8(to.At.X), int8(to.At.Y), to.Heading, uint8(to.Straight)
			f.drawFire(&landed, from)
			f.waiting[spent+step.cost()] = append(f.waiting[spent+step.cost()], landed)
			step.Cells++
		}
	}
}
