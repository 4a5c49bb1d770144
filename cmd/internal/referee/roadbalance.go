package referee

import (
	"flag"
	"fmt"
	"io"
	"strings"

	"sabreandbullet/rules/datafile"
	"sabreandbullet/rules/mission"
)

// balance runs the simulations that show each game to be a game.
type balance struct {
	catalogue *mission.Catalogue
	games     int
	seed      int64
	luck      int
	level     mission.Commander
	scenario  string
	tactics   bool         // whether the optional rules hold in trials, chases, times and vehicles
	game      mission.Game // the only one whose decisions are measured; "" for both
	stderr    io.Writer
}

type balanceReport struct {
	Trials   trialTable   `json:"trials,omitempty"`
	Chases   chaseTable   `json:"chases,omitempty"`
	Choices  *choiceTable `json:"choices,omitempty"`
	Times    timeTable    `json:"times,omitempty"`
	Races    matchupTable `json:"races,omitempty"`
	Pursuits matchupTable `json:"pursuits,omitempty"`
	Theatres theatreTable `json:"theatres,omitempty"`

	SkyDecisions  *skyDecisions  `json:"sky_decisions,omitempty"`
	RoadDecisions *roadDecisions `json:"road_decisions,omitempty"`
}

const maxBalanceLuck = 9

func prepareBalance(flags *flag.FlagSet, stderr io.Writer) func(string) (report, error) {
	b := &balance{stderr: stderr, level: mission.Ace}
	flags.IntVar(&b.games, "games", 100, "the `number` of games behind each figure")
	flags.Int64Var(&b.seed, "seed", 1, "the `number` from which every game's seed is drawn")
	flags.IntVar(&b.luck, "luck", 0, "each driver's `points` of Luck in trials, chases and times")
	part := flags.String("part", "all",
		"the `name` of one part to run: trials, chases, times, vehicles, theatres or decisions")
	flags.Func("game", "the only `game` whose decisions are measured (default: both)", func(text string) error {
		return b.game.UnmarshalText([]byte(text))
	})
	declareSwitch(flags, "tactics",
		"`on` or off: the optional rules in trials, chases, times and vehicles (default off)",
		func(on bool) { b.tactics = on })
	flags.StringVar(&b.scenario, "scenario", "", "the `id` of the only scenario to play among the theatres (default: all)")
	flags.Func("level", "the `level` that plans and drives (default ace)", func(text string) error {
		return b.level.UnmarshalText([]byte(text))
	})
	return func(string) (report, error) {
		if err := checkGames(b.games); err != nil {
			return nil, err
		}
		chosen, err := datafile.Choose(*part, "trials", "chases", "times", "vehicles", "theatres", "decisions", "all")
		switch {
		case err != nil:
			return nil, fmt.Errorf("--part: %w", err)
		case b.luck < 0 || b.luck > maxBalanceLuck:
			return nil, fmt.Errorf("--luck must be from 0 to %d, not %d", maxBalanceLuck, b.luck)
		case b.level == mission.Human:
			return nil, fmt.Errorf("--level: only the computer drives here, not %q", b.level)
		}
		if b.catalogue, err = readCatalogue(); err != nil {
			return nil, err
		}
		var r balanceReport
		parts := []func(*balanceReport) error{b.trials, b.chases, b.times, b.vehicles, b.theatres, b.decisions}
		if chosen < len(parts) {
			parts = parts[chosen : chosen+1]
		} else {
			parts = parts[:len(parts)-1] // the decisions take long, and are run only by name
		}
		for _, run := range parts {
			if err := run(&r); err != nil {
				return nil, err
			}
		}
		return r, nil
	}
}

// decisions measures whether each game's turns are choices.
func (b *balance) decisions(r *balanceReport) error {
	for _, g := range games {
		if g.decisions == nil || b.game != "" && b.game != g.name {
			continue
		}
		if err := g.decisions(b, r); err != nil {
			return err
		}
	}
	return nil
}

// reference is a chase between two vehicles of one type, with ordinary drivers.
func (b *balance) reference(course, vehicle string, game int) (*mission.Mission, error) {
	setup := b.catalogue.DefaultRoadSetup(1)
	setup.Course, setup.Seed, setup.Commanders = course, gameSeed(b.seed, game), [2]mission.Commander{b.level, b.level}
	setup.Options = roadOptions(b.tactics)
	for _, team := range setup.Teams {
		team[0] = mission.Motorist{Type: vehicle}
	}
	m, err := b.catalogue.RoadSkirmish(setup)
	if err != nil {
		return nil, err
	}
	for i := range m.Road.Vehicles {
		m.Road.Vehicles[i].Luck = new(b.luck)
	}
	return m, nil
}

func (b *balance) referenceCar() string { return b.catalogue.Vehicles[0].ID }

// writeText writes Markdown tables, as docs/road-balance.md has them.
func (r balanceReport) writeText(w io.Writer) {
	if r.Trials != nil {
		r.Trials.write(w)
	}
	if r.Chases != nil {
		r.Chases.write(w)
		r.Choices.write(w)
	}
	if r.Times != nil {
		r.Times.write(w)
	}
	if r.Races != nil {
		r.Races.write(w, "wins races against")
		r.Pursuits.write(w, "wins chases against")
	}
	if r.Theatres != nil {
		r.Theatres.write(w)
	}
	if r.SkyDecisions != nil {
		r.SkyDecisions.write(w)
	}
	if r.RoadDecisions != nil {
		r.RoadDecisions.write(w)
	}
}

func writeTableHead(w io.Writer, columns ...string) {
	fmt.Fprintln(w)
	writeTableRow(w, columns...)
	fmt.Fprintf(w, "%s|\n", strings.Repeat("|---", len(columns)))
}

func writeTableRow(w io.Writer, cells ...string) {
	fmt.Fprintf(w, "| %s |\n", strings.Join(cells, " | "))
}

func percentCell(share float64) string { return fmt.Sprintf("%.0f%%", 100*share) }
