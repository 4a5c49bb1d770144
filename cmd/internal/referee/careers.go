package referee

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"sabreandbullet/rules/ai"
	"sabreandbullet/rules/campaign"
	"sabreandbullet/rules/datafile"
)

// careers measures the campaign. It plays whole careers and may keep their squadrons, as they stand before each
// step. From those it plays single missions again, which is far cheaper, or appraises talents and refits.
type careers struct {
	war     *campaign.Campaign
	games   int
	seed    int64
	players []ai.Level
	only    []string
	// worths guides promotions and refits. Without it they are chosen at random.
	worths *appraisal
	// squadrons are careers' files, by the operations that they are offered.
	squadrons map[campaign.OperationID][][]byte
	packs     packPaths
	stderr    io.Writer
}

func prepareCareers(flags *flag.FlagSet, stderr io.Writer) func(string) (report, error) {
	s := &careers{stderr: stderr}
	flags.IntVar(&s.games, "games", 20, "the `number` of careers, or of games of each mission")
	flags.Int64Var(&s.seed, "seed", 1, "the `number` from which every game's seed is drawn")
	players := flags.String("players", "veteran",
		"the `levels` that lead the squadron, with commas: veteran, ace, rookie, greedy or dutiful")
	part := flags.String("part", "whole",
		"the `name` of what to run: whole careers, single missions, or the worth of talents and refits")
	squadrons := flags.String("squadrons", "", "the `file` of squadrons that whole careers write and the other parts read")
	worth := flags.String("worth", "", "choose by this `file` from --part worth --json (default: at random)")
	only := flags.String("missions", "", "the `ids` of the only missions to play, with commas (default: all)")
	data := flags.String("data", "", "the `folder` with data and campaign in it (default: the game's own)")
	s.packs.declare(flags)
	return func(string) (report, error) {
		if err := checkGames(s.games); err != nil {
			return nil, err
		}
		chosen, err := datafile.Choose(*part, "whole", "missions", "worth")
		switch {
		case err != nil:
			return nil, fmt.Errorf("--part: %w", err)
		case chosen == 0 && *only != "":
			return nil, errors.New("--missions needs --part missions or worth: a whole career plays them all")
		case chosen > 0 && *squadrons == "":
			return nil, fmt.Errorf("--part %s needs --squadrons, a file that --part whole has written", *part)
		}
		if err := s.read(*data, *players, *only, *worth); err != nil {
			return nil, err
		}
		if chosen == 0 {
			return s.whole(*squadrons)
		}
		if err := s.readSquadrons(*squadrons); err != nil {
			return nil, err
		}
		return []func() (report, error){s.missions, s.appraise}[chosen-1]()
	}
}

func (s *careers) read(folder, players, only, worth string) (err error) {
	switch {
	case len(s.packs) == 0:
		s.war, err = readWar(folder)
	case folder == "":
		s.war, err = s.packs.war()
	default:
		err = errors.New("give --data or --pack, not both")
	}
	if err != nil {
		return err
	}
	var ids []string
	for _, o := range s.war.Operations {
		// Missions are read on first use, which must not be from two games at once.
		s.war.Mission(o.ID)
		ids = append(ids, string(o.ID))
	}
	levels := []string{"veteran", "ace", "rookie", "greedy", string(ai.Dutiful)}
	for name := range strings.SplitSeq(players, ",") {
		i, err := datafile.Choose(name, levels...)
		if err != nil {
			return fmt.Errorf("--players: %w", err)
		}
		s.players = append(s.players, ai.Level(levels[i]))
	}
	for _, name := range strings.FieldsFunc(only, func(r rune) bool { return r == ',' }) {
		i, err := datafile.Choose(name, ids...)
		if err != nil {
			return fmt.Errorf("--missions: %w", err)
		}
		s.only = append(s.only, ids[i])
	}
	if worth == "" {
		return nil
	}
	return readJSON(worth, &s.worths)
}

func readJSON[T any](name string, into *T) error {
	text, err := os.ReadFile(name)
	if err != nil {
		return err
	}
	if err := json.Unmarshal(text, into); err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	return nil
}

func (s *careers) readSquadrons(name string) error {
	var files [][]byte
	if err := readJSON(name, &files); err != nil {
		return err
	}
	s.squadrons = map[campaign.OperationID][][]byte{}
	for _, file := range files {
		c, err := s.war.ReadCareer(name, file)
		if err != nil {
			return err
		}
		for _, id := range c.Offers() {
			s.squadrons[id] = append(s.squadrons[id], file)
		}
	}
	return nil
}

// operations are those that were asked for and that some squadron has come to.
func (s *careers) operations() (ids []campaign.OperationID) {
	for _, o := range s.war.Operations {
		if len(s.squadrons[o.ID]) > 0 && (s.only == nil || slices.Contains(s.only, string(o.ID))) {
			ids = append(ids, o.ID)
		}
	}
	return ids
}

// whole plays the same careers for each player, and writes their squadrons to a file if one is named.
func (s *careers) whole(keep string) (report, error) {
	wars, err := each(s.stderr, s.games*len(s.players), func(i int) (service, error) {
		return s.serve(s.players[i/s.games], i%s.games)
	})
	if err != nil {
		return nil, err
	}
	var sorties []sortie
	var files [][]byte
	var offers, grains []offer
	for _, w := range wars {
		sorties, files = append(sorties, w.sorties...), append(files, w.files...)
		offers, grains = append(offers, w.offers...), append(grains, w.grains...)
	}
	r := s.tabulate(sorties)
	r.Endings = map[string]int{}
	for _, w := range wars {
		r.Endings[w.ending]++
	}
	if s.worths != nil {
		r.Picks, r.Grains = countPicks(offers), countPicks(grains)
	}
	if keep == "" {
		return r, nil
	}
	text, err := json.Marshal(files)
	if err != nil {
		return nil, err
	}
	return r, os.WriteFile(keep, text, 0o644)
}

// missions has every player fight each mission with the same squadrons and the same seeds.
func (s *careers) missions() (report, error) {
	ids := s.operations()
	sorties, err := each(s.stderr, len(ids)*s.games*len(s.players), func(i int) (sortie, error) {
		id, game, player := ids[i/len(s.players)/s.games], i/len(s.players)%s.games, s.players[i%len(s.players)]
		c, err := s.squadron(id, game)
		if err != nil {
			return sortie{}, err
		}
		_, fought, err := fight(c, id, player)
		return fought, err
	})
	return s.tabulate(sorties), err
}
