package roadmap

import (
	"sabreandbullet/game/lang"
	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/dice"
	"sabreandbullet/rules/pursuit"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view"
	"sabreandbullet/sprites"
)

// telling is how an event is called out. A dramatic one slows the scene, and stands out in the log.
type telling struct {
	icon     string
	fill     ui.Colour
	dramatic bool
}

var tellings = map[pursuit.EventKind]telling{
	pursuit.Predicted: {"eye", ui.White, false}, pursuit.LuckSpent: {"star", ui.BlueLight, false},
	pursuit.Drifted: {"drift", ui.White, false}, pursuit.TurnedOff: {"fork", ui.White, false},
	pursuit.Skidded: {"warning", ui.Amber, true}, pursuit.Recovered: {"check", ui.BlueLight, false},
	pursuit.PulledUp: {"brake", ui.Amber, false}, pursuit.CrashedOut: {"warning", ui.RedLight, true},
	pursuit.Collided: {"ram-car", ui.RedLight, true}, pursuit.SystemDamaged: {"gear", ui.Amber, false},
	pursuit.HazardSeen: {"eye", ui.AmberLight, false}, pursuit.Reacted: {"swerve", ui.Amber, true},
	pursuit.Attacked: {"ram-car", ui.White, true}, pursuit.Hindered: {"squeeze", ui.Amber, false},
	pursuit.Blocked: {"block", ui.White, true}, pursuit.BrokeAway: {"control", ui.White, false},
	pursuit.Overtook: {"overtake", ui.BlueLight, false}, pursuit.Fired: {"crosshair", ui.White, true},
	pursuit.Hit: {"shield", ui.RedLight, false}, pursuit.KnockedOut: {"skull", ui.RedLight, true},
	pursuit.Spotted: {"eye", ui.White, false}, pursuit.Commanded: {"anchor", ui.White, false}, pursuit.ChangedEchelon: {"wings", ui.White, false},
	pursuit.Entered: {"warning", ui.AmberLight, false}, pursuit.PickedUp: {"person", ui.BlueLight, true},
	pursuit.Pushed: {"fire", ui.Amber, false}, pursuit.Boiled: {"engine", ui.RedLight, true},
	pursuit.Followed: {"engine", ui.BlueLight, false}, pursuit.Outwitted: {"bulb", ui.AmberLight, true},
	pursuit.Waited: {"train", ui.RedLight, true}, asideKind: {"check", ui.White, false},
	pursuit.KnewTheRoad: {"eye", ui.BlueLight, false}, pursuit.PushedInATurn: {"fire", ui.BlueLight, false},
	pursuit.Slipstreamed: {"engine", ui.BlueLight, false}, pursuit.CaughtTheSkid: {"drift", ui.BlueLight, true},
	pursuit.Restarted: {"gear", ui.BlueLight, false}, pursuit.Mended: {"gear", ui.BlueLight, false},
	pursuit.TyreShot: {"crosshair", ui.Amber, false}, pursuit.Elbowed: {"squeeze", ui.Amber, false},
	pursuit.QuarryCaught: {"flag", ui.RedLight, true}, pursuit.ReachedTheGoal: {"flag", ui.BlueLight, true},
}

// logs reports whether an event that is no notice gets a line in the log.
func logs(e pursuit.Event) bool {
	_, told := tellings[e.Kind]
	heads := e.Kind == pursuit.Moved && e.Time == 0 || e.Kind == pursuit.PlaneMoved
	return told || heads || e.Kind == pursuit.Tested || e.Kind == pursuit.Jolted && e.Amount > 0
}

