//go:build !js

package store

import (
	"os"
	"testing"
	"time"

	"sabreandbullet/rules/attempt"
	"sabreandbullet/rules/mission"
)

func TestABackupCarriesTheStreak(t *testing.T) {
	from, to := openIn(newFolder(t)), openIn(newFolder(t))
	days := []attempt.Day{"2027-01-04", "2027-01-05", "2027-01-06"}
	fly := func(s *Store, day attempt.Day, verdict attempt.Verdict, saved time.Time) {
		standing := attempt.Standing{Day: day, Game: mission.Pursuit, Score: &attempt.Score{Verdict: verdict}}
		s.Attempts.Put(ID("daily-"+day), must((&attempt.Attempt{Standing: standing}).File(saved)))
	}
	fly(from, days[0], attempt.Won, days[0].Time())
	fly(from, days[1], attempt.Lost, days[1].Time())
	fly(to, days[1], attempt.Won, days[1].Time().Add(time.Hour))
	fly(to, days[2], attempt.Won, days[2].Time())
	backup := must(from.BackUp()).Where[0]
	must(to.Restore(backup, must(os.ReadFile(backup))))
	from.Flush()
	to.Flush()

	diary := attempt.Diary{}
	for _, e := range to.Attempts.Entries() {
		diary.Enter(e.Summary)
	}
	if diary.Streak(days[2]) != len(days) || diary[days[1]].Score.Verdict != attempt.Lost {
		t.Errorf("the diary is %+v", diary)
	}
}
