package referee

import (
	"errors"
	"fmt"
	"slices"

	"sabreandbullet/rules/datafile"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/pursuit"
)

const maxRoadRounds = 500

// roadFile is a pursuit as a tabletop player types it in.
type roadFile struct {
	Game    string `toml:"game"`
	Theatre string `toml:"theatre" data:"word"`
	pursuit.Conditions
	pursuit.Options
	Pieces   []pursuit.SetPiece `toml:"set_piece"`
	Course   []pursuit.Ground   `toml:"course" data:"required"`
	Sides    []pursuit.SideRoad `toml:"side"`
	Hazards  []roadFileHazard   `toml:"hazard"`
	Vehicles []roadFileVehicle  `toml:"vehicle" data:"required"`
	Rounds   []roadFileRound    `toml:"round" data:"word"`

	source  *datafile.File
	theatre mission.Theatre
}

type roadFileHazard struct {
	mission.RoadHazard
	Known bool `toml:"known"`
}

type roadFileVehicle struct {
	mission.Vehicle
	mission.Posting
	Speed     mission.RoadSpeed `toml:"speed"`
	At        int               `toml:"at" range:"0..100000"`
	Side      string            `toml:"side" data:"word"`
	Quarry    string            `toml:"quarry" data:"word"`
	Load      int               `toml:"load" range:"0..400"`
	Wounds    int               `toml:"wounds" range:"0..5"`
	Shock     int               `toml:"shock" range:"0..60"`
	Luck      int               `toml:"luck" range:"0..9"`
	Heat      int               `toml:"heat" range:"0..6"`
	Damaged   []pursuit.System  `toml:"damaged"`
	Piloting  int               `toml:"piloting" range:"0..20"`
	Gunnery   int               `toml:"gunnery" range:"0..20"`
	Reflex    int               `toml:"reflex" range:"0..20"`
	Awareness int               `toml:"awareness" range:"0..20"`
	Command   int               `toml:"command" range:"0..20"`
}

// SetDefaults makes it the reference car with its driver.
func (v *roadFileVehicle) SetDefaults() {
	v.Vehicle.SetDefaults()
	e := pursuit.ReferenceEntrant()
	v.Load = e.Load
	v.Piloting, v.Gunnery, v.Reflex, v.Awareness = e.Skills.Piloting, e.Skills.Gunnery, e.Skills.Reflex, e.Skills.Awareness
	v.Command, v.Climb, v.Ceiling = e.Skills.Piloting, 1, pursuit.VeryHigh
}

// readRoadFile reads a pursuit file and sets up its first round.
func readRoadFile(source *datafile.File) (*roadFile, pursuit.State, error) {
	f := &roadFile{source: source}
	if err := source.Decode(f); err != nil {
		return nil, pursuit.State{}, err
	}
	if len(f.Rounds) > maxRoadRounds {
		return nil, pursuit.State{}, source.Errorf("round", "a file has at most %d rounds", maxRoadRounds)
	}
	state, err := f.layCourse()
	if err == nil {
		err = f.setTheatre(&state)
	}
	if err == nil {
		err = f.enterVehicles(&state)
	}
	return f, state, err
}

func (f *roadFile) layCourse() (pursuit.State, error) {
	hazards := make([]pursuit.Hazard, len(f.Hazards))
	for i, h := range f.Hazards {
		if hazards[i] = h.Hazard(); h.Known {
			hazards[i].Seen = ^pursuit.Witnesses(0)
		}
	}
	course, err := pursuit.Sketch(pursuit.Layout{Road: f.Course, Sides: f.Sides})
	if err == nil {
		err = course.CheckHazards(hazards)
	}
	if err == nil {
		err = course.CheckSetPieces(f.Pieces)
	}
	if err == nil && f.SetPieces {
		course = course.With(f.Pieces)
	}
	if fault, ok := errors.AsType[*pursuit.LayoutError](err); ok {
		if fault.Path == "road" {
			fault.Path = "course"
		}
		err = f.source.Errorf(fault.Path, "%s", fault.Cause)
	}
	state := pursuit.NewState(course, f.Conditions, hazards)
	state.Options = f.Options
	return state, err
}

