package referee

import (
	"fmt"
	"io"
	"maps"
	"math"
	"slices"

	"sabreandbullet/rules/campaign"
	"sabreandbullet/rules/dice"
)

// appraisal is by how many points each talent and refit raises the chance of a win. A talent is measured against
// the others of its role, and a refit against having none. A kind of talent is an item too, and so is a point of
// each role's ease.
type appraisal struct {
	Games int `json:"games"`
	// Items has an item's worth anywhere, and Errors the standard error of that.
	Items  map[string]float64 `json:"items"`
	Errors map[string]float64 `json:"errors"`
	// Cases are added to that. Their keys are "item/holder", for a person or a type of machine, and "item/mission".
	Cases map[string]float64 `json:"cases"`
}

// holding is so much of an item, and the person or type of machine that has it.
type holding struct {
	item, holder string
	amount       float64
	doubts       doubts
}

func (h holding) cases(id campaign.OperationID) [2]string {
	return [2]string{h.item + "/" + h.holder, h.item + "/" + string(id)}
}

func (a *appraisal) of(h holding, id campaign.OperationID) float64 {
	cases := h.cases(id)
	return h.amount * (a.Items[h.item] + a.Cases[cases[0]] + a.Cases[cases[1]])
}

func refitHolding(r campaign.Refit, m *campaign.Machine) holding {
	return holding{r.ID, m.Type, 1, refitDoubts}
}

// talentHoldings is what one more promotion brings in an operation: the talent, its kind, and any change of ease.
func talentHoldings(war *campaign.Campaign, m *campaign.Member, talent string, id campaign.OperationID) []holding {
	if talentedRoles.Of(war.Mission(id).Game) != m.Role {
		return nil
	}
	all := []holding{{talent, m.ID, 1, talentDoubts[m.Role]}}
	if kind := war.KindOf(talent); kind != "" {
		all = append(all, holding{"kind_" + kind, m.ID, 1, kindDoubts})
	}
	if change := war.Ease(m, talent) - war.Ease(m); change != 0 {
		all = append(all, holding{string(m.Role) + "s_ease", m.ID, float64(change), easeDoubts})
	}
	return all
}

// experiment is a mission fought with talents and refits that were dealt at random.
type experiment struct {
	sortie
	dealt []holding
}

// appraise is a randomized trial: all that a crew has is dealt anew for each game, so one game tells of many items.
func (s *careers) appraise() (report, error) {
	ids := s.operations()
	experiments, err := each(s.stderr, len(ids)*s.games, func(i int) (e experiment, err error) {
		id := ids[i/s.games]
		c, err := s.squadron(id, i%s.games)
		if err != nil {
			return e, err
		}
		e.dealt = s.deal(c, id)
		_, e.sortie, err = fight(c, id, s.players[0])
		return e, err
	})
	return fitWorths(experiments), err
}

// deal gives each of an operation's crew all their promotions, and each of its machines two refits on average.
func (s *careers) deal(c *campaign.Career, id campaign.OperationID) (dealt []holding) {
	const refits = 2
	lots := dice.New(uint64(c.Seed))
	for _, seat := range c.SuggestCrew(id) {
		if m := c.Member(seat.Person); m != nil {
			m.Talents, m.Promotions = nil, 0
			deck := slices.DeleteFunc(s.war.TalentsFor(m.Role), func(talent string) bool { return c.Knows(m, talent) })
			for range min(campaign.MostTalents, len(deck)) {
				i := lots.IntN(len(deck))
				dealt = append(dealt, talentHoldings(s.war, m, deck[i], id)...)
				m.Talents, m.Promotions = append(m.Talents, deck[i]), m.Promotions+1
				deck = slices.Delete(deck, i, i+1)
			}
		}
		if seat.Machine == campaign.Borrowed {
			continue
		}
		m := &c.Machines[seat.Machine]
		m.Refits = nil
		all := s.war.RefitsFor(m.Type)
		for _, r := range all {
			if lots.IntN(len(all)) < refits {
				m.Refits, dealt = append(m.Refits, r.ID), append(dealt, refitHolding(r, m))
			}
		}
	}
	return dealt
}

// doubts draw terms of the regression toward nothing, as if by so many more games in which they made no difference.
type doubts struct{ item, mission, holder float64 }

