package desk

import (
	"sabreandbullet/audio"
	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/mission"
	"sabreandbullet/scenes/internal/hud"
	"sabreandbullet/scenes/internal/stage"
	"sabreandbullet/scenes/internal/ui"
)

// fanfare ends the music with a flourish that suits the player.
func fanfare(f *ui.Frame, m *mission.Mission, outcome battle.Outcome) {
	f.Sound.Music(audio.NoTune)
	if outcome.Draw || m.Commander(outcome.Winner) != mission.Human && m.Commander(outcome.Winner.Other()) == mission.Human {
		f.Sound.Play(audio.Defeat, 0)
	} else {
		f.Sound.Play(audio.Victory, 0)
	}
}

// conclude shows a battle's result with the ways on from it.
func (d *Desk) conclude(f *ui.Frame, res hud.Result) {
	s := d.Stage
	if d.Match.TakenOver() {
		res.Reason += " " + f.T("result.taken_over")
	}
	button := func(id, icon string) ui.Button {
		return ui.Button{Control: ui.Control{ID: id, Label: f.T("result." + id)}, Icon: icon}
	}
	if next := s.Series().Next; next != nil {
		goOn := button("go_on", "play")
		if goOn.Primary, goOn.Default = true, true; res.Show(f, goOn) == 0 {
			s.Go(next)
		}
		return
	}
	again := button("again", "play")
	again.Primary, again.Default = true, true
	switch res.Show(f, again, button("replay", "film"), button("setup", "gear"), button("title", "flag")) {
	case 0:
		s.Again(d.Match.Mission())
	case 1:
		s.Go(stage.Replay{Record: d.Match.Record()})
	case 2:
		s.ChangeSetUp(d.Match.Mission())
	case 3:
		s.Go(stage.Title{})
	}
}
