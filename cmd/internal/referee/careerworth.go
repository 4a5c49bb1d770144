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
// the others of its role, and a refit against having none.
type appraisal struct {
	Games int `json:"games"`
	// Items has an item's worth anywhere, and Errors the standard error of that.
	Items  map[string]float64 `json:"items"`
	Errors map[string]float64 `json:"errors"`
	// Cases are added to that. Their keys are "item/holder", for a person or a type of machine, and "item/mission".
	Cases map[string]float64 `json:"cases"`
}

// holding is a talent or a refit, and the person or type of machine that has it.
type holding struct{ item, holder string }

func (h holding) cases(id campaign.OperationID) [2]string {
	return [2]string{h.item + "/" + h.holder, h.item + "/" + string(id)}
}

func (a *appraisal) of(h holding, id campaign.OperationID) float64 {
	cases := h.cases(id)
	return a.Items[h.item] + a.Cases[cases[0]] + a.Cases[cases[1]]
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

// deal gives each of an operation's crew three talents, and each of its machines two refits on average.
func (s *careers) deal(c *campaign.Career, id campaign.OperationID) (dealt []holding) {
	const talents, refits = 3, 2
	lots := dice.New(uint64(c.Seed))
	for _, seat := range c.SuggestCrew(id) {
		if m := c.Member(seat.Person); m != nil {
			m.Talents = nil
			deck := slices.DeleteFunc(s.war.TalentsFor(m.Role), func(talent string) bool { return c.Knows(m, talent) })
			for range min(talents, len(deck)) {
				i := lots.IntN(len(deck))
				m.Talents, dealt = append(m.Talents, deck[i]), append(dealt, holding{deck[i], m.ID})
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
				m.Refits, dealt = append(m.Refits, r.ID), append(dealt, holding{r.ID, m.Type})
			}
		}
	}
	return dealt
}

// A term of the regression is drawn toward nothing as if by so many more games in which it made no difference.
// They suppose that items differ by some 4 points, and an item's cases by some 3.
const (
	itemDoubt = 150
	caseDoubt = 250
)

// term is one cause of wins, and the experiments that it was in, as often as it was in each.
type term struct {
	games        map[int]float64
	doubt, worth float64
}

// fitWorths is a ridge regression of wins on missions, items and their cases, solved one term at a time.
func fitWorths(experiments []experiment) *appraisal {
	missions, items, cases := map[string]*term{}, map[string]*term{}, map[string]*term{}
	note := func(terms map[string]*term, key string, game int, doubt float64) {
		if terms[key] == nil {
			terms[key] = &term{games: map[int]float64{}, doubt: doubt}
		}
		terms[key].games[game]++
	}
	unexplained := make([]float64, len(experiments))
	for game, e := range experiments {
		if e.won {
			unexplained[game] = 100
		}
		note(missions, string(e.operation), game, 0)
		for _, h := range e.dealt {
			note(items, h.item, game, itemDoubt)
			for _, key := range h.cases(e.operation) {
				note(cases, key, game, caseDoubt)
			}
		}
	}
	const passes = 40
	for range passes {
		for _, terms := range []map[string]*term{missions, items, cases} {
			for _, key := range slices.Sorted(maps.Keys(terms)) {
				terms[key].refit(unexplained)
			}
		}
	}
	a := &appraisal{Games: len(experiments), Items: worthsOf(items), Cases: worthsOf(cases), Errors: map[string]float64{}}
	for key, t := range items {
		a.Errors[key] = rounded(50/math.Sqrt(float64(len(t.games))), 1)
	}
	return a
}

// refit moves a term's worth to what best explains the wins that the other terms leave unexplained.
func (t *term) refit(unexplained []float64) {
	games := slices.Sorted(maps.Keys(t.games))
	pull, weight := -t.doubt*t.worth, t.doubt
	for _, game := range games {
		pull, weight = pull+t.games[game]*unexplained[game], weight+t.games[game]*t.games[game]
	}
	t.worth += pull / weight
	for _, game := range games {
		unexplained[game] -= t.games[game] * pull / weight
	}
}

func worthsOf(terms map[string]*term) map[string]float64 {
	worths := map[string]float64{}
	for key, t := range terms {
		worths[key] = rounded(t.worth, 1)
	}
	return worths
}

func (a *appraisal) writeText(w io.Writer) {
	fmt.Fprintf(w, "Points of a win's chance, from %d games, with standard errors:\n", a.Games)
	for _, item := range slices.Sorted(maps.Keys(a.Items)) {
		fmt.Fprintf(w, "  %-18s %+5.1f ± %.1f\n", item, a.Items[item], a.Errors[item])
	}
}
