package stage

import (
	"sabreandbullet/game/store"
	"sabreandbullet/rules/campaign"
)

// LoadCareer reads a career or a tour, from whichever shelf has it.
func (s *Stage) LoadCareer(id store.ID) (*campaign.Career, error) {
	if s.Store.Tours.Has(id) {
		return s.Store.Tours.Load(id)
	}
	return s.Store.Careers.Load(id)
}

// KeepCareer saves a career or a tour on its own shelf.
func (s *Stage) KeepCareer(id store.ID, c *campaign.Career) {
	put := s.Store.Careers.Put
	if c.Tour != nil {
		put = s.Store.Tours.Put
	}
	s.KeepIn(put, id, c.File)
}
