package road

import (
	"cmp"

	"sabreandbullet/game/input"
	"sabreandbullet/game/lang"
	"sabreandbullet/scenes/internal/desk"
	"sabreandbullet/scenes/internal/hud"
	"sabreandbullet/scenes/internal/hud/roadhud"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view/roadmap"
)

// Show lays out the map, the panels over it, and whatever is being asked.
func (s *Scene) Show(f *ui.Frame) {
	l := hud.LayoutFor(f.Bounds)
	s.showMap(f, l)
	s.showTop(f, l)
	s.showBar(f, l)
	s.showCoach(f)
	s.showDuel(f, l)
	s.ShowSheets(f, l, desk.Sheets{
		Give: s.commit, Ask: s.showQuestion, HandOver: s.showHandOver, Report: s.report, Story: &s.view.Story,
	})
}

func (s *Scene) showMap(f *ui.Frame, l hud.Layout) {
	const compass = 120
	pointing, steering := f.Map()
	if f.Live() && s.Planning() {
		s.steerPlan(f, pointing, steering)
	}
	s.SkipOnConfirm(f, steering)
	s.view.Camera.Steer(f, pointing, true)
	s.view.DrawGround(f, l.Clear)
	s.view.DrawScale(f, ui.Pt(l.Card.X+36, l.Card.Y-18))
	s.view.Labels.Reserve(ui.R(l.Map.Right()-compass, l.Map.Bottom()-compass, compass, compass))
	if s.Log.Open {
		s.view.Hide(s.Log.Area(l))
	}
	if s.Planning() {
		s.view.Hide(s.chartBox(l))
		s.view.Labels.Reserve(ui.R(l.Card.Right(), l.Map.Bottom()-54-s.chartBox(l).H, l.Map.W, 54))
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
	roadhud.Border(f, l, s.view)
	if s.Planning() && s.Offer == nil && s.duel == nil {
		icon, text := s.hint(f)
		l.Map.H -= s.chartBox(l).H
		hud.Hint(f, l, icon, text)
	} else if s.Pondering() && !s.DrivingOn() {
		hud.Hint(f, l, "computer", f.T("sky.thinking", lang.With("name", s.due.Short(f))))
	}
}

func (s *Scene) showTop(f *ui.Frame, l hud.Layout) {
	round := s.view.Round
	if !s.view.Busy() {
		round = s.Match.Round()
	}
	s.inspected = cmp.Or(roadhud.Top(f, l, s.view, round), s.inspected)
	f.Steady("height", func() { s.showHeight(f, l) })
	tools := desk.Tools{
		Centre: func() { s.inspected = nil; s.view.ShowAll() }, Camera: &s.view.Camera,
		Wingmen: "drivers", OfferWingmen: func() { s.offerWingmen(f, l) },
	}
	if s.Planning() && len(s.planner.history) > 0 {
		tools.Undo = s.planner.undo
	}
	s.ShowTools(f, l, tools)
}

// featured is the vehicle on the card.
func (s *Scene) featured() *roadmap.Car { return cmp.Or(s.inspected, s.view.Hero, s.view.Cars[0]) }

// commanded is the vehicle that the orders on the bar are for, or were last.
func (s *Scene) commanded() *roadmap.Car { return cmp.Or(s.view.Hero, s.view.Cars[0]) }

func (s *Scene) showBar(f *ui.Frame, l hud.Layout) {
	hud.PaperBar(f, l.Bar)
	c := s.featured()
	f.Steady("card", func() {
		if luck := roadhud.Driver(f, l, s.view, c); s.Match.Human(c.Side) {
			hud.LuckSwitch(f, luck, &s.Stage.Settings.LuckOffers)
		}
	})
	room, gap, orders, forecast := l.Bar.Inset(0, 10), 16.0, 340.0, 184.0
	if l.Compact {
		gap, orders, forecast = 10, 284, 164
	}
	room.CutRight(l.Bar.Right() - l.Commit.Right())
	room.CutLeft(l.Orders.X - l.Bar.X)
	commit := room.CutRight(l.Commit.W)
	room.CutRight(gap)
	f.Steady("paces", func() { s.showPaces(f, room.CutLeft(room.W-orders-forecast-2*gap)) })
	room.CutLeft(gap)
	f.Steady("orders", func() { s.showOrders(f, room.CutLeft(orders)) })
	f.Steady("forecast", func() { s.showForecast(f, room.CutRight(forecast)) })
	f.Steady("chart", func() { s.showChart(f, s.chartBox(l)) })
	f.Steady("commit", func() {
		s.showTuneKey(f, commit.CutTop(ui.Finger))
		s.showCommit(f, commit.Inset(0, 7))
	})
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
	s.once(f, &s.planner.exchangeKnown, func(f *ui.Frame) { s.Commit(f, s.warnOf(f), s.commit) })
}

func (s *Scene) commit(f *ui.Frame) {
	// The focus, or an open chart, would tell the next player what this one last touched.
	f.Focus("")
	s.tuning = s.tuning && !s.Match.HotSeat()
	p := s.planner
	s.habits[p.id], s.inspected = p.habit(), nil
	s.Play(p.move(&s.seen))
}
