package roadmap

import (
	"math"

	"sabreandbullet/audio"
	"sabreandbullet/rules/pursuit"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view"
	"sabreandbullet/sprites/ink"
)

// mostSkids bounds the cost of a frame; the oldest marks wear away.
const mostSkids = 24

// skidMark is the track of two rear wheels.
type skidMark struct {
	wheels [2][]ui.Point
	width  float64
}

func (r *Map) markSkid(c *Car, skidding bool) {
	const step = 1.5
	if !skidding {
		c.skid = nil
		return
	}
	if c.skid == nil {
		c.skid = &skidMark{width: c.length * 0.06}
		r.skids = append(r.skids[max(len(r.skids)+1-mostSkids, 0):], c.skid)
	}
	axle := c.at.Sub(ink.Polar(c.angle(), c.length*0.28))
	for i, track := range c.skid.wheels {
		wheel := axle.Add(ink.Polar(c.angle()+math.Pi/2, c.length*0.18*float64(2*i-1)))
		if len(track) == 0 || track[len(track)-1].Sub(wheel).Len() > step {
			c.skid.wheels[i] = append(track, wheel)
		}
	}
}

// idle lets a jolt die away, and keeps a vehicle raising dust or smoking.
func (r *Map) idle(c *Car, seconds float64) {
	const rollOn = 30
	r.rise(c, seconds)
	c.jolt, c.lunge = max(c.jolt-seconds*0.9, 0), max(c.lunge-seconds*1.8, 0)
	c.fishtail = max(c.fishtail-seconds*0.55, 0)
	if c.Status == pursuit.Finished {
		c.overrun += (rollOn - c.overrun) * min(1.2*seconds, 1)
		if !r.Busy() {
			r.put(c, c.frame, 1)
		}
	}
	if c.puff -= seconds; c.puff <= 0 && !r.skipping {
		c.puff = r.puff(c)
	}
}

// puff raises one puff, and returns the time to the next.
func (r *Map) puff(c *Car) (wait float64) {
	p, ground := &r.Particles, &r.Course.Segments[c.shown.Segment].Ground
	puff := view.Particle{
		Prop: "dust", At: c.at.Sub(ink.Polar(c.angle(), c.length*0.5)).Add(p.Scatter(c.length * 0.12)), Velocity: p.Scatter(c.length * 0.2),
		Size: c.length * 0.3, Grows: c.length * 0.4, Life: 0.9, Angle: p.Between(0, 6), Tint: ui.Fade(ui.White, 0.5),
	}
	switch weather := r.start.Conditions.Weather; {
	case c.Status == pursuit.Wrecked:
		puff.Prop, puff.Tint, puff.Life = "smoke", ui.Fade(ui.Slate, 0.5), 2.6
		puff.At, puff.Velocity = c.at, view.Breeze.Mul(c.length)
		wait = 0.2
	case c.shown.Speed == 0 && !c.shown.Sliding || c.Out():
		return 0.1
	case c.Machine.Class != pursuit.Car:
		return r.trail(c, puff)
	case !r.Busy():
		// The round is frozen for orders, so the dust hangs in a trail behind.
		puff.Velocity, puff.Life, puff.Grows = ink.Polar(c.heading, -c.length*0.12*float64(c.shown.Speed)).Add(p.Scatter(1)), 1.2, c.length*0.25
		wait = 0.16
	case ground.Feature == pursuit.Ford || weather == pursuit.Rain:
		puff.Prop, puff.Tint, puff.Life = "smoke", ui.Fade(ui.Mix(ui.White, ui.BlueLight, 0.5), 0.6), 0.5
		wait = 0.04
	case ground.OffRoad || c.skid != nil:
		puff.Tint, puff.Life = ui.Fade(ui.White, 0.85), 1.3
		wait = 0.03
	default:
		wait = 0.06
	}
	if c.Hull*2 <= c.Machine.Hull && c.Status != pursuit.Wrecked && p.Between(0, 1) < 0.4 {
		puff.Prop, puff.Tint = "smoke", ui.Fade(ui.Slate, 0.5)
	}
	p.Add(puff)
	return wait
}

