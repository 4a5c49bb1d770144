package dogfight

import (
	"slices"

	"sabreandbullet/rules/dice"
)

// Barrage is the cables of a balloon or the bursts of a battery: a square that
// reaches Radius cells each way, and does Damage d6. Only a battery has a Range.
type Barrage struct {
	Range  int `toml:"range" json:"range,omitempty" range:"1..40"`
	Radius int `toml:"radius" json:"radius" data:"required" range:"0..4"`
	Damage int `toml:"damage" json:"damage" data:"required" range:"1..8"`
}

// Peril is a square of sky that damages whoever flies in it, once a turn (A11).
type Peril struct {
	Cause  Cause `json:"cause"` // CauseFlak or CauseCable
	By     ID    `json:"by"`
	At     Cell  `json:"at"`
	Radius int   `json:"radius"`
	Damage int   `json:"damage"`
	Marked bool  `json:"marked,omitempty"` // it is harmless until the next round
}

// Covers reports whether a cell lies in the square.
func (p *Peril) Covers(c Cell) bool { return p.At.Distance(c) <= p.Radius }

// Sound reports whether a peril that was read from a file is one that a unit of the battle lays.
func (p *Peril) Sound(s State) bool {
	by := s.Find(p.By)
	laid := func(b Barrage) bool { return b.Damage > 0 && b.Damage == p.Damage && b.Radius == p.Radius }
	return by != nil && (laid(by.Machine.Flak) || laid(by.Machine.Cables))
}

// Stands reports whether a peril is still there: cables fall with their balloon,
// and marks lapse with their battery.
func (s State) Stands(p *Peril) bool {
	return p.Cause == CauseFlak && !p.Marked || s.Find(p.By).Status == Flying
}

// Endangers reports whether a peril can touch an aircraft. A side knows where its own cables hang.
func (s State) Endangers(p *Peril, a *Aircraft) bool {
	return !a.Skill.Has(DodgesPerils) && s.threatens(p, a)
}

func (s *State) threatens(p *Peril, a *Aircraft) bool {
	return a.Machine.Class != Ground && s.Stands(p) && (p.Cause == CauseFlak || s.Find(p.By).Side != a.Side)
}

// UnderMark reports whether flak will burst in a cell next round.
func (s State) UnderMark(c Cell) bool {
	return slices.ContainsFunc(s.Perils, func(p Peril) bool { return p.Marked && p.Covers(c) && s.Stands(&p) })
}

// flakScatter is how far a mark may fall from where it was aimed, along each axis.
const flakScatter = 1

// LayPerils is for the start of a round: the last round's marks burst, and each
// battery marks where the nearest enemy will be if it flies straight on.
func (s State) LayPerils(r *dice.Rand) State {
	var perils []Peril
	for _, p := range s.Perils {
		if p.Marked && s.Stands(&p) {
			p.Marked = false
			perils = append(perils, p)
		}
	}
	for i := range s.Aircraft {
		a := &s.Aircraft[i]
		if a.Status != Flying {
			continue
		}
		if cables := a.Machine.Cables; cables.Damage > 0 {
			perils = append(perils, Peril{Cause: CauseCable, By: a.ID, At: a.At, Radius: cables.Radius, Damage: cables.Damage})
		}
		if aim, found := s.flakAim(a); found {
			scatter := func() int { return r.IntN(2*flakScatter+1) - flakScatter }
			aim = Cell{aim.X + scatter(), aim.Y + scatter()}
			perils = append(perils, Peril{CauseFlak, a.ID, aim, a.Machine.Flak.Radius, a.Machine.Flak.Damage, true})
		}
	}
	s.Perils = slices.Clip(perils)
	return s
}

// flakAim is where a battery fires: at the enemy who will be nearest, or as far
// towards him as it can reach. It cannot see into cloud.
func (s *State) flakAim(battery *Aircraft) (aim Cell, found bool) {
	reach, from := battery.Machine.Flak.Range, battery.At
	nearest := 2 * reach
	for i := range s.Aircraft {
		enemy := &s.Aircraft[i]
		if !battery.Opposes(enemy) || !enemy.Machine.Moves() || enemy.Machine.Class == Ground || s.Sky.InCloud(enemy.At) {
			continue
		}
		if ahead := enemy.At.Ahead(enemy.Heading, int(enemy.NextMP())); from.Distance(ahead) < nearest {
			aim, nearest, found = ahead, from.Distance(ahead), true
		}
	}
	if found && nearest > reach {
		aim = Cell{from.X + (aim.X-from.X)*reach/nearest, from.Y + (aim.Y-from.Y)*reach/nearest}
	}
	return aim, found
}

// awaits reports whether a peril that the mover has not yet met covers a cell.
func (r *resolver) awaits(peril int, at Cell) bool {
	p := &r.Perils[peril]
	return !p.Marked && p.Covers(at) && !slices.Contains(r.met, peril)
}

// meetPerils damages the mover by each peril that he has just flown into.
func (r *resolver) meetPerils(at Cell) {
	for i := range r.Perils {
		if !r.awaits(i, at) {
			continue
		}
		p := &r.Perils[i]
		r.met, r.attacker = append(r.met, i), r.Index(p.By)
		owner := r.Mover
		if p.Cause == CauseCable && r.start[r.attacker].Status == Flying {
			owner = r.attacker // the Run may have brought the balloon down by now
		}
		if r.chance.each(owner, airframePart|woundsPart, airframePart, func() {
			if r.threatens(p, r.Moving()) && !r.uses(r.Mover, DodgesPerils) {
				r.damage(r.Mover, p.Damage, false, p.Cause)
			}
		}) {
			r.settle(r.Mover, p.Cause)
		}
	}
}

// PerilOdds is what a peril does to an aircraft that flies into it.
func PerilOdds(p *Peril, a *Aircraft, policy LuckPolicy) Odds {
	key := oddsKey{kind: Fly, victim: frailtyOf(a, policy), speed: int8(p.Damage)}
	return staged(key, a, a, Luck{Own: policy}, func(w *worlds) {
		w.start[1].Status, w.Aircraft[1].Status = Withdrawn, Withdrawn
		w.alone(allParts, func() { w.damage(0, p.Damage, false, p.Cause) })
		w.settle(0, p.Cause)
	})[0]
}

// chartPerils marks where flak and cables await the mover.
func (f *field) chartPerils() {
	for i := range f.state.Perils {
		p := &f.state.Perils[i]
		if p.Marked || !f.state.Endangers(p, f.state.Moving()) {
			continue
		}
		h := f.hazardOf(PerilOdds(p, f.state.Moving(), f.luck.Own))
		f.around(p.At, p.Radius, func(_ Cell, north int) {
			for heading := range headings {
				f.fireAt(north + heading).add(h)
			}
		})
	}
}
