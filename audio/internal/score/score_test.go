package score

import (
	"reflect"
	"strings"
	"testing"
)

var tunes = map[string]*Tune{"march": March, "rag": Rag, "waltz": Waltz, "galop": Galop}

func TestEveryTuneLastsOverAMinute(t *testing.T) {
	for name, tune := range tunes {
		notes, seconds, err := tune.Arrange()
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		if last := notes[len(notes)-1].At; seconds < 60 || last >= seconds || last < seconds-tune.barSeconds {
			t.Errorf("%s lasts %.1f s, and its last note starts at %.1f", name, seconds, last)
		}
	}
}

// A slip of the pen shows as a long note, or a great many short ones, outside the chord.
func TestMelodiesAgreeWithTheirChords(t *testing.T) {
	for name, tune := range tunes {
		for i, part := range tune.form {
			s, err := parseStrain(part.strain, tune.barUnits)
			if err != nil {
				t.Fatal(err)
			}
			foreign := 0
			for _, n := range s.melody {
				if s.harmony[n.at].has(n.pitch) || s.harmony[n.at+n.units-1].has(n.pitch) {
					continue
				}
				if foreign += n.units; n.units > 3 {
					t.Errorf("%s, section %d, bar %d: a long note clashes with its chord", name, i+1, n.at/tune.barUnits+1)
				}
			}
			if foreign > len(s.harmony)/5 {
				t.Errorf("%s, section %d: %d of %d units are outside the chord", name, i+1, foreign, len(s.harmony))
			}
		}
	}
}

func TestNotationReadsPitchLengthRestAndTie(t *testing.T) {
	s, err := parseStrain("C,Bbm: C4 r F#5/2\nG7: - Bb3/3", 4)
	if err != nil {
		t.Fatal(err)
	}
	c, bFlatMinor, g7 := chord{0, 4, 7}, chord{10, 13, 17}, chord{7, 11, 14, 17}
	want := strain{[]tone{{60, 0, 1}, {78, 2, 3}, {58, 5, 3}}, []chord{c, c, bFlatMinor, bFlatMinor, g7, g7, g7, g7}}
	if !reflect.DeepEqual(s, want) {
		t.Errorf("got %v, want %v", s, want)
	}
}

func TestNotationNamesTheBarOfAMistake(t *testing.T) {
	for bar, want := range map[string]string{
		"C: C4/3": "does not fill", "H: C4/4": "not a chord", "C9: C4/4": "not a chord", "C: C/4": "not a note", "C: C4/x": "no length",
	} {
		_, err := parseStrain("C: C4/4\n"+bar, 4)
		if err == nil || !strings.HasPrefix(err.Error(), "bar 2") || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q in bar 2", bar, err, want)
		}
	}
}
