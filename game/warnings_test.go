package game

import (
	"fmt"
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/hajimehoshi/ebiten/v2"

	"sabreandbullet/game/lang"
)

const warnedMissions = "../cmd/internal/referee/testdata/warnings/"

// handOver starts the game again with a mission, and waits for its warnings.
func (p *player) handOver(path string) *player {
	p.kill()
	options := p.options
	options.Mission = path
	next := launch(p.T, mouse, options)
	next.mayBeCut = []string{"能量 🛩 Їжак Šťastný Ørn"}
	next.wait(20)
	return next
}

func (p *player) labelled(labels map[string]string) {
	p.Helper()
	for id, want := range labels {
		if got := p.control(id).Label; got != want {
			p.Errorf("%s is %q, want %q", id, got, want)
		}
	}
}

func TestScreensOfWarnedMissions(t *testing.T) {
	convoy := filepath.Join(t.TempDir(), "convoy.toml")
	text := "version = 1\ngame = 'pursuit'\n[road]\ncourse = 'valley'\n"
	for i, side := range strings.Fields("blue red red red red red red") {
		text += fmt.Sprintf("[[road.vehicle]]\nid = 'u%d'\nside = '%s'\ntype = 'tourer'\nat = %d\nname = 'Hans 能Ω'\n",
			i, side, 20*i)
	}
	must(text, os.WriteFile(convoy, []byte(text), 0o600))(t)
	everyLook(t, func(p *player) {
		for _, name := range []string{"missing-glyphs", "same-name"} {
			p = p.handOver(warnedMissions + name + ".toml")
			p.look(name)
			p.press("understood", "start")
			p.awaitPlan()
			p.wait(60)
			p.look(name + "-start")
		}
		p.labelled(map[string]string{"card.r3": "Hans 1", "card.r4": "Hans 2"})

		p = p.handOver(convoy)
		p.look("many")
		if p.press("accept", "accept", "accept"); p.can("accept") || !strings.Contains(p.sees.Notice, `"u6"`) {
			p.Errorf("the last of 13 warnings is %q", p.sees.Notice)
		}
		p.press("understood", "start")
		p.awaitRoad()
		p.wait(60)
		p.look("many-start")
		p.labelled(map[string]string{"crew": "Hans 能Ω 1"})
	})
}

func TestAnyPrintableCharacterCanBeTypedIntoAName(t *testing.T) {
	p := launch(t, mouse, Options{})
	p.press("dogfight", "blue.0.name")
	for _, letter := range "能Ω" {
		p.guest.TypeRune(letter)
		p.wait(1)
	}
	p.key(ebiten.KeyEnter)
	p.press("start")
	p.awaitPlan()
	p.labelled(map[string]string{"crew": "能Ω"})
}

// noticeOn is what the game says of a file that is dropped on it.
func noticeOn(t *testing.T, language lang.Language, name string, data []byte) string {
	t.Helper()
	g := must(newGame(Options{Mute: true, Language: language}))(t)
	g.director.Drop(readDropped(fstest.MapFS{name: {Data: data}}))
	for range 20 {
		must(g, g.director.Update(image.Pt(1280, 720), 1))(t)
	}
	return g.director.Describe().Notice
}

func TestADroppedMissionIsWarnedOfInThePlayersLanguage(t *testing.T) {
	corner := must(os.ReadFile(warnedMissions + "start-in-a-corner.toml"))(t)
	for language, want := range map[lang.Language]string{
		lang.English: `Line 6: every first plan of "b" risks a spin`, lang.Russian: `Строка 6: любой первый ход "b" грозит`,
	} {
		if got := noticeOn(t, language, "m.toml", corner); !strings.Contains(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	if got := noticeOn(t, lang.English, "m.toml", must(os.ReadFile("../docs/missions/raid.toml"))(t)); got != "" {
		t.Errorf("a sound mission gets %q", got)
	}
}
