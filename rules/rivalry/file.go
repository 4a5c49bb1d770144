package rivalry

import (
	"cmp"
	"slices"
	"time"

	"sabreandbullet/rules/campaign"
	"sabreandbullet/rules/document"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/reason"
)

var format = document.Format{Kind: "rivalry", Version: 1}

// Summary is the first line of a rivalry's file.
type Summary struct {
	document.Head
	Setup    Setup  `json:"setup"`
	Drafting bool   `json:"drafting,omitempty"`
	Over     bool   `json:"over,omitempty"`
	Score    [2]int `json:"score"`
	// Progress counts the picks and the bouts.
	Progress int `json:"progress"`
}

// File gives the rivalry's file.
func (r *Rivalry) File(saved time.Time) ([]byte, error) {
	_, over := r.Outcome()
	head := document.Head{Format: format, Saved: saved}
	return document.Write(Summary{head, r.Setup, r.Drafting(), over, r.Score(), len(r.Picks) + len(r.Bouts)}, r)
}

// ReadSummary reads only the first line of a file.
func ReadSummary(name string, data []byte) (summary Summary, err error) {
	_, err = document.Open(name, data, format, &summary)
	return summary, err
}

// Read reads a file. Its errors name the file, and wrap one of package document's.
func Read(name string, data []byte, war *campaign.Campaign) (*Rivalry, error) {
	r := &Rivalry{}
	return r, document.Read(name, data, format, r, func() error { return cmp.Or(r.checkPool(war), r.checkCourse()) })
}

var errImpossible = reason.Errorf("no duel could have gone this way")

func (r *Rivalry) checkPool(war *campaign.Campaign) error {
	const mostWounds, mostDamage = 2, 3
	for _, p := range r.Pilots {
		switch _, known := war.Catalogue.Person(p.Person); {
		case !known:
			return unknown(p.Person)
		case !slices.Contains(war.TalentsFor(campaign.Pilot), p.Flying):
			return unknown(p.Flying)
		case !slices.Contains(war.TalentsFor(campaign.Driver), p.Driving):
			return unknown(p.Driving)
		case p.Wounds < 0 || p.Wounds > mostWounds:
			return errImpossible
		}
	}
	for _, game := range games {
		for place := range PoolSize {
			switch m := r.Machine(LotFor(game), place); {
			case !arms.Of(game).has(war.Catalogue, m.Type):
				return unknown(m.Type)
			case len(m.Refits) != 1 || m.Wounds < 0 || m.Wounds > mostDamage || !m.Wear.Sound():
				return errImpossible
			case len(war.RefitsOf(m)) == 0:
				return unknown(m.Refits[0])
			}
		}
	}
	return nil
}

// checkCourse goes through the picks and the bouts again.
func (r *Rivalry) checkCourse() error {
	const longestBoard = 20
	onTheBoard := func(game mission.Game) bool {
		return slices.ContainsFunc(r.Board, func(o Offer) bool { return o.Game == game })
	}
	steps := r.Setup.Handicap
	if steps < -MostSteps || steps > MostSteps || len(r.Board) > longestBoard || onTheBoard("") ||
		!onTheBoard(games[0]) || !onTheBoard(games[1]) {
		return errImpossible
	}
	again := Rivalry{Board: r.Board}
	for _, place := range r.Picks {
		if again.Pick(place) != nil {
			return errImpossible
		}
	}
	for _, bout := range r.Bouts {
		if !slices.Contains(again.Open(), bout.Offer) {
			return errImpossible
		}
		again.Bouts = append(again.Bouts, bout)
	}
	if r.Underway != nil && !slices.Contains(r.Open(), r.Underway.Offer) {
		return errImpossible
	}
	return nil
}
