package mission

import (
	"errors"
	"strings"
	"unicode"
	"unicode/utf8"

	"sabreandbullet/rules/datafile"
	"sabreandbullet/rules/reason"
)

// fault is a mistake at a path of keys, such as "sky.aircraft.2.pilot".
type fault struct {
	path  string
	cause error
}

func faultf(path, format string, args ...any) error {
	return &fault{path, reason.Errorf(format, args...)}
}

func (f *fault) Error() string { return f.cause.Error() }

func (f *fault) Explain() error { return f.cause }

// locate gives each fault the line that it has in a file, and drops those that only
// follow from a value which could not be read.
func locate(f *datafile.File, err error) error {
	if several, ok := err.(interface{ Unwrap() []error }); ok {
		var located []error
		for _, one := range several.Unwrap() {
			located = append(located, locate(f, one))
		}
		return datafile.Join(located...)
	}
	if mistake, ok := errors.AsType[*fault](err); ok && f.Misread(mistake.path) {
		return nil
	} else if ok {
		return f.Errorf(mistake.path, "%v", mistake.cause)
	}
	return err
}

// mostFaults is how many faults of one list are worth finding.
const mostFaults = 50

const maxNameLength = 40

// checkName checks a name that a player typed.
func checkName(path, name string) error {
	if utf8.RuneCountInString(name) > maxNameLength || !utf8.ValidString(name) || strings.ContainsFunc(name, unicode.IsControl) {
		return faultf(path, "a name is one line of up to %d letters", maxNameLength)
	}
	return nil
}

// known checks that a word is the id of an entry in a list.
func known[T any](path, word string, list []T, id func(T) string) error {
	if err := datafile.CheckID(word, list, id); err != nil {
		return faultf(path, "%v", err)
	}
	return nil
}
