package road

import (
	"math"
	"slices"

	"sabreandbullet/game/background"
	"sabreandbullet/rules/pursuit"
	"sabreandbullet/scenes/internal/hud/roadhud"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view"
	"sabreandbullet/scenes/internal/view/roadmap"
)

// pacing is the paces on offer. Each takes many forecasts to find, so they come between ticks, and a plan that follows
// a pace is a near guess until then.
type pacing struct {
	paces []pursuit.Pace
	// rest is the plan without what a pace sets, and pacesKnown holds while the paces are for just that.
	rest       string
	pacesKnown bool
	pacer      background.Latest[string, []pursuit.Pace]
}

// outdatePaces is for a plan that has changed.
func (p *planner) outdatePaces() {
	rest := p.orders
	rest.Speeds, rest.Drifts, rest.Telegraph, rest.Dare = nil, nil, 0, false
	p.pacesKnown = p.pacesKnown && rest.String() == p.rest
	p.rest = rest.String()
}

func (p *planner) paceFinder() background.Work[[]pursuit.Pace] {
	seat, orders := p.seat, p.orders.Clone()
	return func(func()) []pursuit.Pace { return seat.Paces(orders) }
}

// fillInPaces reports whether the plan is now the one that will be driven.
func (p *planner) fillInPaces() (settled bool) {
	if p.pacesKnown {
		return true
	}
	paces, ready := p.pacer.Ask(p.rest, p.paceFinder())
	if !ready {
		return p.preset == ""
	}
	p.paces, p.pacesKnown = paces, true
	if p.preset != "" {
		p.take(p.paced(p.orders))
		return true
	}
	// A ship's standing order may be one of its telegraph's.
	i := slices.IndexFunc(paces, func(pace pursuit.Pace) bool { return pace.Orders.String() == p.orders.String() })
	if i >= 0 && p.seat.Class() == pursuit.Ship {
		p.preset, p.lastPreset = paces[i].Preset, paces[i].Preset
	}
	return true
}

// paced is the pace on offer that is nearest to the player's last choice, or a guess at it.
func (p *planner) paced(o pursuit.Orders) draft {
	if !p.pacesKnown {
		return draft{p.seat.Preset(o, p.lastPreset), p.lastPreset}
	}
	pace := pursuit.Nearest(p.paces, p.lastPreset)
	return draft{pace.Orders, pace.Preset}
}

// chosen is the pace that the plan follows or, as advice often does, happens to be. It is empty for none.
func (p *planner) chosen() pursuit.Preset {
	if p.preset != "" || p.seat.Class() == pursuit.Ship {
		return p.preset
	}
	for _, pace := range p.paces {
		if pace.Forecast == p.outlook.Right {
			return pace.Preset
		}
	}
	return ""
}

func (p *planner) choose(preset pursuit.Preset) {
	p.lastPreset = preset
	p.change(p.paced(p.orders))
}

// stepPace goes to the next pace on offer, or the one before.
func (p *planner) stepPace(step int) {
	var offered []pursuit.Preset
	for _, pace := range p.paces {
		offered = append(offered, pace.Preset)
	}
	if len(offered) > 0 {
		p.choose(ui.Cycle(offered, pursuit.Nearest(p.paces, p.lastPreset).Preset, step))
	}
}

// madeFor is the speed that a ship's plan tells it to keep.
func (p *planner) madeFor() pursuit.Speed {
	if p.preset != "" {
		return p.orders.Telegraph
	}
	return p.outlook.Marks[len(p.outlook.Marks)-1].Speed
}

func (s *Scene) engine(f *ui.Frame) roadhud.Engine {
	p, heat := s.planner, s.commanded().Heat
	e := roadhud.Engine{Gauge: pursuit.Gauge{Now: heat, After: heat}, Why: s.whyFixed(f)}
	if p == nil {
		return e
	}
	e.Gauge, e.Pushing = p.gauge, p.orders.Push
	e.Push = func() { p.amend(func(o *pursuit.Orders) { o.Push = !o.Push }) }
	if e.Why == "" {
		e.Why = s.refusal(f, p.seat.WhyNotPush())
	}
	if gain := p.prospects.gain; gain != nil {
		e.Gain = "+" + s.view.Measures().Distance(f, max(*gain, 0))
	}
	return e
}

// drawPaceEnds marks on the road where each of the other paces would end.
func (p *planner) drawPaceEnds(f *ui.Frame, road *roadmap.Map) {
	colour := ui.LiveryOf(road.Cars[p.id].Paint()).Main
	if !f.Drawing() || len(p.paces) == 0 {
		return
	}
	if more := p.paces[len(p.paces)-1].Forecast.Distance - p.outlook.Right.Distance; more > 0 {
		f.Dashed(road.Camera.Path(road.Track.Way(p.outlook.RightEnd, more, p.orders.TurnOff)), 7, 6, 3, ui.Fade(colour, 0.7))
	}
	for _, pace := range p.paces {
		if pace.Preset == p.chosen() {
			continue
		}
		half := road.Track.Width(pace.End.Segment)/2 + 2
		left, _ := road.Track.Locate(pace.End, -half)
		right, _ := road.Track.Locate(pace.End, half)
		line := road.Camera.Path([]ui.Point{left, right})
		f.Stroke(line, 7, ui.White)
		f.Stroke(line, 3.5, colour)
	}
}

// showPaceEnds names the ends. A press on one takes its pace.
func (s *Scene) showPaceEnds(f *ui.Frame) {
	p, livery := s.planner, ui.LiveryOf(s.due.Paint())
	if len(p.paces) == 1 && p.chosen() != "" {
		return
	}
	for i, pace := range p.paces {
		end := s.beside(pace.End)
		if !s.view.Labels.Room.Contains(end.at) {
			continue
		}
		tag := view.Tag{Ink: livery.Dark, Fill: ui.White}
		if pace.Preset == p.chosen() {
			tag.Ink, tag.Fill = ui.White, livery.Main
		}
		tag.Text = roadhud.PaceName(f, s.due, pace.Preset) + " · " + s.view.Measures().Distance(f, pace.Forecast.Distance)
		if view.Cramped(f) {
			// The card has the distance.
			tag.Text = roadhud.PaceName(f, s.due, pace.Preset)
		}
		// Ends lie close together, so their tags take turns at the two sides of the road.
		box, placed := s.view.Labels.Spare(end.at, tag.Size(f), end.gap+10, end.way+math.Pi*float64(i+1))
		if !placed {
			continue
		}
		var feel ui.Feel
		if !view.Cramped(f) {
			feel = s.view.Use(f, ui.Control{ID: "end." + string(pace.Preset), Rect: box, Label: tag.Text})
		}
		from := box.Inset(10, 0).Clamp(end.at)
		f.Line(from, end.at.Add(from.Sub(end.at).Unit().Mul(end.gap)), 1.6, livery.Main)
		tag.Draw(f, box)
		f.FocusRing(box, feel)
		if feel.Fired {
			p.choose(pace.Preset)
		}
	}
}
