package dogfight

import (
	"sync"

	"sabreandbullet/rules/dice"
)

// Numbers of a check (A1).
const (
	checkTarget = 4
	raiseStep   = 4
	jokerBonus  = 2
)

// RollKind is what is rolled.
type RollKind string

// The kinds of roll. For the last three, the roll belongs to the aircraft that is hit.
const (
	PilotingRoll   RollKind = "piloting"
	VigorRoll      RollKind = "vigor"
	SpiritRoll     RollKind = "spirit"
	AgilityRoll    RollKind = "agility"
	ShotRoll       RollKind = "shot"
	HeadingRoll    RollKind = "heading"
	DamageRoll     RollKind = "damage"
	CrewRoll       RollKind = "crew"
	CrewDamageRoll RollKind = "crew_damage"
)

// Cause is why a roll is made, or why an aircraft spins or goes down.
type Cause string

// The causes.
const (
	CauseSteepTurn  Cause = "steep_turn"
	CauseFigure     Cause = "figure"
	CauseStall      Cause = "stall"
	CauseOverspeed  Cause = "overspeed"
	CauseLoop       Cause = "loop"     // its strain on the airframe
	CauseGunfire    Cause = "gunfire"  // a shot, and the damage that it does
	CauseControl    Cause = "control"  // Piloting after damage
	CausePullOut    Cause = "pull_out" // the final check of a spin, and its heading
	CauseComeRound  Cause = "come_round"
	CauseBailOut    Cause = "bail_out"
	CauseRecover    Cause = "recover" // from being Shaken
	CausePointBlank Cause = "point_blank"
	CauseHeadOn     Cause = "head_on" // opposed: who fires first
	CauseRam        Cause = "ram"     // opposed, and the collision's damage
	CauseDestroyed  Cause = "destroyed"
	CausePilotOut   Cause = "pilot_out"
	CauseFlak       Cause = "flak"
	CauseCable      Cause = "cable"
	CauseBombs      Cause = "bombs"
)

// deadly reports whether failing a check costs the aircraft or a life at once.
func (c Cause) deadly() bool { return c == CausePullOut || c == CauseComeRound || c == CauseBailOut }

// ModifierKind names a modifier: "range", "deflection", "barrel_roll", "cloud",
// "point_blank", "speed", "loop", "handling", "aircraft_wounds", "crew_wounds", "joker",
// "size", "talent", "fixed", "prey", "luck", "leader", "cover", "pincer" or "bait".
type ModifierKind string

// Modifier is one named part of what is added to a roll.
type Modifier struct {
	Kind  ModifierKind `json:"kind"`
	Value int          `json:"value"`
}

const (
	forRange = iota
	forDeflection
	forBarrelRoll
	forCloud
	forPointBlank
	forSpeed
	forLoop
	forHandling
	forAircraftWounds
	forCrewWounds
	forJoker
	forSize
	forTalent
	forFixed
	forPrey
	forLuck
	forLeader
	forCover
	forPincer
	forBait
	modifierKinds
)

var modifierNames = [modifierKinds]ModifierKind{
	"range", "deflection", "barrel_roll", "cloud", "point_blank", "speed", "loop", "handling",
	"aircraft_wounds", "crew_wounds", "joker", "size", "talent", "fixed", "prey", "luck",
	"leader", "cover", "pincer", "bait",
}

type modifiers [modifierKinds]int8

func (m *modifiers) sum() int {
	// Spelt out, since forecasts spend a tenth of their time in a loop here.
	return int(m[forRange] + m[forDeflection] + m[forBarrelRoll] + m[forCloud] + m[forPointBlank] + m[forSpeed] +
		m[forLoop] + m[forHandling] + m[forAircraftWounds] + m[forCrewWounds] + m[forJoker] + m[forSize] + m[forTalent] +
		m[forFixed] + m[forPrey] + m[forLuck] + m[forLeader] + m[forCover] + m[forPincer] + m[forBait])
}

// Check is a roll before it is made.
type Check struct {
	Who       ID         `json:"who"`
	Seat      Seat       `json:"seat"`
	Kind      RollKind   `json:"kind"`
	Why       Cause      `json:"why"`
	Pool      dice.Pool  `json:"pool"`
	Modifiers []Modifier `json:"modifiers,omitempty"`
	Modifier  int        `json:"modifier"` // their sum
	// Need is the total that succeeds: 4, or the Toughness for damage. It is 0 for an
	// opposed check, and for the dice that pick a heading or a crew member.
	Need    int     `json:"need,omitempty"`
	Opposed bool    `json:"opposed,omitempty"`
	Chance  float64 `json:"chance"` // of success, or of winning
}

