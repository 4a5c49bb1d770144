package sky

import (
	"sabreandbullet/game/store"
	"sabreandbullet/rules/dogfight"
	"sabreandbullet/scenes/internal/desk"
	"sabreandbullet/scenes/internal/hud"
	"sabreandbullet/scenes/internal/ui"
)

// forecastLuck takes everybody to keep Luck for saving an aircraft, unless the player is never offered it.
func forecastLuck(offers store.LuckOffers) dogfight.Luck {
	luck := dogfight.Luck{Own: dogfight.LuckWhenDeadly, Enemy: dogfight.LuckWhenDeadly}
	if offers == store.OfferNever {
		luck.Own = dogfight.NoLuck
	}
	return luck
}

// panel is the plan whose forecast is shown. The last stays for a moment while the next is worked out.
type panel struct {
	plan   *study
	waited int
}

func (n *panel) follow(p *planner, plan *study) {
	n.waited++
	if n.plan == nil || n.waited > desk.Lingering || p.forecastOf(plan) != nil {
		*n = panel{plan: plan}
	}
}

func (s *Scene) showForecast(f *ui.Frame, r ui.Rect) {
	rows := []hud.Odds{
		{Name: f.T("sky.forecast.target"), Colour: ui.BlueLight, Unknown: true},
		{Name: f.T("sky.forecast.spin"), Colour: ui.Amber, Unknown: true},
		{Name: f.T("sky.forecast.crash"), Colour: ui.RedLight, Unknown: true},
	}
	plan, note := s.panel.plan, "sky.forecast.note"
	switch {
	case plan == nil:
		hud.Forecast(f, r, "", rows)
		return
	case len(plan.Steps) == 0:
	case s.planner.forecastOf(plan) == nil:
		note = "sky.forecast.working"
	default:
		rows = s.fillRows(f, plan, rows)
		if s.previewing() != nil {
			note = "sky.forecast.if_chosen"
		}
	}
	hud.Forecast(f, r, f.T(note), rows)
}

func (s *Scene) fillRows(f *ui.Frame, plan *study, rows []hud.Odds) []hud.Odds {
	p, mover := s.planner, s.planner.state.Mover
	forecast, other := p.forecastOf(plan), p.otherLuck()
	none, lavish := p.forecastWith(plan, other[0]), p.forecastWith(plan, other[1])
	fill := func(row *hud.Odds, body string, who int, chance func(dogfight.Odds) float64) {
		row.Unknown, row.Chance, row.Tip = false, chance(forecast[who]), ui.Tip{Title: row.Name, Body: body}
		if !s.aim.active && none != nil && lavish != nil {
			row.Tip.Rows = []ui.TipRow{
				{Name: f.T("sky.forecast.no_luck"), Value: ui.Percent(chance(none[who]))},
				{Name: f.T("sky.forecast.all_luck"), Value: ui.Percent(chance(lavish[who]))},
				{Name: f.T("sky.forecast.shown"), Value: ui.Percent(row.Chance), Total: true},
			}
		}
	}
	down := func(o dogfight.Odds) float64 { return o.Down }
	fill(&rows[1], f.T("sky.forecast.spin_tip"), mover, func(o dogfight.Odds) float64 { return o.Spin })
	fill(&rows[2], f.T("sky.forecast.crash_tip"), mover, down)
	if target := p.state.Index(plan.Target()); target >= 0 {
		fill(&rows[0], f.T("sky.forecast.target_tip"), target, down)
		stopped := ui.TipRow{Name: f.T("sky.forecast.stopped"), Value: ui.Percent(forecast[target].Stopped)}
		rows[0].Tip.Rows = append(rows[0].Tip.Rows, stopped)
	}
	if forecast[mover].OffMap > 0 {
		rows = append(rows, hud.Odds{Name: f.T("sky.forecast.off_map"), Colour: ui.RedLight})
		fill(&rows[3], f.T("sky.forecast.off_map_tip"), mover, func(o dogfight.Odds) float64 { return o.OffMap })
	}
	return rows
}
