// Package rivalry is what players know as the duel for two. (In the code, a duel is a contest on the road.)
//
// A seed deals a pool of pilots and machines, and a board of even missions. The two sides draft from the pool in
// turn, and then fight bouts from the board until one has won the best of three. A [Rivalry] stores only the deal,
// the picks and how each bout ended: whose turn it is, who has what and who leads are all worked out from those.
package rivalry

import (
	"io/fs"
	"slices"
	"strconv"

	"sabreandbullet/rules/campaign"
	"sabreandbullet/rules/datafile"
	"sabreandbullet/rules/dice"
	"sabreandbullet/rules/generator"
	"sabreandbullet/rules/internal/lots"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/reason"
)

// MostSteps is the greatest handicap.
const MostSteps = 3

// Rules are the data of rivalries. They do not change, so any goroutine may use them.
type Rules struct {
	Version  int              `toml:"version" data:"required"`
	Aircraft []string         `toml:"aircraft" data:"required,word"`
	Cars     []string         `toml:"cars" data:"required,word"`
	Carried  Carried          `toml:"carried" data:"required"`
	Boons    [MostSteps]Boons `toml:"handicap" data:"required"`

	war      *campaign.Campaign
	missions *generator.Generator
}

// Carried is the most damage that is taken from one bout to the next. Hull is in per cent.
type Carried struct {
	Wounds   int `toml:"wounds" range:"0..2"`
	Aircraft int `toml:"aircraft" range:"0..3"`
	Systems  int `toml:"systems" range:"0..9"`
	Hull     int `toml:"hull" range:"0..99"`
}

// Boons are what a handicap gives. Piloting is in sizes of die.
type Boons struct {
	Luck            int `toml:"luck" range:"0..4"`
	Piloting        int `toml:"piloting" range:"0..2"`
	Toughness       int `toml:"toughness" range:"0..2"`
	Maneuverability int `toml:"maneuverability" range:"0..3"`
}

// Handicap is so many steps of help for Blue or, below zero, for Red.
type Handicap int

// Steps is how many of them a side has.
func (h Handicap) Steps(side mission.Side) int {
	if side == mission.Red {
		h = -h
	}
	return max(int(h), 0)
}

// Towards is the handicap one step more in a side's favour, as far as there are steps.
func (h Handicap) Towards(side mission.Side) Handicap {
	if side == mission.Red {
		return max(h-1, -MostSteps)
	}
	return min(h+1, MostSteps)
}

// BoonsOf is what a handicap gives a side.
func (rules *Rules) BoonsOf(h Handicap, side mission.Side) Boons {
	if h.Steps(side) == 0 {
		return Boons{}
	}
	return rules.Boons[h.Steps(side)-1]
}

// ReadRules reads data/rivalry.toml. People, talents and refits are the war's.
func ReadRules(fsys fs.FS, war *campaign.Campaign, missions *generator.Generator) (*Rules, error) {
	f, err := datafile.Read(fsys, "data/rivalry.toml")
	if err != nil {
		return nil, err
	}
	if err := f.CheckVersion(1); err != nil {
		return nil, err
	}
	rules := &Rules{war: war, missions: missions}
	if err := f.Decode(rules); err != nil {
		return nil, err
	}
	for _, game := range games {
		key, types := arms.Of(game).stock(rules)
		if len(types) < PoolSize {
			return nil, f.Errorf(key, "%s has too few entries to draw from", key)
		}
		for i, id := range types {
			if !arms.Of(game).has(war.Catalogue, id) {
				return nil, f.Errorf(key+"."+strconv.Itoa(i), "%v", unknown(id))
			}
		}
	}
	return rules, nil
}

func unknown(id string) error { return reason.Errorf("a duel has no place for %.40q", id) }

const dealStream = 0x726976616c

// Deal begins a rivalry.
func (rules *Rules) Deal(setup Setup) *Rivalry {
	r, war, rand := &Rivalry{Setup: setup}, rules.war, dice.New(uint64(setup.Seed), dealStream)
	people := slices.DeleteFunc(slices.Clone(war.Catalogue.People), func(p mission.Person) bool { return p.Reserve })
	flying := slices.DeleteFunc(war.TalentsFor(campaign.Pilot), func(id string) bool {
		// Every pilot has one of these by nature.
		return slices.ContainsFunc(people, func(p mission.Person) bool { return p.Signature == id })
	})
	person, flies := deck(&rand, people), deck(&rand, flying)
	drives := deck(&rand, war.TalentsFor(campaign.Driver))
	for i := range r.Pilots {
		r.Pilots[i] = Pilot{Person: person(i).ID, Flying: flies(i), Driving: drives(i)}
	}
	for _, game := range games {
		_, stock := arms.Of(game).stock(rules)
		model, refit := deck(&rand, stock), deck(&rand, war.RefitsFor(stock[0]))
		for i := range PoolSize {
			*r.Machine(LotFor(game), i) = campaign.Machine{Type: model(i), Refits: []string{refit(i).ID}}
		}
		for _, task := range rules.missions.Tasks(game, true) {
			r.Board = append(r.Board, Offer{Game: game, Task: task, Seed: 1 + int64(rand.IntN(999_999))})
		}
	}
	return r
}

// deck shuffles some cards. They come round again if there are too few.
func deck[Card any](rand *dice.Rand, cards []Card) func(i int) Card {
	cards = lots.Shuffled(rand, cards)
	return func(i int) Card { return cards[i%len(cards)] }
}
