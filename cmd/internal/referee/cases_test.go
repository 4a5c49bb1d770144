package referee

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func call(args ...string) (code int, stdout, stderr string) {
	var out, errs bytes.Buffer
	code = Run(args, &out, &errs)
	return code, out.String(), errs.String()
}

// mismatch finds the first place where got lacks something that want has.
func mismatch(path string, want, got any) string {
	switch want := want.(type) {
	case map[string]any:
		table, _ := got.(map[string]any)
		for key, value := range want {
			if found := mismatch(path+"."+key, value, table[key]); found != "" {
				return found
			}
		}
		return ""
	case []any:
		if list, ok := got.([]any); ok && len(list) == len(want) {
			for i := range want {
				if found := mismatch(fmt.Sprintf("%s.%d", path, i), want[i], list[i]); found != "" {
					return found
				}
			}
			return ""
		}
	case float64:
		if number, ok := got.(float64); ok && math.Abs(number-want) <= 0.005 { // the contract's tolerance for chances
			return ""
		}
	default:
		if got == want {
			return ""
		}
	}
	return fmt.Sprintf("%s is %v, want %v", path, got, want)
}

// runCases plays a game's cases. The refusal of an illegal one must hold all the
// words given, and tolerate may bring a result within the cases' tolerances.
func runCases(t *testing.T, game string, least int, refusal []string, tolerate func(want, got map[string]any)) {
	files, _ := filepath.Glob("testdata/" + game + "/*/*.toml")
	if len(files) < least {
		t.Fatalf("only %d cases", len(files))
	}
	for _, file := range files {
		verb, stem := filepath.Base(filepath.Dir(file)), strings.TrimSuffix(file, ".toml")
		t.Run(verb+"/"+filepath.Base(stem), func(t *testing.T) {
			var want, got map[string]any
			expected, _ := os.ReadFile(stem + ".json")
			if err := json.Unmarshal(expected, &want); err != nil {
				t.Fatal(err)
			}
			code, out, errs := call(verb, "--json", file)
			if want["illegal"] == true {
				if code != exitIllegal || slices.ContainsFunc(refusal, func(word string) bool { return !strings.Contains(errs, word) }) {
					t.Fatalf("exit %d: %s", code, errs)
				}
				return
			}
			if err := json.Unmarshal([]byte(out), &got); code != exitDone || err != nil {
				t.Fatalf("exit %d: %s%s", code, out, errs)
			}
			code, text, _ := call(verb, file)
			if code != exitDone || text == "" || strings.Contains(text, "%!") {
				t.Errorf("as text: exit %d: %s", code, text)
			}
			tolerate(want, got)
			if found := mismatch("", want, got); found != "" {
				t.Errorf("%s\n%s", found, text)
			}
		})
	}
}

func TestDogfightCases(t *testing.T) {
	runCases(t, "dogfight", 59, []string{"turn ", "step ", "rule A"}, func(_, _ map[string]any) {})
}

func TestPursuitCases(t *testing.T) { runCases(t, "pursuit", 90, []string{"round 1", "(P"}, forgive) }
