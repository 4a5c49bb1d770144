package main

import (
	"io"
	"math"
	"math/rand/v2"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"sabreandbullet/rules/dice"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/review/internal/estimate"
)

// raffles are battles of one position, whose true chance a straight line cannot give.
func raffles(count int, seed uint64) (stories []story, chances []float64) {
	r := rand.New(rand.NewPCG(seed, 0))
	for range count {
		blue, red := []float64{10 + r.NormFloat64(), r.Float64()}, []float64{10 + r.NormFloat64(), r.Float64()}
		chance := 1 / (1 + math.Exp(-(blue[0]-red[0])*(blue[1]+red[1])))
		told := story{figures: []estimate.Figures{{blue, red}}, plain: []estimate.Figures{sideBySide(estimate.Figures{})}}
		if r.Float64() < chance {
			told.score = 1
		}
		stories, chances = append(stories, told), append(chances, chance)
	}
	return stories, chances
}

func TestAFitFindsKnownChancesAndTheCheckTellsItFromABadOne(t *testing.T) {
	taught, _ := raffles(8000, 1)
	bold := games.Pursuit.schooling
	bold.modesty, bold.decay = 0, 0
	model, plain := bold.fit(taught), plainFit(taught)
	stories, chances := raffles(8000, 2)
	off := 0.0
	for i, told := range stories {
		off += math.Abs(model.Chance(told.figures[0])-chances[i]) / float64(len(stories))
		// Three times over, so that each third has a position.
		stories[i].figures = []estimate.Figures{told.figures[0], told.figures[0], told.figures[0]}
		stories[i].plain = []estimate.Figures{told.plain[0], told.plain[0], told.plain[0]}
	}
	var table strings.Builder
	if off > 0.03 || !measure(stories, model, plain).write(&table) {
		t.Errorf("the fit is out by %.3f on average:\n%s", off, &table)
	}
	cocksure := &estimate.Model{Judges: model.Judges, Boldness: 3}
	if measure(stories, cocksure, plain).write(io.Discard) {
		t.Error("a model that is far too sure of itself has passed")
	}
}

func TestTheEmbeddedWeightsAreForTodaysFiguresAndALedgerKeepsItsGames(t *testing.T) {
	l, err := readLibrary()
	if err != nil {
		t.Fatal(err)
	}
	for _, game := range []mission.Game{mission.Dogfight, mission.Pursuit} {
		j := &job{library: l, game: game, ledger: t.TempDir()}
		stories, err := j.stories(heldOutSet, 0, 12)
		if err != nil {
			t.Fatal(err)
		}
		model, squares, positions := estimate.Fitted(game), 0.0, 0.0
		for _, told := range stories {
			for _, f := range told.figures {
				// Every judge sees the last figure.
				if fitted := slices.Max(model.Judges[0].Sees) + 1; len(f[0]) != fitted || len(f[1]) != fitted {
					t.Fatalf("%s has %d figures, and weights for %d: fit them again", game, len(f[0]), fitted)
				}
				miss := model.Chance(f) - told.score
				squares, positions = squares+miss*miss, positions+1
			}
		}
		if brier := squares / positions; !(brier < 0.25) {
			t.Errorf("%s has a Brier score of %.3f, which is no better than a coin's", game, brier)
		}
		if recalled, err := j.stories(heldOutSet, 0, 12); err != nil || !reflect.DeepEqual(recalled, stories) {
			t.Errorf("%s: the ledger gives other games: %v", game, err)
		}
	}
}

func TestEveryPositionOfAnOddMissionHasAChance(t *testing.T) {
	l, err := readLibrary()
	if err != nil {
		t.Fatal(err)
	}
	for _, game := range []mission.Game{mission.Dogfight, mission.Pursuit} {
		stories, err := (&job{library: l, game: game}).stories(oddSet, 0, 10)
		if err != nil {
			t.Fatal(err)
		}
		for i, told := range stories {
			for _, f := range told.figures {
				if chance := estimate.Fitted(game).Chance(f); !(chance > 0 && chance < 1) {
					t.Fatalf("%s %d has the chance %v, from %v", game, i, chance, f)
				}
			}
		}
	}
}

func TestAnOddityLeavesAloneTheMissionThatItsCopyIsOf(t *testing.T) {
	l, err := readLibrary()
	if err != nil {
		t.Fatal(err)
	}
	for _, game := range []mission.Game{mission.Dogfight, mission.Pursuit} {
		for seed := range uint64(40) {
			r := dice.New(seed)
			base, err := l.madeUp(game, &r, games.Of(game).oddSkirmishes)
			if err != nil {
				t.Fatal(err)
			}
			before, _ := base.Write()
			for i, c := range games.Of(game).oddities {
				c.change(base.Clone(), &r)
				if after, err := base.Write(); err != nil || !slices.Equal(before, after) {
					t.Fatalf("%s, seed %d: oddity %d has changed the original (%v)", game, seed, i, err)
				}
			}
		}
	}
}

func TestTheDiceAverageZeroAndBetterLevelsLoseLess(t *testing.T) {
	if os.Getenv("SABRE_FULL") == "" {
		t.Skip("takes minutes; set SABRE_FULL=1")
	}
	var out strings.Builder
	if err := run([]string{"split"}, &out); err != nil {
		t.Errorf("%v\n%s", err, &out)
	}
}