// trail leaves foam behind a boat, and exhaust behind what flies: dark once it is badly hurt.
func (r *Map) trail(c *Car, puff view.Particle) (wait float64) {
	size := c.length * c.bulk()
	puff.Prop, puff.At, puff.Size, puff.Grows = "smoke", c.at.Sub(ink.Polar(c.angle(), size*0.5)), size*0.14, size*0.12
	puff.Velocity, puff.Life, puff.Tint = ui.Point{}, 1.1, ui.Fade(ui.White, 0.55)
	switch {
	case c.floats():
		puff.Size, puff.Grows, puff.Tint = size*0.24, size*0.3, ui.Fade(ui.White, 0.75)
	case c.Hull*2 <= c.Machine.Hull:
		puff.Tint = ui.Fade(ui.Slate, 0.55)
	case c.Machine.Class == pursuit.Spacecraft:
		puff.Tint = ui.Fade(ui.Amber, 0.8)
	}
	if wait = 0.03; !r.Busy() {
		puff.Velocity, wait = ink.Polar(c.heading, -size*0.15*float64(c.shown.Speed)), 0.09
	}
	r.Particles.Add(puff)
	return wait
}

// steam is what a boiling engine lets off.
func (c *Car) steam(b *view.Board) {
	p := &b.Particles
	for range 9 {
		p.Add(view.Particle{
			Prop: "smoke", At: c.at.Add(ink.Polar(c.angle(), c.length*0.35)), Velocity: p.Scatter(c.length * 0.6),
			Size: c.length * 0.3, Grows: c.length * 0.4, Life: 1.6, Angle: p.Between(0, 6), Tint: ui.Fade(ui.White, 0.9),
		})
	}
}

// show gives an event its sound, its effect and its words.
func (r *Map) show(f *ui.Frame, c *Car, e pursuit.Event) {
	if sound, ok := eventSounds[e.Kind]; ok {
		f.Sound.Play(c.voice(sound), r.Camera.Pan(c.at))
	}
	switch e.Kind {
	case pursuit.Tested:
		r.throw(f, c, e.Test)
		return
	case asideKind:
		r.Asides.show(f, c, e)
		return
	case pursuit.Boiled:
		c.steam(&r.Board)
	case pursuit.Skidded, pursuit.Recovered:
		c.jolt, c.fishtail = 1, 1
	case pursuit.Attacked:
		if c.lunge, c.victim = 1, r.Cars[e.Other]; e.Success && e.Action == pursuit.Ram {
			r.Particles.Flash(c.at.Lerp(c.victim.at, 0.5), c.length*0.5)
		}
	case pursuit.Jolted, pursuit.Hindered:
		c.jolt = 1
	case pursuit.Collided, pursuit.Hit:
		c.jolt = 1
		r.Particles.Splinters(c.at, c.length*0.7, 4+min(e.Amount, 12))
	case pursuit.KnockedOut:
		if c.Status == pursuit.Wrecked {
			r.Particles.Explosion(c.at, c.length*c.bulk())
		}
	case pursuit.Fired:
		r.guns.fire(f, c, r.Cars[e.Other], e)
	default:
	}
	inView := r.Camera.Port.Contains(r.Camera.ToScreen(c.at))
	if told, ok := tellings[e.Kind]; ok && (e.Kind != pursuit.Spotted || !e.Success) && inView {
		r.Notes.Callout(c.Name, c.at, told.icon, r.eventText(f, e), told.fill)
		if told.dramatic {
			r.drama = dramaSeconds
		}
	}
}

// throw shows the dice that matter: the hero's, and everybody's attacks. The rest are only in the log.
func (r *Map) throw(f *ui.Frame, c *Car, test *pursuit.Test) {
	// A theatre has too many guns to show them all.
	attack := test.Kind == pursuit.AttackTest || test.Kind == pursuit.GunneryTest && (r.start.Theatre.Map == "" || c.Side == r.party()[0].Side && !c.Fixed())
	own := c == r.Hero || r.Hero == nil && len(r.Cars) <= 2
	if !attack && (!own || test.Kind == pursuit.AwarenessTest || !test.Fresh && test.Passed()) {
		return
	}
	f.Sound.Play(audio.Dice, r.Camera.Pan(c.at))
	r.Notes.Roll(c.Name, c.at, WordTest(f, c, test))
}
