package sky

import (
	"math"
	"slices"

	"sabreandbullet/rules/dogfight"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view/skymap"
	"sabreandbullet/sprites/ink"
)

// zone is the cells under one enemy's held fire or gunner.
type zone struct {
	livery ui.Livery
	cells  []dogfight.Covered
}

func enemyZones(state dogfight.State, sky *skymap.Map) []zone {
	var zones []zone
	for _, c := range sky.Craft {
		if state.Moving().Opposes(&c.Aircraft) {
			livery := ui.LiveryOf(c.Paint())
			zones = append(zones, zone{livery, state.HeldFire(c.ID)}, zone{livery, state.GunnerFire(c.ID)})
		}
	}
	return zones
}

func (s *Scene) livery() ui.Livery { return ui.LiveryOf(s.view.Mover.Paint()) }

// drawn is the plan that is drawn in full: the one chosen, or before that the one pointed at.
func (s *Scene) drawn() *study {
	if s.planner.current == nil && s.aim.preview != nil {
		return s.aim.preview
	}
	return s.planner.shown()
}

// drawPlan draws what lies under the aircraft while planning.
func (s *Scene) drawPlan(f *ui.Frame, offers []placedOffer) {
	mover, plan, livery := s.view.Mover, s.drawn(), s.livery()
	s.drawReach(f)
	if from, ok := gunPose(plan); ok {
		s.view.Flanks(f, &mover.Aircraft, from, plan.Hold.Any(), livery)
		s.view.Wedge(f, mover.Machine.Gun, from, livery)
	}
	for _, z := range s.zones {
		s.view.Zone(f, z.cells, z.livery)
	}
	s.drawOffers(f, offers)
	skymap.Spotlight(f, s.view.OfCell(mover.At), s.view.CraftSize()*0.54, livery)
	s.view.Ribbon(f, mover.Pose, plan.trace.Legs, livery)
	if len(s.planner.fixed.Steps) > 0 {
		s.drawHandle(f, s.planner.start.trace.End.At)
	}
	if len(plan.Steps) > 0 {
		s.view.Ghost(f, mover, plan.trace.End)
		s.drawHeadings(f, plan.trace.End)
	}
	if prey := s.planner.nextPrey(plan); prey != "" && plan.ready() {
		f.Faded(0.7, func() { s.view.Sight(f, skymap.CellCentre(plan.trace.End.At), s.view.Find(prey).Place(), livery) })
	}
	if preview := s.previewing(); preview != nil && preview != plan {
		s.view.Thread(f, mover.Pose, preview.trace.Legs, livery)
		f.Landmark("preview", "", s.view.OfCell(preview.trace.End.At))
		f.Faded(0.7, func() { s.view.Ghost(f, mover, preview.trace.End) })
	}
	if len(s.aim.beginning.Steps) > 0 {
		s.drawHandle(f, s.aim.cursor)
	}
}

// gunPose is where the guns' sector is worth showing: at the last shot, or where fire will be held.
func gunPose(plan *study) (dogfight.Pose, bool) {
	if plan.Hold.Any() && len(plan.Steps) > 0 {
		return plan.trace.End, true
	}
	for _, leg := range slices.Backward(plan.trace.Legs) {
		if leg.Step.Kind.Shoots() {
			return leg.From, true
		}
	}
	return dogfight.Pose{}, false
}

// drawReach shows where the turn can end: after the chosen Run, if there is one, and faintly without it.
func (s *Scene) drawReach(f *ui.Frame) {
	p := s.planner
	if p.exit.Reach == nil {
		p.reach.regions.Draw(f, &s.view.Camera)
	} else {
		f.Faded(0.3, func() { p.reach.regions.Draw(f, &s.view.Camera) })
		p.exit.regions.Draw(f, &s.view.Camera)
	}
	if !s.danger || !f.Drawing() {
		return
	}
	zoom := s.view.Camera.Zoom()
	least, most := p.dangerRange()
	for i, chance := range p.dangers {
		cell := p.reach.dots[i].At
		if at := s.view.OfCell(cell); s.view.Camera.Port.Contains(at) && p.state.Sky.Contains(cell) {
			skymap.DrawDanger(f, ui.Around(at, zoom, zoom), (chance-least)/max(most-least, 0.01))
		}
	}
}

// drawHandle marks where the next step by hand will go.
func (s *Scene) drawHandle(f *ui.Frame, cell dogfight.Cell) {
	at := s.view.OfCell(cell)
	f.Box(ui.Around(at, 22, 22), 5, ui.Ink)
	f.Box(ui.Around(at, 18, 18), 3.5, ui.White)
	f.Icon("plus", at, 13, ui.Ink)
}

// drawHeadings puts an arrowhead round the ghost for each other heading that its cell allows.
func (s *Scene) drawHeadings(f *ui.Frame, end dogfight.Pose) {
	if !f.Drawing() || s.planner.searching() {
		return
	}
	radius := s.view.CraftSize() * 0.55
	for _, other := range s.planner.ends(end.At) {
		if other.Heading == end.Heading {
			continue
		}
		angle := skymap.HeadingAngle(other.Heading)
		base, wing := s.view.OfCell(end.At).Add(ink.Polar(angle, radius)), ink.Polar(angle+math.Pi/2, 5)
		head, fill := []ui.Point{base.Sub(wing), base.Add(ink.Polar(angle, 8)), base.Add(wing)}, s.livery().Main
		if other.Risk > 0 {
			fill = ui.Amber
		}
		f.Outline(head, 2.5, ui.White)
		f.Fill(head, fill)
	}
}

// drawMarks draws what lies over the aircraft while planning.
func (s *Scene) drawMarks(f *ui.Frame) {
	size, target := s.view.CraftSize(), s.drawn().Target()
	for _, c := range s.view.Craft {
		if c.ID != target && len(s.planner.attacks(c.ID)) > 0 {
			f.Faded(0.5, func() { skymap.Brackets(f, s.view.OfCell(c.At), size*0.95, ui.Ink) })
		}
	}
	if target != "" {
		skymap.Brackets(f, s.view.OfCell(s.view.Find(target).At), size*0.95, ui.Ink)
	}
	if s.aim.active && !f.In.Device.Points() {
		cell := ui.Around(s.view.OfCell(s.aim.cursor), s.view.Camera.Zoom()+4, s.view.Camera.Zoom()+4)
		f.FocusRing(cell, ui.Feel{Focused: true})
	}
	f.Landmark("cursor", "", s.view.OfCell(s.aim.cursor))
	if dots := s.planner.reach.dots; len(dots) > 0 {
		f.Landmark("dot", "", s.view.OfCell(dots[len(dots)/2].At))
	}
}
