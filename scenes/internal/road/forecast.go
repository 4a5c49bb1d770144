package road

import (
	"slices"

	"sabreandbullet/rules/pursuit"
	"sabreandbullet/scenes/internal/hud/roadhud"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view/roadmap"
)

// guessing reports whether the forecast depends on a prediction.
func (p *planner) guessing() bool { return p.orders.Predict != "" && !p.midRound }

// summary words the rows of the forecast. Its planner is nil while there is no plan.
type summary struct {
	planner *planner
	view    *roadmap.Map
	car     *roadmap.Car
}

func (s *Scene) forecast(f *ui.Frame) *ui.Node {
	sum := summary{s.planner, s.view, s.commanded()}
	rows := []roadhud.Odds{
		sum.distanceRow(f),
		sum.riskRow(f, "skid", ui.AmberDark, func(o pursuit.Forecast) pursuit.Chance { return o.Skid }),
		sum.riskRow(f, "crash", ui.RedDark, func(o pursuit.Forecast) pursuit.Chance { return o.Crash + o.Wreck }),
	}
	note := ""
	if p := s.planner; p != nil {
		wreck := ui.TipRow{Name: f.T("road.forecast.wreck"), Value: ui.Percent(p.outlook.Right.Wreck.Float()), Total: true}
		rows[2].Tip.Rows = append(rows[2].Tip.Rows, wreck)
		if p.guessing() {
			note = f.T("road.forecast.both")
		}
	}
	if slices.ContainsFunc(s.view.Cars, func(c *roadmap.Car) bool { return len(c.Machine.Weapons) > 0 }) {
		rows = append(rows, s.fireRows(f)...)
	}
	for i := 1; i < len(rows); i++ {
		rows[i].ID = "forecast." + ui.Number(i)
	}
	return roadhud.Forecast(f, note, append(rows, sum.gapRow(f, s.featured())))
}

// bothWays fills a row in for the plan and, if that makes a prediction, for a wrong one too.
func (p *planner) bothWays(f *ui.Frame, row *roadhud.Odds, word func(pursuit.Forecast) string) {
	row.Figure = word(p.outlook.Right)
	if p.guessing() {
		row.Otherwise = word(p.outlook.Wrong)
		row.Tip.Rows = []ui.TipRow{
			{Name: f.T("road.forecast.if_right"), Value: row.Figure},
			{Name: f.T("road.forecast.if_wrong"), Value: row.Otherwise},
		}
	}
}

func (s summary) riskRow(f *ui.Frame, id string, c ui.Colour, of func(pursuit.Forecast) pursuit.Chance) roadhud.Odds {
	row := roadhud.Odds{Name: s.car.Say(f, "road.forecast."+id), Colour: c}
	if p := s.planner; p != nil {
		row.Tip = ui.Tip{Title: row.Name, Body: s.car.Say(f, "road.forecast."+id+"_tip")}
		p.bothWays(f, &row, func(o pursuit.Forecast) string { return ui.Percent(of(o).Float()) })
	}
	return row
}

// distanceRow is how far the plan is expected to go.
func (s summary) distanceRow(f *ui.Frame) roadhud.Odds {
	row := roadhud.Odds{ID: "plan", Name: f.T("road.distance.covers"), Colour: ui.Blue}
	row.Tip = ui.Tip{Title: f.T("road.distance.plan"), Body: f.T("road.distance.plan_tip")}
	p := s.planner
	if p == nil {
		return row
	}
	p.bothWays(f, &row, func(o pursuit.Forecast) string { return s.view.Measures().Distance(f, o.Distance) })
	if finish := p.outlook.Right.Finish; finish > 0 {
		row.Tip.Rows = append(row.Tip.Rows, ui.TipRow{Name: f.T("road.forecast.finish"), Value: ui.Percent(finish.Float())})
	}
	return row
}

// rival is whom a vehicle measures itself by: its quarry, or else the nearest opponent that counts.
func (s summary) rival(c *roadmap.Car) (rival *roadmap.Car, ahead pursuit.Distance) {
	course := s.view.Course
	for _, other := range s.view.Cars {
		gap := course.ToGo(c.Shown().Place) - course.ToGo(other.Shown().Place)
		if other.ID == c.Quarry && !other.Out() {
			return other, gap
		}
		counts := !other.Fixed() || s.view.State().Objective.Names(other.ID)
		if counts && other.Side != c.Side && !other.Out() && (rival == nil || max(gap, -gap) < max(ahead, -ahead)) {
			rival, ahead = other, gap
		}
	}
	return rival, ahead
}

// gapRow is how far the rival is.
func (s summary) gapRow(f *ui.Frame, c *roadmap.Car) roadhud.Odds {
	row := roadhud.Odds{ID: "gap", Name: f.T("road.distance.gap"), Colour: ui.Ink}
	rival, gap := s.rival(c)
	if rival == nil {
		return row
	}
	row.Name = f.T("road.distance.behind")
	if gap < 0 {
		row.Name, gap = f.T("road.distance.ahead"), -gap
	}
	row.Figure = s.view.Measures().Distance(f, gap)
	row.Tip = ui.Tip{Title: rival.Title(f), Body: f.T("road.distance.gap_tip")}
	return row
}
