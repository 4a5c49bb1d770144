package road

import (
	"cmp"

	"sabreandbullet/game/input"
	"sabreandbullet/game/lang"
	"sabreandbullet/rules/pursuit"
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
	s.ShowSheets(f, l, s.commit)
	switch s.Phase {
	case hud.Asking:
		s.showQuestion(f, l)
	case hud.HandingOver:
		s.showHandOver(f)
	case hud.Over:
		hud.Conclude(f, s.stage, s.battle.Mission(), s.result(f))
	default:
	}
	s.Pause.Show(f, s.stage)
}

func (s *Scene) showMap(f *ui.Frame, l hud.Layout) {
	pointing, steering := f.Map()
	if f.Live() && s.Planning() {
		s.steerPlan(f, pointing, steering)
	}
	s.SkipOnConfirm(f, steering)
	s.view.Camera.Steer(f, pointing, true)
	s.view.DrawGround(f, l.Clear)
	s.view.DrawScale(f, ui.Pt(l.Card.X+36, l.Card.Y-18))
	if s.Log.Open {
		s.view.Hide(s.Log.Area(l))
	}
	if s.Planning() {
		s.view.Labels.Reserve(ui.R(l.Card.Right(), l.Map.Bottom()-54, l.Map.W, 54))
		s.drawPlan(f)
	}
	s.view.DrawVehicles(f)
	s.view.DrawBadges(f)
	if s.Planning() {
		s.showPins(f)
	}
	s.view.DrawNames(f)
	if hero := s.view.Hero; hero != nil {
		f.Landmark("hero", "", s.view.Camera.ToScreen(hero.Point()))
	}
	hud.RoadBorder(f, l, s.view)
	if s.Planning() && s.Offer == nil {
		icon, text := s.hint(f)
		hud.Hint(f, l, icon, text)
	} else if s.Phase == hud.Thinking && s.due != nil {
		hud.Hint(f, l, "computer", f.T("sky.thinking", lang.With("name", s.due.Short(f))))
	}
}

func (s *Scene) showTop(f *ui.Frame, l hud.Layout) {
	m, round := s.battle.Mission(), s.view.Round
	if !s.view.Busy() {
		round = s.battle.Round()
	}
	f.Steady("heading", func() {
		hud.Heading(f, l.Heading, round, hud.RoadTitle(f, m), hud.RoadObjective(f, m, s.view))
		if briefing := view.Localized(f, m.Briefing); briefing != "" {
			f.Use(ui.Control{ID: "briefing", Rect: l.Heading, Passive: true, Tip: ui.Tip{Title: hud.RoadTitle(f, m), Body: briefing}})
		}
		hud.RoadStory(f, l, s.view)
	})
	f.Steady("course", func() {
		if c := hud.CourseStrip(f, l, s.view); c != nil {
			s.inspected = c
			s.view.Camera.Reveal(c.Point(), l.Map.H/2.2)
		}
		s.showHeight(f, l)
	})
	tools := hud.Tools{
		Advise: s.askAdvice, Centre: func() { s.inspected = nil; s.view.ShowAll() }, Camera: &s.view.Camera,
		Wingmen: "drivers", Entrusted: s.entrusted != [pursuit.MaxUnits]bool{}, OfferWingmen: func() { s.offerWingmen(f, l) },
	}
	if s.Planning() && len(s.planner.history) > 0 {
		tools.Undo = s.planner.undo
	}
	s.ShowTools(f, l, tools)
}

// featured is the vehicle on the card.
func (s *Scene) featured() *view.Car { return cmp.Or(s.inspected, s.view.Hero, s.view.Cars[0]) }

// commanded is the vehicle that the orders on the bar are for, or were last.
func (s *Scene) commanded() *view.Car { return cmp.Or(s.view.Hero, s.view.Cars[0]) }

func (s *Scene) showBar(f *ui.Frame, l hud.Layout) {
	hud.Bar(f, l.Bar)
	c := s.featured()
	f.Steady("card", func() {
		if luck := hud.Driver(f, l, s.view, c); s.human(c.Side) {
			hud.LuckSwitch(f, luck, &s.stage.Settings.LuckOffers)
		}
	})
	room, gap, distances, orders := l.Orders, 14.0, 84.0, 340.0
	if l.Compact {
		gap, distances, orders = 9, 66, 295
	}
	f.Steady("orders", func() {
		s.showDistances(f, room.CutRight(distances))
		room.CutRight(gap)
		s.showOrders(f, room.CutRight(orders))
		room.CutRight(gap)
		s.showPresets(f, room.CutTop(30).Move(0, -3))
	})
	f.Steady("chart", func() { s.showChart(f, room.Move(0, 3)) })
	f.Steady("forecast", func() { s.showForecast(f, l.Forecast) })
	f.Steady("commit", func() { s.showCommit(f, l.Commit) })
}

func (s *Scene) showCommit(f *ui.Frame, r ui.Rect) {
	if !s.Planning() {
		s.ShowSkip(f, r)
		return
	}
	control := ui.Control{ID: "drive", Rect: r, Label: s.due.Say(f, "road.drive"), Key: input.Commit, Default: true}
	if !f.Poster(ui.Button{Control: control}, ui.LiveryOf(s.due.Paint())) {
		return
	}
	s.Commit(f, s.warnOf(f), s.commit)
}

func (s *Scene) commit(f *ui.Frame) {
	// Where the focus was left would tell the next player what this one last touched.
	f.Focus("")
	p := s.planner
	s.habits[p.id], s.inspected = p.habit(), nil
	s.play(p.move(&s.seen))
}
