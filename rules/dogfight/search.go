package dogfight

import (
	"cmp"
	"math"
	"slices"
)

// Goal says what a search prizes. Worths are on a scale where a kill is about 1.
type Goal struct {
	// Worth is what some odds befalling an aircraft, by its index, are worth to
	// the mover: negative for himself.
	Worth func(who int, odds Odds) float64
	// Ending is the worth of ending the turn somehow, off the map included. Waiting,
	// if not nil, is added to it after a turn with no attack.
	Ending, Waiting func(*Stance) float64
	Luck            Luck

	Targets  []int // the indexes of the enemies to attack
	Shoots   bool
	Rams     bool
	AmmoCost float64 // of each shot
	RamZeal  float64 // the share by which a ram's harm to its target is overrated
	RamBonus float64
	EdgeCost float64 // of each cell flown off the map, and of a spin too near its edge
	Heedless bool    // of held fire and gunners
	Thorough bool    // try turning at every cell, for about three times the work
}

// Stance is how an aircraft ends its turn.
type Stance struct {
	Pose
	Speed   Speed
	Rolling bool
}

// Choice is the best plan of some kind that a search has found. It has no throttle order.
type Choice struct {
	Plan Plan
	Stance
	Target int     // index of the enemy attacked, or -1
	Worth  float64 // in all
	Ending float64 // the part of it that the Goal's Ending and Waiting gave
}

// Search finds the best ways to fly the mover's turn, in slices of bounded work. It
// tries flights of plain turns, and the likely uses of steep turns and figures.
// The worths of enemy fire and of a Run are sums of the exact odds of single shots.
type Search struct {
	field
	*searchSpace
	goal     Goal
	key      routesKey
	routes   *routes
	surveyor *surveyor
	stage    func() // the next slice; nil when done

	strideX, strideY int // places in the field for a cell's step in the routes
	quarterTurns     int
	room             []int8 // by cell, as Sky.Leeway, but only near the edge
	prices           [2 * linkCovered]hazard
	speeds           [stepKinds]Speed // by the figure flown
	evades, setsUp   [stepKinds]bool  // likewise
	cursor           int32            // the next node to visit
	stanceInHand     Stance           // lent to the goal, so that none is allocated
	aims             []uint8          // by cell: a bit for each heading with an attack
	targets          []sights         // those still to be weighed
	choices          []Choice
}

// way is the best way to a node.
type way struct {
	score int32
	from  link // the link to here, but leading back
	safe  int32
}

const (
	hopeless   = math.MinInt32 / 2
	sliceNodes = 16000
	// SpinRoom is the Leeway with which an aircraft can always turn back after a spin.
	SpinRoom = 6
	// edgeSpins is how many cells off the map cost as much as a spin nearer to it than that.
	edgeSpins = 20
	// lostSpins is how many more a spin costs that ends off the map, and so loses the aircraft.
	lostSpins = 40
)

// searchSpace is the memory that one search hands on to the next.
type searchSpace struct {
	ways    []way
	endings []int32 // by node, from the first with no MP left
	onward  [finished + 1][]memo
}

var searchSpaces spares[searchSpace]

// Search starts a search from the steps of a plan. The error is an *Illegal.
func (s State) Search(prefix Plan, goal Goal) (*Search, error) {
	f, err := s.newField(prefix, goal.Worth, goal.Luck)
	if err != nil {
		return nil, err
	}
	goal.Targets = slices.DeleteFunc(slices.Clone(goal.Targets), func(target int) bool {
		return !s.Moving().MayAttack(&s.Aircraft[target])
	})
	key := routesKey{f.radius, f.from.Straight, f.from.Heading%2 == 1, goal.Thorough && f.radius <= longestFine}
	search := &Search{field: f, goal: goal, key: key}
	search.stage = search.survey
	return search, nil
}

// Step does one slice of the work, and reports whether the search is done.
func (s *Search) Step() bool {
	if s.stage != nil {
		s.stage()
	}
	return s.stage == nil
}

// Choices finishes the search and lists the best plan with no attack and the best
// of each kind of attack on each target, the best first.
func (s *Search) Choices() []Choice {
	for s.stage != nil {
		s.state.breathe()
		s.stage()
	}
	return s.choices
}

