package ui

import (
	"strings"
	"testing"
)

func TestANumberIsNotLeftAloneOnALastLine(t *testing.T) {
	for broken, want := range map[string]string{
		"by round| 5":          "by| round 5",
		"shots at you| −2.":    "shots at| you −2.",
		"a chance of| 85%":     "a chance| of 85%",
		"round| 5":             "round| 5",
		"by round| 5 at most":  "by round| 5 at most",
		"with the seed| 20270": "with the seed| 20270",
		"on the| map":          "on the| map",
	} {
		text := strings.Replace(broken, "|", "", 1)
		end := beforeLoneNumber(text, strings.Index(broken, "|"))
		if got := text[:end] + "|" + text[end:]; got != want {
			t.Errorf("%q becomes %q, want %q", broken, got, want)
		}
	}
}
