package referee

import (
	"flag"
	"fmt"
	"io"
	"strconv"
	"strings"

	"sabreandbullet/rules/datafile"
	"sabreandbullet/rules/dice"
	"sabreandbullet/rules/dogfight"
)

type diceReport struct {
	Success float64 `json:"success"`
	Raise   float64 `json:"raise"`
}

func (r diceReport) writeText(w io.Writer) {
	fmt.Fprintf(w, "success %.1f%%, with a raise %.1f%%\n", 100*r.Success, 100*r.Raise)
}

func prepareDice(flags *flag.FlagSet, _ io.Writer) func(string) (report, error) {
	const widest = 100
	die := flags.String("die", "6", "the trait's die, by its `sides`: 4, 6, 8, 10 or 12")
	ace := flags.Bool("ace", false, "also roll an ace's d6, and keep the higher")
	modifier := flags.Int("modifier", 0, "the `sum` of all modifiers")
	return func(string) (report, error) {
		sides, err := strconv.Atoi(strings.TrimPrefix(datafile.Fold(*die), "d"))
		if err != nil || !dice.Die(sides).IsTrait() {
			return nil, fmt.Errorf("--die must be 4, 6, 8, 10 or 12, not %q", *die)
		}
		if *modifier < -widest || *modifier > widest {
			return nil, fmt.Errorf("--modifier must be from %d to %d, not %d", -widest, widest, *modifier)
		}
		pool := dice.Trait(dice.Die(sides), *ace)
		return diceReport{dogfight.CheckChance(pool, *modifier, 0), dogfight.CheckChance(pool, *modifier, 1)}, nil
	}
}
