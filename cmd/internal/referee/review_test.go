package referee

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"sabreandbullet/rules/battle"
)

// unpackedReplay is the text of the stored dogfight.
func unpackedReplay(t *testing.T) string {
	t.Helper()
	const stored = "../../../rules/replay/testdata/format1-rules%d-dogfight.sabre"
	packed, err := os.ReadFile(fmt.Sprintf(stored, battle.RulesVersion))
	if err != nil {
		t.Fatal(err)
	}
	unpacker, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		t.Fatal(err)
	}
	text, err := io.ReadAll(unpacker)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func keysOf(object map[string]any) string { return strings.Join(slices.Sorted(maps.Keys(object)), " ") }

func TestReviewGivesEachTurnsChancesAndThreeTurningPoints(t *testing.T) {
	path := fileWith(t, unpackedReplay(t))
	got := jsonOf[map[string][]map[string]any](t, "review", path)
	if len(got) != 1 || len(got["turns"]) < 10 || got["turns"][0]["move"] != 1.0 {
		t.Fatalf("got %v", got)
	}
	for _, turn := range got["turns"] {
		if keysOf(turn) != "after before best chosen move side" || turn["side"] != "blue" && turn["side"] != "red" {
			t.Fatalf("a turn is %v", turn)
		}
	}
	_, text, _ := call("review", path)
	if !strings.Contains(text, "an estimate") || strings.Count(text, "the ace: ") < 3 {
		t.Errorf("the text is:\n%s", text)
	}
}

func TestReviewSaysWhatItCannotOfOlderRules(t *testing.T) {
	rules := fmt.Sprintf(`"rules":%d,`, battle.RulesVersion)
	path := fileWith(t, strings.ReplaceAll(unpackedReplay(t), rules, `"rules":0,`))
	got := jsonOf[struct {
		Turns []map[string]any
		Note  string
	}](t, "review", path)
	if len(got.Turns) < 10 || keysOf(got.Turns[0]) != "after before move side" {
		t.Fatalf("got %v", got)
	}
	_, text, _ := call("review", path)
	if !strings.Contains(got.Note, "other rules") || !strings.Contains(text, got.Note) {
		t.Errorf("the note is %q, and the text:\n%s", got.Note, text)
	}
	if code, _, errs := call("review", fileWith(t, rollingBlue)); code != exitBad || !strings.Contains(errs, "f.toml") {
		t.Errorf("a file of another kind gives %d: %s", code, errs)
	}
}
