package store

import (
	"errors"
	"io/fs"
	"maps"
	"slices"
	"sync"
)

// previous ends the name under which a file's last contents are kept.
const previous = ".previous"

// medium is a disk or a browser's storage. Names have forward slashes.
type medium interface {
	// list gives the names within a folder, without the folder's.
	list(folder string) ([]string, error)
	read(name string) ([]byte, error)
	// write replaces a file whole or not at all.
	write(name string, data []byte) error
	remove(name string) error
	// locate words a file's place for the player.
	locate(name string) string
}

// change is the contents that a file is to have; nil removes it.
type change struct {
	data   []byte
	failed bool
}

// files writes to a medium in the background. Reading sees a change at once.
type files struct {
	medium medium

	mutex   sync.Mutex
	idle    *sync.Cond
	writing bool
	changes map[string]*change
	// held files are never touched on the medium.
	held    map[string]bool
	failure error
	told    bool
}

func newFiles(m medium) *files {
	f := &files{medium: m, changes: map[string]*change{}, held: map[string]bool{}}
	f.idle = sync.NewCond(&f.mutex)
	return f
}

func (f *files) read(name string) ([]byte, error) {
	f.mutex.Lock()
	c := f.changes[name]
	f.mutex.Unlock()
	switch {
	case c == nil:
		return f.medium.read(name)
	case c.data == nil:
		return nil, fs.ErrNotExist
	}
	return c.data, nil
}

// put replaces any change to the file that is still waiting, and gives failed changes another try.
func (f *files) put(name string, data []byte) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	f.changes[name] = &change{data: data}
	for name, c := range f.changes {
		c.failed = f.held[name]
	}
	if _, passing := f.medium.(nowhere); !passing && !f.writing {
		f.writing = true
		go f.writeAll()
	}
}

// hold gives a file other contents for this run only.
func (f *files) hold(name string, data []byte, why error) {
	f.fail(why)
	f.mutex.Lock()
	defer f.mutex.Unlock()
	f.held[name], f.changes[name] = true, &change{data: data, failed: true}
}

func (f *files) writeAll() {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	for name, c := f.due(); c != nil; name, c = f.due() {
		f.mutex.Unlock()
		err := f.write(name, c.data)
		f.fail(err)
		f.mutex.Lock()
		if c.failed = err != nil; !c.failed && f.changes[name] == c {
			delete(f.changes, name)
		}
	}
	f.writing = false
	f.idle.Broadcast()
}

// due picks the next change. Removals come first, since they make room.
func (f *files) due() (next string, c *change) {
	for _, name := range slices.Sorted(maps.Keys(f.changes)) {
		if candidate := f.changes[name]; !candidate.failed && (c == nil || candidate.data == nil) {
			next, c = name, candidate
		}
	}
	return next, c
}

func (f *files) write(name string, data []byte) error {
	if data == nil {
		return errors.Join(f.medium.remove(name), f.medium.remove(name+previous))
	}
	old, err := f.medium.read(name)
	if err == nil {
		err = f.medium.write(name+previous, old)
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return f.medium.write(name, data)
}

func (f *files) flush() {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	for f.writing {
		f.idle.Wait()
	}
}

// unwritten reports whether the last try to write a file failed.
func (f *files) unwritten(name string) bool {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	return f.changes[name] != nil && f.changes[name].failed
}

func (f *files) fail(err error) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	if f.failure == nil {
		f.failure = err
	}
}

// firstFailure returns an error only once.
func (f *files) firstFailure() error {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	if f.failure == nil || f.told {
		return nil
	}
	f.told = true
	return f.failure
}

// nowhere is the medium of a store that lasts only as long as the game.
type nowhere struct{}

func (nowhere) list(string) ([]string, error) { return nil, nil }
func (nowhere) read(string) ([]byte, error)   { return nil, fs.ErrNotExist }
func (nowhere) write(string, []byte) error    { return nil }
func (nowhere) remove(string) error           { return nil }
func (nowhere) locate(name string) string     { return name }
