package store

import (
	"bytes"
	"cmp"
	"crypto/rand"
	"errors"
	"path"
	"slices"
	"strings"
	"time"

	"sabreandbullet/rules/document"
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
}

// ErrSetAside is returned for a damaged document. A Trouble says the rest.
var ErrSetAside = errors.New("the file was damaged, and has been set aside")

func openShelf[Summary dated, Document any](s *Store, folder string, k kind[Summary, Document]) *Shelf[Summary, Document] {
	shelf := &Shelf[Summary, Document]{kind: k, store: s, folder: folder}
	names, err := s.files.medium.list(folder)
	s.files.fail(err)
	for _, name := range names {
		if id, ok := strings.CutSuffix(name, document.Extension); ok {
			shelf.take(ID(id))
		}
	}
	return shelf
}

func (s *Shelf[Summary, Document]) path(id ID) string { return path.Join(s.folder, id.File()) }

// take lists a file as it now is.
func (s *Shelf[Summary, Document]) take(id ID) {
	entry := Entry[Summary]{ID: id}
	data, err := s.store.files.read(s.path(id))
	if err == nil {
		entry.Summary, err = s.summarise(id.File(), data)
	}
	if entry.Refusal = err; isDamage(err) {
		s.setAside(id, data, err)
		return
	}
	s.forget(id)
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
}

func (s *Shelf[Summary, Document]) setAside(id ID, damaged []byte, cause error) {
	s.forget(id)
	trouble := Trouble{Mishap: SetAside, Cause: cause}
	var fellBack bool
	trouble.Where, fellBack = s.store.setAside(s.path(id), damaged, func(before []byte) bool {
		_, err := s.read(id.File(), before)
		return err == nil
	})
	if fellBack {
		trouble.Mishap, trouble.ID = FellBack, id
		s.take(id)
	}
	s.store.troubles = append(s.store.troubles, trouble)
}

// Entries lists the documents, the last saved first. The list is not the caller's to change.
func (s *Shelf[Summary, Document]) Entries() []Entry[Summary] { return s.entries }

// Has reports whether a document is on the shelf.
func (s *Shelf[Summary, Document]) Has(id ID) bool {
	return slices.ContainsFunc(s.entries, func(e Entry[Summary]) bool { return e.ID == id })
}

// Unwritten reports whether a document will be lost when the game ends.
func (s *Shelf[Summary, Document]) Unwritten(id ID) bool { return s.store.files.unwritten(s.path(id)) }

// Put keeps a document's file, and what it held until now as the one before.
func (s *Shelf[Summary, Document]) Put(id ID, file []byte) {
	s.store.files.put(s.path(id), file)
	s.take(id)
}

// Load reads a document whole.
func (s *Shelf[Summary, Document]) Load(id ID) (doc Document, err error) {
	data, err := s.store.files.read(s.path(id))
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
	s.store.files.put(s.path(id), nil)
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
	summary, err := s.summarise(name, data)
	if err == nil {
		doc, err = s.read(name, data)
	}
	if err != nil {
		return "", doc, err
	}
	for _, entry := range s.entries {
		if entry.Summary.SavedAt().Equal(summary.SavedAt()) {
			if kept, err := s.store.files.read(s.path(entry.ID)); err == nil && bytes.Equal(kept, data) {
				return entry.ID, doc, nil
			}
		}
	}
	id = NewID("imported")
	s.Put(id, data)
	return id, doc, nil
}
