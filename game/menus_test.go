package game

import (
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"sabreandbullet/game/lang"
	"sabreandbullet/rules/mission"
	"sabreandbullet/scenes"
)

// reopen starts the game again on the same display, with other options.
func (p *player) reopen(change func(*Options)) *player {
	p.kill()
	options := p.options
	change(&options)
	next := launch(p.T, p.hands, options)
	next.wait(20)
	return next
}

// inOwnFolder starts the game again with a folder for its files.
func (p *player) inOwnFolder() *player {
	return p.reopen(func(o *Options) { o.Place = shortFolder(p.T) })
}

// toList goes back to a page's list, if an entry has taken its place.
func (p *player) toList(entries string) {
	if _, shown := p.find(entries); !shown {
		p.press("back")
	}
}

// lookAt scrolls to a control, and looks.
func (p *player) lookAt(id, name string) {
	p.Helper()
	p.scrollTo(p.control(id))
	p.look(name)
}

func TestScreensOfTheTitleAndSettings(t *testing.T) {
	everyLook(t, func(p *player) {
		p.wait(200)
		p.look("title")
		if p.can("details") {
			p.press("details")
			p.look("title-unfolded")
			if tour := p.control("tour"); toured.size.X > toured.size.Y && seen(tour) != tour.Box {
				p.Errorf("unfolding has pushed the tour to %v", tour.Box)
			}
			p.lookAt("settings", "title-unfolded-end")
		}
		p.press("settings")
		p.look("settings")
		p.lookAt("keys", "settings-end")
		p.press("keys")
		p.look("keys")
		p.press("back", "back", "campaign")
		p.look("new-career")
	})
}

func TestScreensOfTheManual(t *testing.T) {
	everyLook(t, func(p *player) {
		p.press("manual")
		p.study("contents")
		for _, c := range p.sees.Controls {
			if chapter, ok := strings.CutPrefix(c.ID, "chapter."); ok {
				p.press(c.ID)
				p.look(chapter)
				p.toList("chapter.")
			}
		}
	})
}

func TestScreensOfTheSetUps(t *testing.T) {
	everyLook(t, func(p *player) {
		p.press("dogfight")
		p.study("dogfight")
		for p.can("blue.add") {
			p.press("blue.add", "red.add")
		}
		p.hover("blue.4.machine")
		p.look("six-a-side")
		p.lookAt("seed", "dogfight-options")
		p.press("back", "pursuit")
		p.study("pursuit")
		p.lookAt("seed", "pursuit-options")
		p.press("back", "rally")
		p.look("rally")
		p.press("back", "theatres")
		p.study("theatres")
		p.press("scenario.anchorage")
		p.study("scenario")
		p.lookAt("seed", "scenario-terms")
	})
}

func TestScreensOfTheMissions(t *testing.T) {
	everyLook(t, func(p *player) {
		p = p.inOwnFolder()
		folder := filepath.Join(p.options.Place.Data, "missions")
		p.check(os.MkdirAll(folder, 0o755))
		p.check(os.WriteFile(filepath.Join(folder, "chess.toml"), []byte("version = 1\ngame = 'chess'"), 0o644))
		offer(p.T, p.options, "../docs/missions/convoy.toml")
		p.press("missions", "mission.0")
		p.look("faulty")
		p.toList("mission.")
		p.look("list")
		p.press("import")
		p.look("picker")
		p.press("file.0")
		p.study("mission")
		p.lookAt("delete", "terms")
		p.press("delete")
		p.look("delete")
	})
}

func TestScreensOfTheSaves(t *testing.T) {
	everyLook(t, func(p *player) {
		p = p.inOwnFolder()
		offer(p.T, p.options, "store/testdata/backup-1.sabre-backup")
		p.press("saves")
		p.look("empty")
		p.press("restore", "file.0", "understood", "back")
		// The backup has brought its own language and text size.
		p.quit()
		p = p.reopen(func(*Options) {})
		p.press("saves")
		for i, name := range []string{"careers", "going", "over"} {
			p.press("list." + string(rune('0'+i)))
			p.look(name)
		}
		p.press("back")
		p.study("title")
	})
}

