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

func (c console) flying() bool { return c.planner != nil && c.due.Machine.Class.Flies() }

// showHeight draws the plan on the side view at the top, and the orders of height beside it.
func (c console) showHeight() {
	if !c.flying() {
		return
	}
	f, profile := c.f, roadhud.ProfileOf(c.at, c.view)
	c.drawClimb(f, profile)
	f.Box(profile.Orders, 0, ui.Paper)
	for i, key := range c.heightKeys() {
		key.Rect, key.Size = profile.Orders.Row(i, len(heightOrders), 4), 13
		if f.Button(key.Button) {
			key.Do(key.Rect)
		}
	}
}

func (c console) drawClimb(f *ui.Frame, profile roadhud.Profile) {
	if !c.flying() {
		return
	}
	p, colour := c.planner, ui.LiveryOf(c.due.Paint()).Main
	now, next := float64(c.due.Echelon), float64(p.seat.NextEchelon(p.orders.Height))
	end := p.outlook.RightEnd
	way := []ui.Point{profile.At(c.due.Shown().Place, now), profile.At(end, now), profile.At(end, next)}
	way[0].X, way[1].X = min(way[0].X+15, way[2].X), max(way[1].X-12, min(way[0].X+15, way[2].X))
	f.Stroke(way, 5, ui.White)
	f.Stroke(way, 2.5, colour)
	f.Disc(way[2], 5.5, ui.White)
	f.Disc(way[2], 4, colour)
}

func (c console) heightKeys() (keys []hud.Order) {
	if !c.flying() {
		return nil
	}
	f, p := c.f, c.planner
	for _, h := range heightOrders {
		on, why := h.state(p)
		words := "road.order." + h.id
		b := ui.Button{Icon: h.id, On: on}
		b.Control = ui.Control{ID: h.id, Label: c.due.Say(f, words), Key: h.key}
		b.Why, b.Tip = cmp.Or(c.whyFixed(f), c.refusal(f, why)), ui.Tip{Title: b.Label, Body: c.due.Say(f, words+"_tip")}
		if h.height == pursuit.Climb {
			rounds := max(c.due.Machine.Climb-c.due.Climbed, 1)
			b.Tip.Rows = []ui.TipRow{{Name: f.T("road.climb_rounds"), Value: ui.Number(rounds)}}
		}
		keys = append(keys, hud.Order{Button: b, Do: func(ui.Rect) { p.amend(h.toggle) }})
	}
	return keys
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
		if s.layout(f).Folded {
			return "climb", f.T("road.hint.height_folded")
		}
		return "climb", f.T("road.hint.height")
	}
	return "", ""
}
