package game

import (
	"regexp"
	"strings"
	"testing"

	"sabreandbullet/game/input"
	"sabreandbullet/game/lang"
)

func TestATurnIsReadOutOnceInThePlayersLanguage(t *testing.T) {
	for _, battle := range []string{"dogfight-at-a-question", "pursuit-at-a-question"} {
		l := continuing(t, lang.Russian, battle)
		if len(l.heard) != 2 {
			t.Fatalf("%s: want the end of the log and the question, and heard %q", battle, l.heard)
		}
		opening := l.heard[0]
		l.heard = nil
		l.input.Queue(input.Confirm)
		l.pass(1200)
		heard := strings.Join(l.heard, "\n")
		if !strings.Contains(heard, ": ") || !strings.ContainsAny(heard, "аеио") || strings.Contains(heard, opening) {
			t.Errorf("%s: after the answer came %q", battle, heard)
		}
		if passed := regexp.MustCompile(`Пилотирование = \d+ · Запас`).FindString(heard); passed != "" {
			t.Errorf("%s: the summary has the routine %q", battle, passed)
		}
	}
}
