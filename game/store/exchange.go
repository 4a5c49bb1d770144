package store

// File is one that the player has handed to the game.
type File struct {
	Name string
	Data []byte
	// Err is set if it could not be read.
	Err error
}

// Export hands a file to the player: into the exchange folder, whose path it
// returns, or as a browser's download, for which it returns "".
func (s *Store) Export(name string, data []byte) (where string, err error) {
	return s.exchange.export(name, data)
}

// Pick begins an import. A browser opens its own picker, and what is chosen comes
// from Picked. Elsewhere the game must offer the documents that lie in a folder,
// and Pick returns that with their paths, the newest first.
func (s *Store) Pick() (folder string, paths []string) { return s.exchange.pick() }

// Picked returns the files chosen in a browser's picker since the last call.
func (s *Store) Picked() []File { return s.exchange.picked() }
