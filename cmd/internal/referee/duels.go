package referee

import (
	"flag"
	"fmt"
	"io"
	"maps"
	"slices"

	"sabreandbullet/assets"
	"sabreandbullet/rules/campaign"
	"sabreandbullet/rules/dice"
	"sabreandbullet/rules/generator"
	"sabreandbullet/rules/match"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/rivalry"
)

// duelSeries is many duels for two, between two levels of the computer.
type duelSeries struct {
	levels          [2]mission.Commander
	count, handicap int
	seed            int64
	blind           bool

	catalogue *mission.Catalogue
	rules     *rivalry.Rules
}

func prepareDuels(flags *flag.FlagSet, stderr io.Writer) func(string) (report, error) {
	s := &duelSeries{levels: [2]mission.Commander{mission.Veteran, mission.Veteran}}
	declareLevel(flags, "blue", &s.levels[mission.Blue])
	declareLevel(flags, "red", &s.levels[mission.Red])
	flags.IntVar(&s.count, "games", 200, "the `number` of duels")
	flags.Int64Var(&s.seed, "seed", 1, "the first duel's seed, a `number`")
	flags.IntVar(&s.handicap, "handicap", 0, "the `steps` of handicap for blue, or below zero for red")
	flags.BoolVar(&s.blind, "blind", false, "draft by chance, which shows what each pick is worth")
	return func(string) (report, error) { return s.run(stderr) }
}

func (s *duelSeries) run(stderr io.Writer) (report, error) {
	if err := checkGames(s.count); err != nil {
		return nil, err
	}
	if most := rivalry.MostSteps; s.handicap < -most || s.handicap > most {
		return nil, fmt.Errorf("--handicap must be from %d to %d, not %d", -most, most, s.handicap)
	}
	war, err := campaign.Read(assets.Data)
	if err != nil {
		return nil, err
	}
	missions, err := generator.Read(assets.Data, war.Catalogue)
	if err != nil {
		return nil, err
	}
	s.catalogue = war.Catalogue
	if s.rules, err = rivalry.ReadRules(assets.Data, war, missions); err != nil {
		return nil, err
	}
	duels, err := each(stderr, s.count, func(i int) (*rivalry.Rivalry, error) {
		r := s.rules.Deal(rivalry.Setup{Seed: s.seed + int64(i), Handicap: rivalry.Handicap(s.handicap)})
		return r, s.play(r)
	})
	if err != nil {
		return nil, err
	}
	return s.summarize(duels), nil
}

// play drafts, and then chooses each mission by chance.
func (s *duelSeries) play(r *rivalry.Rivalry) error {
	rand := dice.New(uint64(r.Setup.Seed))
	for r.Drafting() {
		if err := r.Pick(s.fancy(r, &rand)); err != nil {
			return err
		}
	}
	for open := r.Open(); open != nil; open = r.Open() {
		offer := open[rand.IntN(len(open))]
		m, err := s.rules.Mission(r, offer)
		if err != nil {
			return err
		}
		m.Blue, m.Red = s.levels[mission.Blue], s.levels[mission.Red]
		bout, _ := match.Simulate(m)
		if err := bout.PlayOut(); err != nil {
			return err
		}
		if err := s.rules.Finish(r, offer, bout.Finished()); err != nil {
			return err
		}
	}
	return nil
}

// worth is about how many points something is above or below the rest in a blind draft, where that is more than chance.
var worth = map[string]int{
	"d10": 10, "d6": -7, "night_eyes": 8, "mudlark": 8,
	"shrike": 8, "lance": 7, "wasp": -5, "clipped_wings": 6,
	"sidecar": 4, "staff": -6, "lamps": 10, "quick_steering": 8, "chains": -6,
}

// fancy is the free place whose parts are worth most. Chance breaks ties.
func (s *duelSeries) fancy(r *rivalry.Rivalry, rand *dice.Rand) (best int) {
	const finer = 1000
	_, lot := r.Picker()
	most, found := 0, false
	for place := range rivalry.PoolSize {
		sum := rand.IntN(finer)
		for _, part := range s.parts(r, lot, place) {
			if !s.blind {
				sum += finer * worth[part]
			}
		}
		if _, taken := r.Owner(lot, place); !taken && (!found || sum > most) {
			best, most, found = place, sum, true
		}
	}
	return best
}

