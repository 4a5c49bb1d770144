package land

import (
	"math"
	"slices"

	"sabreandbullet/sprites/internal/geom"
	"sabreandbullet/sprites/internal/paint"
)

// The few inks of a cheap magazine.
const (
	pulpNight  paint.Colour = 0x2A3060
	pulpBlack  paint.Colour = 0x191B36
	pulpYellow paint.Colour = 0xF6D777
	pulpCream  paint.Colour = 0xF4EAD0
)

var pulpInks = []shades{{0xF0B45A, 0xDD7F45, 0x8E3F3A}, {0x9BD3B8, 0x56A396, 0x2C5F6E}, {0xEBA6A6, 0xC4607C, 0x6B3263}}

// Space lays out the void as a pulp serial prints it: halftone nebulae, fat stars and ringed planets.
func Space(seed uint64, stretches [][]Stretch) Map {
	r := newRoadside(seed, stretches, &palette{baulk: pulpNight, blank: pulpBlack}, 17)
	for _, road := range r.roads {
		r.plot(road, pulpYellow, paint.Colour(0x8FA4E0).Alpha(0.2))
		runs(road, func(s Stretch) bool { return s.Verge != Open || s.Surface != Sound }, func(rocky bool, w way) {
			if rocky {
				r.flank(w, 9, r.asteroid)
			}
		})
		r.taken.claimLine(road.line, slices.Max(road.half)+12)
	}
	for range r.quota(55) {
		r.nebula(r.anywhere(), r.between(60, 150))
	}
	r.alongside(r.planet)
	for range r.quota(60) {
		if at, radius := r.anywhere(), 7+50*math.Pow(r.random.Float64(), 2); r.taken.take(at, 2*radius+10) {
			r.planet(at, radius)
		}
	}
	for range r.quota(0.5) {
		r.star(r.anywhere())
	}
	return r.finish(verges, func(*paint.Canvas, float64) {})
}

// halftone visits the dots of a printer's screen that lie in a window.
func halftone(window geom.Rect, pitch float64, visit func(geom.Point)) {
	for row := math.Floor(window.Min.Y/pitch) - 1; row*pitch < window.Max.Y+pitch; row++ {
		for x := (math.Floor(window.Min.X/pitch) - 1 + math.Abs(math.Mod(row, 2))/2) * pitch; x < window.Max.X+pitch; x += pitch {
			visit(geom.Pt(x, row*pitch))
		}
	}
}

func (r *roadside) nebula(at geom.Point, radius float64) {
	const pitch, finest = 4.5, 1.2
	colour, wave := pulpInks[r.random.IntN(len(pulpInks))].main.Mix(pulpNight, 0.55), r.wave()
	r.layers[farmland].Add(geom.Around(at, 1.4*radius), func(c *paint.Canvas) {
		if c.Scale < finest {
			// From far off the dots would only shimmer.
			c.Fill(geom.Radial(at, 40, func(a float64) float64 { return 0.7 * radius * (1 + 0.35*wave(a)) }), colour.Alpha(0.25))
			return
		}
		halftone(c.Window, pitch, func(p geom.Point) {
			if density := 1 - p.Distance(at)/(radius*(1+0.35*wave(p.Sub(at).Angle()))); density > 0.08 {
				c.Disc(p, pitch*0.45*math.Sqrt(density), colour)
			}
		})
	})
}

func (r *roadside) star(at geom.Point) {
	if size := r.between(0.3, 0.8); r.chance(0.93) {
		r.layers[relief].Add(geom.Around(at, 1), func(c *paint.Canvas) { c.Disc(at, size, pulpCream.Alpha(0.7)) })
		return
	}
	size := r.between(2, 5)
	r.fill(relief, geom.Radial(at, 8, func(a float64) float64 { return size * (0.22 + 0.78*math.Pow(math.Cos(2*a), 2)) }), pulpYellow)
}

func (r *roadside) planet(at geom.Point, radius float64) {
	inks, tilt := pulpInks[r.random.IntN(len(pulpInks))], geom.Pose{At: at, Ahead: geom.Polar(radius, r.between(-0.6, 0.6))}
	// arc is the near or the far half of an ellipse, in radii along the tilt.
	arc := func(long, short, lift float64) (line geom.Line) {
		for i := range 33 {
			a := math.Pi * float64(i) / 32
			line = append(line, tilt.Offset(long*math.Cos(a), lift+short*math.Sin(a)))
		}
		return line
	}
	ring := func(side float64) {
		r.stroke(banks, 0.2*radius+1.2, pulpBlack, arc(1.75, 0.45*side, 0))
		r.stroke(banks, 0.2*radius, pulpYellow, arc(1.75, 0.45*side, 0))
	}
	ringed := radius > 16 && r.chance(0.6)
	if ringed {
		ring(-1)
	}
	globe := geom.Radial(at, 64, func(float64) float64 { return radius })
	r.fill(banks, globe, inks.main)
	for _, latitude := range []float64{-0.6, -0.2, 0.3} {
		r.stroke(banks, r.between(0.06, 0.16)*radius, inks.light, arc(0.9*math.Sqrt(1-latitude*latitude), 0.14, latitude))
	}
	const pitch = 2.4
	r.layers[banks].Add(geom.Around(at, radius), func(c *paint.Canvas) {
		halftone(geom.Around(at, radius), pitch, func(p geom.Point) {
			if shade := p.Distance(at.Add(sunward.Unit().Mul(0.5*radius)))/radius - 0.8; shade > 0 && p.Distance(at) < radius-0.4*pitch {
				c.Disc(p, pitch*0.7*math.Sqrt(shade), inks.dark)
			}
		})
	})
	r.stroke(banks, 1, pulpBlack, globe.Closed())
	if ringed {
		ring(1)
	}
}

func (r *roadside) asteroid(at geom.Point) {
	radius := r.between(2.5, 6)
	rock := geom.Radial(at, 9, func(float64) float64 { return radius * r.between(0.75, 1.15) })
	r.fill(structures, rock, 0xA58E86)
	r.fill(structures, geom.Radial(r.jitter(at, 0.3*radius), 10, func(float64) float64 { return 0.3 * radius }), 0x6E5A66)
	r.stroke(structures, 0.7, pulpBlack, rock.Closed())
}
