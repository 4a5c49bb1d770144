package sky

import (
	"image"
	"os"
	"slices"
	"strings"
	"testing"

	"sabreandbullet/assets"
	"sabreandbullet/game/background"
	"sabreandbullet/game/lang"
	"sabreandbullet/game/store"
	"sabreandbullet/rules/ai"
	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/campaign"
	"sabreandbullet/rules/dogfight"
	"sabreandbullet/rules/match"
	"sabreandbullet/rules/mission"
	"sabreandbullet/scenes/internal/desk"
	"sabreandbullet/scenes/internal/stage"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/ui/uitest"
	"sabreandbullet/scenes/internal/view/skymap"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

var war = must(campaign.Read(assets.Data))

// watcher runs the screen without drawing it, in the smallest window that it is laid out for.
type watcher struct {
	*Scene
	t *testing.T
	f *ui.Frame
	// fastest is the most that the picture has moved, at any corner, in a tick.
	fastest float64
}

func watch(t *testing.T, m *mission.Mission) *watcher {
	background.SetLockstep(true)
	t.Cleanup(func() { background.SetLockstep(false) })
	kept := store.Open(store.Place{}, war)
	settings := kept.Settings()
	st := stage.New(assets.Content, &settings, war, kept, 1)
	st.Go(stage.Battle{Mission: m})
	st.TakeRoute()
	s := Prepare(must(match.New(m)), desk.Display{})(st, false).(*Scene)
	t.Cleanup(s.Close)
	w := &watcher{Scene: s, t: t, f: uitest.BlindFrame(t, lang.Russian)}
	w.f.Resize(image.Pt(1280, 720), 1, 1)
	w.f.In.Pointer.Zoom = 1
	w.pass(1)
	w.fastest = 0
	return w
}

func skirmish(size int, seed int64, red mission.Commander) *mission.Mission {
	setup := war.Catalogue.DefaultSkySetup(size)
	setup.Seed, setup.Tactics, setup.Commanders[mission.Red] = seed, true, red
	return must(war.Catalogue.SkySkirmish(setup))
}

// pass lets ticks pass, and lays the panels out after the last.
func (w *watcher) pass(ticks int) {
	for range ticks {
		before := w.view.Camera
		w.Update(w.f)
		for _, corner := range before.Port.Corners() {
			w.fastest = max(w.fastest, w.view.Camera.ToScreen(before.ToWorld(corner)).Sub(corner).Len())
		}
	}
	w.f.Update(func() { w.Show(w.f) })
}

// sees fails if the mover or a target is hidden, or a prey or a hunter within striking distance of him.
func (w *watcher) sees(when string, target dogfight.ID) {
	w.t.Helper()
	mover := w.view.Mover
	controls, _ := w.f.Controls()
	panels := []ui.Rect{w.view.Covered}
	for _, c := range controls {
		onMap := func(prefix string) bool { return strings.HasPrefix(c.ID, prefix) }
		if c.Rect.W > 2 && !slices.ContainsFunc([]string{"tag.", "shot.", "check.", "fire."}, onMap) {
			panels = append(panels, c.Rect)
		}
	}
	for _, c := range w.view.Craft {
		near := skymap.CellAt(c.Place()).Distance(skymap.CellAt(mover.Place())) <= skymap.Striking
		concerned := c == mover || c.ID == target || near && (w.view.PreyOf(mover) == c || w.view.PreyOf(c) == mover)
		box := ui.Around(w.view.Camera.ToScreen(c.Place()), 24, 24)
		if concerned && (box.Within(w.view.Camera.Port) != box || slices.ContainsFunc(panels, box.Overlaps)) {
			w.t.Fatalf("round %d, %s of %s: %s is hidden at %v", w.view.Round, when, mover.ID, c.ID, box.Centre())
		}
	}
}

// playOut takes the offers in turn, and looks at every plan and all flight. It returns how often it looked.
func (w *watcher) playOut() (looks int) {
	const settle = 75 // ticks
	for turns := 0; w.Phase != desk.Over; {
		switch w.Phase {
		case desk.Planning:
			w.pass(5)
			w.pass(settle)
			w.sees("planning", "")
			turns++
			w.takeOffer(w.f, turns%2%len(w.planner.offers))
			w.pass(settle)
			w.sees("the plan", w.planner.current.Target())
			w.commit(w.f)
		case desk.Asking:
			w.Play(battle.Answer(true))
		default:
			looks += w.watchFlight()
		}
	}
	return looks
}

func (w *watcher) marks() (prey []dogfight.ID) {
	for _, c := range w.view.Craft {
		prey = append(prey, c.Prey)
	}
	return prey
}

func (w *watcher) watchFlight() (looks int) {
	mover, was := w.view.Mover, skymap.Craft{}
	if mover != nil {
		was = *mover
	}
	marks := w.marks()
	w.pass(8)
	if mover == nil || mover != w.view.Mover || mover.Status != dogfight.Flying {
		return 0
	}
	// A new mark comes as the turn ends, and the camera then sets out for its hunter or its prey.
	if mover.Place() == was.Place() || !slices.Equal(w.marks(), marks) {
		return 0
	}
	w.sees("the flight", "")
	return 1
}

func TestTheCameraKeepsTheMoverHisTargetAndHisHuntersClearOfPanels(t *testing.T) {
	missions := map[string]*mission.Mission{
		"three a side": skirmish(3, 1, mission.Veteran), "two players": skirmish(1, 2, mission.Human),
		"balloons": war.Mission("balloons"), "six a side": skirmish(6, 3, mission.Veteran),
	}
	for _, o := range war.Operations {
		if m := war.Mission(o.ID); os.Getenv("SABRE_FULL") != "" && m != nil && m.Sky != nil {
			missions[string(o.ID)] = m
		}
	}
	for name, m := range missions {
		t.Run(name, func(t *testing.T) {
			const jump = 32 // layout units in a tick
			w := watch(t, m)
			if looks := w.playOut(); looks < 10 || w.fastest > jump {
				t.Errorf("in %d looks, the picture moved by as much as %.0f in a tick", looks, w.fastest)
			}
		})
	}
}

// awaitChoice plays on until a player has so many offers.
func (w *watcher) awaitChoice(offers int) {
	for w.pass(8); !w.Planning() || len(w.planner.offers) < offers; w.pass(8) {
		switch {
		case w.Phase == desk.Over:
			w.t.Fatal("no turn had so many offers")
		case w.Phase == desk.Asking:
			w.Play(battle.Answer(false))
		case !w.Planning():
			w.view.Skip(w.f)
		default:
			w.takeOffer(w.f, 0)
			w.commit(w.f)
		}
	}
}

func TestAnOfferIsNotPreselectedAndItsOrdersGoWithIt(t *testing.T) {
	w := watch(t, skirmish(3, 1, mission.Veteran))
	w.awaitChoice(3)
	p := w.planner
	if p.current != nil {
		t.Fatalf("%q is chosen", p.current.Plan)
	}
	for i, o := range p.offers {
		w.takeOffer(w.f, i)
		w.pass(8)
		card := scribe{w.f, p, w.view}.offerCard(i)
		if p.current.String() != o.Plan.String() || card.Attack.Down != o.Down || card.Reply.Hurt != o.Reply.Hurt {
			t.Errorf("the offer %+v gives the plan %q and the card %+v", o.SkyOffer, p.current.Plan, card)
		}
	}
	slow := p.offers[0].Plan
	slow.Throttle = -3
	p.change(p.whole(slow))
	p.change(p.toEnd(p.reach.dots[0]))
	if want := p.state.Moving().FullThrottle(p.current.trace.Speed); p.current.Throttle != want {
		t.Errorf("a plan made by hand after an offer has the throttle %d, not %d", p.current.Throttle, want)
	}
}

func TestTheListOfAttacksSaysThatItLeavesStakedLuckOut(t *testing.T) {
	w := watch(t, skirmish(3, 1, mission.Veteran))
	w.awaitChoice(3)
	p, listed := w.planner, 0
	for target, attacks := range p.runs {
		for _, a := range attacks {
			listed++
			for _, staked := range []bool{false, true} {
				p.staked = staked
				if odds := attackOdds(w.f, p, target, a); strings.Contains(odds, "без удачи") != staked {
					t.Errorf("with Luck staked %v, an attack reads %q", staked, odds)
				}
			}
		}
	}
	if listed == 0 {
		t.Fatal("no attack is listed")
	}
}

func TestNoLabelLiesUnderTheCueOfWhoseTurnItIs(t *testing.T) {
	w := watch(t, skirmish(2, 1, mission.Human))
	w.f.Resize(image.Pt(640, 360), 1, 1)
	w.awaitChoice(1)
	w.cue.age = 0
	w.pass(1)
	tab, banner := w.cue.slips(w.f, w.layout(w.f), w.console.Corner)
	for _, box := range []ui.Rect{tab.box, banner.box} {
		if w.view.Labels.Claim(ui.Around(box.Centre(), 1, 1)) || w.view.Shows(w.view.Camera.ToWorld(box.Centre())) {
			t.Errorf("the map takes %v to be in sight", box)
		}
	}
}

func TestTheAceGivesTheChanceOfHarmWhereNoKillIsPossible(t *testing.T) {
	w := watch(t, skirmish(1, 1, mission.Veteran))
	w.awaitChoice(1)
	forecast := make(dogfight.Forecast, 2)
	forecast[1].Hurt = 0.24
	advice := w.wordReason(w.f, ai.SkyReason{Motive: ai.MakeRun, Target: w.view.Craft[1].ID}, forecast)
	if !strings.Contains(advice, "24%") {
		t.Errorf("the advice is %q", advice)
	}
}
