package game

import (
	"testing"
)

// drive starts a skirmish under the full rules, on the course that comes so many after the first.
func (p *player) drive(course int, presses ...string) {
	p.Helper()
	p.press("pursuit", "rules.0")
	for range course {
		p.press("course.more")
	}
	p.press(append(presses, "start")...)
	p.awaitRoad()
}

func TestScreensOfTheRoadsChoices(t *testing.T) {
	everyLook(t, func(p *player) {
		p.hurry()
		p.drive(1, "red.add")
		p.wait(60)
		p.press("push", "predict.above")
		p.look("push")
		p.press("contest")
		p.look("duel")
		p.press("choice.0", "tune")
		p.look("tune")
		p.press("tune")
		p.driveUntil(func() bool {
			round := p.control("round").Label
			if p.sees.Status == "road/plan" {
				p.wait(40)
				p.look("round-" + round)
			}
			return round == "6"
		})
	})
}
