//go:build !js

package store

import (
	"bytes"
	"context"
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"strings"
	"sync"
	"syscall"
	"time"

	"github.com/adrg/xdg"
	"github.com/gofrs/flock"
	"github.com/rogpeppe/go-internal/robustio"

	"sabreandbullet/rules/document"
	"sabreandbullet/rules/reason"
)

// UsualPlace is where this system keeps a game's files, with the player's downloads folder for exports.
func UsualPlace() (Place, error) {
	home, err := os.UserHomeDir()
	var base string
	// Package xdg would name another folder on Windows, and on macOS when the variable is set.
	switch dataHome := os.Getenv("XDG_DATA_HOME"); {
	case runtime.GOOS == "windows", runtime.GOOS == "darwin":
		base, err = os.UserConfigDir()
	case filepath.IsAbs(dataHome):
		base, err = dataHome, nil
	default:
		base = filepath.Join(home, ".local", "share")
	}
	if err != nil {
		return Place{}, reason.Errorf("there is no usual place for saves: %w", err)
	}
	place := Place{Data: filepath.Join(base, "sabre-and-bullet")}
	// A folder that is refused is kept, so that the player is shown why.
	if info, err := os.Stat(xdg.UserDirs.Download); !missing(absent(err)) && (err != nil || info.IsDir()) {
		place.Exchange = xdg.UserDirs.Download
	}
	return place, nil
}

// disk is a folder.
type disk string

const (
	// unfinished begins the name of a file that is being written.
	unfinished = ".writing-"
	// lockName is the file that a window locks while it compares and writes.
	lockName = ".lock"
	// patience is how long it waits for another window to let go of that.
	patience = 3 * time.Second
)

func openMedium(folder string) (medium, error) {
	if whole, err := filepath.Abs(folder); err == nil {
		folder = whole
	}
	return disk(folder), os.MkdirAll(folder, 0o755)
}

func (d disk) locate(name string) string { return filepath.Join(string(d), filepath.FromSlash(name)) }

func (disk) lasting() bool { return true }
func (disk) askToLast()    {}

// watchThePage has no page to watch: the game asks before its window closes.
func (*files) watchThePage() {}

// absent turns the error for a path that leads through a plain file into that for a missing one.
func absent(err error) error {
	if errors.Is(err, syscall.ENOTDIR) {
		return fs.ErrNotExist
	}
	return err
}

// list also clears away what a killed game left half written.
func (d disk) list(folder string) (names []string, err error) {
	entries, err := os.ReadDir(d.locate(folder))
	if errors.Is(absent(err), fs.ErrNotExist) {
		return nil, nil
	}
	for _, entry := range entries {
		if !strings.HasPrefix(entry.Name(), ".") && !entry.IsDir() {
			names = append(names, entry.Name())
		} else if info, err := entry.Info(); err == nil && strings.HasPrefix(entry.Name(), unfinished) && time.Since(info.ModTime()) > time.Hour {
			// One that cannot be removed does no harm.
			_ = d.remove(folder + "/" + entry.Name())
		}
	}
	return names, err
}

func (d disk) read(name string) ([]byte, error) { return d.readInto(new(bytes.Buffer), name) }

// rooms hold what a save reads of the one before, which would otherwise be most of its garbage.
var rooms = sync.Pool{New: func() any { return new(bytes.Buffer) }}

// readInto takes a folder in a file's place for no file.
func (d disk) readInto(room *bytes.Buffer, name string) ([]byte, error) {
	data, err := document.ReadInto(room, d.locate(name))
	if err != nil && d.isFolder(name) {
		return nil, fs.ErrNotExist
	}
	return data, absent(err)
}

func (d disk) isFolder(name string) bool {
	info, err := os.Stat(d.locate(name))
	return err == nil && info.IsDir()
}

func (d disk) update(name string, decide func(there []byte) []edit) error {
	lock, err := d.lock()
	if err != nil {
		return err
	}
	defer lock.Close()
	room := rooms.Get().(*bytes.Buffer)
	defer rooms.Put(room)
	there, err := d.readInto(room, name)
	if err != nil && !missing(err) {
		return err
	}
	for _, e := range decide(there) {
		if err := d.apply(e); err != nil {
			return err
		}
	}
	return nil
}

func (d disk) lock() (*flock.Flock, error) {
	if err := os.MkdirAll(string(d), 0o755); err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	lock := flock.New(d.locate(lockName))
	_, err := lock.TryLockContext(ctx, 5*time.Millisecond)
	if errors.Is(err, context.DeadlineExceeded) {
		err = reason.Errorf("%s: another window of the game does not let go of it", string(d))
	}
	return lock, err
}

func (d disk) apply(e edit) error {
	// A folder in the way may hold anything, so it is only renamed.
	if d.isFolder(e.name) {
		if err := robustio.Rename(d.locate(e.name), d.locate(e.name+"."+string(NewID("folder")))); err != nil {
			return err
		}
	}
	if e.data == nil {
		return d.remove(e.name)
	}
	if e.twin != "" && d.link(e.twin, e.name) == nil {
		return nil
	}
	return d.write(e.name, e.data)
}

// link gives a file a second name, so that it need not be written again. Not every disk can.
func (d disk) link(name, second string) error {
	passing := filepath.Join(filepath.Dir(d.locate(second)), unfinished+rand.Text())
	if err := os.Link(d.locate(name), passing); err != nil {
		return err
	}
	// It stays if the renaming fails, or if both names are of one file already.
	defer os.Remove(passing)
	return robustio.Rename(passing, d.locate(second))
}

func (d disk) write(name string, data []byte) error {
	path := d.locate(name)
	folder := filepath.Dir(path)
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	file, err := os.CreateTemp(folder, unfinished)
	if err == nil {
		_, err = file.Write(data)
		if err = errors.Join(err, file.Sync(), file.Close()); err == nil {
			// Windows refuses for as long as a scanner or another window has the file open.
			err = robustio.Rename(file.Name(), path)
		}
		if err != nil {
			// The first error is the one that the player can act on.
			_ = os.Remove(file.Name())
		}
	}
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		return reason.Errorf("%s: %w", folder, cause.Err)
	}
	return err
}

func (d disk) remove(name string) error {
	if err := os.Remove(d.locate(name)); !errors.Is(absent(err), fs.ErrNotExist) {
		return err
	}
	return nil
}

// ReportFatalErrors has the runtime leave a report of a panic that nothing recovers, on any goroutine.
func (s *Store) ReportFatalErrors() {
	d, ok := s.files.medium.(disk)
	if !ok {
		return
	}
	err := os.MkdirAll(filepath.Dir(d.locate(fatalReport)), 0o755)
	var file *os.File
	if err == nil {
		file, err = os.OpenFile(d.locate(fatalReport), os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600)
	}
	if err == nil {
		err = errors.Join(debug.SetCrashOutput(file, debug.CrashOptions{}), file.Close())
	}
	s.files.fail(err)
}
