package game

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
)

// flyTurn gives one order: the best attack on offer, or else the ace's advice.
func (p *player) flyTurn() {
	p.wait(12)
	if p.can("offer.shot") {
		p.press("offer.shot")
	} else {
		p.advise()
		for range 200 {
			if p.can("fly") {
				break
			}
			p.wait(5)
		}
	}
	p.press("fly")
	if p.can("confirm.yes") {
		p.press("confirm.yes")
	}
}

// flyToTheEnd plays until the result, and returns how many orders and answers it gave.
func (p *player) flyToTheEnd() (moves int) {
	p.Helper()
	for ; moves < 400; moves++ {
		p.await("sky/plan", "sky/question", "sky/result")
		switch p.sees.Status {
		case "sky/plan":
			p.flyTurn()
		case "sky/question":
			p.wait(1)
			p.press("answer.spend")
		default:
			p.wait(1)
			return moves
		}
	}
	p.Fatal("the battle does not end")
	return moves
}

func TestADogfightFromTheTitleToTheResult(t *testing.T) {
	for device, with := range sampledDevices(t) {
		t.Run(device, func(t *testing.T) {
			p := launch(t, with, Options{})
			p.press("dogfight", "start")
			p.await("sky/plan")
			p.wait(120)
			with.pick(p, "dot")
			if !p.can("fly") {
				t.Fatal("choosing a dot gave no plan")
			}
			p.press("undo")
			if p.can("fly") {
				t.Fatal("undo left the plan")
			}
			if moves := p.flyToTheEnd(); moves < 2 {
				t.Errorf("the battle ended after %d moves", moves)
			}
			p.look("result")
			p.press("title")
			p.await("title")
		})
	}
}

func TestTwoPlayersTakeTurnsAtOneScreen(t *testing.T) {
	p := launch(t, mouse, Options{})
	p.press("dogfight", "red.commander.0", "start")
	flown := map[string]bool{}
	for len(flown) < 4 {
		if p.await("sky/plan", "sky/question", "sky/result"); p.sees.Status != "sky/plan" {
			break
		}
		p.wait(1)
		flown[p.control("crew").Label] = true
		p.press("straight", "fly")
	}
	if all := strings.Join(slices.Collect(maps.Keys(flown)), ", "); !strings.Contains(all, "Marosh") || !strings.Contains(all, "Dravec") {
		t.Errorf("only %s were given to the players", all)
	}
}

func TestARestingPointerDoesNotHideTheAdvisedPlansForecast(t *testing.T) {
	p := launch(t, mouse, Options{})
	p.startDogfight()
	p.wait(90)
	p.hover("dot")
	p.key(ebiten.KeyH)
	p.wait(90)
	if _, shown := p.find("preview"); shown || !p.can("fly") {
		t.Errorf("after advice, a preview shows: %v; the plan can be flown: %v", shown, p.can("fly"))
	}
	p.hover("fly")
	p.hover("dot")
	if _, shown := p.find("preview"); !shown {
		t.Error("the pointer previews nothing once it has moved")
	}
}
