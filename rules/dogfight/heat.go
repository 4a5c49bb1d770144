package dogfight

// MaxHeat is how many turns above cruising speed a cold engine stands (A12.4).
const MaxHeat = 2

// cruisingMargin is how far below top speed an engine stays cool.
const cruisingMargin Speed = 4

// Cruising is the highest speed that cools the engine. One throttle order always reaches it from top speed.
func (m *Machine) Cruising() Speed {
	return m.TopSpeed - min(max(cruisingMargin-m.cooling, 0), m.Acceleration)
}

// Boils reports whether the engine would boil if a throttle order were given at some speed.
func (a *Aircraft) Boils(speed, throttle Speed) bool {
	return a.Heat == MaxHeat && a.Machine.NextSpeed(speed, throttle) > a.Machine.Cruising()
}

// NextSpeed is the speed that a throttle order gives from some speed: half the top speed, if the engine boils.
func (a *Aircraft) NextSpeed(speed, throttle Speed) Speed {
	if a.Boils(speed, throttle) {
		return a.Machine.TopSpeed / 2
	}
	return a.Machine.NextSpeed(speed, throttle)
}

// FullThrottle is the order that gives the most speed without boiling the engine.
func (a *Aircraft) FullThrottle(speed Speed) Speed {
	most := a.Machine.TopSpeed
	if a.Heat == MaxHeat {
		most = a.Machine.Cruising()
	}
	return min(most-speed, a.Machine.Acceleration)
}

// openThrottle applies the mover's throttle order, and reports whether his engine has boiled.
func (s *State) openThrottle() (boiled bool) {
	a := s.Moving()
	boiled = a.Boils(a.Speed, a.Throttle)
	a.Speed, a.Throttle = a.NextSpeed(a.Speed, a.Throttle), 0
	switch {
	case !s.Sky.EngineHeat || !a.Machine.Piloted():
	case a.Speed > a.Machine.Cruising():
		a.Heat++
	default:
		a.Heat = max(a.Heat-1, 0)
	}
	return boiled
}
