package game

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"sabreandbullet/game/lang"
	"sabreandbullet/rules/campaign"
	"sabreandbullet/rules/mission"
	"sabreandbullet/scenes"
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
		p.press("push", "predict.normal")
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
			return round == "4"
		})
	})
}

// onCourse starts a mission of testdata.
func onCourse(t *testing.T, with hands, name string) *player {
	t.Helper()
	p := launch(t, with, Options{Mission: "testdata/" + name + ".toml"})
	p.press("start")
	p.awaitRoad()
	return p
}

func (p *player) round() int { return must(strconv.Atoi(p.control("round").Label))(p.T) }

// logShows reports whether the open log has a line in view with some words in it.
func (p *player) logShows(words string) bool {
	return slices.ContainsFunc(p.sees.Controls, func(c scenes.Control) bool {
		return strings.HasPrefix(c.ID, "log.") && strings.Contains(c.Label, words)
	})
}

func (p *player) askAlways() {
	p.Helper()
	p.press("menu", "settings", "ask_always.1", "back", "resume")
}

func TestPushingHeatsTheEngineWithEveryDevice(t *testing.T) {
	for device, with := range sampledDevices(t) {
		t.Run(device, func(t *testing.T) {
			p := onCourse(t, with, "set-pieces")
			p.askAlways() // or the rounds that follow would drive themselves, and cool the engine
			p.press("preset.safe", "push")
			before, after, _ := strings.Cut(p.control("heat").Label, " → ")
			p.driveUntil(func() bool { return p.sees.Status == "road/plan" && p.round() > 1 })
			if gauge := p.control("heat").Label; before != "0" || after == "0" || !strings.HasPrefix(gauge, after) {
				t.Errorf("a push was to take the Heat from %s to %s, and the gauge now reads %s", before, after, gauge)
			}
		})
	}
}

func TestOnePressDrivesOnUntilThereIsSomethingToDecide(t *testing.T) {
	p := onCourse(t, mouse, "open-road")
	if p.wait(120); p.sees.Status != "road/plan" || p.round() != 1 {
		t.Fatalf("a battle that was only opened is at %s", p.sees.Status)
	}
	p.press("drive")
	for range 200 {
		if p.wait(5); p.can("stop") {
			break
		}
	}
	p.wait(20)
	p.look("driving-on")
	p.press("stop", "log")
	if p.awaitRoad(); p.round() != 3 || !p.logShows("Nothing to decide") {
		t.Fatalf("stopping in the second round gave the turn in round %d, or left no line in the log", p.round())
	}
	p.driveOn()
	if p.awaitRoad(); p.round() < 5 || p.sees.Status == "road/result" {
		t.Errorf("the next press led to %s in round %d, want the bend", p.sees.Status, p.round())
	}
}

func TestAPlayerWhoAsksToBeAskedIsAskedEveryRound(t *testing.T) {
	p := onCourse(t, mouse, "open-road")
	p.askAlways()
	p.driveOn()
	if p.awaitRoad(); p.round() != 2 {
		t.Errorf("one press led to round %d", p.round())
	}
}

func TestAQuestionWithOneSaneAnswerAnswersItselfAndSaysSo(t *testing.T) {
	play := func(ask bool) (questions int, told bool) {
		p := launch(t, mouse, Options{})
		p.hurry()
		p.drive(0, "kind.1", "red.add", "red.add")
		if ask {
			p.askAlways()
		}
		p.press("log")
		for p.round() <= 6 && p.sees.Status != "road/result" {
			if p.sees.Status == "road/question" {
				questions++
			}
			p.driveOn()
			p.wait(4)
			told = told || p.logShows("No real choice")
		}
		return questions, told
	}
	asked, toldAnyway := play(true)
	if left, told := play(false); left >= asked || !told || toldAnyway {
		t.Errorf("%d of %d questions are left; the log tells of one: %v, and if asked: %v", left, asked, told, toldAnyway)
	}
}

