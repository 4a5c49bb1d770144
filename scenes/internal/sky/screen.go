package sky

import (
	"cmp"

	"sabreandbullet/scenes/internal/desk"
	"sabreandbullet/scenes/internal/hud"
	"sabreandbullet/scenes/internal/hud/skyhud"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view/skymap"
)

// Show lays out the map, the panels over it, and whatever is being asked.
func (s *Scene) Show(f *ui.Frame) {
	if f.Drawing() && s.holdsPicture() && f.PutOff() {
		return
	}
	l := s.layout(f)
	s.CloseDockOnBack(f, l)
	// Marks that strayed under the bar would have it painted again whenever the camera moves.
	f.Clip(l.Map, func() { s.showMap(f, l) })
	notice := cmp.Or(s.PracticeSlip(f), s.coaching(f))
	s.inspected = cmp.Or(skyhud.Top(f, l, s.view, s.view.Round, notice), s.inspected)
	s.ShowTools(f, l, s.tools(f, l))
	s.showConsole(f, l)
	s.Coach.PointOut(f, s.view.Calm)
	if s.cued() {
		s.cue.show(f, l, s.console.Corner)
	}
	s.ShowSheets(f, l, desk.Sheets{Give: s.commit, Ask: s.showQuestion, Report: s.report, Story: &s.view.Story})
}

// cued reports whether one of two players at the screen is being waited for.
func (s *Scene) cued() bool { return s.Match.HotSeat() && (s.Planning() || s.Phase == desk.Asking) }

func (s *Scene) layout(f *ui.Frame) hud.Layout { return s.Unfold(skyhud.LayoutFor(f.Bounds)) }

func (s *Scene) showMap(f *ui.Frame, l hud.Layout) {
	pointing, steering := f.Map()
	wheelTaken := false
	if f.Live() && s.Planning() {
		wheelTaken = s.steerPlan(f, pointing, steering)
	}
	s.SkipOnConfirm(f, steering)
	s.view.Camera.Steer(f, pointing, !wheelTaken)
	room := l.Clear
	if !l.Folded {
		room.H = l.Map.Bottom() - 20 - room.Y
	}
	s.view.DrawGround(f, room)
	s.view.Hide(s.Overlay(l))
	for _, card := range s.console.Covers {
		s.view.Hide(card)
	}
	if s.cued() {
		s.cue.makeRoom(f, l, s.console.Corner, &s.view.Board)
	}
	if s.Planning() {
		s.showPlanning(f)
	} else {
		s.view.DrawAircraft(f)
		s.view.DrawBadges(f)
		s.view.DrawNames(f, nil)
	}
	s.Remarks.Show(f)
	hud.Border(f, l.Map)
	for _, c := range s.view.Craft {
		f.Landmark("unit."+string(c.ID), c.Person.Short(f), s.view.Camera.ToScreen(c.Place()))
	}
}

// showPlanning draws the aircraft with the plans. Labels come in the order of their right to the best places.
func (s *Scene) showPlanning(f *ui.Frame) {
	p, offers := s.planner, s.placeOffers(f)
	s.drawPlan(f, offers)
	s.view.DrawAircraft(f)
	s.drawMarks(f)
	s.view.DrawBadges(f)
	faces := s.placePins(f, s.drawn())
	s.nameOffers(f, offers)
	for _, draw := range faces {
		draw()
	}
	s.view.DrawNames(f, s.showTarget(f, s.drawn()))
	s.view.NameIntent(f, func(c *skymap.Craft) bool { return len(p.attacks(c.ID)) > 0 || c == s.aim.craft })
	if c := s.studied(); c != nil && !s.layout(f).Folded {
		skyhud.PinDossier(f, s.view, c)
	}
	if p.current == nil {
		p.reach.regions.Name(f, &s.view.Board)
	}
}

func (s *Scene) tools(f *ui.Frame, l hud.Layout) desk.Tools {
	tools := desk.Tools{
		Centre: s.view.ShowAll, Danger: &s.danger, Camera: &s.view.Camera,
		Wingmen: "wingmen", OfferWingmen: func() { s.offerWingmen(f, l) },
	}
	if s.Planning() {
		tools.Centre = s.frameMover
		if len(s.planner.history) > 0 {
			tools.Undo = func() { s.planner.undo(); s.advice = "" }
		}
	}
	return tools
}
