package pursuit

import (
	"slices"

	"sabreandbullet/rules/reason"
)

// QuestionKind is what a round has paused for.
type QuestionKind string

// The questions.
const (
	EmergencyQuestion QuestionKind = "emergency" // KeepGoing or PullUp (P5.2)
	ReflexQuestion    QuestionKind = "reflex"    // Brake, Brace, perhaps Swerve (P7.4)
	ParryQuestion     QuestionKind = "parry"     // Parry or Decline (P6.3)
	LuckQuestion      QuestionKind = "luck"      // Decline or SpendLuck (P1.2)
	ReplanQuestion    QuestionKind = "replan"    // new Orders (P7.2)
)

// Choice is an answer to a question.
type Choice string

// The choices.
const (
	KeepGoing Choice = "keep_going"
	PullUp    Choice = "pull_up"
	Brake     Choice = "brake"
	Swerve    Choice = "swerve"
	Brace     Choice = "brace"
	Parry     Choice = "parry"
	SpendLuck Choice = "spend_luck"
	Decline   Choice = "decline"
)

// Option is a choice with its odds.
type Option struct {
	Choice Choice `json:"choice"`
	// Chance is that of coming through: no crash, no collision, the attack
	// fails, the reroll succeeds.
	Chance    Chance     `json:"chance"`
	Modifiers []Modifier `json:"modifiers,omitempty"`
	// Hull and Wounds are what a collision costs otherwise.
	Hull   int `json:"hull,omitempty"`
	Wounds int `json:"wounds,omitempty"`
}

// Question is what a driver must decide before the round goes on.
type Question struct {
	Kind    QuestionKind `json:"kind"`
	Vehicle VehicleID    `json:"vehicle"`
	// Options are empty for a new plan.
	Options []Option `json:"options,omitempty"`
	// Test is the failed test, for Luck or an emergency. Deadly says that Luck
	// is all that stands before a crash.
	Test   *Test `json:"test,omitempty"`
	Deadly bool  `json:"deadly,omitempty"`
	// Hazard, or else the crashed vehicle Other, has appeared at Distance.
	Hazard   *Hazard  `json:"hazard,omitempty"`
	Distance Distance `json:"distance,omitempty"`
	// Action is the attack to be parried, and Other the attacker.
	Action ActionKind `json:"action,omitempty"`
	Other  VehicleID  `json:"other,omitempty"`
	// Orders is, for a new plan, what is left of the old one.
	Orders *Orders `json:"orders,omitempty"`
}

// Answer is a Choice or, for a new plan, Orders. Of those only the speeds,
// drifts, daring and turning off count; with none the old plan goes on.
type Answer struct {
	Choice Choice  `json:"choice,omitempty"`
	Orders *Orders `json:"orders,omitempty"`
}

// Default is the answer of a driver who takes the best chance, but neither
// stops nor spends Luck, and keeps to his plan.
func (q *Question) Default() Answer {
	if len(q.Options) == 0 {
		return Answer{}
	}
	best := q.Options[0]
	if q.Kind == ReflexQuestion || q.Kind == ParryQuestion {
		for _, o := range q.Options[1:] {
			if o.Chance > best.Chance {
				best = o
			}
		}
	}
	return Answer{Choice: best.Choice}
}

// check reports an answer that does not fit the question.
func (q *Question) check(s *Seat, a Answer) error {
	if q.Kind == ReplanQuestion && a.Choice == "" {
		if a.Orders == nil {
			return nil
		}
		if err := s.checkPlan(a.Orders); err != nil {
			return err
		}
		return nil
	}
	if a.Orders != nil || !slices.ContainsFunc(q.Options, func(o Option) bool { return o.Choice == a.Choice }) {
		return reason.Errorf("%q is no answer to this %s question", a.Choice, q.Kind)
	}
	return nil
}

// ask gets a driver's answer. With none to be had it pauses the round, whose
// tick then runs out unrecorded on default answers and is thrown away.
func (c *car) ask(q Question) Answer {
	r := c.round
	q.Vehicle = c.id
	var a Answer
	switch {
	case r.paused():
		return q.Default()
	case len(r.answers) > 0:
		a, r.answers = r.answers[0], r.answers[1:]
	case r.input.Policy != nil:
		a = r.input.Policy(r.state, &q)
	default:
		r.pause = &Result{State: r.state.Clone(), Events: r.events, Question: &q}
		r.recording = false
		return q.Default()
	}
	if r.err = q.check(&c.Seat, a); r.err != nil {
		return q.Default()
	}
	return a
}

func (r *round) paused() bool { return r.pause != nil || r.err != nil }
