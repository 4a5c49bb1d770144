package referee

import (
	"fmt"
	"io"
	"slices"
	"strconv"
	"sync"

	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/pursuit"
)

// chaseRow is how chases on one course end. Its shares are of all games.
type chaseRow struct {
	Course string `json:"course"`
	// Caught is the pursuer's wins, of which HeadedOff came by reaching the goal first.
	Caught    float64 `json:"caught"`
	HeadedOff float64 `json:"headed_off"`
	Rounds    float64 `json:"rounds"`
	// Short chases took under 8 rounds, and Long ones over 20.
	Short float64 `json:"short"`
	Long  float64 `json:"long"`
}

type chaseTable []chaseRow

// choiceTable counts the rounds in which each thing was ordered. A pursuer
// always takes what he judges best; a quarry also takes what is nearly so.
type choiceTable struct {
	Pursuer map[choiceName]int `json:"pursuer"`
	Quarry  map[choiceName]int `json:"quarry"`
}

type choiceName string

// chases start a pursuer with Maneuverability +1 150 m behind his quarry.
func (b *balance) chases(r *balanceReport) error {
	var counting sync.Mutex
	r.Choices = &choiceTable{map[choiceName]int{}, map[choiceName]int{}}
	watch := func(view *battle.RoadView, o pursuit.Orders) {
		counting.Lock()
		defer counting.Unlock()
		r.Choices.count(view.Side, o)
	}
	var all []played
	for _, course := range b.catalogue.Courses {
		results, err := playAll(b.games, newProgress(b.stderr, b.games), func(game int) (played, error) {
			m, err := b.reference(course.ID, b.referenceCar(), game)
			if err != nil {
				return played{}, err
			}
			pursuer, quarry := &m.Road.Vehicles[0], &m.Road.Vehicles[1]
			pursuer.Tuning, quarry.At = 1, pursuer.At+150
			return roadRun{watch: watch}.play(m)
		})
		if err != nil {
			return err
		}
		r.Chases, all = append(r.Chases, chaseRowOf(course.ID, results)), append(all, results...)
	}
	r.Chases = append(r.Chases, chaseRowOf("all", all))
	return nil
}

func chaseRowOf(course string, results []played) chaseRow {
	share := func(of func(played) bool) float64 {
		others := slices.DeleteFunc(slices.Clone(results), of)
		return rounded(1-float64(len(others))/float64(len(results)), 3)
	}
	rounds := 0
	for _, p := range results {
		rounds += p.rounds
	}
	return chaseRow{
		Course:    course,
		Caught:    share(func(p played) bool { return !p.outcome.Draw && p.outcome.Winner == mission.Blue }),
		HeadedOff: share(func(p played) bool { return p.outcome.Why == battle.HeadedOff }),
		Rounds:    rounded(float64(rounds)/float64(len(results)), 1),
		Short:     share(func(p played) bool { return p.rounds < 8 }),
		Long:      share(func(p played) bool { return p.rounds > 20 }),
	}
}

func (t chaseTable) write(w io.Writer) {
	writeTableHead(w, "course", "pursuer wins", "by heading off", "mean rounds", "under 8", "over 20")
	for _, c := range t {
		writeTableRow(w, c.Course, percentCell(c.Caught), percentCell(c.HeadedOff), fmt.Sprintf("%.1f", c.Rounds), percentCell(c.Short), percentCell(c.Long))
	}
}

type roadChoice struct {
	name choiceName
	made bool
}

// choicesIn lists everything that is counted, and whether the orders have it.
func choicesIn(o pursuit.Orders) []roadChoice {
	choices := []roadChoice{{"orders", true}, {"drift", len(o.Drifts) > 0}, {"precise", o.Precise}, {"turn_off", o.TurnOff}}
	for _, m := range pursuit.Maneuvers() {
		choices = append(choices, roadChoice{choiceName("predict_" + m), o.Predict == m})
	}
	for _, kind := range []pursuit.ActionKind{pursuit.Block, pursuit.Ram, pursuit.Squeeze, pursuit.Control} {
		choices = append(choices, roadChoice{choiceName(kind), o.Action.Kind == kind})
	}
	return choices
}

func (t *choiceTable) count(side mission.Side, o pursuit.Orders) {
	counts := t.Pursuer
	if side == mission.Red {
		counts = t.Quarry
	}
	for _, choice := range choicesIn(o) {
		if choice.made {
			counts[choice.name]++
		}
	}
}

func (t *choiceTable) write(w io.Writer) {
	writeTableHead(w, "choice", "pursuer", "quarry")
	for _, choice := range choicesIn(pursuit.Orders{}) {
		writeTableRow(w, string(choice.name), strconv.Itoa(t.Pursuer[choice.name]), strconv.Itoa(t.Quarry[choice.name]))
	}
}
