package attempt

import (
	"errors"
	"os"
	"testing"
	"time"

	"sabreandbullet/rules/document"
	"sabreandbullet/rules/generator"
	"sabreandbullet/rules/match"
	"sabreandbullet/rules/mission"
)

func TestTheDayIsTheSameInEveryTimeZone(t *testing.T) {
	moment := time.Date(2026, 12, 26, 23, 30, 0, 0, time.UTC)
	for _, hours := range []int{-11, 0, 13} {
		if day := DayOf(moment.In(time.FixedZone("", hours*3600))); day != "2026-12-26" {
			t.Errorf("%+d hours: %s", hours, day)
		}
	}
	for day, want := range map[Day]generator.Request{
		"2026-12-27": {Game: mission.Dogfight, Seed: 20261227, Danger: 3},
		"2026-12-28": {Game: mission.Pursuit, Seed: 20261228, Danger: 1},
		"1969-12-31": {Game: mission.Pursuit, Seed: 19691231, Danger: 2},
	} {
		want.Stock = true
		if got := day.Request(); got != want {
			t.Errorf("%s: %+v", day, got)
		}
	}
}

func finished(day Day, saved int, verdict Verdict) Summary {
	head := document.Head{Saved: time.Unix(int64(saved), 0)}
	return Summary{head, Standing{Day: day, Score: &Score{Verdict: verdict}}}
}

func TestAChangedClockLosesNoStreak(t *testing.T) {
	diary := Diary{}
	for _, day := range []Day{"2028-02-28", "2028-02-29", "2028-03-01", "2028-03-03", "2031-01-01"} {
		diary.Enter(finished(day, 0, Lost))
	}
	diary.Enter(Summary{Standing: Standing{Day: "2028-03-02", Round: 2}})
	for today, want := range map[Day]int{
		"1970-01-01": 0, "2028-02-29": 2, "2028-03-01": 3, "2028-03-02": 3, "2028-03-03": 1, "2028-03-05": 0,
	} {
		if got := diary.Streak(today); got != want || diary.LongestStreak() != 3 {
			t.Errorf("%s: %d, and %d at most", today, got, diary.LongestStreak())
		}
	}
	// A sortie that is finished late counts for its own day.
	diary.Enter(finished("2028-03-02", 9, Won))
	if got := diary.Streak("2028-03-04"); got != 5 {
		t.Errorf("got %d", got)
	}
}

func TestTheFirstAttemptToBeFinishedCounts(t *testing.T) {
	const day = "2028-03-01"
	first, second := finished(day, 1, Lost), finished(day, 2, Won)
	going := Summary{Standing: Standing{Day: day, Moves: 9}}
	for _, order := range [][]Summary{{first, second, going}, {going, second, first}, {second, going, first}} {
		diary := Diary{}
		for _, s := range order {
			diary.Enter(s)
		}
		if diary[day].Score != first.Score {
			t.Errorf("%+v counts", diary[day])
		}
	}
}

func TestAnAttemptHoldsItsBattleAndThenItsScore(t *testing.T) {
	const day, stored = Day("2026-12-27"), "testdata/daily-1.sabre"
	m := must(missions.Generate(day.Request())).Mission
	a := &Attempt{Standing: Standing{Day: day, Game: m.Game}}
	keep := func(b *match.Match) *Attempt {
		must(0, a.Keep(must(b.Saving(day.Time())()), catalogue))
		return must(Read("a", must(a.File(day.Time()))))
	}
	if read := keep(must(match.New(m))); read.Score != nil || len(read.Battle) == 0 || read.Round != 1 {
		t.Errorf("under way: %+v", read.Standing)
	}
	if *record {
		must(0, os.WriteFile(stored, must(a.File(day.Time())), 0o600))
	}
	b := flown(m)
	want, _ := scoreOf(b.Finished(), false)
	if read := keep(b); read.Score == nil || *read.Score != want || read.Battle != nil {
		t.Errorf("finished: %+v", read.Standing)
	}
	old := must(Read(stored, must(os.ReadFile(stored))))
	if err := old.Keep(old.Battle, catalogue); err != nil || old.Day != day {
		t.Errorf("the stored one: %+v, %v", old.Standing, err)
	}
}

func TestAnImpossibleAttemptIsDamaged(t *testing.T) {
	for _, s := range []Standing{
		{Day: "yesterday", Game: mission.Pursuit},
		{Day: "2028-03-01", Game: mission.Pursuit, Score: &Score{Verdict: Won, Stars: 4}},
		{Day: "2028-03-01", Game: mission.Pursuit, Score: &Score{Verdict: "glorious"}},
	} {
		file := must((&Attempt{Standing: s}).File(time.Time{}))
		_, listing := ReadSummary("a", file)
		if _, err := Read("a", file); !errors.Is(err, document.ErrDamaged) || !errors.Is(listing, document.ErrDamaged) {
			t.Errorf("%+v: %v, %v", s, listing, err)
		}
	}
}

func TestScoresAreOrdered(t *testing.T) {
	rising := []Score{
		{Verdict: Lost}, {Verdict: Drawn}, {Verdict: Won, Rounds: 2, Stars: 1, Aided: true},
		{Verdict: Won, Rounds: 9, Stars: 1}, {Verdict: Won, Rounds: 9, Stars: 2}, {Verdict: Won, Rounds: 8, Stars: 2},
	}
	for i := 1; i < len(rising); i++ {
		if rising[i].Compare(rising[i-1]) <= 0 || rising[i-1].Compare(rising[i]) >= 0 {
			t.Errorf("%+v does not beat %+v", rising[i], rising[i-1])
		}
	}
}
