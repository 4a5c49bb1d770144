package sky

import (
	"cmp"

	"sabreandbullet/game/input"
	"sabreandbullet/game/lang"
	"sabreandbullet/rules/battle"
	"sabreandbullet/scenes/internal/desk"
	"sabreandbullet/scenes/internal/hud"
	"sabreandbullet/scenes/internal/hud/skyhud"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view/skymap"
)

// showConsole shows the offers and the bar, and does what is asked of them.
func (s *Scene) showConsole(f *ui.Frame, l hud.Layout) {
	keys := orders{Scene: s, f: f}
	c := skyhud.Console{Tiles: keys.tiles(), Throttle: keys.throttle(), Pilot: s.showPilot, Commit: s.showCommit}
	switch s.Phase {
	case desk.Planning:
		all := int(s.planner.state.Moving().Speed)
		c.Livery, c.Extras = s.livery(), keys.extras()
		c.Movement = skyhud.Movement{Spent: all - s.drawn().trace.Left, All: all}
		c.Offers, c.Own = s.cards(f)
		// A brief card has no room for what follows from its plan.
		var follows hud.Guidance
		if plan := s.planner.current; l.Folded && plan != nil {
			follows = scribe{f, s.planner, s.view}.card(plan).Consequence.Guidance()
		}
		c.Guidance = s.hint(f, follows)
	case desk.Thinking:
		name := lang.With("name", s.view.Mover.Person.Short(f))
		c.Guidance = hud.Guidance{Icon: "computer", Text: f.T("sky.thinking", name)}
	default:
	}
	if l.Folded {
		s.ShowDock(f, l, s.tools(f, l), c.Dock(f), s.dockCard(f, &c))
		c.Covers, c.Corner = nil, ui.Pt(0, l.Clear.Bottom()+4)
	} else {
		c.Show(f, f.Bounds)
	}
	s.console.Covers, s.console.Corner = c.Covers, c.Corner
	if !f.Drawing() {
		s.console.Pointed = c.Pointed
	}
	if c.Act != nil && s.Planning() {
		c.Act()
	}
}

// dockCard is the pilot at the foot of the dock, and what is known of the enemy in question.
func (s *Scene) dockCard(f *ui.Frame, c *skyhud.Console) *ui.Node {
	l := f.Layout()
	card := l.Column().Gap(8).Pad(2, 2)
	if enemy := s.studied(); enemy != nil {
		card.Add(skyhud.Dossier(f, enemy))
	}
	// With no offers to show, the dock has the pilot in their place.
	if len(c.Offers) > 0 || c.Own != nil {
		card.Add(l.Paint(s.showPilot).Height(76))
	}
	return card
}

// studied is the enemy that the player points at or has asked about, or nil.
func (s *Scene) studied() *skymap.Craft {
	if c := cmp.Or(s.aim.craft, s.inspected); s.Planning() && c != nil && s.view.Mover.Opposes(&c.Aircraft) {
		return c
	}
	return nil
}

func (s *Scene) cards(f *ui.Frame) (offers []skyhud.Offer, own *skyhud.Offer) {
	p := s.planner
	w := scribe{f, p, s.view}
	for i := range p.offers {
		card := w.offerCard(i)
		card.Choose = func() { s.takeOffer(f, i) }
		offers = append(offers, card)
	}
	// While an offer is pointed at, the player's own plan stays beside it to be compared.
	for _, plan := range []*study{s.panel.plan, p.current} {
		if plan != nil && len(plan.Steps) > 0 && p.offerOf(plan) < 0 {
			return offers, w.ownCard(plan)
		}
	}
	return offers, nil
}

// featured is the aircraft on the bar: one that the player points at or has asked for, or else the mover.
func (s *Scene) featured() *skymap.Craft {
	switch {
	case s.aim.craft != nil && s.previewing() == nil:
		return s.aim.craft
	case s.inspected != nil && len(s.aim.ends) == 0:
		return s.inspected
	case s.view.Mover != nil:
		return s.view.Mover
	}
	return s.view.Craft[0]
}

func (s *Scene) showPilot(f *ui.Frame, r ui.Rect) {
	c := s.featured()
	luck := skyhud.Plate(f, r, s.view, c)
	if c.Commanded && !s.layout(f).Folded {
		hud.LuckSwitch(f, luck, &s.Stage.Settings.LuckOffers)
	}
}

func (s *Scene) showCommit(f *ui.Frame, r ui.Rect) {
	if !s.Planning() {
		s.ShowSkip(f, r)
		return
	}
	control, plan := ui.Control{ID: "fly", Rect: r, Label: f.T("sky.fly"), Key: input.Commit}, s.planner.current
	if plan == nil {
		control.Why = f.T("sky.no_plan")
	} else {
		control.Why = refusal(f, plan.trace.Unfinished)
	}
	if !f.Poster(ui.Button{Control: control}, s.livery()) {
		return
	}
	known := func() bool { return s.planner.forecastOf(plan) != nil }
	s.once(f, known, func(f *ui.Frame) { s.Commit(f, s.warnOf(f, plan), s.commit) })
}

func (s *Scene) commit(*ui.Frame) {
	s.Play(battle.Fly(s.planner.current.Plan))
}
