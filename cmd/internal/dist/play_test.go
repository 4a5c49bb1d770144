package dist

import (
	"encoding/json"
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
)

type control struct {
	ID, Label string
	Box       image.Rectangle
	Usable    bool
}

// screen is what the game says that it shows.
type screen struct {
	Status   string
	Controls []control
}

// find is the first usable control with the given id, or with that beginning if it ends in a dot.
func (s screen) find(id string) (control, bool) {
	i := slices.IndexFunc(s.Controls, func(c control) bool {
		return c.Usable && (c.ID == id || strings.HasSuffix(id, ".") && strings.HasPrefix(c.ID, id))
	})
	if i < 0 {
		return control{}, false
	}
	return s.Controls[i], true
}

// look describes the screen once the game has had time to take the last input.
func (b *tab) look() (s screen) {
	b.t.Helper()
	const frame = "await new Promise(requestAnimationFrame)"
	if err := json.Unmarshal([]byte(b.text("("+frame+", "+frame+", describeScreen())")), &s); err != nil {
		b.t.Fatal(err)
	}
	return s
}

func (b *tab) click(c control) {
	b.t.Helper()
	middle := c.Box.Min.Add(c.Box.Max).Div(2)
	b.do(chromedp.MouseEvent(chromedp.MouseMoved, float64(middle.X), float64(middle.Y)))
	b.do(chromedp.MouseClickXY(float64(middle.X), float64(middle.Y)))
}

// press clicks controls one after another, waiting for each to come up.
func (b *tab) press(ids ...string) {
	b.t.Helper()
	for _, id := range ids {
		b.click(b.until(id, func(s screen) (control, bool) { return s.find(id) }))
	}
}

func (b *tab) until(what string, ready func(screen) (control, bool)) control {
	b.t.Helper()
	for start := time.Now(); ; {
		s := b.look()
		if c, ok := ready(s); ok {
			return c
		}
		if time.Since(start) > patience {
			b.shoot("stuck")
			b.t.Fatalf("no %s on %s", what, s.Status)
		}
	}
}

// playOn skips playback and answers questions until the player must plan, and reports false if the battle ends first.
func (b *tab) playOn() (planning bool) {
	b.t.Helper()
	b.until("plan or result", func(s screen) (control, bool) {
		for _, id := range []string{"confirm.yes", "answer.", "skip"} {
			if c, ok := s.find(id); ok {
				b.click(c)
				return c, false
			}
		}
		planning = strings.HasSuffix(s.Status, "/plan")
		return control{}, planning || strings.HasSuffix(s.Status, "/result")
	})
	return planning
}

// takeAdvice commits the plan that the ace advises.
func (b *tab) takeAdvice(commit string) {
	b.t.Helper()
	b.press("advice")
	b.until("advice", func(s screen) (control, bool) {
		return control{}, slices.ContainsFunc(s.Controls, func(c control) bool { return c.ID == "hint.bulb" })
	})
	b.press(commit)
}

// labels are the words on the controls, which tell one moment of a battle from another.
func (s screen) labels() (all []string) {
	for _, c := range s.Controls {
		all = append(all, c.ID+"="+c.Label)
	}
	return all
}

func TestABattleGoesOnAfterThePageIsReloaded(t *testing.T) {
	for game, commit := range map[string]string{"dogfight": "fly"} {
		t.Run(game, func(t *testing.T) {
			b := newTab(t, newHost(t, thisSite()))
			b.visit()
			b.waitForGame()
			b.press(game, "start")
			for b.playOn() {
				b.shoot(game)
				b.takeAdvice(commit)
			}
			b.shoot(game + "-result")
		})
	}
}
