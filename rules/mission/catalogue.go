package mission

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"sabreandbullet/rules/datafile"
	"sabreandbullet/rules/dice"
	"sabreandbullet/rules/dogfight"
	"sabreandbullet/rules/pursuit"
	"sabreandbullet/rules/reason"
)

const catalogueVersion = 1

// Person is one sheet for both games.
type Person struct {
	ID          string `toml:"id" data:"required,word"`
	Side        Side   `toml:"side"` // whose line-up the person is in
	Temperament string `toml:"temperament" data:"word"`
	// Reserve keeps the person out of the line-up: the campaign calls on them.
	Reserve   bool    `toml:"reserve"`
	Signature string  `toml:"signature" data:"word"` // a talent for a figure
	Hunts     Hunting `toml:"hunts"`
	dogfight.Traits
}

// SetDefaults makes the person ordinary, for a file to change.
func (p *Person) SetDefaults() { p.Traits = dogfight.Ordinary() }

// Temperament scales what the computer makes of things. 1 is an even temper.
type Temperament struct {
	ID         string  `toml:"id" data:"required,word"`
	Aggression float64 `toml:"aggression" data:"required"` // harm to the enemy
	Caution    float64 `toml:"caution" data:"required"`    // harm to oneself
	Ramming    float64 `toml:"ramming" data:"required"`    // harm done by ramming
}

// Even is the temperament of somebody who has none.
func Even() Temperament { return Temperament{Aggression: 1, Caution: 1, Ramming: 1} }

// Catalogue is the people and machines that missions can name.
type Catalogue struct {
	People       []Person
	Temperaments []Temperament
	Talents      []dogfight.Talent
	Aircraft     []dogfight.Machine
	Vehicles     []Vehicle
	Courses      []Course
	// DriverTalents are those of the road game.
	DriverTalents []pursuit.Talent
	// Craft are the machines of the theatres that are not cars, and what is fixed.
	Craft []Vehicle
	// Scenarios are the ids for ReadScenario, in the order of the menu.
	Scenarios []string

	targets  []dogfight.Machine
	theatres []Theatre
	sources  Sources
	// bare is the catalogue before any pack, and added is what packs have given it. Both are nil if it has none.
	bare  *Catalogue
	added []Addition
}

// ReadCatalogue reads the files under data/ in a file system, such as assets.Data.
func ReadCatalogue(fsys fs.FS) (*Catalogue, error) {
	c := &Catalogue{sources: Sources{}}
	fsys = copying{fsys, c.sources}
	for _, read := range []func(fs.FS) error{
		c.readTalents, c.readPeople, c.readAircraft, c.readRoad, c.readTheatres, c.readDriverTalents,
	} {
		if err := read(fsys); err != nil {
			return nil, err
		}
	}
	if len(c.Vehicles) == 0 || len(c.Courses) == 0 || len(c.theatres) == 0 {
		return nil, reason.Errorf("the data need a vehicle, a course and a theatre")
	}
	return c, nil
}

// addEach adds the entries of a file's table to a list, but for those at fault.
func addEach[T any](list *[]T, table string, entries []T, check func(path string, entry *T) error) error {
	var faults []error
	for i := 0; i < len(entries) && len(faults) < mostFaults; i++ {
		if fault := check(fmt.Sprintf("%s.%d", table, i), &entries[i]); fault != nil {
			faults = append(faults, fault)
		} else {
			*list = append(*list, entries[i])
		}
	}
	return errors.Join(faults...)
}

// readCatalogueFile decodes one file, and gives the faults that check finds their lines.
func readCatalogueFile(fsys fs.FS, name string, into any, check func() error) error {
	f, err := datafile.Read(fsys, name)
	if err != nil {
		return err
	}
	if err := f.CheckVersion(catalogueVersion); err != nil {
		return err
	}
	misread := f.Decode(into)
	if _, isCourse := into.(*courseFile); isCourse && misread != nil {
		return misread // it cannot be laid out from part of its figures
	}
	return datafile.Join(misread, locate(f, check()))
}

func (c *Catalogue) readPeople(fsys fs.FS) error {
	var file struct {
		Version      int           `toml:"version" data:"required"`
		People       []Person      `toml:"person"`
		Temperaments []Temperament `toml:"temperament"`
	}
	return readCatalogueFile(fsys, "data/people.toml", &file, func() error {
		return errors.Join(
			addEach(&c.Temperaments, "temperament", file.Temperaments, c.checkTemperament),
			addEach(&c.People, "person", file.People, c.checkPerson),
		)
	})
}

func (c *Catalogue) checkTemperament(path string, t *Temperament) error {
	const most = 100
	if _, twice := find(c.Temperaments, func(other Temperament) bool { return other.ID == t.ID }); twice {
		return faultf(path+".id", "there is already a temperament %q", t.ID)
	}
	if min(t.Aggression, t.Caution, t.Ramming) < 0 || max(t.Aggression, t.Caution, t.Ramming) > most {
		return faultf(path, "a temperament's figures are from 0 to %d", most)
	}
	return nil
}

func (c *Catalogue) checkPerson(path string, p *Person) error {
	if _, twice := c.Person(p.ID); twice {
		return faultf(path+".id", "there is already a person %q", p.ID)
	}
	return errors.Join(
		checkTraits(path, p.Traits), c.knownTemperament(path+".temperament", p.Temperament),
		c.checkSignature(path+".signature", p.Signature),
	)
}

func checkTraits(path string, t dogfight.Traits) error {
	for _, die := range []dice.Die{t.Piloting, t.Shooting, t.Vigor, t.Spirit, t.Agility, t.Smarts} {
		if !die.IsTrait() {
			return faultf(path, "a trait is 4, 6, 8, 10 or 12, not %d", die)
		}
	}
	return nil
}

func find[T any](list []T, match func(T) bool) (entry T, found bool) {
	if i := slices.IndexFunc(list, match); i >= 0 {
		return list[i], true
	}
	return entry, false
}

// Person finds a person by id.
func (c *Catalogue) Person(id string) (Person, bool) {
	return find(c.People, func(p Person) bool { return p.ID == id })
}

// LineUp lists a side's people in their usual order.
func (c *Catalogue) LineUp(side Side) []Person {
	return slices.DeleteFunc(slices.Clone(c.People), func(p Person) bool { return p.Side != side || p.Reserve })
}

// knownPerson accepts "", which is somebody ordinary with no name.
func (c *Catalogue) knownPerson(path, id string) error {
	if id == "" {
		return nil
	}
	return known(path, id, c.People, func(p Person) string { return p.ID })
}

func (c *Catalogue) knownTemperament(path, id string) error {
	if id == "" {
		return nil
	}
	return known(path, id, c.Temperaments, func(t Temperament) string { return t.ID })
}

// Traits are a person's dice, or those of somebody ordinary for "".
func (c *Catalogue) Traits(id string) dogfight.Traits {
	if p, ok := c.Person(id); ok {
		return p.Traits
	}
	return dogfight.Ordinary()
}
