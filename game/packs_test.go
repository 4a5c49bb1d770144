package game

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"sabreandbullet/game/lang"
	"sabreandbullet/game/pack/archive"
	"sabreandbullet/game/store"
)

const (
	examplePack = "../docs/packs/air-mail"
	exampleZip  = "pack/testdata/air-mail-1.zip"
)

// packIn writes a pack's files, given by turns as paths and texts, into the game's own folder of packs.
func packIn(t *testing.T, options Options, name string, files ...string) {
	t.Helper()
	for file := range slices.Chunk(files, 2) {
		path := filepath.Join(options.Place.Data, "packs", name, file[0])
		must(path, os.MkdirAll(filepath.Dir(path), 0o755))(t)
		must(path, os.WriteFile(path, []byte(file[1]), 0o644))(t)
	}
}

// importPack picks the first file on offer, from the page of packs.
func (p *player) importPack() {
	p.Helper()
	p.press("import", "file.0")
	p.awaitControl("export")
}

func TestScreensOfPacks(t *testing.T) {
	keepingLooks(t, func(t *testing.T, options Options) {
		offer(t, options, exampleZip)
		p := launch(t, mouse, options)
		p.press("missions")
		p.study("missions")
		p.press("packs")
		p.study("none")
		p.importPack()
		p.study("installed")
		p.press("play")
		p.study("new-career")
		p.press("start")
		p.study("opening")
		p.press("go_on")
		if p.study("front"); p.control("aim.0").Label == "" {
			t.Error("an objective with no text of its own is not worded")
		}
		p.press("brief", "start")
		p.awaitPlan()
		p.wait(60)
		p.look("battle")
		p.press("menu", "leave", "missions", "packs", "pack.0", "remove")
		p.study("remove")
		p.press("confirm.yes", "back", "back", "campaign")
		p.study("career-waits")
		p.press("continue.0")
		p.study("pack-missing")
		p.press("understood")
		p.quit()

		packIn(t, options, "broken", "pack.toml", "version = 1\nid = 'broken'\ntitle = 'Broken'",
			"data/aircraft.toml", "version = 1\n[[aircraft]]\nid = 'brick'\ntoughnes = 3", "art/aircraft/brick.svg", "<svg",
			"notes.toml", "")
		p = launch(t, mouse, options)
		p.study("left-out")
		p.press("accept")
		p.study("mistakes")
	})
}

func TestAPackIsImportedSwitchedExportedAndRemovedWithEachDevice(t *testing.T) {
	for device, with := range sampledDevices(t) {
		t.Run(device, func(t *testing.T) {
			options := inFolder(t.TempDir())
			offer(t, options, exampleZip)
			p := launch(t, with, options)
			p.press("missions", "packs")
			p.importPack()
			if p.press("on.0"); p.can("play") {
				t.Error("a pack that is off offers its campaign")
			}
			p.press("on.1", "export", "understood")
			exported := must(archive.Open(filepath.Join(options.Place.Data, "exports", "air_mail.zip")))(t)
			if want := must(archive.Open(exampleZip))(t); len(exported) != len(want) || !p.can("play") {
				t.Errorf("%d of %d files were exported", len(exported), len(want))
			}
			p.press("remove", "confirm.yes", "back")
			p.quit()
			if left := must(filepath.Glob(filepath.Join(options.Place.Data, "packs", "*")))(t); len(left) > 0 {
				t.Errorf("%v are left", left)
			}
		})
	}
}

func TestAnUnreadablePackThatIsSwitchedOffStaysOff(t *testing.T) {
	options := inFolder(t.TempDir())
	packIn(t, options, "My Pack", "notes.txt", "")
	p := launch(t, mouse, options)
	p.press("accept", "on.0", "back")
	p.quit()
	if p = launch(t, mouse, options); p.sees.Notice != "" {
		t.Errorf("the next start says %q", p.sees.Notice)
	}
}

func TestTheExamplesCampaignThroughTheRealScreens(t *testing.T) {
	if os.Getenv("SABRE_FULL") == "" {
		t.Skip("set SABRE_FULL")
	}
	p := launch(t, mouse, Options{Packs: &[]string{examplePack}})
	p.press("campaign", "war.1", "start")
	battles := 0
	for !p.can("title") {
		switch p.wait(30); {
		case battles > 6:
			t.Fatal("the campaign does not end")
		case p.sees.Status == "career/front" && p.can("brief"):
			p.press("brief", "start")
			p.fight()
			battles++
		case !p.can("title"):
			p.look(strings.ReplaceAll(p.sees.Status, "/", "-"))
			p.goOnFromAnywhere()
		}
	}
	if battles < 3 || p.sees.Status != "career/front" {
		t.Errorf("it ended at %s after %d battles", p.sees.Status, battles)
	}
}

