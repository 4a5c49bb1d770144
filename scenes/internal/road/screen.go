package road

import (
	"cmp"

	"sabreandbullet/game/input"
	"sabreandbullet/scenes/internal/desk"
	"sabreandbullet/scenes/internal/hud"
	"sabreandbullet/scenes/internal/hud/roadhud"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view/roadmap"
)

// Show lays out the map, the panels over it, and whatever is being asked.
func (s *Scene) Show(f *ui.Frame) {
	c := console{s, f, s.layout(f)}
	s.CloseDockOnBack(f, c.at)
	// Marks that strayed under the bar would have it painted again whenever the camera moves.
	f.Clip(c.at.Map, func() { s.showMap(c) })
	round := s.view.Round
	if !s.view.Busy() {
		round = s.Match.Round()
	}
	s.inspected = cmp.Or(roadhud.Top(f, c.at, s.view, round, cmp.Or(s.PracticeSlip(f), s.coaching(f))), s.inspected)
	s.ShowTools(f, c.at, c.tools())
	c.show()
	s.Coach.PointOut(f, s.view.Calm)
	if s.duel != nil {
		s.duel.Show(f, c.at.SheetRoom())
	}
	s.ShowSheets(f, c.at, desk.Sheets{
		Give: s.commit, Ask: s.showQuestion, HandOver: s.showHandOver, Report: s.report, Story: &s.view.Story,
	})
}

func (s *Scene) layout(f *ui.Frame) hud.Layout { return s.Unfold(roadhud.LayoutFor(f.Bounds, s.view)) }

// open is the part of the map that the camera may use.
func (s *Scene) open(l hud.Layout) ui.Rect {
	open := l.Clear.Without(s.Overlay(l))
	if l.Folded {
		return open.Without(s.chartBox(l))
	}
	return open
}

func (s *Scene) showMap(c console) {
	const compass = 120
	f, l := c.f, c.at
	pointing, steering := f.Map()
	if f.Live() && s.Planning() {
		s.steerPlan(f, pointing, steering)
	}
	s.SkipOnConfirm(f, steering)
	s.view.Camera.Steer(f, pointing, true)
	room := l.Clear
	if l.Folded {
		room = s.open(l)
	}
	s.view.DrawGround(f, room)
	roadhud.Scale(f, l, s.view)
	s.view.Hide(s.Overlay(l))
	s.view.Hide(s.chartBox(l))
	if !l.Folded {
		s.view.Labels.Reserve(ui.R(l.Map.Right()-compass, l.Map.Bottom()-compass, compass, compass))
		s.view.Labels.Reserve(ui.R(l.Card.Right(), l.Map.Bottom()-54-s.chartBox(l).H, l.Map.W, 54))
	}
	if s.Planning() {
		s.drawPlan(f)
	}
	s.view.DrawVehicles(f)
	s.view.DrawBadges(f)
	if s.Planning() {
		s.showPins(f)
	}
	s.view.DrawNames(f)
	s.Remarks.Show(f)
	if hero := s.view.Hero; hero != nil {
		f.Landmark("hero", "", s.view.Camera.ToScreen(hero.Point()))
	}
	roadhud.Border(f, l, s.view)
}

// featured is the vehicle on the card.
func (s *Scene) featured() *roadmap.Car { return cmp.Or(s.inspected, s.view.Hero, s.view.Cars[0]) }

// commanded is the vehicle that the orders on the bar are for, or were last.
func (s *Scene) commanded() *roadmap.Car { return cmp.Or(s.view.Hero, s.view.Cars[0]) }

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
