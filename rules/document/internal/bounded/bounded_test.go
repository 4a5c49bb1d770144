package bounded

import (
	"encoding/json"
	"errors"
	"net/netip"
	"reflect"
	"strings"
	"testing"
	"time"
)

type Embedded struct {
	Deep   int `json:"deep"`
	Hidden int `json:"word"`
}

type sample struct {
	Embedded
	Word    string          `json:"word,omitempty"`
	Small   int8            `json:"small"`
	Mask    uint8           `json:"mask"`
	Share   float64         `json:"share"`
	Yes     bool            `json:"yes"`
	Pair    [2]int          `json:"pair"`
	List    []sample        `json:"list"`
	Next    *sample         `json:"next"`
	File    []byte          `json:"file"`
	Raw     json.RawMessage `json:"raw"`
	When    time.Time       `json:"when"`
	Text    netip.Addr      `json:"text"`
	Table   map[string]int  `json:"table"`
	Any     any             `json:"any"`
	Skipped int             `json:"-"`
	Plain   int
	Quoted  struct {
		N int `json:"n,string"`
	} `json:"quoted"`
}

func FuzzItDecodesWhatTheLibraryDoes(f *testing.F) {
	for _, text := range []string{
		`{"deep":1,"word":"a\"\u00e9]","small":-128,"mask":255,"share":1e-3,"yes":true,"Plain":4,"-":5,"Skipped":6}`,
		" { \"list\" : [ { } , { \"pair\" : [ 1 ] } , null ] ,\t\"next\" : { \"list\" : [ ] , \"pair\":[1,2,[3]] } }\r",
		`{"file":"AAEC","raw":{"a":["}"]},"when":"1919-11-11T11:00:00Z","text":"::1","table":{"a":1},"any":[1,{}]}`,
		`{"WORD":"é","w\u006frd":"b","unknown":{"x":[[],{}]},"quoted":{"n":"7"},"next":null,"raw":null,"text":null}`,
		`{"small":128}`, `{"mask":-1}`, `{"deep":1.0}`, `{"deep":"1"}`, `{"yes":0}`, `{"list":{}}`, `{"list":[0]}`,
		`{"text":"x"}`, `{"text":1}`, `{"share":1e999}`, `{"share":"1"}`, "{\"word\":\"\xff\"}", `{"file":[1,2]}`,
		`null`, `7`, `[]`, ``, `{`, `{}x`, `{,}`, `{"deep":1,}`, `{"deep" 1}`, `{"deep":}`, `{deep:1}`, `{"list":[{},]}`,
		`{"list":[{}}}`, `{"x":01}`, `{"x":-}`, `{"x":1.}`, `{"x":1e}`, `{"x":-0.5E+3}`, `{"x":tru}`, `{"x":nul`,
		`{"x":"\q"}`, `{"x":"\u12g4"}`, `{"x":"\`, "{\"x\":\"\t\"}", "{}\x00", "{\v}", `{"share":2,"deep":1,"share":3}`,
	} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		var got, want sample
		_, err := Unmarshal([]byte(text), &got, 1<<30)
		wantErr := json.Unmarshal([]byte(text), &want)
		// The library merges two lists under one key, item by item. No file has such a thing.
		merged := strings.Count(strings.ToLower(text), `"list"`) > 2 || strings.Count(text, `"pair"`) > 2
		if (err == nil) != (wantErr == nil) || err == nil && !merged && !reflect.DeepEqual(got, want) {
			t.Errorf("%s gives\n%+v, %v; want\n%+v, %v", text, got, err, want, wantErr)
		}
	})
}

func TestItFindsTheMistakesOfSyntaxThatTheLibraryDoes(t *testing.T) {
	const values = `{"word":"a\n\u00e9","share":-10.5e+3,"list":[{"yes":true},{}],"next":null,"pair":[0,1],"yes":false}`
	// The values are decoded once, and skipped once.
	const whole = `{"next":` + values + `, "x":` + values + `}`
	texts := []string{}
	for _, depth := range []int{maxDepth - 1, maxDepth} {
		texts = append(texts, `{"x":`+strings.Repeat("[", depth)+strings.Repeat("]", depth)+`}`)
	}
	for at := range len(whole) {
		texts = append(texts, whole[:at], whole[:at]+whole[at+1:])
		for _, c := range "{}[],:\"\\01.eE+-tu \n\x00\v" {
			texts = append(texts, whole[:at]+string(c)+whole[at:], whole[:at]+string(c)+whole[at+1:])
		}
	}
	for _, text := range texts {
		_, err := Unmarshal([]byte(text), &sample{}, 1<<30)
		_, mistaken := errors.AsType[*json.SyntaxError](err)
		if mistaken == json.Valid([]byte(text)) || errors.Is(err, errSyntax) {
			t.Errorf("%.300q gives %v", text, err)
		}
	}
}

func TestAnEmptySliceIsFilledWhereItIsAndKeepsNothingOld(t *testing.T) {
	old := []sample{{Word: "old"}}
	got := sample{List: old[:0]}
	_, err := Unmarshal([]byte(`{"list":[{"small":1}]}`), &got, 1<<20)
	if err != nil || &got.List[0] != &old[0] || !reflect.DeepEqual(got.List, []sample{{Small: 1}}) {
		t.Errorf("got %+v, %v", got.List, err)
	}
}

func TestAMismatchNamesItsPlace(t *testing.T) {
	_, err := Unmarshal([]byte(`{"next":{"list":[{"deep":true}]}}`), &sample{}, 1<<20)
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); !ok || mismatch.Field != "next.list.deep" {
		t.Errorf("got %v", err)
	}
}

func TestNothingOutgrowsItsBudget(t *testing.T) {
	const budget, many = 1 << 16, 5000
	for name, text := range map[string]string{
		"structs":  `{"list":[` + strings.Repeat(`{},`, many) + `{}]}`,
		"nulls":    `{"list":[` + strings.Repeat(`null,`, many) + `{}]}`,
		"pointers": strings.Repeat(`{"next":`, many) + `null` + strings.Repeat(`}`, many),
		"surplus":  `{"pair":[` + strings.Repeat(`0,`, many) + `0]}`,
		"keys":     `{` + strings.Repeat(`"x":0,`, many) + `"x":0}`,
		"a table":  `{"table":{` + strings.Repeat(`"x":0,`, many) + `"x":0}}`,
	} {
		var got sample
		if _, err := Unmarshal([]byte(text), &got, budget); !errors.Is(err, ErrOverBudget) {
			t.Errorf("%s: got %v", name, err)
		}
		if size := cap(got.List) * int(reflect.TypeFor[sample]().Size()); size > 2*budget {
			t.Errorf("%s took %d bytes", name, size)
		}
	}
}
