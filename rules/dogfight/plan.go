package dogfight

import "slices"

// StepKind is what one step of a plan does.
type StepKind uint8

// The kinds of step.
const (
	Fly StepKind = iota
	Left
	Right
	SteepLeft
	SteepRight
	CombatLeft
	CombatRight
	Immelmann
	SplitS
	BarrelRoll
	Loop
	Shoot
	PointBlank
	Ram
	stepKinds
)

// Shoots reports whether the step is a shot, at point-blank or not.
func (k StepKind) Shoots() bool { return k == Shoot || k == PointBlank }

// Step is one word of a plan. As text it is its notation.
type Step struct {
	Kind   StepKind
	Cells  int // how far to Fly, or the X of a Loop
	Target ID  // of a shot or a ram
}

// Hold names the bands in which fire is held (A7.5). The zero Hold holds none.
type Hold struct {
	Long       bool `json:"long,omitempty"`
	Medium     bool `json:"medium,omitempty"`
	Close      bool `json:"close,omitempty"`
	PointBlank bool `json:"point_blank,omitempty"`
}

// HoldAll holds fire in every band.
func HoldAll() Hold { return Hold{Long: true, Medium: true, Close: true} }

// Any reports whether fire is held at all.
func (h Hold) Any() bool { return h.Long || h.Medium || h.Close }

// in reports whether fire is held in a band.
func (h Hold) in(band Band) bool { return [...]bool{false, h.Long, h.Medium, h.Close}[band] }

// Plan is an aircraft's order for one turn, or the beginning of one. As text it
// is its notation. Its methods return new plans and share nothing with the old.
type Plan struct {
	Steps    []Step
	Hold     Hold
	Throttle Speed
	Mark     ID   // the prey of a bound pilot's next Run; "" for the nearest
	Luck     bool // a point is put on the plan
}

// Then adds steps, joining straight flight into one step.
func (p Plan) Then(steps ...Step) Plan {
	p.Steps = append(make([]Step, 0, len(p.Steps)+len(steps)), p.Steps...)
	for _, step := range steps {
		if last := len(p.Steps) - 1; last >= 0 && step.Kind == Fly && p.Steps[last].Kind == Fly {
			p.Steps[last].Cells += step.Cells
		} else {
			p.Steps = append(p.Steps, step)
		}
	}
	return p
}

// Shots counts the plan's shots.
func (p Plan) Shots() int {
	count := 0
	for _, step := range p.Steps {
		if step.Kind.Shoots() {
			count++
		}
	}
	return count
}

// Target is the aircraft that the plan first shoots at or rams, or "".
func (p Plan) Target() ID {
	for _, step := range p.Steps {
		if step.Target != "" {
			return step.Target
		}
	}
	return ""
}

// WithoutShots is the same flight with no Run.
func (p Plan) WithoutShots() Plan {
	steps := slices.DeleteFunc(slices.Clone(p.Steps), func(s Step) bool { return s.Kind.Shoots() })
	p.Steps = nil
	return p.Then(steps...)
}
