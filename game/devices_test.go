package game

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/exp/vmhost"

	"sabreandbullet/game/store"
)

// holdKey keeps a key down for as long as a finger does.
func (p *player) holdKey(key ebiten.Key) {
	p.guest.PressKey(key)
	p.wait(6)
	p.guest.ReleaseKey(key)
	p.wait(2)
}

func (p *player) expectKeys(want map[string]string) {
	p.Helper()
	for action, key := range want {
		if got := p.control("key." + action).Label; got != key {
			p.Errorf("%s is on %q, want %q", action, got, key)
		}
	}
}

func TestRebindingIsDoneAfterOneKey(t *testing.T) {
	p := launch(t, keyboard, Options{})
	p.press("settings", "keys", "key.back")
	p.holdKey(ebiten.KeyB)
	p.press("key.confirm")
	p.holdKey(ebiten.KeyK)
	p.holdKey(ebiten.KeyM)
	p.expectKeys(map[string]string{"back": "B", "confirm": "K", "menu": "M"})
	p.holdKey(ebiten.KeyK)
	p.expectKeys(map[string]string{"confirm": "Press…"})
}

func TestEscCancelsRebindingAndASwapIsAnnounced(t *testing.T) {
	p := launch(t, mouse, Options{})
	p.press("settings", "keys", "key.menu")
	p.holdKey(ebiten.KeyEscape)
	p.expectKeys(map[string]string{"back": "Esc", "menu": "M"})
	p.press("key.menu")
	p.holdKey(ebiten.KeyL)
	p.expectKeys(map[string]string{"log": "M", "menu": "L"})
	if got := p.control("key-note").Label; got != "L was the key for “Log”, which is now on M." {
		t.Errorf("the sheet says %q", got)
	}
	for _, key := range []ebiten.Key{ebiten.KeyB, ebiten.KeyEscape} {
		p.press("key.back")
		p.holdKey(key)
	}
	p.expectKeys(map[string]string{"back": "Esc"})
}

const oddPadID = "03000000aabb0000ccdd000000010000"

// pressOddPad presses the first button of a gamepad that no list knows.
func (p *player) pressOddPad() {
	for _, down := range []bool{false, true, false} {
		p.guest.UpdateGamepads([]vmhost.GamepadState{{Name: "Odd pad", SDLID: oddPadID, Buttons: []bool{down}}})
		p.wait(2)
	}
}

func TestAGamepadWithNoMappingIsNoticedOnce(t *testing.T) {
	p := launch(t, mouse, Options{})
	p.pressOddPad()
	p.press("understood")
	if p.pressOddPad(); p.can("understood") {
		t.Error("the notice came again")
	}
}

// Ebitengine applies no mapping to the gamepads of these tests, so one is seen to work only in the browser's.
func TestAMistakeInSuppliedMappingsIsToldOnceAGamepadNeedsThem(t *testing.T) {
	const mappings = "# a list\nnonsense\n"
	for name, supply := range map[string]func(t *testing.T, folder string){
		"variable": func(t *testing.T, _ string) { t.Setenv("SDL_GAMECONTROLLERCONFIG", mappings) },
		"file": func(t *testing.T, folder string) {
			must(0, os.WriteFile(filepath.Join(folder, store.GamepadsName), []byte(mappings), 0o644))(t)
		},
	} {
		t.Run(name, func(t *testing.T) {
			folder := t.TempDir()
			supply(t, folder)
			p := launch(t, mouse, Options{Place: store.Place{Data: folder}})
			if p.can("understood") {
				t.Fatal("there is a notice before any gamepad")
			}
			p.pressOddPad()
			p.press("understood", "understood")
		})
	}
}

func TestTheMappingsInABackupAreTakenUpAtOnce(t *testing.T) {
	from, to := inFolder(t.TempDir()), inFolder(t.TempDir())
	must(0, os.WriteFile(filepath.Join(from.Place.Data, store.GamepadsName), []byte("nonsense"), 0o644))(t)
	p := launch(t, mouse, from)
	p.press("saves", "back_up", "understood")
	offer(t, to, must(filepath.Glob(filepath.Join(from.Place.Data, "exports", "*")))(t)[0])
	p = launch(t, mouse, to)
	p.press("saves", "restore", "file.0", "understood")
	p.pressOddPad()
	if p.press("understood"); !strings.Contains(p.sees.Notice, store.GamepadsName+":1") {
		t.Errorf("after the notice of the gamepad comes %q", p.sees.Notice)
	}
}

func TestTheCameraGlidesAtTheAnimationSpeed(t *testing.T) {
	// ticksToZoom counts those in which a step of zoom gets nine tenths of the way.
	ticksToZoom := func(speed int) (ticks int) {
		folder := t.TempDir()
		settings := fmt.Appendf(nil, "version = 1\nanimation_speed = %d\n", speed)
		must(0, os.WriteFile(filepath.Join(folder, "settings.toml"), settings, 0o644))(t)
		p := launch(t, mouse, Options{Place: store.Place{Data: folder}})
		p.startDogfight()
		p.wait(300)
		before := p.leadersApart()
		for p.key(ebiten.KeyR); p.leadersApart()/before < 1.16 && ticks < 100; p.tick(1) {
			ticks++
		}
		return ticks
	}
	usual, fast := ticksToZoom(100), ticksToZoom(500)
	if usual >= 100 || fast*4 > usual {
		t.Errorf("a zoom takes %d ticks, and %d at five times the speed", usual, fast)
	}
}

func TestScreensOfTheDevices(t *testing.T) {
	everyLook(t, func(p *player) {
		p.wait(20)
		p.pressOddPad()
		p.look("unmapped-pad")
		p.press("understood", "settings", "keys", "key.turn_left")
		p.look("awaiting-a-key")
		p.holdKey(ebiten.KeyX)
		p.look("swapped")
		if note := p.control("key-note").Label; !strings.Contains(note, "Q") {
			p.Errorf("the sheet says %q", note)
		}
	})
}
