package game

import (
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"sabreandbullet/assets"
	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/campaign"
	"sabreandbullet/rules/match"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/replay"
)

// skirmishOf is a battle between a player and the veteran, with so many units a side.
func skirmishOf(t *testing.T, game mission.Game, units int, seed int64) *mission.Mission {
	catalogue := must(mission.ReadCatalogue(assets.Data))(t)
	commanders := [2]mission.Commander{mission.Human, mission.Veteran}
	if game == mission.Pursuit {
		setup := catalogue.DefaultRoadSetup(units)
		setup.Commanders, setup.Seed = commanders, seed
		return must(catalogue.RoadSkirmish(setup))(t)
	}
	setup := catalogue.DefaultSkySetup(units)
	setup.Commanders, setup.Seed = commanders, seed
	return must(catalogue.SkySkirmish(setup))(t)
}

// playedOut is the file of a battle in which the players move as the rookie would, and give up after some rounds.
func playedOut(t *testing.T, m *mission.Mission, rounds int, change func(*replay.Replay)) string {
	played := must(match.New(m))(t)
	for turn, going := played.Due(); going; turn, going = played.Due() {
		thinker := played.Think()
		if !turn.Computer {
			thinker = played.ThinkAs(mission.Rookie)
		}
		move := thinker.Move()
		if side, may := played.Quitter(); may && played.Round() > rounds {
			move = battle.GiveUp(side)
		}
		must(played.Play(move))(t)
	}
	if change != nil {
		change(played.Record())
	}
	path := filepath.Join(t.TempDir(), "battle.sabre")
	must(path, os.WriteFile(path, must(played.Saving(time.Now())())(t), 0o644))(t)
	return path
}

// openReview presses the button of a result or of the viewer, and waits for all of the review.
func (p *player) openReview() {
	p.Helper()
	p.press("review")
	p.await("review/done")
}

// filesIn has the bytes of every file under a folder.
func filesIn(t *testing.T, folder string) map[string]string {
	files := map[string]string{}
	must(folder, filepath.WalkDir(folder, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[path] = string(must(os.ReadFile(path))(t))
		}
		return err
	}))(t)
	return files
}

func TestASecondTryLeavesACareerAsItWasAndLeadsBack(t *testing.T) {
	options := seasoned(t, Options{}, func(c *campaign.Career) {
		c.Chapter, c.Step = 1, 4
		underway(t, c, "duel", walkover)
	})
	p := launch(t, mouse, options)
	p.press("continue")
	p.flyStraightToTheEnd()
	stars, best := p.control("stars").Label, p.control("best").Label
	p.openReview()
	before, point := filesIn(t, options.Place.Data), p.control("point.1").Label

	p.press("try.1")
	p.flyStraightToTheEnd()
	for _, id := range []string{"stars", "review", "challenge"} {
		if _, shown := p.find(id); shown {
			t.Errorf("the result of a second try has %s", id)
		}
	}
	p.press("again")
	p.giveUpAtOnce()
	p.press("go_on")
	p.await("review/done")
	p.reads("point.1", point)
	p.press("try.1")
	p.awaitPlan()
	p.press("menu", "leave")
	p.await("review/done")
	if p.wait(30); !maps.Equal(before, filesIn(t, options.Place.Data)) {
		t.Error("a second try has changed what is stored")
	}

	p.press("back")
	p.reads("stars", stars)
	p.reads("best", best)
	p.press("go_on")
	p.await("career/debrief")
	p.says("stars", "3 of 3")
}

func TestEveryModeGoesOnFromItsResultAfterAReview(t *testing.T) {
	for name, mode := range map[string]struct {
		begin        func(p *player)
		onward, then string
	}{
		"skirmish": {func(p *player) { p.press("pursuit", "start") }, "setup", "setup/pursuit"},
		"mission":  {func(p *player) { p.press("missions", "start") }, "setup", "setup/missions"},
		"daily":    {func(p *player) { p.press("daily", "start") }, "go_on", "daily"},
		"tour": {func(p *player) {
			p.press("tour", "start", "go_on", "stop.1", "brief", "start")
		}, "go_on", "career/debrief"},
		"duel": {(*player).beginABout, "go_on", "duel/"},
		"challenge": {func(p *player) {
			p.press("dogfight", "start")
			p.giveUpAtOnce()
			device := testDevice(os.Getenv(deviceVariable))
			code := p.copies("challenge", device)
			p.press("understood", "title", "challenge")
			p.pastes(device, code)
			p.press("start")
		}, "go_on", "challenge"},
	} {
		t.Run(name, func(t *testing.T) {
			onlyInFull(t, name != "daily" && name != "duel")
			newDevice(t)
			p := launch(t, mouse, inFolder(t.TempDir()))
			mode.begin(p)
			p.awaitBout()
			p.press("menu", "give_up", "confirm.yes")
			p.awaitControl("review")
			p.wait(40)
			result := p.sees.Status
			p.openReview()
			if _, twoSides := p.find("side.1"); twoSides != (name == "duel") {
				t.Errorf("the review offers the other side: %v", twoSides)
			}
			if p.press("back"); p.sees.Status != result {
				t.Fatalf("the review leads back to %s", p.sees.Status)
			}
			p.press(mode.onward)
			p.await(mode.then)
		})
	}
}

