package referee

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"

	"sabreandbullet/assets"
	"sabreandbullet/rules/campaign"
	"sabreandbullet/rules/datafile"
	"sabreandbullet/rules/mission"
)

// These are the flags that several simulations have.

const maxSimGames = 1_000_000

func checkGames(games int) error {
	if games < 1 || games > maxSimGames {
		return fmt.Errorf("--games must be from 1 to %d, not %d", maxSimGames, games)
	}
	return nil
}

// declareSwitch adds a flag that is on or off.
func declareSwitch(flags *flag.FlagSet, name, usage string, set func(on bool)) {
	flags.Func(name, usage, func(text string) error {
		index, err := datafile.Choose(text, "off", "on")
		set(index == 1)
		return err
	})
}

// readWar reads the campaign in the folder of --data, or else the game's own.
func readWar(folder string) (*campaign.Campaign, error) {
	if folder == "" {
		return campaign.Read(assets.Data)
	}
	return campaign.Read(os.DirFS(folder))
}

// declareLevel adds the flag that sets an entrant's level.
func declareLevel(flags *flag.FlagSet, name string, level *mission.Commander) {
	usage := fmt.Sprintf("this entrant's `level`: rookie, veteran, ace or greedy (default %s)", *level)
	flags.Func(name, usage, func(text string) error {
		if datafile.Fold(text) == string(mission.Human) {
			return errors.New("only the computer plays in a tournament")
		}
		return level.UnmarshalText([]byte(text))
	})
}

// chooseSome gives the indexes of the options in a list with commas, or of all if that is empty.
func chooseSome(list string, options []string) (indexes []int, err error) {
	for name := range strings.SplitSeq(cmp.Or(list, strings.Join(options, ",")), ",") {
		i, err := datafile.Choose(name, options...)
		if err != nil {
			return nil, err
		}
		indexes = append(indexes, i)
	}
	slices.Sort(indexes)
	return slices.Compact(indexes), nil
}
