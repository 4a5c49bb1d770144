package store

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"maps"
	"path"
	"slices"

	"sabreandbullet/rules/document"
	"sabreandbullet/rules/stars"
)

// Each best result has a file of its own, which is named after its contents and never changed. So neither another
// window nor a backup can take a star away.
const starsFolder, starsExtension = "stars", ".json"

// starsBook is what has been read of those files.
type starsBook struct {
	best map[stars.Key]stars.Result
	read map[string]bool
}

func (b *starsBook) enter(r stars.Record) (better bool) {
	if better = r.Beats(b.best[r.Mission]); better {
		b.best[r.Mission] = r.Result
	}
	return better
}

func isStars(name string) bool {
	return path.Dir(name) == starsFolder && path.Ext(name) == starsExtension
}

func starsFile(r stars.Record) File {
	data, err := r.File()
	sum := sha256.Sum256(data)
	name := portable(fmt.Sprintf("%s-%x%s", r.Mission, sum[:4], starsExtension))
	return File{path.Join(starsFolder, name), data, err}
}

// BestResults gives each mission's best result, whichever window it was earned in.
func (s *Store) BestResults() map[stars.Key]stars.Result {
	s.readStars()
	return maps.Clone(s.stars.best)
}

// KeepResult keeps a result if it is its mission's best so far.
func (s *Store) KeepResult(r stars.Record) {
	if !s.stars.enter(r) {
		return
	}
	file := starsFile(r)
	s.files.fail(file.Err)
	if file.Err == nil {
		s.files.put(file.Name, file.Data)
	}
}

// readStars takes in the files that are new. One from a newer release is left as it is.
func (s *Store) readStars() {
	names, err := s.files.list(starsFolder)
	s.files.fail(err)
	for _, name := range names {
		if s.stars.read[name] || !isStars(name) {
			continue
		}
		data, err := s.files.read(name)
		if err != nil {
			continue
		}
		s.stars.read[name] = true
		switch record, err := stars.Read(name, data); {
		case err == nil:
			s.stars.enter(record)
		case !errors.Is(err, document.ErrNewer):
			where, _ := s.files.setAside(name, data, func([]byte) bool { return false })
			s.troubles = append(s.troubles, Trouble{Mishap: StarsSetAside, Cause: err, Where: where})
		}
	}
}

// starsFiles are those of the best results, for a backup.
func (s *Store) starsFiles() (files []File) {
	best := s.BestResults()
	for _, key := range slices.Sorted(maps.Keys(best)) {
		files = append(files, starsFile(stars.Record{Mission: key, Result: best[key]}))
	}
	return files
}

// vetStars lets a file of a newer release pass, as a document does.
func vetStars(file File) error {
	if _, err := stars.Read(file.Name, file.Data); !errors.Is(err, document.ErrNewer) {
		return err
	}
	return nil
}

func (s *Store) restoreStars(file File) {
	if record, err := stars.Read(file.Name, file.Data); err == nil {
		s.KeepResult(record)
	}
}
