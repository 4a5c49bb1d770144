package view

import (
	"math"

	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/sprites/ink"
)

var breeze = ui.Pt(0.3, -0.15)

// smoke puffs as thickly as the aircraft is damaged, and returns the time to the next puff.
func (s *Sky) smoke(c *Craft) (wait float64) {
	p, a := &s.particles, c.attitude.upright()
	puff := particle{Prop: "smoke", At: a.at.Add(p.Scatter(0.12)), Size: 0.4, Grows: 0.55, Life: 1.5, Angle: p.Between(0, 6)}
	switch {
	case c.wrecked:
		puff.Velocity, puff.Tint, puff.Life, puff.Grows = breeze.Add(p.Scatter(0.1)), ui.Fade(ui.Slate, 0.4), 4, 0.3
		wait = 0.4
	case c.doomed:
		puff.Velocity, puff.Tint = p.Scatter(0.5), ui.Fade(ui.Ink, 0.7)
		wait = 0.03
	case c.Wounds > 0 && c.airborne():
		darkness := float64(c.Wounds) / float64(max(c.Machine.FatalWounds()-1, 1))
		puff.At = puff.At.Sub(ink.Polar(a.angle, 0.3))
		puff.Velocity = ink.Polar(a.angle, -1.8).Add(p.Scatter(0.25))
		if !c.Machine.Moves() {
			puff.Velocity = breeze.Mul(3).Add(p.Scatter(0.25))
		}
		puff.Tint = ui.Fade(ui.Mix(ui.Muted, ui.Ink, darkness), 0.35+0.3*darkness)
		wait = 0.1 - 0.05*darkness
	default:
		return 0.1
	}
	p.Add(puff)
	return wait
}

// drawTracers draws a burst from one screen point to another, t of the way through it. A miss goes wide and flies on.
func drawTracers(f *ui.Frame, from, to ui.Point, size, t float64, hit bool) {
	const rounds, flight = 7, 0.4
	way := to.Sub(from).Unit()
	across := ui.Pt(-way.Y, way.X)
	from = from.Add(way.Mul(size * 0.35))
	for i := range rounds {
		along := (t - float64(i)*(1-flight)/rounds) / flight
		if along <= 0 || along >= 1 {
			continue
		}
		end := to.Add(across.Mul(size * 0.12 * math.Sin(float64(i)*2.4)))
		if !hit {
			end = end.Add(across.Mul(size * 0.55)).Add(way.Mul(size * 1.3))
		}
		head := from.Lerp(end, along)
		tail := head.Sub(end.Sub(from).Unit().Mul(min(size*0.5, head.Sub(from).Len())))
		f.Line(tail, head, 4.5, ui.Fade(ui.RedDark, 0.75))
		f.Line(tail, head, 2.2, ui.AmberLight)
	}
	if t < 1-flight && int(t*30)%3 < 2 {
		f.Prop("flash", ui.Pose{At: from.Add(way.Mul(size * 0.22)), Size: size * 0.55, Angle: way.Angle()})
	}
}
