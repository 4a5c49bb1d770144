package pursuit

// The figures of daring (O4).
const (
	// DaringPercent is how much faster a daring driver covers a straight, and DaringModifier is on its tests.
	DaringPercent  = 30
	DaringModifier = -4
)

// WhyNotDare is the reason why the driver cannot dare, if any.
func (s Seat) WhyNotDare() Reason {
	switch class := s.Class(); {
	case !s.state.Options.Daring || class != Car && class != Boat:
		return NoDaring
	case !s.vehicle.Driving():
		return NotDriving
	}
	return ""
}

// dares reports whether the vehicle takes some ground with daring. An emergency is the end of that.
func (v *Vehicle) dares(g *Ground) bool {
	return v.Progress.Daring && !g.IsTurn() && !g.crowded && !v.Progress.Recovering
}

// boost is by how many per cent a push and daring speed a vehicle up.
func boost(pushed, daring bool) (percent int) {
	if pushed {
		percent += PushPercent
	}
	if daring {
		percent += DaringPercent
	}
	return percent
}
