package sky

import (
	"sabreandbullet/rules/dogfight"
	"sabreandbullet/rules/mission"
	"sabreandbullet/scenes/internal/hud"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view/skymap"
)

func (s *Scene) report(f *ui.Frame, res *hud.Result) {
	res.Columns = []string{f.T("sky.result.shots"), f.T("sky.result.hits"), f.T("sky.result.kills")}
	reports := s.Match.Results().Sky
	for i, c := range s.view.Craft {
		if !c.Machine.Piloted() || c.Status == dogfight.Awaited {
			continue
		}
		score := reports[i].SkyScore
		row := hud.ResultRow{
			Unit: string(c.ID), Person: c.Person.ID, Name: c.Person.Name(f), Lost: c.Status == dogfight.Down,
			Fate:    f.T("aircraft."+c.Machine.Type+".name") + " · " + f.T("sky.result."+fate(c)),
			Figures: []string{ui.Number(score.Shots), ui.Number(score.Hits), ui.Number(score.Kills)},
		}
		if row.Lost {
			row.Crew = f.T("sky.result." + c.Crew[dogfight.Pilot].Fate.String())
		}
		res.Sides[c.Side].Rows = append(res.Sides[c.Side].Rows, row)
	}
	for _, side := range []mission.Side{mission.Blue, mission.Red} {
		fortune := s.Match.Fortune(side)
		res.Sides[side].Luck = []hud.Luck{hud.LuckOf(f.T("sky.result.hits"), fortune.Shots), hud.LuckOf(f.T("sky.result.checks"), fortune.Checks)}
	}
}

func fate(c *skymap.Craft) string {
	if c.Status == dogfight.Flying && c.Wounds > 0 {
		return "damaged"
	}
	return c.Status.String()
}
