package pursuit

import "sabreandbullet/rules/datafile"

// WeaponKind settles what a weapon can be used against (P9).
type WeaponKind string

// The kinds of weapon. Missiles are for what flies; the last five are fired from the surface.
const (
	Guns      WeaponKind = "guns"
	Rockets   WeaponKind = "rockets"
	Bombs     WeaponKind = "bombs"
	Missiles  WeaponKind = "missiles"
	Strategic WeaponKind = "strategic"
	Torpedoes WeaponKind = "torpedoes"
	SmallArms WeaponKind = "small_arms"
	LightAA   WeaponKind = "light_aa"
	MediumAA  WeaponKind = "medium_aa"
	HeavyAA   WeaponKind = "heavy_aa"
	Artillery WeaponKind = "artillery"
)

// UnmarshalText reads a kind of weapon by its name.
func (k *WeaponKind) UnmarshalText(text []byte) error {
	return datafile.ReadWord(k, text, Guns, Rockets, Bombs, Missiles, Strategic, Torpedoes, SmallArms, LightAA, MediumAA, HeavyAA, Artillery)
}

// upTo is the highest echelon that the weapon reaches from the surface.
func (k WeaponKind) upTo() Echelon {
	switch k {
	case LightAA, Artillery:
		return Low
	case MediumAA, Missiles:
		return Medium
	case HeavyAA:
		return VeryHigh
	}
	return VeryLow
}

// downFrom is the highest echelon from which the weapon reaches the surface.
func (k WeaponKind) downFrom() Echelon {
	switch k {
	case Rockets, Bombs:
		return High
	case Strategic:
		return VeryHigh
	}
	return Low
}

// Suits reports whether the weapon is of any use against a class of target.
func (k WeaponKind) Suits(target Class) bool {
	switch k {
	case Rockets, Bombs, Strategic:
		return !target.Flies()
	case Torpedoes:
		return target == Ship || target == Fixed
	case Missiles, HeavyAA:
		return target.Flies()
	}
	return true
}

// MaxWeapons is how many weapons a machine can have.
const MaxWeapons = 4

// Weapon is what a machine fights with in a theatre. Reach counts segments, of
// which the first Close are at no penalty.
type Weapon struct {
	Kind  WeaponKind `toml:"kind" data:"required"`
	Force int        `toml:"force" range:"0..99"`
	Arc   Arc        `toml:"arc"`
	Reach int        `toml:"reach" range:"1..8"`
	Close int        `toml:"close" range:"1..8"`
	// Aim is added to its Gunnery tests.
	Aim int `toml:"aim" range:"-20..20"`
	// Ammo is how often it can fire in a battle, or 0 for no limit. Each shot
	// takes Weight off the load.
	Ammo   int `toml:"ammo" range:"0..99"`
	Weight int `toml:"weight" range:"0..100"`
	// Crewed weapons have a gunner of their own, who fires once a round unbidden.
	Crewed bool `toml:"crewed"`
}

// SetDefaults makes it a forward weapon with a reach of two segments.
func (w *Weapon) SetDefaults() { *w = Weapon{Force: 8, Arc: Forward, Reach: 2, Close: 1} }

// bears reports whether the arc covers what is so far ahead along the course, or behind if negative.
func (a Arc) bears(gap Distance) bool {
	return a == AllRound || gap == 0 || (a == Forward) == (gap > 0)
}

// Ammo is how many shots a weapon has left, if they are limited.
func (s Seat) Ammo(weapon int) (left int, limited bool) {
	all := s.entrant.Machine.Weapons[weapon].Ammo
	return all - int(s.vehicle.Spent[weapon]), all > 0
}

func (s *Seat) loaded(weapon int) bool {
	left, limited := s.Ammo(weapon)
	return left > 0 || !limited
}

// Load is in per cent of the design maximum. What is dropped counts from the next round.
func (s Seat) Load() int { return max(s.entrant.Load-s.vehicle.Dropped, 0) }

func (c *car) lighten() {
	c.vehicle.Dropped = 0
	for i, w := range c.entrant.Machine.Weapons {
		c.vehicle.Dropped += w.Weight * int(c.vehicle.Spent[i])
	}
}

// whyNotShoot is the reason why a weapon cannot be used on a target at any range, if any.
func (s *Seat) whyNotShoot(weapon int, target *Seat) Reason {
	kind := s.entrant.Machine.Weapons[weapon].Kind
	switch own, theirs := s.Class(), target.Class(); {
	case target.entrant.Team == s.entrant.Team || target.vehicle.Out():
		return NoTarget
	case !s.loaded(weapon):
		return NoAmmo
	case !kind.Suits(theirs):
		return WrongWeapon
	case theirs.isAircraft() && !own.Flies() && target.vehicle.Echelon > kind.upTo(),
		own.isAircraft() && !theirs.Flies() && s.vehicle.Echelon > kind.downFrom():
		return OutOfHeight
	}
	return ""
}

// WhyNotAttack is the reason why the rest of the orders leave no room for an action, if any.
func (s Seat) WhyNotAttack(o Orders) Reason {
	switch {
	case o.Circle:
		return Circling
	case o.Height == Climb && s.Class().isAircraft():
		return Climbing
	}
	return ""
}
