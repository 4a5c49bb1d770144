package road

import (
	"slices"

	"sabreandbullet/rules/pursuit"
)

// judgedPlan is a plan that has been judged.
type judgedPlan struct {
	orders pursuit.Orders
	limits []pursuit.Limit
	worth  score
}

// bet is a prediction with the chance, in per cent, that it is right.
type bet struct {
	maneuver pursuit.Maneuver
	percent  int
	onTurn   bool
}

// search looks for one vehicle's best plan.
type search struct {
	tasks *tasks
	seat  pursuit.Seat
	judge *judge
	bet   bet
	// throttles are the settings of Push to think of, the usual one first.
	throttles []bool
	// plans are all that have been judged, the best first.
	plans []judgedPlan
}

func (s *search) best() judgedPlan { return s.plans[0] }

// driftsInMind is the most drifts in a plan that is judged: each brings a fresh
// roll, which makes the forecast several times dearer.
const driftsInMind = 2

// try judges the plan that follows some limits, unless it has been judged before.
func (s *search) try(base pursuit.Orders, limits []pursuit.Limit) {
	base.Predict = s.bet.maneuver
	s.consider(s.seat.Follow(base, limits), limits)
}

func (s *search) consider(o pursuit.Orders, limits []pursuit.Limit) {
	if len(o.Drifts) > driftsInMind || slices.ContainsFunc(s.plans, func(p judgedPlan) bool {
		return p.orders.TurnOff == o.TurnOff && p.orders.Precise == o.Precise &&
			p.orders.Push == o.Push && p.orders.Dare == o.Dare &&
			slices.Equal(p.orders.Speeds, o.Speeds) && slices.Equal(p.orders.Drifts, o.Drifts)
	}) {
		return
	}
	plan := judgedPlan{orders: o, limits: limits}
	// One forecast can fill a slice, so each is a step of its own.
	weigh := func(guess pursuit.Guess, percent int) func() {
		return func() {
			worth, endings := s.judge.judge(s.seat, o, guess)
			plan.worth += worth * score(percent) / 100
			s.tasks.spend(1 + endings/endingsPerWork)
		}
	}
	keep := func() { s.keep(plan) }
	if s.bet.maneuver == "" {
		s.tasks.next(weigh(pursuit.NoGuess, 100), keep)
		return
	}
	right := pursuit.RightGuess
	if s.bet.onTurn {
		right = pursuit.RightAboutTurn
	}
	s.tasks.next(weigh(right, s.bet.percent), weigh(pursuit.WrongGuess, 100-s.bet.percent), keep)
}

func (s *search) keep(plan judgedPlan) {
	at := slices.IndexFunc(s.plans, func(p judgedPlan) bool { return p.worth < plan.worth })
	if at < 0 {
		at = len(s.plans)
	}
	s.plans = slices.Insert(s.plans, at, plan)
}

// sketch tries plans that take the same risk on every segment, on both
// branches of a fork.
func (s *search) sketch() {
	var steps []func()
	for _, turnOff := range [...]bool{false, true} {
		if _, none := s.seat.NextFork(); turnOff && none != "" {
			continue
		}
		if s.judge.habit.keepsToPaces() {
			for _, push := range s.throttles {
				steps = append(steps, func() { s.tryPaces(pursuit.Orders{TurnOff: turnOff, Push: push}) })
			}
			continue
		}
		for _, need := range s.judge.habit.needs {
			steps = append(steps, func() {
				s.try(pursuit.Orders{TurnOff: turnOff, Push: s.throttles[0]}, s.seat.Limits(turnOff, need))
			})
		}
	}
	s.tasks.next(steps...)
}

// tryPaces tries those that a player would be offered.
func (s *search) tryPaces(base pursuit.Orders) {
	base.Predict = s.bet.maneuver
	paces := s.seat.Paces(base)
	if preset, one := s.judge.habit.onlyPace(); one {
		paces = []pursuit.Pace{pursuit.Nearest(paces, preset)}
	}
	var steps []func()
	for _, pace := range paces {
		steps = append(steps, func() { s.consider(pace.Orders, nil) })
	}
	s.tasks.next(steps...)
}

// tunedSegments is how many segments ahead are worth a thought of their own.
const tunedSegments = 6

// tune changes the best plan one segment at a time: faster, slower, drifting.
func (s *search) tune() {
	var steps []func()
	for i := range tunedSegments {
		for _, change := range [...]pursuit.Limit{{Speed: 1}, {Speed: -1}, {Drift: 1}, {Drift: 2}, {Speed: -1, Drift: 1}} {
			steps = append(steps, func() {
				best := s.best()
				if s.tasks.weary() || i >= len(best.limits) || best.limits[i].Speed+change.Speed < pursuit.Crawl {
					return
				}
				// A deep drift is tried only where a shallow one has paid.
				if change.Drift > 1 && best.limits[i].Drift == 0 || change.Drift > 0 && len(best.orders.Drifts) == driftsInMind {
					return
				}
				limits := slices.Clone(best.limits)
				limits[i].Speed += change.Speed
				limits[i].Drift = max(limits[i].Drift, change.Drift)
				s.try(best.orders, limits)
			})
		}
	}
	s.tasks.next(steps...)
}

// tryPrecise tries the best plan in the other style.
func (s *search) tryPrecise() {
	best := s.best()
	best.orders.Precise = true
	s.consider(best.orders, best.limits)
}

// option is the best plan that amounts to a maneuver, with the weight that
// it has in a quarry's mix.
type option struct {
	judgedPlan
	maneuver pursuit.Maneuver
	onTurn   bool
	weight   int
}

// mix gives each maneuver a weight: full for the best, and nothing for one that
// costs more time than a pursuer's wrong guess is worth.
func (s *search) mix() []option {
	const worthHiding pursuit.Time = 900
	j := s.judge
	soon := j.clock.toGoal(&j.clock.now) - pursuit.RoundTime
	window := max(j.worth(soon)-j.worth(soon+worthHiding), 1)
	var options []option
	for _, p := range s.plans {
		weight := int(100 - 100*(s.best().worth-p.worth)/window)
		if weight <= 0 {
			break
		}
		m, _, onTurn := s.seat.Maneuver(p.orders)
		if !slices.ContainsFunc(options, func(o option) bool { return o.maneuver == m }) {
			options = append(options, option{p, m, onTurn, weight})
		}
	}
	return options
}
