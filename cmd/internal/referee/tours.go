package referee

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"io"
	"slices"
	"strconv"

	"sabreandbullet/rules/ai"
	"sabreandbullet/rules/campaign"
	"sabreandbullet/rules/datafile"
	"sabreandbullet/rules/dice"
	"sabreandbullet/rules/mission"
)

// tourFlags are those of sim --tour.
type tourFlags struct {
	on                          bool
	ranks, squadrons, way, data string
}

var (
	onlyForTours = []string{"ranks", "squadrons", "way", "data"}
	alsoForTours = []string{"tour", "games", "seed", "blue", "json"}
)

func (t *tourFlags) declare(flags *flag.FlagSet) {
	flags.BoolVar(&t.on, "tour", false, "play whole tours, led by --blue: --games of them at each rank")
	flags.StringVar(&t.ranks, "ranks", "", "with --tour, the `ranks`, with commas (default: all)")
	flags.StringVar(&t.squadrons, "squadrons", "",
		"with --tour, the `ids` of the squadrons that take turns, with commas (default: all)")
	flags.StringVar(&t.way, "way", "lot", "with --tour, the `habit` that picks each stop: lot, safe or bold")
	flags.StringVar(&t.data, "data", "",
		"with --tour, the `folder` with data and campaign in it (default: the game's own)")
}

// clash refuses flags that would be ignored.
func (t *tourFlags) clash(flags *flag.FlagSet) (err error) {
	flags.Visit(func(f *flag.Flag) {
		switch own := slices.Contains(onlyForTours, f.Name); {
		case own && !t.on:
			err = fmt.Errorf("--%s needs --tour", f.Name)
		case t.on && !own && !slices.Contains(alsoForTours, f.Name):
			err = fmt.Errorf("--%s cannot be used with --tour: the tour decides it", f.Name)
		}
	})
	return err
}

// tourHabits rate a stop. The highest is taken, and a lot decides between equals.
var tourHabits = map[string]func(*campaign.Stop) int{
	"lot":  func(*campaign.Stop) int { return 0 },
	"safe": func(s *campaign.Stop) int { return -s.Danger },
	"bold": func(s *campaign.Stop) int {
		if s.Reward.Kind == campaign.WeakeningReward {
			return 1
		}
		return 0
	},
}

// tours plays the same maps at every rank and with every squadron.
type tours struct {
	war       *campaign.Campaign
	player    ai.Level
	seed      int64
	ranks     []int
	squadrons []string
	habit     func(*campaign.Stop) int
}

func (s *simFlags) runTours(stderr io.Writer) (report, error) {
	t := &tours{player: s.levels[mission.Blue], seed: s.seed}
	if err := t.read(s.tour); err != nil {
		return nil, err
	}
	results, err := each(stderr, s.games*len(t.ranks), func(i int) (touring, error) {
		number := i % s.games
		terms := campaign.TourTerms{Squadron: t.squadrons[number%len(t.squadrons)], Rank: t.ranks[i/s.games]}
		return t.play(terms, number/len(t.squadrons))
	})
	return t.tabulate(results), err
}

func (t *tours) read(flags tourFlags) (err error) {
	if t.war, err = readWar(flags.data); err != nil {
		return err
	}
	if t.war.Tours == nil {
		return errors.New("--data: there is no campaign/tour.toml")
	}
	habits := []string{"lot", "safe", "bold"}
	habit, err := datafile.Choose(flags.way, habits...)
	if err != nil {
		return fmt.Errorf("--way: %w", err)
	}
	t.habit = tourHabits[habits[habit]]
	var ids, ranks []string
	for _, s := range t.war.Tours.Squadrons {
		ids = append(ids, s.ID)
	}
	for rank := range len(t.war.Tours.Hardships) + 1 {
		ranks = append(ranks, strconv.Itoa(rank))
	}
	if t.ranks, err = chooseSome(flags.ranks, ranks); err != nil {
		return fmt.Errorf("--ranks: %w", err)
	}
	chosen, err := chooseSome(flags.squadrons, ids)
	if err != nil {
		return fmt.Errorf("--squadrons: %w", err)
	}
	for _, i := range chosen {
		t.squadrons = append(t.squadrons, ids[i])
	}
	return nil
}

// touring is a whole simulated tour.
type touring struct {
	campaign.TourSummary
	sorties []tourSortie
}

type tourSortie struct {
	campaign.Stop
	won    bool
	rounds int
	// edges is how many the ace had left.
	edges int
}

func (t *tours) play(terms campaign.TourTerms, number int) (result touring, err error) {
	lots := dice.New(uint64(t.seed), uint64(number))
	c, err := t.war.BeginTour(terms, drawSeed(&lots))
	if err != nil {
		return result, err
	}
	q := quartermaster{war: c.War(), lots: dice.New(lots.Uint64())}
	for c.Ending() == nil {
		if err := q.manageTour(c); err != nil {
			return result, err
		}
		stop := t.choose(c)
		if c.Tour.Stops[stop].Rests() {
			if err := c.Tour.Rest(stop); err != nil {
				return result, err
			}
			continue
		}
		after, fought, err := fight(c, campaign.StopOperation(stop), t.player)
		if err != nil {
			return result, err
		}
		result.sorties = append(result.sorties,
			tourSortie{c.Tour.Stops[stop], fought.won, fought.rounds, len(c.Tour.Edges())})
		c = after
	}
	result.TourSummary = c.Tour.Summary()
	return result, nil
}

// choose draws the same lots at a stage whatever has happened before it.
func (t *tours) choose(c *campaign.Career) int {
	lots, ahead := dice.New(uint64(c.Seed), uint64(len(c.Tour.Way))), c.Tour.Ahead()
	first := lots.IntN(len(ahead))
	return slices.MaxFunc(slices.Concat(ahead[first:], ahead[:first]), func(a, b int) int {
		return cmp.Compare(t.habit(&c.Tour.Stops[a]), t.habit(&c.Tour.Stops[b]))
	})
}

// manageTour answers the mess and takes promotions by lot, repairs and trains, and in a workshop buys what it can.
func (q *quartermaster) manageTour(c *campaign.Career) error {
	var faults []error
	if due := c.Mess.Due; due != nil {
		choices := slices.DeleteFunc(slices.Clone(q.war.MessScene(due.Scene).Choices),
			func(choice campaign.MessChoice) bool { return c.WhyNotAnswer(choice) != nil })
		faults = append(faults, c.Answer(choices[q.lots.IntN(len(choices))]))
	}
	faults = append(faults, repair(c))
	for i := range c.Members {
		faults = append(faults, train(c, &c.Members[i]), q.promote(c, &c.Members[i], nil))
	}
	if c.Tour.AtWorkshop() {
		faults = append(faults, q.equipForFinale(c))
	}
	return errors.Join(faults...)
}

func (q *quartermaster) equipForFinale(c *campaign.Career) error {
	finale := campaign.StopOperation(len(c.Tour.Stops) - 1)
	scout := q.war.Stock[0]
	borrows := func(s campaign.Seat) bool { return s.Machine == campaign.Borrowed }
	for slices.ContainsFunc(c.SuggestCrew(finale), borrows) && c.WhyNotBuy(scout) == nil {
		if err := c.Buy(scout); err != nil {
			return err
		}
	}
	var duties []duty
	for _, seat := range c.SuggestCrew(finale) {
		duties = append(duties, duty{seat, finale, 1})
	}
	return q.refit(c, duties)
}
