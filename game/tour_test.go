package game

import (
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"sabreandbullet/assets"
	"sabreandbullet/rules/campaign"
)

// tourAt is a tour that has won its way through some stages, by the stops with the most ways on.
func tourAt(t *testing.T, terms campaign.TourTerms, stages int) *campaign.Career {
	c := must(must(campaign.Read(assets.Data))(t).BeginTour(terms, 7))(t)
	for c.Opened = 1; len(c.Tour.Way) < stages; {
		stop := slices.MaxFunc(c.Tour.Ahead(), func(a, b int) int {
			return len(c.Tour.Stops[a].Next) - len(c.Tour.Stops[b].Next)
		})
		c.Tour.Way = append(c.Tour.Way, stop)
		if !c.Tour.Stops[stop].Rests() {
			crew := []campaign.Service{{Person: c.Members[0].ID, Type: "kestrel", Status: campaign.Serving}}
			c.Logbook = append(c.Logbook, campaign.Entry{Operation: campaign.StopOperation(stop), Won: true, Crew: crew})
		}
	}
	return c
}

// withTours is a new data folder with some tours in it, the last of them the latest.
func withTours(t *testing.T, options Options, tours ...*campaign.Career) Options {
	options.Place.Data = t.TempDir()
	folder := filepath.Join(options.Place.Data, "tours")
	must(folder, os.Mkdir(folder, 0o755))(t)
	for i, c := range tours {
		file := must(c.File(time.Date(2026, 3, 1+i, 12, 0, 0, 0, time.UTC)))(t)
		must(folder, os.WriteFile(filepath.Join(folder, strconv.Itoa(i)+".sabre"), file, 0o644))(t)
	}
	return options
}

func stopOfKind(c *campaign.Career, kind campaign.StopKind) string {
	i := slices.IndexFunc(c.Tour.Ahead(), func(i int) bool { return c.Tour.Stops[i].Kind == kind })
	return "stop." + strconv.Itoa(c.Tour.Ahead()[i])
}

// breakOff gives up the battle that is about to open, and comes to its debriefing.
func (p *player) breakOff() {
	p.Helper()
	p.await("sky/plan", "road/plan")
	p.wait(1)
	p.press("menu", "give_up", "confirm.yes")
	p.await("sky/result", "road/result")
	p.wait(1)
	p.press("go_on")
	p.await("career/debrief")
}

func TestATourIsSavedLostAndEnteredInTheRecordBookWithEachDevice(t *testing.T) {
	for device, with := range everyDevice {
		t.Run(device, func(t *testing.T) {
			if os.Getenv("SABRE_FULL") == "" && device != "gamepad" {
				t.Skip("set SABRE_FULL=1 for every device")
			}
			options := inFolder(t.TempDir())
			p := launch(t, with, options)
			if p.press("tour"); p.can("squadron.circus") || p.can("rank.1") || p.can("continue") {
				t.Errorf("a newcomer is offered %v", p.words())
			}
			p.press("start", "go_on")
			if p.press("stop.3"); p.can("brief") {
				t.Error("a stage can be skipped")
			}
			p.press("stop.1", "brief", "start")
			p.await("sky/plan", "road/plan")
			p.quit()
			p = launch(t, with, options)
			p.press("continue")
			p.breakOff()
			p.says("bearing", "next defeat")
			p.press("go_on", "brief", "start")
			p.breakOff()
			p.press("go_on")
			p.says("honours", "record book: 1")
			p.press("go_on", "again", "leaf.1", "open.0", "go_on", "title")
			if p.await("title"); p.can("continue") {
				t.Error("a tour that is over can be continued")
			}
		})
	}
}

