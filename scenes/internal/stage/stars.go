package stage

import (
	"maps"
	"slices"

	"sabreandbullet/game/store"
	"sabreandbullet/rules/match"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/stars"
)

// Rating is how the battle last entered stands for stars.
type Rating struct {
	// Key is empty if it can earn none.
	Key stars.Key
	// Before is the mission's best result until then, and Result the battle's own once it is over.
	Before, Result stars.Result
}

// Rating is that of the battle last entered.
func (s *Stage) Rating() Rating {
	r := &s.recording
	if r.rating == nil {
		r.rating = &Rating{Key: s.starsKey(r.route)}
		if r.rating.Key != "" {
			r.rating.Before = s.Store.BestResults()[r.rating.Key]
		}
	}
	return *r.rating
}

// starsKey gives stars to a series that asks for them, and to the missions that Missions lists.
func (s *Stage) starsKey(route Battle) stars.Key {
	switch {
	case !stars.AtStake(route.Mission):
		return ""
	case route.series != nil:
		return route.series.Stars
	}
	key, inWar := s.StarsKey(route.Mission)
	isIt := func(file store.File) bool {
		own, err := mission.Read(file.Name, file.Data, s.Catalogue)
		return err == nil && stars.Fingerprint(own) == key
	}
	if inWar || slices.ContainsFunc(s.Store.Missions(), isIt) {
		return key
	}
	return ""
}

// StarsKey is what a mission's stars would be kept under, and reports whether it is the war's or a pack's.
func (s *Stage) StarsKey(m *mission.Mission) (key stars.Key, inWar bool) {
	key = stars.Fingerprint(m)
	// A skirmish has no title, and is spared the reading of every operation's file.
	if len(m.Title) == 0 {
		return key, false
	}
	for _, o := range s.War.Operations {
		if known := s.War.Mission(o.ID); maps.Equal(known.Title, m.Title) && stars.Fingerprint(known) == key {
			return stars.Key(o.ID), true
		}
	}
	return key, slices.ContainsFunc(s.PackMissions(), func(known PackMission) bool {
		return maps.Equal(known.Mission.Title, m.Title) && stars.Fingerprint(known.Mission) == key
	})
}

// rate keeps the stars of a battle that is over.
func (s *Stage) rate(m *match.Match) {
	if m.Finished() == nil || s.Rating().Key == "" {
		return
	}
	rating := s.recording.rating
	rating.Result = stars.Rate(m.Finished(), m.Aided())
	s.Store.KeepResult(stars.Record{Mission: rating.Key, Result: rating.Result})
}
