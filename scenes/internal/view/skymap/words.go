package skymap

import (
	"cmp"
	"slices"
	"strings"

	"sabreandbullet/game/lang"
	"sabreandbullet/rules/dogfight"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view"
	"sabreandbullet/sprites"
)

var stepIcons = map[dogfight.StepKind]string{
	dogfight.Fly: "fly-straight", dogfight.Left: "turn", dogfight.Right: "turn",
	dogfight.SteepLeft: "steep-turn", dogfight.SteepRight: "steep-turn",
	dogfight.CombatLeft: "combat-turn", dogfight.CombatRight: "combat-turn",
	dogfight.Immelmann: "immelmann", dogfight.SplitS: "split-s", dogfight.BarrelRoll: "barrel-roll", dogfight.Loop: "loop",
	dogfight.Shoot: "crosshair", dogfight.PointBlank: "point-blank", dogfight.Ram: "ram",
}

// StepIcon is the pictogram of a kind of step. It is also the step's key in the catalogue.
func StepIcon(kind dogfight.StepKind) string { return stepIcons[kind] }

// StepName is the name of a kind of step.
func StepName(f *ui.Frame, kind dogfight.StepKind) string {
	return f.T("step." + stepIcons[kind] + ".name")
}

// CheckTitle says what is rolled and why.
func CheckTitle(f *ui.Frame, check dogfight.Check) string {
	title := f.T("roll." + string(check.Kind))
	if check.Why != dogfight.CauseGunfire {
		title += " · " + f.T("cause."+string(check.Why))
	}
	if check.Seat == dogfight.Gunner {
		title = f.T("sky.gunner") + " · " + title
	}
	return title
}

func modifierRows(f *ui.Frame, check dogfight.Check) []ui.TipRow {
	var rows []ui.TipRow
	for _, m := range check.Modifiers {
		rows = append(rows, ui.TipRow{Name: f.T("modifier." + string(m.Kind)), Value: ui.Signed(m.Value)})
	}
	return rows
}

// CheckTip explains a chance by its dice and modifiers.
func CheckTip(f *ui.Frame, title string, check dogfight.Check) ui.Tip {
	die := f.T("common.die")
	pool := die + ui.Number(check.Pool.Die)
	if check.Pool.Count > 1 {
		pool = ui.Number(check.Pool.Count) + pool
	}
	if check.Pool.Wild {
		pool = f.T("sky.best_of", lang.With("dice", pool))
	}
	rows := append([]ui.TipRow{{Name: f.T("sky.dice"), Value: pool}}, modifierRows(f, check)...)
	if check.Need > 0 {
		rows = append(rows, ui.TipRow{Name: f.T("sky.needs"), Value: ui.Number(check.Need)})
	}
	return ui.Tip{Title: title, Rows: append(rows, ui.TipRow{Name: f.T("common.chance"), Value: ui.Percent(check.Chance), Total: true})}
}

// WordRoll words a roll for its card and for the log.
func WordRoll(f *ui.Frame, side sprites.Side, roll dogfight.Roll) view.Roll {
	worded := view.Roll{
		Side: side, Title: CheckTitle(f, roll.Check), Dice: roll.Dice,
		Modifiers: modifierRows(f, roll.Check), Total: roll.Total, Bad: !roll.Success,
	}
	harm := roll.Kind == dogfight.DamageRoll || roll.Kind == dogfight.CrewDamageRoll
	verdict := "check"
	switch {
	case harm:
		verdict, worded.Bad = "harm", roll.Success
	case roll.Opposed:
		verdict = "opposed"
	case roll.Kind == dogfight.ShotRoll:
		verdict = "shot"
	}
	outcome := ".no"
	if roll.Success {
		outcome = ".yes"
	}
	worded.Verdict = f.T("verdict."+verdict+outcome, lang.Int("need", roll.Need))
	if roll.Raises > 0 && !harm {
		worded.Verdict += ", " + f.N("verdict.raises", roll.Raises)
	}
	return worded
}

// mishaps are the events that are called out beside an aircraft and logged, with their icons.
var mishaps = map[dogfight.EventKind]string{
	dogfight.Damaged: "shield", dogfight.CrewHit: "drop", dogfight.Shaken: "shaken", dogfight.BlackedOut: "shaken",
	dogfight.Recovered: "check", dogfight.Stalled: "warning", dogfight.Spun: "spin", dogfight.Crashed: "skull",
	dogfight.CrewBailed: "parachute", dogfight.CrewLost: "skull", dogfight.Rammed: "ram", dogfight.LuckSpent: "star",
	dogfight.HasWithdrawn: "flag", dogfight.Entered: "wings",
	dogfight.Marked: "crosshair", dogfight.LostPrey: "close", dogfight.EngineBoiled: "engine",
	dogfight.LuckStaked: "star", dogfight.Survived: "shield", dogfight.TalentUsed: "wings",
}

func logs(e dogfight.Event) bool {
	switch e.Kind {
	case dogfight.RoundDealt, dogfight.PlanBegun, dogfight.PulledOut:
		return true
	case dogfight.Rolled:
		return e.Roll.Kind != dogfight.HeadingRoll && e.Roll.Kind != dogfight.CrewRoll
	}
	return mishaps[e.Kind] != ""
}

