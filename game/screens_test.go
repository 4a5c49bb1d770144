package game

import "testing"

func TestScreensOfSixASide(t *testing.T) {
	everyLook(t, func(p *player) {
		p.press("dogfight")
		for p.can("blue.add") {
			p.press("blue.add", "red.add")
		}
		p.press("start")
		p.await("sky/plan")
		p.wait(90)
		p.look("six-a-side")
	})
}

func TestScreensOfADogfight(t *testing.T) {
	everyLook(t, func(p *player) {
		p.press("dogfight", "red.0.machine.less", "start")
		p.await("sky/plan")
		p.wait(90)
		p.lookAtMap("start")
		p.lookInDock("dock", "faster", "centre", "crew")
		p.press("immelmann")
		p.hover("check.0")
		p.look("figure")
		p.press("undo", "hold-fire")
		p.look("hold")
		p.press("choice.0", "danger")
		p.hover("dot")
		p.look("danger")
		p.press("danger", "undo", "luck_offers", "luck_offers")
		p.wait(12)
		for !p.can("offer.shot") {
			p.flyTurn()
			p.awaitPlan()
		}
		p.press("offer.shot")
		p.wait(60)
		p.lookAtMap("run")
		p.hover("forecast.0")
		p.look("forecast")
		p.press("fly")
		p.wait(75)
		p.look("playback")
		if p.await("sky/question", "sky/plan", "sky/result"); p.sees.Status == "sky/question" {
			p.look("luck")
		}
		p.awaitPlan()
		p.press("log", "advice")
		p.wait(90)
		p.look("log")
		p.press("log", "menu")
		p.look("pause")
		p.press("resume")
		p.flyToTheEnd()
		p.look("result")
	})
}

// awaitPlan declines every offer of Luck until it is time to plan.
func (p *player) awaitPlan() {
	p.Helper()
	for p.await("sky/question", "sky/plan"); p.sees.Status != "sky/plan"; p.await("sky/question", "sky/plan") {
		p.wait(1)
		p.press("answer.keep")
	}
	p.wait(12)
}
