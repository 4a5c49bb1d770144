package game

import (
	"path/filepath"
	"strings"
	"testing"

	"sabreandbullet/rules/mission"
)

// storedReplays are the samples of a game in every released format.
func storedReplays(t *testing.T, game mission.Game) []string {
	paths := must(filepath.Glob("../rules/replay/testdata/*-" + string(game) + ".sabre"))(t)
	if len(paths) == 0 {
		t.Fatalf("no stored replay of a %s", game)
	}
	return paths
}

// turn is where the viewer stands, and how far it can go.
func (p *player) turn() (at, of string) {
	words := strings.Fields(p.control("timeline").Label)
	return words[1], words[3]
}

func (p *player) wantTurn(want string) {
	p.Helper()
	if at, _ := p.turn(); at != want {
		p.Fatalf("the viewer is at turn %s, want %s", at, want)
	}
}

func TestTheViewerWithEachDevice(t *testing.T) {
	for game, screen := range map[mission.Game]string{mission.Dogfight: "sky", mission.Pursuit: "road"} {
		for device, with := range sampledDevices(t) {
			t.Run(string(game)+"/"+device, func(t *testing.T) {
				p := launch(t, with, Options{Replay: storedReplays(t, game)[0]})
				p.press("end")
				_, last := p.turn()
				if p.wantTurn(last); p.can("take_over") {
					t.Error("a battle that is over can be taken over")
				}
				p.press("play", "play")
				p.wait(600)
				p.wantTurn("0")
				for range 3 {
					p.press("step")
					p.await("replay/paused")
				}
				p.press("earlier")
				at, _ := p.turn()
				if p.press("timeline"); p.sees.Status != "replay/paused" || p.control("timeline").Label == "Turn "+at+" of "+last {
					t.Errorf("the timeline left the viewer %s at turn %s", p.sees.Status, at)
				}
				round := p.control("round").Label
				p.press("take_over")
				if p.await(screen+"/plan", screen+"/handover"); p.control("round").Label != round {
					t.Errorf("taken over in round %s, the battle is in round %s", round, p.control("round").Label)
				}
			})
		}
	}
}

func TestEveryStoredReplayPlaysToItsEnd(t *testing.T) {
	for _, game := range []mission.Game{mission.Dogfight, mission.Pursuit} {
		for _, path := range storedReplays(t, game) {
			p := launch(t, mouse, Options{Replay: path})
			p.press("haste", "haste")
			for range 10 {
				if p.wait(1000); p.sees.Status == "replay/paused" {
					break
				}
			}
			_, last := p.turn()
			p.wantTurn(last)
			p.press("close")
			p.await("saves")
		}
	}
}

func TestScreensOfTheViewer(t *testing.T) {
	everyLook(t, func(p *player) {
		for _, game := range []mission.Game{mission.Dogfight, mission.Pursuit} {
			options := p.options
			options.Replay = storedReplays(p.T, game)[0]
			p := launch(p.T, mouse, options)
			p.press("timeline", "step")
			p.wait(70)
			p.look("viewer-" + string(game))
			p.press("end", "log")
			p.wait(60)
			p.look("viewer-end-" + string(game))
		}
	})
}
