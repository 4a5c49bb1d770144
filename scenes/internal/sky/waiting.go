package sky

import (
	"sabreandbullet/scenes/internal/desk"
	"sabreandbullet/scenes/internal/ui"
)

// panel is the plan whose figures are shown. The last stays for a moment while the next is worked out.
type panel struct {
	plan   *study
	waited int
}

func (n *panel) follow(p *planner, plan *study) {
	n.waited++
	if _, known := p.replyTo(plan); known || !plan.ready() || n.plan == nil || n.waited > desk.Lingering {
		*n = panel{plan: plan}
	}
}

// once does something as soon as it is ready, unless the plan changes first.
func (s *Scene) once(f *ui.Frame, ready func() bool, do func(*ui.Frame)) {
	s.wish.Make(f, s.planner.revision, ready, do)
}

// fillIn takes in the figures that have been worked out since the last tick, and does what waited for them.
func (s *Scene) fillIn(f *ui.Frame) {
	// A picture that is behind has more need of the processor.
	if !f.Behind() {
		s.planner.fillInRuns()
	}
	s.planner.fillIn(s.previewing())
	if s.framed.port != s.view.Camera.Port {
		s.frameMover()
	} else if s.framed != s.framing() {
		s.framed = s.framing()
		s.view.Framer.Watch(s.subject()...)
	}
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
