package game

import (
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"testing"

	"sabreandbullet/assets"
	"sabreandbullet/rules/campaign"
	"sabreandbullet/rules/mission"
)

// walkover is the duel, which the enemy loses as the second round begins.
func walkover(m *mission.Mission) {
	m.Sky.Aircraft[1].At = [2]int{m.Sky.Size[0] - 2, 1}
	m.Triggers = []mission.Trigger{{Round: 2, Destroy: []string{string(m.Sky.Aircraft[1].ID)}}}
}

// withWalkover puts that among the player's missions.
func withWalkover(t *testing.T, options Options) Options {
	m := must(campaign.Read(assets.Data))(t).Mission("duel").Clone()
	walkover(m)
	options.Place = shortFolder(t)
	folder := filepath.Join(options.Place.Data, "missions")
	must(folder, os.Mkdir(folder, 0o755))(t)
	must(folder, os.WriteFile(filepath.Join(folder, "walkover.toml"), must(m.Write())(t), 0o644))(t)
	return options
}

func (p *player) flyStraightToTheEnd() {
	p.Helper()
	for p.await("sky/plan", "sky/result"); p.sees.Status == "sky/plan"; p.await("sky/plan", "sky/result") {
		p.wait(12)
		p.press("straight", "fly")
	}
	p.wait(1)
}

func TestHelpIsOfferedAtItsPriceAndMarksTheBattleAcrossARestart(t *testing.T) {
	options := withWalkover(t, Options{})
	p := launch(t, mouse, options)
	p.press("missions")
	p.says("best", "Not won yet")
	p.press("start")
	p.awaitPlan()
	p.press("advice", "help.yes")
	p.quit()
	p = launch(t, mouse, options)
	p.press("continue")
	p.flyStraightToTheEnd()
	p.says("stars", "1 of 3", "The ace helped")

	p.press("again")
	p.awaitPlan()
	p.press("advice", "help.no", "wingmen", "choice.0", "help.no")
	p.flyStraightToTheEnd()
	p.says("stars", "3 of 3")
	p.says("best", "best so far")

	p.press("again")
	p.awaitPlan()
	p.press("wingmen", "choice.0", "help.yes")
	p.await("sky/result")
	p.wait(1)
	p.says("stars", "1 of 3")
	p.says("best", "Your best stands")
	p.press("title", "missions")
	p.says("stars", "3 of 3")
	p.says("best", "round 2")
}

func TestACareersStarsShowInMissions(t *testing.T) {
	p := launch(t, mouse, seasoned(t, Options{}, func(c *campaign.Career) {
		c.Chapter, c.Step = 1, 4
		underway(t, c, "duel", walkover)
	}))
	p.press("continue")
	p.flyStraightToTheEnd()
	p.press("go_on")
	p.says("stars", "3 of 3")
	p.kill()
	p = launch(t, mouse, p.options)
	isDuel := func(o campaign.Operation) bool { return o.ID == "duel" }
	duel := slices.IndexFunc(must(campaign.Read(assets.Data))(t).Operations, isDuel)
	p.press("missions", "mission."+strconv.Itoa(duel))
	p.says("stars", "3 of 3")
}

func TestScreensOfStars(t *testing.T) {
	everyLook(t, func(p *player) {
		p.kill()
		p = launch(p.T, mouse, withWalkover(p.T, p.options))
		p.press("missions", "mission.0", "start")
		if p.awaitRemark() == "" {
			p.Error("nobody speaks")
		}
		p.study("remark")
		p.awaitPlan()
		p.press("advice")
		p.study("help")
		p.press("help.yes")
		p.wait(90)
		p.flyStraightToTheEnd()
		p.study("result")
		p.press("title", "missions")
		p.study("missions")
		p.press("mission.0")
		p.scrollTo(p.control("stars"))
		p.study("best")
	})
}

// awaitRemark gives the next few seconds' first remark, or "".
func (p *player) awaitRemark() string {
	for range 40 {
		if remark, shown := p.find("remark"); shown {
			return remark.Label
		}
		p.wait(10)
	}
	return ""
}

func TestRemarksCanBeTurnedOff(t *testing.T) {
	p := launch(t, mouse, withWalkover(t, Options{}))
	p.press("missions", "start")
	if p.awaitRemark() == "" {
		t.Fatal("nobody speaks")
	}
	p.press("menu", "settings", "remarks.0", "back", "resume")
	if _, shown := p.find("remark"); shown {
		t.Error("the remark stays once they are turned off")
	}
	p.press("menu", "leave", "dogfight", "start")
	if remark := p.awaitRemark(); remark != "" {
		t.Errorf("the next battle has %q", remark)
	}
}
