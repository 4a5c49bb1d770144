package referee

import (
	"flag"
	"fmt"
	"io"
	"slices"

	"sabreandbullet/rules/datafile"
	"sabreandbullet/rules/mission"
)

// pairing is one skirmish of a tournament. Its arrays are by mission.Side.
type pairing struct {
	seed      int64
	size      int // units a side
	levels    [2]mission.Commander
	machines  [2]string // ids in the catalogue; "" for the game's reference machine
	cloud     mission.CloudCover
	steadyAim *bool // nil for the skirmish's default
	tactics   *bool // likewise
	road      roadPairing
}

// simFlags are the flags of sim. In its pairing, "blue" and "red" name the two entrants.
type simFlags struct {
	pairing
	game, missionFile string
	games             int
	noSwap            bool
	tour              tourFlags
	packs             packPaths
}

// skirmishFlags set what a mission's file decides.
var skirmishFlags = []string{
	"size", "cloud", "steady-aim", "tactics", "blue-machine", "red-machine", "course", "kind", "weather", "light",
}

func prepareSim(flags *flag.FlagSet, stderr io.Writer) func(string) (report, error) {
	s := &simFlags{pairing: pairing{levels: [2]mission.Commander{mission.Ace, mission.Greedy}}}
	flags.StringVar(&s.game, "game", string(games[0].name), "the `game` to play")
	for side, name := range []string{"blue", "red"} {
		declareLevel(flags, name, &s.levels[side])
		flags.StringVar(&s.machines[side], name+"-machine", "", "this entrant's aircraft or vehicle, by `id` (default: the reference one)")
	}
	flags.IntVar(&s.games, "games", 200, "the `number` of games")
	flags.Int64Var(&s.seed, "seed", 1, "the `number` from which every game's seed is drawn")
	flags.IntVar(&s.size, "size", 1, "the `number` of units a side")
	flags.StringVar(&s.missionFile, "mission", "", "play this mission `file` instead of skirmishes")
	flags.BoolVar(&s.noSwap, "no-swap", false, "keep each entrant on its own side in every game")
	flags.Func("cloud", "the `amount` of cloud in a dogfight: none, light or heavy (default light)", func(text string) error {
		return s.cloud.UnmarshalText([]byte(text))
	})
	declareSwitch(flags, "steady-aim", "`on` or off in a dogfight (default: as in a skirmish)",
		func(on bool) { s.steadyAim = &on })
	declareSwitch(flags, "tactics", "`on` or off: the other optional rules (default: as in a skirmish)",
		func(on bool) { s.tactics = &on })
	s.road.declare(flags)
	s.tour.declare(flags)
	s.packs.declare(flags)
	return func(string) (report, error) {
		clash := s.tour.clash(flags)
		flags.Visit(func(f *flag.Flag) {
			if s.missionFile != "" && slices.Contains(skirmishFlags, f.Name) {
				clash = fmt.Errorf("--%s cannot be used with --mission: the file decides it", f.Name)
			}
		})
		if clash != nil {
			return nil, clash
		}
		return s.run(stderr)
	}
}

func (s *simFlags) run(stderr io.Writer) (report, error) {
	if err := checkGames(s.games); err != nil {
		return nil, err
	}
	if s.tour.on {
		return s.runTours(stderr)
	}
	if s.size < 1 || s.size > mission.MaxFlight {
		return nil, fmt.Errorf("--size must be from 1 to %d, not %d", mission.MaxFlight, s.size)
	}
	g, build, err := s.source()
	if err != nil {
		return nil, err
	}
	results, err := playAll(s.games, newProgress(stderr, s.games), func(number int) (played, error) {
		m, swapped := s.pairingFor(number)
		built, err := build(m)
		if err != nil {
			return played{}, err
		}
		result, err := g.playOut(built)
		result.swapped = swapped
		return result, err
	})
	if err != nil {
		return nil, err
	}
	return summarize(s.levels, results), nil
}

// pairingFor gives both games of a pair the same seed, with the entrants swapped.
func (s *simFlags) pairingFor(number int) (m pairing, swapped bool) {
	m, pair := s.pairing, number
	if !s.noSwap {
		pair, swapped = number/2, number%2 == 1
	}
	m.seed = gameSeed(s.seed, pair)
	for side := range m.machines {
		m.machines[side] = datafile.Fold(m.machines[side])
	}
	if swapped {
		slices.Reverse(m.levels[:])
		slices.Reverse(m.machines[:])
	}
	return m, swapped
}

// source returns the game, and what builds the mission of each pairing.
func (s *simFlags) source() (g game, build func(pairing) (*mission.Mission, error), err error) {
	catalogue, err := s.packs.catalogue()
	if err != nil {
		return g, nil, err
	}
	if s.missionFile == "" {
		if g, err = gameNamed(s.game); err == nil && g.playOut == nil {
			err = fmt.Errorf("a %s has no tournaments", g.name)
		}
		if err != nil {
			return g, nil, fmt.Errorf("--game: %w", err)
		}
		return g, func(m pairing) (*mission.Mission, error) { return g.skirmish(catalogue, m) }, nil
	}
	f, err := datafile.Open(s.missionFile)
	if err != nil {
		return g, nil, err
	}
	read, err := mission.Decode(f, catalogue)
	if err != nil {
		return g, nil, err
	}
	g, err = gameNamed(string(read.Game))
	return g, func(m pairing) (*mission.Mission, error) {
		again := *read
		again.Seed, again.Blue, again.Red = m.seed, m.levels[mission.Blue], m.levels[mission.Red]
		return &again, nil
	}, err
}
