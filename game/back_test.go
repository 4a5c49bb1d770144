package game

import (
	"image"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"sabreandbullet/game/input"
	"sabreandbullet/game/lang"
	"sabreandbullet/game/store"
	"sabreandbullet/scenes"
)

// listener runs the screens with no window, and keeps what they have for a screen reader.
type listener struct {
	*game
	t     *testing.T
	heard []string
}

// continuing opens one of the release's saved battles.
func continuing(t *testing.T, language lang.Language, battle string) *listener {
	folder := t.TempDir()
	saved := must(os.ReadFile("store/testdata/releases/4015a4d/battles/" + battle + ".sabre"))(t)
	must(folder, os.Mkdir(filepath.Join(folder, "battles"), 0o755))(t)
	must(folder, os.WriteFile(filepath.Join(folder, "battles", "b.sabre"), saved, 0o644))(t)
	g := must(newGame(Options{Mute: true, Language: language, Place: store.Place{Data: folder}}))(t)
	t.Cleanup(func() { g.store.Flush() })
	g.settings.LuckOffers, g.settings.AskAlways = store.OfferAlways, true
	l := &listener{game: g, t: t}
	l.pass(3)
	l.input.Queue(input.Confirm)
	l.pass(120)
	return l
}

func (l *listener) pass(ticks int) {
	for range ticks {
		l.input.Update(nil, 1)
		must(l, l.director.Update(image.Pt(390, 844), 1))(l.t)
		l.heard = append(l.heard, l.director.Speech().News...)
	}
}

func (l *listener) shows(id string) bool {
	return slices.ContainsFunc(l.director.Describe().Controls, func(c scenes.Control) bool { return c.ID == id })
}

func TestABrowsersBackButtonOpensTheMenuAndAnswersNoQuestion(t *testing.T) {
	for battle, status := range map[string]string{
		"dogfight-at-a-question": "sky/question", "pursuit-at-a-question": "road/question",
	} {
		l := continuing(t, lang.English, battle)
		for _, paused := range []bool{true, false} {
			l.director.GoBack()
			if l.pass(5); l.shows("resume") != paused || l.director.Status() != status {
				t.Errorf("%s: Back leads to %s, with the menu open: %v", battle, l.director.Status(), !paused)
			}
		}
	}
}
