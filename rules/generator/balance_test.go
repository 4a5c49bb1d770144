package generator

import (
	"flag"
	"math"
	"testing"

	"sabreandbullet/rules/mission"
)

var (
	sampleMissions = flag.Int("missions", 0, "measure so many missions of each game and danger (default 40 if full)")
	sampleFrom     = flag.Int64("from", 1, "the first seed to measure; the fit and the proofs begin at a million")
	sampleGames    = flag.Int("games", 10, "play each mission so many times")
)

// sample is the wins of some missions, each played the same number of times.
type sample []int

func (s sample) mean() float64 {
	wins := 0
	for _, w := range s {
		wins += w
	}
	return float64(wins) / float64(len(s)**sampleGames)
}

// variance is that of the missions' own chances: what was seen, less what the dice alone would give.
func (s sample) variance() float64 {
	var seen, dice float64
	games := float64(*sampleGames)
	for _, w := range s {
		rate := float64(w) / games
		seen += (rate - s.mean()) * (rate - s.mean()) / float64(len(s)-1)
		dice += rate * (1 - rate) / (games - 1) / float64(len(s))
	}
	const least = 0.05 * 0.05 // a smaller one cannot be told from the dice
	return max(seen-dice, least)
}

// near is the share of missions within 25 points of a target: as seen, and of a beta distribution with the
// sample's mean and variance.
func (s sample) near(target float64) (seen, fitted float64) {
	const reach, steps = 0.2501, 1000
	for _, w := range s {
		if math.Abs(float64(w)/float64(*sampleGames)-target) < reach {
			seen += 1 / float64(len(s))
		}
	}
	mean, total := s.mean(), 0.0
	weight := mean*(1-mean)/s.variance() - 1
	for i := range steps {
		x := (float64(i) + 0.5) / steps
		density := math.Pow(x/mean, mean*weight-1) * math.Pow((1-x)/(1-mean), (1-mean)*weight-1)
		total += density
		if math.Abs(x-target) < reach {
			fitted += density
		}
	}
	return seen, fitted / total
}

func measure(t *testing.T, request Request, missions int) (wins sample, rounds float64) {
	t.Helper()
	for i := range int64(missions) {
		request.Seed = *sampleFrom + i
		m, won := generate(t, request).Mission, 0
		for game := range int64(*sampleGames) {
			victory, length := veteranWins(t, m, 1000*request.Seed+game)
			rounds += float64(length) / float64(missions**sampleGames)
			if victory {
				won++
			}
		}
		wins = append(wins, won)
	}
	return wins, rounds
}

func missionsToMeasure(t *testing.T) int {
	switch {
	case *sampleMissions > 0:
		return *sampleMissions
	case !full:
		t.Skip("takes minutes; set SABRE_FULL or -missions")
	}
	return 40
}

// With -v this gives the table in docs/generator.md.
func TestTheVeteranWinsAsTheDangerSays(t *testing.T) {
	missions := missionsToMeasure(t)
	for i, target := range targets {
		var both sample
		report := func(name string, s sample) {
			seen, fitted := s.near(target)
			t.Logf("danger %d, %s: wins %.1f%%, spread %.1f points; within 25: %.0f%% as seen, %.0f%% without the dice",
				i+1, name, 100*s.mean(), 100*math.Sqrt(s.variance()), 100*seen, 100*fitted)
		}
		for _, game := range bothGames {
			wins, rounds := measure(t, Request{Game: game, Danger: Danger(i + 1), Stock: true}, missions)
			t.Logf("%s: %.1f rounds", game, rounds)
			report(string(game), wins)
			both = append(both, wins...)
		}
		report("both", both)
		if _, fitted := both.near(target); math.Abs(both.mean()-target) > 0.08 || fitted < 0.8 {
			t.Errorf("danger %d is off its target of %.0f%%", i+1, 100*target)
		}
	}
}

func TestEvenSidesWinAlike(t *testing.T) {
	games := 5 * missionsToMeasure(t)
	for _, game := range bothGames {
		wins, draws := [2]int{}, 0
		for seed := range int64(games) {
			m := generate(t, Request{Game: game, Seed: seed, Danger: 1 + Danger(seed)%MaxDanger, Even: true}).Mission
			if outcome, _ := playOut(t, m, seed).Outcome(); outcome.Draw {
				draws++
			} else {
				wins[outcome.Winner]++
			}
		}
		t.Logf("%s: blue %d, red %d, %d drawn", game, wins[mission.Blue], wins[mission.Red], draws)
		if lead := math.Abs(float64(wins[mission.Blue] - wins[mission.Red])); lead > 3*math.Sqrt(float64(games)) {
			t.Errorf("%s favours a side", game)
		}
	}
}

// The usual run plays one game of each task, which shows that each can be played to an end.
func TestEveryTaskCanBePlayedOut(t *testing.T) {
	for _, request := range everyKind(1) {
		if b := playOut(t, generate(t, request).Mission, 1); b.Round() < 2 {
			t.Errorf("%+v is over in its first round", request)
		}
	}
}
