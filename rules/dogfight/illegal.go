package dogfight

import (
	"fmt"
	"strconv"
	"strings"

	"sabreandbullet/rules/reason"
)

// Problem is why a plan or a step is illegal.
type Problem string

// The problems. Where a comment says so, Illegal has the numbers.
const (
	NotFlying       Problem = "not_flying"
	NoSuchStep      Problem = "no_such_step"
	NeedsMP         Problem = "needs_mp"       // Need, Have
	MPLeft          Problem = "mp_left"        // Have
	NeedsStraight   Problem = "needs_straight" // Need, Have
	NeedsSpeed      Problem = "needs_speed"    // Need, Have
	CellTaken       Problem = "cell_taken"
	ThrottleTooFar  Problem = "throttle_too_far" // Need is the most allowed, Have
	PilotShaken     Problem = "pilot_shaken"
	NoSuchEnemy     Problem = "no_such_enemy"
	SameCell        Problem = "same_cell"
	OutsideSector   Problem = "outside_sector"
	OutOfRange      Problem = "out_of_range" // Need, Have
	HiddenByCloud   Problem = "hidden_by_cloud"
	AimUnsteady     Problem = "aim_unsteady" // Need, Have
	NoAmmo          Problem = "no_ammo"
	RunUsed         Problem = "run_used"
	OtherTarget     Problem = "other_target"
	BandUsed        Problem = "band_used"
	NeedsCloseRange Problem = "needs_close_range" // Need, Have
	HoldAfterShot   Problem = "hold_after_shot"
	NotInItsCell    Problem = "not_in_its_cell"
	RamUsed         Problem = "ram_used"
	NotRammable     Problem = "not_rammable"
	NotThePrey      Problem = "not_the_prey"
	NotBound        Problem = "not_bound"
	NoPlanLuck      Problem = "no_plan_luck"
	NoLuckLeft      Problem = "no_luck_left"
)

var problems = map[Problem]struct{ rule, cause string }{
	NotFlying:       {"A3", "the aircraft is no longer flying"},
	NoSuchStep:      {"A4", "there is no such step"},
	NeedsMP:         {"A3.2", "needs {need} MP, has {have}"},
	MPLeft:          {"A3.2", "{have} MP are left, and all must be spent"},
	NeedsStraight:   {"A4", "needs a straight count of {need}, has {have}"},
	NeedsSpeed:      {"A4", "needs speed {need}, has {have}"},
	CellTaken:       {"A3.3", "the turn ends in an occupied cell"},
	ThrottleTooFar:  {"A3.4", "changes speed by {have}, and Acceleration is {need}"},
	PilotShaken:     {"A8.3", "a Shaken pilot flies only straight and plain turns"},
	NoSuchEnemy:     {"A7.1", "the target is no enemy in the air"},
	SameCell:        {"A7.2", "no shot can be fired from the target's own cell"},
	OutsideSector:   {"A7.1", "the target is outside the guns' sector"},
	OutOfRange:      {"A7.1", "the target is {have} cells away, and the guns reach {need}"},
	HiddenByCloud:   {"A11", "cloud allows only a close shot"},
	AimUnsteady:     {"A7.9", "steady aim needs a straight count of {need}, has {have}"},
	NoAmmo:          {"A7.2", "no ammunition is left"},
	RunUsed:         {"A7.2", "this round's Run has been made"},
	OtherTarget:     {"A7.2", "a Run has one target"},
	BandUsed:        {"A7.2", "each shot of a Run must be in a nearer band than the last"},
	NeedsCloseRange: {"A7.4", "point-blank needs the close band, {need} cells; the target is {have} away"},
	HoldAfterShot:   {"A7.5", "fire cannot be held after a shot"},
	NotInItsCell:    {"A9.1", "a ram is made in the enemy's cell"},
	RamUsed:         {"A9.2", "only one ram a turn"},
	NotRammable:     {"A11", "only an aeroplane can be rammed"},
	NotThePrey:      {"A12.1", "a bound pilot attacks only the prey that he has marked"},
	NotBound:        {"A12.1", "only a bound pilot marks his prey"},
	NoPlanLuck:      {"A12.5", "Luck cannot be put on a plan in this battle"},
	NoLuckLeft:      {"A12.5", "the pilot has no Luck left"},
}

// Illegal is the error of a plan that breaks a rule.
type Illegal struct {
	Problem    Problem
	Need, Have int
	rule       string // such as "A7.2"
	step       int    // counted from 1; HOLD, the throttle order, MARK and LUCK follow the steps
	word       string // that step's notation
}

func refuse(problem Problem, need, have int) *Illegal {
	return &Illegal{Problem: problem, Need: need, Have: have, rule: problems[problem].rule}
}

func (e *Illegal) at(p Plan, step int) *Illegal {
	if e != nil && step > 0 {
		e.step, e.word = step, p.words()[step-1]
	}
	return e
}

// orNil keeps a nil *Illegal from becoming an error that is not nil.
func (e *Illegal) orNil() error {
	if e == nil {
		return nil
	}
	return e
}

func (e *Illegal) Error() string {
	numbers := strings.NewReplacer("{need}", strconv.Itoa(e.Need), "{have}", strconv.Itoa(e.Have))
	cause := fmt.Sprintf("%s (rule %s)", numbers.Replace(problems[e.Problem].cause), e.rule)
	if e.step == 0 {
		return cause
	}
	return fmt.Sprintf("step %d (%s): %s", e.step, e.word, cause)
}

// Explain gives the gist, for a player who meets such a plan in a damaged file.
func (e *Illegal) Explain() error { return reason.Errorf("the plan breaks rule %s", e.rule) }
