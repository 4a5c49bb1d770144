package store

import (
	"cmp"
	"crypto/rand"
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"
	"time"

	"sabreandbullet/rules/document"
	"sabreandbullet/rules/reason"
)

// ID names a document on its shelf, and its file.
type ID string

// NewID is the name for a document that begins now.
func NewID(label string) ID {
	return ID(timestamp() + "-" + label + "-" + strings.ToLower(rand.Text()[:4]))
}

// File is the name of the document's file.
func (id ID) File() string { return string(id) + document.Extension }

// dated is any summary that embeds a document.Head.
type dated interface{ SavedAt() time.Time }

// kind is how one kind of document is read. Its errors wrap those of package document.
type kind[Summary dated, Document any] struct {
	summarise func(name string, data []byte) (Summary, error)
	read      func(name string, data []byte) (Document, error)
	// progress tells which of two states of one document is further on.
	progress func(Summary) int
}

// anyShelf is a Shelf of whatever kind.
type anyShelf interface {
	Has(ID) bool
	stocked() bool
	path(ID) string
	refresh(changed []string) error
	dates() map[string]time.Time
	holds(name string) bool
	vet(File) error
	restore(File) arrival
}

// Entry is a document as its shelf lists it.
type Entry[Summary dated] struct {
	ID      ID
	Summary Summary
	// Refusal is why the file cannot be opened, and has been left untouched.
	Refusal error
}

// Shelf holds the documents of one kind.
type Shelf[Summary dated, Document any] struct {
	kind[Summary, Document]
	store   *Store
	folder  string
	entries []Entry[Summary]
	// listed are the contents from which the entries were made.
	listed map[ID]digest
}

// ErrSetAside is returned for a damaged document. A Trouble says the rest.
var ErrSetAside = reason.Errorf("the file was damaged, and has been set aside")

func openShelf[Summary dated, Document any](s *Store, folder string, k kind[Summary, Document]) *Shelf[Summary, Document] {
	return &Shelf[Summary, Document]{kind: k, store: s, folder: folder, listed: map[ID]digest{}}
}

// refresh lists the files that are new or may have changed, and forgets those that are gone.
func (s *Shelf[Summary, Document]) refresh(changed []string) error {
	names, err := s.store.files.list(s.folder)
	for _, e := range s.entries {
		if _, there := slices.BinarySearch(names, s.path(e.ID)); !there && err == nil {
			s.forget(e.ID)
		}
	}
	for _, name := range names {
		_, known := s.listed[idOf(name)]
		if s.holds(name) && (!known || slices.Contains(changed, name)) {
			s.take(idOf(name))
		}
	}
	return err
}

// holds reports whether a file's name is one of this shelf's.
func (s *Shelf[Summary, Document]) holds(name string) bool { return name == s.path(idOf(name)) }

func (s *Shelf[Summary, Document]) path(id ID) string { return path.Join(s.folder, id.File()) }

// take lists a file as it now is.
func (s *Shelf[Summary, Document]) take(id ID) {
	data, err := s.store.files.read(s.path(id))
	switch {
	case missing(err):
		s.recover(id)
	case err != nil:
		s.insert(Entry[Summary]{ID: id, Refusal: err})
	default:
		s.enter(id, data)
	}
}

func (s *Shelf[Summary, Document]) enter(id ID, data []byte) {
	summary, err := s.summarise(id.File(), data)
	if isDamage(err) {
		s.setAside(id, data, err)
		return
	}
	s.insert(Entry[Summary]{id, summary, err})
	s.listed[id] = digestOf(data)
	s.store.files.meet(s.path(id), s.listed[id])
	s.store.files.medium.askToLast()
}

func (s *Shelf[Summary, Document]) insert(entry Entry[Summary]) {
	s.forget(entry.ID)
	at, _ := slices.BinarySearchFunc(s.entries, entry, func(a, b Entry[Summary]) int {
		return cmp.Or(b.Summary.SavedAt().Compare(a.Summary.SavedAt()), cmp.Compare(b.ID, a.ID))
	})
	s.entries = slices.Insert(s.entries, at, entry)
}

func isDamage(err error) bool {
	return errors.Is(err, document.ErrDamaged) || errors.Is(err, document.ErrForeign)
}

