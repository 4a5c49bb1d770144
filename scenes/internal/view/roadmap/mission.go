package roadmap

import (
	"cmp"
	"math"

	"sabreandbullet/audio"
	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/pursuit"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view"
)

// UnitName is what a unit is called on the map.
func (r *Map) UnitName(f *ui.Frame, id string) string {
	return r.Cars[r.Mission.Road.UnitID(id)].Short(f)
}

// IsGoal reports whether a place is the end of the course.
func (*Map) IsGoal(id string) bool { return id == mission.CourseEnd }

// PlaceName is what a place is called on the map.
func (r *Map) PlaceName(f *ui.Frame, id string) string {
	if id == mission.CourseEnd {
		return f.T("road.goal")
	}
	place, _ := r.Mission.Road.Place(id)
	return cmp.Or(view.Localized(f, place.Name), id)
}

// notice follows a step of the mission's story.
func (r *Map) notice(f *ui.Frame, e pursuit.Event, n battle.Notice) {
	if !r.Story.Note(n) {
		return
	}
	if r.logged = append(r.logged, e); !r.skipping {
		f.Sound.Play(audio.Card, 0)
	}
}

// Errands are the places on the course to which open objectives send somebody.
func (r *Map) Errands() (places []mission.RoadPlace) {
	for i, o := range r.Story.Standings {
		if place, named := r.Mission.Road.Place(o.Place); named && o.Status == battle.Open && r.Story.Shows(i) {
			places = append(places, place)
		}
	}
	return places
}

// Spot is where a named place lies on the course.
func Spot(place mission.RoadPlace) pursuit.Place {
	return pursuit.Place{Segment: place.Segment(), Along: pursuit.Distance(place.At) * pursuit.Metre % pursuit.SegmentLength}
}

// drawErrands rules a line across the course at each, with its name.
func (r *Map) drawErrands(f *ui.Frame) {
	for _, place := range r.Errands() {
		spot := Spot(place)
		half := r.Track.Width(spot.Segment)/2 + 3
		left, heading := r.Track.Locate(spot, -half)
		right, _ := r.Track.Locate(spot, half)
		line := r.Camera.Path([]ui.Point{left, right})
		if !r.Labels.Room.Contains(line[0]) {
			continue
		}
		f.Stroke(line, 7, ui.Ink)
		f.Dashed(line, 7, 7, 4, ui.Amber)
		name, style := r.PlaceName(f, place.ID), ui.Bold(14, ui.Ink)
		box := r.Labels.Place(line[0], ui.Pt(min(f.Width(name, style), 220)+44, 28), 14, heading-math.Pi/2)
		view.Pin(f, box, line[0], 0, ui.Amber)
		f.Icon("flag", box.CutLeft(32).Centre(), 17, ui.Ink)
		f.Fit(name, box, style)
	}
}
