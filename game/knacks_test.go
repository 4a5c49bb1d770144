package game

import (
	"slices"
	"strings"
	"testing"

	"sabreandbullet/game/lang"
	"sabreandbullet/scenes"
)

func TestTalentsAreNamedWhereTheyAct(t *testing.T) {
	p := firstTurnOf(t, mouse, Options{Language: lang.English}, "shot-aside")
	if label := p.control("stake").Label; !strings.Contains(label, "+5") {
		t.Errorf("a gambler is offered %q", label)
	}
	p.press("offer.shot")
	p.wait(60)
	p.lookAtMap("aside")
	p.press("fly")
	p.wait(50)
	p.look("called")
	p.awaitPlan()
	p.press("log")
	p.look("log")
	for _, name := range []string{"Circus Shot", "Warning Burst", "Vigilant"} {
		if !slices.ContainsFunc(p.sees.Controls, func(c scenes.Control) bool { return strings.Contains(c.Label, name) }) {
			t.Errorf("the log does not tell of %s", name)
		}
	}
}
