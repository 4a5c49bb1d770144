package dogfight

import (
	"math"
	"slices"
)

// label is the safest way found to one state of flight. With a fifth field the
// compiler would no longer keep it in registers.
type label struct {
	key   flightKey
	back  link // the step from the parent, leading back to it
	score int32
	safe  int32 // chance of getting this far
}

func (l label) suffering(h hazard) label {
	l.score += share(h.worth, l.safe)
	l.safe -= share(h.stop, l.safe)
	return l
}

// flood finds every state of flight that the mover can be in. It goes one MP at a
// time, and keeps only the safest way into each state.
type flood struct {
	field
	*floodSpace // only while it runs
	labels      []label
	spent       int                         // MP spent by the labels of the layer
	layer       int                         // index of the layer's first label
	begins      [MaxSpeed + 2]int           // of each layer so far, likewise
	used        int                         // of the slots
	planes      [(MaxSpeed + 1) << 2]*plane // by speed and series
	hazards     [MaxSpeed + 1]*[stepKinds]hazard
}

// floodSpace is the memory that one flood hands on to the next. A slot holds base
// plus a label's index, so that old slots need no clearing: they are simply too low.
type floodSpace struct {
	slots []*plane
	base  int32
}

type plane [planeSlots]int32

var (
	floodSpaces spares[floodSpace]
	labelSpaces spares[[]label]
)

func (f *flood) run() {
	if f.floodSpace = floodSpaces.take(); f.base == 0 || f.base > math.MaxInt32/2 {
		f.base, f.slots = 1, nil
	}
	start := keyOf(Pose{Heading: f.from.Heading, Straight: f.from.Straight}, f.from.series, f.from.speed)
	f.labels = append(slices.Grow(*labelSpaces.take(), f.likelyLabels()), label{key: start, safe: certain})
	f.turnOnTheSpot()
	for f.spent < f.radius {
		f.nextLayer()
	}
	f.base += int32(len(f.labels))
	floodSpaces.put(f.floodSpace)
	f.floodSpace = nil
	clear(f.planes[:])
}

// likelyLabels is a little more than a flood makes, by a curve fitted to speeds 12 to 23.
// Growing by steps instead would leave five times their memory as garbage.
func (f *flood) likelyLabels() int {
	if f.state.Moving().fliesPlainly() {
		return 0
	}
	return int(math.Pow(float64(f.radius), 7) / 2800)
}

func (f *flood) release() {
	labelSpaces.put(new(f.labels[:0]))
	f.labels = nil
}

func (f *flood) placeOf(k flightKey) int {
	at := k.at()
	return f.place(at.X, at.Y, k.heading())
}

func (f *flood) pose(k flightKey) Pose {
	at := k.at()
	return Pose{Cell{f.from.At.X + at.X, f.from.At.Y + at.Y}, k.heading(), k.straight()}
}

func (f *flood) newPlane() *plane {
	if f.used++; f.used > len(f.slots) {
		f.slots = append(f.slots, new(plane))
	}
	return f.slots[f.used-1]
}

// offer keeps a label with a straight count of 0 or 3, if it is the best way into its state so far.
func (f *flood) offer(l label) {
	if f.radius-f.spent < maneuvers[SteepLeft].NeedsStraight {
		l.key = l.key.withSeries(0) // no steep turn can follow, so it need not be told apart
	}
	slots := &f.planes[l.key>>keySeries]
	if *slots == nil {
		*slots = f.newPlane()
	}
	slot := &(*slots)[l.key.slot()]
	if index := int(*slot - f.base); index < f.layer {
		*slot = f.base + int32(len(f.labels))
		f.labels = append(f.labels, l)
	} else if l.score > f.labels[index].score {
		f.labels[index] = l
	}
}

// underFire adds the fire drawn by a step that began when some MP had been spent.
func (f *flood) underFire(l label, from flightKey, spent int) label {
	return l.suffering(f.drawn(f.placeOf(from), f.placeOf(l.key), spent == 0))
}

