package review

import (
	"math"
	"slices"
	"strings"
	"testing"

	"sabreandbullet/game/lang"
	"sabreandbullet/game/store"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/review"
	"sabreandbullet/scenes/internal/ui"
)

// plainNames calls a unit by its id in brackets.
type plainNames struct{}

func (plainNames) name(_ *ui.Frame, unit string) string { return "<" + unit + ">" }

func (plainNames) distance(f *ui.Frame, n int, _ store.Units) string { return f.N("review.cells", n) }

// everyWhy has each topic with figures in favour of the order that was played.
func everyWhy() []review.Why {
	at := func(unit string, chance float64) review.Figure { return review.Figure{Unit: unit, Chance: chance} }
	return []review.Why{
		{Topic: review.Attack, Played: at("foe", 0.8), Ace: at("foe", 0.3)},
		{Topic: review.Attack, Played: at("foe", 0.8), Ace: at("other", 0.3)},
		{Topic: review.Attack, Played: at("foe", 0.8)},
		{Topic: review.Cover, Played: at("foe", 0.8), Friend: "friend"},
		{Topic: review.Danger, Played: at("", 0.1), Ace: at("foe", 0.8)},
		{Topic: review.Risk, Played: at("", 0), Ace: at("", 0.8)},
		{Topic: review.Errand, Played: review.Figure{Distance: 1}, Ace: review.Figure{Distance: 6}},
		{Topic: review.Pace, Played: review.Figure{Distance: 60}, Ace: review.Figure{Distance: 38}},
		{Topic: review.Position},
	}
}

func everyPoint() (points []review.Point) {
	for _, why := range everyWhy() {
		reversed := review.Why{Topic: why.Topic, Played: why.Ace, Ace: why.Played, Friend: why.Friend}
		points = append(points,
			review.Point{Kind: review.Mistake, Why: reversed}, review.Point{Kind: review.GotAway, Why: reversed},
			review.Point{Kind: review.BetterThanAce, Why: why}, review.Point{Kind: review.Outguessed, Why: why},
			review.Point{Kind: review.WellPlayed, Why: why}, review.Point{Kind: review.WellPlayed, Why: why, Same: true},
			review.Point{Kind: review.Lucky, Why: why},
			review.Point{Kind: review.Unlucky, Why: why, Swing: review.Swing{Dice: -0.2}},
		)
		for _, kind := range []review.UpshotKind{
			review.Missed, review.Hit, review.Downed, review.EnemySlipped,
			review.Slipped, review.Hurt, review.Lost, review.Surprised,
		} {
			for _, unit := range []string{"own", "other"} {
				upshot := review.Upshot{Kind: kind, Unit: unit}
				points = append(points, review.Point{Kind: review.Unlucky, Why: why, Upshot: upshot})
			}
		}
	}
	return points
}

// nameless reports a sentence with a gap where a name should be.
func nameless(sentence string) bool {
	has := func(gap string) bool { return strings.Contains(" "+sentence, gap) }
	return slices.ContainsFunc([]string{"  ", "()", " ,", " ."}, has)
}

func TestEveryTurningPointHasOneWholeSentence(t *testing.T) {
	for _, language := range lang.All() {
		catalog, err := lang.Load(language)
		if err != nil {
			t.Fatal(err)
		}
		f := &ui.Frame{Catalog: catalog}
		for _, game := range []mission.Game{mission.Dogfight, mission.Pursuit} {
			for _, point := range everyPoint() {
				point.Unit = "own"
				told := telling{point, game, plainNames{}, store.Metric}
				sentence := told.sentence(f)
				told.upshot(f, "tag")
				told.title(f)
				if strings.Index(sentence, ".") != len(sentence)-1 || nameless(sentence) {
					t.Errorf("%s, %s about %s: %q", language, point.Kind, point.Why.Topic, sentence)
				}
			}
		}
		if missing := catalog.Missing(); len(missing) > 0 {
			t.Errorf("%s lacks %v", language, missing)
		}
	}
}

func TestColumnsCoverTheBattleAndGiveEachTurningPointItsOwn(t *testing.T) {
	var report review.Report
	chance := review.Chance(0.5)
	for i := range 60 {
		turn := review.Turn{Move: i + 1, Last: i + 1, Round: i/4 + 1, Side: mission.Side(i % 2), Judged: true}
		turn.Before, turn.Chosen = chance, chance+review.Chance(math.Sin(float64(i))/50)
		turn.After = turn.Chosen + review.Chance(math.Cos(float64(3*i))/20)
		report.Turns, chance = append(report.Turns, turn), turn.After
	}
	points := []review.Point{{From: 0, Last: 1}, {From: 21, Last: 22}, {From: 22, Last: 23}}
	for most, want := range map[int]int{0: 5, 6: 9, 100: 19} {
		columns, next, found := columnsOf(&report, mission.Red, points, most), 0.5, 0
		for _, c := range columns {
			if shares := sharesOf(c.Swing); math.Abs(c.Before-next) > 1e-9 || math.Abs(shares[2].to-c.After) > 1e-9 {
				t.Errorf("at most %d: %+v does not go on from %v", most, c, next)
			}
			if next = c.After; c.point > 0 && c.first == points[found].From && c.end == points[found].Last {
				found++
			}
		}
		if len(columns) != want || found != len(points) || next != chance.For(mission.Red) {
			t.Errorf("at most %d: %d columns with %d points end at %v", most, len(columns), found, next)
		}
	}
}

func TestTheFiguresOfASwingAddUpToItsEnds(t *testing.T) {
	swing, sum := review.Swing{Before: 0.5, Choice: 0.016, Enemy: 0.016, Dice: 0.016, Revised: 0.02, After: 0.568}, 0
	for _, share := range sharesOf(swing) {
		sum += share.points()
	}
	if sum != 7 {
		t.Errorf("from 50%% to 57%% is shown as %d points", sum)
	}
}

func TestTheAreaUnderABarThatGoesUpAndOneThatGoesDownHasNoSpike(t *testing.T) {
	outline := []ui.Point{ui.Pt(0, 5), ui.Pt(3, 5), ui.Pt(3, 2), ui.Pt(3, 2), ui.Pt(3, 4), ui.Pt(6, 4), ui.Pt(6, 4)}
	want := []ui.Point{ui.Pt(0, 5), ui.Pt(3, 5), ui.Pt(3, 4), ui.Pt(6, 4)}
	if got := withoutSpikes(outline); !slices.Equal(got, want) {
		t.Errorf("the outline is %v", got)
	}
}
