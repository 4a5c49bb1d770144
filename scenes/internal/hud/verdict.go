package hud

import (
	"sabreandbullet/audio"
	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/mission"
	"sabreandbullet/scenes/internal/stage"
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

// fanfare ends the music with a flourish that suits the player.
func fanfare(f *ui.Frame, m *mission.Mission, outcome battle.Outcome) {
	f.Sound.Music(audio.NoTune)
	if outcome.Draw || m.Commander(outcome.Winner) != mission.Human && m.Commander(outcome.Winner.Other()) == mission.Human {
		f.Sound.Play(audio.Defeat, 0)
	} else {
		f.Sound.Play(audio.Victory, 0)
	}
}

// LuckOf is the luck of some rolls.
func LuckOf(name string, tally battle.Tally) Luck { return Luck{name, tally.Expected, tally.Succeeded} }

// conclude shows a battle's result with the ways on from it.
func conclude(f *ui.Frame, s *stage.Stage, m *mission.Mission, res Result) {
	button := func(id, icon string) ui.Button {
		return ui.Button{Control: ui.Control{ID: id, Label: f.T("result." + id)}, Icon: icon}
	}
	if next := s.Series().Next; next != nil {
		goOn := button("go_on", "play")
		if goOn.Primary, goOn.Default = true, true; res.show(f, goOn) == 0 {
			s.Go(next)
		}
		return
	}
	again := button("again", "play")
	again.Primary, again.Default = true, true
	switch res.show(f, again, button("replay", "film"), button("setup", "gear"), button("title", "flag")) {
	case 0:
		s.Again(m)
	case 1:
		s.Review()
	case 2:
		s.Go(stage.Skirmish{Game: m.Game})
	case 3:
		s.Go(stage.Title{})
	}
}
