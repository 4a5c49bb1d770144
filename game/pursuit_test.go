package game

import (
	"testing"
)

// awaitRoad waits for the next thing that the road screen wants of the player.
func (p *player) awaitRoad() string {
	p.Helper()
	p.await("road/plan", "road/question", "road/handover", "road/result")
	p.wait(1)
	return p.sees.Status
}

// driveOn gives the order as it stands, the first answer, or takes the seat.
func (p *player) driveOn() {
	p.Helper()
	switch p.sees.Status {
	case "road/plan":
		if p.press("drive"); p.can("confirm.yes") {
			p.press("confirm.yes")
		}
	case "road/question":
		p.press("answer.")
	case "road/handover":
		p.press("ready")
	}
}

// driveUntil goes on, calling each before every move, until it reports true or the battle ends. It returns the number of moves.
func (p *player) driveUntil(each func() bool) (moves int) {
	p.Helper()
	for ; p.awaitRoad() != "road/result" && !each(); moves++ {
		if p.driveOn(); moves > 400 {
			p.Fatal("the battle does not end")
		}
	}
	return moves
}

// hurry sets the fastest animation, from the title screen.
func (p *player) hurry() {
	p.Helper()
	p.press("settings", "speed.more", "speed.more", "speed.more", "speed.more", "back")
}

func never() bool { return false }

func TestAChaseFromTheTitleToTheResult(t *testing.T) {
	for device, with := range everyDevice {
		t.Run(device, func(t *testing.T) {
			p := launch(t, with, Options{})
			p.press("pursuit", "start")
			p.awaitRoad()
			p.wait(60)
			brisk := p.control("plan").Label
			p.press("segment.1", "slower")
			if tuned := p.control("plan").Label; tuned == brisk {
				t.Fatalf("slowing for a segment left the plan at %s", tuned)
			}
			if p.press("undo"); p.control("plan").Label != brisk {
				t.Fatalf("undo gave %s, want %s", p.control("plan").Label, brisk)
			}
			if moves := p.driveUntil(never); moves < 4 {
				t.Errorf("the chase ended after %d moves", moves)
			}
			p.look("result")
			p.press("title")
			p.await("title")
		})
	}
}

func TestScreensOfAPursuit(t *testing.T) {
	everyLook(t, func(p *player) {
		p.press("pursuit")
		p.look("setup")
		p.press("blue.add", "red.add", "start")
		p.awaitRoad()
		p.wait(90)
		p.look("start")
		p.press("predict.normal", "segment.1")
		p.hover("segment.1")
		p.look("predict")
		seen := map[string]bool{}
		once := func(name string, show func()) {
			if !seen[name] {
				seen[name] = true
				show()
				p.look(name)
			}
		}
		p.driveUntil(func() bool {
			if p.sees.Status == "road/question" {
				once(p.control("answer.").ID, func() { p.wait(40) })
			}
			for _, tile := range []string{"drift", "contest"} {
				if !seen[tile] && p.can(tile) {
					once(tile, func() { p.wait(60); p.press(tile) })
					p.press("choice.1")
					p.look(tile + "-chosen")
				}
			}
			if p.can("advice") && p.control("round").Label == "3" {
				once("advice", func() { p.press("log", "advice"); p.wait(90) })
			}
			return false
		})
		p.look("result")
	})
}
