package sky

import (
	"slices"

	"sabreandbullet/game/background"
	"sabreandbullet/rules/dogfight"
	"sabreandbullet/scenes/internal/view/skymap"
)

// found is where a turn can end after some steps. The zero value has not been searched.
type found struct {
	*dogfight.Reach
	// dots has the safest end in each cell, and regions draws them.
	dots    []dogfight.End
	regions skymap.Reach
}

// search finds ends between ticks, since that takes most of a frame. The last stay until the next are in.
type search struct {
	found
	coming *background.Job[found]
}

// begin searches from steps that the rules have allowed.
func (s *search) begin(state dogfight.State, from dogfight.Plan) {
	s.coming = background.Start(func() found {
		reach, _ := state.Pausing(background.Pause).Reach(from)
		dots := slices.Collect(reach.Cells())
		return found{reach, dots, skymap.NewReach(state.Sky, dots)}
	})
}

func (s *search) replace(with found) {
	if s.Reach != nil {
		s.Release()
	}
	*s = search{found: with}
}

func (s *search) drop() { s.replace(found{}) }

// searching reports whether the ends in hand are those of an earlier draft.
func (p *planner) searching() bool { return p.reach.coming != nil || p.exit.coming != nil }

func (p *planner) fillInSearches() {
	for _, s := range []*search{&p.reach, &p.exit} {
		if s.coming == nil {
			continue
		}
		if next, done := s.coming.Due(); done {
			s.replace(next)
		}
	}
}

// awaitSearches is for an order that comes so soon after the last that its ends are not yet in.
func (p *planner) awaitSearches() {
	for _, s := range []*search{&p.reach, &p.exit} {
		if s.coming != nil {
			s.replace(s.coming.Wait())
		}
	}
}
