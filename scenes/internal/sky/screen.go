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

// Show lays out the map, the panels over it, and whatever is being asked.
func (s *Scene) Show(f *ui.Frame) {
	l := hud.LayoutFor(f.Bounds)
	s.showMap(f, l)
	s.showTop(f, l)
	s.showBar(f, l)
	s.showCoach(f)
	if s.Match.HotSeat() && (s.Planning() || s.Phase == desk.Asking) {
		s.cue.show(f, l)
	}
	s.ShowSheets(f, l, desk.Sheets{Give: s.commit, Ask: s.showQuestion, Report: s.report, Story: &s.view.Story})
}

func (s *Scene) showMap(f *ui.Frame, l hud.Layout) {
	pointing, steering := f.Map()
	wheelTaken := false
	if f.Live() && s.Planning() {
		wheelTaken = s.steerPlan(f, pointing, steering)
	}
	s.SkipOnConfirm(f, steering)
	s.view.Camera.Steer(f, pointing, !wheelTaken)
	s.view.Open = l.Clear
	s.view.Open.CutBottom(70)
	s.view.DrawGround(f, l.Clear)
	if s.Log.Open {
		s.view.Hide(s.Log.Area(l))
	}
	var target *skymap.Craft
	if s.Planning() {
		s.drawPlan(f)
	}
	s.view.DrawAircraft(f)
	if s.Planning() {
		s.drawMarks(f)
		s.view.Labels.Reserve(stripArea(l))
		s.view.Hide(s.strip)
		s.view.Hide(s.hintBox)
		s.view.DrawBadges(f)
		s.showPins(f, s.drawn())
		target = s.showTarget(f, s.drawn())
	} else {
		s.view.DrawBadges(f)
	}
	s.view.DrawNames(f, target)
	if s.Planning() && s.planner.current == nil {
		s.view.NameReach(f, s.planner.regions)
	}
	hud.Neatline(f, l.Map)
	switch s.Phase {
	case desk.Planning:
		if s.Offer == nil {
			f.Steady("strip", func() { s.showStrip(f, l) })
			icon, text := s.hint(f)
			s.hintBox = hud.Hint(f, l, icon, text)
		}
	case desk.Thinking:
		hud.Hint(f, l, "computer", f.T("sky.thinking", lang.With("name", s.view.Mover.Person.Short(f))))
	default:
	}
	for _, c := range s.view.Craft {
		f.Landmark("unit."+string(c.ID), c.Person.Short(f), s.view.Camera.ToScreen(c.Place()))
	}
}

func (s *Scene) showTop(f *ui.Frame, l hud.Layout) {
	s.inspected = cmp.Or(skyhud.Top(f, l, s.view, s.view.Round), s.inspected)
	tools := desk.Tools{
		Centre: s.view.ShowAll, Danger: &s.danger, Camera: &s.view.Camera,
		Wingmen: "wingmen", OfferWingmen: func() { s.offerWingmen(f, l) },
	}
	if s.Planning() {
		if tools.Centre = s.frameMover; len(s.planner.history) > 0 {
			tools.Undo = func() { s.planner.undo(); s.advice = "" }
		}
	}
	s.ShowTools(f, l, tools)
}

// featured is the aircraft on the card: one that the player points at or has asked for, or else the mover.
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

func (s *Scene) showBar(f *ui.Frame, l hud.Layout) {
	hud.Bar(f, l.Bar)
	c, shots := s.featured(), 0
	if s.Planning() && c == s.view.Mover {
		shots = s.drawn().Shots()
	}
	f.Steady("card", func() {
		luck := skyhud.Pilot(f, l, s.view, c, shots)
		if c.Commanded {
			hud.LuckSwitch(f, luck, &s.Stage.Settings.LuckOffers)
		}
	})
	orders := l.Orders
	f.Steady("throttle", func() { s.showThrottle(f, orders.CutRight(throttleWidth)) })
	orders.CutRight(10)
	f.Steady("orders", func() { s.showOrders(f, orders) })
	f.Steady("forecast", func() { s.showForecast(f, l.Forecast) })
	f.Steady("commit", func() { s.showCommit(f, l.Commit) })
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
