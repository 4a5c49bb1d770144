// Command fit fits the review's evaluator on the computer's own games, and checks it. Run it from the root:
//
//	go run ./rules/review/internal/fit weights   # writes the weights of both games
//	go run ./rules/review/internal/fit check     # calibration and Brier scores, on other seeds and on the campaign
//	go run ./rules/review/internal/fit split     # the dice's share, and what each level's choices lose
//
// Playing the games is most of the work. With -ledger they are kept, so that figures can be tried out on them.
package main

import (
	"flag"
	"fmt"
	"io"
	"os"

	"sabreandbullet/rules/datafile"
	"sabreandbullet/rules/dogfight"
	"sabreandbullet/rules/mission"
)

// job is what the flags ask for.
type job struct {
	*library
	game   mission.Game
	games  int
	from   int
	ledger string
	out    io.Writer
	// missed is set once a check has missed its target.
	missed bool
}

// fitGames is how many battles of each game, as the menus offer them, the weights are fitted on.
const fitGames = 3400

var commands = []struct {
	name  string
	games int
	run   func(*job) error
}{{"weights", fitGames, (*job).fitWeights}, {"check", 3000, (*job).check}, {"split", 450, (*job).split}}

func main() {
	if err := run(os.Args[1:], os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, "fit:", err)
		os.Exit(1)
	}
}

func run(args []string, out io.Writer) error {
	j := &job{out: out}
	flags := flag.NewFlagSet("fit", flag.ContinueOnError)
	flags.IntVar(&j.games, "games", 0, "the `number` of battles of each game and kind (default: as in docs/review.md)")
	flags.IntVar(&j.from, "from", 0, "the `number` of the first battle")
	flags.StringVar(&j.ledger, "ledger", "", "keep the games in this `folder`, and play only those that are not there")
	games := []mission.Game{mission.Dogfight, mission.Pursuit}
	flags.Func("game", "only this `game`", func(text string) error {
		games = games[:1]
		return games[0].UnmarshalText([]byte(text))
	})
	if len(args) == 0 {
		args = []string{""}
	}
	i, err := datafile.Choose(args[0], commands[0].name, commands[1].name, commands[2].name)
	if err != nil {
		return fmt.Errorf("the command comes first: %w", err)
	}
	if err := flags.Parse(args[1:]); err != nil {
		return err
	}
	if j.games < 1 {
		j.games = commands[i].games
	}
	if j.library, err = readLibrary(); err != nil {
		return err
	}
	dogfight.ExpectManyBattles()
	for _, j.game = range games {
		if err := commands[i].run(j); err != nil {
			return err
		}
	}
	if j.missed {
		return errMissed
	}
	return nil
}
