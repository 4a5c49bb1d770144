package game

import (
	"image"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"sabreandbullet/assets"
	"sabreandbullet/rules/campaign"
	"sabreandbullet/scenes"
)

// seasoned is a data folder with one career in its third chapter, as the campaign's tests recorded it.
func seasoned(t *testing.T, options Options, change func(*campaign.Career)) Options {
	options.Place.Data = t.TempDir()
	war := must(campaign.Read(assets.Data))(t)
	career := must(war.ReadCareer("stored", must(os.ReadFile("../rules/campaign/testdata/career-1.sabre"))(t)))(t)
	change(career)
	folder := filepath.Join(options.Place.Data, "careers")
	must(folder, os.Mkdir(folder, 0o755))(t)
	must(folder, os.WriteFile(filepath.Join(folder, "stored.sabre"), must(career.File(time.Now()))(t), 0o644))(t)
	return options
}

// study looks at a screen once it has faded in.
func (p *player) study(name string) {
	p.Helper()
	p.wait(20)
	p.look(name)
}

// travel takes the ace's advice to the end of a journey, and goes on to its battle.
func (p *player) travel() {
	p.Helper()
	for range 40 {
		p.await("journey/plan", "journey/arrived")
		if p.wait(1); p.sees.Status == "journey/arrived" {
			p.press("start")
			return
		}
		p.press("advice", "drive")
	}
	p.Fatal("the journey does not end")
}

// fight plays the battle that is about to open, of either game, to its result.
func (p *player) fight() {
	p.Helper()
	if p.await("sky/", "road/", "journey/"); strings.HasPrefix(p.sees.Status, "journey/") {
		p.travel()
		p.await("road/")
	}
	if strings.HasPrefix(p.sees.Status, "sky/") {
		p.flyToTheEnd()
	} else {
		p.driveUntil(never)
		p.wait(1)
	}
}

func TestTheFirstChapterThroughTheRealScreens(t *testing.T) {
	p := launch(t, mouse, Options{})
	p.press("campaign", "start", "go_on")
	var met []string
	missions := 0
	for ; p.sees.Status != "career/story"; missions++ {
		study := func(name string) { p.study(strconv.Itoa(missions+1) + "-" + name) }
		if p.press("hangar"); !slices.Contains(met, "refit") && p.can("refit.clipped_wings") {
			p.press("refit.clipped_wings")
			study("refit")
			met = append(met, "refit")
		}
		p.press("front")
		study("orders")
		p.press("brief", "start")
		p.fight()
		p.press("go_on")
		p.await("career/debrief")
		study("debrief")
		p.press("go_on")
		met = append(met, p.sitOut(study)...)
	}
	for _, want := range []string{"promotion", "refit", "mess"} {
		if !slices.Contains(met, want) {
			t.Errorf("the chapter has no %s, only %v", want, met)
		}
	}
	if p.press("go_on", "logbook"); missions < 5 || !p.can("watch.") {
		t.Fatalf("the chapter had %d missions, and the logbook offers %v", missions, p.words())
	}
	p.press("watch.", "close")
	p.await("career/front")
}

func TestTheFirstLessonAnswersThePlayerWhoFiresOnTheThirdTurn(t *testing.T) {
	p := launch(t, mouse, Options{})
	p.press("campaign", "start", "go_on", "brief", "start")
	prompts := func(want string) {
		t.Helper()
		if p.wait(12); p.control("coach").Label != want {
			t.Fatalf("the prompt is %q, want %q", p.control("coach").Label, want)
		}
	}
	for _, opening := range []string{"start", "turn"} {
		p.awaitPlan()
		prompts(opening)
		p.advise()
		p.wait(60)
		p.press("fly")
	}
	p.awaitPlan()
	prompts("attack")
	p.press("offer.shot")
	prompts("shots")
}

func TestTheDrivingLessonsPanelsLeaveTheCarInSight(t *testing.T) {
	p := launch(t, mouse, seasoned(t, Options{}, func(c *campaign.Career) { c.Chapter, c.Step = 0, 2 }))
	p.press("continue", "brief", "start")
	for round := range 3 {
		p.driveUntil(func() bool { return p.sees.Status == "road/plan" })
		p.wait(120)
		p.look("round-" + strconv.Itoa(round))
		// The prompt's landmark is the middle of a panel that starts at the left margin.
		if car, prompt := p.control("hero").Box, p.control("coach").Box; car.Min.X < 2*prompt.Min.X {
			t.Errorf("the car is at %v, and the prompt at %v", car, prompt)
		}
		p.driveOn()
	}
}

func TestACareerWithEachDevice(t *testing.T) {
	for device, with := range sampledDevices(t) {
		t.Run(device, func(t *testing.T) {
			p := launch(t, with, Options{})
			p.press("campaign", "difficulty.0", "start", "go_on", "skip", "confirm.yes")
			p.press("squadron", "member.0", "promotion", "choice.2")
			chosen := p.control("choice.2").Label
			if p.press("go_on"); p.can("back") {
				p.press("back")
			}
			learnt := func(c scenes.Control) bool { return strings.HasPrefix(c.ID, "talent.") && c.Label == chosen }
			if !slices.ContainsFunc(p.sees.Controls, learnt) {
				t.Errorf("after choosing %s, the page has %v", chosen, p.words())
			}
			before := must(strconv.Atoi(p.control("supplies").Label))(t)
			p.press("hangar", "refit.drums", "buy.truck", "confirm.yes")
			if got := p.control("supplies").Label; got != strconv.Itoa(before-5) {
				t.Errorf("a refit and a truck leave %s supplies of %d", got, before)
			}
			p.press("logbook", "front", "offer.1", "brief", "seat.0.person.more", "start")
			p.fight()
			p.press("go_on", "replay", "close", "retry", "confirm.yes", "start")
			p.await("road/plan")
			p.press("menu", "leave", "continue")
			if p.await("road/plan"); p.control("round").Label != "1" || !strings.Contains(p.control("crew").Label, "Halka") {
				t.Errorf("the retry starts with %v", p.words())
			}
		})
	}
}

