package mission

import (
	"slices"

	"sabreandbullet/rules/datafile"
	"sabreandbullet/rules/dogfight"
)

// Hunting is whom a pilot likes to mark. "" is whoever offers the best Run.
type Hunting string

// The ways of hunting.
const (
	HuntsOne       Hunting = "stubborn"  // keeps his prey for as long as he can
	HuntsStraggler Hunting = "straggler" // the one farthest from a friend
	HuntsWounded   Hunting = "wounded"   // the one with most wounds
	HuntsLeader    Hunting = "leader"    // the first in the mission's order
	HuntsSlowest   Hunting = "slowest"
	HuntsNearest   Hunting = "nearest"
)

// UnmarshalText reads a way of hunting in any letter case.
func (h *Hunting) UnmarshalText(text []byte) error {
	return datafile.ReadWord(h, text, HuntsOne, HuntsStraggler, HuntsWounded, HuntsLeader, HuntsSlowest, HuntsNearest)
}

// showsIntent reports whether the computer leads a bound side against a player.
func (m *Mission) showsIntent(side Side) bool {
	return m.isEnemy(side) && slices.Contains(m.Sky.Bound, side)
}

// Hunting is how the computer chooses an aircraft's prey: in its pilot's own way, against a player.
func (m *Mission) Hunting(u SkyUnit) Hunting {
	if p, named := m.catalogue.Person(u.Pilot); named && m.showsIntent(u.Side) {
		return p.Hunts
	}
	return ""
}

// Flinches reports whether the computer takes an aircraft home once it is beaten: on a bound side against
// a player, one that is led by the rookie or whose pilot is no ace. A champion never does.
func (m *Mission) Flinches(u SkyUnit) bool {
	green := m.CommanderOf(u) == Rookie || !u.Traits.Apply(m.catalogue.Traits(u.Pilot)).Ace
	return green && !u.Champion && m.showsIntent(u.Side)
}

// Signature is the talent for a figure that an aircraft's pilot has by nature, if the mission allows it (A12.6).
func (m *Mission) Signature(u SkyUnit) (dogfight.Talent, bool) {
	p, named := m.catalogue.Person(u.Pilot)
	if !named || !m.Sky.Signatures {
		return dogfight.Talent{}, false
	}
	return m.catalogue.Talent(p.Signature)
}

// useTactics turns a skirmish's options on. Only a player who faces the computer goes
// unbound, and the leader of that computer's side is a champion.
func (m *Mission) useTactics() {
	s := m.Sky
	s.EngineHeat, s.PlanLuck, s.Signatures = true, true, true
	for _, side := range []Side{Blue, Red} {
		if !m.isEnemy(side.Other()) {
			s.Bound = append(s.Bound, side)
		}
		leader := slices.IndexFunc(s.Aircraft, func(u SkyUnit) bool { return u.Side == side })
		if m.isEnemy(side) && leader >= 0 {
			s.Aircraft[leader].Champion = m.catalogue.Traits(s.Aircraft[leader].Pilot).Ace
		}
	}
}

func (c *Catalogue) checkSignature(path, id string) error {
	if talent, _ := c.Talent(id); id != "" && len(talent.Maneuvers) == 0 {
		return faultf(path, "a signature is a talent for a maneuver, and %q is none", id)
	}
	return nil
}
