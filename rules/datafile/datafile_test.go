package datafile

import (
	"reflect"
	"strings"
	"testing"
	"unicode/utf16"
)

type unit struct {
	ID    string `toml:"id" data:"required,word"`
	At    [2]int `toml:"at"`
	Speed int    `toml:"top_speed" range:"0..40"`
}

func (u *unit) SetDefaults() { u.Speed = 20 }

type sample struct {
	Title map[string]string `toml:"title" data:"word"`
	Units []unit            `toml:"unit"`
}

const clean = "title.en = \"Ёж [[\"\n[[unit]]\nid = \"a\"\nat = [1, 2]\n\n[[unit]]\nid = \"b\"\ntop_speed = 5\n"

func read(text string) (s sample, err error) {
	f, err := Parse("f.toml", []byte(text))
	if err != nil {
		return s, err
	}
	if err := f.CheckVersion(1); err != nil {
		return s, err
	}
	err = f.Decode(&s)
	return s, err
}

func TestAFileReadsTheSameHoweverItWasSaved(t *testing.T) {
	want := sample{map[string]string{"en": "Ёж [["}, []unit{{"a", [2]int{1, 2}, 20}, {"b", [2]int{}, 5}}}
	var little, big []byte
	for _, u := range utf16.Encode([]rune("\ufeff" + clean)) {
		little, big = append(little, byte(u), byte(u>>8)), append(big, byte(u>>8), byte(u))
	}
	written, _ := Marshal(want)
	typed := strings.NewReplacer("unit", "Unit", `"a"`, `" A "`, "top_speed = 5", `" Top-Speed" = "5"`, ".en", ".EN")
	for _, text := range []string{
		clean, "\ufeff" + clean, strings.ReplaceAll(clean, "\n", "\r\n"), strings.ReplaceAll(clean, "\n", "\r"),
		string(little), string(big), string(little[2:]), typed.Replace(clean), string(written),
	} {
		if got, err := read(text); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%q: got %v, %v", text, got, err)
		}
	}
}

func TestMistakesNameTheirLineAndCause(t *testing.T) {
	for text, want := range map[string]string{
		"[[unit]]\nid='a'\ntop_sped=1":         `f.toml:3: unknown key "top_sped"; did you mean "top_speed"?`,
		"\n[[unit]]\nat=[1,2]":                 "f.toml:2: unit.id is missing",
		"[[unit]]\nid='a'\nID='b'":             `f.toml:3: "ID" is already given on line 2`,
		"[[unit]]\ntop_speed=41\nid=1":         `f.toml:2: top_speed must be a whole number from 0 to 40, not "41"`,
		"[[unit]]\nat=[1]\nid=1":               "f.toml:2: at must be a list of 2, not a list of 1",
		"unit=[\n{id='a'},\n{},\n]":            "f.toml:3: unit.id is missing",
		"[unit]":                               "f.toml:1: unit must be a list",
		"\n\na = = 1":                          "f.toml:3: not valid TOML",
		"\n# \xe9":                             "f.toml:2: this is not Unicode",
		"version = 2\nnew = 1":                 "f.toml:1: format version 2 needs a newer release",
		"a=" + strings.Repeat("[", 100000):     "f.toml:1: nested deeper",
		strings.Repeat("a.", 100000) + "a = 1": "f.toml:1: nested deeper",
		strings.Repeat(" ", MaxBytes+1):        "f.toml: the file is larger",
	} {
		if _, err := read(text); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%.40q: got %v, want %s", text, err, want)
		}
	}
}

func TestPathsFindLines(t *testing.T) {
	f, _ := Parse("f.toml", []byte(clean))
	for path, want := range map[string]int{"unit.1": 6, "unit.1.top_speed": 8, "unit.0.top_speed": 2, "unit.0.at.1": 4} {
		if got := f.Line(path); got != want {
			t.Errorf("%s: line %d, want %d", path, got, want)
		}
	}
}

func FuzzDecode(f *testing.F) {
	f.Add(clean)
	f.Add("unit=[{id='''a''',at=[0x1,2.0]}]\n[title]\nru=\"\\\"\"")
	f.Fuzz(func(t *testing.T, text string) {
		if _, err := read(text); err != nil && !strings.HasPrefix(err.Error(), "f.toml:") {
			t.Errorf("the error does not name the file: %v", err)
		}
	})
}

func TestNoBreakSpacesAreSpacesOutsideStrings(t *testing.T) {
	f, err := Parse("f.toml", []byte("\u00a0name\u00a0=\u00a0'a\u00a0b'"))
	if err != nil || f.Word("name") != "a\u00a0b" {
		t.Errorf("got %v", err)
	}
}