// A doubt is the variance of a game's win, some 1,500 square points, over the square of the spread that is expected.
var (
	refitDoubts  = doubts{375, 650, 1500}    // spreads of 2, 1.5 and 1
	easeDoubts   = doubts{170, 1500, 6000}   // 3, 1 and 0.5
	kindDoubts   = doubts{3000, 6000, 24000} // 0.7, 0.5 and 0.25
	talentDoubts = map[campaign.Role]doubts{
		campaign.Pilot:  {1500, 3000, 6000}, // 1, 0.7 and 0.5
		campaign.Driver: {650, 650, 1500},   // 1.5, 1.5 and 1
	}
)

const sideDiceDoubt, unitDiceDoubt = 10, 25

// term is one cause of wins, and how much of it there was in each experiment.
type term struct {
	amounts      []amount
	doubt, worth float64
}

type amount struct {
	game int
	size float64
}

type terms map[string]*term

// note must be given the games in order.
func (all terms) note(key string, doubt float64, a amount) {
	if all[key] == nil {
		all[key] = &term{doubt: doubt}
	}
	t := all[key]
	if last := len(t.amounts) - 1; last >= 0 && t.amounts[last].game == a.game {
		t.amounts[last].size += a.size
		return
	}
	t.amounts = append(t.amounts, a)
}

// fitWorths is a ridge regression of wins on missions, the dice, items and their cases, solved one term at a time.
func fitWorths(experiments []experiment) *appraisal {
	missions, rolls, items, cases := terms{}, terms{}, terms{}, terms{}
	unexplained := make([]float64, len(experiments))
	for game, e := range experiments {
		if e.won {
			unexplained[game] = 100
		}
		missions.note(string(e.operation), 0, amount{game, 1})
		for _, kind := range e.dice.kinds() {
			by := amount{game, e.dice[kind]}
			rolls.note(fmt.Sprint(kind.side, "/", kind.purpose), sideDiceDoubt, by)
			rolls.note(fmt.Sprint(e.operation, "/", kind.unit, "/", kind.purpose), unitDiceDoubt, by)
		}
		for _, h := range e.dealt {
			keys, held := h.cases(e.operation), amount{game, h.amount}
			items.note(h.item, h.doubts.item, held)
			cases.note(keys[0], h.doubts.holder, held)
			cases.note(keys[1], h.doubts.mission, held)
		}
	}
	var all []*term
	for _, group := range []terms{missions, rolls, items, cases} {
		for _, key := range slices.Sorted(maps.Keys(group)) {
			all = append(all, group[key])
		}
	}
	const passes = 1000
	for range passes {
		for _, t := range all {
			t.refit(unexplained)
		}
	}
	a := &appraisal{Games: len(experiments), Items: items.worths(), Cases: cases.worths(), Errors: map[string]float64{}}
	for key, t := range items {
		a.Errors[key] = rounded(t.standardError(unexplained), 1)
	}
	return a
}

// refit moves a term's worth to what best explains the wins that the other terms leave unexplained.
func (t *term) refit(unexplained []float64) {
	pull, weight := -t.doubt*t.worth, t.doubt
	for _, a := range t.amounts {
		pull, weight = pull+a.size*unexplained[a.game], weight+a.size*a.size
	}
	t.worth += pull / weight
	for _, a := range t.amounts {
		unexplained[a.game] -= a.size * pull / weight
	}
}

// standardError is rough: it takes the amounts to vary as those of rare events do.
func (t *term) standardError(unexplained []float64) float64 {
	squares, count := 0.0, 0.0
	for _, a := range t.amounts {
		squares, count = squares+unexplained[a.game]*unexplained[a.game], count+a.size*a.size
	}
	return math.Sqrt(squares / float64(len(t.amounts)) / count)
}

func (all terms) worths() map[string]float64 {
	worths := map[string]float64{}
	for key, t := range all {
		worths[key] = rounded(t.worth, 2)
	}
	return worths
}

func (a *appraisal) writeText(w io.Writer) {
	fmt.Fprintf(w, "Points of a win's chance, from %d games, with standard errors:\n", a.Games)
	for _, item := range slices.Sorted(maps.Keys(a.Items)) {
		fmt.Fprintf(w, "  %-18s %+5.1f ± %.1f\n", item, a.Items[item], a.Errors[item])
	}
}
