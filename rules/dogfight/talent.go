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

// Flair is what a talent does for a maneuver. The last five apply only to figures.
type Flair struct {
	Checks     int   `toml:"checks" range:"0..4"`       // added to its checks
	Sure       bool  `toml:"sure"`                      // it needs no checks
	AnySpeed   bool  `toml:"any_speed"`                 // it needs no entry speed
	KeepsSpeed Speed `toml:"keeps_speed" range:"0..10"` // taken off the speed that it loses
	Gentle     bool  `toml:"gentle"`                    // the airframe takes no damage from it
	SetsUp     bool  `toml:"sets_up"`                   // later shots of the turn have keenBonus
	Evades     bool  `toml:"evades"`                    // it protects as a barrel roll does
}

func (f Flair) plus(other Flair, figure bool) Flair {
	return Flair{
		Checks: f.Checks + other.Checks, Sure: f.Sure || other.Sure, AnySpeed: f.AnySpeed || other.AnySpeed,
		KeepsSpeed: f.KeepsSpeed + other.KeepsSpeed, Gentle: f.Gentle || other.Gentle,
		SetsUp: f.SetsUp || other.SetsUp && figure, Evades: f.Evades || other.Evades && figure,
	}
}

// Bonuses are what a talent adds to other rolls, and to the machine's figures.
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

	Held   int `toml:"held" range:"0..4"`   // shots of held fire
	Strafe int `toml:"strafe" range:"0..4"` // shots at what is no aeroplane
	Stake  int `toml:"stake" range:"0..4"`  // what Luck on a plan gives
	Slips  int `toml:"slips" range:"0..3"`  // taken off his hunter's PreyBonus

	// These work between wingmen.
	Leads  int `toml:"leads" range:"0..4"`  // shots of friends within WingRange
	Covers int `toml:"covers" range:"0..4"` // taken off shots at those friends
	Pincer int `toml:"pincer" range:"0..4"` // his shots at an enemy within WingRange of a friend
	Baits  int `toml:"baits" range:"0..4"`  // friends' shots at his hunter

	Reach        int `toml:"reach" range:"0..4"` // each of the gun's ranges
	Acceleration int `toml:"acceleration" range:"0..4"`
	Cooling      int `toml:"cooling" range:"0..4"` // cruising speed
}

func (b Bonuses) plus(o Bonuses) Bonuses {
	return Bonuses{
		b.Long + o.Long, b.Medium + o.Medium, b.Close + o.Close, b.Deflection + o.Deflection, b.Nerve + o.Nerve,
		b.Control + o.Control, b.Reflex + o.Reflex, b.Ram + o.Ram, b.Hardiness + o.Hardiness, b.Luck + o.Luck,
		b.Held + o.Held, b.Strafe + o.Strafe, b.Stake + o.Stake, b.Slips + o.Slips,
		b.Leads + o.Leads, b.Covers + o.Covers, b.Pincer + o.Pincer, b.Baits + o.Baits,
		b.Reach + o.Reach, b.Acceleration + o.Acceleration, b.Cooling + o.Cooling,
	}
}

// Talent is something that a pilot has learnt. Its Flair applies to its Maneuvers.
type Talent struct {
	ID        string  `toml:"id" data:"required,word"`
	Gift      string  `toml:"gift" data:"word"` // the one person who can have it, or ""
	Maneuvers []Feat  `toml:"maneuvers"`
	Knacks    []Knack `toml:"knacks"`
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
	learnt  []Talent
	knacks  uint32 // a bit for each
	flair   [stepKinds]Flair
	bonuses Bonuses
}

// NewSkill adds talents up.
func NewSkill(talents ...Talent) *Skill {
	if len(talents) == 0 {
		return nil
	}
	s := &Skill{learnt: slices.Clone(talents)}
	for _, t := range talents {
		s.Talents, s.bonuses = append(s.Talents, t.ID), s.bonuses.plus(t.Bonuses)
		for _, knack := range t.Knacks {
			s.knacks |= 1 << knack
		}
		for _, feat := range t.Maneuvers {
			for _, kind := range featSteps[feat] {
				s.flair[kind] = s.flair[kind].plus(t.Flair, maneuvers[kind].Figure)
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

// entrySpeed is the least speed at which this aircraft can begin a maneuver.
func (p *Profile) entrySpeed(kind StepKind) Speed {
	if p.Skill != nil && p.Skill.flair[kind].AnySpeed {
		return 0
	}
	return maneuvers[kind].NeedsSpeed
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
