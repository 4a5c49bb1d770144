package sky

import (
	"cmp"
	"slices"

	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view/skymap"
)

// The camera draws back as far as these zooms to show the nearest enemy, all the offers, and anything else.
const nearestZoom, offersZoom, othersZoom = 13, 15, 18

// promptZoom is how far it draws back to show what a lesson's prompt speaks of.
const promptZoom = 9

// framing is what the camera has been aimed for: a revision of the plan, the offer that is pointed at, a lesson's
// prompt, and the room.
type framing struct {
	revision int
	pointed  string
	prompt   string
	port     ui.Rect
}

func (s *Scene) framing() framing {
	return framing{s.planner.revision, s.console.Pointed, s.Coach.Speaking, s.view.Camera.Port}
}

// frameMover aims the camera afresh at the turn that is being planned.
func (s *Scene) frameMover() {
	s.framed = s.framing()
	s.view.Framer.Frame(s.subject()...)
}

// subject is what must be seen while planning, the chief things first: the mover, his target and his hunters, then
// the plans, and then whatever else there is room for.
func (s *Scene) subject() []ui.Point {
	p, mover := s.planner, s.view.Mover
	company := s.view.Company(mover, skymap.Striking)
	places := slices.Concat(company[:1], s.targetOf(p.current))
	if !s.view.Framer.Small() {
		places = append(places, company[1:]...)
	}
	// A path that was pointed at is in sight already, and must not slide from under the pointer.
	if p.current != nil && s.aim.parked {
		places = append(places, skymap.PlanLine(mover.Pose, p.current.trace.Legs)...)
	}
	offered := s.view.Framer.Berth(s.targetOf(p.current)...)
	for _, o := range p.offers {
		shown := append(s.targetOf(o.study), skymap.PlanLine(mover.Pose, o.study.trace.Legs)...)
		if o.id() == s.console.Pointed {
			places = append(places, shown...)
		}
		offered = slices.Concat(offered, shown, s.view.Framer.Berth(s.targetOf(o.study)...))
	}
	places = s.view.Framer.Roomy(offersZoom, places, offered...)
	places = s.view.Framer.Roomy(promptZoom, places, s.spokenOf()...)
	places = s.view.Framer.Roomy(othersZoom, places, company[1:]...)
	const airAround = 4 // cells
	places = s.view.Framer.Roomy(offersZoom, places, ui.Around(mover.Place(), 2*airAround, 2*airAround).Corners()...)
	var enemies []ui.Point
	for _, c := range s.view.Craft {
		if mover.Opposes(&c.Aircraft) {
			enemies = append(enemies, c.Place())
		}
	}
	slices.SortStableFunc(enemies, func(a, b ui.Point) int {
		return cmp.Compare(a.Sub(mover.Place()).Len(), b.Sub(mover.Place()).Len())
	})
	nearest := float64(nearestZoom)
	if s.view.Framer.Small() {
		nearest = offersZoom
	}
	places = s.view.Framer.Roomy(nearest, places, enemies[:min(len(enemies), 1)]...)
	return s.view.Framer.Roomy(othersZoom, places, append(s.view.Sought(), enemies...)...)
}

// spokenOf are the places on the map that a lesson's prompt is about.
func (s *Scene) spokenOf() (places []ui.Point) {
	switch s.Coach.Speaking {
	case "start", "turn":
		return append(s.view.Sought(), s.view.Framer.Berth(s.view.Sought()...)...)
	case "marks":
		for _, c := range s.view.Craft {
			if prey := s.view.PreyOf(c); prey != nil {
				places = append(places, prey.Place(), c.Place())
			}
		}
	}
	return places
}

func (s *Scene) targetOf(plan *study) []ui.Point {
	if plan == nil || plan.Target() == "" {
		return nil
	}
	return []ui.Point{s.view.Find(plan.Target()).Place()}
}
