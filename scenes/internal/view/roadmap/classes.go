package roadmap

import (
	"cmp"
	"math"
	"slices"

	"sabreandbullet/rules/pursuit"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/sprites"
	"sabreandbullet/sprites/ink"
)

// capitalHull is the Hull from which something fixed is drawn as a capital ship.
const capitalHull = 36

// DrawMachine draws a machine of any class.
func DrawMachine(f *ui.Frame, m *pursuit.Machine, side sprites.Side, look sprites.Look, pose ui.Pose) {
	if art := cmp.Or(m.Art, m.ID); m.Class.Flies() {
		f.Aircraft(art, side, look, pose)
	} else {
		f.Vehicle(art, side, look, pose)
	}
}

// Draw shows the vehicle as it is now, whole or wrecked.
func (c *Car) Draw(f *ui.Frame, pose ui.Pose) { DrawMachine(f, &c.Machine, c.Paint(), c.look(), pose) }

// Fixed reports a gun, a building or a capital ship.
func (c *Car) Fixed() bool { return c.Machine.Class == pursuit.Fixed }

func (c *Car) flies() bool { return c.Machine.Class.Flies() }

func (c *Car) floats() bool {
	return c.Machine.Class == pursuit.Boat || c.Machine.Class == pursuit.Ship
}

// Height is the echelon as it is shown, between two while it changes.
func (c *Car) Height() float64 { return c.height }

// bulk is how large a unit is drawn beside a car.
func (c *Car) bulk() float64 {
	switch {
	case c.Fixed() && c.Machine.Hull >= capitalHull:
		return 3.2
	case c.Machine.Class == pursuit.Ship:
		return 1.6
	case c.flies() && c.Machine.Class != pursuit.Spacecraft:
		return 0.95 + 0.07*c.height
	case c.Fixed():
		return 0.85
	}
	return 1
}

// crowds reports whether two units are drawn on one level, and so must not cover each other.
func (c *Car) crowds(other *Car) bool {
	return c != other && other.Status != pursuit.Awaited && !c.Fixed() && !other.Fixed() && c.flies() == other.flies() && (!c.flies() || !c.Out() && !other.Out())
}

// post stands something fixed beside the course, on its own side unless the other has more room, and facing whoever comes.
func (r *Map) post(c *Car) {
	own := math.Copysign(1, float64(c.Across))
	off, best := r.Track.Width(c.Segment)/2+5+largestLength*c.bulk()*0.45, -1.0
	for _, side := range []float64{own, -own} {
		at, heading := r.Track.Locate(c.Place, side*off)
		room := off - 1
		for _, s := range r.Course.Segments {
			middle, _ := r.Track.Locate(Middle(s.ID), 0)
			room = min(room, middle.Sub(at).Len())
		}
		for _, other := range r.Cars[:c.ID] {
			room = min(room, other.at.Sub(at).Len()/2)
		}
		if room > best {
			c.at, c.heading, best = at, heading+math.Pi, room
		}
	}
}

// circle takes a craft that stays over one spot once round a ring, which is the smaller the later in the round it began.
func (r *Map) circle(c *Car, time pursuit.Time) {
	const widest = 20
	left := float64(max(pursuit.RoundTime-c.straightUntil, 1))
	radius, turned := widest*left/float64(pursuit.RoundTime), 2*math.Pi*float64(time-c.straightUntil)/left
	c.at = c.at.Add(ink.Polar(c.heading+math.Pi/2, radius)).Sub(ink.Polar(c.heading+math.Pi/2+turned, radius))
	c.heading += turned
}

// rise brings the height that is shown toward the true one. A wrecked aircraft falls to the ground.
func (r *Map) rise(c *Car, seconds float64) {
	const echelonsASecond = 1.6
	want := float64(c.Echelon)
	if c.Status == pursuit.Wrecked && r.Track.Kind != pursuit.SpaceMap {
		want = 0
	}
	c.height += min(max(want-c.height, -echelonsASecond*seconds), echelonsASecond*seconds)
}

// Present lists the units that are on the course, without the reinforcements still to come.
func (r *Map) Present() []*Car {
	return slices.DeleteFunc(slices.Clone(r.Cars), func(c *Car) bool { return c.Status == pursuit.Awaited })
}

// HasHeight reports whether anything in the battle flies.
func (r *Map) HasHeight() bool { return slices.ContainsFunc(r.Cars, (*Car).flies) }

// State is the battle as far as playback has got, without its hazards.
func (r *Map) State() *pursuit.State {
	if r.now.played != r.played || r.now.state == nil {
		state := r.start.Clone()
		state.Hazards, state.Plane = nil, r.start.Plane+r.planeShift
		for _, c := range r.Cars {
			v := &state.Vehicles[c.ID]
			*v = c.Vehicle
			v.Place = c.frame.Place
		}
		r.now = moment{played: r.played, state: &state}
	}
	return r.now.state
}

// moment keeps what is worked out from the events played so far.
type moment struct {
	played int
	state  *pursuit.State
	// covers are for the vehicle covered.
	covers  []pursuit.Cover
	covered *Car
}

// Covers lists the enemy weapons that can reach a vehicle in some echelon.
func (r *Map) Covers(c *Car) []pursuit.Cover {
	if state := r.State(); r.now.covered != c {
		r.now.covers, r.now.covered = state.Seat(c.ID).Cover(), c
	}
	return r.now.covers
}

// Echelons are the lowest and the highest that are shown. In the air they stay the same all through a battle.
func (r *Map) Echelons() (lowest, highest pursuit.Echelon) {
	if r.Track.Kind == pursuit.SpaceMap {
		return r.State().Echelons()
	}
	return r.start.Echelons()
}
