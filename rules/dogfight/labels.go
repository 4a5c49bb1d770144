package dogfight

import (
	"math"
	"sync"
)

// label is the best way found to one state of flight.
type label struct {
	parent   int32
	score    int32
	safe     uint16 // chance of getting this far
	x, y     int8   // from the origin
	heading  Heading
	straight uint8
	series   series
	speed    uint8
	move     StepKind // the step from the parent
	attack   StepKind // made on arrival; Fly for none
	target   uint8
	stage    uint8 // the last band fired in, or rammed
	shots    uint8 // two bits a band: 1 with deflection, 2 without
	ammo     uint8
	stops    uint8
	risks    uint8
	turns    uint8
	rolled   bool
}

// Small costs that break ties in favour of plain flying.
const (
	turnCost   = 128
	figureCost = 8 * turnCost
)

// searchSpace finds a layer's label by its state. A slot holds base plus the
// label's index, so that old slots need no clearing: they are simply too low.
type searchSpace struct {
	slots  []int32
	base   int32
	used   int
	planes [MaxSpeed + 1][3][rammed + 1][2]int32 // offset into slots, plus 1
}

var (
	searchSpaces = sync.Pool{New: func() any { return &searchSpace{base: 1} }}
	spareLabels  = sync.Pool{New: func() any { return new([]label) }}
)

func (s *Search) acquire() {
	s.searchSpace = searchSpaces.Get().(*searchSpace)
	s.used = 0
	clear(s.planes[:])
	if s.base > math.MaxInt32/2 {
		s.base = 1
		clear(s.slots)
	}
	s.labels = (*spareLabels.Get().(*[]label))[:0]
}

func (s *Search) releaseSpace() {
	if s.searchSpace != nil {
		s.base += int32(len(s.labels))
		searchSpaces.Put(s.searchSpace)
		s.searchSpace = nil
	}
}

// Release hands the search's memory on to the next. Its ends give no plans afterwards.
func (s *Search) Release() {
	s.releaseSpace()
	labels := s.labels
	s.labels = nil
	spareLabels.Put(&labels)
}

func (s *Search) newPlane() int32 {
	offset := s.used
	s.used += s.side * s.side * headings * (steadyCount + 1)
	if short := s.used - len(s.slots); short > 0 {
		s.slots = append(s.slots, make([]int32, short)...)
	}
	return int32(offset + 1)
}

// offer keeps a label if it is the best way into its state so far.
func (s *Search) offer(l *label, place int) {
	plane := &s.planes[l.speed][l.series+1][l.stage][0]
	if s.goal.Rough {
		plane = &s.planes[0][0][l.stage][0]
		if l.rolled {
			plane = &s.planes[0][0][l.stage][1]
		}
	}
	if *plane == 0 {
		*plane = s.newPlane()
	}
	slot := &s.slots[int(*plane-1)+place*(steadyCount+1)+int(l.straight)]
	if index := int(*slot - s.base); index < s.layer {
		*slot = s.base + int32(len(s.labels))
		s.labels = append(s.labels, *l)
	} else if l.score > s.labels[index].score {
		s.labels[index] = *l
	}
}

// arrive offers a label, and with it each attack that can be made from there.
func (s *Search) arrive(l *label) {
	place := s.place(int(l.x), int(l.y), l.heading)
	s.offer(l, place)
	if s.firstAt == nil {
		return
	}
	for i := s.firstAt[place]; i != 0; i = s.openings[i].next {
		o := &s.openings[i]
		if o.stage <= l.stage || l.stage != 0 && o.target != l.target {
			continue
		}
		attacked := *l
		if o.kind != Ram {
			if l.ammo == 0 || !s.state.Sky.steady(int(l.straight)) {
				continue
			}
			attacked.ammo--
			attacked.shots |= o.mark()
		}
		attacked.attack, attacked.target, attacked.stage = o.kind, o.target, o.stage
		attacked.score += l.share(o.worth)
		attacked.stops += uint8(int(255-l.stops) * int(o.stops) / 255)
		s.offer(&attacked, place)
	}
}

func (o *opening) mark() uint8 {
	if o.aligned {
		return 2 << (2 * o.stage)
	}
	return 1 << (2 * o.stage)
}

// share scales a worth by the chance of getting this far.
func (l *label) share(worth int32) int32 { return int32(int64(worth) * int64(l.safe) >> certainBits) }

func (l *label) suffer(h hazard) {
	l.score += l.share(h.worth)
	l.safe -= uint16(l.share(h.stop))
}

// drawFire charges a label for flying deeper into enemy fire than its parent was.
func (s *Search) drawFire(l, parent *label) {
	h := s.fire[s.place(int(l.x), int(l.y), l.heading)]
	if h.stop == 0 {
		return
	}
	if s.spent > 1 || s.from.steps > 0 {
		before := s.fire[s.place(int(parent.x), int(parent.y), l.heading)]
		h = hazard{h.worth - before.worth, h.stop - before.stop}
	}
	if h.stop > 0 {
		l.suffer(h)
	}
}

