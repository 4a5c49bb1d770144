package dogfight

import (
	"iter"
	"slices"
)

// Goal says what a search prizes, and how much of the sky it may leave out.
type Goal struct {
	// Worth is what some odds befalling an aircraft, by its index, are worth to
	// the mover: negative for himself, and about 1 for a kill.
	Worth     func(who int, odds Odds) float64
	Luck      Luck
	Targets   uint32 // a bit for the index of each enemy to attack
	Shoots    bool
	Rams      bool
	AmmoCost  float64 // of each shot
	RamBonus  float64
	SpeedCost float64 // of each point of speed lost in a figure
	Heedless  bool    // of held fire and gunners

	// Rough keeps one way to each pose, whatever its speed, and stays on the map.
	// Only a rough search has the limits below, and flies no loops.
	Rough    bool
	MaxRisks int // maneuvers that need a check
	MaxTurns int // turns and figures of any kind
}

// Search finds the best plan to every way of ending the mover's turn. It goes one
// MP at a time, and keeps only the best way into each pose. Enemy fire and the
// worth of a Run are sums over single shots, so they are estimates.
type Search struct {
	field
	*searchSpace
	state   State
	goal    Goal
	prefix  Plan
	from    flight
	labels  []label
	spent   int // MP spent by the labels of the layer
	layer   int // index of the layer's first label
	waiting [MaxSpeed + 1][]label
	hazards [MaxSpeed + 1]*[stepKinds]hazard
}

// Search starts a search from the steps of a plan. The error is an *Illegal.
func (s State) Search(prefix Plan, goal Goal) (*Search, error) {
	prefix = Plan{Steps: prefix.Steps}
	f, illegal := s.walk(prefix)
	if illegal != nil {
		return nil, illegal
	}
	search := &Search{field: field{origin: f.At, radius: f.left, side: 2*f.left + 1}, state: s, goal: goal, prefix: prefix, from: f}
	search.chart()
	search.acquire()
	root := label{
		parent: -1, safe: certain, heading: f.Heading, straight: uint8(f.Straight), series: f.series,
		speed: uint8(f.speed), rolled: f.rolled && goal.Rough, ammo: uint8(min(s.Moving().Crew[Pilot].Ammo-len(f.shots), int(Close))),
	}
	if last := len(f.shots) - 1; last >= 0 {
		root.target, root.stage = uint8(f.shots[last].target), uint8(f.shots[last].band)
	}
	search.arrive(&root)
	search.turnOnTheSpot()
	return search, nil
}

// Step searches one MP further, and reports whether the search is done.
func (s *Search) Step() bool {
	if s.spent < s.radius {
		s.nextLayer()
	}
	if s.spent < s.radius {
		return false
	}
	s.releaseSpace()
	return true
}

// Finish does all the steps that are left.
func (s *Search) Finish() *Search {
	for done := false; !done; {
		done = s.Step()
	}
	return s
}

// Work counts the ways of flying that the search has kept so far.
func (s *Search) Work() int { return len(s.labels) }

// End is one way to end the turn.
type End struct {
	Pose
	Speed   Speed
	Rolling bool    // it has flown a barrel roll; known to a rough search only
	Risk    float64 // chance that a spin cuts the plan short
	Worth   float64
	Target  int     // index of the enemy attacked, or -1
	Stops   float64 // rough chance that the target spins or goes down
	Shoots  bool
	Rams    bool

	search *Search
	label  int32
}

// Ends lists the legal ends of a finished search.
func (s *Search) Ends() iter.Seq[End] {
	return func(yield func(End) bool) {
		free := s.freeCells()
		for i := s.layer; i < len(s.labels); i++ {
			if l := &s.labels[i]; free(l) && !yield(s.end(int32(i))) {
				return
			}
		}
	}
}

func (s *Search) freeCells() func(l *label) bool {
	taken := make([]bool, s.side*s.side)
	for i := range s.state.Aircraft {
		if at := s.state.Aircraft[i].At; s.state.taken(at) {
			s.around(at, 0, func(_ Cell, north int) { taken[north/headings] = true })
		}
	}
	return func(l *label) bool { return !taken[s.place(int(l.x), int(l.y), North)/headings] }
}

func (s *Search) end(index int32) End {
	l := &s.labels[index]
	e := End{
		Pose: s.pose(l), Speed: Speed(l.speed), Rolling: l.rolled, Risk: 1 - float64(l.safe)/certain,
		Worth: float64(l.score) / worthScale, Target: nobody, Stops: float64(l.stops) / 255,
		Shoots: l.shots != 0 || len(s.from.shots) > 0, Rams: l.stage == rammed, search: s, label: index,
	}
	if l.stage != 0 {
		e.Target = int(l.target)
	}
	return e
}

func (s *Search) pose(l *label) Pose {
	return Pose{Cell{s.origin.X + int(l.x), s.origin.Y + int(l.y)}, l.heading, int(l.straight)}
}

// Plan is the whole plan to the end, prefix included, with no throttle order.
func (e End) Plan() Plan {
	s := e.search
	var steps []Step
	for l := &s.labels[e.label]; ; l = &s.labels[l.parent] {
		if l.attack != Fly {
			steps = append(steps, Step{Kind: l.attack, Target: s.state.Aircraft[l.target].ID})
		}
		if l.parent < 0 {
			break
		}
		step := Step{Kind: l.move}
		if l.move == Fly || l.move == Loop {
			step.Cells = s.pose(l).At.Distance(s.pose(&s.labels[l.parent]).At)
		}
		steps = append(steps, step)
	}
	slices.Reverse(steps)
	return s.prefix.Then(steps...)
}
