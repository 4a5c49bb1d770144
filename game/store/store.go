// Package store keeps what the player has: settings, saves and replays. Nothing
// here waits for a write, and what cannot be written lasts until the game ends.
// A Store is for one goroutine.
package store

import (
	"errors"
	"path"
	"time"

	"sabreandbullet/game/lang"
	"sabreandbullet/rules/campaign"
	"sabreandbullet/rules/journey"
	"sabreandbullet/rules/replay"
)

// Place says where things are kept. With the zero Place nothing outlasts the game.
type Place struct {
	// Data is a folder or, in a browser, the name of a database.
	Data string
	// Exchange is the folder for exports and imports; one inside Data if empty. A browser has none.
	Exchange string
}

// Store has a shelf for each kind of document.
type Store struct {
	Battles *Shelf[replay.Summary, *replay.Replay]
	Rallies *Shelf[journey.RallySummary, *journey.Rally]
	Careers *Shelf[campaign.Summary, *campaign.Career]

	files    *files
	exchange exchange
	troubles []Trouble
	// missions are those kept in this run, which may not have been written.
	missions []string
	// settings are as last read or kept.
	settings Settings
	// settingsHeld is set while their file must be left as it is.
	settingsHeld bool
}

// OpenWith opens a place for a game that speaks some languages. It never fails: whatever goes wrong becomes a Trouble.
func OpenWith(place Place, war *campaign.Campaign, languages []lang.Language) *Store {
	var where medium = nowhere{}
	var err error
	if place.Data != "" {
		where, err = openMedium(place.Data)
	}
	s := openOn(where, war, languages)
	if s.exchange.prepare(place); err != nil {
		s.files.fail(err)
	}
	return s
}

func openOn(where medium, war *campaign.Campaign, languages []lang.Language) *Store {
	s := &Store{files: newFiles(where)}
	s.findReport()
	s.readSettings(languages)
	s.Battles = openShelf(s, "battles", kind[replay.Summary, *replay.Replay]{
		summarise: replay.ReadSummary,
		read:      func(name string, data []byte) (*replay.Replay, error) { return replay.Read(name, data, war.Catalogue) },
	})
	s.Rallies = openShelf(s, "rallies", kind[journey.RallySummary, *journey.Rally]{
		summarise: journey.ReadRallySummary,
		read: func(name string, data []byte) (*journey.Rally, error) {
			return journey.ReadRally(name, data, war.Region, war.Catalogue)
		},
	})
	s.Careers = openShelf(s, "careers", kind[campaign.Summary, *campaign.Career]{summarise: campaign.ReadSummary, read: war.ReadCareer})
	return s
}

// Flush waits until all that has been kept is written, or has failed to be.
func (s *Store) Flush() { s.files.flush() }

// Mishap is a kind of Trouble.
type Mishap string

// The mishaps.
const (
	CannotSave Mishap = "cannot_save" // told once
	SetAside   Mishap = "set_aside"   // a damaged document, with none to take its place
	FellBack   Mishap = "fell_back"   // a damaged document; ID now holds the one before
	// SettingsSetAside were damaged; the ones before, or the defaults, are in use.
	SettingsSetAside Mishap = "settings_set_aside"
	// SettingsHeld are newer or unreadable, and changes will not be kept.
	SettingsHeld Mishap = "settings_held"
	Crashed      Mishap = "crashed" // the last run left a Report
)

// Trouble is something that the player should be told.
type Trouble struct {
	Mishap Mishap
	Cause  error
	// Where is the place of a file that was set aside, or of a report.
	Where  string
	ID     ID
	Report []byte
}

// Troubles returns those that have come up since the last call.
func (s *Store) Troubles() []Trouble {
	troubles := s.troubles
	s.troubles = nil
	if err := s.files.firstFailure(); err != nil {
		troubles = append(troubles, Trouble{Mishap: CannotSave, Cause: err})
	}
	return troubles
}

func timestamp() string { return time.Now().Format("2006-01-02-150405") }

// setAside moves a damaged file out of the way, and puts the one before in its
// place if sound accepts that. It returns where the damaged one went.
func (s *Store) setAside(name string, damaged []byte, sound func([]byte) bool) (where string, fellBack bool) {
	aside := path.Join("damaged", timestamp()+"-"+path.Base(name))
	before, err := s.files.read(name + previous)
	fellBack = err == nil && sound(before)
	disk := s.files.medium
	err = disk.write(aside, damaged)
	if err == nil && before != nil && !fellBack {
		err = disk.write(aside+previous, before)
	}
	if err == nil && fellBack {
		err = disk.write(name, before)
	} else if err == nil {
		err = errors.Join(disk.remove(name), disk.remove(name+previous))
	}
	if err == nil {
		return disk.locate(aside), fellBack
	}
	// It could not be moved, so it must not be written over either.
	if !fellBack {
		before = nil
	}
	s.files.hold(name, before, err)
	return disk.locate(name), fellBack
}
