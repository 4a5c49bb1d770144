package sky

import (
	"sabreandbullet/game/store"
	"sabreandbullet/rules/dogfight"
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

// alternatives are a plan's forecasts under other uses of Luck, for its tips.
type alternatives struct {
	of           *study
	none, lavish dogfight.Forecast
}

func (s *Scene) showForecast(f *ui.Frame, r ui.Rect) {
	rows := []hud.Odds{
		{Name: f.T("sky.forecast.target"), Colour: ui.BlueLight, Unknown: true},
		{Name: f.T("sky.forecast.spin"), Colour: ui.Amber, Unknown: true},
		{Name: f.T("sky.forecast.crash"), Colour: ui.RedLight, Unknown: true},
	}
	if s.planner == nil {
		hud.Forecast(f, r, "", rows)
		return
	}
	plan, state, note := s.planner.shown(), s.planner.state, "sky.forecast.note"
	if preview := s.previewing(); preview != nil {
		plan, note = preview, "sky.forecast.if_chosen"
	}
	fill := func(row *hud.Odds, body string, chance func(dogfight.Forecast) float64) {
		row.Unknown, row.Chance, row.Tip = false, chance(plan.forecast), ui.Tip{Title: row.Name, Body: body}
		if !s.aim.active {
			other := s.otherLuck(plan)
			row.Tip.Rows = []ui.TipRow{
				{Name: f.T("sky.forecast.no_luck"), Value: ui.Percent(chance(other.none))},
				{Name: f.T("sky.forecast.all_luck"), Value: ui.Percent(chance(other.lavish))},
				{Name: f.T("sky.forecast.shown"), Value: ui.Percent(row.Chance), Total: true},
			}
		}
	}
	if len(plan.Steps) > 0 {
		fill(&rows[1], f.T("sky.forecast.spin_tip"), func(all dogfight.Forecast) float64 { return all[state.Mover].Spin })
		fill(&rows[2], f.T("sky.forecast.crash_tip"), func(all dogfight.Forecast) float64 { return all[state.Mover].Down })
	}
	if target := state.Index(plan.Target()); target >= 0 {
		fill(&rows[0], f.T("sky.forecast.target_tip"), func(all dogfight.Forecast) float64 { return all[target].Down })
		rows[0].Tip.Rows = append(rows[0].Tip.Rows, ui.TipRow{Name: f.T("sky.forecast.stopped"), Value: ui.Percent(plan.forecast[target].Stopped)})
	}
	hud.Forecast(f, r, f.T(note), rows)
}

func (s *Scene) otherLuck(plan *study) alternatives {
	if s.alternatives.of != plan {
		// The plan has been forecast once already, so it is legal.
		none, _ := s.planner.state.Forecast(plan.Plan, dogfight.Luck{})
		lavish, _ := s.planner.state.Forecast(plan.Plan, dogfight.Luck{Own: dogfight.LuckAlways, Enemy: s.planner.luck.Enemy})
		s.alternatives = alternatives{plan, none, lavish}
	}
	return s.alternatives
}
