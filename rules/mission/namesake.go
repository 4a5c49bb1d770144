package mission

import (
	"cmp"
	"strconv"
	"strings"

	"sabreandbullet/rules/datafile"
)

// billing is what a unit is called by: its name, else its person, else its machine.
type billing struct{ id, name, person, machine string }

func (m *Mission) billings() (units []billing) {
	if m.Road != nil {
		for _, u := range m.Road.Vehicles {
			units = append(units, billing{u.ID, u.Name, u.Driver, u.Type})
		}
		return units
	}
	for _, u := range m.Sky.Aircraft {
		units = append(units, billing{string(u.ID), u.Name, u.Pilot, u.Type})
	}
	for _, t := range m.Sky.Targets {
		units = append(units, billing{string(t.ID), t.Name, "", t.Type})
	}
	return units
}

// called is the same for units that a reader could not tell apart.
func (b billing) called() string {
	return datafile.Fold(strings.Join(strings.Fields(cmp.Or(b.name, b.person, b.machine)), " "))
}

// Namesakes numbers the units that would be called alike, from 1 and by their ids. Other units are left out.
func (m *Mission) Namesakes() map[string]int {
	units, bearers := m.billings(), map[string]int{}
	for _, u := range units {
		bearers[u.called()]++
	}
	numbers, last := map[string]int{}, map[string]int{}
	for _, u := range units {
		name := u.called()
		if bearers[name] == 1 {
			continue
		}
		// The author may have named another unit "Hans 1".
		last[name]++
		for bearers[name+" "+strconv.Itoa(last[name])] > 0 {
			last[name]++
		}
		numbers[u.id] = last[name]
	}
	return numbers
}
