package datafile

import (
	"slices"
	"strconv"
	"strings"

	"sabreandbullet/rules/reason"
)

// Fold drops the differences that people do not mean: letter case and outer spaces.
func Fold(word string) string { return strings.ToLower(strings.TrimSpace(word)) }

var separators = strings.NewReplacer("-", "_", " ", "_")

func foldKey(key string) string { return separators.Replace(Fold(key)) }

// Choose finds a word among the options, whatever its case. Its error suggests
// the option that was meant.
func Choose(word string, options ...string) (index int, err error) {
	if i := slices.Index(options, word); i >= 0 {
		return i, nil
	}
	folded := foldKey(word)
	for i, option := range options {
		if foldKey(option) == folded {
			return i, nil
		}
	}
	return 0, reason.Errorf("unknown value %s; %s", quote(word), suggest(word, options))
}

// ReadWord sets an enumeration to the option that a text names, for an UnmarshalText method.
func ReadWord[T ~string](into *T, text []byte, options ...T) error {
	words := make([]string, len(options))
	for i, option := range options {
		words[i] = string(option)
	}
	index, err := Choose(string(text), words...)
	if err == nil {
		*into = options[index]
	}
	return err
}

// CheckID refuses a word that is not, to the letter, the id of an entry in a list.
func CheckID[T any](word string, list []T, id func(T) string) error {
	ids := make([]string, len(list))
	for i, entry := range list {
		if ids[i] = id(entry); ids[i] == word {
			return nil
		}
	}
	index, err := Choose(word, ids...)
	if err != nil {
		return err
	}
	return reason.Errorf("write %q as %q", word, ids[index])
}

const longestQuoted = 40

func quote(word string) string {
	if letters := []rune(word); len(letters) > longestQuoted {
		word = string(letters[:longestQuoted]) + "..."
	}
	return strconv.Quote(word)
}

func suggest(word string, options []string) error {
	if best := nearest(word, options); best != "" {
		return reason.Errorf("did you mean %q?", best)
	}
	return reason.Errorf("expected one of: %s", strings.Join(options, ", "))
}

// nearest is the option that a word may be a slip for, or "".
func nearest(word string, options []string) string {
	typed := []rune(foldKey(word))
	best, least := "", min(len(typed)/3+2, len(typed))
	for _, option := range options {
		if len(typed) > longestQuoted {
			break
		}
		letters := []rune(foldKey(option))
		if len(letters)-len(typed) >= least {
			continue
		}
		if edits := editDistance(typed, letters); edits < least {
			best, least = option, edits
		}
	}
	return best
}

func editDistance(a, b []rune) int {
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range a {
		diagonal := row[0]
		row[0] = i + 1
		for j := range b {
			if a[i] != b[j] {
				diagonal++
			}
			diagonal, row[j+1] = row[j+1], min(diagonal, row[j]+1, row[j+1]+1)
		}
	}
	return row[len(b)]
}