func TestScreensOfLongMissions(t *testing.T) {
	everyLook(t, func(p *player) {
		p = p.reopen(func(o *Options) { o.Mission = "testdata/long-briefing.toml" })
		p.look("long-briefing")
		view := p.scrollTo(p.control("aim.0")).Scroller
		if end := p.control("briefing.end").Box; !view.Empty() && end.Min.Y > view.Max.Y {
			p.Errorf("the briefing ends at %v, under %v", end, view)
		}
		p.look("its-end")

		p = p.reopen(func(o *Options) { o.Mission = "testdata/twelve-objectives.toml" })
		last := p.scrollTo(p.control("aim.11"))
		if !strings.HasSuffix(last.Label, "End12.") || !seen(last).In(p.screen.Bounds()) {
			p.Errorf("the last objective is %q, at %v", last.Label, last.Box)
		}
		p.look("twelve-objectives")
		if start := p.control("start"); seen(start) != start.Box {
			p.Errorf("the start has scrolled away to %v", start.Box)
		}
	})
}

func TestTheTextSizeReflowsAPhoneAndStopsAtItsEnds(t *testing.T) {
	p := launch(t, finger, Options{Window: smallPhone.size})
	p.press("settings")
	usual := p.control("scale.more").Box.Dy()
	for way, want := range map[string]int{"scale.more": usual * 2, "scale.less": usual * 8 / 10} {
		for range 9 {
			p.press(way)
		}
		if got := p.control(way).Box.Dy(); got < want-1 || got > want+1 {
			t.Errorf("after %s a button is %d high, want %d", way, got, want)
		}
	}
}

func TestAPhonesListAndItsEntryTakeTurnsWithEachDevice(t *testing.T) {
	for device, with := range sampledDevices(t) {
		t.Run(device, func(t *testing.T) {
			p := launch(t, with, Options{Window: image.Pt(360, 640)})
			if p.press("missions"); p.can("start") {
				t.Error("a mission is open before any is chosen")
			}
			p.press("mission.9", "red.commander.0", "back")
			if p.sees.Status != "setup/missions" || !p.can("mission.9") {
				t.Errorf("Back has led to %s", p.sees.Status)
			}
		})
	}
}

func TestAPhoneHeldSidewaysShowsAMissionsMapBesideItsTerms(t *testing.T) {
	for device, with := range sampledDevices(t) {
		t.Run(device, func(t *testing.T) {
			p := launch(t, with, Options{Window: image.Pt(640, 360)})
			p.press("missions")
			if first, second := p.control("mission.0").Box, p.control("mission.1").Box; first.Min.Y != second.Min.Y {
				t.Errorf("the list has one column: %v, %v", first, second)
			}
			p.press("mission.5", "red.commander.0")
			p.look("terms")
			onMap := func(c scenes.Control) bool { return strings.HasPrefix(c.ID, "sketch.") && seen(c) == c.Box }
			if !slices.ContainsFunc(p.sees.Controls, onMap) {
				t.Error("the map has scrolled away")
			}
			if start, terms := p.control("start").Box, p.control("red.commander.0").Scroller; start.Min.X < terms.Max.X {
				t.Errorf("the start, at %v, takes height from the terms, at %v", start, terms)
			}
		})
	}
}

func TestALongListOfSavesTurnsItsPages(t *testing.T) {
	options := inFolder(t.TempDir())
	folder := filepath.Join(options.Place.Data, "battles")
	must(folder, os.MkdirAll(folder, 0o755))(t)
	replay := must(os.ReadFile(storedReplays(t, mission.Dogfight)[0]))(t)
	for _, letter := range "abcdefghijklmnopqrstu" {
		must(letter, os.WriteFile(filepath.Join(folder, string(letter)+".sabre"), replay, 0o644))(t)
	}
	p := launch(t, mouse, options)
	if p.press("saves"); !p.can("watch.19") || p.can("watch.20") {
		t.Fatalf("the first page has %q", p.words())
	}
	if p.press("page.more"); p.can("watch.19") || !p.can("watch.20") {
		t.Errorf("the second page has %q", p.words())
	}
}

func TestUnfoldingTheTitleLeavesTheFocusWhereItWas(t *testing.T) {
	p := launch(t, keyboard, Options{Window: image.Pt(390, 800)})
	if p.press("details"); p.sees.Focus != "duel" {
		t.Errorf("the focus is on %q", p.sees.Focus)
	}
}

func TestAPageThatOpensUnderThePointerRaisesNoTip(t *testing.T) {
	p := launch(t, mouse, Options{Window: image.Pt(390, 800), Language: lang.Russian})
	p.press("details")
	box := p.control("pursuit").Box
	p.press("pursuit")
	p.wait(30)
	_, early := p.find("tip")
	at := box.Min.Add(box.Max).Div(2)
	p.guest.MoveCursor(float64(at.X+1), float64(at.Y))
	p.wait(30)
	if _, later := p.find("tip"); early || !later {
		t.Errorf("a tip shows before the pointer moves: %v; after: %v", early, later)
	}
}
