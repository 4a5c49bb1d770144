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
	Game string `toml:"game"`
	pursuit.Conditions
	Course   []pursuit.Ground   `toml:"course" data:"required"`
	Sides    []pursuit.SideRoad `toml:"side"`
	Hazards  []roadFileHazard   `toml:"hazard"`
	Vehicles []roadFileVehicle  `toml:"vehicle" data:"required"`
	Rounds   []roadFileRound    `toml:"round" data:"word"`

	source *datafile.File
}

type roadFileHazard struct {
	mission.RoadHazard
	Known bool `toml:"known"`
}

type roadFileVehicle struct {
	mission.Vehicle
	Speed     mission.RoadSpeed `toml:"speed" data:"required"`
	At        int               `toml:"at" range:"0..100000"`
	Side      string            `toml:"side" data:"word"`
	Quarry    string            `toml:"quarry" data:"word"`
	Load      int               `toml:"load" range:"0..400"`
	Wounds    int               `toml:"wounds" range:"0..5"`
	Shock     int               `toml:"shock" range:"0..60"`
	Luck      int               `toml:"luck" range:"0..9"`
	Damaged   []pursuit.System  `toml:"damaged"`
	Piloting  int               `toml:"piloting" range:"0..20"`
	Gunnery   int               `toml:"gunnery" range:"0..20"`
	Reflex    int               `toml:"reflex" range:"0..20"`
	Awareness int               `toml:"awareness" range:"0..20"`
}

// SetDefaults makes it the reference car with its driver.
func (v *roadFileVehicle) SetDefaults() {
	v.Vehicle.SetDefaults()
	e := pursuit.ReferenceEntrant()
	v.Load = e.Load
	v.Piloting, v.Gunnery, v.Reflex, v.Awareness = e.Skills.Piloting, e.Skills.Gunnery, e.Skills.Reflex, e.Skills.Awareness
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
	if fault, ok := errors.AsType[*pursuit.LayoutError](err); ok {
		if fault.Path == "road" {
			fault.Path = "course"
		}
		err = f.source.Errorf(fault.Path, "%s", fault.Cause)
	}
	return pursuit.NewState(course, f.Conditions, hazards), err
}

func (f *roadFile) enterVehicles(state *pursuit.State) error {
	if n := len(f.Vehicles); n == 0 || n > pursuit.MaxVehicles {
		return f.source.Errorf("vehicle", "a file has 1 to %d vehicles, not %d", pursuit.MaxVehicles, n)
	}
	for i, v := range f.Vehicles {
		path := fmt.Sprintf("vehicle.%d", i)
		at := pursuit.Distance(v.At) * pursuit.Metre
		switch {
		case v.ID == "" || slices.Index(f.names(), v.ID) != i:
			return f.source.Errorf(path+".id", "each vehicle needs an id of its own")
		case at >= state.Course.Length():
			return f.source.Errorf(path+".at", "the course is only %d m long", state.Course.Length().Metres())
		}
		e := pursuit.Entrant{
			Name: v.ID, Machine: v.Machine(), Load: v.Load, Team: f.team(i),
			Skills: pursuit.Skills{Piloting: v.Piloting, Gunnery: v.Gunnery, Reflex: v.Reflex, Awareness: v.Awareness},
		}
		var err error
		if e.Quarry, err = f.other(path+".quarry", v.Quarry, i); err != nil {
			return err
		}
		entered := state.Enter(e, at, v.Speed.Class())
		entered.Wounds, entered.Shock, entered.Luck = v.Wounds, v.Shock, v.Luck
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
