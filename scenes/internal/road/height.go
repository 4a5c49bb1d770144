package road

import (
	"cmp"

	"sabreandbullet/game/input"
	"sabreandbullet/game/lang"
	"sabreandbullet/rules/pursuit"
	"sabreandbullet/scenes/internal/hud"
	"sabreandbullet/scenes/internal/hud/roadhud"
	"sabreandbullet/scenes/internal/ui"
)

// heightOrder is a button beside the side view. Its words are under road.order.ID in the catalogue.
type heightOrder struct {
	id  string
	key input.Action
	// height is Level for the order to circle.
	height pursuit.Height
}

var heightOrders = []heightOrder{{"climb", input.Slot(9), pursuit.Climb}, {"circle", input.Danger, pursuit.Level}, {"dive", input.Slot(0), pursuit.Dive}}

func (h heightOrder) state(p *planner) (on bool, why pursuit.Reason) {
	if h.height == pursuit.Level {
		return p.orders.Circle, p.seat.WhyNotCircle()
	}
	return p.orders.Height == h.height, p.seat.WhyNotHeight(h.height)
}

func (h heightOrder) toggle(o *pursuit.Orders) {
	switch h.height {
	case pursuit.Level:
		o.Circle = !o.Circle
	case o.Height:
		o.Height = pursuit.Level
	default:
		o.Height = h.height
	}
}

// showHeight draws the plan on the side view, and the orders of height beside it.
func (s *Scene) showHeight(f *ui.Frame, l hud.Layout) {
	p := s.planner
	if p == nil || !s.due.Machine.Class.Flies() {
		return
	}
	profile, colour := roadhud.ProfileOf(l, s.view), ui.LiveryOf(s.due.Paint()).Main
	now, next := float64(s.due.Echelon), float64(p.seat.NextEchelon(p.orders.Height))
	way := []ui.Point{profile.At(s.due.Shown().Place, now), profile.At(p.outlook.RightEnd, now), profile.At(p.outlook.RightEnd, next)}
	way[0].X, way[1].X = min(way[0].X+15, way[2].X), max(way[1].X-12, min(way[0].X+15, way[2].X))
	f.Stroke(way, 5, ui.White)
	f.Stroke(way, 2.5, colour)
	f.Disc(way[2], 5.5, ui.White)
	f.Disc(way[2], 4, colour)
	f.Box(profile.Orders, 0, ui.Paper)
	for i, h := range heightOrders {
		on, why := h.state(p)
		key := "road.order." + h.id
		b := ui.Button{Icon: h.id, On: on, Size: 13}
		b.Control = ui.Control{ID: h.id, Rect: profile.Orders.Row(i, len(heightOrders), 4), Label: s.due.Say(f, key), Key: h.key, Why: cmp.Or(s.whyFixed(f), s.refusal(f, why))}
		if b.Tip = (ui.Tip{Title: b.Label, Body: s.due.Say(f, key+"_tip")}); h.height == pursuit.Climb {
			b.Tip.Rows = []ui.TipRow{{Name: f.T("road.climb_rounds"), Value: ui.Number(max(s.due.Machine.Climb-s.due.Climbed, 1))}}
		}
		if f.Button(b) {
			p.amend(h.toggle)
		}
	}
}

// theatreHint is what the theatre's own rules have to say about the plan, if anything.
func (s *Scene) theatreHint(f *ui.Frame) (icon, text string) {
	p, course := s.planner, s.view.Course
	if test, why, needed := p.seat.Command(p.orders); needed && !p.midRound {
		return "anchor", f.T("road.hint."+string(why), lang.With("chance", ui.Percent(test.Chance().Float())))
	}
	next := p.seat.NextEchelon(p.orders.Height)
	// An aircraft loses one echelon a round, so it must start down about that many rounds before the strip.
	descent := pursuit.Distance(int(next+1)*s.due.Machine.Top.Metres()) * pursuit.Metre
	switch {
	case p.orders.Action.Kind == "" && len(p.attacks()) > 0 && p.attacks()[0].Hits > 0:
		return "crosshair", f.T("road.hint.target")
	case !s.due.Machine.Class.Flies():
	case p.orders.Height == pursuit.Climb && next == s.due.Echelon:
		return "climb", f.T("road.hint.climbing", lang.Int("n", s.due.Machine.Climb-s.due.Climbed))
	case next != s.due.Echelon:
		return string(p.orders.Height), f.T("road.hint.next_echelon",
			lang.With("echelon", roadhud.EchelonName(f, s.view, next)))
	case course.Segments[course.Goal].Feature == pursuit.Strip && next > pursuit.TerrainFollowing && p.state.ToGo(p.id) < descent:
		return "dive", f.T("road.hint.landing")
	case s.Match.Round() <= 2 && p.mark == 0:
		return "climb", f.T("road.hint.height")
	}
	return "", ""
}
