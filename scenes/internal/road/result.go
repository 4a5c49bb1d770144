package road

import (
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/pursuit"
	"sabreandbullet/scenes/internal/hud"
	"sabreandbullet/scenes/internal/hud/roadhud"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view/roadmap"
)

func (s *Scene) report(f *ui.Frame, res *hud.Result) {
	res.Columns = []string{f.T("road.result.driven"), f.T("road.result.skids"), f.T("road.result.attacks")}
	reports := s.Match.Results().Road
	for _, c := range s.view.Cars {
		if c.Status == pursuit.Awaited || c.Fixed() && !s.view.State().Objective.Names(c.ID) {
			continue
		}
		score, fate := reports[c.ID].RoadScore, string(c.Status)
		if c.Caught && c.Status != pursuit.Wrecked {
			fate = "caught"
		}
		row := hud.ResultRow{
			Unit: c.Name, Person: c.Person.ID, Picture: roadhud.CarPicture(c), Name: c.Title(f),
			Lost:    c.Caught || c.Out() && c.Status != pursuit.Finished,
			Fate:    c.Say(f, "road.status."+fate),
			Figures: []string{s.view.Measures().Distance(f, c.Driven), ui.Number(score.Skids), ui.Number(score.AttacksWon) + "/" + ui.Number(score.Attacks)},
		}
		if blow := s.view.Blow(f, c); blow != "" {
			row.Fate += ": " + blow
		}
		if !c.Anonymous() {
			row.Fate = roadmap.MachineName(f, c.Machine.ID) + " · " + row.Fate
		}
		if c.Fixed() {
			row.Figures[0], row.Figures[1] = "–", "–"
		}
		res.Sides[c.Side].Rows = append(res.Sides[c.Side].Rows, row)
	}
	for _, side := range []mission.Side{mission.Blue, mission.Red} {
		fortune := s.Match.Fortune(side)
		res.Sides[side].Luck = []hud.Luck{hud.LuckOf(f.T("sky.result.checks"), fortune.Checks)}
		if fortune.Shots.Rolls > 0 {
			res.Sides[side].Luck = append(res.Sides[side].Luck, hud.LuckOf(f.T("sky.result.hits"), fortune.Shots))
		}
	}
}
