// Package store keeps what the player has: settings, saves and replays. Nothing
// here waits for a write. What cannot be written is kept in memory and tried again.
// Several windows may share one place, and none writes over another's progress.
// A Store is for one goroutine.
package store

import (
	"slices"
	"time"

	"sabreandbullet/game/lang"
	"sabreandbullet/rules/attempt"
	"sabreandbullet/rules/campaign"
	"sabreandbullet/rules/draft"
	"sabreandbullet/rules/journey"
	"sabreandbullet/rules/replay"
	"sabreandbullet/rules/rivalry"
	"sabreandbullet/rules/stars"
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
	// Attempts are at daily sorties and challenges.
	Attempts *Shelf[attempt.Summary, *attempt.Attempt]
	Tours    *Shelf[campaign.TourSummary, *campaign.Career]
	// Rivalries are the duels for two.
	Rivalries *Shelf[rivalry.Summary, *rivalry.Rivalry]
	// Drafts are missions with edits that have not been saved.
	Drafts *Shelf[draft.Summary, *draft.Kept]

	stars    starsBook
	files    *files
	exchange exchange
	troubles []Trouble
	// history names the files that were played, the last first, and recency is its index.
	history []string
	recency map[ID]int
	// languages are those that settings may name.
	languages []lang.Language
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
	s.files.watchThePage()
	return s
}

func openOn(where medium, war *campaign.Campaign, languages []lang.Language) *Store {
	s := &Store{files: newFiles(where), recency: map[ID]int{}, languages: languages}
	s.stars = starsBook{best: map[stars.Key]stars.Result{}, read: map[string]bool{}}
	s.findReport(fatalReport)
	s.findReport(recoveredReport)
	s.readSettings(languages)
	s.Battles = openShelf(s, "battles", kind[replay.Summary, *replay.Replay]{
		summarise: replay.ReadSummary,
		progress:  func(s replay.Summary) int { return s.Moves },
		read:      func(name string, data []byte) (*replay.Replay, error) { return replay.Read(name, data, war.Catalogue) },
	})
	s.Rallies = openShelf(s, "rallies", kind[journey.RallySummary, *journey.Rally]{
		summarise: journey.ReadRallySummary,
		progress:  func(s journey.RallySummary) int { return s.Driven },
		read: func(name string, data []byte) (*journey.Rally, error) {
			return journey.ReadRally(name, data, war.Region, war.Catalogue)
		},
	})
	s.Careers = openShelf(s, "careers", kind[campaign.Summary, *campaign.Career]{
		summarise: campaign.ReadSummary,
		progress:  func(s campaign.Summary) int { return s.Flown },
		read:      war.ReadCareer,
	})
	s.Tours = openShelf(s, "tours", kind[campaign.TourSummary, *campaign.Career]{
		summarise: war.ReadTourSummary,
		progress:  func(s campaign.TourSummary) int { return s.Passed },
		read:      war.ReadTour,
	})
	s.Rivalries = openShelf(s, "duels", kind[rivalry.Summary, *rivalry.Rivalry]{
		summarise: rivalry.ReadSummary,
		progress:  func(s rivalry.Summary) int { return s.Progress },
		read:      func(name string, data []byte) (*rivalry.Rivalry, error) { return rivalry.Read(name, data, war) },
	})
	s.Attempts = openShelf(s, "attempts", kind[attempt.Summary, *attempt.Attempt]{
		summarise: attempt.ReadSummary,
		progress:  func(s attempt.Summary) int { return s.Moves },
		read:      attempt.Read,
	})
	s.Drafts = openShelf(s, "drafts", kind[draft.Summary, *draft.Kept]{
		summarise: draft.ReadSummary,
		progress:  func(s draft.Summary) int { return s.Edits },
		read:      draft.Read,
	})
	s.Refresh()
	return s
}

func (s *Store) shelves() []anyShelf {
	return []anyShelf{s.Careers, s.Tours, s.Rallies, s.Rivalries, s.Attempts, s.Battles, s.Drafts}
}

// Empty reports whether no shelf has a document.
func (s *Store) Empty() bool { return !slices.ContainsFunc(s.shelves(), anyShelf.stocked) }

// Refresh brings the lists up to what other windows have done.
func (s *Store) Refresh() {
	// Only what was played lately is likely to have changed, and opening a document reads it anew in any case.
	const lately = 8
	s.setHistory(s.files.readHistory())
	for _, shelf := range s.shelves() {
		s.files.fail(shelf.refresh(s.history[:min(len(s.history), lately)]))
	}
}

// Flush waits until all that has been kept is written, or has failed once more to be.
func (s *Store) Flush() { s.files.flush() }

// Unsaved is why something would be lost if the game ended now; nil if nothing has failed to be written.
func (s *Store) Unsaved() error { return s.files.unsaved() }

// Safety says how far saves can be trusted to last.
type Safety string

// The degrees of safety.
const (
	Safe      Safety = "safe"
	Evictable Safety = "evictable" // the browser has not promised to keep them
	Failing   Safety = "failing"   // see Unsaved
	Passing   Safety = "passing"   // the store has no place
)

// Safety is as things now stand.
func (s *Store) Safety() Safety {
	switch {
	case s.files.passing():
		return Passing
	case s.Unsaved() != nil:
		return Failing
	case !s.files.medium.lasting():
		return Evictable
	}
	return Safe
}

// Mishap is a kind of Trouble.
type Mishap string

// The mishaps.
const (
	CannotSave Mishap = "cannot_save" // told once, until saving has worked again
	SetAside   Mishap = "set_aside"   // a damaged document, with none to take its place
	FellBack   Mishap = "fell_back"   // a damaged document; ID now holds the one before
	Recovered  Mishap = "recovered"   // a document was gone; ID now holds the one before
	// Overtaken is a document that another window has played on, as ID. This window's goes on as a Copy.
	Overtaken Mishap = "overtaken"
	// NotDeleted is a file that has changed since the player was shown it.
	NotDeleted Mishap = "not_deleted"
	// SettingsSetAside were damaged; the ones before, or the defaults, are in use.
	SettingsSetAside Mishap = "settings_set_aside"
	// StarsSetAside is the damaged record of a best result; the one before it stands.
	StarsSetAside Mishap = "stars_set_aside"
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
	Copy   ID
	Report []byte
}

// Troubles returns those that have come up since the last call.
func (s *Store) Troubles() []Trouble {
	for _, c := range s.files.takeClashes() {
		s.troubles = append(s.troubles, s.settle(c))
	}
	troubles := s.troubles
	s.troubles = nil
	if err := s.files.firstFailure(); err != nil {
		troubles = append(troubles, Trouble{Mishap: CannotSave, Cause: err})
	}
	return troubles
}

// settle lists what the other window has made of a file.
func (s *Store) settle(c clash) Trouble {
	s.Refresh()
	if c.rival == "" {
		return Trouble{Mishap: NotDeleted}
	}
	return Trouble{Mishap: Overtaken, ID: idOf(c.rival), Copy: idOf(c.name)}
}

func timestamp() string { return time.Now().Format("2006-01-02-150405") }