// goOnFromAnywhere presses whatever leads on from a result or a page of a career.
func (p *player) goOnFromAnywhere() {
	p.Helper()
	for _, id := range []string{"go_on", "accept", "choice.0"} {
		if p.can(id) {
			p.press(id)
			return
		}
	}
	p.Fatalf("nothing leads on from %s: %v", p.sees.Status, p.words())
}

func TestAPacksPNGAndLanguageAreShownAndItsBattleOutlivesIt(t *testing.T) {
	magenta, square := color.RGBA{R: 255, B: 255, A: 255}, image.NewRGBA(image.Rect(0, 0, 64, 64))
	draw.Draw(square, square.Rect.Inset(8), image.NewUniform(magenta), image.Point{}, draw.Src)
	var picture bytes.Buffer
	must(0, png.Encode(&picture, square))(t)
	options := inFolder(t.TempDir())
	packIn(t, options, "Mein Paket", "PACK.TOML", "\ufeffversion = 1\r\nid = 'mine'\r\ntitle = 'Mine'",
		"Data/Aircraft.toml", `version = 1
			aircraft = [{ id = "flying_brick", top_speed = 20, acceleration = 5, toughness = 10, `+
			`gun = { range = [3, 6, 12], damage = 3, ammo = 18 } }]`,
		"Art/Aircraft/Flying_Brick.PNG", picture.String(),
		"lang/de/all.toml", "language.name = 'Deutsch'\ntitle.quit = 'Beenden'")
	p := launch(t, mouse, options)
	p.press("language", "language")
	p.reads("quit", "Beenden")
	p.reads("settings", "Settings")
	p.press("dogfight", "blue.0.machine.less")
	p.reads("blue.0.machine", "Flying Brick")
	if p.wait(30); countPixels(p.draw(2), magenta) < 500 {
		t.Error("the pack's picture is not drawn")
	}
	p.press("start")
	p.awaitPlan()
	p.press("menu", "leave")
	p.quit()

	must(0, os.RemoveAll(filepath.Join(options.Place.Data, "packs")))(t)
	p = launch(t, mouse, options)
	if p.wait(5); p.can("understood") {
		t.Fatal("settings that name a language that is gone were refused")
	}
	p.press("continue", "understood")
	p.awaitPlan()
}

func TestWhatIsGeneratedIsTheSameWhateverPacksAreOn(t *testing.T) {
	var seen [2][]string
	for i, packs := range [][]string{nil, {examplePack}} {
		p := launch(t, mouse, Options{Packs: &packs, Language: lang.English})
		p.press("tour", "start")
		p.wait(30)
		seen[i] = p.words()
		p.kill()
		p = launch(t, mouse, Options{Packs: &packs})
		p.press("daily")
		p.awaitControl("start")
		p.press("start")
		p.await("sky/", "road/")
		p.wait(120)
		seen[i] = append(seen[i], p.words()...)
	}
	if !slices.Equal(seen[0], seen[1]) {
		t.Errorf("without packs\n%v\nand with one\n%v", seen[0], seen[1])
	}
}

func TestADroppedFolderIsInstalledAndABadZipIsNot(t *testing.T) {
	g := must(newGame(Options{Mute: true}))(t)
	settle := func(until func() bool) {
		for i := 0; i < 5000 && (i == 0 || !until()); i++ {
			must(g, g.director.Update(image.Pt(1280, 720), 1))(t)
			time.Sleep(time.Millisecond)
		}
	}
	g.director.Drop(readDropped(os.DirFS(filepath.Dir(examplePack))))
	settle(func() bool { return g.director.Status() == "packs" })
	g.director.Drop([]store.File{{Name: "photos.zip", Data: []byte("PK")}})
	refused := func() bool { return g.director.Describe().Controls[0].ID == "understood" }
	if settle(refused); !refused() || len(g.store.Packs()) != 1 {
		t.Errorf("%d packs are installed, and the screen has %v", len(g.store.Packs()), g.director.Describe().Controls)
	}
}

func TestAPacksAircraftIsOfferedInTheEditor(t *testing.T) {
	p := launch(t, mouse, Options{Packs: &[]string{examplePack}})
	p.press("missions", "editor", "new.dogfight")
	p.press("handle.sky.aircraft.0", "field.type")
	p.reads("option.gull", "Gull")
	p.press("option.gull", "play")
	p.awaitPlan()
}
