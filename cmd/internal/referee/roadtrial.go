package referee

import (
	"sabreandbullet/rules/ai"
	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/dice"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/pursuit"
)

// trialRow compares the presets and a planner, each alone on one course.
type trialRow struct {
	Course string `json:"course"`
	// Seconds are the mean times, and Beats how often the planner is home
	// before a preset, over all pairs of their runs.
	Seconds map[ai.Level]float64       `json:"seconds"`
	Beats   map[pursuit.Preset]float64 `json:"planner_beats"`
}

var trialDrivers = []ai.Level{ai.Level(pursuit.Safe), ai.Level(pursuit.Brisk), ai.Level(pursuit.FlatOut), mission.Ace}

// trialLimit is the time given to a car that is wrecked, or not home by then.
const trialLimit = 40 * pursuit.RoundTime

func (b *balance) trials(r *balanceReport) error {
	for _, course := range b.catalogue.Courses {
		row := trialRow{course.ID, map[ai.Level]float64{}, map[pursuit.Preset]float64{}}
		times := map[ai.Level][]pursuit.Time{}
		for _, driver := range trialDrivers {
			runs := make([]pursuit.Time, b.games)
			_, err := playAll(b.games, newProgress(b.stderr, b.games), func(game int) (played, error) {
				m, err := b.reference(course.ID, game)
				if err == nil {
					runs[game], err = timeTrial(m, driver)
				}
				return played{}, err
			})
			if err != nil {
				return err
			}
			var sum pursuit.Time
			for _, time := range runs {
				sum += time
			}
			times[driver], row.Seconds[driver] = runs, rounded(float64(sum)/1000/float64(b.games), 1)
		}
		for _, preset := range pursuit.Presets() {
			row.Beats[preset] = shareFaster(times[mission.Ace], times[ai.Level(preset)])
		}
		r.Trials = append(r.Trials, row)
	}
	return nil
}

func shareFaster(own, theirs []pursuit.Time) float64 {
	faster := 0
	for _, a := range own {
		for _, b := range theirs {
			if a < b {
				faster++
			}
		}
	}
	return rounded(float64(faster)/float64(len(own)*len(theirs)), 3)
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
