package stage

import (
	"path/filepath"
	"slices"

	"sabreandbullet/game/background"
	"sabreandbullet/rules/datafile"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/reason"
	"sabreandbullet/sprites/typeface"
)

// reviews look for the warnings of the missions that were handed to the game, one after another.
type reviews struct {
	fonts   *typeface.Fonts
	waiting []review
	first   *background.Sliced[*mission.Review]
}

type review struct {
	file string
	work *mission.Review
}

// TakeMission reads a mission that has been handed to the game. Its warnings, if any, follow in a notice.
func (s *Stage) TakeMission(name string, data []byte) (*mission.Mission, error) {
	file, err := datafile.Parse(name, data)
	if err != nil {
		return nil, err
	}
	m, err := mission.Decode(file, s.Catalogue)
	if err != nil {
		return nil, err
	}
	r := &s.reviews
	if r.fonts == nil {
		if r.fonts, err = typeface.Load(s.Content); err != nil {
			return nil, err
		}
	}
	r.waiting = append(r.waiting, review{filepath.Base(name), m.Review(file, r.fonts.Lack)})
	return m, nil
}

// attendReviews takes the first review a step further.
func (s *Stage) attendReviews() {
	switch r := &s.reviews; {
	case len(r.waiting) == 0:
	case r.first == nil:
		r.first = background.InSlices(r.waiting[0].work)
	case r.first.Ready():
		s.warn(r.waiting[0].file, r.first.Work.Warnings())
		r.waiting, r.first = slices.Delete(r.waiting, 0, 1), nil
	}
}

// warn shows as many warnings as fit a notice, and offers the rest.
func (s *Stage) warn(file string, warnings []mission.Warning) {
	const mostShown = 4
	if len(warnings) == 0 {
		return
	}
	notice := Notice{Key: "notice.warnings", Where: file}
	for _, w := range warnings[:min(len(warnings), mostShown)] {
		notice.List = append(notice.List, reason.Errorf("Line %d: %v", w.Line, w.Cause))
	}
	if more := len(warnings) - mostShown; more > 0 {
		notice.List = append(notice.List, reason.Errorf("And %d more.", more))
		notice.Accept = func() { s.warn(file, warnings[mostShown:]) }
	}
	s.Tell(notice)
}
