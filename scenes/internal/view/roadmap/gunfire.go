package roadmap

import (
	"math"

	"sabreandbullet/audio"
	"sabreandbullet/rules/pursuit"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view"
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

// gunfire shows shots from when they are fired until they land.
type gunfire struct {
	board  *view.Board
	kind   pursuit.MapKind
	bursts []burst
}

func (g *gunfire) styleOf(c *Car, weapon int) shotStyle {
	if len(c.Machine.Weapons) == 0 {
		return bullets
	}
	w := c.Machine.Weapons[weapon]
	switch style, inSpace := shotStyles[w.Kind], g.kind == pursuit.SpaceMap; {
	case inSpace && style == torpedo, style == shell && w.Ammo > 0:
		return missile
	case inSpace && style != missile:
		return ray
	default:
		return style
	}
}

func (g *gunfire) fire(f *ui.Frame, c, target *Car, e pursuit.Event) {
	b := burst{from: c, to: target, style: g.styleOf(c, e.Weapon), hit: e.Success}
	f.Sound.Play(shotSounds[b.style], g.board.Camera.Pan(c.at))
	if g.bursts = append(g.bursts, b); c.Fixed() && c.bulk() < 1 {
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

func (g *gunfire) advance(f *ui.Frame, seconds float64) {
	flying := g.bursts[:0]
	for _, b := range g.bursts {
		if b.age += seconds; b.age < view.BurstSeconds {
			flying = append(flying, b)
		} else if b.style != bullets {
			g.land(f, b)
		}
	}
	g.bursts = flying
}

// land ends a shot in a blast, a puff of flak or a fountain.
func (g *gunfire) land(f *ui.Frame, b burst) {
	const size = largestLength
	puff := view.Particle{
		At: b.mark(), Size: size * 0.5, Grows: size * 0.4, Life: 1.4, Angle: g.board.Particles.Between(0, 6),
	}
	switch water := g.kind == pursuit.SeaMap || g.kind == pursuit.RiverMap; {
	case b.style == ray && !b.hit:
	case b.style == shell && b.to.flies():
		puff.Prop = "flak"
		g.board.Particles.Add(puff)
	case water && !b.hit:
		puff.Prop = "splash"
		g.board.Particles.Add(puff)
		f.Sound.Play(audio.Splash, g.board.Camera.Pan(puff.At))
	default:
		g.board.Particles.Explosion(puff.At, size*0.7)
		f.Sound.Play(audio.Explosion, g.board.Camera.Pan(puff.At))
	}
}

func (g *gunfire) drawBurst(f *ui.Frame, b burst, shooterSize float64) {
	from, to, t := g.board.Camera.ToScreen(b.from.at), g.board.Camera.ToScreen(b.mark()), b.age/view.BurstSeconds
	size, head, angle := min(shooterSize, 80), from.Lerp(to, t), to.Sub(from).Angle()
	switch b.style {
	case bullets:
		view.DrawTracers(f, from, g.board.Camera.ToScreen(b.to.at), size, t, b.hit)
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
