package road

import (
	"cmp"
	"slices"

	"sabreandbullet/game/input"
	"sabreandbullet/game/lang"
	"sabreandbullet/rules/pursuit"
	"sabreandbullet/scenes/internal/hud"
	"sabreandbullet/scenes/internal/ui"
)

// firstTileSlot is the number key of the first tile; the presets have those before it.
const firstTileSlot = 4

// tile is a button of the order bar. Its words are under road.order.ID in the catalogue.
type tile struct {
	id, icon string
	// fixed orders cannot be changed in the middle of a round.
	fixed bool
	// state reports whether the order is given, and why it cannot be.
	state func(p *planner) (on bool, why pursuit.Reason)
	press func(s *Scene, f *ui.Frame, over ui.Rect)
}

func toggle(field func(o *pursuit.Orders) *bool) func(*Scene, *ui.Frame, ui.Rect) {
	return func(s *Scene, _ *ui.Frame, _ ui.Rect) {
		s.planner.amend(func(o *pursuit.Orders) { *field(o) = !*field(o) })
	}
}

var (
	driftTile = tile{id: "drift", icon: "drift", press: (*Scene).offerDrifts, state: func(p *planner) (bool, pursuit.Reason) {
		if p.state.Entrants[p.id].Machine.Class == pursuit.Ship {
			return false, pursuit.NoDrift
		}
		if p.turn() == nil {
			return false, pursuit.NotATurn
		}
		return len(p.orders.Drifts) > 0, ""
	}}
	forkTile = tile{id: "fork", icon: "fork", press: toggle(func(o *pursuit.Orders) *bool { return &o.TurnOff }), state: func(p *planner) (bool, pursuit.Reason) {
		_, why := p.seat.NextFork()
		return p.orders.TurnOff, why
	}}
	preciseTile = tile{id: "precise", icon: "precise", fixed: true, press: toggle(func(o *pursuit.Orders) *bool { return &o.Precise }),
		state: func(p *planner) (bool, pursuit.Reason) { return p.orders.Precise, "" }}
	contestTile = actionTile("contest", "ram-car", (*Scene).offerContests, contests[:]...)
	fireTile    = actionTile("fire", "crosshair", (*Scene).offerTargets, pursuit.Fire)
)

// actionTile offers some kinds of action, against everybody in reach.
func actionTile(id, icon string, press func(*Scene, *ui.Frame, ui.Rect), kinds ...pursuit.ActionKind) tile {
	state := func(p *planner) (on bool, why pursuit.Reason) {
		on = slices.Contains(kinds, p.orders.Action.Kind)
		if kinds[0] == pursuit.Fire && len(p.state.Entrants[p.id].Machine.Weapons) > 0 {
			return on, p.whyNoAttack()
		}
		if why = p.seat.WhyNotAttack(p.orders); why != "" {
			return on, why
		}
		for _, kind := range kinds {
			if _, why = p.seat.Targets(kind); why == "" {
				break
			}
		}
		return on, why
	}
	return tile{id, icon, true, state, press}
}

func (s *Scene) refusal(f *ui.Frame, why pursuit.Reason) string {
	if why == "" {
		return ""
	}
	return s.commanded().Say(f, "road.why."+string(why))
}

// whyFixed is why an order that holds for the whole round cannot be given now.
func (s *Scene) whyFixed(f *ui.Frame) string {
	if s.planner != nil && s.planner.midRound {
		return f.T("road.why.mid_round")
	}
	return s.NotNow(f)
}

func (c console) orders() (keys []hud.Order) {
	f, car := c.f, c.commanded()
	for i, t := range []tile{driftTile, forkTile, preciseTile, contestTile, fireTile} {
		words := "road.order." + t.id
		b := ui.Button{Icon: t.icon}
		b.Control = ui.Control{ID: t.id, Label: car.Say(f, words), Key: input.Slot(firstTileSlot + i), Why: c.NotNow(f)}
		b.Tip = ui.Tip{Title: b.Label, Body: car.Say(f, words+"_tip")}
		if t.fixed {
			b.Why = c.whyFixed(f)
		}
		if c.planner != nil {
			var why pursuit.Reason
			if b.On, why = t.state(c.planner); !b.On {
				b.Why = cmp.Or(b.Why, c.refusal(f, why))
			}
		}
		keys = append(keys, hud.Order{Button: b, Do: func(key ui.Rect) { t.press(c.Scene, f, key) }})
	}
	return keys
}

// offerDrifts lists the depths of drift for a turn, each with what it would make of the round.
func (s *Scene) offerDrifts(f *ui.Frame, over ui.Rect) {
	p := s.planner
	turn := *p.turn()
	s.Offer = &hud.Offer{Over: s.layout(f).AboveBar(over), Width: 560, Columns: 2}
	for classes := range pursuit.MaxDrift + 1 {
		o, why := p.withDrift(turn, classes)
		b := ui.Button{Control: ui.Control{Label: f.T("road.drift.none"), Why: s.refusal(f, why), Default: classes == 1}, On: classes == turn.Drift, Size: 14}
		if classes > 0 {
			b.Label = f.N("road.drift.shed", classes)
		}
		if why == "" {
			forecast := p.seat.Outlook(o).Right
			b.Note = f.T("road.drift.note", lang.With("distance", s.view.Measures().Distance(f, forecast.Distance)), lang.With("chance", ui.Percent(forecast.Clean.Float())))
		}
		s.Offer.Add(b, func() { p.mark = turn.Mark + 1; p.tune(o) })
	}
}

// actions lists what can be done of one kind, against the nearest few.
func (p *planner) actions(kind pursuit.ActionKind) (actions []pursuit.Action) {
	const mostTargets = 3
	targets, _ := p.seat.Targets(kind)
	for _, target := range targets[:min(len(targets), mostTargets)] {
		if actions = append(actions, pursuit.Action{Kind: kind, Target: target}); kind == pursuit.Ram {
			actions = append(actions, pursuit.Action{Kind: kind, Target: target, Spare: true})
		}
	}
	return actions
}

func (s *Scene) actionName(f *ui.Frame, a pursuit.Action) string {
	key := "road.action." + string(a.Kind)
	if a.Spare {
		key += "_spare"
	}
	return f.T(key, lang.With("name", s.view.Cars[a.Target].Short(f)))
}

// offerTargets takes back the order to fire, or else lists the choices, unless there is only one.
func (s *Scene) offerTargets(f *ui.Frame, over ui.Rect) {
	p := s.planner
	actions := p.actions(pursuit.Fire)
	switch {
	case p.orders.Action.Kind == pursuit.Fire:
		p.order(pursuit.Action{})
		return
	case p.inTheatre():
		s.once(f, &p.salvosKnown, func(f *ui.Frame) { s.offerSalvos(f, over) })
		return
	case len(actions) == 1:
		p.order(actions[0])
		return
	}
	s.Offer = &hud.Offer{Over: s.layout(f).AboveBar(over), Width: 640, Columns: 2}
	for _, a := range actions {
		tip, chance := s.actionOdds(f, a)
		b := ui.Button{Icon: "crosshair", Size: 14}
		b.Note = f.T("road.action.chance", lang.With("chance", ui.Percent(chance.Float())))
		b.Control = ui.Control{Label: tip.Title, Tip: tip}
		s.Offer.Add(b, func() { p.order(a) })
	}
}
