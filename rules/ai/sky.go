package ai

import (
	"sabreandbullet/rules/ai/internal/sky"
	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/dogfight"
	"sabreandbullet/rules/mission"
)

// SkyThinker works out the move that is due in a dogfight.
type SkyThinker struct{ thinker *sky.Thinker }

// SkyReason explains a move in one line.
type SkyReason struct {
	Motive Motive
	Target dogfight.ID
	Chance float64
}

// ThinkSky starts on the move that a view asks for: a plan, or an answer.
func ThinkSky(view battle.SkyView, level Level, seed uint64) *SkyThinker {
	return &SkyThinker{sky.Think(view, level, seed)}
}

// Step does at most a few milliseconds of work on a desktop, and reports whether the move is ready.
func (t *SkyThinker) Step() bool { return t.thinker.Step() }

// Pausing has the thinker call pause every few milliseconds of a slice that takes longer, as a forecast may.
func (t *SkyThinker) Pausing(pause func()) { t.thinker.Pausing(pause) }

// Move is the plan or the answer, for battle.Sky.Play.
func (t *SkyThinker) Move() battle.Move { return t.thinker.Move() }

// Plan is the chosen plan. It is empty when the view asks a question.
func (t *SkyThinker) Plan() dogfight.Plan { return t.thinker.Plan() }

// BreaksOff reports whether the plan is meant to leave the battle.
func (t *SkyThinker) BreaksOff() bool { return t.thinker.BreaksOff() }

// Reason tells why the move was chosen.
func (t *SkyThinker) Reason() SkyReason {
	r := t.thinker.Reason()
	return SkyReason{Motive(r.Motive), r.Target, r.Chance}
}

// Fleeing reports whether the computer takes an aircraft for beaten, and flies it out of the battle.
func Fleeing(m *mission.Mission, view battle.SkyView, id dogfight.ID) bool {
	unit, found := m.Sky.Unit(id)
	return found && m.Flinches(unit) && sky.Beaten(view, view.Index(id))
}
