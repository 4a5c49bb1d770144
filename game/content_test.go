package game

import (
	"image"
	"image/color"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"sabreandbullet/assets"
	"sabreandbullet/game/store"
)

// content is a copy of the embedded files, which the games that a test launches are handed.
type content struct {
	*testing.T
	folder string
}

func handInContent(t *testing.T) content {
	t.Helper()
	c := content{t, t.TempDir()}
	if err := os.CopyFS(c.folder, assets.Content); err != nil {
		t.Fatal(err)
	}
	t.Setenv(contentVariable, c.folder)
	return c
}

func (c content) write(name, text string) {
	c.Helper()
	if err := os.WriteFile(filepath.Join(c.folder, name), []byte(text), 0o600); err != nil {
		c.Fatal(err)
	}
}

func (c content) replace(name, old, with string) {
	c.Helper()
	text := string(must(os.ReadFile(filepath.Join(c.folder, name)))(c.T))
	if !strings.Contains(text, old) {
		c.Fatalf("%s does not have %q", name, old)
	}
	c.write(name, strings.Replace(text, old, with, 1))
}

func countPixels(picture *image.RGBA, colour color.RGBA) (count int) {
	for y := range picture.Rect.Dy() {
		for x := range picture.Rect.Dx() {
			if picture.RGBAAt(x, y) == colour {
				count++
			}
		}
	}
	return count
}

func (p *player) reads(id, want string) {
	p.Helper()
	if got := p.control(id).Label; got != want {
		p.Errorf("%s reads %q, want %q", id, got, want)
	}
}

func TestTheGameShowsTheContentThatIsHandedIn(t *testing.T) {
	c := handInContent(t)
	c.write("art/props/emblem.svg", `<svg viewBox="0 0 10 10"><path d="M0 0H10V10H0Z" fill="#FF00FF"/></svg>`)
	if err := os.CopyFS(filepath.Join(c.folder, "lang/de"), os.DirFS(filepath.Join(c.folder, "lang/en"))); err != nil {
		t.Fatal(err)
	}
	c.replace("lang/de/language.toml", "English", "Deutsch")
	c.replace("lang/de/menu.toml", `quit = "Quit"`, `quit = "Beenden"`)
	c.replace("lang/en/menu.toml", `quit = "Quit"`, `quit = "Go home"`)
	place := store.Place{Data: t.TempDir()}
	settings := []byte("version = 1\nlanguage = \"de\"\n")
	if err := os.WriteFile(filepath.Join(place.Data, "settings.toml"), settings, 0o600); err != nil {
		t.Fatal(err)
	}

	p := launch(t, mouse, Options{Place: place})
	p.wait(30)
	if p.can("understood") {
		t.Fatal("settings that name the new language were refused")
	}
	if got := countPixels(p.look("title"), color.RGBA{R: 255, B: 255, A: 255}); got < 2500 {
		t.Errorf("the changed emblem has %d pixels", got)
	}
	p.reads("quit", "Go home")
	p.press("language")
	p.reads("language", "Deutsch")
	p.press("language")
	p.reads("quit", "Beenden")
	p.press("settings")
	for id, name := range map[string]string{"language.0": "Deutsch", "language.1": "English", "language.2": "Русский"} {
		p.reads(id, name)
	}
	p.look("settings")
}

func TestABrokenPictureInTheManualIsNamedAndTheChapterStillOpens(t *testing.T) {
	handInContent(t).write("data/plates/flying.toml", "version =")
	p := launch(t, mouse, Options{})
	p.press("manual")
	p.look("notice")
	p.press("understood")
	if _, asked := p.find("understood"); asked || !p.can("chapter.dice") {
		t.Errorf("the manual is not back: %v", p.sees.Controls)
	}
}
