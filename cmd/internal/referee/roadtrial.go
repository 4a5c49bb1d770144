package referee

import (
	"fmt"
	"io"
	"math"
	"slices"

	"sabreandbullet/rules/ai"
	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/dice"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/pursuit"
)

// trialRow compares the presets and a planner, each alone on one course.
type trialRow struct {
	Course  string                      `json:"course"`
	Presets map[pursuit.Preset]meanTime `json:"presets"`
	Planner meanTime                    `json:"planner"`
	// Beats is how often the planner is home before a preset, over all pairs of their runs.
	Beats map[pursuit.Preset]float64 `json:"planner_beats"`
}

type trialTable []trialRow

// meanTime is the mean of some runs, with its standard error.
type meanTime struct {
	Seconds float64 `json:"seconds"`
	Error   float64 `json:"error"`
}

func meanTimeOf(runs []pursuit.Time) meanTime {
	var sum, squares float64
	for _, run := range runs {
		seconds := float64(run) / 1000
		sum, squares = sum+seconds, squares+seconds*seconds
	}
	n := float64(len(runs))
	variance := max(squares-sum*sum/n, 0) / max(n-1, 1)
	return meanTime{rounded(sum/n, 1), rounded(math.Sqrt(variance/n), 1)}
}

func (m meanTime) cell() string { return fmt.Sprintf("%.1f ± %.1f", m.Seconds, m.Error) }

// trialLimit is the time given to a car that is wrecked, or not home by then.
const trialLimit = 40 * pursuit.RoundTime

func (b *balance) trials(r *balanceReport) error {
	for _, course := range b.catalogue.Courses {
		planned, err := b.timeTrials(course.ID, b.referenceCar(), b.level)
		if err != nil {
			return err
		}
		row := trialRow{course.ID, map[pursuit.Preset]meanTime{}, meanTimeOf(planned), map[pursuit.Preset]float64{}}
		for _, preset := range pursuit.Presets() {
			runs, err := b.timeTrials(course.ID, b.referenceCar(), ai.Level(preset))
			if err != nil {
				return err
			}
			row.Presets[preset], row.Beats[preset] = meanTimeOf(runs), shareFaster(planned, runs)
		}
		r.Trials = append(r.Trials, row)
	}
	return nil
}

func (b *balance) timeTrials(course, vehicle string, driver ai.Level) ([]pursuit.Time, error) {
	runs := make([]pursuit.Time, b.games)
	_, err := playAll(b.games, newProgress(b.stderr, b.games), func(game int) (played, error) {
		m, err := b.reference(course, vehicle, game)
		if err == nil {
			runs[game], err = timeTrial(m, driver)
		}
		return played{}, err
	})
	return runs, err
}

func (t trialTable) write(w io.Writer) {
	writeTableHead(w, "seconds on", "safe", "brisk", "flat out", "planner", "planner beats safe", "beats brisk", "beats flat out")
	for _, row := range t {
		cells := []string{row.Course}
		for _, preset := range pursuit.Presets() {
			cells = append(cells, row.Presets[preset].cell())
		}
		cells = append(cells, row.Planner.cell())
		for _, preset := range pursuit.Presets() {
			cells = append(cells, percentCell(row.Beats[preset]))
		}
		writeTableRow(w, cells...)
	}
}

func shareFaster(own, theirs []pursuit.Time) float64 {
	theirs = slices.Sorted(slices.Values(theirs))
	faster := 0
	for _, time := range own {
		noSlower, _ := slices.BinarySearch(theirs, time+1)
		faster += len(theirs) - noSlower
	}
	return rounded(float64(faster)/float64(len(own))/float64(len(theirs)), 3)
}

// timeTrial drives a mission's first vehicle to the goal, alone on the road.
func timeTrial(m *mission.Mission, driver ai.Level) (pursuit.Time, error) {
	state := m.RoadState()
	state.Vehicles, state.Entrants = state.Vehicles[:1], state.Entrants[:1]
	state.Entrants[0].Quarry = pursuit.Nobody
	rand := dice.New(uint64(m.Seed))
	think := func(s *pursuit.State, q *pursuit.Question) *ai.RoadThinker {
		view := battle.RoadView{State: s.SeenBy(s.Entrants[0].Team), Question: q, Temperaments: []mission.Temperament{mission.Even()}}
		return ai.ThinkRoad(view, 0, driver, uint64(s.Round))
	}
	for clock := pursuit.Time(0); clock < trialLimit && !state.Vehicles[0].Out(); clock += pursuit.RoundTime {
		result, err := pursuit.Resolve(&state, pursuit.Round{
			Orders: []pursuit.Orders{think(&state, nil).Orders()}, Dice: []dice.Roller{&rand}, Silent: true,
			Policy: func(s *pursuit.State, q *pursuit.Question) pursuit.Answer { return think(s, q).Answer() },
		})
		if err != nil {
			return 0, err
		}
		if state = result.State; state.Vehicles[0].Status == pursuit.Finished {
			return clock + state.Vehicles[0].FinishedAt, nil
		}
	}
	return trialLimit, nil
}
