package referee

import (
	"flag"
	"io"

	"sabreandbullet/assets"
	"sabreandbullet/rules/datafile"
	"sabreandbullet/rules/generator"
	"sabreandbullet/rules/mission"
)

// generated is a made-up mission. As text it is the mission's file and nothing else.
type generated struct {
	Task          generator.Task           `json:"task"`
	Complications []generator.Complication `json:"complications"`
	Mission       string                   `json:"mission"`
}

func (g generated) writeText(w io.Writer) { _, _ = io.WriteString(w, g.Mission) }

func prepareGenerate(flags *flag.FlagSet, _ io.Writer) func(string) (report, error) {
	r := generator.Request{Game: mission.Dogfight, Stock: true}
	flags.Func("game", "the `game`: dogfight or pursuit (default dogfight)", func(text string) error {
		return r.Game.UnmarshalText([]byte(text))
	})
	flags.Int64Var(&r.Seed, "seed", 1, "the `number` from which all is drawn")
	danger := flags.Int("danger", 2, "how hard it is, a `number` from 1 to 3")
	task := flags.String("task", "", "the task, by `id` (default: any)")
	flags.IntVar(&r.Seats, "seats", 0, "the `number` of the player's machines (default: as suits the task)")
	ace := flags.String("ace", "", "the enemy ace, by `id`; with no task, the task is to beat that ace")
	flags.BoolVar(&r.Even, "even", false, "equal sides, for two players")
	return func(string) (report, error) {
		r.Danger, r.Task, r.Ace = generator.Danger(*danger), generator.Task(datafile.Fold(*task)), datafile.Fold(*ace)
		return generate(r)
	}
}

func generate(r generator.Request) (report, error) {
	catalogue, err := readCatalogue()
	if err != nil {
		return nil, err
	}
	g, err := generator.Read(assets.Data, catalogue)
	if err != nil {
		return nil, err
	}
	result, err := g.Generate(r)
	if err != nil {
		return nil, err
	}
	text, err := result.Mission.Write()
	return generated{result.Task, append([]generator.Complication{}, result.Complications...), string(text)}, err
}
