package hud

import (
	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/mission"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/sprites"
)

// Verdict is a result with only its banner filled in, worded for whoever is playing.
func Verdict(f *ui.Frame, m *mission.Mission, outcome battle.Outcome) Result {
	res := Result{Livery: ui.LiveryOf(sprites.Side(outcome.Winner)), Reason: f.T("ending." + string(outcome.Why))}
	for _, side := range []mission.Side{mission.Blue, mission.Red} {
		res.Sides[side].Name = f.T("side."+side.String()) + " · " + f.T("commander."+string(m.Commander(side)))
	}
	reasonFor := func(player string) string {
		if key := "ending." + string(outcome.Why) + "_" + player; f.Has(key) {
			return f.T(key)
		}
		return res.Reason
	}
	switch won, lost := m.Commander(outcome.Winner) == mission.Human, m.Commander(outcome.Winner.Other()) == mission.Human; {
	case outcome.Draw:
		res.Verdict, res.Livery = f.T("result.draw"), ui.Livery{Main: ui.Slate, Dark: ui.Slate, Light: ui.Paper}
	case won == lost:
		res.Verdict = f.T("result." + outcome.Winner.String() + "_wins")
	case won:
		res.Verdict, res.Reason = f.T("result.victory"), reasonFor("won")
	default:
		res.Verdict, res.Reason = f.T("result.defeat"), reasonFor("lost")
	}
	return res
}

// LuckOf is the luck of some rolls.
func LuckOf(name string, tally battle.Tally) Luck { return Luck{name, tally.Expected, tally.Succeeded} }
