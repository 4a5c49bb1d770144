package mission

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"sabreandbullet/rules/dogfight"
)

// Limits of a dogfight mission, beside those in the range tags.
const (
	maxClouds    = 100
	maxPlaces    = 20
	maxWaypoints = 20
)

func (m *Mission) checkSky() error {
	s := m.Sky
	switch {
	case len(s.Aircraft)+len(s.Targets) > dogfight.MaxAircraft:
		return faultf("sky", "more aircraft and targets than the limit of %d", dogfight.MaxAircraft)
	case len(s.Clouds) > maxClouds:
		return faultf(fmt.Sprintf("sky.cloud.%d", maxClouds), "more clouds than the limit of %d", maxClouds)
	case len(s.Places) > maxPlaces:
		return faultf(fmt.Sprintf("sky.place.%d", maxPlaces), "more places than the limit of %d", maxPlaces)
	}
	faults := []error{s.onMap("sky.front", [2]int{s.Front, 0})}
	for i, cloud := range s.Clouds {
		faults = append(faults, s.onMap(fmt.Sprintf("sky.cloud.%d.at", i), cloud.At))
	}
	for i, p := range s.Places {
		path := fmt.Sprintf("sky.place.%d.", i)
		faults = append(faults, s.onMap(path+"at", p.At))
		if slices.IndexFunc(s.Places, func(other SkyPlace) bool { return other.ID == p.ID }) != i {
			faults = append(faults, faultf(path+"id", "there is already a place %q", p.ID))
		}
	}
	var placed []dogfight.Aircraft
	for i := range s.Aircraft {
		path, u := fmt.Sprintf("sky.aircraft.%d.", i), &s.Aircraft[i]
		placed = append(placed, m.aircraft(u))
		faults = append(faults, m.checkAircraft(path, u), m.checkPlacing(path, placed))
	}
	for i := range s.Targets {
		path, t := fmt.Sprintf("sky.target.%d.", i), &s.Targets[i]
		placed = append(placed, m.catalogue.target(t))
		faults = append(faults, m.checkTarget(path, t), m.checkPlacing(path, placed))
	}
	return errors.Join(append(faults, m.checkSides())...)
}

// checkSides makes sure that there is a battle to begin.
func (m *Mission) checkSides() error {
	var starting [2]bool
	for _, u := range m.Sky.Aircraft {
		starting[u.Side] = starting[u.Side] || !m.HeldBack(string(u.ID))
	}
	for _, side := range []Side{Blue, Red} {
		if !starting[side] && (!m.HasMainObjective() || !starting[side.Other()]) {
			return faultf("sky.aircraft", "the %v side has no aircraft at the start", side)
		}
	}
	return nil
}

// onMap passes any cell while the map's size is not known.
func (s *Sky) onMap(path string, at [2]int) error {
	if min(s.Size[0], s.Size[1]) == 0 || (dogfight.Sky{Width: s.Size[0], Height: s.Size[1]}).Contains(cellOf(at)) {
		return nil
	}
	return faultf(path, "[%d, %d] is off the map, which ends at [%d, %d]", at[0], at[1], s.Size[0]-1, s.Size[1]-1)
}

// checkPlacing checks the last of some units against those before it.
func (m *Mission) checkPlacing(path string, placed []dogfight.Aircraft) error {
	a := &placed[len(placed)-1]
	faults := []error{m.Sky.onMap(path+"at", [2]int{a.At.X, a.At.Y})}
	if !a.ID.Valid() {
		faults = append(faults, faultf(path+"id", "an id is one word of letters, digits, _ and -, up to 40 of them"))
	}
	for _, earlier := range placed[:len(placed)-1] {
		if strings.EqualFold(string(earlier.ID), string(a.ID)) {
			faults = append(faults, faultf(path+"id", "there is already a unit %q", a.ID))
		}
		overlap := slices.ContainsFunc(a.Cells(), func(c dogfight.Cell) bool { return slices.Contains(earlier.Cells(), c) })
		if overlap && !m.HeldBack(string(a.ID)) && !m.HeldBack(string(earlier.ID)) {
			faults = append(faults, faultf(path+"at", "%q is already there", earlier.ID))
		}
	}
	return errors.Join(faults...)
}

func (m *Mission) checkAircraft(path string, u *SkyUnit) error {
	c, traits := m.catalogue, u.Traits.Apply(m.catalogue.Traits(u.Pilot))
	faults := []error{
		c.knownPerson(path+"pilot", u.Pilot), c.knownPerson(path+"gunner", u.Gunner), c.knownTemperament(path+"temperament", u.Temperament),
		checkName(path+"name", u.Name), checkTraits(path+"traits", traits),
	}
	for i, id := range u.Talents {
		if fault := c.checkTalent(fmt.Sprintf("%stalents.%d", path, i), id, u.Pilot); fault != nil {
			faults = append(faults, fault)
		}
		if len(faults) >= mostFaults {
			break
		}
	}
	if u.PilotWounds > 0 && !traits.Ace {
		faults = append(faults, faultf(path+"pilot_wounds", "only an ace flies with a wound"))
	}
	if u.Champion && !traits.Ace {
		faults = append(faults, faultf(path+"champion", "only an ace can be a champion"))
	}
	machine, found := c.AircraftType(u.Type)
	if _, isTarget := c.targetType(u.Type); isTarget {
		return errors.Join(append(faults, faultf(path+"type", "%q goes under [[sky.target]]", u.Type))...)
	} else if !found {
		return errors.Join(append(faults, known(path+"type", u.Type, c.Aircraft, typeOf))...)
	}
	if u.Gunner != "" && !machine.TwoSeater() {
		faults = append(faults, faultf(path+"gunner", "the %s has no seat for a gunner", u.Type))
	}
	if top := u.Refit.Apply(machine).TopSpeed; u.Speed > top {
		faults = append(faults, faultf(path+"speed", "the top speed of this %s is %d", u.Type, top))
	}
	return errors.Join(faults...)
}

func (c *Catalogue) checkTalent(path, id, pilot string) error {
	if talent, _ := c.Talent(id); talent.Gift != "" && talent.Gift != pilot {
		return faultf(path, "only the pilot %q has the gift %q", talent.Gift, id)
	}
	return known(path, id, c.Talents, func(t dogfight.Talent) string { return t.ID })
}

func (m *Mission) checkTarget(path string, t *SkyTarget) error {
	faults := []error{known(path+"type", t.Type, m.catalogue.targets, typeOf), checkName(path+"name", t.Name)}
	switch machine, found := m.catalogue.targetType(t.Type); {
	case found && !machine.Moves() && len(t.Route) > 0:
		faults = append(faults, faultf(path+"route", "the %s does not move", t.Type))
	case len(t.Route) > maxWaypoints:
		faults = append(faults, faultf(path+"route", "more waypoints than the limit of %d", maxWaypoints))
	default:
		for i, waypoint := range t.Route {
			faults = append(faults, m.Sky.onMap(fmt.Sprintf("%sroute.%d", path, i), waypoint))
		}
	}
	return errors.Join(faults...)
}
