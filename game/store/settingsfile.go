package store

import (
	"errors"
	"io/fs"
	"maps"
	"reflect"
	"slices"

	"sabreandbullet/game/input"
	"sabreandbullet/game/lang"
	"sabreandbullet/rules/datafile"
)

const (
	settingsName    = "settings.toml"
	settingsVersion = 1
)

type settingsFile struct {
	Version int `toml:"version" data:"required" range:"1..999"`
	Settings
}

// Settings are those last kept, or the defaults.
func (s *Store) Settings() Settings { return s.settings }

// KeepSettings writes the settings if they have changed.
func (s *Store) KeepSettings(settings Settings) {
	if reflect.DeepEqual(settings, s.settings) {
		return
	}
	s.settings = settings
	data, err := datafile.Marshal(settingsFile{settingsVersion, settings})
	if s.files.fail(err); err == nil && !s.settingsHeld {
		s.files.put(settingsName, data)
	}
}

func (s *Store) readSettings(languages []lang.Language) {
	s.settings = defaultSettings(languages)
	data, err := s.files.read(settingsName)
	if errors.Is(err, fs.ErrNotExist) {
		return
	}
	damaged := false
	if err == nil {
		damaged, err = s.settings.read(data, languages)
	}
	switch {
	case damaged:
		where, _ := s.files.setAside(settingsName, data, func(before []byte) bool {
			_, err := s.settings.read(before, languages)
			return err == nil
		})
		// If the file could not be moved, it must not be written over either.
		s.settingsHeld = where == s.files.medium.locate(settingsName)
		s.troubles = append(s.troubles, Trouble{Mishap: SettingsSetAside, Cause: err, Where: where})
	case err != nil:
		s.settingsHeld, s.troubles = true, append(s.troubles, Trouble{Mishap: SettingsHeld, Cause: err})
	}
}

// read takes the settings from a file, or changes nothing. An error that is not damage means a newer version.
func (s *Settings) read(data []byte, languages []lang.Language) (damaged bool, err error) {
	f, err := datafile.Parse(settingsName, data)
	if err != nil {
		return true, err
	}
	if err := f.CheckVersion(settingsVersion); err != nil {
		return false, err
	}
	file := settingsFile{Settings: *s}
	if err := f.Decode(&file); err != nil {
		return true, err
	}
	// Any code may be that of a pack's language, and packs are read later.
	if code := lang.Language(datafile.Fold(string(file.Language))); code.WellFormed() {
		languages = append(slices.Clip(languages), code)
	}
	if err := errors.Join(
		oneOf(f, "language", &file.Language, languages...),
		oneOf(f, "luck_offers", &file.LuckOffers, OfferAlways, OfferDeadly, OfferNever),
		oneOf(f, "units", &file.Units, Metric, Imperial, Tabletop),
	); err != nil {
		return true, err
	}
	var keys input.Bindings
	for _, written := range slices.Sorted(maps.Keys(file.Keys)) {
		action := written
		if err := oneOf(f, "keys."+string(written), &action, input.Actions()...); err != nil {
			return true, err
		}
		keys = keys.With(action, file.Keys[written])
	}
	*s, s.Keys = file.Settings, keys
	return false, nil
}

// oneOf makes a word the option that it names.
func oneOf[Word ~string](f *datafile.File, key string, word *Word, options ...Word) error {
	if err := datafile.ReadWord(word, []byte(*word), options...); err != nil {
		return f.Errorf(key, "%s: %v", key, err)
	}
	return nil
}
