package skymap

import (
	"slices"

	"sabreandbullet/rules/dogfight"
	"sabreandbullet/scenes/internal/ui"
)

// ShowAll aims the camera at every aircraft still flying.
func (s *Map) ShowAll() {
	var places []ui.Point
	for _, c := range s.Craft {
		if c.airborne() {
			places = append(places, c.Place())
		}
	}
	s.Framer.Frame(places...)
}

// frameTurn aims the camera at all that the rest of the mover's turn will touch, and waits for it.
func (s *Map) frameTurn() *act {
	s.unframed = false
	var places []ui.Point
	for _, e := range s.queue {
		if e.Kind == dogfight.TurnEnded || e.Kind == dogfight.TurnBegun {
			break
		}
		if e.Leg != nil {
			s.route = append(s.route, legPoints(*e.Leg)...)
		}
		if e.Shot != nil {
			places = append(places, CellCentre(e.Shot.From), CellCentre(e.Shot.To))
		}
		if e.Kind == dogfight.PulledOut && e.After != nil {
			places = append(places, CellCentre(e.After.At))
		}
	}
	// Those who are being closed on come into view a little before they matter.
	const lead = 7
	mover := s.Mover
	s.Framer.subject = slices.Concat([]ui.Point{mover.Place()}, places, s.route)
	s.Framer.follows = func() []ui.Point { return s.Company(mover, Striking+lead) }
	// Through playback the camera stays as still as it can.
	if len(s.route) > 0 && s.rolled == 0 && s.Camera.AimZoom() < CellZoom {
		s.Framer.moveIn(1.8)
	}
	return &act{seconds: s.Framer.secondsToShow()}
}

// legPoints are enough points of a leg to cover it with aircraft.
func legPoints(leg dogfight.Leg) []ui.Point {
	points := []ui.Point{CellCentre(leg.To.At)}
	if kind := leg.Step.Kind; kind != dogfight.Fly && len(leg.Cells) > 1 || kind == dogfight.Loop {
		const samples = 8
		fly := figureMotion(leg)
		for i := range samples {
			points = append(points, fly(float64(i)/samples).at)
		}
	}
	return points
}
