// Package roadmap draws a pursuit, in every theatre. A round's events hold key frames, between which all vehicles
// move together. What else happens is shown as the clock passes it, and a mishap slows the clock.
package roadmap

import (
	"cmp"
	"math"

	"sabreandbullet/game/background"
	"sabreandbullet/game/store"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/pursuit"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view"
)

// Map shows a pursuit, and knows of it only through its events.
type Map struct {
	view.Board
	Course *pursuit.Course
	Track  *Track
	Cars   []*Car
	// Hero is the vehicle that the camera stays with; nil for the whole field.
	Hero      *Car
	Units     store.Units
	Framing   Framing
	Timetable Timetable
	Asides    Asides

	start   pursuit.State
	signs   []sign
	hazards []pursuit.Hazard
	skids   []*skidMark
	guns    gunfire
	weather weather
	now     moment
	turning *background.Job[land]
	playback
}

// New shows a mission as it stands before its first event.
func New(m *mission.Mission) *Map { return Running(m, Across) }

// Running is [New] for a course that runs some way over the screen.
func Running(m *mission.Mission, way Bearing) *Map {
	r := &Map{Board: view.Board{Mission: m}, start: m.RoadState(), Units: store.Metric}
	r.Course, r.Track, r.Asides = r.start.Course, newTrack(&r.start), Asides{road: r}
	r.weather = weather{Conditions: r.start.Conditions, camera: &r.Camera}
	r.lay(land{Scenery(m, way), way})
	r.enterCars()
	r.Rewind()
	return r
}

func (r *Map) enterCars() {
	m := r.Mission
	for id := range r.start.Vehicles {
		unit := m.Road.Vehicles[id]
		r.Cars = append(r.Cars, &Car{
			ID: pursuit.VehicleID(id), Entrant: r.start.Entrants[id], Side: unit.Side,
			Person: view.Person{ID: unit.Driver, Typed: unit.Name},
		})
		if r.start.Options.Duels {
			r.Cars[id].Favourite = m.Temperament(unit.Side, unit.Driver, unit.Temperament).Favourite()
		}
	}
	r.numberCars()
}

// StoryOf is a mission's story before it begins, without the cost of its land.
func StoryOf(m *mission.Mission) *view.Story {
	r := &Map{Board: view.Board{Mission: m}, start: m.RoadState()}
	r.enterCars()
	return new(view.NewStory(m, r))
}

// Rewind forgets all that has been played, and shows the mission's start.
func (r *Map) Rewind() {
	r.Round, r.playback, r.Notes = r.start.Round, playback{}, view.Notes{}
	r.hazards, r.skids = nil, nil
	r.guns = gunfire{board: &r.Board, kind: r.Track.Kind}
	r.Story = view.NewStory(r.Mission, r)
	r.Particles.Clear()
	r.now = moment{}
	for _, c := range r.Cars {
		c.Vehicle = r.start.Vehicles[c.ID]
		c.carMotion = carMotion{frame: c.Frame(), shown: c.Frame(), height: float64(c.Echelon)}
		if r.put(c, c.frame, 0); c.Fixed() {
			r.post(c)
		}
	}
	r.sizeCars(math.Inf(1))
}

// Quarry is the vehicle that is pursued, or nil in a race.
func (r *Map) Quarry() *Car {
	if id := r.Mission.Road.QuarryID(); id != pursuit.Nobody {
		return r.Cars[id]
	}
	return nil
}

// Measures words distances, and the hero's speeds, in the player's units.
func (r *Map) Measures() Measures { return r.MeasuresOf(cmp.Or(r.Hero, r.Cars[0])) }

// MeasuresOf words distances, and a vehicle's speeds at its own scale.
func (r *Map) MeasuresOf(c *Car) Measures {
	return Measures{Units: r.Units, Theatre: r.start.Theatre, Class: c.Machine.Class}
}

// Update shows the road in port, and lets seconds of animation pass.
func (r *Map) Update(f *ui.Frame, port ui.Rect, seconds float64) {
	r.Camera.Port = port
	// The land fills the port, unless panels leave so little of it that a round's drive would not fit.
	const longestDrive = 480 // metres
	open := cmp.Or(r.Framing.Open, port)
	along := open.W
	if r.Track.Bearing == Upward {
		along = min(open.W, open.H)
	}
	along = max(along, 120)
	r.Camera.MinZoom = min(max(port.W/r.Camera.World.W, port.H/r.Camera.World.H), along/longestDrive)
	if r.CatchUp {
		r.Skip(f)
	}
	if r.CatchUp || r.Camera.Zoom() == 0 {
		r.ShowAll()
		r.Camera.Cut()
		r.CatchUp = false
	}
	if r.keepClear(); r.Busy() {
		r.advance(f, seconds)
		r.chase()
	}
	if r.Busy() && seconds > 0 {
		f.Stir()
	}
	ambient := seconds * f.Liveliness()
	for _, c := range r.Cars {
		r.idle(c, ambient)
		r.Notes.Follow(c.Name, c.at)
		r.Notes.Follow(c.asideOwner(), c.at)
	}
	r.sizeCars(ambient)
	r.partWings(ambient)
	r.guns.advance(f, seconds)
	r.Particles.Advance(ambient)
	r.Notes.Advance(seconds)
	if r.Camera.Step(seconds, r.Calm); !r.Calm {
		r.weather.time += ambient
	}
	r.hum(f)
}

// OnScreen is where the middle of the road is shown at a place.
func (r *Map) OnScreen(p pursuit.Place) ui.Point {
	at, _ := r.Track.Locate(p, 0)
	return r.Camera.ToScreen(at)
}
