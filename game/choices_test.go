package game

import (
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"sabreandbullet/game/lang"
	"sabreandbullet/rules/campaign"
	"sabreandbullet/rules/mission"
	"sabreandbullet/scenes"
)

// offers lists the cards at the foot of the map.
func (p *player) offers() []scenes.Control {
	others := func(c scenes.Control) bool { return !strings.HasPrefix(c.ID, "offer.") }
	return slices.DeleteFunc(slices.Clone(p.sees.Controls), others)
}

func TestACardOnlyPreviewsAndFlyCommits(t *testing.T) {
	for device, with := range sampledDevices(t) {
		t.Run(device, func(t *testing.T) {
			p := firstTurnOf(t, with, Options{}, "hunt")
			offers := p.offers()
			if len(offers) < 2 || p.can("fly") {
				t.Fatalf("there are %d offers; one is chosen already: %v", len(offers), p.can("fly"))
			}
			for _, offer := range offers {
				p.press(offer.ID)
				if !p.control("forecast.0").Box.In(offer.Box) || p.sees.Status != "sky/plan" {
					t.Errorf("%s is not chosen, or the screen has gone on to %s", offer.ID, p.sees.Status)
				}
			}
			p.press("stake", "fly")
			if p.can("confirm.yes") {
				p.press("confirm.yes")
			}
			p.awaitPlan()
			p.flyTurn()
			p.awaitPlan()
			p.press("log")
			marks := func(c scenes.Control) bool { return strings.Contains(c.Label, "Hunts ") }
			if !slices.ContainsFunc(p.sees.Controls, marks) {
				t.Error("the log does not say who hunts whom")
			}
		})
	}
}

func TestOneKeyGoesThroughTheOffers(t *testing.T) {
	p := firstTurnOf(t, keyboard, Options{}, "hunt")
	for _, offer := range p.offers() {
		p.key(ebiten.KeyT)
		p.wait(2)
		if !p.control("forecast.0").Box.In(offer.Box) {
			t.Errorf("%s is not chosen", offer.ID)
		}
	}
}

func TestScreensOfTheHunt(t *testing.T) {
	everyLook(t, func(title *player) {
		title.kill()
		p := firstTurnOf(title.T, mouse, title.options, "hunt")
		p.wait(60)
		p.control("prey.stahl")
		p.control("star.")
		p.look("offers")
		p.press("offer.", "stake")
		p.wait(60)
		p.look("chosen")
		p.hover("unit.korvin")
		if p.can("details") && !p.touches {
			p.hands.pick(p, "unit.korvin")
		}
		p.control("dossier")
		p.look("ace")
		p.hover("fly")
		p.press("attacks")
		p.look("attacks")
		p.press("run.", "stake")
		for range 60 {
			p.flyTurn()
			if p.awaitKill() {
				p.look("kill")
				return
			}
			p.awaitPlan()
		}
		p.Error("nobody goes down")
	})
}

// awaitKill watches until there is something to decide, and reports whether a kill's banner came first.
func (p *player) awaitKill() bool {
	for ; p.sees.Status != "sky/plan" && p.sees.Status != "sky/result"; p.wait(20) {
		if _, shown := p.find("kill"); shown {
			p.wait(20)
			return true
		}
		if p.can("answer.keep") {
			p.press("answer.keep")
		}
	}
	return false
}

func TestASkirmishCanBePlayedByTheTabletopRulesAlone(t *testing.T) {
	for rules, full := range map[string]bool{"rules.0": true, "rules.1": false} {
		p := launch(t, mouse, Options{})
		p.press("dogfight", "rules.1", rules, "start")
		p.awaitPlan()
		_, marked := p.find("prey.")
		_, starred := p.find("star.")
		if marked != full || starred != full || p.can("stake") != full || len(p.offers()) == 0 {
			t.Errorf("with %s there are %v", rules, p.sees.Controls)
		}
		p.kill()
	}
}

