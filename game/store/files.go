package store

import (
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"
	"time"
)

const (
	// previous ends the name under which a file's last contents are kept.
	previous = ".previous"
	// retryEvery is how long a failed write waits for its next try.
	retryEvery = 5 * time.Second
)

// change is the contents that a file is to have; nil removes it.
type change struct {
	data []byte
	// shown is what the player was shown of a file that is to be removed.
	shown digest
	// turn orders the changes as they were made.
	turn int
	// failed stays until the change is written, and tried only until the next round of tries.
	failed, tried bool
}

// files writes to a medium in the background. Reading sees a change at once.
type files struct {
	medium medium

	mutex sync.Mutex
	idle  *sync.Cond
	// writing is when the writer began; zero while there is none.
	writing time.Time
	changes map[string]*change
	turns   int
	timer   *time.Timer
	sharing
	history
	// stuck is why some change is not written.
	stuck error
	// failure is the first since saving last worked.
	failure error
	told    bool
}

func newFiles(m medium) *files {
	f := &files{medium: m, changes: map[string]*change{}, sharing: newSharing()}
	f.idle = sync.NewCond(&f.mutex)
	return f
}

func (f *files) passing() bool { return f.medium == nowhere{} }

// find gives a file's waiting change, if any, and its name on the medium.
func (f *files) find(name string) (c *change, place string) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	return f.changes[name], f.place(name)
}

func (f *files) read(name string) ([]byte, error) {
	switch c, place := f.find(name); {
	case c == nil:
		return f.medium.read(place)
	case c.data == nil:
		return nil, fs.ErrNotExist
	default:
		return c.data, nil
	}
}

// before is what a file held before its last write; nil if that cannot be had.
func (f *files) before(name string) []byte {
	c, place := f.find(name)
	if c != nil && c.data == nil {
		return nil
	}
	data, err := f.medium.read(place + previous)
	if err != nil {
		return nil
	}
	return data
}

// list gives the sorted names in a folder, with those of which only the contents before are left.
func (f *files) list(folder string) ([]string, error) {
	// A change may be written, and so stop waiting, after the medium has been listed.
	names := f.waitingIn(folder)
	places, err := f.medium.list(folder)
	f.mutex.Lock()
	defer f.mutex.Unlock()
	for _, place := range places {
		names = append(names, f.name(path.Join(folder, strings.TrimSuffix(place, previous))))
	}
	names = slices.DeleteFunc(names, func(name string) bool {
		c := f.changes[name]
		return f.hidden[name] || c != nil && c.data == nil
	})
	slices.Sort(names)
	return slices.Compact(names), err
}

func (f *files) waitingIn(folder string) (names []string) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	for name := range f.changes {
		if path.Dir(name) == folder {
			names = append(names, name)
		}
	}
	return names
}

func (f *files) put(name string, data []byte) { f.queue(name, &change{data: data}) }

// remove spares a file that another window has changed since it was shown.
func (f *files) remove(name string, shown digest) { f.queue(name, &change{shown: shown}) }

// queue replaces any change to the file that is still waiting, and gives failed changes another try.
func (f *files) queue(name string, c *change) {
	f.mutex.Lock()
	f.turns++
	c.turn = f.turns
	c.failed = f.changes[name] != nil && f.changes[name].failed
	f.changes[name] = c
	f.mutex.Unlock()
	f.retry()
}

// retry sets the writer going on all that waits.
func (f *files) retry() {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	for _, c := range f.changes {
		c.tried = false
	}
	f.fresh = len(f.mentions) > 0
	if !f.passing() && f.writing.IsZero() {
		f.writing = time.Now()
		go f.writeAll()
	}
}

func (f *files) writeAll() {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	for {
		if name, c := f.due(); c != nil {
			f.try(name, c)
		} else if !f.writeHistory() {
			break
		}
	}
	if f.timer != nil {
		f.timer.Stop()
	}
	if len(f.changes) > 0 {
		f.timer = time.AfterFunc(retryEvery, f.retry)
	} else if f.stuck != nil {
		// Saving works again, so its next failure is news.
		f.stuck, f.failure, f.told = nil, nil, false
	}
	f.writing = time.Time{}
	f.idle.Broadcast()
}

// due picks the oldest change. Removals come first, since they make room.
func (f *files) due() (next string, c *change) {
	for name, candidate := range f.changes {
		if !candidate.tried && (c == nil || candidate.precedes(c)) {
			next, c = name, candidate
		}
	}
	return next, c
}

func (c *change) precedes(other *change) bool {
	if removal := c.data == nil; removal != (other.data == nil) {
		return removal
	}
	return c.turn < other.turn
}

// try writes one change. The mutex is held, and let go meanwhile.
func (f *files) try(name string, c *change) {
	c.tried = true
	place, from := f.place(name), f.bases[name]
	var v verdict
	f.mutex.Unlock()
	err := f.medium.update(place, func(there []byte) []edit {
		v = judge(place, there, from, c)
		return v.edits
	})
	f.fail(err)
	f.mutex.Lock()
	switch {
	case err != nil:
		c.failed, f.stuck = true, err
		return
	case v.overtaken && c.data != nil:
		f.fork(name)
		c.tried = false
		return
	case v.overtaken:
		f.clashes = append(f.clashes, clash{name: name})
	default:
		f.bases[name] = base{digest: v.left}
	}
	if f.changes[name] == c {
		delete(f.changes, name)
	}
}

// flush tries all that waits once more, and waits for the outcome.
func (f *files) flush() {
	f.retry()
	f.mutex.Lock()
	defer f.mutex.Unlock()
	for !f.writing.IsZero() {
		f.idle.Wait()
	}
}

// unwritten reports whether the last try to write a file failed.
func (f *files) unwritten(name string) bool {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	return f.changes[name] != nil && f.changes[name].failed
}

func (f *files) unsaved() error {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	return f.stuck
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

func missing(err error) bool { return errors.Is(err, fs.ErrNotExist) }
