package ai

import (
	"slices"

	"sabreandbullet/rules/pursuit"
)

// roadPlan is a plan that has been judged.
type roadPlan struct {
	orders pursuit.Orders
	limits []pursuit.Limit
	worth  roadWorth
}

// roadBet is a prediction with the chance, in per cent, that it is right.
type roadBet struct {
	maneuver pursuit.Maneuver
	percent  int
	onTurn   bool
}

// roadSearch looks for one vehicle's best plan.
type roadSearch struct {
	tasks *roadTasks
	seat  pursuit.Seat
	judge *roadJudge
	bet   roadBet
	// plans are all that have been judged, the best first.
	plans []roadPlan
}

func (s *roadSearch) best() roadPlan { return s.plans[0] }

// driftsInMind is the most drifts in a plan that is judged: each brings a fresh
// roll, which makes the forecast several times dearer.
const driftsInMind = 2

// try judges the plan that follows some limits, unless it has been judged before.
func (s *roadSearch) try(base pursuit.Orders, limits []pursuit.Limit) {
	base.Predict = s.bet.maneuver
	o := s.seat.Follow(base, limits)
	if len(o.Drifts) > driftsInMind || slices.ContainsFunc(s.plans, func(p roadPlan) bool {
		return p.orders.TurnOff == o.TurnOff && p.orders.Precise == o.Precise &&
			slices.Equal(p.orders.Speeds, o.Speeds) && slices.Equal(p.orders.Drifts, o.Drifts)
	}) {
		return
	}
	plan := roadPlan{o, limits, s.worthOf(o)}
	at := slices.IndexFunc(s.plans, func(p roadPlan) bool { return p.worth < plan.worth })
	if at < 0 {
		at = len(s.plans)
	}
	s.plans = slices.Insert(s.plans, at, plan)
}

func (s *roadSearch) worthOf(o pursuit.Orders) roadWorth {
	cost := 1 + 3*len(o.Drifts)*len(o.Drifts)
	s.tasks.spend(cost)
	if s.bet.maneuver == "" {
		return s.judge.judge(s.seat, o, pursuit.NoGuess)
	}
	guess := pursuit.RightGuess
	if s.bet.onTurn {
		guess = pursuit.RightAboutTurn
	}
	s.tasks.spend(cost)
	right, wrong := s.judge.judge(s.seat, o, guess), s.judge.judge(s.seat, o, pursuit.WrongGuess)
	return (right*roadWorth(s.bet.percent) + wrong*roadWorth(100-s.bet.percent)) / 100
}

// sketch tries plans that take the same risk on every segment, on both
// branches of a fork.
func (s *roadSearch) sketch(base pursuit.Orders) {
	var steps []func()
	for _, turnOff := range [...]bool{false, true} {
		if _, none := s.seat.NextFork(); turnOff && none != "" {
			continue
		}
		for _, need := range s.judge.habit.needs {
			steps = append(steps, func() {
				base.TurnOff = turnOff
				s.try(base, s.seat.Limits(turnOff, need))
			})
		}
	}
	s.tasks.next(steps...)
}

// tunedSegments is how many segments ahead are worth a thought of their own.
const tunedSegments = 6

// tune changes the best plan one segment at a time: faster, slower, drifting.
func (s *roadSearch) tune() {
	var steps []func()
	for i := range tunedSegments {
		for _, change := range [...]pursuit.Limit{{Speed: 1}, {Speed: -1}, {Drift: 1}, {Drift: 2}, {Speed: -1, Drift: 1}} {
			steps = append(steps, func() {
				best := s.best()
				if i >= len(best.limits) || best.limits[i].Speed+change.Speed < pursuit.Crawl {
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
func (s *roadSearch) tryPrecise() {
	best := s.best()
	best.orders.Precise = true
	s.try(best.orders, best.limits)
}

// roadOption is the best plan that amounts to a maneuver, with the weight that
// it has in a quarry's mix.
type roadOption struct {
	roadPlan
	maneuver pursuit.Maneuver
	onTurn   bool
	weight   int
}

// mix gives each maneuver a weight: full for the best, and nothing for one that
// costs more time than a pursuer's wrong guess is worth.
func (s *roadSearch) mix() []roadOption {
	const worthHiding pursuit.Time = 900
	j := s.judge
	soon := j.clock.toGoal(&j.clock.now) - pursuit.RoundTime
	window := max(j.worth(soon)-j.worth(soon+worthHiding), 1)
	var options []roadOption
	for _, p := range s.plans {
		weight := int(100 - 100*(s.best().worth-p.worth)/window)
		if weight <= 0 {
			break
		}
		m, _, onTurn := s.seat.Maneuver(p.orders)
		if !slices.ContainsFunc(options, func(o roadOption) bool { return o.maneuver == m }) {
			options = append(options, roadOption{p, m, onTurn, weight})
		}
	}
	return options
}

// roadTasks is thinking cut into small steps, so that it can stop anywhere.
type roadTasks struct {
	stack []func()
	spent int
}

// next puts steps ahead of all that are waiting, in their order.
func (t *roadTasks) next(steps ...func()) {
	for _, step := range slices.Backward(steps) {
		t.stack = append(t.stack, step)
	}
}

// spend counts work, in units of about one plain forecast.
func (t *roadTasks) spend(work int) { t.spent += work }

// run takes steps until a slice's work is done, and reports whether all is.
func (t *roadTasks) run() bool {
	const slice = 32
	for t.spent = 0; len(t.stack) > 0 && t.spent < slice; {
		step := t.stack[len(t.stack)-1]
		t.stack = t.stack[:len(t.stack)-1]
		step()
	}
	return len(t.stack) == 0
}