// survey lays the routes, unless an earlier search has.
func (s *Search) survey() {
	if s.routes = s.key.known(); s.routes != nil {
		s.chart()
		return
	}
	if s.surveyor == nil {
		s.surveyor = newSurveyor(s.key)
	}
	for until := len(s.surveyor.nodes) + sliceNodes/2; len(s.surveyor.nodes) < until; {
		if s.surveyor.step() {
			s.routes = new(s.surveyor.routes)
			s.key.remember(s.routes)
			s.stage = s.chart
			return
		}
	}
}

func (s *Search) chart() {
	s.surveyor, s.quarterTurns = nil, int(s.from.Heading)/2
	s.strideX, s.strideY = turnedStrides(headings, s.side*headings, s.quarterTurns)
	s.room = make([]int8, s.side*s.side)
	s.around(s.from.At, s.radius, func(c Cell, north int) {
		s.room[north/headings] = int8(min(max(s.state.Sky.Leeway(c), -1), SpinRoom+figureReach))
	})
	s.chartPerils()
	if !s.goal.Heedless {
		s.chartFire()
	}
	s.priceLinks()
	s.chartTargets()
}

// turnedStrides gives the steps of a table's index, once its frame is turned clockwise.
func turnedStrides(x, y, quarterTurns int) (int, int) {
	for range quarterTurns {
		x, y = y, -x
	}
	return x, y
}

func (s *Search) priceLinks() {
	mover, prices := s.state.Moving(), s.priceManeuvers(s.from.speed)
	s.speeds[Fly] = s.from.speed
	for kind := Left; kind <= Loop; kind++ {
		m, price, cost := &maneuvers[kind], prices[kind], int32(turnCost)
		if m.Figure {
			cost = figureCost
		}
		price.worth -= cost
		if s.from.speed < mover.entrySpeed(kind) || kind.needsClearHead() && mover.Crew[Pilot].Shaken {
			price.worth = hopeless
		}
		s.prices[kind], s.prices[kind|linkCovered] = price, hazard{worth: -cost}
		s.speeds[kind] = mover.speedAfter(kind, s.from.speed)
		s.evades[kind], s.setsUp[kind] = mover.evades(kind), mover.Skill.Flair(kind).SetsUp
	}
}

func (s *Search) acquire() {
	s.searchSpace = searchSpaces.take()
	count := len(s.routes.nodes)
	if len(s.ways) < count {
		s.ways = make([]way, count)
		for stage := Long; stage <= finished; stage++ {
			s.onward[stage] = make([]memo, count)
		}
	}
	for i := range s.ways[:count] {
		s.ways[i].score = hopeless
	}
	s.ways[0] = way{safe: certain}
	if ends := count - int(s.routes.ends); len(s.endings) < ends {
		s.endings = make([]int32, ends)
	}
	s.forget(finished)
}

func (s *Search) placeOf(node int32) int {
	w := &s.routes.nodes[node]
	return (s.side*s.side/2)*headings + int(w.x)*s.strideX + int(w.y)*s.strideY + (int(w.heading)+2*s.quarterTurns)%headings
}

func (s *Search) stance(node int32) Stance {
	w := &s.routes.nodes[node]
	east, south := turnedStrides(int(w.x), int(w.y), -s.quarterTurns&3)
	pose := Pose{Cell{s.from.At.X + east, s.from.At.Y + south}, w.heading.Turned(2 * s.quarterTurns), int(w.straight)}
	return Stance{pose, s.speeds[w.figure], s.from.rolled || s.evades[w.figure]}
}

// toll is the hazard of following a link from a node at a place.
func (s *Search) toll(node int32, place int, l link) hazard {
	h, kind := s.prices[l.priced()], l.kind()
	if h.worth == hopeless {
		return h
	}
	if kind == Fly || kind >= CombatLeft {
		to := s.placeOf(l.to())
		if s.fire != nil {
			h.add(s.drawn(place, to, node == 0 || s.ways[node].from.to() == 0 && s.routes.nodes[node].straight == 0))
		}
		if place = to; s.room[to/headings] < 0 {
			h.worth -= scaled(s.goal.EdgeCost)
		}
	}
	// A figure that fails does so up to figureReach cells from where it would have ended.
	if room := s.room[place/headings]; h.stop > 0 && (room < SpinRoom || kind >= Immelmann && room < SpinRoom+figureReach) {
		h.worth -= share(scaled(edgeSpins*s.goal.EdgeCost), h.stop)
		if room < 0 || kind >= Immelmann && s.failsOffMap(node, l) {
			h.worth -= share(scaled(lostSpins*s.goal.EdgeCost), h.stop)
		}
	}
	return h
}