// tryATurnAgain goes from a result through its review and a second try, and back to the result.
func (p *player) tryATurnAgain() {
	p.Helper()
	p.wait(40)
	result := p.sees.Status
	p.openReview()
	p.says("graph", "Your estimated chance")
	point := p.control("point.1").Label
	p.press("try.1")
	p.awaitBout()
	if p.can("standings") {
		p.Error("a second try is part of the series")
	}
	p.giveUpAtOnce()
	p.press("go_on")
	p.await("review/done")
	p.reads("point.1", point)
	p.press("watch")
	p.await("replay/")
	p.press("close")
	p.await("review/done")
	if p.press("back"); p.sees.Status != result {
		p.Fatalf("the review leads back to %s", p.sees.Status)
	}
}

func TestALegOfARallyIsReviewedAndTriedAgainAndTheRallyGoesOn(t *testing.T) {
	options := inFolder(t.TempDir())
	p := launch(t, mouse, options)
	p.hurry()
	p.press("rally", "legs.0", "start")
	p.fight()
	p.wait(60)
	before := filesIn(t, options.Place.Data)
	if p.tryATurnAgain(); !maps.Equal(before, filesIn(t, options.Place.Data)) {
		t.Error("the review has changed what is stored")
	}
	p.press("go_on")
	p.await("rally/standings")
	if time := p.control("time.blue").Label; strings.Contains(time, "gave up") {
		t.Errorf("the second try stands as %q", time)
	}
	p.press("go_on")
	p.await("journey/plan")
}

func TestATestBattleOfTheEditorIsReviewedAndLeadsBackToTheDraft(t *testing.T) {
	for game, unit := range map[string]string{"dogfight": "sky.aircraft.1", "pursuit": "road.vehicle.1"} {
		t.Run(game, func(t *testing.T) {
			onlyInFull(t, game == "pursuit")
			p := launch(t, mouse, inFolder(t.TempDir()))
			p.hurry()
			p.press("missions", "editor", "new."+game)
			p.pull(unit, 30, 0, func() {})
			p.press("play")
			p.awaitBout()
			if p.goStraightOn() {
				p.giveUpAtOnce()
			}
			p.tryATurnAgain()
			p.press("go_on")
			if p.await("editor/" + game); !p.can("undo") {
				t.Error("the review has lost the history")
			}
			// A second test battle is still a rehearsal, and is left for the editor.
			p.press("play")
			p.awaitBout()
			p.press("editor")
			p.await("editor/" + game)
		})
	}
}

func (p *player) beginABout() {
	p.press("duel", "start")
	for p.await("duel/draft"); !p.can("start"); p.wait(1) {
		p.pickFirst()
	}
	p.press("start")
}

// goStraightOn gives the plainest order of either game, and reports whether the battle goes on after it.
func (p *player) goStraightOn() bool {
	p.Helper()
	if p.can("drive") {
		p.press("drive")
	} else {
		p.press("straight", "fly")
	}
	if p.wait(5); p.can("confirm.yes") {
		p.press("confirm.yes")
	}
	for p.await(decisions...); strings.HasSuffix(p.sees.Status, "/question"); p.await(decisions...) {
		p.wait(3)
		p.press("answer.")
	}
	p.wait(5)
	return strings.HasSuffix(p.sees.Status, "/plan")
}

var decisions = []string{"sky/plan", "sky/question", "sky/result", "road/plan", "road/question", "road/result"}

// playTheSecondTry goes on until it is set against the first, and reports false if the battle ends before that.
func (p *player) playTheSecondTry() bool {
	p.Helper()
	for terms := p.control("practice").Label; p.control("practice").Label == terms; {
		if !p.goStraightOn() {
			return false
		}
	}
	return true
}

// onlyInFull skips a case of a short run.
func onlyInFull(t *testing.T, long bool) {
	if long && os.Getenv("SABRE_FULL") == "" {
		t.Skip("set SABRE_FULL=1 for every case")
	}
}

