package replay

import (
	"bytes"
	"errors"
	"fmt"
	"strings"
	"testing"

	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/document"
	"sabreandbullet/rules/mission"
)

func TestASaveReturnsToItsMomentWithTheSameDiceToCome(t *testing.T) {
	inBothGames(t, func(t *testing.T, whole *Replay) {
		for moves := 0; moves < len(whole.Steps); moves += 1 + moves/6 {
			file := must(must(whole.Until(moves).Resume()).File(armistice))
			resumed := must(must(Read("save.sabre", file, catalogue())).Resume())
			if got := resumed.Battle().Hash(); got != whole.Steps[moves].Hash {
				t.Fatalf("after %d moves the hash is %s, want %s", moves, got, whole.Steps[moves].Hash)
			}
			if got := playOut(resumed).Replay().Last().Hash; got != whole.Last().Hash {
				t.Fatalf("saving after %d moves changed the battle's end", moves)
			}
		}
	})
}

func TestVerifyNamesWhatWasAltered(t *testing.T) {
	inBothGames(t, func(t *testing.T, r *Replay) {
		if got := hashOf(r.Verify()); got != r.Last().Hash {
			t.Fatalf("a true replay ends at %s, want %s", got, r.Last().Hash)
		}
		r.Steps[3].Hash = "0"
		if _, err := r.Verify(); err == nil || !strings.Contains(err.Error(), "move 3") || !strings.Contains(err.Error(), "hash") {
			t.Errorf("an altered hash gives %v", err)
		}
		r.Mission.Seed++
		if _, err := r.Verify(); err == nil || strings.Contains(err.Error(), "move 3") {
			t.Errorf("another seed gives %v", err)
		}
	})
}

func TestUnderOtherRulesAReplayIsNotJudgedButGoesOnFromItsCheckpoint(t *testing.T) {
	inBothGames(t, func(t *testing.T, whole *Replay) {
		moves := len(whole.Steps) / 2
		for whole.Steps[moves].State == nil {
			moves--
		}
		r := whole.Until(moves)
		for i := range r.Steps {
			// Moves that today's rules refuse stand for rules that have changed.
			r.Steps[i].Rules, r.Steps[i].Move.Order = battle.RulesVersion-1, "withdrawn notation"
		}
		if _, err := r.Verify(); !errors.Is(err, ErrOtherRules) {
			t.Errorf("Verify gives %v", err)
		}
		if got := playOut(must(r.Resume())).Replay().Last().Hash; got != whole.Last().Hash {
			t.Errorf("from its checkpoint the battle ends at %s, want %s", got, whole.Last().Hash)
		}
	})
}

func TestAReplayKeepsTheFiguresThatItWasPlayedWith(t *testing.T) {
	changed := catalogue().Sources()
	for path, text := range changed {
		changed[path] = strings.ReplaceAll(text, "\ntoughness = ", "\ntoughness = 9 # ")
	}
	later := must(catalogue().With(changed))
	if later == catalogue() {
		t.Fatal("no figure was changed")
	}
	for _, game := range games {
		if _, err := must(Read("old.sabre", quickBattles()[game], later)).Verify(); err != nil {
			t.Error(err)
		}
	}
}

func TestAnUnpackedReplayReadsAsPeopleSaveIt(t *testing.T) {
	text := unpacked(quickBattles()[mission.Dogfight])
	edited := append([]byte("\ufeff"), bytes.ReplaceAll(text, []byte("\n"), []byte("  \r\n\r\n"))...)
	if _, err := must(Read("edited.sabre", edited, catalogue())).Verify(); err != nil {
		t.Error(err)
	}
}

func TestBadFilesAreRefusedWithTheirCause(t *testing.T) {
	file := quickBattles()[mission.Dogfight]
	text := string(unpacked(file))
	flipped := bytes.Clone(file)
	flipped[len(file)/2] ^= 1
	edit := func(old, with string) []byte { return []byte(strings.Replace(text, old, with, 1)) }
	laterRules := strings.Replace(text, fmt.Sprintf(`"rules":%d`, battle.RulesVersion), `"rules":999`, 1)
	for name, c := range map[string]struct {
		data []byte
		want error
	}{
		"empty":           {nil, document.ErrForeign},
		"a letter":        {[]byte("Dear Mother,"), document.ErrForeign},
		"cut short":       {file[:len(file)-9], document.ErrDamaged},
		"one bit":         {flipped, document.ErrDamaged},
		"a step missing":  {[]byte(text[:strings.LastIndex(text[:len(text)-1], "\n")]), document.ErrDamaged},
		"a stranger":      {edit(`"who":"blue1"`, `"who":"green1"`), document.ErrDamaged},
		"newer format":    {edit(`"version":1`, `"version":99`), document.ErrNewer},
		"newer rules":     {[]byte(strings.Replace(laterRules, `"who":"blue1"`, `"who":7`, 1)), document.ErrNewer},
		"too many moves":  {edit(`"moves":`, `"moves":99999`), document.ErrTooLarge},
		"too large":       {make([]byte, document.MaxBytes+1), document.ErrTooLarge},
		"too long a line": {bytes.Repeat([]byte("["), document.MaxBytes), document.ErrTooLarge},
	} {
		if _, err := Read("bad.sabre", c.data, catalogue()); !errors.Is(err, c.want) || !strings.HasPrefix(err.Error(), "bad.sabre") {
			t.Errorf("%s: got %v, want %v", name, err, c.want)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, game := range games {
		opening := must(Read("seed", quickBattles()[game], catalogue())).Until(5)
		lines := bytes.SplitAfter(unpacked(must(must(opening.Resume()).File(armistice))), []byte("\n"))
		// Without the catalogue's files, a mutation is likelier to land in a step.
		lines[1] = append(lines[1][:bytes.Index(lines[1], []byte(`,"data":`))], "}\n"...)
		f.Add(bytes.Join(lines, nil))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		r, err := Read("fuzz.sabre", data, catalogue())
		if err != nil {
			if !strings.HasPrefix(err.Error(), "fuzz.sabre") {
				t.Errorf("the error does not name the file: %v", err)
			}
			return
		}
		if _, err := r.Verify(); err == nil {
			must(r.Resume())
		} else if resumed, err := r.Resume(); err == nil {
			resumed.Battle().Hash()
		}
	})
}
