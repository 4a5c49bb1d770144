package mission

import (
	"slices"

	"sabreandbullet/rules/datafile"
	"sabreandbullet/rules/dice"
	"sabreandbullet/rules/pursuit"
)

// RoadKind is what a battle on the road is about, as the blue side sees it.
type RoadKind string

// The kinds of battle on the road.
const (
	Chase  RoadKind = "chase"  // blue pursues a red quarry
	Escape RoadKind = "escape" // red pursues a blue quarry
	Race   RoadKind = "race"   // the first vehicle at the goal wins for its side
	Task   RoadKind = "task"   // the mission's objectives decide it
)

// UnmarshalText reads a kind in any letter case.
func (k *RoadKind) UnmarshalText(text []byte) error {
	return datafile.ReadWord(k, text, Chase, Escape, Race)
}

// Road is the set-up of a pursuit. It names a designed Course or brings its own Layout.
type Road struct {
	// Theatre is an id in the catalogue, or nothing for the road.
	Theatre string `toml:"theatre,omitempty" data:"word"`
	Course  string `toml:"course,omitempty" data:"word"`
	pursuit.Conditions
	// Quarry is the vehicle that the other side pursues; a race has none.
	Quarry string `toml:"quarry,omitempty" data:"word"`
	// Sporting bars ramming and shooting.
	Sporting bool `toml:"sporting,omitempty"`
	pursuit.Options
	Rounds   int         `toml:"rounds" range:"1..500"`
	Vehicles []RoadUnit  `toml:"vehicle" data:"required"`
	Layout   *Course     `toml:"layout,omitempty"`
	Places   []RoadPlace `toml:"place,omitempty"`

	// tasked is whether its mission has a main objective.
	tasked bool
}

const roadRounds = 80

// SetDefaults sets what a file may leave out.
func (r *Road) SetDefaults() { r.Rounds = roadRounds }

// RoadUnit is a vehicle as it starts. Type, Driver and Temperament are ids in
// the catalogue; with no Driver it has somebody ordinary.
type RoadUnit struct {
	ID          string    `toml:"id" data:"required,word"`
	Side        Side      `toml:"side" data:"required"`
	Type        string    `toml:"type" data:"required,word"`
	Driver      string    `toml:"driver,omitempty" data:"word"`
	Name        string    `toml:"name,omitempty"` // shown in place of the driver's
	Temperament string    `toml:"temperament,omitempty" data:"word"`
	Luck        *int      `toml:"luck,omitempty" range:"0..9"`
	At          int       `toml:"at" range:"0..100000"` // metres along the main road
	LeftLane    bool      `toml:"left_lane,omitempty"`
	Speed       RoadSpeed `toml:"speed"`
	Load        int       `toml:"load,omitempty" range:"0..400"`
	// Tuning is added to the type's Maneuverability.
	Tuning int `toml:"tuning,omitempty" range:"-3..5"`
	// Pursues is an enemy whose maneuvers it may predict, if that is not the quarry.
	Pursues string   `toml:"pursues,omitempty" data:"word"`
	Traits  Training `toml:"traits,inline,omitempty"`
	// Talents are ids among the catalogue's DriverTalents.
	Talents []string `toml:"talents,omitempty" data:"word"`
	Refit   CarRefit `toml:"refit,inline,omitempty"`
	Posting
	Wear
}

// Kind follows from whose the quarry is.
func (r *Road) Kind() RoadKind {
	switch quarry := r.QuarryID(); {
	case r.tasked:
		return Task
	case quarry == pursuit.Nobody:
		return Race
	case r.Vehicles[quarry].Side == Blue:
		return Escape
	}
	return Chase
}

// QuarryID is the quarry's index among the Vehicles, or Nobody.
func (r *Road) QuarryID() pursuit.VehicleID { return r.UnitID(r.Quarry) }

// UnitID is a unit's index among the Vehicles, or Nobody.
func (r *Road) UnitID(id string) pursuit.VehicleID {
	return pursuit.VehicleID(slices.IndexFunc(r.Vehicles, func(u RoadUnit) bool { return u.ID == id }))
}

func (r *Road) course(c *Catalogue) *Course {
	if r.Layout != nil {
		return r.Layout
	}
	return c.course(r.Course)
}

func (u *RoadUnit) class(c *Catalogue) pursuit.Class {
	machine, _ := c.VehicleType(u.Type)
	return machine.Class
}

// theatre is a plain road unless the mission has something that only a theatre's rules cover.
func (r *Road) theatre(c *Catalogue) pursuit.Theatre {
	if !r.tasked && !slices.ContainsFunc(r.Vehicles, func(u RoadUnit) bool { return u.class(c) != pursuit.Car }) {
		return pursuit.Road()
	}
	t, _ := c.ChooseTheatre(r.Theatre)
	return t.Rules()
}

const hazardStream = 0x68617a

// RoadState is the position in which a pursuit mission starts. Its vehicles
// are in the order of the mission's, and their teams are the sides.
func (m *Mission) RoadState() pursuit.State {
	road, c := m.Road, m.catalogue
	course, r := road.course(c), dice.New(uint64(m.Seed), hazardStream)
	var hazards []pursuit.Hazard
	for _, h := range course.Hazards {
		if r.IntN(100) < h.Chance {
			hazards = append(hazards, h.Hazard())
		}
	}
	state := pursuit.NewState(course.laid, road.Conditions, hazards)
	state.Options = road.Options
	if road.SetPieces {
		state.Course = course.laid.With(course.SetPieces)
	}
	state.Sporting, state.Theatre, state.Objective = road.Sporting, road.theatre(c), m.RoadObjective(m.Aims())
	for _, u := range road.Vehicles {
		v := u.Enter(&state, m.entrant(u), u.At, u.Speed)
		if v.Across = pursuit.RightLane; u.LeftLane {
			v.Across = pursuit.LeftLane
		}
		if v.Motion.Lane = v.Across; m.HeldBack(u.ID) {
			v.Status = pursuit.Awaited
		}
		u.apply(v)
		if u.Luck != nil {
			v.Luck = *u.Luck
		} else if u.Traits.Apply(c.Traits(u.Driver)).Ace {
			v.Luck = m.Luck(u.Side)
		}
	}
	return state
}

func (m *Mission) entrant(u RoadUnit) pursuit.Entrant {
	road, c := m.Road, m.catalogue
	machine := u.Machine(c)
	traits := u.Traits.Apply(c.Traits(u.Driver))
	e := pursuit.Entrant{
		Name: u.ID, Machine: machine, Load: u.Load, Team: int(u.Side), Quarry: road.UnitID(u.Pursues),
		Skills: pursuit.SkillsOf(traits.Piloting, traits.Shooting, traits.Agility, traits.Smarts),
	}
	e.Skills.Command = int(traits.Spirit) - 1
	for _, id := range u.Talents {
		talent, _ := c.DriverTalent(id)
		e.Learn(talent)
	}
	if id := road.QuarryID(); id != pursuit.Nobody && u.Pursues == "" {
		if quarry := road.Vehicles[id]; quarry.Side != u.Side && machine.Class.Meets(quarry.class(c)) {
			e.Quarry = id
		}
	}
	return e
}
