package game

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"sabreandbullet/rules/campaign"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/replay"
	"sabreandbullet/scenes"
)

// underway launches an operation with the crew that is suggested, and begins its battle as a test wants it.
func underway(t *testing.T, c *campaign.Career, id campaign.OperationID, change func(*mission.Mission)) {
	t.Helper()
	must(id, c.Launch(id, c.SuggestCrew(id)))(t)
	m := c.Battle()
	change(m)
	c.Sortie.Underway = must(must(replay.Record(m))(t).File(time.Now()))(t)
}

// massacre is a career's last battle, over our own side. Three pilots go down at once, of whom Oriel has crashed
// before. Vesely, in a damaged machine, outlasts the four aces by a round.
func massacre(t *testing.T, options Options) Options {
	return seasoned(t, options, func(c *campaign.Career) {
		c.Chapter, c.Step, c.Opened = 3, 4, 4
		c.Machines = slices.Repeat([]campaign.Machine{{Type: "kestrel", Wounds: 2}}, 4)
		c.Member("oriel").Wounds, c.Member("oriel").Deeds[campaign.Crashes] = 0, 1
		underway(t, c, "last_patrol", func(m *mission.Mission) {
			m.Triggers = []mission.Trigger{
				{Round: 1, Destroy: []string{"lead", "wing", "third"}},
				{Round: 2, Destroy: []string{"dravec", "korvin", "raven", "stahl"}},
			}
		})
	})
}

// says fails unless a control's label has all of some words.
func (p *player) says(id string, words ...string) {
	p.Helper()
	for _, word := range words {
		if label := p.control(id).Label; !strings.Contains(label, word) {
			p.Errorf("on %s, %s says %q, without %q", p.sees.Status, id, label, word)
		}
	}
}

// doubleClick clicks a control, and the same place again a fifth of a second later.
func (p *player) doubleClick(id string) {
	p.guest.MoveCursor(middle(seen(p.scrollTo(p.control(id)))))
	p.wait(1)
	for range 2 {
		p.guest.PressMouseButton(ebiten.MouseButtonLeft)
		p.tick(2)
		p.guest.ReleaseMouseButton(ebiten.MouseButtonLeft)
		p.tick(10)
	}
	p.wait(2)
}

func TestTheResultAndTheDebriefingGiveOneAccount(t *testing.T) {
	p := launch(t, mouse, massacre(t, Options{}))
	p.press("continue")
	p.flyToTheEnd()
	p.says("fate.lead", "3 wounds")
	p.says("fate.wing", "Killed")
	p.says("fate.raven", "survives")
	p.says("note.0", "Marosh", "our side", "next time will kill")
	p.says("note.1", "Oriel", "twice")
	survivor, casualty, goOn := p.control("note.0").Label, p.control("note.1").Label, p.control("go_on").Box
	p.doubleClick("go_on")
	if p.sees.Status != "career/debrief" || !p.can("retry") {
		t.Fatalf("a double click on Go on leads to %s with %v", p.sees.Status, p.words())
	}
	if retry := p.control("retry").Box; retry.Min.X < goOn.Max.X && goOn.Min.X < retry.Max.X {
		t.Errorf("Try it again is at %v, in line with Go on at %v", retry, goOn)
	}
	p.says("fate.lead", "3 wounds")
	p.says("fate.wing", "Killed")
	p.says("note.lead", survivor)
	p.says("note.wing", casualty)
	p.says("fate.fourth", "machine damaged")
	p.says("note.fourth", "2 wounds", "costs 2 supplies")
}

func TestASecondPressOfGoOnDoesNotAcceptTheDebriefing(t *testing.T) {
	p := launch(t, mouse, massacre(t, Options{}))
	p.press("continue")
	p.flyToTheEnd()
	for range 2 {
		p.guest.PressKey(ebiten.KeyEnter)
		p.tick(2)
		p.guest.ReleaseKey(ebiten.KeyEnter)
		p.tick(10)
	}
	if p.wait(2); p.sees.Status != "career/debrief" {
		t.Errorf("the screen is %s", p.sees.Status)
	}
}

func TestARetryGoesThroughTheBriefing(t *testing.T) {
	p := launch(t, mouse, seasoned(t, Options{}, func(c *campaign.Career) {
		c.Chapter, c.Step = 1, 4
		underway(t, c, "duel", func(m *mission.Mission) {
			m.Triggers = []mission.Trigger{{Round: 1, Destroy: []string{string(m.Sky.Aircraft[0].ID)}}}
		})
	}))
	p.press("continue", "retry", "confirm.yes", "back")
	p.await("career/debrief")
	p.press("retry", "confirm.yes")
	p.says("seat.0.person", "Marosh")
	p.press("seat.0.person.more", "start")
	p.awaitPlan()
	p.says("crew", "Tarn")
}

