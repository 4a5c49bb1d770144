package sky

import (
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
func (s *Scene) showConsole(f *ui.Frame) {
	keys := orders{Scene: s, f: f}
	c := skyhud.Console{
		Tiles: keys.tiles(), Throttle: keys.throttle(), Pilot: s.showPilot, Commit: s.showCommit, Details: &s.details,
	}
	switch s.Phase {
	case desk.Planning:
		all := int(s.planner.state.Moving().Speed)
		c.Livery, c.Extras, c.Hint = s.livery(), keys.extras(), s.hint(f)
		c.Movement = skyhud.Movement{Spent: all - s.drawn().trace.Left, All: all}
		c.Offers, c.Own = s.cards(f)
	case desk.Thinking:
		name := lang.With("name", s.view.Mover.Person.Short(f))
		c.Hint = skyhud.Hint{Icon: "computer", Text: f.T("sky.thinking", name)}
	default:
	}
	shown := c.Show(f, f.Bounds)
	s.console.Covers, s.console.Corner = shown.Covers, shown.Corner
	if !f.Drawing() {
		s.console.Pointed = shown.Pointed
	}
	if shown.Act != nil && s.Planning() {
		shown.Act()
	}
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
	if c.Commanded {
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
