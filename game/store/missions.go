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

// Missions reads the player's own missions, in the order of their names.
func (s *Store) Missions() (missions []File) {
	names, err := s.files.medium.list(missionFolder)
	s.files.fail(err)
	names = slices.DeleteFunc(slices.Concat(names, s.missions), func(name string) bool { return !IsMission(name) })
	slices.Sort(names)
	names = slices.Compact(names)
	for _, name := range names[:min(len(names), mostMissions)] {
		file := File{Name: name}
		file.Data, file.Err = s.files.read(path.Join(missionFolder, name))
		missions = append(missions, file)
	}
	return missions
}

// KeepMission adds a file to the player's missions, and returns its name there. It numbers the file sooner than replace another.
func (s *Store) KeepMission(file File) string {
	name := strings.TrimLeft(path.Base(strings.ReplaceAll(file.Name, `\`, "/")), ".")
	stem := strings.TrimSuffix(name, path.Ext(name))
	for n := 2; ; n++ {
		there, err := s.files.read(path.Join(missionFolder, name))
		if err != nil {
			s.missions = append(s.missions, name)
			s.files.put(path.Join(missionFolder, name), file.Data)
		}
		if err != nil || bytes.Equal(there, file.Data) {
			return name
		}
		name = fmt.Sprintf("%s-%d%s", stem, n, missionExtension)
	}
}
