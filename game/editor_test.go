package game

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"sabreandbullet/assets"
	"sabreandbullet/game/input"
	"sabreandbullet/rules/mission"
	"sabreandbullet/scenes"
)

// counted hands count their presses.
type counted struct {
	hands
	presses *int
}

func (c counted) press(p *player, control scenes.Control) {
	*c.presses++
	c.hands.press(p, control)
}

// handle is where on the screen something is dragged by.
func (p *player) handle(path string) (x, y float64) {
	p.Helper()
	return middle(p.control("handle." + path).Box)
}

// tapAt presses on the map with the mouse or a finger.
func (p *player) tapAt(x, y float64) {
	tap := mouse
	if p.touches {
		tap = finger
	}
	tap(p, x, y)
	p.wait(30)
}

// pull drags a handle by some pixels, and calls midway before it lets go.
func (p *player) pull(path string, dx, dy float64, midway func()) {
	p.Helper()
	x, y := p.handle(path)
	move, release := p.guest.MoveCursor, func() { p.guest.ReleaseMouseButton(ebiten.MouseButtonLeft) }
	if p.touches {
		move, release = func(x, y float64) { p.guest.MoveTouch(1, x, y) }, func() { p.guest.ReleaseTouch(1) }
		p.guest.PressTouch(1, x, y)
	} else {
		move(x, y)
		p.wait(1)
		p.guest.PressMouseButton(ebiten.MouseButtonLeft)
	}
	for _, share := range []float64{0, 0.5, 1} {
		move(x+dx*share, y+dy*share)
		p.wait(2)
	}
	midway()
	release()
	p.wait(4)
}

// use presses a control of the editor, by way of the menu that a small window keeps it in.
func (p *player) use(menu, id string) {
	p.Helper()
	if _, shown := p.find(id); !shown {
		p.press(menu)
	}
	p.press(id)
}

// showMap folds the panel of a small window away.
func (p *player) showMap() {
	if _, folds := p.find("form"); folds && p.can("field.") {
		p.press("form")
	}
	p.wait(30)
}

// addAt uses a tool some pixels from a handle.
func (p *player) addAt(tool, near string, dx, dy float64) {
	p.Helper()
	p.use("add", "tool."+tool)
	p.wait(30)
	x, y := p.handle(near)
	p.tapAt(x+dx, y+dy)
}

func (p *player) write(id, text string) {
	p.press(id)
	for _, letter := range text {
		p.guest.TypeRune(letter)
	}
	p.wait(2)
	p.key(ebiten.KeyEnter)
}

// until waits for what the game does in the background.
func (p *player) until(what string, done func() bool) {
	p.Helper()
	for start := time.Now(); !done(); p.wait(1) {
		if time.Since(start) > time.Minute {
			p.Fatalf("it never happens that %s", what)
		}
	}
}

// saved reads a mission of the player's own, once it has been written.
func (p *player) saved(name string) (*mission.Mission, []byte) {
	p.Helper()
	path := filepath.Join(p.options.Place.Data, "missions", name)
	p.until(name+" is written", func() bool {
		_, err := os.Stat(path)
		return err == nil
	})
	file := must(os.ReadFile(path))(p.T)
	return must(mission.Read(name, file, must(mission.ReadCatalogue(assets.Data))(p.T)))(p.T), file
}

