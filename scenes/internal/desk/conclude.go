package desk

import (
	"sabreandbullet/audio"
	"sabreandbullet/game/input"
	"sabreandbullet/rules/attempt"
	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/mission"
	"sabreandbullet/scenes/internal/estimate"
	"sabreandbullet/scenes/internal/hud"
	"sabreandbullet/scenes/internal/sheet"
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

// end turns to the result.
func (d *Desk) end(f *ui.Frame) {
	// A series learns of the result from the last file.
	d.Stage.Settle()
	outcome, _ := d.Match.Outcome()
	d.Phase, d.Log.Open = Over, false
	d.playback.SetOver(true)
	d.estimate = estimate.Of(d.Match.Record())
	fanfare(f, d.Match.Mission(), outcome)
	if career := d.Stage.Series().Career; career != nil {
		logbook := career.Debrief(d.Match.Finished()).Logbook
		d.crew = logbook[len(logbook)-1].Crew
	}
}

// showResult shows the result, unless the player has put it aside for the log.
func (d *Desk) showResult(f *ui.Frame, own Sheets) {
	if d.Log.Open {
		return
	}
	outcome, _ := d.Match.Outcome()
	res := hud.Verdict(f, d.Match.Mission(), outcome)
	res.Objectives = hud.ObjectivesOf(f, own.Story)
	res.OpenLog = func() { d.Log.Open = true }
	res.Stars = d.stars(f)
	own.Report(f, &res)
	if d.crew != nil {
		res.InCareer(f, d.crew, d.Stage.Series().Career.War().Aces)
	}
	if d.Stage.Series().Bloodless {
		res.Spare(f)
	}
	d.conclude(f, res)
}

// showWayBack stands in the place of the commit button once the battle is over.
func (d *Desk) showWayBack(f *ui.Frame, r ui.Rect) {
	control := ui.Control{ID: "result", Rect: r, Label: f.T("result.back"), Key: input.Commit, Default: true}
	if f.Poster(ui.Button{Control: control, Size: min(24, r.H/2)}, hud.Neutral) {
		d.Log.Open = false
	}
}

// conclude shows a battle's result with the ways on from it.
func (d *Desk) conclude(f *ui.Frame, res hud.Result) {
	s := d.Stage
	if s.Series().Practice != nil {
		d.concludePractice(f, res)
		return
	}
	res.OpenReview = func() { s.Go(stage.Review{Estimate: d.estimate, Back: s.BackTo(d.game)}) }
	if d.Match.TakenOver() {
		res.Reason += " " + f.T("result.taken_over")
	}
	ui.Say(f, res.Verdict, res.Reason)
	button := func(id, icon string) ui.Button {
		return ui.Button{Control: ui.Control{ID: id, Label: f.T("result." + id)}, Icon: icon}
	}
	if next := s.Series().Next; next != nil {
		if res.Show(f, sheet.GoOn(f.T("result.go_on"), "play")) == 0 {
			s.Go(next)
		}
		return
	}
	again, replay := button("again", "play"), button("replay", "film")
	again.Primary, again.Default, replay.IconOnly = true, true, hud.SmallResult(f)
	ways := []ui.Button{again, replay, button("setup", "gear"), button("title", "flag")}
	if attempt.HasPlayer(d.Match.Mission()) {
		ways = append(ways, button("challenge", "upload"))
	}
	switch res.Show(f, ways...) {
	case 0:
		s.Again(d.Match.Mission())
	case 1:
		s.Go(stage.Replay{Record: d.Match.Record()})
	case 2:
		s.ChangeSetUp(d.Match.Mission())
	case 3:
		s.Go(stage.Title{})
	case 4:
		s.SendChallenge(d.Match.Record())
	}
}
