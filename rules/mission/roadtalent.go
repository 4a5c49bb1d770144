package mission

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"sabreandbullet/rules/pursuit"
)

// readDriverTalents accepts data that have none, as those of the first release do.
func (c *Catalogue) readDriverTalents(fsys fs.FS) error {
	const name = "data/driver_talents.toml"
	if _, err := fs.Stat(fsys, name); errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	var file struct {
		Version int              `toml:"version" data:"required"`
		Talents []pursuit.Talent `toml:"talent"`
	}
	return readCatalogueFile(fsys, name, &file, func() error {
		return addEach(&c.DriverTalents, "talent", file.Talents, func(path string, t *pursuit.Talent) error {
			if _, twice := c.DriverTalent(t.ID); twice {
				return faultf(path+".id", "there is already a talent %q", t.ID)
			}
			return nil
		})
	})
}

// DriverTalent finds a talent of the road game by id.
func (c *Catalogue) DriverTalent(id string) (pursuit.Talent, bool) {
	return find(c.DriverTalents, func(t pursuit.Talent) bool { return t.ID == id })
}

// checkKit finds the first fault in a unit's talents and refit.
func (u *RoadUnit) checkKit(path string, c *Catalogue) error {
	if u.Refit != (CarRefit{}) && u.class(c) != pursuit.Car {
		return faultf(path+"refit", "only a car can be refitted")
	}
	for i, id := range u.Talents {
		path := fmt.Sprintf("%stalents.%d", path, i)
		switch talent, found := c.DriverTalent(id); {
		case !found:
			return known(path, id, c.DriverTalents, func(t pursuit.Talent) string { return t.ID })
		case slices.Index(u.Talents, id) != i:
			return faultf(path, "%q is named twice", id)
		case talent.Gift != "" && talent.Gift != u.Driver:
			return faultf(path, "%q is a gift that only the driver %q has", id, talent.Gift)
		}
	}
	return nil
}

// CarRefit is added to the figures of a car's type.
type CarRefit struct {
	// TopSpeed is in classes.
	TopSpeed        int `toml:"top_speed,omitempty" range:"-3..3"`
	Acceleration    int `toml:"acceleration,omitempty" range:"-4..4"`
	Maneuverability int `toml:"maneuverability,omitempty" range:"-6..6"`
	Stability       int `toml:"stability,omitempty" range:"-9..9"`
	Reliability     int `toml:"reliability,omitempty" range:"-9..9"`
	Hull            int `toml:"hull,omitempty" range:"-20..20"`
	Armor           int `toml:"armor,omitempty" range:"0..9"`
	// Gun is the force of one that fires all round. It takes the place of the car's own, unless that is stronger.
	Gun int `toml:"gun,omitempty" range:"0..20"`
	pursuit.Fittings
}

// Plus is two refits together.
func (r CarRefit) Plus(o CarRefit) CarRefit {
	return CarRefit{
		TopSpeed: r.TopSpeed + o.TopSpeed, Acceleration: r.Acceleration + o.Acceleration,
		Maneuverability: r.Maneuverability + o.Maneuverability, Stability: r.Stability + o.Stability,
		Reliability: r.Reliability + o.Reliability, Hull: r.Hull + o.Hull, Armor: r.Armor + o.Armor, Gun: r.Gun + o.Gun,
		Fittings: pursuit.Fittings{Lamps: r.Lamps + o.Lamps, Chains: r.Chains + o.Chains, Radiator: r.Radiator + o.Radiator},
	}
}

// Apply gives the machine after the refit, within the limits of the rules.
func (r CarRefit) Apply(m pursuit.Machine) pursuit.Machine {
	const gunReach = 3
	if r == (CarRefit{}) {
		return m
	}
	m.Top = min(max(m.Top+pursuit.Speed(r.TopSpeed), pursuit.Crawl), pursuit.MaxSpeed)
	m.Acceleration, m.Maneuverability = max(m.Acceleration+r.Acceleration, 1), m.Maneuverability+r.Maneuverability
	m.Stability, m.Reliability = m.Stability+r.Stability, max(m.Reliability+r.Reliability, 0)
	m.Hull, m.Armor, m.Fittings = max(m.Hull+r.Hull, 1), m.Armor+r.Armor, r.Fittings
	if r.Gun > 0 && r.Gun >= m.Gun.Force {
		m.Gun = pursuit.Gun{Force: r.Gun, Arc: pursuit.AllRound, Reach: gunReach}
	}
	return m
}

// Machine is the unit's type with its tuning and refit.
func (u *RoadUnit) Machine(c *Catalogue) pursuit.Machine {
	vehicle, _ := c.VehicleType(u.Type)
	vehicle.Maneuverability += u.Tuning
	return u.Refit.Apply(vehicle.Machine())
}
