package road

import (
	"slices"

	"sabreandbullet/game/input"
	"sabreandbullet/game/lang"
	"sabreandbullet/rules/pursuit"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view/roadmap"
)

// steerPlan takes what the player does on the map: a press on the road picks a segment, and the directions pick and tune marks.
func (s *Scene) steerPlan(f *ui.Frame, pointing, steering bool) {
	p := s.planner
	if pointing && f.In.Pointer.Tapped {
		p.mark = s.markNear(f.Pointer())
	}
	switch {
	case f.Take(input.TurnLeft):
		p.stepPace(-1)
	case f.Take(input.TurnRight):
		p.stepPace(1)
	case f.Take(input.Faster), steering && f.Take(input.Up):
		p.nudgeMark(1)
	case f.Take(input.Slower), steering && f.Take(input.Down):
		p.nudgeMark(-1)
	case steering && f.Take(input.Left):
		p.pick(p.mark - 1)
	case steering && f.Take(input.Right):
		p.pick(p.mark + 1)
	case steering && p.turn() != nil && f.Take(input.Confirm):
		s.offerDrifts(f, ui.Around(f.Bounds.Centre(), 0, 0))
	case p.mark > 0 && f.Take(input.Back):
		p.mark = 0
	case f.Take(input.Target):
		if p.noPrediction == "" && !p.midRound {
			p.amend(func(o *pursuit.Orders) { o.Predict = ui.Cycle(append(slices.Clip(p.predictable), ""), o.Predict, 1) })
		}
	}
}

// markNear is the middle mark of the planned segment under a point of the screen, or 0.
func (s *Scene) markNear(at ui.Point) (mark int) {
	nearest := max(28*s.view.Camera.Zoom(), 30)
	for _, odds := range s.planner.outlook.Segments {
		if distance := s.view.OnScreen(roadmap.Middle(odds.Segment)).Sub(at).Len(); distance < nearest {
			mark, nearest = odds.Mark+1, distance
		}
	}
	return mark
}

// hint is the one thing most worth saying about the plan.
func (s *Scene) hint(f *ui.Frame) (icon, text string) {
	p := s.planner
	icon, text = s.theatreHint(f)
	switch {
	case s.Advising():
		return "computer", f.T("road.hint.thinking")
	case p.advised:
		return "bulb", s.advice
	case slices.ContainsFunc(p.outlook.Segments, func(odds pursuit.SegmentOdds) bool { return odds.Collides }):
		return "warning", f.T("road.hint.barrier", lang.With("speed", s.view.Measures().SpeedText(f, pursuit.Crawl)))
	case slices.ContainsFunc(p.outlook.Segments, func(odds pursuit.SegmentOdds) bool { return odds.Misses }):
		return "person", f.T("road.hint.pick_up", lang.With("speed", s.view.Measures().SpeedText(f, pursuit.Crawl)))
	case p.midRound:
		return "warning", f.T("road.hint.replan", lang.With("hazard", s.danger(f)))
	case text != "":
		return icon, text
	case p.noPrediction == "" && p.orders.Predict == "":
		return "eye", f.T("road.hint.predict")
	case p.mark == 0 && len(p.history) == 0 && s.Match.Round() > 2:
		return "", ""
	case f.In.Device.Points():
		return "wheel", f.T("road.hint.pointer")
	}
	return "wheel", f.T("road.hint.keys", lang.With("left", f.KeyName(input.TurnLeft)), lang.With("right", f.KeyName(input.TurnRight)), lang.With("panel", f.KeyName(input.Panel)))
}