func TestARallyWithEachDevice(t *testing.T) {
	for device, with := range sampledDevices(t) {
		t.Run(device, func(t *testing.T) {
			p := launch(t, with, Options{})
			p.press("rally", "legs.0", "start")
			p.await("journey/plan")
			p.wait(1)
			p.press("road.1", "speed.0", "menu", "leave", "continue")
			for range 2 {
				p.fight()
				p.press("go_on")
				p.await("rally/standings")
				p.press("go_on")
			}
			if p.await("title"); p.can("continue") {
				t.Error("a rally that is over can be continued")
			}
		})
	}
}

func TestAMissionInThePlayersFolderIsPlayedInHotSeat(t *testing.T) {
	options := inFolder(t.TempDir())
	folder := filepath.Join(options.Place.Data, "missions")
	must(folder, os.Mkdir(folder, 0o755))(t)
	for name, text := range map[string][]byte{"a.toml": []byte("version = 1\ngame = 'chess'"), "B.TOML": must(os.ReadFile("../docs/missions/airship.toml"))(t)} {
		must(name, os.WriteFile(filepath.Join(folder, name), text, 0o644))(t)
	}
	var p *player
	for name, device := range sampledDevices(t) {
		p = launch(t, device, options)
		if p.press("missions", "mission.1"); p.can("start") {
			t.Errorf("%s: a faulty mission can be started", name)
		}
		p.study("faulty")
		p.press("mission.0", "red.commander.0", "start")
		p.await("sky/")
	}
	p.hands = mouse
	for range 12 {
		if p.awaitPlan(); strings.Contains(p.control("crew").Label, "Zorn") {
			return
		}
		p.press("straight", "fly")
	}
	t.Error("red's aircraft was never given to a player")
}

func TestScreensOfTheCampaign(t *testing.T) {
	everyLook(t, func(p *player) {
		p.press("missions")
		p.study("missions")
		p.press("back", "campaign")
		p.study("new")
		p.press("start")
		p.study("opening")
		p.press("go_on", "brief", "start")
		p.awaitPlan()
		p.wait(90)
		p.study("lesson")
		p = launch(p.T, mouse, seasoned(p.T, p.options, func(*campaign.Career) {}))
		p.study("title")
		p.press("campaign")
		p.study("careers")
		p.press("continue.0", "offer.1", "brief", "start")
		p.await("journey/plan")
		p.study("journey")
		p.press("advice", "drive")
		p.wait(80)
		p.study("stretch")
		p.fight()
		p.press("go_on")
		p.study("debrief")
	})
}

func TestABriefingShowsItsMapAndItsAimsOnAPhoneHeldSideways(t *testing.T) {
	p := launch(t, finger, seasoned(t, Options{Window: image.Pt(640, 360)}, func(*campaign.Career) {}))
	p.press("campaign", "continue.0", "brief")
	for _, id := range []string{"sketch", "aim.0"} {
		if at, foot := p.control(id).Box, p.control("start").Box; at.Max.Y > foot.Max.Y || at.Max.X > foot.Min.X {
			t.Errorf("%s is at %v, and not in sight beside the button at %v", id, at, foot)
		}
	}
}

// Every page of the story is laid out, to find any text that does not fit.
func TestScreensOfEveryOperationAndEnding(t *testing.T) {
	war := must(campaign.Read(assets.Data))(t)
	everyLook(t, func(p *player) {
		open := func(change func(*campaign.Career)) *player {
			p := launch(p.T, mouse, seasoned(p.T, p.options, change))
			p.press("campaign")
			if p.can("open.0") {
				p.press("open.0")
			} else {
				p.press("continue.0")
			}
			return p
		}
		for n, chapter := range war.Chapters {
			for step, offers := range chapter.Steps {
				if os.Getenv("SABRE_FULL") == "" && (!p.touches || step > 1) {
					continue
				}
				p := open(func(c *campaign.Career) { c.Chapter, c.Step, c.Opened = n, step, n+min(step, 1) })
				if step == 0 {
					p.study("chapter-" + strconv.Itoa(n+1))
					p.press("go_on")
				}
				for i, id := range offers {
					if len(offers) > 1 {
						p.press("offer." + strconv.Itoa(i))
					}
					p.study(string(id))
					p.press("brief")
					p.study(string(id) + "-briefing")
					p.press("back")
				}
				p.kill()
			}
		}
		for _, ending := range war.Endings {
			p := open(func(c *campaign.Career) { c.Chapter, c.Step, c.Front = len(war.Chapters), 0, max(ending.Front, -9) })
			p.study(ending.ID)
			p.press("go_on")
			p.study(ending.ID + "-map")
			p.kill()
		}
	})
}