func TestADogfightIsMadeInTheEditorAndPlayed(t *testing.T) {
	p := launch(t, mouse, inFolder(t.TempDir()))
	p.press("missions", "editor", "new.dogfight")
	p.write("field.title", "Big Sausage")
	p.addAt("cloud", "sky.aircraft.0", 200, -150)
	p.pull("sky.cloud.0.size", 40, 30, func() {})
	p.addAt("target", "sky.aircraft.0", 150, 0)
	p.press("field.type", "option.bomber", "tool.waypoint")
	x, y := p.handle("sky.target.0")
	p.tapAt(x+100, y+100)
	p.key(ebiten.KeyEscape)
	p.pull("sky.target.0.route.0", 100, 0, func() {})

	// An aircraft on another is a mistake, which shows at once and is undone.
	x, y = p.handle("sky.aircraft.0")
	redX, redY := p.handle("sky.aircraft.1")
	p.pull("sky.aircraft.1", x-redX, y-redY, func() {
		if p.can("play") || !strings.Contains(p.control("problem.0").Label, "Marosh is already there") {
			t.Errorf("the mistake is %q", p.control("problem.0").Label)
		}
	})
	p.press("undo", "redo", "undo")
	p.tapAt(redX, redY)
	p.press("remove", "add_objective", "goal.destroy", "field.round", "option.4", "whole", "add_trigger")
	p.write("field.message", "Tally-ho")
	p.press("save")
	m, _ := p.saved("big-sausage.toml")
	if s := m.Sky; len(s.Aircraft) != 1 || s.Clouds[0].Size[0] <= 8 || len(s.Targets[0].Route) != 1 ||
		s.Targets[0].Route[0][0] < s.Targets[0].At[0]+12 || m.Objectives[0].Round != 4 ||
		m.Triggers[0].Message["en"] != "Tally-ho" {
		t.Errorf("the mission is\n%s", must(m.Write())(t))
	}
	p.press("play")
	p.awaitPlan()
	if aim := p.control("objective.open").Label; !strings.Contains(aim, "round 4") {
		t.Errorf("the objective is %q", aim)
	}
	p.flyToTheEnd()
	p.press("go_on")
	if p.await("editor/dogfight"); !p.can("undo") {
		t.Error("playing has lost the history")
	}
}

func TestAPursuitIsMadeInTheEditorByTouchAndPlayed(t *testing.T) {
	p := launch(t, finger, inFolder(t.TempDir()))
	p.touches = true
	p.hurry()
	p.press("missions", "editor", "new.pursuit")
	p.addAt("side_road", "road.layout.road.9", 0, 40)
	p.addAt("hazard", "road.layout.road.23", 0, 0)
	p.press("field.kind", "option.roadblock")
	p.addAt("set_piece", "road.layout.road.19", 0, 0)
	p.tapAt(p.handle("road.layout.road.21"))
	p.press("field.surface", "option.ice", "spread")
	p.pull("road.layout.road.21", 10, 70, func() {})
	p.pull("road.vehicle.1", 30, 0, func() {})
	p.press("whole", "add_objective", "goal.capture", "save")
	m, file := p.saved("pursuit.toml")
	l := m.Road.Layout
	if len(l.Sides) != 1 || l.Hazards[0].Kind != "roadblock" || len(l.SetPieces) != 1 || len(l.Road) <= 26 ||
		m.Road.Vehicles[1].At < 80 || bytes.Count(file, []byte("'ice'")) < 2 {
		t.Errorf("the mission is\n%s", file)
	}
	p.press("play")
	p.driveUntil(never)
	p.wait(40)
	p.press("go_on")
	p.await("editor/pursuit")
}

func TestAFirstMissionWithAnObjectiveTakesAtMost25Presses(t *testing.T) {
	for game, screen := range map[string]string{"dogfight": "sky/plan", "pursuit": "road/plan"} {
		for _, d := range []display{desktop, smallPhone} {
			t.Run(game, func(t *testing.T) {
				p, presses := d.launch(t, "en"), 0
				p.hands = counted{p.hands, &presses}
				p.press("missions", "editor", "new."+game)
				p.use("add", "add_objective")
				p.press("goal.reach", "play")
				p.await(screen)
				if t.Logf("%d presses", presses); presses > 25 || p.control("objective.").Label == "" {
					t.Errorf("%d presses, and the objective is %q", presses, p.control("objective.").Label)
				}
				p.press("editor")
				p.await("editor/" + game)
			})
		}
	}
}