func (s *Map) mishapText(f *ui.Frame, c *Craft, e dogfight.Event) string {
	key := "event." + string(e.Kind)
	if !c.Machine.Piloted() && f.Has("event.target."+string(e.Kind)) {
		key = "event.target." + string(e.Kind)
	}
	switch prey := s.named(e.Other); {
	case e.Kind == dogfight.Marked && prey != nil:
		return f.T("intent.hunts", lang.With("name", prey.Person.Short(f)))
	case e.Kind == dogfight.TalentUsed:
		return f.T(key, lang.With("talent", f.T("talent."+e.Talent+".name")))
	case e.Kind == dogfight.CrewHit && e.After.Crew[e.Seat].Fate == dogfight.Lost:
		key = "event." + string(dogfight.CrewLost)
	case e.Wounds > 0:
		return f.T(key+"_wounds", lang.With("wounds", f.N("common.wounds", e.Wounds)), lang.With("seat", f.T("sky."+e.Seat.String())))
	case e.Kind == dogfight.Rammed && !e.Hit:
		key += "_missed"
	}
	return f.T(key, lang.With("seat", f.T("sky."+e.Seat.String())))
}

// say calls a mishap out beside its aircraft, and reports whether there was anything to say.
func (s *Map) say(f *ui.Frame, c *Craft, e dogfight.Event) bool {
	icon := mishaps[e.Kind]
	if icon == "" || s.skipping || s.Quiet {
		return false
	}
	fill := ui.Amber
	switch e.Kind {
	case dogfight.Recovered, dogfight.CrewBailed, dogfight.LuckSpent, dogfight.LuckStaked, dogfight.LostPrey:
		fill = ui.BlueLight
	case dogfight.Marked, dogfight.TalentUsed:
		fill = ui.White
	case dogfight.Crashed, dogfight.CrewLost:
		fill = ui.RedLight
	}
	s.Notes.Callout(string(c.ID), c.Place(), icon, s.mishapText(f, c, e), fill)
	return true
}

// wordPlan names a plan's figures and attacks, and leaves its plain flight to the notation.
func (s *Map) wordPlan(f *ui.Frame, notation string) string {
	// A replay's events are not checked by the rules; what cannot be read is shown as it stands.
	plan, err := dogfight.ParsePlan(notation)
	if err != nil {
		return notation
	}
	var parts []string
	for _, step := range plan.Steps {
		if step.Kind == dogfight.Fly || step.Kind == dogfight.Left || step.Kind == dogfight.Right {
			continue
		}
		part := StepName(f, step.Kind)
		if at := slices.IndexFunc(s.Craft, func(c *Craft) bool { return strings.EqualFold(string(c.ID), string(step.Target)) }); at >= 0 {
			part += " (" + s.Craft[at].Person.Short(f) + ")"
		}
		parts = append(parts, part)
	}
	if plan.Hold.Any() {
		parts = append(parts, f.T("event.holds_fire"))
	}
	return cmp.Or(strings.Join(slices.Compact(parts), " · "), f.T("event.flies"))
}

// withNames puts the pilots' names into a plan's notation, in place of their aircraft's ids.
func (s *Map) withNames(f *ui.Frame, notation string) string {
	words := strings.Fields(notation)
	for i, word := range words {
		step, target, _ := strings.Cut(word, ":")
		if c := s.named(dogfight.ID(target)); c != nil && !strings.HasPrefix(step, "HOLD") {
			words[i] = step + ":" + c.Person.Short(f)
		}
	}
	return strings.Join(words, " ")
}

// LogLength is the number of lines in the log so far.
func (s *Map) LogLength() int { return len(s.logged) }

// LogLine words one line of the log.
func (s *Map) LogLine(f *ui.Frame, i int) view.Line {
	if n := s.logged[i].Notice; n != nil {
		return s.Story.LogLine(f, *n)
	}
	e := s.logged[i].Event
	if e.Kind == dogfight.RoundDealt {
		return view.Line{Heading: true, Text: f.T("common.round_number", lang.Int("n", e.Round))}
	}
	c := s.Find(e.Who)
	line := view.Line{Side: c.Paint(), Text: c.Person.Short(f) + ": "}
	switch e.Kind {
	case dogfight.PlanBegun:
		line.Text, line.Strong = line.Text+s.wordPlan(f, e.Plan), true
		line.Tip = ui.Tip{Title: c.Person.Short(f), Body: s.withNames(f, e.Plan)}
	case dogfight.PulledOut:
		line.Text += f.T("event.pulled_out", lang.With("heading", f.T("heading."+e.After.Heading.String())))
	case dogfight.Rolled:
		roll := WordRoll(f, s.Find(e.Roll.Who).Paint(), *e.Roll)
		line.Tip = roll.Tip(f)
		line.Text += f.T("roll."+string(e.Roll.Kind)) + " = " + roll.TotalText() + " · " + roll.Verdict
	default:
		line.Text, line.Strong = line.Text+s.mishapText(f, c, e), e.Kind == dogfight.Crashed
	}
	return line
}
