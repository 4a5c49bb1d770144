package view

import (
	"math"

	"sabreandbullet/audio"
	"sabreandbullet/rules/pursuit"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/sprites/ink"
)

// shotStyle is how a weapon's fire looks and sounds.
type shotStyle uint8

const (
	bullets shotStyle = iota
	shell
	bomb
	missile
	torpedo
	ray
)

var (
	shotStyles = map[pursuit.WeaponKind]shotStyle{
		pursuit.Bombs: bomb, pursuit.Strategic: missile, pursuit.Rockets: missile, pursuit.Missiles: missile, pursuit.Torpedoes: torpedo,
		pursuit.MediumAA: shell, pursuit.HeavyAA: shell, pursuit.Artillery: shell,
	}
	shotSounds = map[shotStyle]audio.Effect{
		bullets: audio.Gun, shell: audio.Cannon, bomb: audio.Whistle, missile: audio.Launch, torpedo: audio.Launch, ray: audio.Ray,
	}
)

// burst is fire on its way.
type burst struct {
	from, to *Car
	style    shotStyle
	hit      bool
	age      float64
}

func (r *Road) styleOf(c *Car, weapon int) shotStyle {
	if len(c.Machine.Weapons) == 0 {
		return bullets
	}
	w := c.Machine.Weapons[weapon]
	switch style, inSpace := shotStyles[w.Kind], r.Map() == pursuit.SpaceMap; {
	case inSpace && style == torpedo, style == shell && w.Ammo > 0:
		return missile
	case inSpace && style != missile:
		return ray
	default:
		return style
	}
}

func (r *Road) fire(f *ui.Frame, c *Car, e pursuit.Event) {
	b := burst{from: c, to: r.Cars[e.Other], style: r.styleOf(c, e.Weapon), hit: e.Success}
	f.Sound.Play(shotSounds[b.style], r.Camera.pan(c.at))
	if r.bursts = append(r.bursts, b); c.Fixed() && c.bulk() < 1 {
		c.heading = b.to.at.Sub(c.at).Angle()
	}
}

// mark is where the fire lands: on its target, or beside it.
func (b burst) mark() ui.Point {
	if b.hit {
		return b.to.at
	}
	return b.to.at.Add(ink.Polar(b.to.at.Sub(b.from.at).Angle()+1.1, largestLength*0.9))
}

func (r *Road) ageBursts(f *ui.Frame, seconds float64) {
	flying := r.bursts[:0]
	for _, b := range r.bursts {
		if b.age += seconds; b.age < burstSeconds {
			flying = append(flying, b)
		} else if b.style != bullets {
			r.land(f, b)
		}
	}
	r.bursts = flying
}

// land ends a shot in a blast, a puff of flak or a fountain.
func (r *Road) land(f *ui.Frame, b burst) {
	const size = largestLength
	puff := particle{At: b.mark(), Size: size * 0.5, Grows: size * 0.4, Life: 1.4, Angle: r.particles.Between(0, 6)}
	switch water := r.Map() == pursuit.SeaMap || r.Map() == pursuit.RiverMap; {
	case b.style == ray && !b.hit:
	case b.style == shell && b.to.flies():
		puff.Prop = "flak"
		r.particles.Add(puff)
	case water && !b.hit:
		puff.Prop = "splash"
		r.particles.Add(puff)
		f.Sound.Play(audio.Splash, r.Camera.pan(puff.At))
	default:
		r.particles.Explosion(puff.At, size*0.7)
		f.Sound.Play(audio.Explosion, r.Camera.pan(puff.At))
	}
}

func (r *Road) drawBurst(f *ui.Frame, b burst) {
	from, to, t := r.Camera.ToScreen(b.from.at), r.Camera.ToScreen(b.mark()), b.age/burstSeconds
	size, head, angle := min(r.CarSize(b.from), 80), from.Lerp(to, t), to.Sub(from).Angle()
	switch b.style {
	case bullets:
		drawTracers(f, from, r.Camera.ToScreen(b.to.at), size, t, b.hit)
	case shell:
		if f.Disc(head, 3, ui.Ink); t < 0.3 {
			f.Prop("flash", ui.Pose{At: from.Add(ink.Polar(angle, size*0.7)), Size: size * 0.8, Angle: angle})
		}
	case bomb:
		f.Stamp(f.Art.Prop("bomb", f.ArtPixels(32)), ui.Pose{At: head, Size: 32 - 18*t, Angle: angle})
	case missile:
		f.Wake([]ui.Point{from, from.Lerp(head, 0.5), head}, 6, ui.Fade(ui.White, 0.8))
		f.Prop("missile", ui.Pose{At: head, Size: 30, Angle: angle})
	case torpedo:
		f.Wake([]ui.Point{from, from.Lerp(head, 0.5), head}, 7, ui.Fade(ui.White, 0.9))
		f.Line(head, head.Add(ink.Polar(angle, 14)), 4, ui.Slate)
	case ray:
		strength := math.Sin(math.Pi * t)
		f.Line(from, to, 11*strength, ui.Fade(ui.LiveryOf(b.from.Paint()).Light, 0.6))
		f.Line(from, to, 3.5*strength, ui.White)
		for i := range 5 {
			f.Ring(from.Lerp(to, math.Mod(t+float64(i)/5, 1)), 9, 2, ui.Fade(ui.Amber, strength))
		}
	}
}

// DrawCover edges the course in red wherever an enemy's fixed gun reaches a vehicle in an echelon.
func (r *Road) DrawCover(f *ui.Frame, c *Car, echelon pursuit.Echelon) {
	if !f.Drawing() {
		return
	}
	row := 0
	if lowest, _ := r.State().Echelons(); c.flies() {
		row = int(echelon - lowest)
	}
	for _, cover := range r.Covers(c) {
		gun := r.Cars[cover.By]
		if !gun.Fixed() || row >= len(cover.Hits) || row < 0 || cover.Hits[row] == 0 {
			continue
		}
		for _, s := range r.Course.Segments {
			for _, along := range []pursuit.Distance{0, pursuit.MarkSpacing} {
				place := pursuit.Place{Segment: s.ID, Along: along + pursuit.MarkSpacing/2}
				if !r.Camera.Port.Inset(-100, -100).Contains(r.OnScreen(place)) {
					continue
				}
				if _, near := r.Course.Gap(place, gun.Place, cover.Reach); near {
					r.hatch(f, place, 0.3+0.7*cover.Hits[row].Float())
				}
			}
		}
	}
}

// hatch sets teeth along both edges of the half segment round a place.
func (r *Road) hatch(f *ui.Frame, middle pursuit.Place, strength float64) {
	const teeth = 5
	half, step := r.Width(middle.Segment)/2+1, pursuit.MarkSpacing/teeth
	point := func(along pursuit.Distance, right float64) ui.Point {
		at, _ := r.Locate(pursuit.Place{Segment: middle.Segment, Along: along}, right)
		return r.Camera.ToScreen(at)
	}
	for along := middle.Along - pursuit.MarkSpacing/2; along < middle.Along+pursuit.MarkSpacing/2; along += step {
		for _, side := range []float64{-1, 1} {
			f.Fill([]ui.Point{point(along, side*half), point(along+step/2, side*(half+3.5)), point(along+step, side*half)}, ui.Fade(ui.Red, strength))
		}
	}
}
