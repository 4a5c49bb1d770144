package dogfight

import (
	"cmp"

	"sabreandbullet/rules/contact"
)

// Gun has the outer borders of its close, medium and long bands, and its damage in d6.
type Gun struct {
	Range  [3]int `toml:"range" json:"range" data:"required" range:"1..16"`
	Damage int    `toml:"damage" json:"damage" data:"required" range:"1..8"`
	Ammo   int    `toml:"ammo" json:"ammo" data:"required" range:"1..99"`

	firesAside, seesInCloud bool // by its pilot's knacks
}

// longestReach bounds what refits and talents make of a gun.
const longestReach = 20

// Lengthened is the gun with so many cells added to each range. Every band keeps a cell at least.
func (g Gun) Lengthened(cells int) Gun {
	for i := range g.Range {
		g.Range[i] = min(max(g.Range[i]+cells, i+1), longestReach-len(g.Range)+i+1)
	}
	return g
}

// Class is which rules a machine follows. Only an Aeroplane takes a player's plans,
// spins, and has a crew that can be hit; the others are the targets of A11.
type Class uint8

// The classes.
const (
	Aeroplane Class = iota
	Heavy           // a bomber or an airship
	Balloon
	Ground
)

// Machine is a type of aircraft or target. Only a two-seater, or a target that
// defends itself, has a RearGun.
type Machine struct {
	Type         string `toml:"id" json:"type" data:"required,word"`
	TopSpeed     Speed  `toml:"top_speed" json:"top_speed" range:"0..30"`
	Acceleration Speed  `toml:"acceleration" json:"acceleration" range:"1..10"`
	Toughness    int    `toml:"toughness" json:"toughness" data:"required" range:"4..30"`
	Handling     int    `toml:"handling" json:"handling" range:"-1..1"`
	Gun          Gun    `toml:"gun" json:"gun"`
	RearGun      Gun    `toml:"rear_gun" json:"rear_gun,omitzero"`

	// The rest is for targets.
	Class  Class   `toml:"class" json:"class,omitempty"`
	Hull   int     `toml:"hull" json:"hull,omitempty" range:"1..12"` // the wounds that destroy it
	Length int     `toml:"length" json:"length,omitempty" range:"1..7"`
	Span   int     `toml:"span" json:"span,omitempty" range:"1..7"`
	Size   int     `toml:"size" json:"size,omitempty" range:"-2..4"` // added to shots at it
	Cables Barrage `toml:"cables" json:"cables,omitzero"`
	Flak   Barrage `toml:"flak" json:"flak,omitzero"`

	cooling Speed // what its pilot's talents add to the cruising speed
}

// TwoSeater reports whether the machine carries a gunner.
func (m *Machine) TwoSeater() bool { return m.RearGun.Damage > 0 }

// Piloted reports whether the machine is an aeroplane.
func (m *Machine) Piloted() bool { return m.Class == Aeroplane }

// Moves reports whether the machine draws a card and takes turns.
func (m *Machine) Moves() bool { return m.TopSpeed > 0 }

// Harmful reports whether the machine has any means to damage an enemy.
func (m *Machine) Harmful() bool {
	return m.Piloted() || m.TwoSeater() || m.Cables.Damage > 0 || m.Flak.Damage > 0
}

// FatalWounds is how many wounds destroy the machine.
func (m *Machine) FatalWounds() int { return cmp.Or(m.Hull, FatalWounds) }

// NextSpeed is the speed that a throttle order gives from some speed (A3.4).
func (m *Machine) NextSpeed(speed, throttle Speed) Speed {
	return min(max(speed+throttle, 0), m.TopSpeed)
}

var oneCell = [][2]int{{0, 0}}

// footprint is the cells that the machine covers, from its middle.
func (m *Machine) footprint(h Heading) [][2]int {
	if m.Length <= 1 && m.Span <= 1 {
		return oneCell
	}
	return contact.Airframe{Length: max(m.Length, 1), Span: max(m.Span, 1)}.Cells(strides[h].X, strides[h].Y)
}

// Cells lists the cells that an aircraft or a target covers.
func (a *Aircraft) Cells() []Cell {
	var cells []Cell
	for _, offset := range a.Machine.footprint(a.Heading) {
		cells = append(cells, Cell{a.At.X + offset[0], a.At.Y + offset[1]})
	}
	return cells
}

// blocks reports whether an aircraft keeps others from ending a turn in a cell.
func (a *Aircraft) blocks(c Cell) bool {
	if a.Status != Flying || a.Machine.Class == Ground || a.At.Distance(c) > contact.MaxAirframe {
		return false
	}
	for _, offset := range a.Machine.footprint(a.Heading) {
		if offset == [2]int{c.X - a.At.X, c.Y - a.At.Y} {
			return true
		}
	}
	return false
}
