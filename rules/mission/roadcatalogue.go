package mission

import (
	"errors"
	"io/fs"
	"slices"
	"strconv"

	"sabreandbullet/rules/pursuit"
	"sabreandbullet/rules/reason"
)

// RoadSpeed is a speed as files give it, in metres a round.
type RoadSpeed int

// UnmarshalText accepts only the speed of a class.
func (s *RoadSpeed) UnmarshalText(text []byte) error {
	metres, err := strconv.ParseFloat(string(text), 64)
	if _, ok := pursuit.SpeedOf(int(metres)); err != nil || !ok || float64(int(metres)) != metres {
		return reason.Errorf("a speed is 0, 25, 50, 75, 100, 150, 200, 300 or 400, not %.20q", text)
	}
	*s = RoadSpeed(metres)
	return nil
}

// Class is the speed as the rules count it.
func (s RoadSpeed) Class() pursuit.Speed {
	class, _ := pursuit.SpeedOf(int(s))
	return class
}

// Vehicle is a type of vehicle as files give it.
type Vehicle struct {
	ID              string       `toml:"id" data:"required,word"`
	TopSpeed        RoadSpeed    `toml:"top_speed"`
	Acceleration    int          `toml:"acceleration" range:"1..8"`
	Maneuverability int          `toml:"maneuverability" range:"-9..9"`
	Stability       int          `toml:"stability" range:"-9..9"`
	Reliability     int          `toml:"reliability" range:"0..20"`
	Ruggedness      int          `toml:"ruggedness" range:"0..60"`
	Hull            int          `toml:"hull" range:"1..999"`
	Armor           int          `toml:"armor" range:"0..60"`
	OffRoad         bool         `toml:"offroad"`
	Gun             *pursuit.Gun `toml:"gun"`

	// The rest is for theatres. Art is the id of its drawing, if that is not its own.
	Art            string           `toml:"art" data:"word"`
	Class          pursuit.Class    `toml:"class"`
	Weapons        []pursuit.Weapon `toml:"weapons"`
	Climb          int              `toml:"climb" range:"0..9"`
	Ceiling        pursuit.Echelon  `toml:"ceiling" range:"0..5"`
	FollowsTerrain bool             `toml:"follows_terrain"`
}

// SetDefaults makes it the reference car, for a file to change.
func (v *Vehicle) SetDefaults() {
	m := pursuit.ReferenceCar()
	*v = Vehicle{
		TopSpeed: RoadSpeed(m.Top.Metres()), Acceleration: m.Acceleration,
		Reliability: m.Reliability, Ruggedness: m.Ruggedness, Hull: m.Hull,
	}
}

// Machine is the vehicle as the rules take it.
func (v Vehicle) Machine() pursuit.Machine {
	m := pursuit.Machine{
		ID: v.ID, Top: v.TopSpeed.Class(), Acceleration: v.Acceleration, Maneuverability: v.Maneuverability, Stability: v.Stability,
		Reliability: v.Reliability, Ruggedness: v.Ruggedness, Hull: v.Hull, Armor: v.Armor, OffRoad: v.OffRoad,
		Art: v.Art, Class: v.Class, Weapons: v.Weapons, Climb: v.Climb, Ceiling: v.Ceiling, FollowsTerrain: v.FollowsTerrain,
	}
	if v.Gun != nil {
		m.Gun = *v.Gun
	}
	return m
}

// RoadHazard is a hazard as files give it. What is left out comes from its kind.
type RoadHazard struct {
	Kind    pursuit.HazardKind `toml:"kind" data:"required"`
	Segment pursuit.SegmentID  `toml:"segment" data:"required"`
	Lanes   pursuit.Lanes      `toml:"lanes,omitempty"`
	Force   *int               `toml:"force,omitempty" range:"-20..20"`
	Sight   *int               `toml:"sight,omitempty" range:"0..400"`
}

// Hazard is the hazard as the rules take it.
func (r RoadHazard) Hazard() pursuit.Hazard {
	h := pursuit.NewHazard(r.Kind, r.Segment)
	if r.Lanes != "" {
		h.Lanes = r.Lanes
	}
	if r.Force != nil {
		h.Force = *r.Force
	}
	if r.Sight != nil {
		h.Sight = pursuit.Distance(*r.Sight) * pursuit.Metre
	}
	return h
}

