package dogfight

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"sabreandbullet/rules/dice"
)

// Limits of a battle.
const (
	MaxAircraft       = 32
	MaxSpeed    Speed = 30
	// FatalWounds destroy an aircraft, or put an ace out (A8).
	FatalWounds = 4
)

// ID names an aircraft in plans and events. Letter case does not count.
type ID string

// Valid reports whether the id is one word of up to 40 letters, digits, _ and -.
func (id ID) Valid() bool {
	foreign := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '_' && r != '-' }
	return id != "" && utf8.RuneCountInString(string(id)) <= 40 && !strings.ContainsFunc(string(id), foreign)
}

// Side is whom an aircraft fights for. A referee's file may have more than two.
type Side uint8

// The sides of a mission.
const (
	Blue Side = iota
	Red
)

// Other is red for blue, and blue for red.
func (s Side) Other() Side { return s ^ 1 }

// Seat is a place in the crew.
type Seat uint8

// The seats.
const (
	Pilot Seat = iota
	Gunner
)

// Traits are a person's dice (A1.1).
type Traits struct {
	Ace      bool     `toml:"ace" json:"ace"`
	Piloting dice.Die `toml:"piloting" json:"piloting"`
	Shooting dice.Die `toml:"shooting" json:"shooting"`
	Vigor    dice.Die `toml:"vigor" json:"vigor"`
	Spirit   dice.Die `toml:"spirit" json:"spirit"`
	Agility  dice.Die `toml:"agility" json:"agility"`
	Smarts   dice.Die `toml:"smarts" json:"smarts"`
}

// Ordinary is anybody who is no ace: d6 in all.
func Ordinary() Traits {
	return Traits{Piloting: dice.D6, Shooting: dice.D6, Vigor: dice.D6, Spirit: dice.D6, Agility: dice.D6, Smarts: dice.D6}
}

// Reference is the reference aircraft with the reference pilot (A10).
func Reference() Profile {
	pilot := Ordinary()
	pilot.Ace, pilot.Piloting = true, dice.D8
	gun := Gun{Range: [3]int{3, 6, 12}, Damage: 3, Ammo: 18}
	return Profile{
		Machine: Machine{TopSpeed: 20, Acceleration: 5, Toughness: 10, Gun: gun},
		Traits:  [2]Traits{pilot, Ordinary()},
	}
}

func (t *Traits) toughness() int { return 2 + int(t.Vigor)/2 }

// Profile is what never changes about an aircraft in a battle. Traits is by Seat.
type Profile struct {
	ID      ID        `json:"id"`
	Side    Side      `json:"side"`
	Machine Machine   `json:"machine"`
	Traits  [2]Traits `json:"traits"`
	Skill   *Skill    `json:"skill,omitempty"` // the pilot's
	Route   []Cell    `json:"route,omitempty"` // of a target that moves

	Bound    bool `json:"bound,omitempty"`    // by his marks (A12.1)
	Champion bool `json:"champion,omitempty"` // he survives any turn that finds him unhurt (A12.7)
}

func (p *Profile) gun(seat Seat) *Gun {
	if seat == Gunner {
		return &p.Machine.RearGun
	}
	return &p.Machine.Gun
}

// Status says whether an aircraft is still in the battle.
type Status uint8

// The statuses. A target that stands is Flying; a reinforcement is Awaited until it enters.
const (
	Flying Status = iota
	Down
	Withdrawn
	Awaited
)

// Fate is what has become of a member of the crew.
type Fate uint8

// The fates. Lost is out by wounds, or down with the aircraft.
const (
	Aboard Fate = iota
	BailedOut
	Lost
)

// Crewman is the state of one seat: the person, and the ammunition of that seat's gun.
type Crewman struct {
	Wounds int  `json:"wounds,omitempty"`
	Luck   int  `json:"luck,omitempty"`
	Ammo   int  `json:"ammo,omitempty"`
	Shaken bool `json:"shaken,omitempty"`
	Fate   Fate `json:"fate,omitempty"`
}

