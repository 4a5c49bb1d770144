package lang

import (
	"io/fs"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
)

func load(t *testing.T, l Language) *Catalog {
	t.Helper()
	c, err := Load(l)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

var (
	pluralForm = regexp.MustCompile(`\.(zero|one|two|few|many|other)$`)
	blank      = regexp.MustCompile(`\{\w+\}`)
)

// blanks maps each key, with plural forms folded together, to the names that its messages fill.
func blanks(c *Catalog) map[string]string {
	names := map[string][]string{}
	for key, message := range c.messages {
		key = pluralForm.ReplaceAllString(key, "")
		names[key] = append(names[key], blank.FindAllString(message, -1)...)
	}
	joined := map[string]string{}
	for key, found := range names {
		joined[key] = strings.Join(slices.Compact(slices.Sorted(slices.Values(found))), "")
	}
	return joined
}

func TestEveryLanguageHasTheSameMessagesAndBlanks(t *testing.T) {
	english, russian := blanks(load(t, English)), blanks(load(t, Russian))
	keys := maps.Clone(english)
	maps.Copy(keys, russian)
	for key := range keys {
		en, inEnglish := english[key]
		ru, inRussian := russian[key]
		if !inEnglish || !inRussian || en != ru {
			t.Errorf("%s: English %v %s, Russian %v %s", key, inEnglish, en, inRussian, ru)
		}
	}
}

func TestEveryPluralHasAllItsForms(t *testing.T) {
	for _, l := range All() {
		c := load(t, l)
		for key := range c.messages {
			if stem, ok := strings.CutSuffix(key, ".one"); ok {
				for _, n := range []int{0, 1, 2, 5, 21} {
					c.N(stem, n)
				}
			}
		}
		if missing := slices.DeleteFunc(c.Missing(), blank.MatchString); len(missing) > 0 {
			t.Errorf("%s lacks %v", l, missing)
		}
	}
}

func TestEveryKeyWrittenInTheScreensExists(t *testing.T) {
	known, asked := blanks(load(t, English)), 0
	call := regexp.MustCompile(`\.[TN]\("([\w.]+)"[,)]`)
	screens := os.DirFS("../../scenes")
	err := fs.WalkDir(screens, ".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(name, ".go") {
			return err
		}
		source, err := fs.ReadFile(screens, name)
		for _, match := range call.FindAllSubmatch(source, -1) {
			asked++
			if _, ok := known[string(match[1])]; !ok {
				t.Errorf("%s asks for %s", name, match[1])
			}
		}
		return err
	})
	if err != nil || asked == 0 {
		t.Fatalf("found %d keys: %v", asked, err)
	}
}

func TestRussianPlurals(t *testing.T) {
	c := load(t, Russian)
	for n, want := range map[int]string{1: "1 рана", 2: "2 раны", 5: "5 ран", 11: "11 ран", 21: "21 рана"} {
		if got := c.N("common.wounds", n); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAPlayersTextIsNotSearchedForBlanks(t *testing.T) {
	got := load(t, English).T("result.rolled", With("rolled", "{expected}"), With("expected", "2"))
	if !strings.HasPrefix(got, "{expected}") {
		t.Errorf("got %q", got)
	}
}

func TestTheSystemsFirstKnownLanguageIsChosen(t *testing.T) {
	for preferred, want := range map[string]Language{"ru-RU": Russian, "fr-FR RU_ru en": Russian, "de en-GB ru": English, "": English} {
		if got := choose(strings.Fields(preferred), All()); got != want {
			t.Errorf("%q: got %s, want %s", preferred, got, want)
		}
	}
}
