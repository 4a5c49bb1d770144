package game

import (
	"fmt"
	"image"
	"image/draw"
	"strings"
	"testing"

	"sabreandbullet/game/input"
	"sabreandbullet/game/lang"

	"github.com/hajimehoshi/ebiten/v2"
)

// awaitRoad waits for the next thing that the road screen wants of the player.
func (p *player) awaitRoad() string {
	p.Helper()
	p.await("road/plan", "road/question", "road/handover", "road/result")
	// The paces come a tick or two after the plan.
	p.wait(3)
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
	for device, with := range sampledDevices(t) {
		t.Run(device, func(t *testing.T) {
			p := launch(t, with, Options{})
			p.press("pursuit", "start")
			p.awaitRoad()
			p.wait(60)
			brisk := p.control("plan").Label
			p.press("tune", "segment.1", "slower")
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
		p.wait(20)
		p.look("setup")
		p.press("blue.add", "red.add", "start")
		p.awaitRoad()
		p.wait(90)
		p.lookAtMap("start")
		p.lookInDock("dock", "gap", "crew")
		p.press("predict.normal", "tune")
		p.wait(60)
		p.press("segment.")
		p.hover("segment.")
		p.look("predict")
		p.press("tune")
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
				p.checkAnswersShow()
			}
			for _, tile := range []string{"drift", "contest"} {
				if !seen[tile] && p.couldUse(tile) {
					once(tile, func() { p.wait(60); p.press(tile); p.wait(40) })
					p.press("choice.1")
					p.wait(40)
					p.look(tile + "-chosen")
				}
			}
			if p.couldUse("advice") && p.control("round").Label == "3" {
				once("advice", func() { p.press("log", "advice"); p.wait(90) })
			}
			return false
		})
		p.look("result")
	})
}

func TestTheSpeedChartIsTunedByDraggingAndByKeys(t *testing.T) {
	p := launch(t, mouse, Options{})
	p.press("pursuit", "start")
	p.awaitRoad()
	p.press("tune")
	speeds := func() string {
		return p.control("mark.4").Label + " " + p.control("mark.5").Label + " " + p.control("mark.6").Label
	}
	expect := func(after, want string) {
		t.Helper()
		if p.wait(2); speeds() != want {
			t.Errorf("after %s the marks are %s, want %s", after, speeds(), want)
		}
	}
	expect("the start", "120 120 120")
	x, y := middle(p.control("mark.5").Box)
	_, lower := middle(p.control("mark.1").Box)
	p.guest.PressTouch(1, x, y)
	p.wait(2)
	// The first mark stands one class lower.
	p.guest.MoveTouch(1, x, y+4*(lower-y))
	expect("dragging too far", "45 30 45")
	p.guest.MoveTouch(1, x, y+2*(lower-y))
	p.wait(2)
	p.guest.ReleaseTouch(1)
	expect("a drag", "90 60 60")
	keyboard(p, input.Right)
	keyboard(p, input.Down)
	expect("the keys", "90 60 45")
	p.press("undo", "undo")
	expect("undoing both", "120 120 120")
}

func TestASegmentsButtonsStayUnderThePointer(t *testing.T) {
	p := launch(t, mouse, Options{})
	p.press("pursuit", "start")
	p.awaitRoad()
	p.wait(120)
	p.press("tune", "segment.1")
	first := p.control("slower").Box
	for range 4 {
		if p.press("slower"); p.control("slower").Box != first {
			t.Fatalf("the button has moved from %v to %v", first, p.control("slower").Box)
		}
	}
}

// differing is the share of pixels that differ clearly between two pictures.
func differing(a, b *image.RGBA) float64 {
	count := 0
	for i := 0; i < len(a.Pix); i += 4 {
		if max(a.Pix[i], b.Pix[i])-min(a.Pix[i], b.Pix[i]) > 8 || max(a.Pix[i+2], b.Pix[i+2])-min(a.Pix[i+2], b.Pix[i+2]) > 8 {
			count++
		}
	}
	return float64(4*count) / float64(len(a.Pix))
}

// Two games differ only in Blue's orders, so everything that Red is shown must be the same in both.
func TestHotSeatShowsNothingOfTheOtherPlayersOrders(t *testing.T) {
	type sight struct {
		controls string
		bar      *image.RGBA
	}
	redSees := func(orders ...string) (sights []sight) {
		p := launch(t, mouse, Options{})
		note := func(name string) {
			p.guest.MoveCursor(5, 300)
			p.wait(150)
			picture, bar := p.look(name), image.NewRGBA(image.Rect(0, 560, 1280, 720))
			draw.Draw(bar, bar.Rect, picture, bar.Rect.Min, draw.Src)
			sights = append(sights, sight{fmt.Sprint(p.sees.Status, p.sees.Controls), bar})
		}
		p.press("pursuit", "rules.0", "red.commander.0", "start")
		p.await("road/handover")
		p.wait(1)
		p.press("ready")
		p.awaitRoad()
		p.press(append(orders, "drive")...)
		p.await("road/handover")
		note("handover")
		p.press("ready")
		if note("red"); !strings.Contains(p.control("crew").Label, "Ulmen") {
			t.Fatalf("the second seat is %s's", p.control("crew").Label)
		}
		if line := p.control("objective").Label; !strings.HasPrefix(line, "Get Ulmen") {
			t.Errorf("the quarry's player is told: %s", line)
		}
		p.press("drive")
		for p.awaitRoad() == "road/question" {
			p.driveOn()
		}
		p.press("watch_again")
		if p.sees.Status != "road/playback" || p.awaitRoad() != "road/handover" {
			t.Errorf("watching again led to %s", p.sees.Status)
		}
		return sights
	}
	plain := redSees("preset.safe")
	bold := redSees("push", "precise", "predict.normal", "contest", "choice.1", "tune", "segment.0")
	for i := range plain {
		if plain[i].controls != bold[i].controls || differing(plain[i].bar, bold[i].bar) > 0 {
			t.Errorf("screen %d depends on Blue's orders:\n%s\n%s", i, plain[i].controls, bold[i].controls)
		}
	}
}

