package generator

import (
	"maps"
	"slices"

	"sabreandbullet/rules/datafile"
	"sabreandbullet/rules/mission"
)

// ask adds an objective, worded by a phrase.
func (d *draft) ask(phrase string, o mission.Objective) {
	o.Text = d.say(phrase)
	d.mission.Objectives = append(d.mission.Objectives, o)
}

// hurry gives an objective a last round, and says so in its text.
func (d *draft) hurry(o mission.Objective) mission.Objective {
	o.Round = d.arena.dueBy()
	o.Text = fill(d.say("by"), "what", o.Text)
	o.Text = fill(o.Text, "round", d.number(o.Round))
	return o
}

// finalTask is the last of blue's main objectives.
func (d *draft) finalTask() *mission.Objective {
	for i, o := range slices.Backward(d.mission.Objectives) {
		if o.Side == mission.Blue && !o.Optional {
			return &d.mission.Objectives[i]
		}
	}
	return nil
}

// setDeadline hurries the task, if that is a complication of it.
func (d *draft) setDeadline() {
	if task := d.finalTask(); task != nil && d.has(Deadline) {
		*task = d.hurry(*task)
	}
}

// sideObjective is a kind of objective that decides nothing.
type sideObjective string

// UnmarshalText reads a kind of side objective in any letter case.
func (s *sideObjective) UnmarshalText(text []byte) error {
	return datafile.ReadWord(s, text, slices.Sorted(maps.Keys(sideObjectives))...)
}

var sideObjectives = map[sideObjective]struct {
	fits func(d *draft) bool
	add  func(d *draft)
}{
	"unscathed": {
		func(d *draft) bool { return d.Seats > 1 },
		func(d *draft) { d.askOnTheSide("unscathed", mission.Protect, d.result.Seats[mission.Blue]...) },
	},
	"whole": {
		func(d *draft) bool { return d.load > 1 },
		func(d *draft) { d.askOnTheSide("whole", mission.Protect, d.wards...) },
	},
	"scalp": {
		func(d *draft) bool { return d.ace() != "" },
		func(d *draft) { d.askOnTheSide("scalp", mission.Destroy, d.result.Ace) },
	},
	"silence": {
		func(d *draft) bool { return d.has(Flak) },
		func(d *draft) { d.askOnTheSide("silence", mission.Destroy, flakUnit) },
	},
	"prize": {func(*draft) bool { return true }, func(d *draft) { d.arena.addPrize() }},
	"early": {func(d *draft) bool { return !d.has(Deadline) }, (*draft).askForHaste},
}

func (d *draft) askOnTheSide(phrase string, kind mission.Goal, units ...string) {
	d.ask(phrase, mission.Objective{Kind: kind, Units: units, Optional: true})
}

// askForHaste asks for the task to be done early. A race has no objective but its goal.
func (d *draft) askForHaste() {
	task := mission.Objective{Kind: mission.Reach, Place: mission.CourseEnd, Text: d.say("goal")}
	if main := d.finalTask(); main != nil {
		task = *main
	}
	task.ID, task.Optional, task.Leave = "", true, false
	d.mission.Objectives = append(d.mission.Objectives, d.hurry(task))
	if d.Even {
		task.Side = mission.Red
		d.mission.Objectives = append(d.mission.Objectives, d.hurry(task))
	}
}
