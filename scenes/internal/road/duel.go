package road

import (
	"slices"

	"sabreandbullet/rules/pursuit"
	"sabreandbullet/scenes/internal/hud/roadhud"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view/roadmap"
)

var contests = pursuit.Contests()

// offerContests takes back the contest that is ordered, or else opens the sheet on the nearest rival.
func (s *Scene) offerContests(f *ui.Frame, _ ui.Rect) {
	const mostRivals = 3
	p := s.planner
	if slices.Contains(contests[:], p.orders.Action.Kind) {
		p.order(pursuit.Action{})
		return
	}
	d := &roadhud.Duel{State: &p.state, Livery: ui.LiveryOf(s.due.Paint()), Close: func() { s.duel = nil }}
	var actions []pursuit.Action
	for _, kind := range contests {
		actions = append(actions, p.actions(kind)...)
	}
	for _, a := range actions {
		if c := s.view.Cars[a.Target]; len(d.Rivals) < mostRivals && !slices.Contains(d.Rivals, c) {
			d.Rivals = append(d.Rivals, c)
		}
	}
	d.Choose = func(a pursuit.Action) {
		d.Close()
		p.order(a)
	}
	d.Turn = func(to *roadmap.Car) {
		d.Rival, d.Contests = to, nil
		for _, a := range actions {
			if a.Target == to.ID {
				tip, chance := s.actionOdds(f, a)
				d.Contests = append(d.Contests, roadhud.Contest{Action: a, Chance: chance.Float(), Tip: tip})
			}
		}
	}
	d.Turn(d.Rivals[0])
	s.duel = d
}

// predictions shows the quarry's habits where there are duels, and elsewhere the turns that were predicted.
func (s *Scene) predictions(f *ui.Frame) roadhud.Predictions {
	row := roadhud.Predictions{Why: s.whyFixed(f)}
	p := s.planner
	if p == nil {
		return row
	}
	row.Possible, row.Chosen, row.Seen = p.predictable, p.orders.Predict, map[pursuit.Maneuver]int{}
	if row.Why == "" {
		row.Why = s.refusal(f, p.noPrediction)
	}
	for _, m := range s.seen.Shown {
		row.Seen[m]++
	}
	if p.state.Options.Duels {
		for _, m := range pursuit.Maneuvers() {
			row.Seen[m] = p.state.Habits[s.due.Quarry].Took(m)
		}
	}
	row.Predict = func(m pursuit.Maneuver) {
		if m == p.orders.Predict {
			m = ""
		}
		p.amend(func(o *pursuit.Orders) { o.Predict = m })
	}
	return row
}
