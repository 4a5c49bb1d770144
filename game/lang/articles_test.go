package lang

import (
	"regexp"
	"testing"
)

// What fills a blank may want "a" or "an": a 7% chance, an 8% one.
func TestNoEnglishArticleStandsBeforeABlank(t *testing.T) {
	article := regexp.MustCompile(`\b(?i:an?) [“+−±]?\{`)
	for key, message := range load(t, English).messages {
		if article.MatchString(message) {
			t.Errorf("%s: %s", key, message)
		}
	}
}
