package referee

import (
	"flag"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"sync"

	"sabreandbullet/assets"
	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/datafile"
	"sabreandbullet/rules/dice"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/pursuit"
)

// balance runs the simulations that show the road game to be a game.
type balance struct {
	catalogue *mission.Catalogue
	games     int
	seed      int64
	level     mission.Commander
	stderr    io.Writer
}

type balanceReport struct {
	Trials   []trialRow   `json:"trials,omitempty"`
	Chases   []chaseRow   `json:"chases,omitempty"`
	Choices  tallies      `json:"choices,omitempty"`
	Vehicles []vehicleRow `json:"vehicles,omitempty"`
}

type tallies map[string]int

func prepareBalance(flags *flag.FlagSet, stderr io.Writer) func(string) (report, error) {
	b := &balance{stderr: stderr, level: mission.Ace}
	flags.IntVar(&b.games, "games", 100, "the `number` of games behind each figure")
	flags.Int64Var(&b.seed, "seed", 1, "the `number` from which every game's seed is drawn")
	part := flags.String("part", "all", "the `name` of one part to run: trials, chases or vehicles")
	flags.Func("level", "the `level` that drives in chases and in the vehicles' table (default ace)", func(text string) error {
		return b.level.UnmarshalText([]byte(text))
	})
	return func(string) (report, error) {
		chosen, err := datafile.Choose(*part, "trials", "chases", "vehicles", "all")
		if err != nil {
			return nil, fmt.Errorf("--part: %w", err)
		}
		if b.games < 1 || b.games > maxSimGames {
			return nil, fmt.Errorf("--games must be from 1 to %d, not %d", maxSimGames, b.games)
		}
		if b.catalogue, err = mission.ReadCatalogue(assets.Data); err != nil {
			return nil, err
		}
		var r balanceReport
		parts := []func(*balanceReport) error{b.trials, b.chases, b.vehicles}
		if chosen < len(parts) {
			parts = parts[chosen : chosen+1]
		}
		for _, run := range parts {
			if err := run(&r); err != nil {
				return nil, err
			}
		}
		return r, nil
	}
}

func (b *balance) seedOf(game int) int64 {
	r := dice.New(uint64(b.seed), uint64(game))
	return int64(r.Uint64() >> 1)
}

// reference is a chase between two reference cars with ordinary drivers, who have no Luck.
func (b *balance) reference(course string, game int) (*mission.Mission, error) {
	setup := b.catalogue.DefaultRoadSetup(1)
	setup.Course, setup.Seed, setup.Commanders = course, b.seedOf(game), [2]mission.Commander{b.level, b.level}
	setup.Teams[mission.Blue][0].Driver, setup.Teams[mission.Red][0].Driver = "", ""
	return b.catalogue.RoadSkirmish(setup)
}

// chaseRow is how chases on one course end. Its shares are of all games.
type chaseRow struct {
	Course string `json:"course"`
	// Caught is the pursuer's wins, of which HeadedOff came by reaching the goal first.
	Caught    float64 `json:"caught"`
	HeadedOff float64 `json:"headed_off"`
	Rounds    float64 `json:"rounds"`
	// InRange is the share that lasted 8 to 20 rounds.
	InRange float64 `json:"in_range"`
}

// chases start a pursuer with Maneuverability +1 150 m behind his quarry.
func (b *balance) chases(r *balanceReport) error {
	var counting sync.Mutex
	r.Choices = tallies{}
	watch := func(_ *battle.RoadView, o pursuit.Orders) {
		counting.Lock()
		defer counting.Unlock()
		r.Choices.count(o)
	}
	var all []played
	for _, course := range b.catalogue.Courses {
		results, err := playAll(b.games, newProgress(b.stderr, b.games), func(game int) (played, error) {
			m, err := b.reference(course.ID, game)
			if err != nil {
				return played{}, err
			}
			pursuer, quarry := &m.Road.Vehicles[0], &m.Road.Vehicles[1]
			pursuer.Tuning, quarry.At = 1, pursuer.At+150
			return watchRoad(m, watch)
		})
		if err != nil {
			return err
		}
		r.Chases, all = append(r.Chases, chaseRowOf(course.ID, results)), append(all, results...)
	}
	r.Chases = append(r.Chases, chaseRowOf("all", all))
	return nil
}

