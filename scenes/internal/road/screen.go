package road

import (
	"cmp"

	"sabreandbullet/audio"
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
	s.log.Show(f, l, s.view.LogLength(), func(i int) view.Line { return s.view.LogLine(f, i) })
	if f.Take(input.Back) {
		s.pause.Open()
	}
	hud.ShowOffer(f, &s.offer)
	switch s.phase {
	case planning:
		s.showWarning(f)
	case asking:
		s.showQuestion(f, l)
	case handingOver:
		s.showHandOver(f)
	case over:
		hud.Conclude(f, s.stage, s.battle.Mission(), s.result(f))
	default:
	}
	s.pause.Show(f, s.stage)
}

func (s *Scene) showMap(f *ui.Frame, l hud.Layout) {
	pointing, steering := f.Map()
	if f.Live() && s.phase == planning {
		s.steerPlan(f, pointing, steering)
	} else if s.phase == watching && steering && f.Take(input.Confirm) {
		s.view.Skip(f)
	}
	s.view.Camera.Steer(f, pointing, true)
	s.view.DrawGround(f, l.Clear)
	s.view.DrawScale(f, ui.Pt(l.Card.X+36, l.Card.Y-18))
	if s.log.Open {
		s.view.Labels.Reserve(s.log.Area(l))
	}
	if s.phase == planning {
		s.view.Labels.Reserve(ui.R(l.Card.Right(), l.Map.Bottom()-54, l.Map.W, 54))
		s.drawPlan(f)
	}
	s.view.DrawVehicles(f)
	s.view.DrawBadges(f)
	if s.phase == planning {
		s.showPins(f)
	}
	s.view.DrawNames(f)
	if hero := s.view.Hero; hero != nil {
		f.Landmark("hero", "", s.view.Camera.ToScreen(hero.Point()))
	}
	hud.RoadBorder(f, l, s.view)
	if s.phase == planning && s.offer == nil {
		icon, text := s.hint(f)
		hud.Hint(f, l, icon, text)
	} else if s.phase == thinking && s.due != nil {
		hud.Hint(f, l, "computer", f.T("sky.thinking", lang.With("name", s.due.Short(f))))
	}
}

func (s *Scene) showTop(f *ui.Frame, l hud.Layout) {
	m, round := s.battle.Mission(), s.view.Round
	if !s.view.Busy() {
		round = s.battle.Round()
	}
	hud.Heading(f, l.Heading, round, hud.RoadTitle(f, m), hud.RoadObjective(f, m, s.view))
	if briefing := view.Localized(f, m.Briefing); briefing != "" {
		f.Use(ui.Control{ID: "briefing", Rect: l.Heading, Passive: true, Tip: ui.Tip{Title: hud.RoadTitle(f, m), Body: briefing}})
	}
	hud.RoadStory(f, l, s.view)
	if c := hud.CourseStrip(f, l, s.view); c != nil {
		s.inspected = c
		s.view.Camera.Reveal(c.Point(), l.Map.H/2.2)
	}
	s.showHeight(f, l)
	corner := hud.Corner{Map: l.Map}
	tool := func(id, icon string, key input.Action, on bool, why string) bool {
		b := hud.Tool(f, id, icon, key)
		b.On, b.Why = on, why
		return corner.Button(f, b)
	}
	noUndo := s.notNow(f)
	if s.phase == planning && len(s.planner.history) == 0 {
		noUndo = f.T("sky.nothing_to_undo")
	}
	if tool("menu", "menu", input.Menu, false, "") {
		s.pause.Open()
	}
	if tool("undo", "undo", input.Undo, false, noUndo) {
		s.planner.undo()
	}
	if tool("advice", "bulb", input.Advice, false, s.notNow(f)) {
		s.askAdvice()
	}
	if tool("log", "log", input.Log, s.log.Open, "") {
		s.log.Open = !s.log.Open
	}
	if tool("drivers", "computer", "", s.entrusted != [pursuit.MaxUnits]bool{}, "") {
		s.offerWingmen(f, l)
	}
	if corner.CameraButtons(f, &s.view.Camera) {
		s.inspected = nil
		s.view.ShowAll()
	}
}

// notNow is why no order can be given; empty while planning.
func (s *Scene) notNow(f *ui.Frame) string {
	if s.phase == planning {
		return ""
	}
	return f.T("sky.not_now")
}

// featured is the vehicle on the card.
func (s *Scene) featured() *view.Car { return cmp.Or(s.inspected, s.view.Hero, s.view.Cars[0]) }

// commanded is the vehicle that the orders on the bar are for, or were last.
func (s *Scene) commanded() *view.Car { return cmp.Or(s.view.Hero, s.view.Cars[0]) }

func (s *Scene) showBar(f *ui.Frame, l hud.Layout) {
	hud.Bar(f, l.Bar)
	c := s.featured()
	if luck := hud.Driver(f, l, s.view, c); s.human(c.Side) {
		hud.LuckSwitch(f, luck, &s.stage.Settings.LuckOffers)
	}
	room, gap, distances, orders := l.Orders, 14.0, 84.0, 340.0
	if l.Compact {
		gap, distances, orders = 9, 66, 295
	}
	s.showDistances(f, room.CutRight(distances))
	room.CutRight(gap)
	s.showOrders(f, room.CutRight(orders))
	room.CutRight(gap)
	s.showPresets(f, room.CutTop(30).Move(0, -3))
	s.showChart(f, room.Move(0, 3))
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
	control := ui.Control{ID: "drive", Rect: r, Label: s.due.Say(f, "road.drive"), Key: input.Commit, Default: true}
	if !f.Poster(ui.Button{Control: control}, ui.LiveryOf(s.due.Paint())) {
		return
	}
	if s.warning = s.warnOf(f); s.warning == nil {
		s.commit(f)
	}
}

func (s *Scene) commit(f *ui.Frame) {
	f.Sound.Play(audio.Commit, 0)
	f.LeavePanel()
	// Where the focus was left would tell the next player what this one last touched.
	f.Focus("")
	p := s.planner
	s.habits[p.id], s.inspected = p.habit(), nil
	s.play(p.move(&s.seen))
}
