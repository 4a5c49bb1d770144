package sky

import (
	"sabreandbullet/audio"
	"sabreandbullet/game/input"
	"sabreandbullet/game/lang"
	"sabreandbullet/rules/battle"
	"sabreandbullet/scenes/internal/hud"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view"
)

// Show lays out the map, the panels over it, and whatever is being asked.
func (s *Scene) Show(f *ui.Frame) {
	l := hud.LayoutFor(f.Bounds)
	s.showMap(f, l)
	s.showTop(f, l)
	s.showBar(f, l)
	s.showCoach(f)
	s.log.Show(f, l, s.view.LogLength(), func(i int) view.Line { return s.view.LogLine(f, i) })
	if f.Take(input.Back) {
		s.pause.Open()
	}
	hud.ShowOffer(f, &s.flyout)
	switch s.phase {
	case planning:
		s.showWarningDialog(f)
	case asking:
		s.showQuestion(f, l)
	case over:
		hud.Conclude(f, s.stage, s.battle.Mission(), s.result(f))
	default:
	}
	s.pause.Show(f, s.stage)
}

func (s *Scene) showMap(f *ui.Frame, l hud.Layout) {
	pointing, steering := f.Map()
	wheelTaken := false
	if f.Live() && s.phase == planning {
		wheelTaken = s.steerPlan(f, pointing, steering)
	} else if s.phase == watching && steering && f.Take(input.Confirm) {
		s.view.Skip(f)
	}
	s.view.Camera.Steer(f, pointing, !wheelTaken)
	s.view.DrawGround(f, l.Clear)
	if s.log.Open {
		s.view.Labels.Reserve(s.log.Area(l))
	}
	var target *view.Craft
	if s.phase == planning {
		s.drawPlan(f)
	}
	s.view.DrawAircraft(f)
	if s.phase == planning {
		s.drawMarks(f)
		s.view.Labels.Reserve(stripArea(l))
		s.view.DrawBadges(f)
		s.showPins(f, s.drawn())
		target = s.showTarget(f, s.drawn())
	} else {
		s.view.DrawBadges(f)
	}
	s.view.DrawNames(f, target)
	hud.Neatline(f, l.Map)
	switch s.phase {
	case planning:
		if s.flyout == nil {
			s.showStrip(f, l)
			icon, text := s.hint(f)
			hud.Hint(f, l, icon, text)
		}
	case thinking:
		hud.Hint(f, l, "computer", f.T("sky.thinking", lang.With("name", s.view.Mover.Person.Short(f))))
	default:
	}
	for _, c := range s.view.Craft {
		f.Landmark("unit."+string(c.ID), c.Person.Short(f), s.view.Camera.ToScreen(c.Place()))
	}
}

func (s *Scene) showTop(f *ui.Frame, l hud.Layout) {
	m := s.battle.Mission()
	hud.Heading(f, l.Heading, s.view.Round, hud.MissionTitle(f, m), hud.SkyObjective(f, m))
	s.view.Covered = hud.Objectives(f, l, &s.view.Story)
	if c := hud.Initiative(f, l, s.view); c != nil {
		s.inspected = c
		s.view.Camera.Reveal(c.Place(), l.Map.H/2.2)
	}
	corner := hud.Corner{Map: l.Map}
	tool := func(id, icon string, key input.Action, on bool, why string) bool {
		b := hud.Tool(f, id, icon, key)
		b.On, b.Why = on, why
		return corner.Button(f, b)
	}
	notNow, noUndo := "", ""
	if s.phase != planning {
		notNow, noUndo = f.T("sky.not_now"), f.T("sky.not_now")
	} else if len(s.planner.history) == 0 {
		noUndo = f.T("sky.nothing_to_undo")
	}
	if tool("menu", "menu", input.Menu, false, "") {
		s.pause.Open()
	}
	if tool("undo", "undo", input.Undo, false, noUndo) {
		s.planner.undo()
		s.advice = ""
	}
	if tool("advice", "bulb", input.Advice, false, notNow) {
		s.askAdvice()
	}
	if tool("danger", "eye", input.Danger, s.danger, "") {
		s.danger = !s.danger
	}
	if tool("log", "log", input.Log, s.log.Open, "") {
		s.log.Open = !s.log.Open
	}
	if tool("wingmen", "computer", "", len(s.entrusted) > 0, "") {
		s.offerWingmen(f, l)
	}
	if corner.CameraButtons(f, &s.view.Camera) {
		if s.phase == planning {
			s.frameMover()
		} else {
			s.view.ShowAll()
		}
	}
}

// featured is the aircraft on the card: one that the player points at or has asked for, or else the mover.
func (s *Scene) featured() *view.Craft {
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
	if s.phase == planning && c == s.view.Mover {
		shots = s.drawn().Shots()
	}
	luck := hud.Pilot(f, l, c, shots)
	if c.Commanded && hud.LuckSwitch(f, luck, &s.stage.Settings.LuckOffers) && s.phase == planning {
		s.planner.reconsider(forecastLuck(s.stage.Settings.LuckOffers))
	}
	orders := l.Orders
	s.showThrottle(f, orders.CutRight(throttleWidth))
	orders.CutRight(10)
	s.showOrders(f, orders)
	s.showForecast(f, l.Forecast)
	s.showCommit(f, l.Commit)
}

func (s *Scene) showCommit(f *ui.Frame, r ui.Rect) {
	if s.phase != planning {
		if hud.Skip(f, r, s.phase == watching || s.phase == thinking) {
			s.view.Skip(f)
		}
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
	if s.warning = s.warnOf(f, plan); s.warning == nil {
		s.commit(f)
	}
}

func (s *Scene) commit(f *ui.Frame) {
	f.Sound.Play(audio.Commit, 0)
	f.LeavePanel()
	s.play(battle.Fly(s.planner.current.Plan))
}