func (t tallies) count(o pursuit.Orders) {
	for name, chosen := range map[string]bool{
		"orders": true, "drift": len(o.Drifts) > 0, "precise": o.Precise, "turn_off": o.TurnOff,
		"predict_" + string(o.Predict): o.Predict != "", string(o.Action.Kind): o.Action.Kind != "",
	} {
		if chosen {
			t[name]++
		}
	}
}

func chaseRowOf(course string, results []played) chaseRow {
	mean := func(of func(played) int) float64 {
		sum := 0
		for _, p := range results {
			sum += of(p)
		}
		return rounded(float64(sum)/float64(len(results)), 3)
	}
	share := func(of func(played) bool) float64 {
		return mean(func(p played) int { return map[bool]int{true: 1}[of(p)] })
	}
	return chaseRow{
		Course:    course,
		Caught:    share(func(p played) bool { return !p.outcome.Draw && p.outcome.Winner == mission.Blue }),
		HeadedOff: share(func(p played) bool { return p.outcome.Why == battle.HeadedOff }),
		Rounds:    mean(func(p played) int { return p.rounds }),
		InRange:   share(func(p played) bool { return p.rounds >= 8 && p.rounds <= 20 }),
	}
}

// vehicleRow is one vehicle's share of decided games against each other one.
type vehicleRow struct {
	Vehicle string             `json:"vehicle"`
	Against map[string]float64 `json:"against"`
}

// vehicles plays the tournament of sim between each two types.
func (b *balance) vehicles(r *balanceReport) error {
	for i, v := range b.catalogue.Vehicles {
		r.Vehicles = append(r.Vehicles, vehicleRow{v.ID, map[string]float64{}})
		for _, earlier := range r.Vehicles[:i] {
			sim := simFlags{game: string(mission.Pursuit), games: b.games, match: match{
				seed: b.seed, size: 1, levels: [2]mission.Commander{b.level, b.level}, machines: [2]string{v.ID, earlier.Vehicle},
			}}
			result, err := sim.run(b.stderr)
			if err != nil {
				return err
			}
			share := result.(simReport).Share
			r.Vehicles[i].Against[earlier.Vehicle], earlier.Against[v.ID] = share, rounded(1-share, 3)
		}
	}
	return nil
}

// writeText writes Markdown tables, as docs/road-balance.md has them.
func (r balanceReport) writeText(w io.Writer) {
	table := func(columns ...string) {
		fmt.Fprintf(w, "\n| %s |\n%s|\n", strings.Join(columns, " | "), strings.Repeat("|---", len(columns)))
	}
	if r.Trials != nil {
		table("course", "safe", "brisk", "flat out", "planner", "planner beats safe", "brisk", "flat out")
	}
	for _, t := range r.Trials {
		fmt.Fprintf(w, "| %s |", t.Course)
		for _, driver := range trialDrivers {
			fmt.Fprintf(w, " %.1f s |", t.Seconds[driver])
		}
		for _, preset := range pursuit.Presets() {
			fmt.Fprintf(w, " %.0f%% |", 100*t.Beats[preset])
		}
		fmt.Fprintln(w)
	}
	if r.Chases != nil {
		table("course", "pursuer wins", "by heading off", "rounds", "8 to 20 rounds")
		for _, c := range r.Chases {
			fmt.Fprintf(w, "| %s | %.0f%% | %.0f%% | %.1f | %.0f%% |\n", c.Course, 100*c.Caught, 100*c.HeadedOff, c.Rounds, 100*c.InRange)
		}
		table("choice", "times")
		for _, name := range slices.Sorted(maps.Keys(r.Choices)) {
			fmt.Fprintf(w, "| %s | %d |\n", name, r.Choices[name])
		}
	}
	if r.Vehicles == nil {
		return
	}
	columns := []string{"wins against"}
	for _, v := range r.Vehicles {
		columns = append(columns, v.Vehicle)
	}
	table(columns...)
	for _, v := range r.Vehicles {
		fmt.Fprintf(w, "| %s |", v.Vehicle)
		for _, other := range columns[1:] {
			if share, ok := v.Against[other]; ok {
				fmt.Fprintf(w, " %.0f%%", 100*share)
			}
			fmt.Fprint(w, " |")
		}
		fmt.Fprintln(w)
	}
}