func (f *flood) nextLayer() {
	f.state.breathe()
	first, last := f.layer, len(f.labels)
	f.layer, f.spent = last, f.spent+1
	f.begins[f.spent] = last
	for i := first; i < last; i++ {
		from := f.labels[i]
		l := label{from.key.flown(), linkTo(int32(i), Fly), from.score, from.safe}
		if f.fire != nil {
			l = f.underFire(l, from.key, f.spent-1)
		}
		if l.key.straight() < steadyCount {
			f.labels = append(f.labels, l) // there is no other way into its state
		} else {
			f.offer(l)
		}
	}
	f.state.breathe()
	for spent := 0; spent < f.spent && !f.state.Moving().fliesPlainly(); spent++ {
		f.landFigures(spent)
	}
	f.state.breathe()
	f.turnOnTheSpot()
}

// turnOnTheSpot adds the turns, which cost no MP. They leave a straight count of
// 0, so they never replace a label that has been turned from.
func (f *flood) turnOnTheSpot() {
	plainly := f.state.Moving().fliesPlainly()
	for i, end := f.layer, len(f.labels); i < end; i++ {
		// Where a plain turn will do, a steep one can only add a check.
		left, straight := Left, f.labels[i].key.straight()
		if straight < maneuvers[Left].NeedsStraight {
			if left = SteepLeft; plainly || straight < maneuvers[SteepLeft].NeedsStraight {
				continue
			}
		}
		for kind := left; kind <= left+1; kind++ {
			l := f.attempt(i, kind)
			l.key, l.score = l.key.turned(maneuvers[kind].side), l.score-turnCost
			f.offer(l)
		}
	}
}

// attempt is the child of a label by a maneuver, with its risk but not yet its path.
func (f *flood) attempt(parent int, kind StepKind) label {
	l, m := f.labels[parent], &maneuvers[kind]
	next, covered := l.key.series().after(m)
	l.back, l.key = linkTo(int32(parent), kind), l.key.withSeries(next)
	if !m.Figure && (!m.Vigor || covered) {
		return l
	}
	speed := l.key.speed()
	if f.hazards[speed] == nil {
		f.hazards[speed] = f.priceManeuvers(speed)
	}
	return l.suffering(f.hazards[speed][kind])
}

// landing is a figure that takes just so many MP.
type landing struct {
	kind  StepKind
	entry Speed
	// ends are its keys, by the heading at the start, if that is in the middle of the field.
	ends [headings]flightKey
}

func (f *flood) landings(mp int, room []landing) []landing {
	for kind := CombatLeft; kind <= Loop; kind++ {
		step := Step{Kind: kind}
		if kind == Loop {
			step.Cells = max(mp-maneuvers[kind].MP, 0)
		}
		if maneuvers[kind].MP+step.Cells != mp {
			continue
		}
		figure := landing{kind: kind, entry: f.state.Moving().entrySpeed(kind)}
		for h := range Heading(headings) {
			figure.ends[h] = keyOf(Pose{Heading: h}.after(step), 0, 0)
		}
		room = append(room, figure)
	}
	return room
}

// landFigures adds the figures that end in this layer, and began when some MP had been spent.
func (f *flood) landFigures(spent int) {
	var room [Loop - CombatLeft + 1]landing
	figures, mover := f.landings(f.spent-spent, room[:0]), f.state.Moving()
	for parent := f.begins[spent]; parent < f.begins[spent+1] && len(figures) > 0; parent++ {
		from := f.labels[parent].key
		for i := range figures {
			figure := &figures[i]
			if from.speed() < figure.entry {
				continue
			}
			l := f.attempt(parent, figure.kind)
			l.key = figure.ends[from.heading()].from(from).withSpeed(mover.speedAfter(figure.kind, from.speed()))
			if l.score -= figureCost; f.fire != nil {
				l = f.underFire(l, from, spent)
			}
			f.offer(l)
		}
	}
}