func TestBetweenTwoPlayersAPilotChoosesHisPrey(t *testing.T) {
	p := launch(t, mouse, Options{Language: lang.Russian})
	p.press("dogfight", "red.commander.0", "rules.0", "start")
	p.awaitPlan()
	p.wait(120)
	p.press("straight")
	nearest := p.control("mark").Label
	p.press("mark")
	p.look("marking")
	other := func(c scenes.Control) bool {
		return strings.HasPrefix(c.ID, "mark.") && !strings.HasSuffix(nearest, c.Label)
	}
	choice := p.sees.Controls[slices.IndexFunc(p.sees.Controls, other)]
	p.press(choice.ID)
	p.says("mark", choice.Label)
	p.look("marked")
	p.press("fly")
	p.awaitPlan()
	p.press("log")
	logged := func(c scenes.Control) bool {
		return strings.HasPrefix(c.ID, "log.") && strings.HasSuffix(c.Label, "Жертва: "+choice.Label)
	}
	if !slices.ContainsFunc(p.sees.Controls, logged) {
		t.Errorf("%s has not been marked", choice.Label)
	}
}

func TestObjectivesFoldToALine(t *testing.T) {
	p := launch(t, finger, Options{Mission: "../docs/missions/photographs.toml"})
	p.press("start")
	p.awaitPlan()
	shown := func() int {
		others := func(c scenes.Control) bool { return !strings.HasPrefix(c.ID, "objective.") }
		return len(slices.DeleteFunc(slices.Clone(p.sees.Controls), others))
	}
	folded := shown()
	p.press("objectives")
	p.look("unfolded")
	unfolded := shown()
	p.press("objectives")
	if folded != 1 || unfolded < 2 || shown() != 1 {
		t.Errorf("%d objectives show, then %d, then %d", folded, unfolded, shown())
	}
}

func TestScreensOfEachNewIdea(t *testing.T) {
	ideas := []struct {
		chapter, step int
		operation     campaign.OperationID
		prompt        string
	}{
		{0, 1, "first_blood", "marks"}, {0, 3, "balloons", "start"}, {0, 4, "dawn_patrol", "ace"},
		{1, 0, "photographs", "luck"}, {1, 2, "bombers", "heat"}, {1, 4, "duel", "signature"},
	}
	everyLook(t, func(title *player) {
		title.kill()
		for _, idea := range ideas {
			p := launch(title.T, mouse, seasoned(title.T, title.options, func(c *campaign.Career) {
				c.Chapter, c.Step, c.Opened = idea.chapter, idea.step, idea.chapter+1
				c.Member("oriel").Wounds = 0
				underway(title.T, c, idea.operation, func(*mission.Mission) {})
			}))
			p.press("continue")
			p.awaitPlan()
			for turn := 0; p.prompt() != idea.prompt; turn++ {
				if turn == 9 {
					p.Fatalf("%s does not tell of its idea", idea.operation)
				}
				p.flyTurn()
				p.awaitPlan()
			}
			p.wait(60)
			p.look(string(idea.operation))
			if idea.prompt == "marks" && p.touches && toured.textSize == 100 {
				p.seesTheHunt()
			}
			p.kill()
		}
	})
}

// seesTheHunt fails unless both ends of a hunter's arrow are on the map.
func (p *player) seesTheHunt() {
	p.Helper()
	p.wait(60)
	mark, room := p.control("prey."), p.screen.Bounds()
	room.Max.Y = p.control("details").Box.Min.Y
	for _, id := range []string{strings.TrimPrefix(mark.ID, "prey."), mark.Label} {
		if at := p.control("unit." + id).Box; !at.In(room) {
			p.Errorf("the prompt speaks of an arrow, but %s is at %v", id, at)
		}
	}
}

func TestScreensOfARoutAndABoilingEngine(t *testing.T) {
	everyLook(t, func(title *player) {
		title.kill()
		p := firstTurnOf(title.T, mouse, title.options, "rout")
		unseen := map[string]string{"fleeing.last": "rout", "next_speed.boils": "boiling"}
		for ; len(unseen) > 0; p.awaitPlan() {
			p.wait(60)
			p.press("offer.")
			for p.unfold("faster"); p.can("faster"); {
				p.press("faster")
			}
			for id, name := range unseen {
				if _, shown := p.find(id); shown {
					p.wait(60)
					p.look(name)
					delete(unseen, id)
				}
			}
			if len(unseen) == 0 {
				break
			}
			if p.press("fly"); p.can("confirm.yes") {
				p.press("confirm.yes")
			}
		}
	})
}
