package roadmap

import (
	"math"

	"sabreandbullet/game/lang"
	"sabreandbullet/game/store"
	"sabreandbullet/rules/pursuit"
	"sabreandbullet/scenes/internal/ui"
)

const (
	metresInAMile = 1609.344
	metresInAYard = 0.9144
	roundsAnHour  = 600
)

// Measures words a theatre's speeds and distances in the player's units.
type Measures struct {
	Units   store.Units
	Theatre pursuit.Theatre
	// Class sets the scale of speeds.
	Class pursuit.Class
}

// Speed is a speed as a bare number.
func (m Measures) Speed(s pursuit.Speed) string {
	metres := float64(s.Metres()*m.Class.Percent(m.Theatre)) / 100
	switch m.Units {
	case store.Imperial:
		metres *= roundsAnHour / metresInAMile
	case store.Metric:
		metres *= roundsAnHour / 1000.0
	default:
	}
	return ui.Number(int(math.Round(metres)))
}

// SpeedUnit names the unit of [Measures.Speed].
func (m Measures) SpeedUnit(f *ui.Frame) string { return f.T("settings.unit." + string(m.Units)) }

// SpeedText is a speed with its unit.
func (m Measures) SpeedText(f *ui.Frame, s pursuit.Speed) string {
	return m.Speed(s) + " " + m.SpeedUnit(f)
}

// Distance is a distance with its unit.
func (m Measures) Distance(f *ui.Frame, d pursuit.Distance) string {
	metres := float64(m.Theatre.Metres(d))
	small, large, smallKey, largeKey := 1.0, 1000.0, "road.unit.metres", "road.unit.kilometres"
	if m.Units == store.Imperial {
		small, large, smallKey, largeKey = metresInAYard, metresInAMile, "road.unit.yards", "road.unit.miles"
	}
	if math.Abs(metres/small) < 1000 {
		return f.T(smallKey, lang.Int("n", int(math.Round(metres/small))))
	}
	return f.T(largeKey, lang.With("n", f.Decimal(metres/large)))
}
