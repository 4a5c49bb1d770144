package store

import (
	"bytes"
	"fmt"
	"path"
	"slices"
	"strings"
)

const (
	missionFolder    = "missions"
	missionExtension = ".toml"
	mostMissions     = 500
)

// IsMission reports whether a file's name is that of a mission.
func IsMission(name string) bool { return strings.EqualFold(path.Ext(name), missionExtension) }

// MissionFolder is where the player's missions are.
func (s *Store) MissionFolder() string { return s.files.medium.locate(missionFolder) }

func (s *Store) missionNames() ([]string, error) {
	names, err := s.files.list(missionFolder)
	return slices.DeleteFunc(names, func(name string) bool { return !IsMission(name) }), err
}

// Missions reads the player's own missions, in the order of their names. A folder that is refused comes as one more.
func (s *Store) Missions() (missions []File) {
	names, err := s.missionNames()
	for _, name := range names[:min(len(names), mostMissions)] {
		if data, err := s.files.read(name); !missing(err) {
			missions = append(missions, File{path.Base(name), data, err})
		}
	}
	if err != nil {
		missions = append(missions, File{Name: missionFolder, Err: unreadable(s.MissionFolder(), err)})
	}
	return missions
}

// KeepMission adds a file to the player's missions, and returns its name there. It numbers the file sooner than replace another.
func (s *Store) KeepMission(file File) string { return path.Base(s.keepIn(missionFolder, file).name) }

func (s *Store) keepIn(folder string, file File) (a arrival) {
	a.name = path.Join(folder, portable(file.Name))
	stem := strings.TrimSuffix(a.name, path.Ext(a.name))
	for n := 2; ; n++ {
		there, err := s.files.read(a.name)
		if err != nil {
			s.files.put(a.name, file.Data)
			s.files.medium.askToLast()
			return a
		}
		if a.same = bytes.Equal(there, file.Data); a.same {
			return a
		}
		a.name, a.beside = fmt.Sprintf("%s-%d%s", stem, n, strings.ToLower(path.Ext(a.name))), true
	}
}

// OpenMission reads one of the player's missions as it now is, for [Store.ReplaceMission] to go on from.
func (s *Store) OpenMission(name string) File {
	data, err := s.files.open(path.Join(missionFolder, portable(name)))
	return File{name, data, err}
}

// ReplaceMission writes over a file that has been opened, and keeps what it held as the one before.
func (s *Store) ReplaceMission(file File) {
	s.files.put(path.Join(missionFolder, portable(file.Name)), file.Data)
}

// DeleteMission removes one of the files that Missions returned.
func (s *Store) DeleteMission(file File) {
	s.files.remove(path.Join(missionFolder, file.Name), digestOf(file.Data))
}