func TestScreensOfAMissionGivenUp(t *testing.T) {
	everyLook(t, func(p *player) {
		p = launch(p.T, mouse, seasoned(p.T, p.options, func(c *campaign.Career) { c.Chapter, c.Step = 1, 4 }))
		p.press("continue", "brief", "start")
		p.awaitPlan()
		p.press("menu", "give_up", "confirm.yes")
		p.await("sky/result")
		p.press("go_on")
		p.study("debrief")
		p.press("go_on")
		p.says("supplies", "16")
	})
}

func TestPurchasesAreUndoneAfterARestartUntilTheNextSortie(t *testing.T) {
	options := seasoned(t, Options{}, func(*campaign.Career) {})
	p := launch(t, mouse, options)
	p.press("continue", "squadron")
	p.doubleClick("raise.vigor")
	p.press("promotion", "choice.0", "go_on", "back", "hangar", "refit.cannon")
	p.says("supplies", "9") // the cannon is scarce
	p.quit()
	for name, device := range everyDevice {
		p = launch(t, device, options)
		if p.press("continue"); !p.can("undo") {
			t.Fatalf("%s: nothing can be undone", name)
		}
		p.press("undo")
		p.hands = mouse
		p.quit()
	}
	p = launch(t, mouse, options)
	p.press("continue", "squadron")
	p.says("supplies", "16")
	if got := p.control("experience").Label; got != "23" || p.can("undo") {
		t.Errorf("four purchases undone leave %s experience, and more to undo: %v", got, p.can("undo"))
	}
}

// wreck is a chase whose quarry, the player's, has one point of Hull left and two guns behind it.
const wreck = "testdata/wrecked-in-a-chase.toml"

func TestAResultNamesTheBlowAndOpensTheLog(t *testing.T) {
	for device, with := range sampledDevices(t) {
		t.Run(device, func(t *testing.T) {
			p := launch(t, with, Options{Mission: wreck})
			p.press("start")
			p.driveUntil(never)
			p.says("fate.me", "wrecked: ", "hull −")
			p.readTheLog()
		})
	}
}

// readTheLog goes from the result to the log, and back.
func (p *player) readTheLog() {
	p.Helper()
	p.press("result.log")
	if _, shown := p.find("log."); !shown || p.can("again") {
		p.Errorf("the log does not take the place of the result: %v", p.words())
	}
	p.study("log")
	if p.press("result"); !p.can("result.log") {
		p.Errorf("the result does not come back: %v", p.words())
	}
}

func TestScreensOfAnAircraftDestroyedByATrigger(t *testing.T) {
	everyLook(t, func(p *player) {
		p.options.Mission = "testdata/destroyed-by-trigger.toml"
		p = launch(p.T, mouse, p.options)
		p.press("start")
		p.awaitPlan()
		p.says("objective", " 5")
		p.press("straight", "fly")
		p.await("sky/result")
		p.study("result")
		p.readTheLog()
	})
}

func TestScreensOfLosses(t *testing.T) {
	everyLook(t, func(p *player) {
		options := p.options
		p = launch(p.T, mouse, massacre(p.T, options))
		p.press("continue")
		p.flyToTheEnd()
		p.study("result")
		p.press("go_on")
		p.study("debrief")
		p.press("go_on")
		p.sitOut(p.study)
		p.study("ending")
		p.press("go_on", "squadron", "raise.vigor")
		p.hover("undo")
		p.study("survivor")
		p.press("logbook")
		p.study("logbook")
		options.Mission = wreck
		p = launch(p.T, mouse, options)
		p.press("start")
		p.driveUntil(never)
		p.study("wrecked")
	})
}

func TestARallysStandingsAreAlwaysAtHand(t *testing.T) {
	options := inFolder(t.TempDir())
	p := launch(t, mouse, options)
	p.hurry()
	p.press("rally", "start")
	p.fight()
	p.press("go_on")
	p.await("rally/standings")
	first := p.control("time.blue").Label
	p.press("go_on")
	p.quit()
	p = launch(t, mouse, options)
	p.press("continue")
	p.says("time.blue", first)
	p.press("go_on")
	consult := func() {
		t.Helper()
		p.press("standings")
		p.says("time.blue", first)
		p.press("back")
	}
	for p.await("journey/plan"); p.sees.Status == "journey/plan"; p.await("journey/plan", "journey/arrived") {
		p.wait(1)
		consult()
		p.press("advice", "drive")
	}
	p.wait(1)
	consult()
	p.press("start")
	p.driveUntil(func() bool { return p.sees.Status == "road/plan" })
	consult()
	if !p.can("drive") {
		t.Errorf("the race does not go on: %v", p.words())
	}
	p.press("menu", "give_up", "confirm.yes")
	p.await("road/result")
	p.press("go_on")
	p.await("rally/standings")
	remarked := func(id, remark string) bool {
		is := func(c scenes.Control) bool { return c.ID == id && strings.HasSuffix(c.Label, remark) }
		return slices.ContainsFunc(p.sees.Controls, is)
	}
	if !remarked("time.blue", "gave up") || !remarked("time.red", "won the race") {
		t.Errorf("a race given up stands as %v", p.words())
	}
}
