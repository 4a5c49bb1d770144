// Package roadhud holds a pursuit's own panels, for its screen and for the viewer: the course from above or from the
// side, and the driver's card. They read the map, so they show the battle as far as playback has got.
package roadhud

import (
	"math"
	"slices"

	"sabreandbullet/game/lang"
	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/pursuit"
	"sabreandbullet/scenes/internal/hud"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view/roadmap"
)

// objectiveLine says in one line how a pursuit is won or, if its objectives say that, how long it may last.
func objectiveLine(f *ui.Frame, m *mission.Mission, road *roadmap.Map) string {
	if m.HasMainObjective() {
		return f.T("objective.last_round", lang.Int("round", battle.LastRound(m)))
	}
	quarry := road.Quarry()
	if quarry == nil {
		return f.T("road.objective.race")
	}
	key := "road.objective.catch"
	// On a shared screen the line is for whoever is giving orders.
	flees := m.Commander(quarry.Side.Other()) != mission.Human || road.Hero != nil && road.Hero.Side == quarry.Side
	if m.Commander(quarry.Side) == mission.Human && flees {
		key = "road.objective.escape"
	}
	return f.T(key, lang.With("name", quarry.Short(f)))
}

// title is a mission's own title, or else its course or its kind.
func title(f *ui.Frame, m *mission.Mission) string {
	switch course := "road.course." + m.Road.Course; {
	case len(m.Title) > 0 || m.HasMainObjective():
		return hud.MissionTitle(f, m)
	case f.Has(course):
		return f.T(course)
	}
	return f.T("road.kind." + string(m.Road.Kind()))
}

// LayoutFor divides a window for a pursuit. Its Clear keeps under the side view, where there is one.
func LayoutFor(window ui.Rect, road *roadmap.Map) hud.Layout {
	l := hud.LayoutFor(window)
	if road.HasHeight() && !l.Folded {
		l.Clear.CutTop(ProfileHeight(road) - l.Heading.H)
	}
	return l
}

// courseStrip draws the course as a line, with its landmarks and everybody's place on it.
// Where anything flies it is a side view. It returns the vehicle that was pressed, or nil.
func courseStrip(f *ui.Frame, l hud.Layout, road *roadmap.Map) (pressed *roadmap.Car) {
	switch {
	case l.Folded:
		courseLine(f, l.Top, road)
		return nil
	case road.HasHeight():
		return ProfileOf(l, road).show(f)
	}
	panel := ui.R(l.Top.X, l.Heading.Y, l.Top.W-6, l.Heading.H)
	f.Panel(panel)
	course, line := road.Course, panel.Inset(44, 0)
	at := func(p pursuit.Place) ui.Point {
		return line.At(line.W*max(1-float64(course.ToGo(p))/float64(course.Length()), 0), 35)
	}
	start, goal := line.At(0, 35), line.At(line.W, 35)
	f.Line(start, goal, 7, ui.Ink)
	f.Line(start, goal, 4.4, ui.White)
	if hero := road.Hero; hero != nil {
		f.Line(start, at(hero.Shown().Place), 4.4, ui.LiveryOf(hero.Paint()).Main)
		text, style := f.T("road.to_go", lang.With("distance", road.Measures().Distance(f, course.ToGo(hero.Shown().Place)))), ui.Bold(12, ui.Ink).Ended()
		width := f.Width(text, style)
		// It stands as near the flag as the vehicles leave room for.
		for right := goal.X - 10; right-width > start.X; right -= 10 {
			covers := func(c *roadmap.Car) bool { x := at(c.Shown().Place).X; return x > right-width-24 && x < right+24 }
			if !slices.ContainsFunc(road.Present(), covers) {
				f.Text(text, ui.Pt(right, goal.Y-17), style)
				break
			}
		}
	}
	for _, s := range course.Segments[:course.Goal+1] {
		if s.IsTurn() {
			stop := at(roadmap.Middle(s.ID))
			f.Line(stop.Add(ui.Pt(0, -3)), stop.Add(ui.Pt(0, 3)), 1+float64(s.Angle())/45, ui.AmberDark)
		}
	}
	taken := showTimetable(f, road, panel, at)
	for _, s := range slices.Backward(course.Segments[:course.Goal+1]) {
		stop := at(roadmap.Middle(s.ID))
		if !f.Has("road.landmark."+s.Landmark) || staged(course, s) {
			continue
		}
		f.Disc(stop, 5.6, ui.Ink)
		f.Disc(stop, 3.8, ui.White)
		name, style := f.T("road.landmark."+s.Landmark), ui.Plain(12, ui.Sepia).Centred()
		if box := ui.Around(stop.Add(ui.Pt(0, 17)), f.Width(name, style)+8, 14).Within(panel.Inset(6, 0)); !slices.ContainsFunc(taken, box.Overlaps) {
			taken = append(taken, box)
			f.Text(name, box.Centre(), style)
		}
	}
	for _, place := range road.Errands() {
		f.Fill(ui.Diamond(at(roadmap.Spot(place)), 9), ui.Ink)
		f.Fill(ui.Diamond(at(roadmap.Spot(place)), 6.5), ui.Amber)
	}
	f.Line(goal, goal.Add(ui.Pt(0, -25)), 1.8, ui.Ink)
	flag := []ui.Point{goal.Add(ui.Pt(0, -25)), goal.Add(ui.Pt(20, -25)), goal.Add(ui.Pt(15, -19)), goal.Add(ui.Pt(20, -13)), goal.Add(ui.Pt(0, -13))}
	f.Fill(flag, ui.Amber)
	f.Outline(flag, 1.2, ui.Ink)
	for _, c := range road.Present() {
		place := at(c.Shown().Place)
		box := ui.Around(place.Add(ui.Pt(0, -17)), 36, 22)
		pose := ui.Pose{At: box.Centre(), Size: 42, Angle: math.Pi / 2}
		if c.Fixed() {
			pose.Size = 28
		}
		f.Marking(c.Paint(), place, 4.4, ui.LiveryOf(c.Paint()).Dark)
		if c.Draw(f, pose); unitControl(f, road, c, box) {
			pressed = c
		}
	}
	return pressed
}

// Top lays out the panels along the top. It turns to the vehicle that is pressed, and returns it.
func Top(f *ui.Frame, l hud.Layout, road *roadmap.Map, round int, notice *ui.Node) (pressed *roadmap.Car) {
	m := road.Story.Mission
	f.Steady("heading", func() {
		heading := hud.Heading{Round: round, Story: &road.Story, Title: title(f, m), Terms: objectiveLine(f, m, road)}
		heading.Notices = []*ui.Node{notice, serial(f, road)}
		road.Covered = heading.Show(f, l)
	})
	if f.Steady("course", func() { pressed = courseStrip(f, l, road) }); pressed != nil {
		road.Camera.Reveal(pressed.Point(), l.Map.H/2.2)
	}
	return pressed
}
