package mission

import (
	"errors"
	"io/fs"
	"slices"

	"sabreandbullet/rules/datafile"
	"sabreandbullet/rules/pursuit"
	"sabreandbullet/rules/reason"
)

// Theatre is a theatre of P9 as files give it, with the classes that can fight in it.
type Theatre struct {
	ID      string          `toml:"id" data:"required,word"`
	Map     pursuit.MapKind `toml:"map" data:"required"`
	Percent int             `toml:"percent" data:"required" range:"1..10000"`
	Heights int             `toml:"heights" range:"0..100"`
	Classes []pursuit.Class `toml:"classes" data:"required"`
}

// Rules is the theatre as the rules take it.
func (t Theatre) Rules() pursuit.Theatre {
	return pursuit.Theatre{Percent: t.Percent, Jolts: t.Map == pursuit.RoadMap, Map: t.Map, Heights: t.Heights}
}

// readTheatres reads the theatres, their craft and the list of their scenarios.
func (c *Catalogue) readTheatres(fsys fs.FS) error {
	var file struct {
		Version   int       `toml:"version" data:"required"`
		Scenarios []string  `toml:"scenarios" data:"word"`
		Theatres  []Theatre `toml:"theatre"`
		Craft     []Vehicle `toml:"craft"`
	}
	return readCatalogueFile(fsys, "data/theatres.toml", &file, func() error {
		c.Scenarios = append(c.Scenarios, file.Scenarios...)
		unheardOf := func(path string, t *Theatre) error {
			if _, twice := find(c.theatres, func(other Theatre) bool { return other.ID == t.ID }); twice {
				return faultf(path+".id", "there is already a theatre %q", t.ID)
			}
			return nil
		}
		return errors.Join(
			addEach(&c.theatres, "theatre", file.Theatres, unheardOf), addEach(&c.Craft, "craft", file.Craft, c.checkVehicle),
		)
	})
}

// ChooseTheatre finds a theatre by id, or suggests the one that was meant. No id
// is the first, which is the road.
func (c *Catalogue) ChooseTheatre(id string) (Theatre, error) {
	if t, ok := find(c.theatres, func(t Theatre) bool { return t.ID == id || id == "" }); ok {
		return t, nil
	}
	return Theatre{}, known("road.theatre", id, c.theatres, func(t Theatre) string { return t.ID })
}

// ReadScenario reads one of the Scenarios from a file system, such as assets.Data.
func (c *Catalogue) ReadScenario(fsys fs.FS, id string) (*Mission, error) {
	f, err := datafile.Read(fsys, "data/scenarios/"+id+".toml")
	if err != nil {
		return nil, err
	}
	return Decode(f, c)
}

// Fault is a key whose value does not go with the rest, and why; or nothing.
func (v Vehicle) Fault() (key, cause string) { return inEnglish(v.fault()) }

func inEnglish(key string, cause error) (string, string) {
	if cause == nil {
		return "", ""
	}
	return key, cause.Error()
}

func (v Vehicle) fault() (key string, cause error) {
	weapons := len(v.Weapons)
	if v.Gun != nil {
		weapons++
	}
	switch {
	case weapons > pursuit.MaxWeapons:
		return "weapons", reason.Errorf("a machine has at most %d weapons", pursuit.MaxWeapons)
	case v.Class.Flies() && v.TopSpeed.Class() < pursuit.FlyingSpeed:
		return "top_speed", reason.Errorf("nothing flies at less than %d", pursuit.FlyingSpeed.Metres())
	case v.Class == pursuit.Fixed && (v.Gun != nil || slices.ContainsFunc(v.Weapons, func(w pursuit.Weapon) bool { return !w.Crewed })):
		return "weapons", reason.Errorf("what is fixed takes no orders, so each of its weapons needs crewed = true")
	}
	return "", nil
}

// Posting is where and how a unit starts in a theatre.
type Posting struct {
	Echelon pursuit.Echelon `toml:"echelon,omitempty" range:"-5..5"`
	// Branch counts the side roads from 1. The unit's place is then along that one.
	Branch int `toml:"branch,omitempty" range:"0..20"`
	// Rating is the crew's, and stands for every skill but Command.
	Rating int `toml:"rating,omitempty" range:"0..20"`
}

// Fault is a key that keeps a machine from starting so many metres along a course, and why; or nothing.
func (p Posting) Fault(t Theatre, course *pursuit.Course, v Vehicle, at int) (key, cause string) {
	return inEnglish(p.fault(t, course, v, at))
}

func (p Posting) fault(t Theatre, course *pursuit.Course, v Vehicle, at int) (key string, cause error) {
	switch inSpace := t.Map == pursuit.SpaceMap; {
	case !slices.Contains(t.Classes, v.Class):
		return "type", reason.Errorf("the %s theatre has no place for the class %q, only for %v",
			t.ID, v.Class, t.Classes)
	case p.Branch > len(course.Forks):
		return "branch", reason.Errorf("the course has %d side roads", len(course.Forks))
	case p.Branch > 0 && at >= course.Forks[p.Branch-1].Length().Metres():
		return "at", reason.Errorf("that side road is only %d m long", course.Forks[p.Branch-1].Length().Metres())
	case at >= course.Length().Metres():
		return "at", reason.Errorf("the course is only %d m long", course.Length().Metres())
	case v.Class == pursuit.Fixed && at%pursuit.MarkSpacing.Metres() != 0:
		return "at", reason.Errorf("what is fixed stands on a mark: use a multiple of 25")
	case v.Class == pursuit.Ship && !course.SuitsShips():
		return "type", reason.Errorf("a medium ship turns by at most %d degrees, and the main channel has a sharper turn",
			pursuit.ShipsTurn)
	case !inSpace && !v.Class.Flies() && p.Echelon != 0:
		return "echelon", reason.Errorf("what does not fly is in echelon 0")
	case !inSpace && (p.Echelon < 0 || p.Echelon > v.Ceiling):
		return "echelon", reason.Errorf("its echelons are 0 to %d", v.Ceiling)
	}
	return "", nil
}

// Enter adds a unit to a state at its post, and returns it for any further setting up.
func (p Posting) Enter(s *pursuit.State, e pursuit.Entrant, at int, speed RoadSpeed) *pursuit.Vehicle {
	if p.Rating > 0 {
		e.Skills = pursuit.Skills{Piloting: p.Rating, Gunnery: p.Rating, Reflex: p.Rating, Awareness: p.Rating, Command: e.Skills.Command}
	}
	along := pursuit.Distance(at) * pursuit.Metre
	v := s.Enter(e, along, speed.Class())
	if p.Branch > 0 {
		v.Place = s.Course.Ahead(pursuit.Place{Segment: s.Course.Forks[p.Branch-1].First}, along, false)
	}
	s.Lift(pursuit.VehicleID(len(s.Vehicles)-1), p.Echelon)
	return v
}
