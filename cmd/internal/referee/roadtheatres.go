package referee

import (
	"fmt"
	"io"
	"slices"

	"sabreandbullet/assets"
	"sabreandbullet/rules/ai"
	"sabreandbullet/rules/datafile"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/pursuit"
)

// theatreRow is one scenario between equals, and then with one side overlooking a choice.
type theatreRow struct {
	Scenario   string          `json:"scenario"`
	Blue       float64         `json:"blue"` // its share of the games
	Rounds     float64         `json:"rounds"`
	Oversights []oversightCost `json:"oversights"`
}

// oversightCost is a side's share of the games with a choice, and without it.
type oversightCost struct {
	Side    mission.Side `json:"side"`
	Choice  ai.Oversight `json:"choice"`
	With    float64      `json:"with"`
	Without float64      `json:"without"`
}

type theatreTable []theatreRow

// choicesOf lists the choices that a side has in a mission and would not have on a road.
func choicesOf(m *mission.Mission, side mission.Side) (choices []ai.Oversight) {
	s := m.RoadState()
	add := func(choice ai.Oversight, has func(pursuit.Class) bool) {
		if slices.ContainsFunc(s.Entrants, func(e pursuit.Entrant) bool { return e.Team == int(side) && has(e.Machine.Class) }) {
			choices = append(choices, choice)
		}
	}
	add(ai.Heights, pursuit.Class.Flies)
	add(ai.Circles, func(c pursuit.Class) bool { return c.Flies() && s.Theatre.Map == pursuit.RoadMap })
	add(ai.Channels, func(c pursuit.Class) bool { return c == pursuit.Boat && len(s.Course.Forks) > 0 })
	add(ai.Telegraph, func(c pursuit.Class) bool { return c == pursuit.Ship })
	return choices
}

func (b *balance) theatres(r *balanceReport) error {
	ids := b.catalogue.Scenarios
	if b.scenario != "" {
		i, err := datafile.Choose(b.scenario, ids...)
		if err != nil {
			return fmt.Errorf("--scenario: %w", err)
		}
		ids = ids[i : i+1]
	}
	for _, id := range ids {
		m, err := b.catalogue.ReadScenario(assets.Data, id)
		if err != nil {
			return err
		}
		even, err := b.replay(m, roadRun{})
		if err != nil {
			return err
		}
		row := theatreRow{Scenario: id, Blue: even.shareOf(mission.Blue), Rounds: even.Rounds}
		for _, side := range []mission.Side{mission.Blue, mission.Red} {
			for _, choice := range choicesOf(m, side) {
				var run roadRun
				run.overlooks[side] = choice
				without, err := b.replay(m, run)
				if err != nil {
					return err
				}
				row.Oversights = append(row.Oversights, oversightCost{side, choice, even.shareOf(side), without.shareOf(side)})
			}
		}
		r.Theatres = append(r.Theatres, row)
	}
	return nil
}

// replay plays a mission again and again, with the same level on both sides.
func (b *balance) replay(m *mission.Mission, run roadRun) (simReport, error) {
	results, err := playAll(b.games, newProgress(b.stderr, b.games), func(game int) (played, error) {
		again := *m
		again.Seed, again.Blue, again.Red = gameSeed(b.seed, game), b.level, b.level
		return run.play(&again)
	})
	if err != nil {
		return simReport{}, err
	}
	return summarize([2]mission.Commander{b.level, b.level}, results), nil
}

func (r simReport) shareOf(side mission.Side) float64 {
	return rounded(float64(r.Sides[side])/float64(r.Games), 3)
}

func (t theatreTable) write(w io.Writer) {
	writeTableHead(w, "scenario", "blue wins", "rounds", "side", "choice", "wins with it", "without it")
	for _, row := range t {
		head := []string{row.Scenario, percentCell(row.Blue), fmt.Sprintf("%.1f", row.Rounds)}
		for _, o := range row.Oversights {
			writeTableRow(w, append(head, o.Side.String(), string(o.Choice), percentCell(o.With), percentCell(o.Without))...)
			head = make([]string, len(head))
		}
	}
}
