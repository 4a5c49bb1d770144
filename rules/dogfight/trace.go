package dogfight

import (
	"slices"

	"sabreandbullet/rules/dice"
)

// Trace is a plan, whole or begun, as it goes if every check passes and every shot misses.
type Trace struct {
	Legs   []TracedLeg // one for each step
	Checks []TracedCheck
	Shots  []TracedShot // the mover's, and the enemies' that it draws

	End        Pose
	Speed      Speed    // at the end
	NextSpeed  Speed    // after the throttle order; below StallSpeed it will stall
	Boils      bool     // that order will boil the engine
	Left       int      // MP
	Rolling    bool     // shots at it will be at -2
	OffMap     bool     // End is off the map: ending there is withdrawing
	Unfinished *Illegal // why the plan cannot be flown yet; nil if it can
}

// TracedLeg is a step's path, and the MP left after it.
type TracedLeg struct {
	Leg
	Left int
}

// TracedCheck is one of the mover's rolls other than a shot. For a DamageRoll
// (overspeed, a loop) the chance is that of reaching Toughness.
type TracedCheck struct {
	Step int // index into the plan's steps
	At   Cell
	Check
}

// TracedShot is a shot on the way. At point-blank, Check.Chance allows for the
// Spirit check, whose bonus or penalty is not among the modifiers.
type TracedShot struct {
	Step int
	Shot
	Check Check
}

// Trace follows a plan. The error is an *Illegal; a plan that is merely unfinished has none.
func (s State) Trace(p Plan) (Trace, error) {
	judged, illegal := s.walk(p)
	if illegal != nil {
		return Trace{}, illegal
	}
	trace := Trace{
		End: judged.Pose, Speed: judged.speed, NextSpeed: s.Moving().NextSpeed(judged.speed, p.Throttle),
		Left: judged.left, Rolling: judged.rolled, OffMap: !s.Sky.Contains(judged.At), Unfinished: s.unfinished(&judged).at(p, len(p.Steps)),
	}
	trace.Boils = s.Moving().Boils(judged.speed, p.Throttle)
	f := s.takeOff()
	for _, step := range p.Steps {
		from := f.Pose
		_ = s.advance(&f, step) // the plan has been judged
		trace.Legs = append(trace.Legs, TracedLeg{Leg{Step: step, From: from, To: f.Pose, Cells: from.cells(step)}, f.left})
	}
	r := newRehearsal(s.staking(p))
	r.plan = judged
	r.fly(p.Steps)
	trace.Checks, trace.Shots = r.checks, r.shots
	return trace, nil
}

// rehearsal is the chance of a trace: nothing goes wrong, and nothing hits.
type rehearsal struct {
	*resolver
	checks []TracedCheck
	shots  []TracedShot
	nerve  throw // the last Spirit check for point-blank
	shot   throw
}

func newRehearsal(s State) *rehearsal {
	r := &rehearsal{resolver: newResolver(s)}
	r.chance, r.recording = r, true
	return r
}

func (r *rehearsal) each(_ int, _, _ part, beat func()) bool {
	r.events = r.events[:0]
	due := r.once(beat)
	for _, e := range r.events {
		if e.Kind == Fired {
			r.shots = append(r.shots, TracedShot{r.step, *e.Shot, r.shotCheck(e.Shot.PointBlank)})
		} else if e.Kind == Rolled && e.Who == r.Moving().ID && e.Roll.Kind != ShotRoll {
			r.checks = append(r.checks, TracedCheck{r.step, r.Moving().At, e.Roll.Check})
		}
	}
	return due
}

func (r *rehearsal) follow(who int, needs part, _ topic, beat func()) {
	r.each(who, needs, needs, beat)
}

func (r *rehearsal) shotCheck(pointBlank bool) Check {
	t := r.shot
	t.mods[forPointBlank] = 0
	check := r.describe(&t)
	if pointBlank {
		held, raised := r.nerve.chance(), distOf(r.nerve.pool).AtLeast(r.nerve.lowest(1))
		check.Chance = 0
		for i, share := range []float64{1 - held, held - raised, raised} {
			t.mods[forPointBlank] = nerveModifier(i - 1)
			check.Chance += float64(share * t.chance())
		}
	}
	return check
}

func (r *rehearsal) roll(t throw, _ borders) dice.Result {
	switch {
	case t.kind == ShotRoll:
		r.shot = t
		return dice.Result{}
	case t.kind == DamageRoll:
		return dice.Result{}
	case t.why == CausePointBlank:
		r.nerve = t
	}
	return dice.Result{Value: t.lowest(0)}
}

// oppose lets the mover fire first, and miss with a ram.
func (r *rehearsal) oppose(starter, _ throw) (dice.Result, dice.Result) {
	if starter.why == CauseRam {
		return dice.Result{}, dice.Result{Value: 100}
	}
	return dice.Result{Value: 100}, dice.Result{}
}

func (r *rehearsal) spendsLuck(throw, Offer, float64) bool { return false }

// Option is a possible next step. Illegal is nil if it may be taken.
type Option struct {
	Step    Step
	Illegal *Illegal
}

// Options is what can follow the beginning of a plan.
type Options struct {
	// Steps has one cell of flight, each turn and figure (the loop with X = 0), and
	// a shot, a point-blank shot and a ram for each enemy in the air.
	Steps       []Option
	LongestLoop int      // the greatest X, if a loop is legal
	Hold        *Illegal // why fire cannot be held; nil if it can
	// The throttle orders that make a difference, from the speed that the plan has reached.
	MinThrottle, MaxThrottle Speed
}

// Options judges every step that could follow a plan's steps. The error is an *Illegal.
func (s State) Options(prefix Plan) (Options, error) {
	f, illegal := s.walk(Plan{Steps: prefix.Steps})
	if illegal != nil {
		return Options{}, illegal
	}
	mover := s.Moving()
	options := Options{
		LongestLoop: max(f.left-maneuvers[Loop].MP, 0),
		Hold:        s.mayHold(&f),
		MinThrottle: -min(mover.Machine.Acceleration, f.speed),
		MaxThrottle: min(mover.Machine.Acceleration, mover.Machine.TopSpeed-f.speed),
	}
	if options.Hold == nil && mover.Crew[Pilot].Ammo == 0 {
		options.Hold = refuse(NoAmmo, 0, 0)
	}
	try := func(step Step) {
		trial := f
		options.Steps = append(options.Steps, Option{step, s.advance(&trial, step)})
	}
	try(Step{Kind: Fly, Cells: 1})
	for kind := Left; kind <= Loop; kind++ {
		try(Step{Kind: kind})
	}
	for i := range s.Aircraft {
		for kind := Shoot; kind <= Ram && mover.Opposes(&s.Aircraft[i]); kind++ {
			try(Step{Kind: kind, Target: s.Aircraft[i].ID})
		}
	}
	return options, nil
}

// Of returns the option for a kind of step; target is "" except for shots and rams.
func (o Options) Of(kind StepKind, target ID) Option {
	i := slices.IndexFunc(o.Steps, func(option Option) bool { return option.Step.Kind == kind && option.Step.Target == target })
	if i < 0 {
		return Option{Step{Kind: kind, Target: target}, refuse(NoSuchEnemy, 0, 0)}
	}
	return o.Steps[i]
}
