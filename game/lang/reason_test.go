package lang

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"

	"sabreandbullet/rules/datafile"
	"sabreandbullet/rules/reason"
)

func TestReasonsAreWordedThroughEveryLayer(t *testing.T) {
	full := &fs.PathError{Op: "write", Path: "a.sabre", Err: syscall.ENOSPC}
	_, missing := datafile.Open(filepath.Join("no", "such.toml"))
	_, unclosed := datafile.Parse("m.toml", []byte("\nlist = [1,"))
	_, slip := datafile.Choose("kestrl", "kestrel")
	english, russian := load(t, English), load(t, Russian)
	for _, c := range []struct {
		err  error
		want string
	}{
		{full, "a.sabre: на диске нет места"},
		{reason.Errorf("move %d: %w", 3, slip), `ход 3: неизвестное значение "kestrl"; может быть, "kestrel"?`},
		{errors.Join(fmt.Errorf("100%%: %w", full), syscall.EPERM), "100%: a.sabre: на диске нет места\nнет прав доступа"},
		{&os.LinkError{Op: "rename", Old: "a", New: "b", Err: syscall.EISDIR}, "b: это папка, а не файл"},
		{missing, filepath.Join("no", "such.toml") + ": не читается: такого файла или папки нет"},
		{unclosed, "m.toml:2: ошибка в записи TOML: список не закрыт"},
		{&datafile.Error{File: "m.toml", Line: 4, Cause: "made by hand"}, "m.toml:4: made by hand"},
		{errors.New("QuotaExceededError: The quota has been exceeded."), "хранилище браузера заполнено"},
		{reason.Errorf("%q is named twice", "a table"), `"a table" упоминается дважды`},
		{reason.Errorf("nobody knows %d", 7), "nobody knows 7"},
	} {
		if got := russian.Reason(c.err); got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
		if got := english.Reason(c.err); got != c.err.Error() {
			t.Errorf("in English got %q, want %q", got, c.err)
		}
	}
}

var (
	quotedWord  = regexp.MustCompile(`"\w+"|true|false|null`)
	englishWord = regexp.MustCompile(`[a-z]{3,}`)
)

// slips gives a text cut at each place, and with each of some characters put in or put in the place of another.
func slips(text string) (slipped []string) {
	for i := range len(text) {
		slipped = append(slipped, text[:i])
		for _, c := range strings.Split("\"'\\[]{},:=.+-_0eux# \n\x01я", "") {
			slipped = append(slipped, text[:i]+c+text[i:], text[:i]+c+text[i+1:])
		}
	}
	return slipped
}

func TestWhatTheParsersSayIsRussian(t *testing.T) {
	russian := load(t, Russian)
	for sample, parse := range map[string]func([]byte) error{
		`{"a":[-1.5e3,true,false,null],"b":"\u00e9\n"}`: func(text []byte) error { return json.Unmarshal(text, new(any)) },
		"# c\na = [1_0, -1.5e3, 0x1, true, {b.c = 'd', e = inf}]\n[t]\nu = \"\\u00e9\"\n[[l]]\n" +
			"v = \"\"\"\nw\"\"\"\"\"\nx = '''\ny'''''\nz = 2020-01-02T03:04:05Z\n": func(text []byte) error {
			_, err := datafile.Parse("f", text)
			return err
		},
	} {
		seen := map[string]bool{}
		for _, text := range slips(sample) {
			worded := russian.Reason(parse([]byte(text)))
			if !seen[worded] && englishWord.MatchString(quotedWord.ReplaceAllString(worded, "")) {
				t.Errorf("%q: %s", text, worded)
			}
			seen[worded] = true
		}
		if len(seen) < 100 {
			t.Errorf("only %d different errors", len(seen))
		}
	}
}
