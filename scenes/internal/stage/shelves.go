package stage

import "sabreandbullet/game/store"

// seriesShelf is a kind of document other than a battle, as the stage opens it.
type seriesShelf struct {
	has    func(store.ID) bool
	playOn func(store.ID)
	// take imports a file, and returns the screen that shows it.
	take func(store.File) (Route, error)
}

func (s *Stage) seriesShelves() []seriesShelf {
	kept, career := s.Store, func(id store.ID) Route { return Career{id} }
	return []seriesShelf{
		routed(s, kept.Careers.Has, kept.Careers.Import, career),
		routed(s, kept.Tours.Has, kept.Tours.Import, career),
		routed(s, kept.Rallies.Has, kept.Rallies.Import, func(id store.ID) Route { return Rally{id} }),
		routed(s, kept.Rivalries.Has, kept.Rivalries.Import, func(id store.ID) Route { return Rivalry{id} }),
		routed(s, kept.Drafts.Has, kept.Drafts.Import, func(id store.ID) Route { return Editor{ID: id} }),
		{kept.Attempts.Has, s.continueAttempt, func(file store.File) (Route, error) {
			id, a, err := kept.Attempts.Import(file.Name, file.Data)
			return pageOf(id, a), err
		}},
	}
}

// routed is a kind whose screen needs only an ID.
func routed[Document any](
	s *Stage, has func(store.ID) bool, take func(string, []byte) (store.ID, Document, error), to func(store.ID) Route,
) seriesShelf {
	return seriesShelf{has, func(id store.ID) { s.Go(to(id)) }, func(file store.File) (Route, error) {
		id, _, err := take(file.Name, file.Data)
		return to(id), err
	}}
}
