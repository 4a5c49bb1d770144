package stage

import (
	"maps"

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
	m := route.Mission
	switch {
	case !stars.AtStake(m):
		return ""
	case route.series != nil:
		return route.series.Stars
	}
	fingerprint := stars.Fingerprint(m)
	for _, file := range s.Store.Missions() {
		if own, err := mission.Read(file.Name, file.Data, s.Catalogue); err == nil && stars.Fingerprint(own) == fingerprint {
			return fingerprint
		}
	}
	if len(m.Title) == 0 {
		return ""
	}
	for _, o := range s.War.Operations {
		if known := s.War.Mission(o.ID); maps.Equal(known.Title, m.Title) && stars.Fingerprint(known) == fingerprint {
			return stars.Key(o.ID)
		}
	}
	return ""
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