func TestAWonTourOpensTheNextRankAndASquadron(t *testing.T) {
	p := launch(t, mouse, withTours(t, Options{}, tourAt(t, campaign.TourTerms{Squadron: "magpies"}, 7)))
	p.press("tour", "leaf.1", "open.0")
	p.says("honours", "Rank 1 is open", "The Anvils")
	if p.press("go_on", "again"); !p.can("rank.1") || p.can("rank.2") {
		t.Errorf("the page offers %v", p.words())
	}
	p.press("squadron.anvils", "start", "go_on", "menu", "leave", "tour")
	if p.press("continue"); p.sees.Status != "career/front" {
		t.Errorf("the new tour goes on at %s", p.sees.Status)
	}
	p.press("squadron")
	p.says("member.0", "Petrak")
}

func TestScreensOfTheTour(t *testing.T) {
	everyLook(t, func(p *player) {
		open := func(tours ...*campaign.Career) {
			p.kill()
			p = launch(p.T, mouse, withTours(p.T, p.options, tours...))
		}
		p.study("title")
		p.press("tour")
		p.study("new")
		p.press("start")
		p.study("opening")
		p.press("go_on")
		p.study("map")
		p.press("stop.16")
		p.study("ace")
		if os.Getenv("SABRE_FULL") == "" && !p.touches {
			return
		}
		hardest := campaign.TourTerms{Squadron: "poachers", Rank: 5}
		won, lost, going := tourAt(p.T, hardest, 7), tourAt(p.T, hardest, 2), tourAt(p.T, hardest, 2)
		lost.Logbook[0].Won, lost.Logbook[1].Won, going.Logbook[0].Won = false, false, false
		open(lost, won, going)
		p.press("tour")
		p.scrollTo(p.control("rank.5"))
		p.study("ranks")
		p.press("leaf.1")
		p.study("records")
		p.press("open.0")
		p.study("won")
		p.press("go_on")
		p.study("won-map")
		p.press("title", "continue", stopOfKind(going, campaign.MessStop))
		p.study("rests")
		p.press(stopOfKind(going, campaign.WorkshopStop), "rest")
		p.study("workshop")
		p.press("front")
		p.study("midway")
		finale := tourAt(p.T, campaign.TourTerms{Squadron: "magpies"}, 6)
		open(finale)
		p.press("continue", "brief")
		p.study("finale")
		p.press("start")
		p.breakOff()
		p.study("debrief")
	})
}

// fightAsAdvised plays the battle that is about to open as the ace would.
func (p *player) fightAsAdvised() {
	p.Helper()
	for range 400 {
		p.await("sky/plan", "sky/question", "sky/result", "road/plan", "road/question", "road/result")
		p.wait(1)
		switch status := p.sees.Status; {
		case strings.HasSuffix(status, "/result"):
			return
		case status == "sky/question":
			p.press("answer.")
		case status == "sky/plan":
			p.flyTurn()
		case status == "road/plan":
			p.followAdvice()
			p.driveOn()
		default:
			p.driveOn()
		}
	}
	p.Fatal("the battle does not end")
}

func TestAWholeTourThroughTheRealScreens(t *testing.T) {
	if os.Getenv("SABRE_FULL") == "" {
		t.Skip("set SABRE_FULL=1 to play a whole tour")
	}
	p := launch(t, finger, Options{Window: smallPhone.size})
	p.hurry()
	p.press("tour", "start", "go_on")
	stops := 0
	for ; p.sees.Status == "career/front"; stops++ {
		look := func(name string) { p.study(strconv.Itoa(stops+1) + "-" + name) }
		if look("map"); p.can("rest") {
			p.press("rest")
			look("rest")
		} else {
			p.press("brief")
			look("briefing")
			p.press("start")
			p.fightAsAdvised()
			p.press("go_on")
			p.await("career/debrief")
			look("debrief")
			p.press("go_on")
		}
		if p.sitOut(look); p.sees.Status == "career/hangar" {
			p.press("front")
		}
	}
	p.study("end")
	if p.says("honours", "record book: 1"); stops < campaign.MostDefeats {
		t.Errorf("the tour ended after %d stops", stops)
	}
}
