package rivalry

import (
	"slices"

	"sabreandbullet/rules/campaign"
	"sabreandbullet/rules/dogfight"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/reason"
)

// Of each lot, the pool has PoolSize and a side takes Seats.
const (
	PoolSize = 6
	Seats    = 2
)

// Lot is a part of the pool.
type Lot int

// The lots, in the order in which they are drafted.
const (
	Pilots Lot = iota
	Cars
	Aircraft
	Lots
)

const picksALot = 2 * Seats

// Setup is what the players choose before the deal.
type Setup struct {
	Seed     int64    `json:"seed"`
	Handicap Handicap `json:"handicap,omitempty"`
}

// Pilot is a person of the catalogue, with a talent for each game.
type Pilot struct {
	Person  string `json:"person"`
	Flying  string `json:"flying"`
	Driving string `json:"driving"`
	Wounds  int    `json:"wounds,omitempty"`
}

// Rivalry is a duel for two.
type Rivalry struct {
	Setup    Setup                      `json:"setup"`
	Pilots   [PoolSize]Pilot            `json:"pilots"`
	Aircraft [PoolSize]campaign.Machine `json:"aircraft"`
	Cars     [PoolSize]campaign.Machine `json:"cars"`
	Board    []Offer                    `json:"board"`
	// Picks are places in the pool, lot after lot, in the order of the draft.
	Picks []int  `json:"picks"`
	Bouts []Bout `json:"bouts"`
	// Underway is nil between bouts.
	Underway *Underway `json:"underway,omitempty"`
}

// ErrNotOffered refuses a pick or a mission that is not there to be taken.
var ErrNotOffered = reason.Errorf("the duel does not offer that now")

// turnOf says who makes a pick, and from what. The side that opens a lot has its first pick and its last.
// Opening the pilots, who serve in both games, is worth as much as opening both lots of machines.
func turnOf(pick int) (mission.Side, Lot) {
	side, lot := mission.Red, Lot(pick/picksALot)
	if lot == Pilots {
		side = mission.Blue
	}
	if place := pick % picksALot; place > 0 && place < picksALot-1 {
		side = side.Other()
	}
	return side, lot
}

// Drafting reports whether picks are left.
func (r *Rivalry) Drafting() bool { return len(r.Picks) < int(Lots)*picksALot }

// Picker is the side that picks next, and from what.
func (r *Rivalry) Picker() (mission.Side, Lot) { return turnOf(len(r.Picks)) }

// Hand is what a side has taken of a lot, as places in the pool, with the leader's first.
func (r *Rivalry) Hand(side mission.Side, lot Lot) (places []int) {
	for _, pick := range r.picksOf(side, lot) {
		places = append(places, r.Picks[pick])
	}
	return places
}

func (r *Rivalry) picksOf(side mission.Side, lot Lot) (picks []int) {
	for pick := range r.Picks {
		if s, l := turnOf(pick); s == side && l == lot {
			picks = append(picks, pick)
		}
	}
	return picks
}

// Owner is the side that has taken something, if either has.
func (r *Rivalry) Owner(lot Lot, place int) (side mission.Side, taken bool) {
	for _, side := range sides {
		if slices.Contains(r.Hand(side, lot), place) {
			return side, true
		}
	}
	return side, false
}

var sides = [...]mission.Side{mission.Blue, mission.Red}

// Pick takes something of the lot that is being drafted, for the side whose turn it is.
func (r *Rivalry) Pick(place int) error {
	_, lot := r.Picker()
	if _, taken := r.Owner(lot, place); taken || !r.Drafting() || place < 0 || place >= PoolSize {
		return ErrNotOffered
	}
	r.Picks = append(r.Picks, place)
	return nil
}

// Swap has a side's two pilots, or its two machines of a lot, change seats.
func (r *Rivalry) Swap(side mission.Side, lot Lot) error {
	picks := r.picksOf(side, lot)
	if len(picks) < Seats || r.Underway != nil {
		return ErrNotOffered
	}
	r.Picks[picks[0]], r.Picks[picks[1]] = r.Picks[picks[1]], r.Picks[picks[0]]
	return nil
}

// Machine is one of the Aircraft or the Cars.
func (r *Rivalry) Machine(lot Lot, place int) *campaign.Machine {
	if lot == Aircraft {
		return &r.Aircraft[place]
	}
	return &r.Cars[place]
}

// Sheet is the dice and the Luck of a pilot. The better the Piloting by nature, the less Luck goes with it.
func (p Pilot) Sheet(c *mission.Catalogue, boons Boons) (traits dogfight.Traits, luck int) {
	const usualDie, usualLuck, bestDie = 8, 3, 12
	traits = c.Traits(p.Person)
	luck = max(usualLuck+usualDie-int(traits.Piloting), 0) + boons.Luck
	for range boons.Piloting {
		traits.Piloting = min(traits.Piloting+2, bestDie)
	}
	return traits, luck
}
