package referee

import (
	"hash/crc32"
	"time"

	"sabreandbullet/rules/ai"
	"sabreandbullet/rules/campaign"
	"sabreandbullet/rules/dice"
	"sabreandbullet/rules/match"
	"sabreandbullet/rules/mission"
)

// sortie is one mission of a simulated career.
type sortie struct {
	operation campaign.OperationID
	player    ai.Level
	won       bool
	rounds    int
	dice      surprises
}

// service is a whole simulated career, with its file before each sortie.
type service struct {
	sorties []sortie
	files   [][]byte
	offers  []offer
	grains  []offer
	ending  string
}

// serve plays a career on normal difficulty. Every result stands, and the way through the war is drawn by lot.
func (s *careers) serve(player ai.Level, number int) (w service, err error) {
	lots := dice.New(uint64(s.seed), uint64(number))
	c := s.war.Begin(campaign.Terms{Difficulty: campaign.Normal, Seed: drawSeed(&lots)})
	q := quartermaster{war: s.war, worths: s.worths, lots: dice.New(lots.Uint64())}
	for c.Ending() == nil {
		if err := q.manage(c); err != nil {
			return w, err
		}
		file, err := c.File(time.Time{})
		if err != nil {
			return w, err
		}
		way := dice.New(uint64(c.Seed), uint64(c.Chapter), uint64(c.Step))
		after, fought, err := fight(c, c.Offers()[way.IntN(len(c.Offers()))], player)
		if err != nil {
			return w, err
		}
		c, w.sorties, w.files = after, append(w.sorties, fought), append(w.files, file)
	}
	w.offers, w.grains, w.ending = q.offers, q.grains, c.Ending().ID
	return w, nil
}

// squadron is one of those that careers have brought to an operation, with new dice.
func (s *careers) squadron(id campaign.OperationID, game int) (*campaign.Career, error) {
	files := s.squadrons[id]
	c, err := s.war.ReadCareer("squadrons", files[game%len(files)])
	lots := dice.New(uint64(s.seed), uint64(crc32.ChecksumIEEE([]byte(id))), uint64(game))
	c.Seed = drawSeed(&lots)
	return c, err
}

// fight sends the suggested crew on an operation, and gives the career after it.
// The enemy fights as it does against a person, with the same Luck and temperaments.
func fight(c *campaign.Career, id campaign.OperationID, player ai.Level) (*campaign.Career, sortie, error) {
	if err := c.Launch(id, c.SuggestCrew(id)); err != nil {
		return nil, sortie{}, err
	}
	for j := c.Sortie.Journey; j != nil && j.Due() != nil; {
		if _, err := j.Play(ai.Travel(j, player)); err != nil {
			return nil, sortie{}, err
		}
	}
	b, _ := match.Simulate(c.Battle())
	fortune := surprises{}
	for turn, going := b.Due(); going; turn, going = b.Due() {
		level := turn.Commander
		if !turn.Computer {
			level = player
		}
		events, err := b.Play(b.ThinkAs(level).Move())
		if err != nil {
			return nil, sortie{}, err
		}
		fortune.note(b.Mission(), events)
	}
	outcome, _ := b.Outcome()
	won := !outcome.Draw && outcome.Winner == mission.Blue
	return c.Debrief(b.Finished()), sortie{id, player, won, b.Round(), fortune}, nil
}
