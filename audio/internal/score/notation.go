// Package score holds the game's four tunes and arranges them for a small band.
//
// A strain is written one bar to a line, as "chords: melody". Two chords share
// a bar equally. A note is its name and octave, "r" a rest and "-" a tie; each
// lasts one unit of the bar, or as many as follow a slash:
//
//	C,G7: E5/3 C5 r/2 F#4 G4
package score

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
)

// pitch counts semitones; 60 is middle C.
type pitch int

const octave = 12

func (p pitch) hz() float64 { return 440 * math.Exp2(float64(p-69)/octave) }

// from returns the lowest pitch of p's name that is not below floor.
func (p pitch) from(floor pitch) pitch { return floor + ((p-floor)%octave+octave)%octave }

// chord is the names of its notes, the root first.
type chord []pitch

func (c chord) has(p pitch) bool {
	return slices.ContainsFunc(c, func(tone pitch) bool { return tone.from(p) == p })
}

// below returns the highest note of c that lies at least a third under p.
func (c chord) below(p pitch) pitch {
	for p -= 3; !c.has(p); {
		p--
	}
	return p
}

var qualities = map[string]chord{"": {0, 4, 7}, "m": {0, 3, 7}, "7": {0, 4, 7, 10}, "dim": {0, 3, 6, 9}}

// tone is a note of a melody, timed in units.
type tone struct {
	pitch     pitch
	at, units int
}

// strain is a melody, and the chord that sounds during each of its units.
type strain struct {
	melody  []tone
	harmony []chord
}

func parseStrain(text string, barUnits int) (strain, error) {
	var s strain
	for i, bar := range strings.Split(strings.TrimSpace(text), "\n") {
		if err := s.addBar(bar, barUnits); err != nil {
			return strain{}, fmt.Errorf("bar %d: %w", i+1, err)
		}
	}
	return s, nil
}

func (s *strain) addBar(bar string, barUnits int) error {
	chords, melody, _ := strings.Cut(strings.TrimSpace(bar), ":")
	at := len(s.harmony)
	names := strings.Split(chords, ",")
	for _, name := range names {
		c, err := parseChord(name)
		if err != nil {
			return err
		}
		s.harmony = append(s.harmony, slices.Repeat([]chord{c}, barUnits/len(names))...)
	}
	for word := range strings.FieldsSeq(melody) {
		name, length, _ := strings.Cut(word, "/")
		units, err := strconv.Atoi(length)
		if length == "" {
			units = 1
		} else if err != nil {
			return fmt.Errorf("%q has no length", word)
		}
		switch p, rest, ok := cutNoteName(name); {
		case name == "r":
		case name == "-" && len(s.melody) > 0:
			s.melody[len(s.melody)-1].units += units
		case ok && len(rest) == 1 && rest >= "1" && rest <= "7":
			s.melody = append(s.melody, tone{p + octave*pitch(rest[0]-'0'+1), at, units})
		default:
			return fmt.Errorf("%q is not a note", word)
		}
		at += units
	}
	if at != len(s.harmony) {
		return fmt.Errorf("the melody does not fill %d units", barUnits)
	}
	return nil
}

func parseChord(name string) (chord, error) {
	root, quality, ok := cutNoteName(name)
	c := slices.Clone(qualities[quality])
	if !ok || c == nil {
		return nil, fmt.Errorf("%q is not a chord", name)
	}
	for i := range c {
		c[i] += root
	}
	return c, nil
}

// cutNoteName takes a letter and its sharp or flat from the front of text.
func cutNoteName(text string) (p pitch, rest string, ok bool) {
	if text == "" {
		return 0, "", false
	}
	p = pitch(strings.IndexByte("C D EF G A B", text[0]))
	ok = p >= 0
	if rest, sharp := strings.CutPrefix(text[1:], "#"); sharp {
		return p + 1, rest, ok
	}
	if rest, flat := strings.CutPrefix(text[1:], "b"); flat {
		return p - 1, rest, ok
	}
	return p, text[1:], ok
}