// CourseHazard is a hazard of a course, which is there in so many battles of a hundred.
type CourseHazard struct {
	RoadHazard
	Chance int `toml:"chance" range:"0..100"`
}

// SetDefaults puts the hazard in every battle.
func (h *CourseHazard) SetDefaults() { h.Chance = 100 }

// Course is a course with its hazards. One that a mission brings has no ID.
type Course struct {
	ID string `toml:"-"`
	pursuit.Layout
	Hazards []CourseHazard `toml:"hazard,omitempty"`
	// SetPieces come into play only in a mission that asks for them.
	SetPieces []pursuit.SetPiece `toml:"set_piece,omitempty"`

	laid *pursuit.Course
}

// Laid is the course on its map.
func (c *Course) Laid() *pursuit.Course { return c.laid }

// lay checks the course and lays it. Its faults' paths begin with the prefix.
func (c *Course) lay(prefix string) error {
	laid, err := pursuit.Lay(c.Layout)
	if err == nil {
		err = laid.CheckSpacing()
	}
	if err == nil {
		hazards := make([]pursuit.Hazard, len(c.Hazards))
		for i, h := range c.Hazards {
			hazards[i] = h.Hazard()
		}
		err = laid.CheckHazards(hazards)
	}
	if err == nil {
		err = laid.CheckSetPieces(c.SetPieces)
	}
	if mistake, ok := errors.AsType[*pursuit.LayoutError](err); ok {
		return faultf(prefix+mistake.Path, "%v", mistake)
	}
	c.laid = laid
	return err
}

// readRoad reads the vehicles, and the courses that their file lists.
func (c *Catalogue) readRoad(fsys fs.FS) error {
	courses, err := c.readVehicles(fsys)
	for i := 0; i < len(courses) && err == nil; i++ {
		err = c.readCourse(fsys, courses[i])
	}
	return err
}

func (c *Catalogue) readVehicles(fsys fs.FS) (courses []string, err error) {
	var file struct {
		Version  int       `toml:"version" data:"required"`
		Courses  []string  `toml:"courses" data:"word"`
		Vehicles []Vehicle `toml:"vehicle"`
	}
	once := func(path string, id *string) error {
		if slices.Contains(courses, *id) {
			return faultf(path, "%q is named twice", *id)
		}
		return nil
	}
	err = readCatalogueFile(fsys, "data/vehicles.toml", &file, func() error {
		return errors.Join(
			addEach(&c.Vehicles, "vehicle", file.Vehicles, c.checkVehicle), addEach(&courses, "courses", file.Courses, once),
		)
	})
	return courses, err
}

func (c *Catalogue) checkVehicle(path string, v *Vehicle) error {
	if _, twice := c.VehicleType(v.ID); twice {
		return faultf(path+".id", "there is already a vehicle %q", v.ID)
	}
	if key, cause := v.fault(); key != "" {
		return faultf(path+"."+key, "%v", cause)
	}
	return nil
}

type courseFile struct {
	Version int `toml:"version" data:"required"`
	Course
}

func (c *Catalogue) readCourse(fsys fs.FS, id string) error {
	var file courseFile
	return readCatalogueFile(fsys, coursesFolder+id+".toml", &file, func() error {
		if c.course(id) != nil || id == GeneratedCourse {
			return faultf("", "there is already a course %q", id)
		}
		if err := file.lay(""); err != nil {
			return err
		}
		file.ID = id
		c.Courses = append(c.Courses, file.Course)
		return nil
	})
}

// VehicleType finds a type of vehicle or craft by id.
func (c *Catalogue) VehicleType(id string) (Vehicle, bool) {
	named := func(v Vehicle) bool { return v.ID == id }
	if v, ok := find(c.Vehicles, named); ok {
		return v, true
	}
	return find(c.Craft, named)
}

// course finds a designed course by id, or returns nil.
func (c *Catalogue) course(id string) *Course {
	if i := slices.IndexFunc(c.Courses, func(course Course) bool { return course.ID == id }); i >= 0 {
		return &c.Courses[i]
	}
	return nil
}
