package view

import (
	"cmp"
	"math"

	"sabreandbullet/game/store"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/pursuit"
	"sabreandbullet/scenes/internal/ui"
)

// Road shows a pursuit, and knows of it only through its events.
type Road struct {
	board
	Course *pursuit.Course
	Cars   []*Car
	// Hero is the vehicle that the camera stays with; nil for the whole field.
	Hero *Car
	// Privy says, by side, whose sightings of hazards may be shown. It starts with both.
	Privy [2]bool
	Units store.Units

	start   pursuit.State
	signs   []roadSign
	hazards []sighting
	skids   []*skidMark
	bursts  []burst
	// weatherTime moves rain and snow, at the pace of the animations.
	weatherTime float64
	now         roadMoment
	roadPlayback
}

// NewRoad shows a mission as it stands before its first event.
func NewRoad(m *mission.Mission) *Road {
	r := &Road{board: board{mission: m, scenery: LayOut(m)}, start: m.RoadState(), Privy: [2]bool{true, true}, Units: store.Metric}
	r.Course = r.start.Course
	r.signs = r.placeSigns()
	left, top, right, bottom := r.scenery.Terrain.Bounds()
	r.Camera = Camera{World: ui.R(left, top, right-left, bottom-top), MaxZoom: closestZoom}
	for id := range r.start.Vehicles {
		unit := m.Road.Vehicles[id]
		r.Cars = append(r.Cars, &Car{ID: pursuit.VehicleID(id), Entrant: r.start.Entrants[id], Side: unit.Side, Person: Person{ID: unit.Driver, Typed: unit.Name}})
	}
	r.numberCars()
	r.Rewind()
	return r
}

// Rewind forgets all that has been played, and shows the mission's start.
func (r *Road) Rewind() {
	r.Round, r.roadPlayback, r.notes = r.start.Round, roadPlayback{}, notes{}
	r.hazards, r.skids, r.bursts = nil, nil, nil
	r.Story = newStory(r.mission, r)
	r.particles.Clear()
	r.now = roadMoment{}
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
func (r *Road) Quarry() *Car {
	if id := r.mission.Road.QuarryID(); id != pursuit.Nobody {
		return r.Cars[id]
	}
	return nil
}

// Conditions are the weather and the light.
func (r *Road) Conditions() pursuit.Conditions { return r.start.Conditions }

// Measures words distances, and the hero's speeds, in the player's units.
func (r *Road) Measures() Measures { return r.MeasuresOf(cmp.Or(r.Hero, r.Cars[0])) }

// MeasuresOf words distances, and a vehicle's speeds at its own scale.
func (r *Road) MeasuresOf(c *Car) Measures {
	return Measures{Units: r.Units, Theatre: r.start.Theatre, Class: c.Machine.Class}
}

// Update shows the road in port, and lets seconds of animation pass.
func (r *Road) Update(f *ui.Frame, port ui.Rect, seconds float64) {
	r.Camera.Port = port
	r.Camera.MinZoom = max(port.W/r.Camera.World.W, port.H/r.Camera.World.H)
	if r.CatchUp {
		r.Skip(f)
	}
	if r.CatchUp || r.Camera.Zoom() == 0 {
		r.ShowAll()
		r.Camera.step(true)
		r.CatchUp = false
	}
	if r.keepClear(); r.Busy() {
		r.advance(f, seconds)
		r.chase()
	}
	for _, c := range r.Cars {
		r.idle(c, seconds)
		r.notes.follow(c.Name, c.at)
	}
	r.sizeCars(seconds)
	r.partWings(seconds)
	r.ageBursts(f, seconds)
	r.particles.Advance(seconds)
	r.notes.Advance(seconds)
	if r.Camera.step(r.Calm); !r.Calm {
		r.weatherTime += seconds
	}
	r.hum(f)
}
