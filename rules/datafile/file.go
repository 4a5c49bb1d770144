// Package datafile reads the TOML files that people write: referee's files,
// missions and catalogues. It forgives how a file was saved and typed, refuses
// what it does not know, and names the line of every mistake.
package datafile

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"slices"
	"strconv"
	"strings"

	"sabreandbullet/rules/reason"
)

// Limits of any file.
const (
	MaxBytes = 1 << 20
	maxDepth = 16
)

// Error is a mistake in a file. Line is 0 when it concerns the file as a whole.
type Error struct {
	File  string
	Line  int
	Cause string

	cause  error // what Cause was written from
	others []*Error
}

// All lists this mistake and the others that were found with it, by line.
func (e *Error) All() []*Error {
	return append([]*Error{{File: e.File, Line: e.Line, Cause: e.Cause, cause: e.cause}}, e.others...)
}

// maxMistakes is how many mistakes in one file are worth telling.
const maxMistakes = 50

// Join makes one *Error of several, which reads as the earliest in the file. It is nil
// if all are; an error of another type is returned as it is.
func Join(errs ...error) error {
	var all []*Error
	for _, err := range errs {
		if mistake, ok := errors.AsType[*Error](err); ok {
			all = append(all, mistake.All()...)
		} else if err != nil {
			return err
		}
	}
	if len(all) == 0 {
		return nil
	}
	slices.SortStableFunc(all, func(a, b *Error) int { return a.Line - b.Line })
	all[0].others = all[1:min(len(all), maxMistakes)]
	return all[0]
}

func (e *Error) Error() string { return e.Explain().Error() }

// Explain gives the mistake in a form that can be translated.
func (e *Error) Explain() error {
	cause := e.Reason()
	if e.Line == 0 {
		return reason.Errorf("%s: %v", e.File, cause)
	}
	return reason.Errorf("%s:%d: %v", e.File, e.Line, cause)
}

// File is a parsed file. Its methods name a place in it by a path of keys and
// indexes from 0, joined by dots: "aircraft.2.speed".
type File struct {
	name string
	root *node
}

// Open reads and parses a file on disk.
func Open(path string) (*File, error) {
	source, err := os.Open(path)
	if err != nil {
		return nil, unreadable(path, err)
	}
	return readAll(path, source)
}

// Read reads and parses a file of a file system.
func Read(fsys fs.FS, name string) (*File, error) {
	source, err := fsys.Open(name)
	if err != nil {
		return nil, unreadable(name, err)
	}
	return readAll(name, source)
}

func readAll(name string, source io.ReadCloser) (*File, error) {
	data, err := io.ReadAll(io.LimitReader(source, MaxBytes+1))
	if err = errors.Join(err, source.Close()); err != nil {
		return nil, unreadable(name, err)
	}
	return Parse(name, data)
}

func unreadable(name string, err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return (&File{name: name}).errorAt(0, "cannot be read: %v", err)
}

// Parse parses a file's bytes. The name is for messages.
func Parse(name string, data []byte) (*File, error) { return ParseUpTo(MaxBytes, name, data) }

// ParseUpTo is Parse with another limit than MaxBytes.
func ParseUpTo(limit int, name string, data []byte) (*File, error) {
	f := &File{name: name, root: &node{kind: table, line: 1}}
	if len(data) > limit {
		return nil, f.errorAt(0, "the file is larger than the limit of %d KB", limit>>10)
	}
	text, err := f.cleanText(data)
	if err != nil {
		return nil, err
	}
	if err := f.skim(text); err != nil {
		return nil, err
	}
	if err := f.build(text); err != nil {
		return nil, err
	}
	return f, nil
}

// Has reports whether the file gives a value at the path.
func (f *File) Has(path string) bool {
	_, found := f.find(path)
	return found
}

// Line is the line of the path or, if it is missing, of what should hold it.
func (f *File) Line(path string) int {
	n, _ := f.find(path)
	return n.line
}

// Word is the folded text of the value at the path, or "". It lets a caller look
// at a key such as "game" before choosing what to decode into.
func (f *File) Word(path string) string {
	if n, found := f.find(path); found {
		return Fold(n.text)
	}
	return ""
}

// Misread reports whether Decode could not read the value at the path, or one within it.
func (f *File) Misread(path string) bool {
	n, _ := f.find(path)
	return n.misread
}

// Errorf makes an *Error at the line of the path. Its cause is a reason, so the format must be a constant.
func (f *File) Errorf(path, format string, args ...any) error {
	return f.errorAt(f.Line(path), format, args...)
}

// CheckVersion refuses a file whose "version" is above the newest one known. Call
// it before Decode, which would only complain of the newer keys.
func (f *File) CheckVersion(newest int) error {
	if version, err := strconv.Atoi(f.Word("version")); err == nil && version > newest {
		return f.Errorf("version", "format version %d needs a newer release; this one reads up to %d", version, newest)
	}
	return nil
}

func (f *File) errorAt(line int, format string, args ...any) error {
	return At(f.name, line, reason.Errorf(format, args...))
}

func (f *File) find(path string) (deepest *node, found bool) {
	n := f.root
	for part := range strings.SplitSeq(path, ".") {
		next := n.byKey[foldKey(part)]
		if i, err := strconv.Atoi(part); n.kind == list && err == nil && i >= 0 && i < len(n.children) {
			next = n.children[i]
		}
		if next == nil {
			return n, false
		}
		n = next
	}
	return n, true
}