// forget copies the list, which a screen may be going through.
func (s *Shelf[Summary, Document]) forget(id ID) {
	s.entries = slices.DeleteFunc(slices.Clone(s.entries), func(e Entry[Summary]) bool { return e.ID == id })
	delete(s.listed, id)
}

func gone(id ID) error { return reason.Errorf("%s: cannot be read: %w", id.File(), fs.ErrNotExist) }

// recover looks for the one before a document that is gone, and reports whether a Trouble tells of it.
func (s *Shelf[Summary, Document]) recover(id ID) bool {
	s.forget(id)
	if s.store.files.before(s.path(id)) == nil {
		return false
	}
	s.setAside(id, nil, gone(id))
	return true
}

func (s *Shelf[Summary, Document]) setAside(id ID, damaged []byte, cause error) {
	s.forget(id)
	trouble := Trouble{Mishap: SetAside, Cause: cause}
	var fellBack bool
	trouble.Where, fellBack = s.store.files.setAside(s.path(id), damaged, func(before []byte) bool {
		_, err := s.read(id.File(), before)
		return err == nil
	})
	if fellBack {
		trouble.Mishap, trouble.ID = FellBack, id
		s.take(id)
	}
	if fellBack && damaged == nil {
		trouble.Mishap = Recovered
	}
	s.store.troubles = append(s.store.troubles, trouble)
}

// Entries lists the documents, by their dates from the latest. The list is not the caller's to change.
func (s *Shelf[Summary, Document]) Entries() []Entry[Summary] { return s.entries }

func (s *Shelf[Summary, Document]) stocked() bool { return len(s.entries) > 0 }

// Has reports whether a document is on the shelf.
func (s *Shelf[Summary, Document]) Has(id ID) bool {
	return slices.ContainsFunc(s.entries, func(e Entry[Summary]) bool { return e.ID == id })
}

// Unwritten reports whether a document will be lost when the game ends.
func (s *Shelf[Summary, Document]) Unwritten(id ID) bool { return s.store.files.unwritten(s.path(id)) }

// Put keeps a document's file as the one last played, and what it held until now as the one before.
// If another window has written the document since this one loaded it, both are kept, and a Trouble says so.
func (s *Shelf[Summary, Document]) Put(id ID, file []byte) {
	s.put(id, file)
	s.store.mention(mention{s.path(id), true})
}

func (s *Shelf[Summary, Document]) put(id ID, file []byte) {
	s.store.files.put(s.path(id), file)
	s.enter(id, file)
}

// Load reads a document whole, as any window last left it.
func (s *Shelf[Summary, Document]) Load(id ID) (doc Document, err error) {
	data, err := s.store.files.open(s.path(id))
	if missing(err) && s.recover(id) {
		return doc, ErrSetAside
	} else if missing(err) {
		return doc, gone(id)
	}
	if err != nil {
		return doc, err
	}
	if doc, err = s.read(id.File(), data); isDamage(err) {
		s.setAside(id, data, err)
		return doc, ErrSetAside
	}
	return doc, err
}

// Delete removes a document, and the one before it.
func (s *Shelf[Summary, Document]) Delete(id ID) {
	s.store.files.remove(s.path(id), s.listed[id])
	s.forget(id)
}

// Export hands a document to the player, as Store.Export does.
func (s *Shelf[Summary, Document]) Export(id ID) (where string, err error) {
	data, err := s.store.files.read(s.path(id))
	if err != nil {
		return "", err
	}
	return s.store.Export(id.File(), data)
}

// Import puts a file on the shelf unless the very same is there. It never replaces
// a document. The error wraps document.ErrForeign if the file is of another kind.
func (s *Shelf[Summary, Document]) Import(name string, data []byte) (id ID, doc Document, err error) {
	_, err = s.summarise(name, data)
	if err == nil {
		doc, err = s.read(name, data)
	}
	if err != nil {
		return "", doc, err
	}
	s.store.Refresh()
	id, there := s.twin(data)
	if !there {
		id = NewID("imported")
		s.put(id, data)
	}
	s.store.Choose(id)
	return id, doc, nil
}

// twin finds the document whose file is the very same.
func (s *Shelf[Summary, Document]) twin(data []byte) (ID, bool) {
	contents := digestOf(data)
	for _, entry := range s.entries {
		if s.listed[entry.ID] == contents {
			return entry.ID, true
		}
	}
	return "", false
}
