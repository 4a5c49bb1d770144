package attempt

import (
	"time"

	"sabreandbullet/rules/generator"
	"sabreandbullet/rules/mission"
)

// Day is a date in UTC, such as 2026-12-26.
type Day string

// DayOf is the day on which a moment falls, wherever it was told.
func DayOf(t time.Time) Day { return Day(t.UTC().Format(time.DateOnly)) }

// Time is the moment at which the day begins.
func (d Day) Time() time.Time {
	t, _ := time.Parse(time.DateOnly, string(d)) // a file's day has been checked
	return t
}

// Plus is so many days later.
func (d Day) Plus(days int) Day { return DayOf(d.Time().AddDate(0, 0, days)) }

// dangers rise through the week, which in package time begins on Sunday.
var dangers = [...]generator.Danger{3, 1, 1, 2, 2, 2, 3}

// Request is the day's mission. Its seed is the date's digits, and the games take turns.
func (d Day) Request() generator.Request {
	const secondsInADay = 24 * 60 * 60
	t := d.Time()
	games := [...]mission.Game{mission.Dogfight, mission.Pursuit}
	return generator.Request{
		Game: games[t.Unix()/secondsInADay&1], Danger: dangers[t.Weekday()], Stock: true,
		Seed: int64(10_000*t.Year() + 100*int(t.Month()) + t.Day()),
	}
}

// Diary is the attempt that counts for each day that has one. It holds days that a changed clock has put ahead, too.
type Diary map[Day]Summary

// Enter adds an attempt, and reports whether it now counts. Two windows or a backup can leave a day with several:
// the first to be finished counts, or until then the one that is further on.
func (d Diary) Enter(s Summary) bool {
	other, taken := d[s.Day]
	counts := !taken
	switch {
	case s.Day == "":
		return false
	case !taken:
	case s.Score != nil:
		counts = other.Score == nil || s.Saved.Before(other.Saved)
	case other.Score == nil:
		counts = s.Moves > other.Moves
	}
	if counts {
		d[s.Day] = s
	}
	return counts
}

// Streak counts the days in a row whose sorties were flown to their end, up to a day. That day may still be to fly.
func (d Diary) Streak(today Day) (days int) {
	if d[today].Score == nil {
		today = today.Plus(-1)
	}
	for d[today.Plus(-days)].Score != nil {
		days++
	}
	return days
}

// LongestStreak is the longest that there has been.
func (d Diary) LongestStreak() (days int) {
	for day, s := range d {
		if s.Score != nil && d[day.Plus(1)].Score == nil {
			days = max(days, d.Streak(day))
		}
	}
	return days
}