func TestWeatherAndNightAreSeenAndCount(t *testing.T) {
	p := launch(t, mouse, Options{})
	var clearDay *image.RGBA
	var clearOdds string
	for _, c := range []struct{ name, presses string }{
		{"clear", ""}, {"rain", "weather.more"}, {"snow", "weather.more"}, {"ice", "weather.more"}, {"fog", "weather.more"},
		{"night", "weather.more light.less"},
	} {
		p.press("pursuit")
		p.press(append(strings.Fields(c.presses), "start")...)
		p.awaitRoad()
		p.wait(90)
		picture, odds := p.look(c.name), p.control("plan").Label
		if c.name == "clear" {
			clearDay, clearOdds = picture, odds
		} else if share := differing(clearDay, picture); share < 0.4 || odds == clearOdds {
			t.Errorf("%s changes %.0f%% of the screen, and the plan from %s to %s", c.name, 100*share, clearOdds, odds)
		}
		p.press("menu", "leave")
		p.await("title")
	}
}

func TestAnEscapeAndARaceOfEightOnAnUnknownRoad(t *testing.T) {
	for kind, id := range map[string]string{"escape": "kind.1", "race": "kind.2"} {
		t.Run(kind, func(t *testing.T) {
			p := launch(t, mouse, Options{Language: lang.Russian})
			p.hurry()
			p.press("pursuit", id, "course.less", "blue.add")
			for p.can("red.add") {
				p.press("red.add")
			}
			p.look("setup")
			p.press("start")
			p.awaitRoad()
			p.wait(60)
			if p.look("start"); !p.can("place.red6") {
				t.Fatal("the eighth vehicle is not on the road")
			}
			p.press("drivers", "choice.1")
			p.driveUntil(func() bool {
				if p.sees.Status == "road/plan" && !strings.Contains(p.control("crew").Label, "Брезк") {
					t.Fatalf("%s was handed to the ace, and asks for orders", p.control("crew").Label)
				}
				return false
			})
			p.look("result")
		})
	}
}

func TestRoadMissionsShowTheirObjectivesAndPlayToAResult(t *testing.T) {
	for name, language := range map[string]lang.Language{"rescue": lang.English, "capture": lang.Russian, "courier": lang.Russian, "convoy": lang.English} {
		t.Run(name, func(t *testing.T) {
			p := launch(t, mouse, Options{Language: language, Mission: "../docs/missions/" + name + ".toml"})
			p.press("start")
			p.awaitRoad()
			p.wait(60)
			if p.look("start"); p.control("objective.open").Label == "" {
				t.Error("no objective is shown")
			}
			if name == "rescue" {
				if p.can("place.patrol") {
					t.Error("the patrol is shown before it comes")
				}
				p.driveUntil(func() bool { return p.can("message") })
				p.wait(60)
				if p.look("aboard"); !p.can("message") {
					t.Error("nobody was picked up")
				}
			}
			p.driveUntil(never)
			p.look("result")
		})
	}
}

func TestATipGoesOnceItsButtonIsPressed(t *testing.T) {
	p := launch(t, mouse, Options{})
	p.press("pursuit", "start")
	p.awaitRoad()
	p.hover("precise")
	_, before := p.find("tip")
	p.press("precise")
	p.wait(30)
	if _, after := p.find("tip"); !before || after {
		t.Errorf("a tip shows before the press: %v; after: %v", before, after)
	}
}

func TestAPointerLeftOverFromTheSetUpRaisesNoTip(t *testing.T) {
	p := launch(t, mouse, Options{})
	p.press("pursuit")
	// The corner of the start button lies over the battle's forecast.
	at := p.control("start").Box.Min.Add(image.Pt(20, 20))
	p.guest.MoveCursor(float64(at.X), float64(at.Y))
	p.wait(2)
	p.key(ebiten.KeySpace)
	p.awaitRoad()
	p.wait(30)
	_, early := p.find("tip")
	p.guest.MoveCursor(float64(at.X+1), float64(at.Y))
	p.wait(30)
	if _, later := p.find("tip"); early || !later {
		t.Errorf("a tip shows before the pointer moves: %v; after: %v", early, later)
	}
}

// checkAnswersShow fails on a question with an answer that must be scrolled to.
func (p *player) checkAnswersShow() {
	p.Helper()
	for _, c := range p.sees.Controls {
		if strings.HasPrefix(c.ID, "answer.") && !c.Box.Inset(1).In(seen(c)) {
			p.Errorf("%s is scrolled away", c.ID)
		}
	}
}
