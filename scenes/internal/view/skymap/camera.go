package skymap

import (
	"slices"

	"sabreandbullet/rules/dogfight"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view"
)

// elbowRoom is how far the middle of an aircraft is kept from any panel, in layout units.
const elbowRoom = 34

// room is where on the screen a box of the world is best shown: beside the panels in the corner, or under them.
func (s *Map) room(box ui.Rect) ui.Rect {
	if s.Open.W == 0 {
		return s.Camera.Room(ui.Pt(130, 130))
	}
	beside, under := s.Open.Inset(elbowRoom, elbowRoom), s.Open.Inset(elbowRoom, elbowRoom)
	if !s.Covered.Overlaps(s.Open) {
		return beside
	}
	beside.CutLeft(s.Covered.Right() - s.Open.X)
	under.CutTop(s.Covered.Bottom() - s.Open.Y)
	// The camera cannot bring the map's edge below the middle of the port.
	if under.Y < s.Camera.Port.Centre().Y && view.Fit(box, under) > view.Fit(box, beside) {
		return under
	}
	return beside
}

// framing is the box round as much of the subject as the widest view can hold, and the room for it.
func (s *Map) framing() (room, box ui.Rect) {
	// Those who are being closed on come into view a little before they matter.
	const lead = 7
	places := s.subject
	if s.follows != nil {
		places = append(s.Company(s.follows, Striking+lead), places...)
	}
	box = view.Bounds(places[0])
	for _, p := range places[1:] {
		wider := view.Bounds(box.At(0, 0), box.At(box.W, box.H), p)
		if view.Fit(wider, s.room(wider)) >= s.Camera.MinZoom {
			box = wider
		}
	}
	return s.room(box), box
}

// keepSubject moves the camera the least that keeps the subject clear of the panels, which come and go.
func (s *Map) keepSubject() {
	if len(s.subject) == 0 || s.Camera.Held() {
		return
	}
	room, box := s.framing()
	if fit := view.Fit(box, room); fit < s.Camera.AimZoom() {
		s.Camera.FrameIn(room, box, fit)
	} else {
		s.Camera.RevealIn(room, box)
	}
}

// Watch has the camera keep places in sight, the chief ones first. It returns the seconds until they show.
func (s *Map) Watch(places ...ui.Point) float64 {
	s.subject, s.follows = places, nil
	return s.secondsToShow()
}

func (s *Map) secondsToShow() float64 {
	s.keepSubject()
	if s.Calm || s.Camera.Held() || len(s.subject) == 0 {
		return 0
	}
	room, box := s.framing()
	return s.Camera.SecondsUntil(room.Inset(-elbowRoom/2, -elbowRoom/2), box)
}

// Frame is [Map.Watch], but it takes the camera from the player, and moves in where that is worth while.
func (s *Map) Frame(places ...ui.Point) {
	s.Camera.Release()
	s.subject, s.follows = places, nil
	s.moveIn(1.25)
	s.keepSubject()
}

// moveIn frames the subject closely, if that would magnify it by more than some factor.
func (s *Map) moveIn(worthWhile float64) {
	if len(s.subject) == 0 || s.Camera.Held() {
		return
	}
	room, box := s.framing()
	zoom, now := min(view.Fit(box, room), CellZoom), s.Camera.AimZoom()
	if zoom > now*worthWhile || now > CellZoom {
		s.Camera.FrameIn(room, box, zoom)
	}
}

// LookAt brings a place into sight for the player, who then holds the camera.
func (s *Map) LookAt(place ui.Point) {
	box := view.Bounds(place)
	if room := s.room(box); !room.Contains(s.Camera.ToScreen(place)) {
		s.Camera.RevealIn(room, box)
		s.Camera.Hold()
	}
}

// Roomy adds to some places those of the others that can be shown with them at some zoom.
func (s *Map) Roomy(leastZoom float64, places []ui.Point, others ...ui.Point) []ui.Point {
	for _, p := range others {
		more := append(slices.Clip(places), p)
		if box := view.Bounds(more...); view.Fit(box, s.room(box)) >= leastZoom {
			places = more
		}
	}
	return places
}

// ShowAll aims the camera at every aircraft still flying.
func (s *Map) ShowAll() {
	var places []ui.Point
	for _, c := range s.Craft {
		if c.airborne() {
			places = append(places, c.Place())
		}
	}
	s.Frame(places...)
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
	s.subject, s.follows = slices.Concat([]ui.Point{s.Mover.Place()}, places, s.route), s.Mover
	// Through playback the camera stays as still as it can.
	if len(s.route) > 0 && s.rolled == 0 && s.Camera.AimZoom() < CellZoom {
		s.moveIn(1.8)
	}
	return &act{seconds: s.secondsToShow()}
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
