package mission

// PerGame is a column of the table that tells the games apart. Each layer of the program has its own, in a file
// named games.go. All other code that serves both games looks its game up there, and never asks which one it is.
type PerGame[T any] struct{ Dogfight, Pursuit T }

// Of is a game's entry.
func (p *PerGame[T]) Of(game Game) T {
	if game == Pursuit {
		return p.Pursuit
	}
	return p.Dogfight
}

// Unit is what an aircraft and a vehicle have in common.
type Unit struct {
	ID   string
	Side Side
	// Type and Person are ids in the catalogue. Person is empty for somebody ordinary.
	Type, Person string
	// Commander gives the unit its orders.
	Commander Commander
}

// Units lists a mission's aircraft or vehicles, in its order. A dogfight's targets are not among them.
func (m *Mission) Units() (units []Unit) {
	if m.Road != nil {
		for _, u := range m.Road.Vehicles {
			units = append(units, Unit{u.ID, u.Side, u.Type, u.Driver, m.Commander(u.Side)})
		}
		return units
	}
	for _, u := range m.Sky.Aircraft {
		units = append(units, Unit{string(u.ID), u.Side, u.Type, u.Pilot, m.CommanderOf(u)})
	}
	return units
}
