package store

// GamepadsName is the name of a list of gamepads' mappings in SDL's format, in the store and outside it.
const GamepadsName = "gamecontrollerdb.txt"

// Gamepads reads the player's list of mappings.
func (s *Store) Gamepads() File {
	data, err := s.files.read(GamepadsName)
	return File{Name: GamepadsName, Data: data, Err: err}
}

// KeepGamepads replaces that list.
func (s *Store) KeepGamepads(list []byte) { s.files.put(GamepadsName, list) }
