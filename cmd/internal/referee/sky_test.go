package referee

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func call(args ...string) (code int, stdout, stderr string) {
	var out, errs bytes.Buffer
	code = Run(args, &out, &errs)
	return code, out.String(), errs.String()
}

// skyMismatch finds the first place where got lacks something that want has.
func skyMismatch(path string, want, got any) string {
	switch want := want.(type) {
	case map[string]any:
		table, _ := got.(map[string]any)
		for key, value := range want {
			if found := skyMismatch(path+"."+key, value, table[key]); found != "" {
				return found
			}
		}
		return ""
	case []any:
		if list, ok := got.([]any); ok && len(list) == len(want) {
			for i := range want {
				if found := skyMismatch(fmt.Sprintf("%s.%d", path, i), want[i], list[i]); found != "" {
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

func TestDogfightCases(t *testing.T) {
	files, _ := filepath.Glob("testdata/dogfight/*/*.toml")
	if len(files) < 59 {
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
				if code != exitIllegal || !strings.Contains(errs, "turn ") || !strings.Contains(errs, "step ") || !strings.Contains(errs, "rule A") {
					t.Fatalf("exit %d: %s", code, errs)
				}
				return
			}
			if err := json.Unmarshal([]byte(out), &got); code != exitDone || err != nil {
				t.Fatalf("exit %d: %s%s", code, out, errs)
			}
			if found := skyMismatch("", want, got); found != "" {
				t.Error(found)
			}
			if code, text, _ := call(verb, file); code != exitDone || text == "" || strings.Contains(text, "%!") {
				t.Errorf("as text: exit %d: %s", code, text)
			}
		})
	}
}
