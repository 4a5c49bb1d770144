package mission

import "sabreandbullet/rules/pursuit"

// Wear is what a vehicle and its driver bring to a battle from before it.
type Wear struct {
	HullLost int `toml:"hull_lost,omitempty" json:"hull_lost,omitempty" range:"0..999"`
	// Wounds are the driver's wound levels.
	Wounds int `toml:"wounds,omitempty" json:"wounds,omitempty" range:"0..5"`
	// Broken names a system once for each time that it is damaged.
	Broken []pursuit.System `toml:"broken,omitempty" json:"broken,omitempty"`
}

const (
	mostHullLost = 999
	mostWounds   = 5
	mostBroken   = 10_000
)

// WearOf is the wear of a vehicle, as far as it can still start a battle.
func WearOf(hullLost, wounds int, damage pursuit.Damage) Wear {
	w := Wear{HullLost: hullLost, Wounds: min(wounds, mostWounds)}
	for _, system := range pursuit.Systems() {
		for range damage.Of(system) {
			w.Broken = append(w.Broken, system)
		}
	}
	return w
}

// Sound reports whether wear that was read from a save is such as a mission's file may give.
func (w Wear) Sound() bool {
	return w.HullLost >= 0 && w.HullLost <= mostHullLost && w.Wounds >= 0 && w.Wounds <= mostWounds &&
		len(w.Broken) <= mostBroken
}

// apply leaves a vehicle at least one point of Hull.
func (w Wear) apply(v *pursuit.Vehicle) {
	v.Hull, v.Wounds = max(v.Hull-w.HullLost, 1), w.Wounds
	for _, system := range w.Broken {
		v.Damage.Add(system)
	}
}
