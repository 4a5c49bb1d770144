package layering

import (
	"io/fs"
	"os"
	"path"
	"regexp"
	"strings"
	"testing"
)

// Code that serves both games finds what it needs in its layer's column of the table of games, and does not ask.
func TestOnlyTheTableOfGamesAndTheMissionReaderAskWhichGame(t *testing.T) {
	for _, line := range []string{
		"m.Game == mission.Pursuit", "mission.Dogfight != game", "case mission.Dogfight:", "b.(*battle.Sky)",
		"case *battle.Road:", "m.Road != nil", "view.Sky == nil", "{mission.Dogfight: icon}",
	} {
		if !asksWhichGame.MatchString(line) {
			t.Fatalf("the check would miss %s", line)
		}
	}
	source := os.DirFS("../../..")
	err := fs.WalkDir(source, ".", func(name string, _ fs.DirEntry, err error) error {
		exempt := strings.HasSuffix(name, "_test.go") || path.Base(name) == "games.go" || path.Dir(name) == "rules/mission"
		if err != nil || exempt || path.Ext(name) != ".go" {
			return err
		}
		text, err := fs.ReadFile(source, name)
		for _, question := range asksWhichGame.FindAll(text, -1) {
			t.Errorf("%s asks which game it has: %s", name, question)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

var asksWhichGame = regexp.MustCompile(strings.Join([]string{
	`[=!]= mission\.(Dogfight|Pursuit)\b`,
	`mission\.(Dogfight|Pursuit)(:| [=!]=)`,
	`(\.\(|case )\*battle\.(Sky|Road)\b`,
	`\.(Sky|Road) [=!]= nil`,
}, "|"))