// failsOffMap reports whether the figure of a link has its midpoint off the map.
func (s *Search) failsOffMap(node int32, l link) bool {
	from := s.stance(node)
	return !s.state.Sky.Contains(from.midpoint(stepBetween(l.kind(), from.At, s.stance(l.to()).At)))
}

// spread finds the best way to each node with no attack made.
func (s *Search) spread() {
	last := int32(len(s.routes.nodes) - 1)
	for until := min(s.cursor+sliceNodes, last); s.cursor < until; s.cursor++ {
		node := s.cursor
		here := s.ways[node]
		if here.score == hopeless {
			continue
		}
		place := s.placeOf(node)
		s.noteOpenings(node, place)
		for _, l := range s.routes.from(node) {
			h := s.toll(node, place, l)
			if score, there := here.score+share(h.worth, here.safe), &s.ways[l.to()]; score > there.score && h.worth != hopeless {
				*there = way{score, link(node)<<(linkKindBits+1) | link(l.priced()), here.safe - share(h.stop, here.safe)}
			}
		}
	}
	if s.cursor == last {
		s.cursor, s.stage = s.routes.ends, s.weighEnds
	}
}

// weighEnds values every end, and finds the best plan with no attack.
func (s *Search) weighEnds() {
	if len(s.choices) == 0 {
		s.choices = []Choice{{Target: nobody, Worth: math.Inf(-1)}}
	}
	last, best, bestEnding := int32(len(s.routes.nodes)-1), int32(-1), int32(0)
	quiet := &s.choices[0]
	for until := min(s.cursor+sliceNodes/4, last); s.cursor < until; s.cursor++ {
		here := s.ways[s.cursor]
		ending := s.ending(s.cursor)
		if ending == hopeless {
			continue
		}
		if s.goal.Waiting != nil {
			ending += scaled(s.goal.Waiting(&s.stanceInHand))
		}
		if worth := float64(here.score+surviving(ending, here.safe)) / worthScale; worth > quiet.Worth {
			quiet.Worth, best, bestEnding = worth, s.cursor, ending
		}
	}
	if best >= 0 {
		quiet.Plan, quiet.Stance, quiet.Ending = s.prefix.Then(s.stepsTo(best)...), s.stance(best), float64(bestEnding)/worthScale
	}
	if s.cursor == last {
		if math.IsInf(quiet.Worth, -1) {
			s.choices = nil
		}
		s.stage = s.attackNext
	}
}

// ending values the turn's end at a node, and leaves its stance in hand.
func (s *Search) ending(node int32) int32 {
	worth := int32(hopeless)
	if s.ways[node].score != hopeless && !s.taken[s.placeOf(node)/headings] {
		s.stanceInHand = s.stance(node)
		worth = scaled(s.goal.Ending(&s.stanceInHand))
	}
	s.endings[node-s.routes.ends] = worth
	return worth
}

// surviving is what is left of a later worth when a spin may come first. A spin
// loses what there was to gain, and escapes nothing.
func surviving(worth, safe int32) int32 { return min(worth, share(worth, safe)) }

func (s *Search) stepsTo(node int32) []Step {
	var steps []Step
	for node != 0 {
		back := s.ways[node].from
		steps = append(steps, stepBetween(back.kind(), s.stance(back.to()).At, s.stance(node).At))
		node = back.to()
	}
	slices.Reverse(steps)
	return steps
}

func (s *Search) finish() {
	slices.SortStableFunc(s.choices, func(a, b Choice) int { return cmp.Compare(b.Worth, a.Worth) })
	searchSpaces.put(s.searchSpace)
	s.searchSpace, s.stage = nil, nil
}
