package sky

import "sabreandbullet/scenes/internal/ui"

// once does something as soon as it is ready, unless the plan changes first.
func (s *Scene) once(f *ui.Frame, ready func() bool, do func(*ui.Frame)) {
	s.wish.Make(f, s.planner.revision, ready, do)
}

// fillIn takes in the figures that have been worked out since the last tick, and does what waited for them.
func (s *Scene) fillIn(f *ui.Frame) {
	s.planner.fillIn(s.previewing())
	if s.danger {
		s.planner.fillInDanger(s.pointedAt())
	}
	s.panel.follow(s.planner, s.pointedAt())
	s.wish.Grant(f, s.planner.revision)
}

// pointedAt is the plan under the pointer, or else the one that is drawn.
func (s *Scene) pointedAt() *study {
	if preview := s.previewing(); preview != nil {
		return preview
	}
	return s.drawn()
}
