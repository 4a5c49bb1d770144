package stage

import (
	"errors"

	"sabreandbullet/game/store"
	"sabreandbullet/rules/attempt"
	"sabreandbullet/rules/document"
	"sabreandbullet/rules/generator"
	"sabreandbullet/rules/mission"
)

// Task leads to the set-up of a generated mission.
type Task struct{ Request generator.Request }

// Daily leads to the page of a day's sortie.
type Daily struct{ Day attempt.Day }

// Challenge leads to the page of a challenge that is on the shelf of attempts.
type Challenge struct{ ID store.ID }

func (Task) route()      {}
func (Daily) route()     {}
func (Challenge) route() {}

// Today is the day whose sortie is on offer.
func (s *Stage) Today() attempt.Day { return attempt.DayOf(s.Device.Now()) }

// Diary gives the daily sorties that count, and their files.
func (s *Stage) Diary() (attempt.Diary, map[attempt.Day]store.ID) {
	diary, files := attempt.Diary{}, map[attempt.Day]store.ID{}
	for _, e := range s.Store.Attempts.Entries() {
		if e.Refusal == nil && diary.Enter(e.Summary) {
			files[e.Summary.Day] = e.ID
		}
	}
	return diary, files
}

// FlyDaily begins the scored attempt at a day's mission, unless any window has: then it leads to that one.
func (s *Stage) FlyDaily(day attempt.Day, m *mission.Mission) {
	s.Store.Refresh()
	if _, files := s.Diary(); files[day] != "" {
		s.PlayOn(files[day])
		return
	}
	a := &attempt.Attempt{Standing: attempt.Standing{Day: day, Game: m.Game}}
	// With one name for a day, two windows that begin at once are told of each other.
	s.Enter(m, s.seriesOf(store.ID("daily-"+day), a))
}

// FlyChallenge begins the attempt at a challenge, or goes on with it.
func (s *Stage) FlyChallenge(id store.ID, m *mission.Mission) {
	a, err := s.Store.Attempts.Load(id)
	switch {
	case err != nil:
		s.Refuse(err)
	case a.Score == nil && a.Battle == nil:
		s.Enter(m, s.seriesOf(id, a))
	default:
		s.PlayOn(id)
	}
}

// continueAttempt leads into an attempt's battle if that is under way, and else to its page.
func (s *Stage) continueAttempt(id store.ID) {
	a, err := s.Store.Attempts.Load(id)
	if err != nil {
		s.Refuse(err)
		return
	}
	series := s.seriesOf(id, a)
	s.Go(series.Next)
	if a.Battle == nil {
		return
	}
	fought, err := s.Rejoin(a.Battle, series)
	if err != nil {
		s.Refuse(err)
	} else if fought != nil {
		series.Keep(a.Battle)
	}
}

func pageOf(id store.ID, a *attempt.Attempt) Route {
	if a != nil && a.Day != "" {
		return Daily{a.Day}
	}
	return Challenge{id}
}

// seriesOf scores an attempt with the move that ends it, so that leaving at the result changes nothing.
func (s *Stage) seriesOf(id store.ID, a *attempt.Attempt) Series {
	series := Series{Next: pageOf(id, a), Unaided: a.Day != ""}
	series.Keep = func(file []byte) {
		if a.Score != nil {
			return
		}
		if err := a.Keep(file, s.Catalogue); err != nil {
			s.Tell(Notice{Key: "notice.cannot_record", Cause: err})
			return
		}
		if a.Score != nil {
			a.Replay = string(s.Archive(a.Game, file))
		}
		s.KeepIn(s.Store.Attempts.Put, id, a.File)
	}
	return series
}

// TakeChallenge keeps the challenge in a text, and returns its page; nil if it was refused.
func (s *Stage) TakeChallenge(text string) Route {
	c, err := attempt.ReadChallenge(text, s.Catalogue)
	if err != nil {
		s.Tell(Notice{Key: "notice.challenge_" + refusalOf(err), Cause: err})
		return nil
	}
	id := store.ID("challenge-" + c.Key())
	if s.Store.Refresh(); !s.Store.Attempts.Has(id) {
		a := &attempt.Attempt{Standing: attempt.Standing{Game: c.Mission.Game}, Code: c.Code}
		s.KeepIn(s.Store.Attempts.Put, id, a.File)
	}
	return Challenge{id}
}

func refusalOf(err error) string {
	switch {
	case errors.Is(err, attempt.ErrNoChallenge):
		return "missing"
	case errors.Is(err, attempt.ErrCutShort):
		return "cut_short"
	case errors.Is(err, document.ErrTooLarge):
		return "too_large"
	case errors.Is(err, document.ErrNewer):
		return "newer"
	}
	return "damaged"
}
