package mission

import (
	"errors"
	"fmt"
	"slices"

	"sabreandbullet/rules/dogfight"
	"sabreandbullet/rules/pursuit"
)

// checkRoad finds the faults of a pursuit. If there are none, it puts what is
// fixed after what moves, as the rules want it.
func (m *Mission) checkRoad() error {
	r, c := m.Road, m.catalogue
	r.tasked = m.HasMainObjective()
	if err := r.checkGround(c); err != nil {
		return err
	}
	faults := []error{r.checkPlaces(r.course(c).laid), m.checkRoadSides()}
	for i := range r.Vehicles {
		faults = append(faults, m.checkRoadUnit(i))
	}
	for i, o := range m.Aims() {
		faults = append(faults, m.checkRoadObjective(fmt.Sprintf("objective.%d", i), &o))
	}
	if err := errors.Join(faults...); err != nil {
		return err
	}
	fixed := func(u RoadUnit) bool { return u.class(c) == pursuit.Fixed }
	r.Vehicles = slices.Concat(
		slices.DeleteFunc(slices.Clone(r.Vehicles), fixed),
		slices.DeleteFunc(slices.Clone(r.Vehicles), func(u RoadUnit) bool { return !fixed(u) }))
	return nil
}

func (r *Road) checkGround(c *Catalogue) error {
	if _, err := c.ChooseTheatre(r.Theatre); err != nil {
		return err
	}
	moving := 0
	for i, u := range r.Vehicles {
		if u.class(c) != pursuit.Fixed {
			moving++
		}
		switch path := fmt.Sprintf("road.vehicle.%d", i); {
		case moving > pursuit.MaxVehicles:
			return faultf(path, "more vehicles than the limit of %d", pursuit.MaxVehicles)
		case i == pursuit.MaxUnits:
			return faultf(path, "more units, with those that are fixed, than the limit of %d", pursuit.MaxUnits)
		}
	}
	switch {
	case (r.Course == "") == (r.Layout == nil):
		return faultf("road.course", "give either a course by its id or a [road.layout] table")
	case r.Layout != nil:
		return r.Layout.lay("road.layout.")
	}
	return known("road.course", r.Course, c.Courses, func(course Course) string { return course.ID })
}

func (m *Mission) checkRoadSides() error {
	r, c := m.Road, m.catalogue
	for _, side := range []Side{Blue, Red} {
		if _, ok := find(r.Vehicles, func(u RoadUnit) bool { return u.Side == side }); !ok && (side == Blue || !r.tasked) {
			return faultf("road.vehicle", "the %v side has no vehicle", side)
		}
	}
	if !slices.ContainsFunc(r.Vehicles, func(u RoadUnit) bool { return u.class(c) != pursuit.Fixed && !m.HeldBack(u.ID) }) {
		return faultf("road.vehicle", "something that moves must be there from the start")
	}
	for i, u := range r.Vehicles {
		path := fmt.Sprintf("road.vehicle.%d.pursues", i)
		if u.Pursues == "" {
			continue
		}
		if err := r.knownUnit(path, u.Pursues); err != nil {
			return err
		}
		switch other := r.Vehicles[r.UnitID(u.Pursues)]; {
		case r.Kind() != Task:
			return faultf(path, "only a mission with objectives says who pursues whom; in a chase all pursue the quarry")
		case other.Side == u.Side || !u.class(c).Meets(other.class(c)):
			return faultf(path, "it can pursue only an enemy that moves as it does, on the surface or in flight")
		}
	}
	if r.Quarry == "" {
		return nil
	}
	if err := r.knownUnit("road.quarry", r.Quarry); err != nil {
		return err
	}
	if r.Vehicles[r.QuarryID()].class(c) == pursuit.Fixed || m.HeldBack(r.Quarry) {
		return faultf("road.quarry", "a quarry moves, and is there from the start")
	}
	return nil
}

func (r *Road) knownUnit(path, id string) error {
	return known(path, id, r.Vehicles, func(u RoadUnit) string { return u.ID })
}

// startingGap is the least distance, in metres, between two that start in one lane.
const startingGap = 7

func (m *Mission) checkRoadUnit(i int) error {
	r, c := m.Road, m.catalogue
	u, path := r.Vehicles[i], fmt.Sprintf("road.vehicle.%d.", i)
	if err := errors.Join(
		known(path+"type", u.Type, slices.Concat(c.Vehicles, c.Craft), func(v Vehicle) string { return v.ID }),
		c.knownPerson(path+"driver", u.Driver),
		c.knownTemperament(path+"temperament", u.Temperament),
		checkName(path+"name", u.Name),
		u.checkKit(path, c),
	); err != nil {
		return err
	}
	machine, _ := c.VehicleType(u.Type)
	machine.TopSpeed = RoadSpeed(u.Machine(c).Top.Metres())
	theatre, _ := c.ChooseTheatre(r.Theatre)
	course := r.course(c).laid
	switch key, cause := u.fault(theatre, course, machine, u.At); {
	case !dogfight.ID(u.ID).Valid():
		return faultf(path+"id", "an id is one word of letters, digits, _ and -, up to 40 of them")
	case u.Speed > machine.TopSpeed:
		return faultf(path+"speed", "the top speed of the %s is %d", u.Type, machine.TopSpeed)
	case key != "":
		return faultf(path+key, "%v", cause)
	case machine.Class.Flies() && u.Speed.Class() < pursuit.FlyingSpeed && !u.onStrip(course):
		return faultf(path+"speed", "nothing flies at less than %d: give it more, or start it on a strip in echelon 0", pursuit.FlyingSpeed.Metres())
	}
	for _, earlier := range r.Vehicles[:i] {
		if earlier.ID == u.ID {
			return faultf(path+"id", "there is already a vehicle %q", u.ID)
		}
		if earlier.LeftLane == u.LeftLane && earlier.Branch == u.Branch && earlier.Echelon == u.Echelon &&
			!m.HeldBack(u.ID) && !m.HeldBack(earlier.ID) && machine.Class.Meets(earlier.class(c)) && max(earlier.At-u.At, u.At-earlier.At) < startingGap {
			return faultf(path+"at", "%q is in the way: start %d m from it, or in the other lane", earlier.ID, startingGap)
		}
	}
	return nil
}

func (u *RoadUnit) onStrip(course *pursuit.Course) bool {
	segment := u.At / pursuit.SegmentLength.Metres()
	return u.Branch == 0 && u.Echelon == 0 && course.Segments[segment].Feature == pursuit.Strip
}
