package lang

import (
	"maps"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

func TestALanguageIsAFolder(t *testing.T) {
	content := fstest.MapFS{
		"lang/sl/language.toml": {Data: []byte(`language.name = "Slovenščina"`)},
		"lang/sl/common.toml":   {Data: []byte(`wounds = { one = "{n} rana", two = "{n} rani", few = "{n} rane" }`)},
		"lang/de/language.toml": {},
		"lang/notes/todo.txt":   {},
	}
	if got := List(content); !slices.Equal(got, []Language{"de", "sl"}) {
		t.Errorf("the languages are %v", got)
	}
	names, err := Names(content)
	if err != nil || !maps.Equal(names, map[Language]string{"de": "de", "sl": "Slovenščina"}) {
		t.Errorf("their names are %v: %v", names, err)
	}
	if got := choose([]string{"ru-RU", "sl-SI"}, List(content)); got != "sl" {
		t.Errorf("%s was chosen", got)
	}
	c, err := Read(content, "sl")
	if err != nil {
		t.Fatal(err)
	}
	for n, want := range map[int]string{1: "1 rana", 2: "2 rani", 3: "3 rane"} {
		if got := c.N("wounds", n); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	content["lang/de/language.toml"] = &fstest.MapFile{Data: []byte("name =")}
	if _, err := Names(content); err == nil || !strings.Contains(err.Error(), "lang/de/language.toml") {
		t.Errorf("a broken file gave %v", err)
	}
}
