package game

import (
	"strings"
	"testing"

	"sabreandbullet/game/input"
	"sabreandbullet/rules/mission"
)

// awaitTurn answers questions until the player can plan, in either game.
func (p *player) awaitTurn(screen string) {
	p.Helper()
	for p.await(screen+"/plan", screen+"/question"); p.sees.Status != screen+"/plan"; {
		p.wait(1)
		p.press("answer.")
		p.await(screen+"/plan", screen+"/question")
	}
	p.wait(2)
}

var screensOfSkirmishes = map[string]string{"dogfight": "sky", "pursuit": "road"}

func TestGivingUpWithEachDevice(t *testing.T) {
	for device, with := range sampledDevices(t) {
		t.Run(device, func(t *testing.T) {
			p := launch(t, with, Options{})
			for skirmish, screen := range screensOfSkirmishes {
				p.press(skirmish, "start")
				p.awaitTurn(screen)
				if p.press("menu", "give_up", "confirm.no"); p.sees.Status != screen+"/plan" {
					t.Fatalf("fighting on leads to %s", p.sees.Status)
				}
				p.press("menu", "give_up", "confirm.yes")
				p.await(screen + "/result")
				p.wait(1)
				if p.press("setup"); p.sees.Status != "setup/"+skirmish {
					t.Fatalf("changing the set-up of a %s leads to %s", skirmish, p.sees.Status)
				}
				p.press("back")
			}
		})
	}
}

func TestChangingTheSetUpAfterAMissionLeadsToThatMission(t *testing.T) {
	p := launch(t, mouse, Options{Mission: "../docs/missions/courier.toml"})
	title := p.control("mission.0").Label
	p.press("start")
	p.awaitTurn("road")
	p.press("menu", "give_up", "confirm.yes")
	p.await("road/result")
	p.wait(1)
	if p.press("setup"); p.sees.Status != "setup/missions" || p.control("mission.0").Label != title {
		t.Errorf("it leads to %s, and not to %s", p.sees.Status, title)
	}
}

func TestAWingmanIsStillTheAcesAfterLeavingAndContinuing(t *testing.T) {
	for skirmish, button := range map[string]string{"dogfight": "wingmen", "pursuit": "drivers"} {
		p, screen := launch(t, mouse, Options{}), screensOfSkirmishes[skirmish]
		p.press(skirmish, "blue.add", "start")
		p.awaitTurn(screen)
		p.press(button, "choice.1", "menu", "leave")
		p.await("title")
		p.press("continue")
		p.awaitTurn(screen)
		if p.press(button); !strings.HasPrefix(p.control("choice.1").Label, "Take") {
			t.Errorf("%s: the offer is %q", skirmish, p.control("choice.1").Label)
		}
	}
}

func TestTwoPlayersInTheAirAreToldWhoseTurnItIs(t *testing.T) {
	p := launch(t, mouse, Options{})
	p.press("dogfight", "red.commander.0", "start")
	told := map[string]string{}
	for range 4 {
		p.awaitTurn("sky")
		told[p.control("whose_turn").Label] = p.control("crew").Label
		p.takeAdvice()
	}
	if len(told) != 2 || told["Blue's turn"] == "" || told["Blue's turn"] == told["Red's turn"] {
		t.Errorf("the turns were announced as %q", told)
	}
}

// takeAdvice flies the ace's plan.
func (p *player) takeAdvice() {
	p.Helper()
	p.press("advice")
	for range 100 {
		if p.wait(10); p.can("fly") {
			break
		}
	}
	if p.press("fly"); p.can("confirm.yes") {
		p.press("confirm.yes")
	}
}

func TestTheMenuOpensOverAQuestion(t *testing.T) {
	p := launch(t, mouse, Options{})
	p.hurry()
	p.press("settings", "luck.0", "back", "dogfight", "start")
	for p.await("sky/plan", "sky/question"); p.sees.Status == "sky/plan"; p.await("sky/plan", "sky/question") {
		p.wait(2)
		p.takeAdvice()
	}
	p.wait(2)
	if keyboard(p, input.Menu); !p.can("resume") || p.can("give_up") {
		t.Fatalf("the menu is open: %v; it lets the player give up: %v", p.can("resume"), p.can("give_up"))
	}
	if p.press("resume"); !p.can("answer.spend") {
		t.Error("the question has gone")
	}
}

func TestBackClosesTheLogBeforeItLeavesAReplay(t *testing.T) {
	p := launch(t, mouse, Options{Replay: storedReplays(t, mission.Pursuit)[0]})
	p.press("end", "log")
	keyboard(p, input.Back)
	if _, open := p.find("log."); open || p.sees.Status != "replay/paused" {
		t.Fatalf("the log is open: %v, on %s", open, p.sees.Status)
	}
	keyboard(p, input.Back)
	p.await("saves")
}

func TestScreensOfAMatch(t *testing.T) {
	everyLook(t, func(p *player) {
		options := p.options
		options.Replay = storedReplays(p.T, mission.Dogfight)[0]
		p = launch(p.T, mouse, options)
		p.press("step", "take_over")
		p.awaitTurn("sky")
		p.wait(30)
		p.look("two-players")
		p.press("menu")
		p.look("menu")
		p.press("give_up")
		p.look("give-up")
		p.press("confirm.yes")
		p.await("sky/result")
		p.wait(1)
		p.look("given-up")
		again := p.control("again").Box
		last := again.Max.X > p.screen.Bounds().Dx()*9/10 && again.Min.Y >= p.control("title").Box.Min.Y
		if p.touches && toured.textSize == 100 && !last {
			p.Errorf("the result's chief button is at %v, and not under the thumb", again)
		}
		p.press("setup")
		p.study("its-set-up")
		// On a phone, the way back leads through the list of missions.
		for !p.can("saves") {
			p.press("back")
		}
		p.press("saves", "list.2")
		p.look("taken-over")
	})
}
