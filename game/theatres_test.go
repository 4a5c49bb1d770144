package game

import (
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"sabreandbullet/game/lang"
	"sabreandbullet/scenes"
)

// followAdvice takes the ace's orders as the plan.
func (p *player) followAdvice() {
	p.Helper()
	p.advise()
	for range 200 {
		if _, thinking := p.find("hint.computer"); !thinking {
			return
		}
		p.wait(5)
	}
	p.Fatal("the ace gives no advice")
}

// scenarios are the buttons of the page of theatres.
func (p *player) scenarios() (ids []string) {
	for _, c := range p.sees.Controls {
		if id, ok := strings.CutPrefix(c.ID, "scenario."); ok {
			ids = append(ids, id)
		}
	}
	return ids
}

// A short run shares the scenarios out between the looks.
func TestScreensOfEveryScenario(t *testing.T) {
	look := 0
	everyLook(t, func(p *player) {
		p.hurry()
		p.press("theatres")
		all := p.scenarios()
		if look++; len(all) < 9 {
			p.Fatalf("the menu offers only %v", all)
		}
		for i, id := range all {
			if (i+look)%2 == 0 || os.Getenv("SABRE_FULL") != "" {
				p.playScenario(id)
			}
		}
	})
}

// playScenario plays one to its end on the ace's advice, and looks at it on the way.
func (p *player) playScenario(id string) {
	p.press("scenario." + id)
	p.wait(30)
	p.look(id + "-setup")
	p.press("start")
	p.awaitRoad()
	p.wait(60)
	p.lookAtMap(id + "-start")
	p.lookInDock(id+"-dock", "gap")
	attacked := false
	moves := p.driveUntil(func() bool {
		if p.sees.Status != "road/plan" {
			return false
		}
		if p.followAdvice(); !attacked && p.can("attack.") {
			attacked = true
			p.hover("forecast.4")
			p.look(id + "-attack")
		}
		return false
	})
	if p.look(id + "-result"); moves < 3 {
		p.Errorf("%s ended after %d moves", id, moves)
	}
	p.press("setup")
	p.await("setup/theatres")
}

func TestAnAircraftIsFlownWithEveryDevice(t *testing.T) {
	for device, with := range sampledDevices(t) {
		t.Run(device, func(t *testing.T) {
			p := launch(t, with, Options{})
			p.press("theatres", "scenario.strafing", "start")
			p.awaitRoad()
			if p.press("circle"); p.control("plan").Label != "0\u00a0m" || p.can("fire") {
				t.Errorf("circling covers %s, and firing is allowed: %v", p.control("plan").Label, p.can("fire"))
			}
			p.press("circle", "dive", "fire", "choice.0")
			if _, ok := p.find("hint.dive"); !ok || !p.can("attack.0") {
				t.Fatal("the plan neither dives nor attacks")
			}
			before := p.control("place.blue1").Box
			p.driveUntil(func() bool { return p.control("round").Label == "2" })
			if p.wait(60); p.control("place.blue1").Box.Min.Y <= before.Min.Y {
				t.Error("the side view does not show the dive")
			}
		})
	}
}

// Two friends press whatever is on the screen, so that both sides' orders and words come up.
func TestTwoPlayersPressAnythingInEveryScenario(t *testing.T) {
	moves := 8
	if os.Getenv("SABRE_FULL") != "" {
		moves = 150
	}
	p, r := launch(t, mouse, Options{Language: lang.Russian}), rand.New(rand.NewPCG(1919, 0))
	p.hurry()
	p.press("theatres")
	for _, id := range p.scenarios() {
		p.press("scenario."+id, "red.commander.0", "start")
		made := 0
		p.driveUntil(func() bool {
			for i := 0; p.sees.Status == "road/plan" && (i < 4 || !p.can("drive")); i++ {
				orders := slices.DeleteFunc(slices.Clone(p.sees.Controls), func(c scenes.Control) bool {
					return !c.Usable || slices.Contains([]string{"drive", "menu", "drivers", "log"}, c.ID)
				})
				p.press(orders[r.IntN(len(orders))].ID)
			}
			made++
			return made > moves
		})
		if p.look(id); p.sees.Status == "road/result" {
			p.press("setup")
			p.await("setup/theatres")
			continue
		}
		for p.sees.Status != "road/plan" {
			p.driveOn()
			p.awaitRoad()
		}
		p.press("menu", "leave")
		p.await("title")
		p.press("theatres")
	}
}

func TestABattleInSpaceCanBeWatchedAgain(t *testing.T) {
	p := launch(t, mouse, Options{})
	p.hurry()
	p.press("theatres", "scenario.space", "blue.commander.1", "start")
	p.await("road/result")
	p.wait(1)
	p.press("replay")
	p.await("replay")
	p.wait(60)
	if p.look("replay"); p.control("echelon.2").Label != "The plane" {
		t.Errorf("the middle of the side view is %q", p.control("echelon.2").Label)
	}
}
