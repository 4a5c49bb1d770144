package rivalry

import (
	"slices"

	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/campaign"
	"sabreandbullet/rules/generator"
	"sabreandbullet/rules/mission"
)

// WinsNeeded is how many bouts take the best of three.
const WinsNeeded = 2

// danger only sets how many complications an even mission has.
const danger generator.Danger = 2

// Offer is a mission on the board.
type Offer struct {
	Game mission.Game   `json:"game"`
	Task generator.Task `json:"task"`
	Seed int64          `json:"seed"`
}

// Bout is a mission that has been fought.
type Bout struct {
	// Offer is its place on the board.
	Offer   int            `json:"offer"`
	Outcome battle.Outcome `json:"outcome"`
	// Mended is set for a side that has met its side objective.
	Mended [2]bool `json:"mended"`
}

// Underway is the bout that is being fought, and the file of its battle.
type Underway struct {
	Offer int    `json:"offer"`
	File  []byte `json:"file"`
}

// Score counts each side's wins.
func (r *Rivalry) Score() (wins [2]int) {
	for _, bout := range r.Bouts {
		if !bout.Outcome.Draw {
			wins[bout.Outcome.Winner]++
		}
	}
	return wins
}

// Outcome reports false while the rivalry goes on. Sides that are level after three bouts fight on to the board's end.
func (r *Rivalry) Outcome() (outcome battle.Outcome, over bool) {
	wins, fought := r.Score(), len(r.Bouts)
	outcome.Draw = wins[mission.Blue] == wins[mission.Red]
	if wins[mission.Red] > wins[mission.Blue] {
		outcome.Winner = mission.Red
	}
	decided := !outcome.Draw && (wins[outcome.Winner] >= WinsNeeded || fought >= 2*WinsNeeded-1)
	return outcome, decided || fought == len(r.Board)
}

// Chooser is the side that chooses the next mission: the last loser, or after a draw the one that did not choose.
// At first it is Blue.
func (r *Rivalry) Chooser() mission.Side {
	side := mission.Blue
	for _, bout := range r.Bouts {
		if !bout.Outcome.Draw {
			side = bout.Outcome.Winner
		}
		side = side.Other()
	}
	return side
}

// Fought is the bout that has come of an offer, or nil.
func (r *Rivalry) Fought(offer int) *Bout {
	if i := slices.IndexFunc(r.Bouts, func(b Bout) bool { return b.Offer == offer }); i >= 0 {
		return &r.Bouts[i]
	}
	return nil
}

// Open lists the places on the board that may be chosen. The second bout is in the other game than the first.
func (r *Rivalry) Open() (offers []int) {
	if _, over := r.Outcome(); over || r.Drafting() {
		return nil
	}
	for i, offer := range r.Board {
		repeats := len(r.Bouts) == 1 && r.Board[r.Bouts[0].Offer].Game == offer.Game
		if r.Fought(i) == nil && !repeats {
			offers = append(offers, i)
		}
	}
	return offers
}

// Generate makes an offer's mission, with stand-ins in its seats.
func (rules *Rules) Generate(o Offer) (*generator.Result, error) {
	return rules.missions.Generate(generator.Request{
		Game: o.Game, Task: o.Task, Seed: o.Seed, Danger: danger, Seats: Seats, Even: true,
	})
}

// entrant is who takes a seat, in what, and with what help.
type entrant struct {
	*Pilot
	machine *campaign.Machine
	boons   Boons
}

// eachSeat visits the entrants of a game, with the ids of their units.
func (rules *Rules) eachSeat(r *Rivalry, units [2][]string, game mission.Game, visit func(unit string, e entrant)) {
	for _, side := range sides {
		pilots, lot := r.Hand(side, Pilots), LotFor(game)
		for seat, place := range r.Hand(side, lot) {
			e := entrant{&r.Pilots[pilots[seat]], r.Machine(lot, place), rules.BoonsOf(r.Setup.Handicap, side)}
			visit(units[side][seat], e)
		}
	}
}

// Mission is an open offer with both sides in their seats.
func (rules *Rules) Mission(r *Rivalry, offer int) (*mission.Mission, error) {
	made, err := rules.generateOpen(r, offer)
	if err != nil {
		return nil, err
	}
	m := made.Mission
	rules.eachSeat(r, made.Seats, m.Game, func(unit string, e entrant) { arms.Of(m.Game).seat(rules, m, unit, e) })
	return m, nil
}

func (rules *Rules) generateOpen(r *Rivalry, offer int) (*generator.Result, error) {
	if !slices.Contains(r.Open(), offer) {
		return nil, ErrNotOffered
	}
	return rules.Generate(r.Board[offer])
}

// Finish takes the battle of an offer, which is over. Its damage stays, except with a side that has earned repairs.
func (rules *Rules) Finish(r *Rivalry, offer int, fought battle.Battle) error {
	made, err := rules.generateOpen(r, offer)
	if err != nil {
		return err
	}
	outcome, over := fought.Outcome()
	if !over {
		return ErrNotOffered
	}
	bout, game, results := Bout{Offer: offer, Outcome: outcome}, r.Board[offer].Game, fought.(battle.Engine).Results()
	rules.eachSeat(r, made.Seats, game, func(unit string, e entrant) { arms.Of(game).carry(rules, results, unit, e) })
	for _, o := range fought.Objectives() {
		if o.Optional && o.Status == battle.Met {
			bout.Mended[o.Side] = true
			r.mend(o.Side)
		}
	}
	r.Bouts, r.Underway = append(r.Bouts, bout), nil
	return nil
}

func (r *Rivalry) mend(side mission.Side) {
	for _, place := range r.Hand(side, Pilots) {
		r.Pilots[place].Wounds = 0
	}
	for _, lot := range []Lot{Aircraft, Cars} {
		for _, place := range r.Hand(side, lot) {
			m := r.Machine(lot, place)
			m.Wounds, m.Wear = 0, mission.Wear{}
		}
	}
}
