package dogfight

import (
	"cmp"
	"slices"
	"strings"

	"sabreandbullet/rules/contact"
	"sabreandbullet/rules/dice"
)

// Sky is the map and the options of a battle.
type Sky struct {
	Width, Height int
	SteadyAim     bool            // A7.9
	Clouds        *contact.Clouds `json:"-"`
	EngineHeat    bool            `json:",omitempty"` // A12.4
	PlanLuck      bool            `json:",omitempty"` // A12.5
}

// Contains reports whether a cell is on the map.
func (s Sky) Contains(c Cell) bool { return s.Room(c) >= 0 }

// Room counts the cells between a cell and the nearest edge. It is negative off the map.
func (s Sky) Room(c Cell) int { return min(c.X, c.Y, s.Width-1-c.X, s.Height-1-c.Y) }

// Leeway is Room, but less in a corner, where turning back from one edge leads to the other.
func (s Sky) Leeway(c Cell) int {
	const corner = 4
	x, y := min(c.X, s.Width-1-c.X), min(c.Y, s.Height-1-c.Y)
	return min(x, y, max(x-corner, y-corner, 0))
}

// InCloud reports whether a cell lies in cloud.
func (s Sky) InCloud(c Cell) bool { return s.Clouds.Covers(c.X, c.Y) }

// Draw is an aircraft's card for the round.
type Draw struct {
	Who  ID        `json:"who"`
	Card dice.Card `json:"card"`
}

// State is the whole of a dogfight that anybody may see: it holds no dice.
// Its methods never change it. Those that take a plan speak of the mover.
type State struct {
	Sky      Sky
	Aircraft []Aircraft
	Round    int
	Order    []Draw  // first to act first; empty in a game without cards
	Mover    int     // index of the aircraft whose turn it is
	Perils   []Peril `json:",omitempty"` // replaced each round, and never changed

	pause func()
}

// Pausing returns a state whose forecasts and searches call pause every few milliseconds, so that they can share
// a thread. It may end the goroutine.
func (s State) Pausing(pause func()) State {
	s.pause = pause
	return s
}

func (s *State) breathe() {
	if s.pause != nil {
		s.pause()
	}
}

// Clone returns a state whose aircraft can be changed without touching this one.
func (s State) Clone() State {
	s.Aircraft, s.Order = slices.Clone(s.Aircraft), slices.Clone(s.Order)
	return s
}

// Index is the place of an aircraft in Aircraft, or -1.
func (s State) Index(id ID) int {
	for i := range s.Aircraft {
		if strings.EqualFold(string(s.Aircraft[i].ID), string(id)) {
			return i
		}
	}
	return -1
}

// Find returns an aircraft, or nil.
func (s State) Find(id ID) *Aircraft {
	if i := s.Index(id); i >= 0 {
		return &s.Aircraft[i]
	}
	return nil
}

// Moving returns the aircraft whose turn it is.
func (s State) Moving() *Aircraft { return &s.Aircraft[s.Mover] }

// StillToMove reports whether an aircraft's card comes after the mover's.
func (s State) StillToMove(id ID) bool {
	place := func(id ID) int { return slices.IndexFunc(s.Order, func(d Draw) bool { return d.Who == id }) }
	return place(id) > place(s.Moving().ID)
}

// NextRound begins a round with the cards drawn, if there are any (A1.8).
func (s State) NextRound(draws []Draw) State {
	s.Order = draws
	s = s.Clone()
	s.Round++
	slices.SortFunc(s.Order, func(a, b Draw) int { return cmp.Compare(b.Card, a.Card) })
	for i := range s.Aircraft {
		a := &s.Aircraft[i]
		if a.Run.Held {
			a.Hold = Hold{}
		}
		a.Run, a.Joker = RunSoFar{}, false
		a.GunnerFired = a.GunnerFired && a.Machine.Moves() // what takes no turns reloads each round
	}
	for _, draw := range draws {
		s.Find(draw.Who).Joker = draw.Card.Joker()
	}
	return s
}

// taken reports whether an aircraft other than the mover is in a cell.
func (s *State) taken(c Cell) bool {
	for i := range s.Aircraft {
		if i != s.Mover && s.Aircraft[i].blocks(c) {
			return true
		}
	}
	return false
}
