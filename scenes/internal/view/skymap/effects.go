package skymap

import (
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view"
	"sabreandbullet/sprites/ink"
)

// smoke puffs as thickly as the aircraft is damaged, and returns the time to the next puff.
func (s *Map) smoke(c *Craft) (wait float64) {
	p, a := &s.Particles, c.attitude.upright()
	puff := view.Particle{
		Prop: "smoke", At: a.at.Add(p.Scatter(0.12)), Size: 0.4, Grows: 0.55, Life: 1.5, Angle: p.Between(0, 6),
	}
	switch {
	case c.wrecked:
		puff.Velocity, puff.Tint, puff.Life, puff.Grows = view.Breeze.Add(p.Scatter(0.1)), ui.Fade(ui.Slate, 0.4), 4, 0.3
		wait = 0.4
	case c.doomed:
		puff.Velocity, puff.Tint = p.Scatter(0.5), ui.Fade(ui.Ink, 0.7)
		wait = 0.03
	case c.Wounds > 0 && c.airborne():
		darkness := float64(c.Wounds) / float64(max(c.Machine.FatalWounds()-1, 1))
		puff.At = puff.At.Sub(ink.Polar(a.angle, 0.3))
		puff.Velocity = ink.Polar(a.angle, -1.8).Add(p.Scatter(0.25))
		if !c.Machine.Moves() {
			puff.Velocity = view.Breeze.Mul(3).Add(p.Scatter(0.25))
		}
		puff.Tint = ui.Fade(ui.Mix(ui.Muted, ui.Ink, darkness), 0.35+0.3*darkness)
		wait = 0.1 - 0.05*darkness
	default:
		return 0.1
	}
	p.Add(puff)
	return wait
}
