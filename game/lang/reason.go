package lang

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"sabreandbullet/rules/reason"
)

// reasons are a language's words for errors, from its reasons folder. Both tables are keyed by the English.
type reasons struct {
	// Formats are those of package reason. A translation has the same verbs, and may number them: %[2]d.
	Formats map[string]string `toml:"formats"`
	// Foreign are the messages of libraries, systems and browsers. Each %s stands for any text, which %.0s leaves out.
	Foreign map[string]string `toml:"foreign"`
}

func (r *reasons) read(fsys fs.FS, l Language) error {
	files, _ := fs.Glob(fsys, path.Join("lang", string(l), "reasons", "*.toml"))
	for _, file := range files {
		data, err := fs.ReadFile(fsys, file)
		if err == nil {
			err = toml.Unmarshal(data, r)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", file, err)
		}
	}
	return nil
}

// Reason words an error, and the errors within it. What has no translation stays in English.
func (c *Catalog) Reason(err error) string {
	switch {
	case err == nil:
		return ""
	case len(c.reasons.Formats) == 0:
		return err.Error()
	}
	return c.reasons.word(err)
}

func (r *reasons) word(err error) string {
	switch e := err.(type) { //nolint:errorlint // Each layer is worded by itself.
	case *reason.Error:
		return r.format(e)
	case reason.Explainer:
		return r.word(e.Explain())
	case *fs.PathError:
		return e.Path + ": " + r.word(e.Err)
	case *os.LinkError:
		return e.New + ": " + r.word(e.Err)
	case *os.SyscallError:
		return r.word(e.Err)
	case interface{ Unwrap() []error }:
		return r.around(err.Error(), e.Unwrap()...)
	}
	if inner := errors.Unwrap(err); inner != nil {
		return r.around(err.Error(), inner)
	}
	return r.foreign(err)
}

func (r *reasons) format(e *reason.Error) string {
	args := slices.Clone(e.Args)
	for i, arg := range args {
		if inner, ok := arg.(error); ok {
			args[i] = errors.New(r.word(inner))
		}
	}
	return fmt.Errorf(cmp.Or(r.Formats[e.Format], e.Format), args...).Error()
}

// around words the errors that a message quotes, and leaves the rest of it.
func (r *reasons) around(message string, quoted ...error) string {
	var out strings.Builder
	for _, inner := range quoted {
		if before, after, found := strings.Cut(message, inner.Error()); found {
			out.WriteString(before + r.word(inner))
			message = after
		}
	}
	return out.String() + message
}

// foreign words an error that the game did not make, by its message or else by its kind.
func (r *reasons) foreign(err error) string {
	if worded, ok := r.Foreign[err.Error()]; ok {
		return worded
	}
	// The longer of two patterns is the more particular.
	longestFirst := func(a, b string) int { return cmp.Or(len(b)-len(a), cmp.Compare(a, b)) }
	for _, pattern := range slices.SortedFunc(maps.Keys(r.Foreign), longestFirst) {
		if parts := match(pattern, err.Error()); parts != nil {
			return fmt.Sprintf(r.Foreign[pattern], parts...)
		}
	}
	for _, kind := range []error{fs.ErrPermission, fs.ErrNotExist, fs.ErrExist} {
		if errors.Is(err, kind) {
			return cmp.Or(r.Foreign[kind.Error()], err.Error())
		}
	}
	return err.Error()
}

// match gives what stands in a message for each %s of a pattern; nil if they differ otherwise.
func match(pattern, message string) (parts []any) {
	opening, _, hasBlanks := strings.Cut(pattern, "%s")
	if !hasBlanks || !strings.HasPrefix(message, opening) {
		return nil
	}
	whole := regexp.MustCompile("(?s)^" + strings.ReplaceAll(regexp.QuoteMeta(pattern), "%s", "(.*)") + "$")
	for i, part := range whole.FindStringSubmatch(message) {
		if i > 0 {
			parts = append(parts, part)
		}
	}
	return parts
}
