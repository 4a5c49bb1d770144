package roadhud

import (
	"cmp"

	"sabreandbullet/rules/pursuit"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view/roadmap"
)

var weaponIcons = map[pursuit.WeaponKind]string{
	pursuit.Bombs: "bomb", pursuit.Strategic: "bomb", pursuit.Rockets: "missile", pursuit.Missiles: "missile", pursuit.Torpedoes: "torpedo",
	pursuit.LightAA: "flak", pursuit.MediumAA: "flak", pursuit.HeavyAA: "flak", pursuit.Artillery: "flak",
}

// WeaponIcon is the pictogram of a kind of weapon.
func WeaponIcon(kind pursuit.WeaponKind) string { return cmp.Or(weaponIcons[kind], "bullet") }

// WeaponName names a weapon. The serial has its own names for some.
func WeaponName(f *ui.Frame, on pursuit.MapKind, w pursuit.Weapon) string {
	if key := "road.space.weapon." + string(w.Kind); on == pursuit.SpaceMap && f.Has(key) {
		return f.T(key)
	}
	return f.T("road.weapon." + string(w.Kind) + ".name")
}

// WeaponRows gives the force and the reach of each of a machine's weapons.
func WeaponRows(f *ui.Frame, measures roadmap.Measures, m pursuit.Machine) (rows []ui.TipRow) {
	scale := pursuit.Distance(max(m.Class.Percent(measures.Theatre)/measures.Theatre.Percent, 1))
	for _, w := range m.Weapons {
		reach := measures.Distance(f, pursuit.Distance(w.Reach)*pursuit.SegmentLength*scale)
		rows = append(rows, ui.TipRow{Name: WeaponName(f, measures.Theatre.Map, w), Value: ui.Number(w.Force) + " · " + reach})
	}
	return rows
}

// ConditionWords are the weather and the light, with the defaults spelt out.
func ConditionWords(c pursuit.Conditions) (pursuit.Weather, pursuit.Light) {
	return cmp.Or(c.Weather, pursuit.Clear), cmp.Or(c.Light, pursuit.Day)
}

// WeatherIcon is the pictogram of a kind of weather.
func WeatherIcon(w pursuit.Weather) string {
	if w == pursuit.Clear {
		return "cloud"
	}
	return string(w)
}

// LightIcon is the pictogram of a time of day.
func LightIcon(l pursuit.Light) string {
	if l == pursuit.Day {
		return "sun"
	}
	return "night"
}
