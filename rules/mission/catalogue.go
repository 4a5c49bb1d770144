package mission

import (
	"fmt"
	"io/fs"
	"slices"

	"sabreandbullet/rules/datafile"
	"sabreandbullet/rules/dice"
	"sabreandbullet/rules/dogfight"
	"sabreandbullet/rules/pursuit"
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
	return c, nil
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
	if err := f.Decode(into); err != nil {
		return err
	}
	return locate(f, check())
}

func (c *Catalogue) readPeople(fsys fs.FS) error {
	var file struct {
		Version      int           `toml:"version" data:"required"`
		People       []Person      `toml:"person"`
		Temperaments []Temperament `toml:"temperament"`
	}
	return readCatalogueFile(fsys, "data/people.toml", &file, func() error {
		c.Temperaments = file.Temperaments
		for i, p := range file.People {
			path := fmt.Sprintf("person.%d", i)
			if _, twice := c.Person(p.ID); twice {
				return faultf(path+".id", "there is already a person %q", p.ID)
			}
			if err := checkTraits(path, p.Traits); err != nil {
				return err
			}
			if err := c.knownTemperament(path+".temperament", p.Temperament); err != nil {
				return err
			}
			if err := c.checkSignature(path+".signature", p.Signature); err != nil {
				return err
			}
			c.People = append(c.People, p)
		}
		return nil
	})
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
