package store

import "io/fs"

// medium is a disk or a browser's storage. Names have forward slashes.
type medium interface {
	// list gives the names within a folder, without the folder's.
	list(folder string) ([]string, error)
	read(name string) ([]byte, error)
	// update shows decide a file, or nil if there is none, and makes the edits that it returns, in order.
	// No other window comes between the two. decide must not block or keep the file, and may be asked again.
	update(name string, decide func(there []byte) []edit) error
	// locate words a file's place for the player.
	locate(name string) string
	// lasting reports whether what is written stays until the player removes it.
	lasting() bool
	// askToLast asks for that, where it must be asked for.
	askToLast()
}

// edit replaces a file whole or not at all. With nil data it removes the file.
type edit struct {
	name string
	data []byte
	// twin, unless empty, names a file that holds the data already.
	twin string
}

// nowhere is the medium of a store that lasts only as long as the game.
type nowhere struct{}

func (nowhere) list(string) ([]string, error)            { return nil, nil }
func (nowhere) read(string) ([]byte, error)              { return nil, fs.ErrNotExist }
func (nowhere) update(string, func([]byte) []edit) error { return nil }
func (nowhere) locate(name string) string                { return name }
func (nowhere) lasting() bool                            { return false }
func (nowhere) askToLast()                               {}
