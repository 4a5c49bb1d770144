package referee

import (
	"cmp"
	"encoding"
	"flag"

	"sabreandbullet/rules/ai"
	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/datafile"
	"sabreandbullet/rules/dice"
	"sabreandbullet/rules/match"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/pursuit"
)

// roadSkirmish draws the course and the kind of battle from the pairing's seed,
// unless the pairing names them: any designed course or a generated one, and as
// many chases as races.
func roadSkirmish(c *mission.Catalogue, m pairing) (*mission.Mission, error) {
	setup, r := c.DefaultRoadSetup(m.size), dice.New(uint64(m.seed))
	course, kind := mission.GeneratedCourse, []mission.RoadKind{mission.Chase, mission.Race}[r.IntN(2)]
	if i := r.IntN(len(c.Courses) + 1); i < len(c.Courses) {
		course = c.Courses[i].ID
	}
	setup.Commanders, setup.Seed, setup.Conditions = m.levels, m.seed, m.road.Conditions
	setup.Course, setup.Kind = cmp.Or(m.road.course, course), cmp.Or(m.road.kind, kind)
	if m.tactics != nil {
		setup.Options = roadOptions(*m.tactics)
	}
	for side, team := range setup.Teams {
		for i := range team {
			team[i].Type = cmp.Or(m.machines[side], team[i].Type)
		}
	}
	return c.RoadSkirmish(setup)
}

// roadOptions are all of them, or none.
func roadOptions(on bool) pursuit.Options {
	if on {
		return pursuit.AllOptions()
	}
	return pursuit.Options{}
}

// roadPairing is what the flags of sim settle about a pursuit.
type roadPairing struct {
	course string
	kind   mission.RoadKind
	pursuit.Conditions
}

func (m *roadPairing) declare(flags *flag.FlagSet) {
	flags.Func("course", "a pursuit's course by its `id`, or generated (default: any)", func(text string) error {
		m.course = datafile.Fold(text)
		return nil
	})
	word := func(name, usage string, into encoding.TextUnmarshaler) {
		flags.Func(name, usage, func(text string) error { return into.UnmarshalText([]byte(text)) })
	}
	word("kind", "the `kind` of pursuit: chase, escape or race (default: chases and races)", &m.kind)
	word("weather", "a pursuit's `weather`: clear, rain, snow, ice or fog (default clear)", &m.Weather)
	word("light", "a pursuit's `light`: day, dusk or night (default day)", &m.Light)
}

func playOutRoad(m *mission.Mission) (played, error) { return roadRun{}.play(m) }

// roadRun is a way to have the computer play a mission.
type roadRun struct {
	// watch, if there is one, is shown each round's orders.
	watch func(*battle.RoadView, pursuit.Orders)
	// overlooks is by side.
	overlooks [2]ai.Oversight
}

func (run roadRun) play(m *mission.Mission) (played, error) {
	// planning is the view from which the round's orders are being given, if they are to be watched.
	var planning *battle.RoadView
	return playOut(m, observer{
		before: func(b *match.Match, turn match.Turn, thinker ai.Thinker) {
			thinker.(*ai.RoadThinker).Overlook(run.overlooks[turn.Side])
			planning = nil
			if run.watch != nil && !turn.Interrupts {
				planning = b.View(turn.Side).Road
			}
		},
		after: func(thinker ai.Thinker, _ battle.Events) {
			if planning != nil {
				run.watch(planning, thinker.(*ai.RoadThinker).Orders())
			}
		},
	})
}
