package game

import (
	"cmp"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"sabreandbullet/assets"
	"sabreandbullet/game/input"
	"sabreandbullet/rules/campaign"
	"sabreandbullet/rules/mission"
)

// advise asks the ace, and agrees to the price if that is the stars.
func (p *player) advise() {
	p.Helper()
	if p.press("advice"); p.can("help.yes") {
		p.press("help.yes")
	}
}

// sitOut takes a choice at whatever follows a debriefing, and lists what there was.
func (p *player) sitOut(look func(name string)) (met []string) {
	p.Helper()
	for {
		sheet := strings.TrimPrefix(p.sees.Status, "career/")
		if sheet != "memorial" && sheet != "mess" && sheet != "promotion" {
			return met
		}
		for _, id := range []string{"choice.0", "choice.1"} {
			if p.can(id) && !p.can("go_on") {
				p.press(id)
			}
		}
		look(sheet)
		p.press("go_on")
		met = append(met, sheet)
	}
}

// carnage is the Whale, over at once: Marosh goes down behind the lines, and the airship with her.
func carnage(t *testing.T, options Options) Options {
	return seasoned(t, options, func(c *campaign.Career) {
		c.Chapter, c.Step, c.Opened = 2, 0, 3
		underway(t, c, "whale", func(m *mission.Mission) {
			m.Sky.Front = 1
			m.Triggers = []mission.Trigger{{Round: 1, Destroy: []string{"lead", m.Objectives[0].Units[0]}}}
		})
	})
}

// leave quits from under a sheet that covers the menu's button.
func (p *player) leave() {
	p.Helper()
	keyboard(p, input.Menu)
	p.hands = mouse
	p.press("leave")
	p.quit()
}

func TestADeathIsMarkedAndTheMessHasItsPrice(t *testing.T) {
	options := carnage(t, Options{})
	p := launch(t, mouse, options)
	p.press("continue")
	p.says("account.0", "Marosh")
	p.says("bill", "Killed: Marosh", "Machines lost: 1")
	p.doubleClick("go_on")
	p.says("epitaph", "lesson on the board")
	p.leave()
	p = launch(t, keyboard, options)
	p.press("continue")
	p.says("epitaph", "lesson on the board")
	p.press("go_on")
	before := must(strconv.Atoi(p.control("supplies").Label))(t)
	if p.control("mess.chair"); p.can("go_on") {
		t.Error("the mess can be left without a choice")
	}
	p.press("choice.0", "go_on")
	p.says("mess.after", "wreath")
	p.says("supplies", strconv.Itoa(before-2))
	p.leave()
	p = launch(t, mouse, options)
	p.press("continue", "brief")
	p.says("luck", "+1")
}

func TestAPromotionSaysHowEachTalentSuitsAndTheHangarWhatIsScarce(t *testing.T) {
	var career *campaign.Career
	p := launch(t, mouse, seasoned(t, Options{}, func(c *campaign.Career) {
		m := c.Member("marosh")
		m.Talents, m.Promotions, m.Experience, c.Supplies, career = nil, 0, 9, 20, c
		suits := func(i int) campaign.Ease { return c.War().Grain(m.ID, c.Promotion(m)[i]) }
		for suits(0) != 1 || suits(1) != -1 {
			c.Seed++
		}
	}))
	p.press("continue", "squadron", "member.0", "promotion")
	p.says("grain.0", "Comes naturally", "enemy shots\u00a0−1", "Toughness\u00a0+1")
	p.says("grain.1", "Against the grain", "enemy shots\u00a0+1", "Toughness\u00a0−1")
	p.press("choice.1", "go_on")
	if p.sees.Status == "career/promotion" {
		p.press("back")
	}
	p.says("ease", "Ill at ease", "Toughness\u00a0−1")
	p.press("hangar", "machine.0")
	refits := career.War().RefitsFor(career.Machines[0].Type)
	scarce := refits[slices.IndexFunc(refits, func(r campaign.Refit) bool {
		return career.Quote(r).Price > r.Price && career.WhyNotRefit(&career.Machines[0], r) == nil
	})]
	p.says("market."+scarce.ID, "Scarce", "usually "+strconv.Itoa(int(scarce.Price)))
	p.press("refit." + scarce.ID)
	p.says("supplies", strconv.Itoa(20-int(career.Quote(scarce).Price)))
}

func TestScreensOfTheSquadron(t *testing.T) {
	everyLook(t, func(p *player) {
		p.kill()
		p = launch(p.T, mouse, carnage(p.T, p.options))
		p.press("continue")
		p.study("debrief")
		p.press("go_on")
		if met := strings.Join(p.sitOut(p.study), " "); met != "memorial mess mess promotion promotion" {
			p.Errorf("the debriefing is followed by %s", met)
		}
		p.press("offer.1")
		p.study("front")
		p.press("brief")
		p.study("briefing")
		p.press("back", "squadron", "member.0")
		p.study("dead")
		p.press("member.2")
		p.study("pilot")
		p.press("member.5", "promotion")
		p.study("driver-promoted")
		p.press("back")
		p.scrollTo(p.control("raise.smarts"))
		p.study("driver")
		p.press("hangar")
		p.study("hangar")
		p.press("refit.cannon")
		p.study("refits")
		p.press("buy.truck")
		p.study("buying")
		p.press("confirm.no", "logbook")
		p.study("logbook")
	})
}

func TestScreensOfEverySceneInTheMess(t *testing.T) {
	scenes := must(campaign.Read(assets.Data))(t).Mess
	everyLook(t, func(p *player) {
		p.kill()
		for _, scene := range scenes {
			if os.Getenv("SABRE_FULL") == "" && (!p.touches || scene.ID != "certificate") {
				continue
			}
			p := launch(p.T, mouse, seasoned(p.T, p.options, func(c *campaign.Career) {
				c.Mess.Due = &campaign.Evening{Scene: scene.ID, Who: cmp.Or(scene.Person, "oriel"), Other: "vesely"}
			}))
			p.press("continue", "choice.1")
			p.study(scene.ID)
			p.press("go_on")
			p.study(scene.ID + "-after")
			p.kill()
		}
	})
}
