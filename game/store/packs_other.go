//go:build !js

package store

import (
	"os"
	"strings"
)

// packFolders also lists links to folders, by which a maker may keep a pack elsewhere.
func (s *Store) packFolders() (names []string) {
	d, onDisk := s.files.medium.(disk)
	if !onDisk {
		return nil
	}
	entries, _ := os.ReadDir(d.locate(packFolder)) // listing the zips has told of any error
	for _, entry := range entries {
		litter := strings.HasPrefix(entry.Name(), ".") || entry.Name() == "__MACOSX"
		if !litter && d.isFolder(packFolder+"/"+entry.Name()) {
			names = append(names, entry.Name())
		}
	}
	return names
}
