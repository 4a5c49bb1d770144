package mission

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"testing/fstest"

	"sabreandbullet/rules/datafile"
	"sabreandbullet/rules/dogfight"
	"sabreandbullet/rules/pursuit"
	"sabreandbullet/rules/reason"
)

// PackID names a pack.
type PackID string

// MaxPacks is how many packs a catalogue can have.
const MaxPacks = 50

const (
	coursesFolder = "data/courses/"
	// packsFolder begins the paths of the Sources that come from packs. The pack's id follows.
	packsFolder = "packs/"
)

// Sort is a sort of thing that a pack can add.
type Sort string

// The sorts. Aircraft include targets, and vehicles all other craft.
const (
	AnAircraft   Sort = "aircraft"
	AVehicle     Sort = "vehicle"
	APerson      Sort = "person"
	ATalent      Sort = "talent"
	ACourse      Sort = "course"
	ATheatre     Sort = "theatre"
	ATemperament Sort = "temperament"
)

// Addition is one thing that a pack has added to a catalogue.
type Addition struct {
	Pack PackID
	Sort Sort
	ID   string
	// File and Line are its place in the pack.
	File string
	Line int

	// text is its entry in a table of the file or, if table is empty, the whole file.
	table, text string
}

type packTable struct {
	name string
	sort Sort
}

// packFiles are in the order in which they can name one another's entries.
var packFiles = []struct {
	name   string
	read   func(*Catalogue, fs.FS) error
	tables []packTable
}{
	{"data/talents.toml", (*Catalogue).readTalents, []packTable{{"talent", ATalent}}},
	{"data/driver_talents.toml", (*Catalogue).readDriverTalents, []packTable{{"talent", ATalent}}},
	{"data/people.toml", (*Catalogue).readPeople, []packTable{{"temperament", ATemperament}, {"person", APerson}}},
	{"data/aircraft.toml", (*Catalogue).readAircraft, []packTable{{"aircraft", AnAircraft}, {"target", AnAircraft}}},
	{"data/vehicles.toml", (*Catalogue).readPackVehicles, []packTable{{"vehicle", AVehicle}}},
	{"data/theatres.toml", (*Catalogue).readTheatres, []packTable{{"theatre", ATheatre}, {"craft", AVehicle}}},
}

// IsPackData reports whether [Catalogue.Plus] reads the file at a path.
func IsPackData(name string) bool {
	for _, file := range packFiles {
		if file.name == name {
			return true
		}
	}
	return path.Dir(name)+"/" == coursesFolder && path.Ext(name) == ".toml"
}

// Plus is the catalogue with what a pack has under data/. The error joins the *datafile.Error of each file that has
// mistakes. The catalogue then lacks some of the pack, and is good only for finding further ones.
func (c *Catalogue) Plus(pack PackID, files fs.FS) (*Catalogue, error) {
	sum := c.extensible()
	var faults []error
	for _, file := range packFiles {
		if _, err := fs.Stat(files, file.name); err != nil {
			continue
		}
		before := sum.extensible()
		faults = append(faults, file.read(sum, files))
		if f, err := datafile.Read(files, file.name); err == nil {
			faults = append(faults, sum.note(Addition{Pack: pack, File: file.name}, f, file.tables, before))
		}
	}
	courses, _ := fs.Glob(files, coursesFolder+"*.toml") // the pattern is well formed
	for _, name := range courses {
		faults = append(faults, sum.addCourse(pack, files, name))
	}
	return sum, errors.Join(faults...)
}

// extensible is a copy to whose lists more can be appended.
func (c *Catalogue) extensible() *Catalogue {
	return &Catalogue{
		People: slices.Clip(c.People), Temperaments: slices.Clip(c.Temperaments), Talents: slices.Clip(c.Talents),
		Aircraft: slices.Clip(c.Aircraft), Vehicles: slices.Clip(c.Vehicles), Courses: slices.Clip(c.Courses),
		DriverTalents: slices.Clip(c.DriverTalents), Craft: slices.Clip(c.Craft), Scenarios: slices.Clip(c.Scenarios),
		targets: slices.Clip(c.targets), theatres: slices.Clip(c.theatres),
		sources: c.sources, bare: cmp.Or(c.bare, c), added: slices.Clip(c.added),
	}
}

// readPackVehicles does without the list of courses, since a pack adds all that it has.
func (c *Catalogue) readPackVehicles(files fs.FS) error {
	_, err := c.readVehicles(files)
	return err
}

// note records the entries of a pack's file, and checks what is asked of a pack's alone.
func (c *Catalogue) note(like Addition, f *datafile.File, tables []packTable, before *Catalogue) error {
	var faults []error
	for _, table := range tables {
		for i := 0; f.Has(fmt.Sprintf("%s.%d.id", table.name, i)); i++ {
			a, entry := like, fmt.Sprintf("%s.%d", table.name, i)
			a.Sort, a.ID, a.Line = table.sort, f.Word(entry+".id"), f.Line(entry+".id")
			a.table, a.text = table.name, f.Excerpt(entry)
			faults = append(faults, checkAddedID(entry+".id", a.ID), before.checkUnshared(entry+".id", a))
			faults = append(faults, c.checkKind(f, entry, a))
			c.added = append(c.added, a)
		}
	}
	if f.Has("scenarios") {
		faults = append(faults, faultf("scenarios", "a pack's scenarios go in its missions folder"))
	}
	return locate(f, errors.Join(faults...))
}