// eventText words an event. Where the catalogue has words for its particular case, they are used.
func (r *Map) eventText(f *ui.Frame, e pursuit.Event) string {
	if e.Kind == asideKind {
		return r.Asides.said[e.Amount].Words(f)
	}
	key := "road.event." + string(e.Kind)
	outcome := "no"
	if e.Success || e.Kind == pursuit.ChangedEchelon && e.Amount > 0 {
		outcome = "yes"
	}
	for _, detail := range []string{string(e.Action), string(e.Choice), string(e.System), outcome} {
		if detail != "" && (f.Has(key+"_"+detail) || f.Has(key+"_"+detail+"_yes")) {
			key += "_" + detail
		}
	}
	args := []lang.Arg{lang.Int("n", e.Amount), lang.With("distance", r.Measures().Distance(f, pursuit.Distance(e.Amount)*pursuit.Metre))}
	if e.Other >= 0 {
		args = append(args, lang.With("other", r.Cars[e.Other].Short(f)))
	}
	if e.Hazard != nil {
		args = append(args, lang.With("hazard", f.T("road.hazard."+string(e.Hazard.Kind))))
	}
	if e.Actual != "" {
		args = append(args, lang.With("actual", f.T("road.maneuver."+string(e.Actual)+".does")))
	}
	return r.Cars[e.Vehicle].Say(f, key, args...)
}

// TestRows lists a skill and its modifiers.
func TestRows(f *ui.Frame, skill int, modifiers []pursuit.Modifier) []ui.TipRow {
	return append([]ui.TipRow{{Name: f.T("road.skill"), Value: ui.Signed(skill)}}, modifierRows(f, modifiers)...)
}

// modifierRows names the modifiers of a pursuit's test.
func modifierRows(f *ui.Frame, modifiers []pursuit.Modifier) (rows []ui.TipRow) {
	for _, m := range modifiers {
		rows = append(rows, ui.TipRow{Name: f.T("road.modifier." + string(m.Cause)), Value: ui.Signed(m.Value)})
	}
	return rows
}

// WordTest words a vehicle's test for its card and for the log.
func WordTest(f *ui.Frame, c *Car, t *pursuit.Test) view.Roll { return WordSideTest(f, c.Paint(), t) }

// WordSideTest words a test of anybody on a side.
func WordSideTest(f *ui.Frame, side sprites.Side, t *pursuit.Test) view.Roll {
	roll := view.Roll{
		Side: side, Title: f.T("road.test." + string(t.Kind)), Modifiers: TestRows(f, t.Skill, t.Modifiers),
		Total: t.Roll.Sum() + t.Skill + t.Modifier, Bad: !t.Passed(), Verdict: f.T("road.passed", lang.Int("n", t.Margin())),
	}
	for _, face := range t.Roll {
		roll.Dice = append(roll.Dice, dice.Thrown{Die: dice.D10, Faces: []int{face}})
	}
	if roll.Bad {
		roll.Verdict = f.T("road.failed", lang.Int("n", -t.Margin()))
	}
	if !t.Fresh {
		roll.Title += " · " + f.T("road.same_roll")
	}
	return roll
}

// LogLength is the number of lines in the log so far.
func (r *Map) LogLength() int { return len(r.logged) }

// LogLine words one line of the log.
func (r *Map) LogLine(f *ui.Frame, i int) view.Line {
	e := r.logged[i]
	if e.Kind == pursuit.Moved {
		return view.Line{Heading: true, Text: f.T("common.round_number", lang.Int("n", e.Round))}
	}
	if n, told := battle.NoticeOf(e); told {
		return r.Story.LogLine(f, n)
	}
	if e.Kind == pursuit.PlaneMoved {
		return view.Line{Heading: true, Text: f.T("road.event.plane_moved", lang.With("n", ui.Signed(e.Amount)))}
	}
	c := r.Cars[e.Vehicle]
	line := view.Line{Side: c.Paint(), Text: c.Short(f) + ": ", Strong: tellings[e.Kind].dramatic}
	if e.Kind != pursuit.Tested {
		line.Text += r.eventText(f, e)
		return line
	}
	roll := WordTest(f, c, e.Test)
	line.Text += f.T("road.test."+string(e.Test.Kind)) + " = " + roll.TotalText() + " · " + roll.Verdict
	line.Tip, line.Routine = roll.Tip(f), e.Test.Kind == pursuit.PilotingTest && e.Test.Passed()
	return line
}
