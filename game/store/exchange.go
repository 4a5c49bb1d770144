package store

import (
	"errors"
	"io"
	"io/fs"

	"sabreandbullet/rules/document"
	"sabreandbullet/rules/reason"
)

// File is one that the player has handed to the game.
type File struct {
	Name string
	Data []byte
	// Err is set if it could not be read.
	Err error
}

// ReadFile reads a file that the player hands to the game, but no more of it than shows that it is over its limit.
func ReadFile(name string, open func() (fs.File, error)) File {
	file := File{Name: name}
	if !IsBackup(name) {
		file.Data, file.Err = document.ReadFrom(name, open)
		return file
	}
	source, err := open()
	if err == nil {
		file.Data, err = io.ReadAll(io.LimitReader(source, backupBytes+1))
		err = errors.Join(err, source.Close())
	}
	if err != nil {
		file.Err = unreadable(name, err)
	}
	return file
}

func unreadable(name string, err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return reason.Errorf("%s: cannot be read: %w", name, err)
}

// Export hands a file to the player: into the exchange folder, whose path it
// returns, or as a browser's download, for which it returns "".
func (s *Store) Export(name string, data []byte) (where string, err error) {
	return s.exchange.export(name, data)
}

// Browse begins an import. A browser opens its own picker, and what is chosen comes
// from Picked. Elsewhere the game must offer the files that lie in a folder, and
// Browse returns that with their paths, the newest first, or why it cannot be listed.
func (s *Store) Browse() (folder string, paths []string, err error) { return s.exchange.pick() }

// Pick is Browse without the reason for an empty list.
func (s *Store) Pick() (folder string, paths []string) {
	folder, paths, _ = s.Browse()
	return folder, paths
}

// Picked returns the files chosen in a browser's picker since the last call.
func (s *Store) Picked() []File { return s.exchange.picked() }