func TestTheEditorIsWorkedByKeysAndByGamepad(t *testing.T) {
	for device, push := range map[string]buttons{"keyboard": keyboard, "gamepad": gamepad} {
		t.Run(device, func(t *testing.T) {
			p := launch(t, push, inFolder(t.TempDir()))
			p.press("missions", "editor", "new.dogfight", "tool.place")
			push(p, input.Confirm)
			p.wait(2)
			push.pick(p, "handle.sky.aircraft.0")
			for _, action := range []input.Action{input.Down, input.Down, input.Down, input.Confirm} {
				push(p, action)
			}
			p.press("field.speed.more", "whole", "add_objective", "goal.photograph", "save")
			m, _ := p.saved("dogfight.toml")
			blue, red := m.Sky.Aircraft[0], m.Sky.Aircraft[1]
			// The sides start opposite one another.
			if blue.At[1]+red.At[1] != m.Sky.Size[1]+2 || blue.Speed != red.Speed+1 ||
				m.Sky.Places[0].At != [2]int{32, 22} {
				t.Errorf("the mission is\n%s", must(m.Write())(t))
			}
			p.press("play")
			p.await("sky/plan")
		})
	}
}

func TestADraftSurvivesACrashAndAFileByHandIsNotReplacedUnasked(t *testing.T) {
	folder := t.TempDir()
	byHand := append(must(os.ReadFile("../docs/missions/airship.toml"))(t), "# Mind the gunner.\n"...)
	path := filepath.Join(folder, "missions", "Zeppelin.toml")
	if err := errors.Join(os.Mkdir(filepath.Dir(path), 0o700), os.WriteFile(path, byHand, 0o600)); err != nil {
		t.Fatal(err)
	}
	p := launch(t, mouse, inFolder(folder))
	p.press("missions", "edit", "group.rules", "field.sky.engine_heat")
	p.until("the draft is kept", func() bool {
		return len(must(filepath.Glob(filepath.Join(folder, "drafts", "*.sabre")))(t)) > 0
	})
	p.kill()

	p = launch(t, mouse, inFolder(folder))
	p.press("missions", "editor", "draft.0", "save", "not_now", "save", "copy")
	if m, _ := p.saved("Zeppelin-2.toml"); !m.Sky.EngineHeat || !bytes.Equal(must(os.ReadFile(path))(t), byHand) {
		t.Error("the edit is lost, or the file by hand has changed")
	}
	// The copy is the editor's own, and is replaced with no question.
	if p.press("group.rules", "field.sky.plan_luck", "save"); p.sees.Notice != "" {
		t.Errorf("it asks: %s", p.sees.Notice)
	}
	p.press("leave", "mission.1", "edit", "group.rules", "field.sky.signatures", "save", "replace", "leave", "editor")
	if p.can("draft.0") {
		t.Error("a draft that was saved is still listed")
	}
	p.until("the file is replaced", func() bool {
		m, _ := p.saved("Zeppelin.toml")
		return m.Sky.Signatures
	})
	if before := must(os.ReadFile(path + ".previous"))(t); !bytes.Equal(before, byHand) {
		t.Errorf("the file before is\n%s", before)
	}
}

func TestAFaultyFileIsMendedAndTheComputerSaysHowHardItIs(t *testing.T) {
	folder := t.TempDir()
	p := launch(t, mouse, inFolder(folder))
	p.check(os.MkdirAll(filepath.Join(folder, "missions"), 0o700))
	p.check(os.WriteFile(filepath.Join(folder, "missions", "far.toml"), []byte(`version = 1
game = "dogfight"
title.en = "Too far"
objective = [{ kind = "reach", place = "home", round = 1 }]
[sky]
size = [90, 40]
place = [{ id = "home", at = [80, 20] }]
aircraft = [{ id = "me", side = "blue", type = "kestrle", pilot = "nobody", at = [10, 20], heading = "E", speed = 12 }]
`), 0o600))
	p.press("missions", "edit", "remarks", "remark.0")
	p.draw(1)
	p.press("field.type", "option.wasp", "field.pilot", "option.tarn", "whole", "field.title")
	// The caret goes back into the text.
	for range len(" far") {
		p.key(ebiten.KeyArrowLeft)
	}
	p.guest.TypeRune('o')
	p.wait(2)
	if p.key(ebiten.KeyEnter); p.control("field.title").Label != "Tooo far" {
		t.Errorf("the title is %q", p.control("field.title").Label)
	}
	p.press("trial")
	if got := p.control("progress").Label; !strings.HasSuffix(got, "of 100 games played") || got[:3] == "100" {
		t.Errorf("the progress is %q", got)
	}
	if p.wait(210); p.control("verdict").Label != "All but hopeless · 0%" {
		t.Errorf("the verdict is %q", p.control("verdict").Label)
	}
}