// RunSoFar is an aircraft's Run of this round. Last is NoBand until it has fired.
type RunSoFar struct {
	Target ID   `json:"target"`
	Last   Band `json:"last"`
	Held   bool `json:"held,omitempty"` // it was opened by the fire that is still held
}

// Condition is everything about an aircraft that can change. Crew is by Seat.
type Condition struct {
	Pose
	Speed       Speed      `json:"speed"`
	Throttle    Speed      `json:"throttle,omitempty"`
	Wounds      int        `json:"wounds,omitempty"`
	Crew        [2]Crewman `json:"crew"`
	Run         RunSoFar   `json:"run,omitzero"`
	Hold        Hold       `json:"hold,omitzero"`
	Status      Status     `json:"status"`
	Rolling     bool       `json:"rolling,omitempty"` // a barrel roll, or a talent's figure, protects it
	GunnerFired bool       `json:"gunner_fired,omitempty"`
	Joker       bool       `json:"joker,omitempty"`
	Keen        bool       `json:"keen,omitempty"` // a figure has set up the shots of this turn
	Leg         int        `json:"leg,omitempty"`  // index of the next waypoint of its Route

	Prey   ID   `json:"prey,omitempty"`   // whom a bound pilot has marked
	Heat   int  `json:"heat,omitempty"`   // of the engine, up to MaxHeat
	Staked bool `json:"staked,omitempty"` // Luck has been put on the plan being flown
}

// Aircraft is one aircraft or target in a battle. Copies share the Profile, which is never changed.
type Aircraft struct {
	*Profile
	Condition
}

// NewAircraft returns an unharmed, fully armed aircraft that has been flying straight.
func NewAircraft(p Profile, at Cell, heading Heading, speed Speed) Aircraft {
	p.Machine = p.Skill.fit(p.Machine)
	a := Aircraft{&p, Condition{Pose: Pose{at, heading, steadyCount}, Speed: speed}}
	a.Crew[Pilot].Ammo, a.Crew[Gunner].Ammo = p.Machine.Gun.Ammo, p.Machine.RearGun.Ammo
	return a
}

// Sound reports whether a condition that was read from a file is one that the rules can go on from.
func (a *Aircraft) Sound() bool {
	const mostLuck = 30
	upTo := func(n, most int) bool { return n >= 0 && n <= most }
	for seat, c := range a.Crew {
		if !upTo(c.Wounds, FatalWounds) || !upTo(c.Luck, mostLuck) || !upTo(c.Ammo, a.gun(Seat(seat)).Ammo) {
			return false
		}
	}
	return upTo(a.Straight, steadyCount) && upTo(int(a.Speed), int(MaxSpeed)) && abs(int(a.Throttle)) <= int(MaxSpeed) &&
		upTo(a.Wounds, a.Machine.FatalWounds()) && upTo(a.Leg, len(a.Route)) && upTo(a.Heat, MaxHeat)
}

// NextMP is how far the aircraft will fly in its next turn, unless it spins.
func (a *Aircraft) NextMP() Speed { return max(a.NextSpeed(a.Speed, a.Throttle), StallSpeed) }

// Opposes reports whether the other aircraft is an enemy that is still flying.
func (a *Aircraft) Opposes(other *Aircraft) bool {
	return other.Status == Flying && other.Side != a.Side
}

// Unhurt reports whether neither the aircraft nor its pilot has a wound.
func (a *Aircraft) Unhurt() bool { return a.Wounds+a.Crew[Pilot].Wounds == 0 }

// Spared reports whether the aircraft would survive a turn that began now, whatever befell it (A12.7).
func (a *Aircraft) Spared() bool { return (a.Champion || a.Skill.Has(SurvivesUnhurt)) && a.Unhurt() }

// fliesPlainly reports whether the aircraft is held to straight flight and plain turns.
func (a *Aircraft) fliesPlainly() bool { return a.Crew[Pilot].Shaken || !a.Machine.Piloted() }

func (a *Aircraft) hasGunner() bool { return a.Machine.TwoSeater() && a.Crew[Gunner].Fate == Aboard }
