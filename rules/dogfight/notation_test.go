package dogfight

import (
	"reflect"
	"strings"
	"testing"

	"sabreandbullet/rules/dice"
)

func TestNotationForgivesCaseSpacesAndDashes(t *testing.T) {
	same(t, "plan", plan(t, " f3\tsr  g! : red lp2 −5 hold!: Long , close ").String(), "F3 SR G!:red LP2 HOLD!:long,close -5")
}

func TestNotationNamesItsMistakes(t *testing.T) {
	for notation, want := range map[string]string{
		"F3 X": `step 2 ("X"): unknown step`, "F": "number of cells", "F0": "number of cells", "G": "name the target",
		"L3": "nothing more", "+1 +2": "twice", "HOLD F3": "come after", "HOLD:far": "unknown value", "+x": "sign and a number",
		strings.Repeat("F1 ", 700): "limit of 2000 bytes",
	} {
		if _, err := ParsePlan(notation); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.20q: got %v, want %q", notation, err, want)
		}
	}
}

// FuzzPlan checks that whatever can be read is written back the same, and can be judged and flown.
func FuzzPlan(f *testing.F) {
	for _, seed := range []string{fullRun, "F12 RAM:red F3 +5", "LP5 HOLD!:close", "sl f2 SL cr F5 -5", "F32767 LP32767"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, notation string) {
		p, err := ParsePlan(notation)
		if err != nil {
			return
		}
		if again, err := ParsePlan(p.String()); err != nil || !reflect.DeepEqual(p, again) {
			t.Fatalf("%q was written %q and read as %q: %v", notation, p, again, err)
		}
		s := duel(15)
		if _, err := s.Fly(p, new(dice.New(1)), nil); (err == nil) != (s.Judge(p) == nil) {
			t.Fatalf("%v was judged %v and flown %v", p, s.Judge(p), err)
		}
	})
}
