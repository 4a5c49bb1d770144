package game

import (
	"image"
	"math"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"sabreandbullet/game/input"
	"sabreandbullet/game/lang"
)

// startDogfight goes from the title to the first plan, and lets the camera settle.
func (p *player) startDogfight() {
	p.Helper()
	p.press("dogfight", "start")
	p.awaitPlan()
	p.wait(150)
}

func TestANameTypedInCyrillicFlies(t *testing.T) {
	const name = "Пётр Щукин"
	p := launch(t, keyboard, Options{})
	p.press("dogfight", "blue.1.remove", "blue.0.name")
	for _, letter := range name + "ым" {
		p.guest.TypeRune(letter)
		p.wait(1)
	}
	p.key(ebiten.KeyBackspace)
	// On a slow machine a key goes down and up again between two ticks.
	p.guest.PressKey(ebiten.KeyBackspace)
	p.guest.ReleaseKey(ebiten.KeyBackspace)
	p.wait(1)
	p.key(ebiten.KeyEnter)
	p.press("start")
	p.awaitPlan()
	if got := p.control("crew").Label; got != name {
		t.Errorf("the pilot is called %q", got)
	}
}

func TestAReboundKeyWorksAndTheOldOneDoesNot(t *testing.T) {
	p := launch(t, mouse, Options{})
	p.press("settings", "keys", "key.menu")
	p.key(ebiten.KeyP)
	if got := p.control("key.menu").Label; got != "P" {
		t.Fatalf("the key is shown as %q", got)
	}
	p.press("back", "back")
	p.startDogfight()
	if p.key(ebiten.KeyM); p.can("resume") {
		t.Error("the old key still opens the menu")
	}
	if p.key(ebiten.KeyP); !p.can("resume") {
		t.Error("the new key does not open the menu")
	}
}

func TestKeysWithLongNamesCrowdOutNoLabel(t *testing.T) {
	p := launch(t, mouse, Options{Language: lang.Russian, Window: image.Pt(960, 540)})
	p.mayBeCut = []string{"Num Enter", "PrintScreen", "R Shift", "ScrollLock"}
	p.press("settings", "keys")
	for slot, key := range map[int]ebiten.Key{0: ebiten.KeyNumpadEnter, 1: ebiten.KeyScrollLock, 2: ebiten.KeyShiftRight, 4: ebiten.KeyPrintScreen, 8: ebiten.KeyPageDown} {
		p.press("key." + string(input.Slot(slot)))
		p.key(key)
	}
	p.press("back", "back")
	p.startDogfight()
	p.look("sky")
	p.press("menu", "leave", "pursuit", "start")
	p.awaitRoad()
	p.wait(30)
	p.look("road")
}

// leadersApart is the distance on the screen between the first aircraft of each side.
func (p *player) leadersApart() float64 {
	x0, y0 := middle(p.control("unit.blue1").Box)
	x1, y1 := middle(p.control("unit.red1").Box)
	return math.Hypot(x1-x0, y1-y0)
}

func TestSpreadingTwoFingersZoomsInAndPlansNothing(t *testing.T) {
	p := launch(t, finger, Options{})
	p.startDogfight()
	before := p.leadersApart()
	p.guest.PressTouch(1, 560, 300)
	p.guest.PressTouch(2, 720, 300)
	for spread := range 5 {
		p.wait(1)
		p.guest.MoveTouch(1, 560-8*float64(spread+1), 300)
		p.guest.MoveTouch(2, 720+8*float64(spread+1), 300)
	}
	p.wait(1)
	p.guest.ReleaseTouch(1)
	p.guest.ReleaseTouch(2)
	p.wait(3)
	if zoom := p.leadersApart() / before; math.Abs(zoom-1.5) > 0.05 {
		t.Errorf("fingers half as far apart again zoomed by %.2f", zoom)
	}
	if p.can("fly") {
		t.Error("the pinch was taken for a tap")
	}
}

func TestAFingerNeedNotLandOnASmallButtonExactly(t *testing.T) {
	p := launch(t, finger, Options{})
	p.press("dogfight")
	before, button := p.control("blue.0.machine").Label, p.control("blue.0.machine.more").Box
	x, y := middle(button)
	const fingerRadius = 25
	if button.Dy()/2 >= fingerRadius {
		t.Fatal("the button is not small")
	}
	finger(p, x, y-fingerRadius)
	if p.wait(2); p.control("blue.0.machine").Label == before {
		t.Error("the touch missed")
	}
}

func TestTheMenusWithEachDevice(t *testing.T) {
	for device, with := range sampledDevices(t) {
		t.Run(device, func(t *testing.T) {
			p := launch(t, with, Options{})
			p.press("settings", "speed.more", "keys", "defaults", "back", "language.1", "back")
			if got := p.control("settings").Label; got != "Настройки" {
				t.Errorf("in Russian the settings are called %q", got)
			}
			p.press("manual", "chapter.", "back")
			p.startDogfight()
			p.press("menu", "settings", "back", "manual", "back", "leave")
			p.await("title")
		})
	}
}
