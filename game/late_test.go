package game

import (
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
)

func TestAPressThatIsTooLateForSkipGivesNoOrder(t *testing.T) {
	screens := map[string][]string{"road": {"pursuit", "start"}, "journey": {"rally", "start"}}
	presses := map[string]func(p *player){
		"key": func(p *player) {
			p.guest.PressKey(ebiten.KeySpace)
			p.tick(1)
			p.guest.ReleaseKey(ebiten.KeySpace)
		},
		"click": func(p *player) {
			p.guest.PressMouseButton(ebiten.MouseButtonLeft)
			p.tick(1)
			p.guest.ReleaseMouseButton(ebiten.MouseButtonLeft)
		},
	}
	for screen, way := range screens {
		for name, press := range presses {
			t.Run(screen+"/"+name, func(t *testing.T) {
				p := launch(t, mouse, Options{})
				p.press(way...)
				planning := screen + "/plan"
				p.await(planning)
				// The pointer stays on the button.
				p.press("drive")
				for ticks := 0; p.sees.Status != planning; ticks++ {
					if p.tick(1); ticks > 3600 || strings.HasSuffix(p.sees.Status, "/question") {
						t.Fatalf("the screen is %s", p.sees.Status)
					}
				}
				// A fifth of a second is as quick as people are.
				p.tick(12)
				press(p)
				if p.wait(2); p.sees.Status != planning || !p.can("drive") {
					t.Fatalf("a late press led to %s", p.sees.Status)
				}
				press(p)
				if p.wait(2); p.can("drive") {
					t.Error("a press a moment later did nothing")
				}
			})
		}
	}
}
