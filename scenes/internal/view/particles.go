package view

import (
	"math"
	"math/rand/v2"
	"slices"

	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/sprites/ink"
)

// mostParticles bounds the cost of a frame; the oldest make way.
const mostParticles = 500

// Breeze is how smoke drifts, in units of size a second.
var Breeze = ui.Pt(0.3, -0.15)

// Particle is a puff, spark or splinter. Places and sizes are in world units, times in seconds.
type Particle struct {
	Prop         string
	At, Velocity ui.Point
	// Drag is the rate a second at which it slows.
	Drag        float64
	Size, Grows float64
	Angle, Spin float64
	Tint        ui.Colour
	Life        float64
	// Above draws it over the units.
	Above bool
	age   float64
}

// particles is the passing effects on a map. It has a generator of its own, apart from the dice.
type particles struct {
	live []Particle
	rand *rand.Rand
}

// Between is a random number for an effect.
func (p *particles) Between(low, high float64) float64 {
	if p.rand == nil {
		p.rand = rand.New(rand.NewPCG(1919, 0))
	}
	return low + p.rand.Float64()*(high-low)
}

// Scatter is a random offset no longer than reach.
func (p *particles) Scatter(reach float64) ui.Point {
	return ink.Polar(p.Between(0, 2*math.Pi), p.Between(0.2, 1)*reach)
}

// Add starts a particle.
func (p *particles) Add(q Particle) {
	if len(p.live) >= mostParticles {
		p.live = slices.Delete(p.live, 0, 1)
	}
	if q.Tint == (ui.Colour{}) {
		q.Tint = ui.Colour{R: 255, G: 255, B: 255, A: 255}
	}
	p.live = append(p.live, q)
}

// Splinters throws pieces from a point, on the scale of a unit of the given size.
func (p *particles) Splinters(at ui.Point, size float64, count int) {
	for range count {
		p.Add(Particle{
			Prop: "splinter", Above: true, At: at, Velocity: p.Scatter(size * 3), Drag: 3, Size: size * p.Between(0.12, 0.26),
			Angle: p.Between(0, 6), Spin: p.Between(-12, 12), Life: p.Between(0.5, 0.9),
		})
	}
}

// Explosion is a burst with splinters and smoke, on the scale of a unit of the given size.
func (p *particles) Explosion(at ui.Point, size float64) {
	for range 10 {
		p.Add(Particle{
			Prop: "smoke", At: at, Velocity: p.Scatter(size * 1.3), Drag: 2, Size: size * 0.4, Grows: size * 0.35,
			Tint: ui.Fade(ui.Slate, 0.75), Life: p.Between(1.2, 2),
		})
	}
	p.Splinters(at, size, 12)
	p.Flash(at, size)
}

// Flash is the star of a blow or a blast.
func (p *particles) Flash(at ui.Point, size float64) {
	p.Add(Particle{
		Prop: "burst", Above: true, At: at, Size: size * 0.6, Grows: size * 2.2, Angle: p.Between(0, 6), Life: 0.45,
	})
}

// Advance ages the particles.
func (p *particles) Advance(seconds float64) {
	for i := range p.live {
		q := &p.live[i]
		q.age += seconds
		q.At = q.At.Add(q.Velocity.Mul(seconds))
		q.Velocity = q.Velocity.Mul(math.Exp(-q.Drag * seconds))
	}
	p.live = slices.DeleteFunc(p.live, func(q Particle) bool { return q.age >= q.Life })
}

// Clear ends every particle.
func (p *particles) Clear() { p.live = p.live[:0] }

// Draw shows the particles that lie above the units or those under them, fading as they age.
func (p *particles) Draw(f *ui.Frame, camera *Camera, above bool) {
	if !f.Drawing() {
		return
	}
	// One size of art serves them all, since they change size in every frame.
	const artSize = 64
	for _, q := range p.live {
		spent := q.age / q.Life
		tint := ui.Fade(q.Tint, 1-spent*spent)
		if at := camera.ToScreen(q.At); q.Above == above && tint.A > 0 && camera.Port.Inset(-60, -60).Contains(at) {
			size := (q.Size + q.Grows*q.age) * camera.Zoom()
			f.Stamp(f.Art.Prop(q.Prop, f.ArtPixels(artSize)), ui.Pose{At: at, Size: size, Angle: q.Angle + q.Spin*q.age, Tint: tint})
		}
	}
}
