package mission

import (
	"errors"
	"io/fs"

	"sabreandbullet/rules/dogfight"
)

// slowestAeroplane is the least top speed: that at which a spin ends.
const slowestAeroplane = 10

func (c *Catalogue) readAircraft(fsys fs.FS) error {
	var file struct {
		Version  int                `toml:"version" data:"required"`
		Aircraft []dogfight.Machine `toml:"aircraft"`
		Targets  []dogfight.Machine `toml:"target"`
	}
	add := func(list *[]dogfight.Machine, table string, machines []dogfight.Machine) error {
		return addEach(list, table, machines, func(path string, m *dogfight.Machine) error {
			return c.checkMachine(path, m, list == &c.Aircraft)
		})
	}
	return readCatalogueFile(fsys, "data/aircraft.toml", &file, func() error {
		return errors.Join(add(&c.Aircraft, "aircraft", file.Aircraft), add(&c.targets, "target", file.Targets))
	})
}

func (c *Catalogue) checkMachine(path string, m *dogfight.Machine, piloted bool) error {
	_, isAircraft := c.AircraftType(m.Type)
	_, isTarget := c.targetType(m.Type)
	switch {
	case isAircraft || isTarget:
		return faultf(path+".id", "there is already a type %q", m.Type)
	case piloted != m.Piloted():
		return faultf(path, "a target needs a class, and an aircraft has none")
	case piloted && (m.TopSpeed < slowestAeroplane || m.Acceleration == 0 || m.Gun.Damage == 0):
		return faultf(path, "an aircraft needs a top_speed of %d or more, an acceleration and a gun", slowestAeroplane)
	case m.Moves() && m.TopSpeed < dogfight.StallSpeed:
		return faultf(path+".top_speed", "what moves does so at %d or more", dogfight.StallSpeed)
	case piloted && !widens(m.Gun) || m.TwoSeater() && !widens(m.RearGun):
		return faultf(path, "each of a gun's ranges must be longer than the one before")
	}
	return nil
}

func widens(g dogfight.Gun) bool { return g.Range[0] < g.Range[1] && g.Range[1] < g.Range[2] }

func (c *Catalogue) readTalents(fsys fs.FS) error {
	var file struct {
		Version int               `toml:"version" data:"required"`
		Talents []dogfight.Talent `toml:"talent"`
	}
	return readCatalogueFile(fsys, "data/talents.toml", &file, func() error {
		return addEach(&c.Talents, "talent", file.Talents, func(path string, t *dogfight.Talent) error {
			if _, twice := c.Talent(t.ID); twice {
				return faultf(path+".id", "there is already a talent %q", t.ID)
			}
			if (len(t.Maneuvers) == 0) != (t.Flair == dogfight.Flair{}) {
				return faultf(path, "maneuvers and what the talent does for them go together")
			}
			return nil
		})
	})
}

func typeOf(m dogfight.Machine) string { return m.Type }

// AircraftType finds a type of aircraft by id.
func (c *Catalogue) AircraftType(id string) (dogfight.Machine, bool) {
	return find(c.Aircraft, func(m dogfight.Machine) bool { return m.Type == id })
}

// targetType finds a type of target by id.
func (c *Catalogue) targetType(id string) (dogfight.Machine, bool) {
	return find(c.targets, func(m dogfight.Machine) bool { return m.Type == id })
}

// Talent finds a talent by id.
func (c *Catalogue) Talent(id string) (dogfight.Talent, bool) {
	return find(c.Talents, func(t dogfight.Talent) bool { return t.ID == id })
}
