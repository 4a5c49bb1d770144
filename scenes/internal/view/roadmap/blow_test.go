package roadmap

import (
	"strings"
	"testing"

	"sabreandbullet/game/lang"
	"sabreandbullet/rules/match"
	"sabreandbullet/rules/pursuit"
	"sabreandbullet/scenes/internal/ui/uitest"
	"sabreandbullet/scenes/internal/view"
)

func TestEachKindOfBlowIsNamed(t *testing.T) {
	f := uitest.BlindFrame(t, lang.English)
	me, him := &Car{ID: 0}, &Car{ID: 1, Person: view.Person{Typed: "Hans"}}
	type log = []pursuit.Event
	hit := func(e pursuit.Event) pursuit.Event {
		e.Kind, e.Amount = pursuit.Collided, 9
		return e
	}
	out, ram := pursuit.Event{Kind: pursuit.KnockedOut}, hit(pursuit.Event{Other: him.ID, Action: pursuit.Ram})
	mine := &pursuit.Hazard{Kind: "mine"}
	ours, his := pursuit.Event{Kind: pursuit.Attacked}, pursuit.Event{Kind: pursuit.Attacked, Vehicle: him.ID}
	for want, logged := range map[string]log{
		"":                            {ram, {Kind: pursuit.Moved, Vehicle: pursuit.Nobody}, out},
		"rammed by Hans, hull −9":     {ours, his, ram, out},
		"ramming Hans, hull −9":       {his, ours, ram, out},
		"collided with Hans, hull −9": {hit(pursuit.Event{Other: him.ID}), out},
		"hit a wall, hull −9":         {ram, hit(pursuit.Event{Other: pursuit.Nobody, Obstacle: pursuit.Wall}), out, ram},
		"hit the ground, hull −9":     {hit(pursuit.Event{Other: pursuit.Nobody}), out},
		"Mine, hull −9":               {hit(pursuit.Event{Other: pursuit.Nobody, Hazard: mine}), out},
		"shot by Hans, hull −4":       {{Kind: pursuit.Hit, Other: him.ID, Amount: 4}, out},
		"cornered by Hans":            {{Kind: pursuit.QuarryCaught, Other: him.ID}},
	} {
		r := &Map{Cars: []*Car{me, him}}
		r.logged = logged
		if got := r.Blow(f, me); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestEveryWreckOfARealPursuitHasItsBlow(t *testing.T) {
	f, wrecks := uitest.BlindFrame(t, lang.English), 0
	eachPursuit(t, func(name string, b *match.Match, events []pursuit.Event) {
		r := New(b.Mission())
		r.Play(events...)
		r.Skip(f)
		for _, c := range r.Cars {
			wrecked := c.Status == pursuit.Wrecked || c.Status == pursuit.Disabled
			if blow := r.Blow(f, c); strings.Contains(blow, "hull") != wrecked {
				t.Errorf("%s: %s is %s, by %q", name, c.Name, c.Status, blow)
			}
			if wrecked {
				wrecks++
			}
		}
	})
	if wrecks == 0 || len(f.Missing()) > 0 {
		t.Errorf("%d wrecks, and no words for %v", wrecks, f.Missing())
	}
}
