package sky

import (
	"sabreandbullet/game/lang"
	"sabreandbullet/rules/ai"
	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/dogfight"
	"sabreandbullet/scenes/internal/desk"
	"sabreandbullet/scenes/internal/hud"
	"sabreandbullet/scenes/internal/sheet"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view/skymap"
)

// graveRisk is the chance of losing the aircraft from which a plan is questioned before it is flown.
const graveRisk = 0.2

// warnOf is the question to ask before a plan is flown, or nil.
func (s *Scene) warnOf(f *ui.Frame, plan *study) *sheet.Dialog {
	odds := s.planner.forecastOf(plan)[s.planner.state.Mover]
	switch down := odds.Down; {
	case plan.trace.OffMap:
		return desk.Warning(f, f.T("sky.confirm.leave_title"), f.T("sky.confirm.leave"), f.T("sky.confirm.yes"))
	case down >= graveRisk:
		return desk.Warning(f, f.T("sky.confirm.risk_title"),
			f.T("sky.confirm.risk", lang.With("chance", ui.Percent(down))), f.T("sky.confirm.yes"))
	case down+odds.OffMap >= graveRisk:
		body := f.T("sky.confirm.off_map", lang.With("chance", ui.Percent(down+odds.OffMap)))
		return desk.Warning(f, f.T("sky.confirm.risk_title"), body, f.T("sky.confirm.yes"))
	}
	return nil
}

func (s *Scene) showQuestion(f *ui.Frame, l hud.Layout) {
	q := s.seen.Question
	roll := skymap.WordRoll(f, s.view.Find(q.Who).Paint(), q.Failed)
	d := sheet.Dialog{
		Title: f.T("luck.title", lang.With("name", s.view.Find(q.Who).Person.Short(f))), Roll: &roll,
		Body: f.T("luck.body", lang.With("chance", ui.Percent(q.Chance))), Choices: hud.LuckChoices(f, f.T("luck.reroll"), q.Luck),
	}
	if q.Offer == dogfight.OfferEndShaken {
		d.Body, d.Choices = f.T("luck.shaken_body"), hud.LuckChoices(f, f.T("luck.end_shaken"), q.Luck)
	}
	if q.Deadly {
		d.Body = f.T("luck.deadly") + "\n" + d.Body
	}
	d.Above, d.Within = l.SheetRoom(), l.SheetRoom()
	if answer := sheet.Ask(f, d); answer != sheet.NoChoice {
		s.Play(battle.Answer(answer == 0))
	}
}

// offerWingmen lists the player's aircraft, to hand to the ace or take back.
func (s *Scene) offerWingmen(f *ui.Frame, l hud.Layout) {
	var wingmen []hud.Wingman
	for _, c := range s.view.Craft {
		if c.Status == dogfight.Flying && c.Commanded {
			wingmen = append(wingmen, s.Wingman(string(c.ID), c.Person.Short(f)))
		}
	}
	s.Offer = hud.OfferWingmen(f, l, wingmen)
}

func (s *Scene) wordReason(f *ui.Frame, reason ai.SkyReason, forecast dogfight.Forecast) string {
	name, key := "", "sky.advice."+string(reason.Motive)
	if reason.Target != "" {
		name = s.view.Find(reason.Target).Person.Short(f)
		// The ace's own figure is an estimate; the player is given the exact one.
		odds := forecast[s.seen.Index(reason.Target)]
		reason.Chance = odds.Down
		// A champion cannot be brought down before he is hurt.
		if reason.Motive == ai.MakeRun && odds.Down == 0 && odds.Hurt > 0 {
			key, reason.Chance = "sky.advice.hurt", odds.Hurt
		}
	}
	return f.T(key, lang.With("name", name), lang.With("chance", ui.Percent(reason.Chance)))
}
