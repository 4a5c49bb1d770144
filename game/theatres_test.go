package game

import (
	"strings"
	"testing"
)

// followAdvice takes the ace's orders as the plan.
func (p *player) followAdvice() {
	p.Helper()
	p.press("advice")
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

// Each scenario is played to its end on the ace's advice, and looked at on the way.
func TestScreensOfEveryScenario(t *testing.T) {
	everyLook(t, func(p *player) {
		p.hurry()
		p.press("theatres")
		all := p.scenarios()
		if len(all) < 9 {
			p.Fatalf("the menu offers only %v", all)
		}
		for _, id := range all {
			p.Run(id, func(t *testing.T) {
				p.T, t = t, p.T
				defer func() { p.T = t }()
				p.playScenario(id)
			})
		}
	})
}

func (p *player) playScenario(id string) {
	p.press("scenario." + id)
	p.wait(30)
	p.look("setup")
	p.press("start")
	p.awaitRoad()
	p.wait(60)
	p.look("start")
	attacked := false
	moves := p.driveUntil(func() bool {
		if p.sees.Status != "road/plan" {
			return false
		}
		if p.followAdvice(); !attacked && p.can("attack.") {
			attacked = true
			p.wait(60)
			p.look("attack")
		}
		return false
	})
	if p.look("result"); moves < 3 {
		p.Errorf("it ended after %d moves", moves)
	}
	p.press("setup")
	p.await("setup/theatres")
}
