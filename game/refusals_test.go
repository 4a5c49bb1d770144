package game

import (
	"bytes"
	"compress/gzip"
	"io"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"sabreandbullet/assets"
	"sabreandbullet/game/lang"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/replay"
)

var (
	quoted = regexp.MustCompile(`"(\\.|[^"\\])*"`)
	// english is two words in a row, or a name that Go gives to a kind of JSON value. Keys and ids stand alone.
	english = regexp.MustCompile(`[a-z]{2,} [a-z]{2,}|\b(string|number|array|object|bool)\b`)
)

func hasEnglish(text string) bool { return english.MatchString(quoted.ReplaceAllString(text, "")) }

func TestARussianPlayerIsRefusedInRussian(t *testing.T) {
	replay := must(os.ReadFile(storedReplays(t, "dogfight")[0]))(t)
	for name, data := range map[string][]byte{
		"syntax.toml":  []byte("version = [1,"),
		"value.toml":   []byte("version = 'один'"),
		"newer.toml":   []byte("version = 99"),
		"letter.txt":   []byte("Дорогая мама,"),
		"broken.sabre": replay[:len(replay)/2],
	} {
		if got := noticeOn(t, lang.Russian, name, data); !strings.Contains(got, name) || hasEnglish(got) {
			t.Errorf("%s: %q", name, got)
		}
	}
	_, err := newGame(Options{Mute: true, Language: lang.Russian, Mission: "absent.toml"})
	if want := "absent.toml: не читается: такого файла или папки нет"; err == nil || err.Error() != want {
		t.Errorf("a file named on the command line: got %v, want %s", err, want)
	}
}

func TestAReplayWithAnyFieldOfTheWrongKindIsRefusedInRussian(t *testing.T) {
	russian, catalogue := must(lang.Load(lang.Russian))(t), must(mission.ReadCatalogue(assets.Data))(t)
	field := regexp.MustCompile(`("\w+":)("[^"\\]*"|[-\d.]+|true|false|\[[-\d,]*\])`)
	for _, game := range []mission.Game{mission.Dogfight, mission.Pursuit} {
		packed := must(os.ReadFile(storedReplays(t, game)[0]))(t)
		text := must(io.ReadAll(must(gzip.NewReader(bytes.NewReader(packed)))(t)))(t)
		text = bytes.Join(bytes.SplitAfter(text, []byte("\n"))[:6], nil) // the summary, the mission and a few moves
		tried, refusals := map[string]bool{}, map[string]bool{}
		for _, at := range field.FindAllSubmatchIndex(text, -1) {
			key := string(text[at[2]:at[3]])
			if tried[key] {
				continue
			}
			tried[key] = true
			for _, value := range []string{`"я"`, "-1e99", "{}"} {
				_, err := replay.Read("f", slices.Concat(text[:at[4]], []byte(value), text[at[5]:]), catalogue)
				worded := russian.Reason(err)
				refusals[worded] = true
				if hasEnglish(worded) {
					t.Errorf("%s%s: %s", key, value, worded)
				}
			}
		}
		if len(refusals) <= len(tried)/2 {
			t.Errorf("%s: only %d different refusals for %d fields", game, len(refusals), len(tried))
		}
	}
}
