package game

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"sabreandbullet/assets"
	"sabreandbullet/game/lang"
	"sabreandbullet/rules/campaign"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/pursuit"
	"sabreandbullet/rules/rivalry"
)

// pickFirst takes the first card that is left.
func (p *player) pickFirst() {
	p.Helper()
	for _, c := range p.sees.Controls {
		if strings.HasPrefix(c.ID, "card.") && p.can(c.ID) {
			p.press(c.ID, "go_on")
			p.wait(30)
			return
		}
	}
	p.Fatalf("no card is left on %s", p.sees.Status)
}

// awaitBout waits for the first order of a duel's battle, in either game.
func (p *player) awaitBout() {
	p.Helper()
	for {
		p.await("sky/plan", "sky/question", "road/plan", "road/handover")
		switch p.wait(3); p.sees.Status {
		case "sky/plan", "road/plan":
			return
		case "sky/question":
			p.press("answer.")
		default:
			p.driveOn()
		}
	}
}

// concede gives a bout up for whoever has the turn, and goes back to the duel.
func (p *player) concede() {
	p.Helper()
	p.awaitBout()
	p.press("menu", "give_up", "confirm.yes")
	p.awaitControl("go_on")
	p.wait(60)
	p.press("go_on")
	p.await("duel/")
	p.wait(30)
}

func TestScreensOfADuel(t *testing.T) {
	everyLook(t, func(p *player) {
		p.press("duel", "handicap.more", "handicap.more")
		p.study("set-up")
		p.press("start")
		p.await("duel/draft")
		for pick := range 12 {
			if p.wait(1); pick%4 == 1 {
				p.press("card.2")
				p.study("draft-" + [...]string{"pilots", "cars", "aircraft"}[pick/4])
			}
			p.pickFirst()
		}
		p.study("board")
		p.pickFirst()
		p.study("line-up")
		p.press("start")
		p.concede()
		p.study("second-board")
		p.pickFirst()
		p.study("road-line-up")
		p.press("start")
		p.awaitBout()
		p.press("standings")
		p.look("standings")
		p.press("back")
		if p.concede(); p.sees.Status == "duel/board" {
			p.pickFirst()
			p.press("start")
			p.concede()
		}
		p.study("end")
		p.press("back", "saves")
		p.study("saved")
	})
}

func TestScreensOfADuelWithDamage(t *testing.T) {
	const sample = "../rules/rivalry/testdata/rivalry-1.sabre"
	duel := must(rivalry.Read(sample, must(os.ReadFile(sample))(t), must(campaign.Read(assets.Data))(t)))(t)
	duel.Underway = nil
	for place := range rivalry.PoolSize {
		duel.Pilots[place].Wounds = place % 2
		duel.Cars[place].Wear = mission.Wear{HullLost: 3, Broken: []pursuit.System{pursuit.Systems()[place%3]}}
	}
	everyLook(t, func(p *player) {
		options := p.options
		options.Place.Data = p.TempDir()
		folder := filepath.Join(options.Place.Data, "duels")
		p.check(os.Mkdir(folder, 0o755))
		p.check(os.WriteFile(filepath.Join(folder, "duel.sabre"), must(duel.File(time.Time{}))(p.T), 0o644))
		p = launch(p.T, mouse, options)
		p.study("title")
		p.press("continue")
		p.await("duel/board")
		p.study("board")
		p.pickFirst()
		if p.study("line-up"); !strings.Contains(p.control("harm.blue.cars.0").Label, "3") {
			p.Errorf("the damage is given as %q", p.control("harm.blue.cars.0").Label)
		}
		p.hover("blue.pilots.0")
		p.look("pilot")
	})
}

func TestADuelIsDraftedAndBegunWithEachDevice(t *testing.T) {
	for device, with := range sampledDevices(t) {
		t.Run(device, func(t *testing.T) {
			p := launch(t, with, Options{})
			p.press("duel", "start")
			for p.await("duel/draft"); p.sees.Status != "duel/line-up"; {
				p.wait(1)
				p.pickFirst()
			}
			p.press("swap.red.pilots", "start")
			p.awaitBout()
		})
	}
}

func TestADuelGoesOnFromItsDraftAndFromItsBattleAfterTheGameIsClosed(t *testing.T) {
	options := inFolder(t.TempDir())
	p := launch(t, mouse, options)
	reopen := func() {
		// The save is written aside, within a few milliseconds.
		p.wait(30)
		time.Sleep(300 * time.Millisecond)
		p.kill()
		p = launch(t, mouse, options)
		p.press("continue")
	}
	p.press("duel", "start")
	p.await("duel/draft")
	p.wait(1)
	p.pickFirst()
	taken := p.control("blue.pilots.0").Label
	reopen()
	p.await("duel/draft")
	if p.wait(1); p.control("blue.pilots.0").Label != taken || p.can("card.0") {
		t.Fatalf("Blue has lost %s", taken)
	}
	for p.sees.Status != "duel/line-up" {
		p.pickFirst()
	}
	p.press("start")
	p.awaitBout()
	p.takeAdvice()
	p.awaitBout()
	next := p.control("crew").Label
	reopen()
	if p.awaitBout(); p.control("crew").Label != next {
		t.Errorf("it is the turn of %s, not of %s", p.control("crew").Label, next)
	}
	if p.concede(); p.control("wins.blue").Label == p.control("wins.red").Label {
		t.Error("the bout has not been counted")
	}
}

// fightBout gives every order for both sides: the ace's in the air, and the one that is offered on the road.
func (p *player) fightBout() {
	p.Helper()
	for range 600 {
		p.await("sky/plan", "sky/question", "sky/result", "road/plan", "road/question", "road/handover", "road/result")
		switch p.wait(3); p.sees.Status {
		case "sky/result", "road/result":
			return
		case "sky/plan":
			p.takeAdvice()
		case "sky/question":
			p.press("answer.")
		default:
			p.driveOn()
		}
	}
	p.Fatal("the bout does not end")
}

func TestAWholeDuelThroughItsScreens(t *testing.T) {
	if os.Getenv("SABRE_FULL") == "" {
		t.Skip("set SABRE_FULL to play a whole duel")
	}
	p := smallPhone.launch(t, lang.English)
	p.hurry()
	p.press("duel", "start")
	p.await("duel/draft")
	for bout := 1; p.sees.Status != "duel/end"; bout++ {
		name := "bout-" + strconv.Itoa(bout)
		for p.wait(1); p.sees.Status != "duel/line-up"; {
			p.pickFirst()
		}
		p.study(name + "-line-up")
		p.press("start")
		p.awaitBout()
		p.study(name + "-start")
		p.fightBout()
		p.wait(60)
		p.look(name + "-result")
		p.press("go_on")
		p.await("duel/")
		p.study(name + "-after")
	}
	if p.control("wins.blue").Label != "2" && p.control("wins.red").Label != "2" {
		t.Error("the duel has ended with nobody on two wins")
	}
	p.press("even_up")
	p.await("duel/draft")
	p.study("again")
}
