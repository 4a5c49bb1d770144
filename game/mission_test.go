package game

import (
	"image"
	"os"
	"strings"
	"testing"

	"sabreandbullet/game/lang"
)

func TestSkyMissionsShowTheirObjectivesAndPlayToAResult(t *testing.T) {
	small, large := Options{Language: lang.Russian, Window: image.Pt(1280, 720)}, Options{Language: lang.English, Window: image.Pt(1600, 900)}
	for name, options := range map[string]Options{"balloons": large, "raid": small, "photographs": small, "airship": large} {
		t.Run(name, func(t *testing.T) {
			if os.Getenv("SABRE_FULL") == "" && name != "balloons" && name != "photographs" {
				t.Skip("only in a full run")
			}
			options.Mission = "../docs/missions/" + name + ".toml"
			p := launch(t, mouse, options)
			p.press("start")
			p.awaitPlan()
			p.wait(60)
			p.look("start")
			if p.control("objective.open").Label == "" {
				t.Error("no objective is shown")
			}
			if name == "balloons" {
				if p.press("message"); p.can("message") {
					t.Error("the message stays")
				}
				p.flyTurn()
				p.awaitPlan()
				p.flyTurn()
				p.awaitPlan()
				p.hover("unit.guns")
			} else {
				p.flyTurn()
				p.awaitPlan()
				p.press("advice")
			}
			p.wait(90)
			p.look("later")
			p.flyToTheEnd()
			p.look("result")
			if _, open := p.find("objective.open"); open {
				t.Error("the result leaves an objective open")
			}
		})
	}
}

func TestTheAceAdvisesAndFliesWingmen(t *testing.T) {
	p := launch(t, mouse, Options{})
	p.press("dogfight", "start")
	p.awaitPlan()
	p.press("advice")
	p.wait(200)
	if advice := p.control("hint.bulb").Label; !p.can("fly") || !strings.HasPrefix(advice, "The ace says:") {
		t.Errorf("the advice is %q", advice)
	}
	p.press("wingmen", "choice.0", "wingmen", "choice.1")
	for range 30 {
		if p.wait(40); p.sees.Status == "sky/plan" {
			t.Fatal("the player is still asked for plans")
		}
	}
	if round := p.control("round").Label; round == "1" {
		t.Error("the ace does not fly")
	}
}