// setTheatre leaves a file of plain cars on the plain road.
func (f *roadFile) setTheatre(state *pursuit.State) error {
	catalogue, err := readCatalogue()
	if err != nil {
		return err
	}
	if f.theatre, err = catalogue.ChooseTheatre(f.Theatre); err != nil {
		return f.source.Errorf("theatre", "%v", err)
	}
	if f.Theatre != "" || slices.ContainsFunc(f.Vehicles, func(v roadFileVehicle) bool { return v.Class != pursuit.Car || len(v.Weapons) > 0 }) {
		state.Theatre = f.theatre.Rules()
	}
	return nil
}

func (f *roadFile) checkVehicle(i int, course *pursuit.Course) error {
	v, path := f.Vehicles[i], fmt.Sprintf("vehicle.%d", i)
	key, cause := v.Vehicle.Fault()
	if key == "" {
		key, cause = v.Posting.Fault(f.theatre, course, v.Vehicle, v.At)
	}
	switch {
	case v.ID == "" || slices.Index(f.names(), v.ID) != i:
		return f.source.Errorf(path+".id", "each vehicle needs an id of its own")
	case key != "":
		return f.source.Errorf(path+"."+key, "%s", cause)
	case v.Class != pursuit.Fixed && !f.source.Has(path+".speed"):
		return f.source.Errorf(path, "speed is missing")
	case v.Class != pursuit.Fixed && i > 0 && f.Vehicles[i-1].Class == pursuit.Fixed:
		return f.source.Errorf(path, "list what moves before what is fixed")
	}
	return nil
}

func (f *roadFile) enterVehicles(state *pursuit.State) error {
	moving := len(slices.DeleteFunc(slices.Clone(f.Vehicles), func(v roadFileVehicle) bool { return v.Class == pursuit.Fixed }))
	if moving == 0 || moving > pursuit.MaxVehicles {
		return f.source.Errorf("vehicle", "a file has 1 to %d vehicles that move, not %d", pursuit.MaxVehicles, moving)
	}
	if n := len(f.Vehicles); n > pursuit.MaxUnits {
		return f.source.Errorf("vehicle", "a file has at most %d units with those that are fixed, not %d", pursuit.MaxUnits, n)
	}
	for i, v := range f.Vehicles {
		if err := f.checkVehicle(i, state.Course); err != nil {
			return err
		}
		e := pursuit.Entrant{
			Name: v.ID, Machine: v.Machine(), Load: v.Load, Team: f.team(i),
			Skills: pursuit.Skills{Piloting: v.Piloting, Gunnery: v.Gunnery, Reflex: v.Reflex, Awareness: v.Awareness, Command: v.Command},
		}
		var err error
		if e.Quarry, err = f.other(fmt.Sprintf("vehicle.%d.quarry", i), v.Quarry, i); err != nil {
			return err
		}
		entered := v.Enter(state, e, v.At, v.Speed)
		entered.Wounds, entered.Shock, entered.Luck, entered.Heat = v.Wounds, v.Shock, v.Luck, v.Heat
		for _, system := range v.Damaged {
			entered.Damage.Add(system)
		}
	}
	return nil
}

func (f *roadFile) names() []string {
	names := make([]string, len(f.Vehicles))
	for i, v := range f.Vehicles {
		names[i] = v.ID
	}
	return names
}

// team is the first vehicle of the same side. One with no side is on its own.
func (f *roadFile) team(vehicle int) int {
	side := f.Vehicles[vehicle].Side
	if side == "" {
		return vehicle
	}
	return slices.IndexFunc(f.Vehicles, func(v roadFileVehicle) bool { return v.Side == side })
}

// other finds the vehicle that another names, or Nobody for no name.
func (f *roadFile) other(path, name string, self int) (pursuit.VehicleID, error) {
	if name == "" {
		return pursuit.Nobody, nil
	}
	i, err := datafile.Choose(name, f.names()...)
	switch {
	case err != nil:
		return 0, f.source.Errorf(path, "%v", err)
	case i == self:
		return 0, f.source.Errorf(path, "a vehicle cannot name itself")
	}
	return pursuit.VehicleID(i), nil
}
