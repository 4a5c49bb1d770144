package store

import "sabreandbullet/rules/campaign"

// RecordBook has every tour that can be read, the last saved first, with the ID of each.
func (s *Store) RecordBook() (book campaign.RecordBook, ids []ID) {
	for _, e := range s.Tours.Entries() {
		if e.Refusal == nil {
			book, ids = append(book, e.Summary), append(ids, e.ID)
		}
	}
	return book, ids
}
