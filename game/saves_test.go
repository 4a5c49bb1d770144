package game

import (
	"path/filepath"
	"slices"
	"testing"

	"sabreandbullet/game/store"
	"sabreandbullet/rules/document"
)

func inFolder(folder string) Options { return Options{Place: store.Place{Data: folder}} }

func savesIn(t *testing.T, folder string) []string {
	return must(filepath.Glob(filepath.Join(folder, "battles", "*"+document.Extension)))(t)
}

// quit leaves by the title screen, as a player would.
func (p *player) quit() {
	p.Helper()
	if p.can("menu") {
		p.press("menu", "leave")
	}
	p.await("title")
	x, y := middle(p.control("quit").Box)
	p.guest.PressTouch(1, x, y)
	p.wait(2)
	p.guest.ReleaseTouch(1)
	p.guest.AdvanceTicks(5)
	p.guest.WaitTicks()
	p.check(p.process.Wait())
}

// words are the labels of the controls, which tell one moment of a battle from another.
func (p *player) words() (all []string) {
	for _, c := range p.sees.Controls {
		all = append(all, c.ID+"="+c.Label)
	}
	return all
}

func TestContinueReturnsToTheSameMoment(t *testing.T) {
	options := inFolder(t.TempDir())
	p := launch(t, mouse, options)
	if p.can("continue") {
		t.Fatal("a first launch offers to continue")
	}
	p.press("dogfight", "start")
	p.awaitPlan()
	p.flyTurn()
	p.awaitPlan()
	p.press("log")
	before := p.words()
	p.quit()
	p = launch(t, mouse, options)
	p.look("title")
	p.press("saves")
	p.look("saves")
	p.press("back", "continue")
	p.awaitPlan()
	p.press("log")
	if after := p.words(); !slices.Equal(before, after) || len(savesIn(t, options.Place.Data)) != 1 {
		t.Errorf("before %q\nafter %q", before, after)
	}
}