// throw is a Check in the form that resolution works with.
type throw struct {
	who  int
	seat Seat
	kind RollKind
	why  Cause
	pool dice.Pool
	need int
	mods modifiers
}

// traitCheck is a crew member's check with the modifiers that always apply (A1.6).
func (s *State) traitCheck(who int, seat Seat, kind RollKind, why Cause) throw {
	a := &s.Aircraft[who]
	traits := &a.Traits[seat]
	t := throw{who: who, seat: seat, kind: kind, why: why, need: checkTarget}
	t.mods[forCrewWounds] = int8(-a.Crew[seat].Wounds)
	if a.Joker {
		t.mods[forJoker] = jokerBonus
	}
	if seat == Pilot {
		t.mods[forTalent] = int8(a.Skill.check(why))
	}
	if seat == Pilot && a.Staked {
		t.mods[forLuck] = int8(a.Stake())
	}
	die := traits.Piloting
	switch kind {
	case PilotingRoll:
		t.mods[forAircraftWounds], t.mods[forHandling] = int8(-a.Wounds), int8(a.Machine.Handling)
	case ShotRoll:
		t.mods[forAircraftWounds] = int8(-min(a.Wounds, FatalWounds-1)) // a great hull takes more
		if seat == Gunner {
			die = traits.Shooting
		} else if a.Keen {
			t.mods[forTalent] = keenBonus
		}
	case VigorRoll:
		die = traits.Vigor
	case SpiritRoll:
		die = traits.Spirit
	default:
		die = traits.Agility
	}
	t.pool = dice.Trait(die, traits.Ace)
	return t
}

// lowest is the least result, before modifiers, that gives so many raises.
func (t *throw) lowest(raises int) int {
	least := t.need + raises*raiseStep - t.mods.sum()
	if t.kind == DamageRoll || t.kind == CrewDamageRoll {
		return least
	}
	return max(least, 2) // a 1 always fails a check
}

// grade is -1 for a failure, and otherwise the number of raises.
func (t *throw) grade(value int) int {
	if value < t.lowest(0) {
		return -1
	}
	return (value + t.mods.sum() - t.need) / raiseStep
}

func (t *throw) chance() float64 { return distOf(t.pool).AtLeast(t.lowest(0)) }

func (s *State) describe(t *throw) Check {
	c := Check{Who: s.Aircraft[t.who].ID, Seat: t.seat, Kind: t.kind, Why: t.why, Pool: t.pool, Modifier: t.mods.sum(), Need: t.need}
	if t.need > 0 {
		c.Chance = t.chance()
	}
	for kind, value := range t.mods {
		if value != 0 {
			c.Modifiers = append(c.Modifiers, Modifier{modifierNames[kind], int(value)})
		}
	}
	return c
}

// mostDice is the largest damage roll that forecasts tell from a larger one.
const mostDice = 24

// commonDists spares forecasts a lookup by pool for every roll.
var commonDists = sync.OnceValue(func() (d *distTables) {
	d = &distTables{}
	for die := dice.D4; die <= dice.D12; die += 2 {
		d.plain[die], d.wild[die] = dice.Trait(die, false).Dist(), dice.Trait(die, true).Dist()
	}
	for count := range d.damage {
		d.damage[count] = dice.Damage(count).Dist()
	}
	return d
})

type distTables struct {
	plain, wild [dice.D12 + 1]*dice.Dist
	damage      [mostDice + 1]*dice.Dist
}

func distOf(pool dice.Pool) *dice.Dist {
	switch {
	case !pool.Explodes || pool.Count > mostDice:
		return pool.Dist()
	case pool.Wild:
		return commonDists().wild[pool.Die]
	case pool.Count == 1:
		return commonDists().plain[pool.Die]
	}
	return commonDists().damage[pool.Count]
}

// CheckChance is the chance that a check succeeds with at least so many raises (A1.4).
func CheckChance(pool dice.Pool, modifier, raises int) float64 {
	t := throw{need: checkTarget - modifier}
	return distOf(pool).AtLeast(t.lowest(raises))
}
