package store

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"sabreandbullet/game/pack/archive"
	"sabreandbullet/rules/campaign"
	"sabreandbullet/rules/mission"
)

const packFolder = "packs"

// PackFile is a pack that is installed: a zip or, on a disk, a folder that the player has put there.
type PackFile struct {
	File
	// Folder is its path if it is one. It then has no Data, and the game never changes or removes it.
	Folder string
}

// PackFolder is where the player's packs are.
func (s *Store) PackFolder() string { return s.files.medium.locate(packFolder) }

func isPack(name string) bool { return path.Dir(name) == packFolder && archive.IsZip(name) }

// Packs reads the installed packs, in the order of their names. A folder that is refused comes as one more.
func (s *Store) Packs() (packs []PackFile) {
	names, err := s.files.list(packFolder)
	names = slices.DeleteFunc(names, func(name string) bool { return !isPack(name) })
	for _, name := range names[:min(len(names), mission.MaxPacks)] {
		if data, err := s.files.open(name); !missing(err) {
			packs = append(packs, PackFile{File: File{path.Base(name), data, err}})
		}
	}
	folders := s.packFolders()
	for _, name := range folders[:min(len(folders), mission.MaxPacks)] {
		packs = append(packs, PackFile{File{Name: name}, s.files.medium.locate(path.Join(packFolder, name))})
	}
	// A pack comes before the one that a restore has put beside it.
	slices.SortStableFunc(packs, func(a, b PackFile) int { return cmp.Compare(idOf(a.Name), idOf(b.Name)) })
	if err != nil {
		packs = append(packs, PackFile{File: File{Name: packFolder, Err: unreadable(s.PackFolder(), err)}})
	}
	return packs
}

// Unlisted reports whether this is no pack, but stands for a folder of packs that could not be read.
func (p PackFile) Unlisted() bool { return p.Name == packFolder && p.Err != nil }

// KeepPack installs a zip under the pack's id, and numbers it sooner than replace another.
func (s *Store) KeepPack(id mission.PackID, zip []byte) {
	s.keepIn(packFolder, File{Name: string(id) + archive.Extension, Data: zip})
}

// ReplacePack gives one of the zips that Packs returned other contents. Those that it had are kept as the ones before.
func (s *Store) ReplacePack(old PackFile, zip []byte) {
	s.files.put(path.Join(packFolder, old.Name), zip)
}

// DeletePack removes one of the zips that Packs returned.
func (s *Store) DeletePack(old PackFile) {
	s.files.remove(path.Join(packFolder, old.Name), digestOf(old.Data))
}

// packsToBackUp makes a zip of each folder.
func (s *Store) packsToBackUp() (files []File) {
	for _, p := range s.Packs() {
		if p.Folder != "" {
			p.File = ZipFolder(p.Name, func() ([]archive.File, error) { return archive.Open(p.Folder) })
		}
		p.Name = path.Join(packFolder, p.Name)
		for slices.ContainsFunc(files, func(other File) bool { return other.Name == p.Name }) {
			p.Name = strings.TrimSuffix(p.Name, path.Ext(p.Name)) + "-folder" + archive.Extension
		}
		files = append(files, p.File)
	}
	return files
}

// ZipFolder is the file that stands for a pack's folder.
func ZipFolder(name string, read func() ([]archive.File, error)) File {
	file := File{Name: name + archive.Extension}
	files, err := read()
	if file.Err = err; err == nil {
		file.Data, file.Err = archive.Zip(files)
	}
	return file
}

// SetWars says which campaigns careers may be in.
func (s *Store) SetWars(wars campaign.Wars) { s.Careers.read = wars.ReadCareer }
