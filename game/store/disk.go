//go:build !js

package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"strings"
	"syscall"
	"time"

	"sabreandbullet/rules/document"
)

// UsualPlace is where this system keeps a game's files, with the player's downloads folder for exports.
func UsualPlace() (Place, error) {
	home, err := os.UserHomeDir()
	var base string
	switch xdg := os.Getenv("XDG_DATA_HOME"); {
	case runtime.GOOS == "windows", runtime.GOOS == "darwin":
		base, err = os.UserConfigDir()
	case filepath.IsAbs(xdg):
		base, err = xdg, nil
	default:
		base = filepath.Join(home, ".local", "share")
	}
	if err != nil {
		return Place{}, fmt.Errorf("there is no usual place for saves: %w", err)
	}
	place := Place{Data: filepath.Join(base, "sabre-and-bullet")}
	if downloads := filepath.Join(home, "Downloads"); home != "" {
		if info, err := os.Stat(downloads); err == nil && info.IsDir() {
			place.Exchange = downloads
		}
	}
	return place, nil
}

// disk is a folder.
type disk string

// unfinished begins the name of a file that is being written.
const unfinished = ".writing-"

func openMedium(folder string) (medium, error) {
	if whole, err := filepath.Abs(folder); err == nil {
		folder = whole
	}
	return disk(folder), os.MkdirAll(folder, 0o755)
}

func (d disk) locate(name string) string { return filepath.Join(string(d), filepath.FromSlash(name)) }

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

func (d disk) read(name string) ([]byte, error) {
	data, err := document.ReadFile(d.locate(name))
	return data, absent(err)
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
			err = os.Rename(file.Name(), path)
		}
		if err != nil {
			// The first error is the one that the player can act on.
			_ = os.Remove(file.Name())
		}
	}
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		return fmt.Errorf("%s: %w", folder, cause.Err)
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
	err := os.MkdirAll(filepath.Dir(d.locate(lastReport)), 0o755)
	var file *os.File
	if err == nil {
		file, err = os.OpenFile(d.locate(lastReport), os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600)
	}
	if err == nil {
		err = errors.Join(debug.SetCrashOutput(file, debug.CrashOptions{}), file.Close())
	}
	s.files.fail(err)
}