func TestTheReviewWithEachDevice(t *testing.T) {
	for device, game := range map[string]mission.Game{
		"mouse": mission.Dogfight, "touch": mission.Pursuit, "keyboard": mission.Pursuit, "gamepad": mission.Dogfight,
	} {
		t.Run(device, func(t *testing.T) {
			onlyInFull(t, device == "mouse" || device == "touch")
			m := skirmishOf(t, game, 1, 3)
			p := launch(t, everyDevice[device], Options{Replay: playedOut(t, m, 3, nil)})
			p.wait(5)
			p.press("end")
			p.says("chance", "estimated", " 0%")
			p.press("review")
			if p.sees.Status != "review/working" {
				t.Errorf("the review opens as %s, so a frame has waited for it", p.sees.Status)
			}
			p.await("review/done")
			p.says("estimate", "An estimate")
			point := p.control("point.1").Label
			p.press("try.1")
			p.awaitBout()
			if round := "Round " + p.control("round").Label + " "; !strings.Contains(point, round) {
				t.Errorf("%q is tried again in %s", point, round)
			}
			p.reads("practice", "Nothing counts")
			p.playTheSecondTry()
			_, first, _ := strings.Cut(point, "% to ")
			first, _, _ = strings.Cut(first, ".")
			p.says("practice", "against "+first+" the first time")
			p.press("practice.again")
			p.awaitBout()
			p.reads("practice", "Nothing counts")
			p.press("practice.back")
			p.await("review/done")
			p.press("watch")
			p.await("replay/paused")
			p.says("chance", " 0%")
			p.press("close")
			p.await("saves")
		})
	}
}

func TestEachPlayerAtOneScreenHasTheirOwnReview(t *testing.T) {
	m := skirmishOf(t, mission.Pursuit, 1, 3)
	m.Red = mission.Human
	p := launch(t, mouse, Options{Replay: playedOut(t, m, 3, nil)})
	p.openReview()
	blue := p.control("point.1").Label
	p.says("graph", "Blue's estimated chance", "to 0%")
	p.press("side.1")
	p.await("review/done")
	p.says("graph", "Red's estimated chance", "to 100%")
	if p.control("point.1").Label == blue {
		t.Errorf("Red is told %q, like Blue", blue)
	}
}

// underOtherRules marks a record as one of another release.
func underOtherRules(record *replay.Replay) {
	for i := range record.Steps {
		record.Steps[i].Rules = battle.RulesVersion + 1
	}
}

func TestScreensOfTheReview(t *testing.T) {
	for _, game := range []mission.Game{mission.Dogfight, mission.Pursuit} {
		path := playedOut(t, skirmishOf(t, game, 2, 4), 40, nil)
		t.Run(string(game), func(t *testing.T) {
			everyLook(t, func(p *player) {
				onlyInFull(p.T, p.touches != (game == mission.Pursuit))
				p = p.reopen(func(o *Options) { o.Replay = path })
				p.wait(5)
				p.press("timeline")
				p.study("timeline")
				p.press("review")
				p.study("working")
				p.await("review/done")
				p.study("review")
				p.hover("graph")
				p.look("reading")
				for _, id := range []string{"try.1", "try.2", "try.3"} {
					if c := p.control(id); p.scrollTo(c) != c {
						p.look(id)
					}
				}
				p.press("try.1")
				p.awaitBout()
				p.study("second-try")
				if p.playTheSecondTry() {
					p.study("compared")
					p.giveUpAtOnce()
				}
				p.study("second-result")
			})
		})
	}
}

func TestScreensOfAResultThatLeadsToItsReview(t *testing.T) {
	everyLook(t, func(p *player) {
		onlyInFull(p.T, !p.touches)
		p.press("pursuit", "start")
		p.awaitBout()
		p.goStraightOn()
		p.giveUpAtOnce()
		p.look("result")
		p.openReview()
		p.study("short")
		p.press("back", "title", "daily", "start")
		p.giveUpAtOnce()
		p.look("daily")
		if terms := p.control("objective").Label; terms != "" {
			p.Errorf("a battle that is over still says %q", terms)
		}
		p.openReview()
		p.study("given-up")
	})
}

func TestScreensOfAReviewUnderOtherRules(t *testing.T) {
	m := skirmishOf(t, mission.Dogfight, 1, 3)
	m.Red = mission.Human
	path := playedOut(t, m, 6, underOtherRules)
	everyLook(t, func(p *player) {
		p = p.reopen(func(o *Options) { o.Replay = path })
		p.openReview()
		p.control("limit")
		p.control("graph")
		if _, offered := p.find("try."); offered {
			p.Error("a turn of other rules can be tried again")
		}
		p.study("limit")
	})
}
