package mission

import (
	"errors"
	"fmt"
	"slices"

	"sabreandbullet/rules/pursuit"
)

// CourseEnd is the id of the place that every course has: its goal.
const CourseEnd = "goal"

// RoadPlace is a line across the course that objectives and triggers can name.
type RoadPlace struct {
	ID   string    `toml:"id" data:"required,word"`
	At   int       `toml:"at" data:"required" range:"0..100000"` // metres along the main road
	Name Text      `toml:"name,inline,omitempty" data:"word"`
	Kind PlaceKind `toml:"kind,omitempty"`
}

// Segment is the one that the place lies in.
func (p RoadPlace) Segment() pursuit.SegmentID {
	return pursuit.SegmentID(p.At / pursuit.SegmentLength.Metres())
}

// Place finds a place by id. The CourseEnd is not among them.
func (r *Road) Place(id string) (RoadPlace, bool) {
	return find(r.Places, func(p RoadPlace) bool { return p.ID == id })
}

func (r *Road) roster(c *Catalogue) roster {
	named := roster{places: []string{CourseEnd}}
	for _, u := range r.Vehicles {
		named.units = append(named.units, rosterUnit{u.ID, u.Side, u.class(c) != pursuit.Fixed})
	}
	for _, p := range r.Places {
		named.places = append(named.places, p.ID)
	}
	return named
}

func (r *Road) checkPlaces(course *pursuit.Course) error {
	var faults []error
	taken := map[string]bool{CourseEnd: true}
	for i, p := range r.Places {
		if len(faults) >= mostFaults {
			break
		}
		path := fmt.Sprintf("road.place.%d.", i)
		if taken[p.ID] {
			faults = append(faults, faultf(path+"id", "there is already a place %q", p.ID))
		}
		taken[p.ID] = true
		if length := course.Length().Metres(); p.At >= length {
			faults = append(faults, faultf(path+"at", "the course is only %d m long; its end is the place %q", length, CourseEnd))
		}
	}
	return errors.Join(faults...)
}

// checkRoadObjective finds what a unit that an objective names could never do.
func (m *Mission) checkRoadObjective(path string, o *Objective) error {
	r, c := m.Road, m.catalogue
	place, named := r.Place(o.Place)
	bypassed := func(f pursuit.Fork) bool { return f.From < place.Segment() && place.Segment() < f.To }
	switch {
	case o.Kind != PickUp:
	case o.Place == CourseEnd:
		return faultf(path+".place", "nobody can be picked up at the goal")
	case named && slices.ContainsFunc(r.course(c).laid.Forks, bypassed):
		return faultf(path+".place", "a side road goes round %q: put it where every way passes", o.Place)
	}
	for _, u := range r.Vehicles {
		pursuer := func(other RoadUnit) bool { return m.entrant(other).Quarry == r.UnitID(u.ID) }
		switch class := u.class(c); {
		case !slices.Contains(o.Units, u.ID) || o.Kind == Destroy || o.Kind == Protect:
		case class == pursuit.Fixed, class.Flies() && o.Kind != Reach:
			return faultf(path+".units", "%q is of the class %q, which does not go with kind = %q", u.ID, class, o.Kind)
		case o.Kind == Capture && !slices.ContainsFunc(r.Vehicles, pursuer):
			return faultf(path+".units", "only a pursuer can capture %q: make it the quarry", u.ID)
		case o.Kind == PickUp && named && u.At >= place.Segment().Middle().Metres():
			return faultf(path+".place", "%q starts beyond it", u.ID)
		}
	}
	return nil
}

// RoadObjective tells the rules what the objectives that are not yet settled ask
// for. Those that still come After something have nobody waiting to be picked up.
func (m *Mission) RoadObjective(unsettled []Objective) *pursuit.Objective {
	if len(m.Objectives) == 0 {
		return nil
	}
	r, asked := m.Road, &pursuit.Objective{}
	add := func(to *[]pursuit.VehicleID, units ...string) {
		for _, unit := range units {
			*to = append(*to, r.UnitID(unit))
		}
	}
	for _, o := range m.Aims() {
		add(&asked.Named, o.Units...)
	}
	if m.HasMainObjective() {
		if asked.Rounds = r.Rounds; r.Quarry != "" {
			add(&asked.Protect, r.Quarry)
		}
	}
	lists := map[Goal]*[]pursuit.VehicleID{Destroy: &asked.Destroy, Capture: &asked.Capture, Protect: &asked.Protect, Reach: &asked.Arrive, PickUp: &asked.Arrive}
	for _, o := range unsettled {
		if place, _ := r.Place(o.Place); o.Kind == PickUp && o.After == "" {
			for _, unit := range o.Units {
				asked.Stops = append(asked.Stops, pursuit.Stop{Unit: r.UnitID(unit), Segment: place.Segment()})
			}
		}
		if o.Optional {
			m.askOnTheSide(asked, o)
			continue
		}
		if add(lists[o.Kind], o.Units...); o.Round > 0 && !o.Kind.Passive() {
			asked.Rounds = min(asked.Rounds, o.Round)
		}
	}
	return asked
}

// askOnTheSide adds what a side objective asks for.
func (m *Mission) askOnTheSide(asked *pursuit.Objective, o Objective) {
	r := m.Road
	var toGo pursuit.Distance
	if place, named := r.Place(o.Place); named {
		toGo = r.course(m.catalogue).laid.Length() - pursuit.Distance(place.At)*pursuit.Metre
	}
	for _, unit := range o.Units {
		switch id := r.UnitID(unit); {
		case o.Kind == Destroy, o.Kind == Protect:
			asked.Prizes = append(asked.Prizes, id)
		case o.Kind == Reach && o.Round > 0:
			asked.Appointments = append(asked.Appointments, pursuit.Appointment{Unit: id, ToGo: toGo, Round: o.Round})
		}
	}
}