func (s *Search) nextLayer() {
	first, last := s.layer, len(s.labels)
	s.layer, s.spent = last, s.spent+1
	figures := s.radius-s.spent+1 >= maneuvers[SplitS].MP && !s.state.Moving().Crew[Pilot].Shaken
	for i := first; i < last; i++ {
		l := s.labels[i]
		if figures {
			s.flyFigures(i)
		}
		l.parent, l.move, l.attack = int32(i), Fly, Fly
		l.x, l.y = l.x+int8(strides[l.heading&7].X), l.y+int8(strides[l.heading&7].Y)
		l.straight = min(l.straight+1, steadyCount)
		if s.goal.Rough && s.strays(&l) {
			continue
		}
		if s.fire != nil {
			s.drawFire(&l, &s.labels[i])
		}
		s.arrive(&l)
	}
	for i := range s.waiting[s.spent] {
		s.arrive(&s.waiting[s.spent][i])
	}
	s.turnOnTheSpot()
}

func (s *Search) strays(l *label) bool {
	return uint(s.origin.X+int(l.x)) >= uint(s.state.Sky.Width) || uint(s.origin.Y+int(l.y)) >= uint(s.state.Sky.Height)
}

// turnOnTheSpot adds the turns, which cost no MP. They leave a straight count of
// 0, so they never replace a label that has been turned from.
func (s *Search) turnOnTheSpot() {
	last := SteepRight
	if s.state.Moving().Crew[Pilot].Shaken {
		last = Right
	}
	for i, end := s.layer, len(s.labels); i < end; i++ {
		straight := int(s.labels[i].straight)
		if straight < maneuvers[SteepLeft].NeedsStraight {
			continue
		}
		// Where a plain turn will do, a steep one can only add a check.
		first, final := SteepLeft, last
		if straight >= maneuvers[Left].NeedsStraight {
			first, final = Left, Right
		}
		for kind := first; kind <= final; kind++ {
			if l := s.labels[i]; s.attempt(&l, i, kind) {
				l.heading, l.straight = l.heading.Turned(maneuvers[kind].side), 0
				l.score -= turnCost
				s.arrive(&l)
			}
		}
	}
}

// attempt makes a label the child of another by a maneuver, with its risk.
func (s *Search) attempt(l *label, parent int, kind StepKind) bool {
	m := &maneuvers[kind]
	next, covered := l.series.after(m)
	l.parent, l.move, l.attack, l.series = int32(parent), kind, Fly, next
	l.turns++
	if m.checked() && !covered {
		l.risks++
	}
	if s.goal.Rough && (int(l.risks) > s.goal.MaxRisks || int(l.turns) > s.goal.MaxTurns) {
		return false
	}
	if m.Figure || m.Vigor && !covered {
		if s.hazards[l.speed] == nil {
			s.priceManeuvers(Speed(l.speed))
		}
		l.suffer(s.hazards[l.speed][kind])
	}
	return true
}

func (s *Search) priceManeuvers(speed Speed) {
	prices := new([stepKinds]hazard)
	for kind := SteepLeft; kind <= Loop; kind++ {
		if speed >= maneuvers[kind].NeedsSpeed {
			prices[kind] = s.hazardOf(maneuverOdds(s.state.Moving(), kind, speed, s.goal.Luck.Own))
		}
	}
	s.hazards[speed] = prices
}

// flyFigures leaves each figure from a label of the last layer to wait for its own.
func (s *Search) flyFigures(parent int) {
	from, spent := &s.labels[parent], s.spent-1
	pose, speed := Pose{At: Cell{int(from.x), int(from.y)}, Heading: from.heading}, Speed(from.speed)
	for kind := CombatLeft; kind <= Loop; kind++ {
		m, step, l := &maneuvers[kind], Step{Kind: kind}, *from
		if speed < m.NeedsSpeed || spent+m.MP > s.radius || kind == Loop && s.goal.Rough || !s.attempt(&l, parent, kind) {
			continue
		}
		after := m.speedAfter(speed, s.state.Moving().Machine.TopSpeed)
		l.speed, l.rolled = uint8(after), l.rolled || kind == BarrelRoll && s.goal.Rough
		l.score -= figureCost + int32(s.goal.SpeedCost*worthScale)*int32(max(speed-after, 0))
		for more := true; more; more = kind == Loop && spent+step.cost() <= s.radius {
			to, landed := pose.after(step), l
			landed.x, landed.y, landed.heading, landed.straight = int8(to.At.X), int8(to.At.Y), to.Heading, uint8(to.Straight)
			if s.fire != nil {
				s.drawFire(&landed, from)
			}
			if !s.goal.Rough || !s.strays(&landed) {
				s.waiting[spent+step.cost()] = append(s.waiting[spent+step.cost()], landed)
			}
			step.Cells++
		}
	}
}
