package dogfight

import "slices"

// keenBonus is added to the shots that follow a figure which sets them up.
const keenBonus = 2

// Feat is a kind of maneuver that a talent can improve, flown to either side.
type Feat uint8

var (
	featNames = []string{"steep_turn", "combat_turn", "immelmann", "split_s", "barrel_roll", "loop"}
	featSteps = [][]StepKind{{SteepLeft, SteepRight}, {CombatLeft, CombatRight}, {Immelmann}, {SplitS}, {BarrelRoll}, {Loop}}
)

// UnmarshalText reads the feat's id in any letter case.
func (f *Feat) UnmarshalText(text []byte) error { return parseName(featNames, text, f) }

// Flair is what a talent does for a maneuver. The last four apply only to figures.
type Flair struct {
	Checks     int   `toml:"checks" range:"0..4"`       // added to its checks
	KeepsSpeed Speed `toml:"keeps_speed" range:"0..10"` // taken off the speed that it loses
	Gentle     bool  `toml:"gentle"`                    // the airframe takes no damage from it
	SetsUp     bool  `toml:"sets_up"`                   // later shots of the turn have keenBonus
	Evades     bool  `toml:"evades"`                    // it protects as a barrel roll does
}

// Bonuses are what a talent adds to other rolls.
type Bonuses struct {
	Long       int `toml:"long" range:"0..4"`
	Medium     int `toml:"medium" range:"0..4"`
	Close      int `toml:"close" range:"0..4"`
	Deflection int `toml:"deflection" range:"0..4"` // never more than the penalty
	Nerve      int `toml:"nerve" range:"0..4"`      // Spirit: point-blank, and to recover
	Control    int `toml:"control" range:"0..4"`    // Piloting: after damage, in a stall or a spin
	Reflex     int `toml:"reflex" range:"0..4"`     // Agility: head-on, and to bail out
	Ram        int `toml:"ram" range:"0..4"`
	Hardiness  int `toml:"hardiness" range:"0..4"` // the pilot's own Toughness
	Luck       int `toml:"luck" range:"0..4"`      // points at the start
}

// Talent is something that a pilot has learnt. Its Flair applies to its Maneuvers.
type Talent struct {
	ID        string `toml:"id" data:"required,word"`
	Maneuvers []Feat `toml:"maneuvers"`
	Flair
	Bonuses
}

// Improves reports whether the talent applies to a kind of step.
func (t *Talent) Improves(kind StepKind) bool {
	return slices.ContainsFunc(t.Maneuvers, func(f Feat) bool { return slices.Contains(featSteps[f], kind) })
}

// Skill is the sum of a pilot's talents. It never changes, and nil is none.
type Skill struct {
	Talents []string `json:"talents"`
	flair   [stepKinds]Flair
	bonuses Bonuses
}

// NewSkill adds talents up.
func NewSkill(talents ...Talent) *Skill {
	if len(talents) == 0 {
		return nil
	}
	s := &Skill{}
	for _, t := range talents {
		s.Talents = append(s.Talents, t.ID)
		b := s.bonuses
		s.bonuses = Bonuses{
			b.Long + t.Long, b.Medium + t.Medium, b.Close + t.Close, b.Deflection + t.Deflection, b.Nerve + t.Nerve,
			b.Control + t.Control, b.Reflex + t.Reflex, b.Ram + t.Ram, b.Hardiness + t.Hardiness, b.Luck + t.Luck,
		}
		for _, feat := range t.Maneuvers {
			for _, kind := range featSteps[feat] {
				f, figure := s.flair[kind], maneuvers[kind].Figure
				s.flair[kind] = Flair{
					f.Checks + t.Checks, f.KeepsSpeed + t.KeepsSpeed, f.Gentle || t.Gentle,
					f.SetsUp || t.SetsUp && figure, f.Evades || t.Evades && figure,
				}
			}
		}
	}
	return s
}

// IDs lists the talents.
func (s *Skill) IDs() []string {
	if s == nil {
		return nil
	}
	return s.Talents
}

// Flair is what the skill does for a kind of step.
func (s *Skill) Flair(kind StepKind) Flair {
	if s == nil {
		return Flair{}
	}
	return s.flair[kind]
}

// Bonuses is what the skill adds to other rolls.
func (s *Skill) Bonuses() Bonuses {
	if s == nil {
		return Bonuses{}
	}
	return s.bonuses
}

// Aim is what the skill adds to a shot in a band, at a target with a deflection modifier.
func (s *Skill) Aim(band Band, deflection int) int {
	if s == nil {
		return 0
	}
	b := &s.bonuses
	return [...]int{Long: b.Long, Medium: b.Medium, Close: b.Close}[band] + min(b.Deflection, -deflection)
}

// check is what the skill adds to a check other than a shot's or a maneuver's.
func (s *Skill) check(why Cause) int {
	if s == nil {
		return 0
	}
	switch why {
	case CausePointBlank, CauseRecover:
		return s.bonuses.Nerve
	case CauseControl, CauseStall, CausePullOut:
		return s.bonuses.Control
	case CauseHeadOn, CauseBailOut:
		return s.bonuses.Reflex
	case CauseRam:
		return s.bonuses.Ram
	default:
		return 0
	}
}

// speedChange is what a maneuver does to this aircraft's speed.
func (p *Profile) speedChange(kind StepKind) Speed {
	change := maneuvers[kind].SpeedChange
	if change < 0 {
		return min(change+p.Skill.Flair(kind).KeepsSpeed, 0)
	}
	return change
}

// speedAfter is the speed after a maneuver, once overspeed or a stall has been weathered.
func (p *Profile) speedAfter(kind StepKind, entry Speed) Speed {
	return min(max(entry+p.speedChange(kind), StallSpeed), p.Machine.TopSpeed)
}

// evades reports whether a maneuver spoils the enemy's aim until the next turn.
func (p *Profile) evades(kind StepKind) bool { return kind == BarrelRoll || p.Skill.Flair(kind).Evades }
