package store

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"path"
	"slices"
	"time"

	"sabreandbullet/rules/datafile"
	"sabreandbullet/rules/document"
	"sabreandbullet/rules/reason"
)

// Backup says what BackUp has handed to the player.
type Backup struct {
	// Where has what Export returned for each file: there are several if one could not hold everything.
	Where []string
	// LeftOut is why some of the player's files are not in it; nil if all are.
	LeftOut error
}

// BackUp exports every document, mission, pack, star and setting, written or not, and whichever window made it.
func (s *Store) BackUp() (backup Backup, err error) {
	files, leftOut := s.everything()
	backup.LeftOut = leftOut
	parts, stem := inParts(files), "sabre-and-bullet-"+timestamp()
	for i, part := range parts {
		name := stem + backupExtension
		if len(parts) > 1 {
			name = fmt.Sprintf("%s-%d-of-%d%s", stem, i+1, len(parts), backupExtension)
		}
		data, err := packBackup(part)
		if err != nil {
			return backup, err
		}
		where, err := s.Export(name, data)
		if err != nil {
			return backup, err
		}
		backup.Where = append(backup.Where, where)
	}
	return backup, nil
}

// everything is what a backup holds, with the documents from the last played on.
func (s *Store) everything() (files []File, leftOut error) {
	settings, err := datafile.Marshal(settingsFile{settingsVersion, s.settings})
	all := append([]File{{settingsName, settings, err}}, s.starsFiles()...)
	if gamepads := s.Gamepads(); !missing(gamepads.Err) {
		all = append(all, gamepads)
	}
	s.setHistory(s.files.readHistory())
	dates := map[string]time.Time{}
	for _, shelf := range s.shelves() {
		leftOut = cmp.Or(leftOut, shelf.refresh(nil))
		maps.Copy(dates, shelf.dates())
	}
	documents := slices.SortedFunc(maps.Keys(dates), func(a, b string) int {
		return cmp.Or(cmp.Compare(s.Recency(idOf(b)), s.Recency(idOf(a))), dates[b].Compare(dates[a]), cmp.Compare(a, b))
	})
	missions, err := s.missionNames()
	leftOut = cmp.Or(leftOut, err)
	for _, name := range slices.Concat(documents, missions) {
		data, err := s.files.read(name)
		_, place := s.files.find(name)
		all = append(all, File{place, data, err})
	}
	for _, file := range append(all, s.packsToBackUp()...) {
		// One file that Restore refuses would cost the player all the others.
		if err := cmp.Or(file.Err, s.vet(file)); err != nil {
			leftOut = cmp.Or(leftOut, err)
		} else {
			files = append(files, file)
		}
	}
	return files, leftOut
}

func (s *Shelf[Summary, Document]) dates() map[string]time.Time {
	dates := map[string]time.Time{}
	for _, entry := range s.entries {
		dates[s.path(entry.ID)] = entry.Summary.SavedAt()
	}
	return dates
}

// Restored counts the documents, missions and packs of a backup by what became of them.
type Restored struct {
	// Added were new here, Same were here already, and Beside differed from the one here, so both are kept.
	Added, Same, Beside int
	// Settings are the backup's, for the caller to take up; nil if it has none that this release reads.
	Settings *Settings
}

// arrival is what became of one file of a backup.
type arrival struct {
	name         string
	same, beside bool
	// ahead is set for a document that is further on than the one beside it.
	ahead bool
}

// Restore adds what a backup holds, or nothing if it is refused. It never replaces a document or a mission.
func (s *Store) Restore(name string, data []byte) (restored Restored, err error) {
	files, err := unpackBackup(name, data)
	if err != nil {
		return restored, err
	}
	for _, file := range files {
		if err := s.vet(file); err != nil {
			return restored, reason.Errorf("%s: %w", name, err)
		}
	}
	s.Refresh()
	var ahead []string
	for _, file := range files {
		switch {
		case file.Name == settingsName:
			restored.Settings = s.settingsFrom(file.Data)
		case file.Name == GamepadsName:
			s.restoreGamepads(file.Data)
		case isStars(file.Name):
			s.restoreStars(file)
		default:
			a := s.restore(file)
			restored.count(a)
			if a.ahead {
				ahead = append(ahead, a.name)
			}
		}
	}
	for _, name := range slices.Backward(ahead) {
		s.mention(mention{name, true})
	}
	return restored, nil
}

func (r *Restored) count(a arrival) {
	switch {
	case a.same:
		r.Same++
	case a.beside:
		r.Beside++
	default:
		r.Added++
	}
}

// settingsFrom leaves fullscreen as it is, which is a matter of the device.
func (s *Store) settingsFrom(data []byte) *Settings {
	settings := defaultSettings(s.languages)
	if _, err := settings.read(data, s.languages); err != nil {
		return nil
	}
	settings.Fullscreen = s.settings.Fullscreen
	return &settings
}

func (s *Store) shelfOf(name string) anyShelf {
	for _, shelf := range s.shelves() {
		if shelf.holds(name) {
			return shelf
		}
	}
	return nil
}

// vet refuses a file that has no place in a backup.
func (s *Store) vet(file File) error {
	switch shelf := s.shelfOf(file.Name); {
	case len(file.Data) > document.MaxBytes:
		return reason.Errorf("%s: %w of %d MB", file.Name, document.ErrTooLarge, document.MaxBytes>>20)
	case shelf != nil:
		return shelf.vet(file)
	case isStars(file.Name):
		return vetStars(file)
	case file.Name == settingsName, file.Name == GamepadsName, isPack(file.Name),
		path.Dir(file.Name) == missionFolder && IsMission(file.Name):
		return nil
	}
	return reason.Errorf("%w: a backup has no place for %.80q", document.ErrDamaged, file.Name)
}

// vet reads only the summary, as listing does. A document of a newer release passes, to be listed as one.
func (s *Shelf[Summary, Document]) vet(file File) error {
	if _, err := s.summarise(file.Name, file.Data); !errors.Is(err, document.ErrNewer) {
		return err
	}
	return nil
}

func (s *Store) restore(file File) arrival {
	if shelf := s.shelfOf(file.Name); shelf != nil {
		return shelf.restore(file)
	}
	return s.keepIn(path.Dir(file.Name), file)
}

// restore keeps a document's ID if it can, since a career's logbook names its replays by theirs.
func (s *Shelf[Summary, Document]) restore(file File) (a arrival) {
	id := idOf(portable(file.Name))
	at := slices.IndexFunc(s.entries, func(e Entry[Summary]) bool { return e.ID == id })
	if at >= 0 {
		if _, same := s.twin(file.Data); same {
			return arrival{same: true}
		}
		// It has been vetted, and one of a newer release counts as not begun.
		theirs, _ := s.summarise(file.Name, file.Data)
		ours := s.entries[at].Summary
		lead := cmp.Or(cmp.Compare(s.progress(theirs), s.progress(ours)), theirs.SavedAt().Compare(ours.SavedAt()))
		a.beside, a.ahead = true, lead > 0
		// One that goes only by its date would otherwise come after its older self.
		s.store.mention(mention{name: s.path(id)})
		id = NewID("restored")
	}
	a.name = s.path(id)
	s.put(id, file.Data)
	s.store.mention(mention{name: a.name})
	return a
}
