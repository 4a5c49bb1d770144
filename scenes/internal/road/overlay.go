package road

import (
	"math"
	"slices"

	"sabreandbullet/rules/pursuit"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view/roadmap"
	"sabreandbullet/sprites/ink"
)

// Below these chances a segment is worth a second look, a risk and a gamble.
const (
	sure   = 0.9
	likely = 0.75
	even   = 0.5
)

func tint(odds pursuit.SegmentOdds) ui.Colour {
	switch chance := odds.Chance.Float(); {
	case odds.Collides || chance < even:
		return ui.RedLight
	case chance < likely:
		return ui.Orange
	case chance < sure:
		return ui.AmberLight
	}
	return ui.BlueLight
}

// drawPlan paints the plan on the road, under the vehicles.
func (s *Scene) drawPlan(f *ui.Frame) {
	p, road := s.planner, s.view
	if p.inTheatre() {
		road.DrawCover(f, s.due, s.due.Echelon)
	}
	if start := s.due.Shown().Place; !p.orders.Circle && start.Along > 0 && start.Along < pursuit.SegmentLength {
		s.drawStretch(f, start, ui.BlueLight)
	}
	for _, odds := range p.outlook.Segments {
		opacity := 1.0
		if odds.Mark >= p.outlook.Reached {
			opacity = 0.45
		}
		f.Faded(opacity, func() { s.drawSegment(f, odds) })
	}
	if picked := p.picked(); picked != nil {
		outline := s.outline(pursuit.Place{Segment: picked.Segment})
		f.Outline(outline, 6, ui.White)
		f.Outline(outline, 2.5, ui.Ink)
	}
	s.drawCourse(f)
	p.drawPaceEnds(f, road)
	s.drawPrediction(f)
	if action := p.orders.Action; action.Kind != "" {
		s.drawSight(f, road.Cars[action.Target])
	}
	at, radius := road.Camera.ToScreen(s.due.Point()), road.CarSize(s.due)*0.58
	livery := ui.LiveryOf(s.due.Paint())
	f.Ring(at, radius, 2, livery.Main)
	f.Dashed(ink.Arc(at, radius+5, 0, 2*math.Pi, 48), 4, 5, 1.5, livery.Main)
	if p.outlook.WrongEnd != p.outlook.RightEnd {
		f.Faded(0.45, func() { road.Ghost(f, s.due, p.outlook.WrongEnd) })
	}
	if p.outlook.Right.Distance > 0 {
		road.Ghost(f, s.due, p.outlook.RightEnd)
	}
}

// drawSight rings the target of the plan's action.
func (s *Scene) drawSight(f *ui.Frame, target *roadmap.Car) {
	at, radius := s.view.Camera.ToScreen(target.Point()), s.view.CarSize(target)*0.6
	f.Ring(at, radius, 5, ui.White)
	f.Ring(at, radius, 2.5, ui.RedDark)
}

// outline is the road from a place to the end of its segment, on the screen.
func (s *Scene) outline(from pursuit.Place) []ui.Point {
	half := s.view.Track.Width(from.Segment) / 2
	right := s.view.Track.SegmentLine(from, half)
	slices.Reverse(right)
	return s.view.Camera.Path(append(s.view.Track.SegmentLine(from, -half), right...))
}

func (s *Scene) drawStretch(f *ui.Frame, from pursuit.Place, fill ui.Colour) {
	outline := s.outline(from)
	for i := 0; i < len(outline)/2; i += 3 {
		s.view.Labels.Reserve(ui.Around(outline[i].Lerp(outline[len(outline)-1-i], 0.5), 44, 44))
	}
	if !f.Drawing() {
		return
	}
	opacity := 0.92
	if s.view.Track.Kind == pursuit.CountryMap || s.due.Machine.Class.Flies() && s.view.Track.Kind == pursuit.RoadMap {
		// The ground shows through an airway.
		opacity = 0.6
	}
	f.Fill(outline, ui.Fade(fill, opacity))
	f.Line(outline[0], outline[len(outline)-1], 2, ui.White)
	f.Stroke(outline[:len(outline)/2], 2.4, ui.Ink)
	f.Stroke(outline[len(outline)/2:], 2.4, ui.Ink)
}

// drawSegment tints a segment by its risk, with a tyre mark for each class shed in a drift.
func (s *Scene) drawSegment(f *ui.Frame, odds pursuit.SegmentOdds) {
	entry := pursuit.Place{Segment: odds.Segment}
	s.drawStretch(f, entry, tint(odds))
	if odds.Drift == 0 || !f.Drawing() {
		return
	}
	for i := range odds.Drift + 1 {
		across := (float64(i)/float64(odds.Drift) - 0.5) * s.view.Track.Width(odds.Segment) * 0.5
		line := s.view.Camera.Path(s.view.Track.SegmentLine(entry, across))
		f.Wake(line[:len(line)*2/3], 4, ui.Fade(ui.Ink, 0.7))
	}
}

// drawCourse is the line of the expected drive, with an arrowhead in each segment.
func (s *Scene) drawCourse(f *ui.Frame) {
	p, road, colour := s.planner, s.view, ui.LiveryOf(s.due.Paint()).Main
	line := road.Camera.Path(road.Track.Way(s.due.Shown().Place, p.outlook.Right.Distance, p.orders.TurnOff))
	if len(line) < 2 || !f.Drawing() {
		return
	}
	f.Stroke(line, 7, ui.White)
	f.Stroke(line, 4, colour)
	for _, odds := range p.outlook.Segments {
		if p.outlook.Marks[odds.Mark].Ahead+pursuit.MarkSpacing*3/2 > p.outlook.Right.Distance {
			break
		}
		at, heading := road.Track.Locate(roadmap.Middle(odds.Segment), 0)
		at = road.Camera.ToScreen(at)
		head := []ui.Point{at.Add(ink.Polar(heading, 10)), at.Add(ink.Polar(heading+2.4, 10)), at.Sub(ink.Polar(heading, 3)), at.Add(ink.Polar(heading-2.4, 10))}
		f.Outline(head, 3, ui.White)
		f.Fill(head, colour)
	}
}

// predicted is the way that the quarry would go to the turn that the prediction is about.
func (s *Scene) predicted() (way []ui.Point, end pursuit.Place, ok bool) {
	p := s.planner
	if p.orders.Predict == "" || p.midRound {
		return nil, end, false
	}
	quarry := s.view.Cars[s.due.Quarry]
	at := p.predictedAt
	turnsOff := p.orders.Predict == pursuit.TurnsOff
	if fork, why := p.state.Seat(quarry.ID).NextFork(); turnsOff && why == "" {
		at = fork.First
	}
	if at == pursuit.NoSegment {
		return nil, end, false
	}
	end = roadmap.Middle(at)
	length, _ := p.state.Course.Between(quarry.Place, end, 12*pursuit.SegmentLength)
	return s.view.Track.Way(quarry.Place, length, turnsOff), end, true
}

func (s *Scene) drawPrediction(f *ui.Frame) {
	way, end, ok := s.predicted()
	if !ok {
		return
	}
	quarry := s.view.Cars[s.due.Quarry]
	f.Dashed(s.view.Camera.Path(way), 8, 7, 4, ui.LiveryOf(quarry.Paint()).Main)
	s.view.Ghost(f, quarry, end)
}