// checkKind refuses a machine that a skirmish, which offers all of its table, could not use.
func (c *Catalogue) checkKind(f *datafile.File, entry string, a Addition) error {
	const slowestCar = 50
	for _, key := range []string{"hull", "length", "span", "cables", "flak"} {
		if a.table == "aircraft" && f.Has(entry+"."+key) {
			return faultf(entry+"."+key, "only a target has %s", key)
		}
	}
	switch v, found := c.VehicleType(a.ID); {
	case !found || a.table != "vehicle":
	case v.Class != pursuit.Car:
		return faultf(entry+".class", "what is not a car goes under [[craft]] in theatres.toml")
	case v.TopSpeed < slowestCar:
		return faultf(entry+".top_speed", "what moves does so at %d or more", slowestCar)
	}
	return nil
}

func checkAddedID(path, id string) error {
	if !dogfight.ID(id).Valid() {
		return faultf(path, "an id is one word of letters, digits, _ and -, up to 40 of them")
	}
	return nil
}

// checkUnshared refuses an id of the other game's machines or talents, which a squadron could not tell apart.
func (c *Catalogue) checkUnshared(path string, a Addition) error {
	var shared bool
	switch {
	case a.Sort == AnAircraft:
		_, shared = c.VehicleType(a.ID)
	case a.Sort == AVehicle:
		_, shared = c.AircraftType(a.ID)
	case a.File == "data/talents.toml":
		_, shared = c.DriverTalent(a.ID)
	case a.Sort == ATalent:
		_, shared = c.Talent(a.ID)
	}
	if shared {
		return faultf(path, "the other game already has a %q", a.ID)
	}
	return nil
}

func (c *Catalogue) addCourse(pack PackID, files fs.FS, name string) error {
	id := strings.TrimSuffix(path.Base(name), ".toml")
	f, err := datafile.Read(files, name)
	if err != nil {
		return err
	}
	c.added = append(c.added, Addition{Pack: pack, Sort: ACourse, ID: id, File: name, Line: 1, text: f.Excerpt("")})
	return datafile.Join(locate(f, checkAddedID("", id)), c.readCourse(files, id))
}

// Additions are what packs have added to the catalogue. The list is not the caller's to change.
func (c *Catalogue) Additions() []Addition { return c.added }

// Needs are those of its catalogue's additions that the mission cannot do without.
func (m *Mission) Needs() []Addition {
	if len(m.catalogue.added) == 0 {
		return nil
	}
	named := m.named()
	for _, p := range m.catalogue.People {
		if slices.Contains(named, p.ID) {
			named = append(named, p.Signature, p.Temperament)
		}
	}
	return slices.DeleteFunc(slices.Clone(m.catalogue.added), func(a Addition) bool {
		return !slices.Contains(named, a.ID)
	})
}

// named are the ids that the mission takes from its catalogue.
func (m *Mission) named() (ids []string) {
	for _, t := range m.Triggers {
		ids = append(ids, t.Speaker)
	}
	if m.Road != nil {
		for _, u := range m.Road.Vehicles {
			ids = append(append(ids, u.Type, u.Driver, u.Temperament), u.Talents...)
		}
		return append(ids, m.Road.Course, m.Road.Theatre)
	}
	for _, u := range m.Sky.Aircraft {
		ids = append(append(ids, u.Type, u.Pilot, u.Gunner, u.Temperament), u.Talents...)
	}
	for _, t := range m.Sky.Targets {
		ids = append(ids, t.Type)
	}
	return ids
}

// Brought is what the mission [Mission.Needs], as files for [Catalogue.With]; nil if it needs no pack.
func (m *Mission) Brought() Sources {
	var brought Sources
	for _, a := range m.Needs() {
		if brought == nil {
			brought = Sources{}
		}
		name := packsFolder + string(a.Pack) + "/" + a.File
		switch text, list := brought[name], "\n"+a.table+"=["; {
		case a.table == "":
			brought[name] = a.text
		case strings.Contains(text, list):
			// The entries of one table follow one another.
			brought[name] = strings.TrimSuffix(text, "]") + "," + a.text + "]"
		default:
			brought[name] = cmp.Or(text, fmt.Sprint("version=", catalogueVersion)) + list + a.text + "]"
		}
	}
	return brought
}

// withBrought adds the packs among some sources, by the order of their ids, as the game adds whole ones.
func (c *Catalogue) withBrought(sources Sources) (*Catalogue, error) {
	packs := map[PackID]fstest.MapFS{}
	for name, text := range sources {
		within, ofPack := strings.CutPrefix(name, packsFolder)
		if !ofPack {
			continue
		}
		id, file, _ := strings.Cut(within, "/")
		if packs[PackID(id)] == nil {
			packs[PackID(id)] = fstest.MapFS{}
		}
		if len(packs) > MaxPacks || !IsPackData(file) || checkAddedID("", id) != nil {
			return nil, reason.Errorf("it brings what no pack could have: %.80q", name)
		}
		packs[PackID(id)][file] = &fstest.MapFile{Data: []byte(text)}
	}
	for _, id := range slices.Sorted(maps.Keys(packs)) {
		var err error
		if c, err = c.Plus(id, packs[id]); err != nil {
			return nil, err
		}
	}
	return c, nil
}

// Recheck finds the faults of a mission that has been changed since it was read.
func (m *Mission) Recheck() error { return m.Clone().check() }

// UnitIDs lists the mission's units, with a dogfight's targets.
func (m *Mission) UnitIDs() (ids []string) {
	for _, u := range m.billings() {
		ids = append(ids, u.id)
	}
	return ids
}