// parts names what there is to a pick.
func (s *duelSeries) parts(r *rivalry.Rivalry, lot rivalry.Lot, place int) []string {
	if lot == rivalry.Pilots {
		p := r.Pilots[place]
		return []string{fmt.Sprintf("d%d", int(s.catalogue.Traits(p.Person).Piloting)), p.Flying, p.Driving}
	}
	m := r.Machine(lot, place)
	return append([]string{m.Type}, m.Refits...)
}

// duelShare is so many won of so many.
type duelShare struct {
	Won int `json:"won"`
	Of  int `json:"of"`
}

func (d duelShare) plus(won bool) duelShare {
	if won {
		d.Won++
	}
	d.Of++
	return d
}

func (d duelShare) String() string {
	share, interval := wilson(d.Won, d.Of)
	return fmt.Sprintf("%.1f%% of %d (%.1f to %.1f)", 100*share, d.Of, 100*interval[0], 100*interval[1])
}

// duelsReport leaves draws out of its shares.
type duelsReport struct {
	Games int `json:"games"`
	// Blue and Tasks are Blue's shares, of the duels and of each task's bouts.
	Blue  duelShare            `json:"blue"`
	Tasks map[string]duelShare `json:"tasks"`
	// Comebacks are the second bouts won by whoever lost the first, and Turned the duels.
	Comebacks duelShare `json:"comebacks"`
	Turned    duelShare `json:"turned"`
	// Mended are the sides that met their side objective in a bout.
	Mended duelShare `json:"mended"`
	// Picks are the duels won by a side that had something.
	Picks map[string]duelShare `json:"picks,omitempty"`
}

func (s *duelSeries) summarize(duels []*rivalry.Rivalry) duelsReport {
	report := duelsReport{Games: len(duels), Tasks: map[string]duelShare{}, Picks: map[string]duelShare{}}
	for _, r := range duels {
		report.addBouts(r)
		outcome, _ := r.Outcome()
		if outcome.Draw {
			continue
		}
		report.Blue = report.Blue.plus(outcome.Winner == mission.Blue)
		if first := r.Bouts[0].Outcome; !first.Draw {
			second := r.Bouts[1].Outcome
			report.Comebacks = report.Comebacks.plus(!second.Draw && second.Winner != first.Winner)
			report.Turned = report.Turned.plus(outcome.Winner != first.Winner)
		}
		if s.blind {
			s.addPicks(report.Picks, r, outcome.Winner)
		}
	}
	return report
}

func (d *duelsReport) addBouts(r *rivalry.Rivalry) {
	for _, bout := range r.Bouts {
		d.Mended = d.Mended.plus(bout.Mended[mission.Blue]).plus(bout.Mended[mission.Red])
		if !bout.Outcome.Draw {
			task := string(r.Board[bout.Offer].Task)
			d.Tasks[task] = d.Tasks[task].plus(bout.Outcome.Winner == mission.Blue)
		}
	}
}

func (s *duelSeries) addPicks(shares map[string]duelShare, r *rivalry.Rivalry, winner mission.Side) {
	for lot := range rivalry.Lots {
		for _, side := range []mission.Side{winner, winner.Other()} {
			for _, place := range r.Hand(side, lot) {
				for _, part := range s.parts(r, lot, place) {
					shares[part] = shares[part].plus(side == winner)
				}
			}
		}
	}
}

func (d duelsReport) writeText(w io.Writer) {
	list := func(title string, shares map[string]duelShare) {
		for i, name := range slices.Sorted(maps.Keys(shares)) {
			if i == 0 {
				fmt.Fprintln(w, title)
			}
			fmt.Fprintf(w, "  %-16s%v\n", name, shares[name])
		}
	}
	fmt.Fprintf(w, "%d duels, %d drawn. Shares are of the rest, with 95%% intervals.\n", d.Games, d.Games-d.Blue.Of)
	fmt.Fprintf(w, "Blue won %v\n", d.Blue)
	fmt.Fprintf(w, "The first loser won the second mission in %v, and the duel in %v\n", d.Comebacks, d.Turned)
	fmt.Fprintf(w, "A side earned its repairs in %v\n", d.Mended)
	list("Blue's share of each task:", d.Tasks)
	list("Duels won with each pick:", d.Picks)
}