// passSetPieces drives by a market, a train and a drawbridge, and calls each when a round has been looked at.
func (p *player) passSetPieces(each func()) {
	p.askAlways()
	p.driveUntil(func() bool {
		if p.sees.Status != "road/plan" {
			return false
		}
		p.wait(70)
		p.look("round-" + p.control("round").Label)
		each()
		return p.round() >= 4
	})
}

func TestScreensOfSetPieces(t *testing.T) {
	everyLook(t, func(p *player) {
		p = p.reopen(func(o *Options) { o.Mission = "testdata/set-pieces.toml" })
		p.press("start")
		p.awaitRoad()
		p.passSetPieces(func() {})
	})
}

func TestSetPiecesSayWhenTheyAct(t *testing.T) {
	p, said := onCourse(t, mouse, "set-pieces"), map[string]bool{}
	p.passSetPieces(func() {
		for _, c := range p.sees.Controls {
			said[c.ID+": "+c.Label] = true
		}
	})
	for _, want := range []string{
		"set_piece.market: one slow lane", "timetable.train: crosses in round 2", "set_piece.train: crossing now",
		"timetable.train: crosses in round 5", "timetable.drawbridge: up from round 4", "set_piece.drawbridge: up: jump it",
	} {
		if !said[want] {
			t.Errorf("the screen never showed %s", want)
		}
	}
}

func TestAShipsOrderSaysWhatItDoesAndIsKept(t *testing.T) {
	p := launch(t, mouse, Options{})
	p.hurry()
	p.press("settings", "ask_always.1", "back")
	p.press("theatres", "scenario.anchorage", "blue.commander.1", "red.commander.0", "start")
	aboardShip := func() bool { return p.sees.Status == "road/plan" && p.control("preset.safe").Label == "Slow" }
	p.driveUntil(aboardShip)
	ship, round := p.control("crew").Label, p.round()
	p.press("preset.flat_out")
	ordered := p.control("telegraph").Label
	p.wait(40)
	p.look("full")
	p.driveUntil(func() bool { return aboardShip() && p.round() > round && p.control("crew").Label == ship })
	p.look("next")
	_, speed, _ := strings.Cut(ordered, " to ")
	if speed, _, _ = strings.Cut(speed, ","); speed == "" || !strings.Contains(p.control("telegraph").Label, speed) {
		t.Errorf("Full said %q, and the next round says %q", ordered, p.control("telegraph").Label)
	}
}

func TestEachNewIdeaOfTheRoadHasItsPromptInItsMission(t *testing.T) {
	for _, c := range []struct {
		operation     campaign.OperationID
		chapter, step int
		idea          string
	}{{"courier", 0, 3, "heat"}, {"convoy", 1, 3, "duel"}, {"gold", 2, 3, "set_piece"}} {
		t.Run(string(c.operation), func(t *testing.T) {
			p := launch(t, mouse, seasoned(t, Options{Language: lang.Russian}, func(career *campaign.Career) {
				career.Chapter, career.Step = c.chapter, c.step
				underway(t, career, c.operation, func(*mission.Mission) {})
			}))
			p.press("continue")
			p.driveUntil(func() bool { return p.sees.Status == "road/plan" && (p.prompt() == c.idea || p.round() > 3) })
			if p.prompt() != c.idea {
				t.Fatalf("three rounds went by without a word of %s", c.idea)
			}
			p.wait(40)
			p.look(c.idea)
		})
	}
}

func TestTwoPlayersAreAskedEveryRound(t *testing.T) {
	p := launch(t, mouse, Options{Mission: "testdata/open-road.toml"})
	p.press("red.commander.0", "start")
	var rounds []int
	p.driveUntil(func() bool {
		if p.sees.Status == "road/plan" {
			rounds = append(rounds, p.round())
		}
		return len(rounds) == 4
	})
	if !slices.Equal(rounds, []int{1, 1, 2, 2}) {
		t.Errorf("orders were asked for in rounds %v", rounds)
	}
}