func TestAMissionIsSharedAsALinkAndAsAFile(t *testing.T) {
	device, sender := newDevice(t), inFolder(t.TempDir())
	p := launch(t, mouse, sender)
	p.press("missions", "editor", "generate.pursuit", "task.courier", "share")
	code := p.copies("link", device)
	p.press("understood", "share", "file")
	exported := must(filepath.Glob(filepath.Join(sender.Place.Data, "exports", "*.toml")))(t)
	if len(exported) != 1 {
		t.Fatalf("the files are %v", exported)
	}

	p = launch(t, mouse, inFolder(t.TempDir()))
	p.press("missions")
	for text, want := range map[string]string{"Hello": "whole link", code[:len(code)/2]: "cut short"} {
		p.check(device.Copy(text))
		p.press("paste")
		if p.awaitControl("understood"); !strings.Contains(p.sees.Notice, want) {
			t.Errorf("%.20s: %s", text, p.sees.Notice)
		}
		p.press("understood")
	}
	p.check(device.Copy("Try this: https://example.org/#" + code))
	p.press("paste")
	p.awaitControl("delete")
	if _, file := p.saved(filepath.Base(exported[0])); !bytes.Equal(file, must(os.ReadFile(exported[0]))(t)) {
		t.Errorf("what came is\n%s", file)
	}
	p.press("start")
	p.await("road/plan")
}

func TestTheEditorOffersWhatAPackBrings(t *testing.T) {
	p := launch(t, mouse, Options{Packs: &[]string{examplePack}})
	p.press("missions", "editor", "existing")
	p.reads("mission.0", "First Post")
	// The pack has three, and the game's own follow.
	p.reads("mission.3", "Circuits")
	p.press("back", "generate.dogfight", "task.patrol", "group.map", "thing.sky.aircraft.0")
	p.press("field.type", "option.gull")
	if got := p.control("field.type").Label; !strings.Contains(got, "Gull") {
		t.Errorf("the type is %q", got)
	}
	p.press("play")
	p.await("sky/plan")
}

func TestScreensOfTheEditor(t *testing.T) {
	everyLook(t, func(p *player) {
		look := func(name string) {
			p.wait(20)
			p.look(name)
		}
		p.press("missions")
		look("missions")
		p.press("editor", "new.dogfight")
		p.wait(20)
		p.lookAtMap("sky")
		p.addAt("cloud", "sky.aircraft.0", 40, 30)
		look("cloud")
		p.addAt("red", "sky.aircraft.0", 0, 0)
		look("aircraft")
		p.showMap()
		look("mistake")
		p.press("remarks")
		look("remarks")
		p.press("remark.0", "field.type")
		look("types")
		p.press("option.heron", "group.crew", "field.talents")
		look("talents")
		p.press("option.marksman", "done")
		look("crew")
		p.press("remove")
		p.use("add", "add_objective")
		look("goals")
		p.press("goal.reach", "field.round")
		look("numbers")
		p.press("option.2")
		look("objective")
		p.press("whole", "add_trigger")
		look("trigger")
		p.press("whole")
		look("whole")
		p.use("more", "trial")
		p.wait(6)
		p.look("trial")
		p.press("back", "leave", "keep")
		look("start")
		p.press("existing")
		look("existing")
		p.press("back", "new.pursuit")
		look("road")
		p.addAt("side_road", "road.layout.road.9", 0, 10)
		p.addAt("set_piece", "road.layout.road.19", 0, 0)
		look("set-piece")
		p.addAt("hazard", "road.layout.road.23", 0, 0)
		p.showMap()
		p.pull("road.layout.road.21", 0, 40, func() { p.look("bending") })
		p.tapAt(p.handle("road.layout.road.11"))
		look("stretch")
		p.press("whole", "group.land")
		p.scrollTo(p.control("reseed"))
		look("land")
		p.use("more", "share")
		look("share")
	})
}
