package menu

import (
	"sabreandbullet/audio"
	"sabreandbullet/scenes/internal/stage"
	"sabreandbullet/scenes/internal/tourbook"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view/tourmap"
	"sabreandbullet/sprites"
)

// NewTours opens the page from which tours begin.
func NewTours(st *stage.Stage) *Scene {
	s := New(st)
	s.openTours()
	return s
}

func (s *Scene) openTours() { s.page = &page{"setup/tour", audio.Hangar, tourbook.Open(s.stage).Show} }

// listTours leaves those that are over to the record book, where they cannot be deleted with what they have unlocked.
func listTours(st *stage.Stage) (all []listing) {
	for _, e := range st.Store.Tours.Entries() {
		s := e.Summary
		if e.Refusal == nil && s.End != "" {
			continue
		}
		all = append(all, listing{
			shelf: st.Store.Tours, id: e.ID, refusal: e.Refusal, saved: s.Saved, drawer: underWay,
			words: func(f *ui.Frame) (string, string, string) {
				return tourmap.Title(f, s.Season), tourmap.Terms(f, s.TourTerms), tourmap.Progress(f, s)
			},
			picture: func(f *ui.Frame, r ui.Rect) {
				f.Aircraft(st.War.Tours.Squadron(s.Squadron).Hangar[0].Type, sprites.Blue, sprites.Painted, halfOf(r, 0))
				face := halfOf(r, 1)
				f.Portrait(s.Ace, sprites.Red, ui.Around(face.At, r.W/2, min(r.H, r.W/2)))
			},
		})
	}
	return all
}
