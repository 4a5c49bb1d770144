package skymap

import (
	"math"
	"slices"

	"sabreandbullet/audio"
	"sabreandbullet/rules/dogfight"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view"
	"sabreandbullet/sprites/ink"
)

// move flies an aircraft along a motion, and leaves a trail behind it.
func (s *Map) move(c *Craft, seconds float64, m motion) *act {
	const trailStep, trailPoints = 0.3, 56
	return &act{
		seconds: seconds,
		step: func(t float64) {
			c.attitude = m(t)
			if n := len(c.trail); n == 0 || c.trail[n-1].Sub(c.Place()).Len() > trailStep {
				c.trail = append(c.trail[max(n+1-trailPoints, 0):], c.Place())
			}
		},
		end: func() { c.attitude = c.attitude.upright() },
	}
}

// cruise joins straight flight and plain turns into one sweep.
func (s *Map) cruise() *act {
	c := s.Find(s.queue[0].Who)
	path := course{cells: []ui.Point{c.Place()}, angle: HeadingAngle(s.queue[0].Leg.From.Heading)}
	for len(s.queue) > 0 && isCruise(s.queue[0]) {
		leg := s.take().Leg
		if leg.Step.Kind == dogfight.Fly {
			path.cells = append(path.cells, CellCentre(leg.To.At))
			continue
		}
		angle := shortest(HeadingAngle(leg.From.Heading), HeadingAngle(leg.To.Heading))
		path.bends = append(path.bends, bend{after: len(path.cells) - 1, angle: angle, steep: leg.Step.Kind.Maneuver().Vigor})
	}
	fly := path.fly
	if !c.Machine.Piloted() {
		fly = func(t float64) attitude {
			a := path.fly(t)
			return attitude{at: a.at, angle: a.angle} // it does not bank
		}
	}
	return s.move(c, 0.22+path.length()*cellSeconds, fly)
}

// figureMotion is the path of a figure, for playback and for drawing plans.
func figureMotion(leg dogfight.Leg) motion {
	from, to := level(leg.From), CellCentre(leg.To.At)
	switch kind := leg.Step.Kind; {
	case leg.Failed:
		return falter(from, to)
	case kind == dogfight.Immelmann:
		return immelmann(from, float64(len(leg.Cells))/2)
	case kind == dogfight.SplitS:
		return splitS(from, float64(len(leg.Cells))/2)
	case kind == dogfight.BarrelRoll:
		return barrelRoll(from, to)
	case kind == dogfight.Loop:
		return loop(from, to)
	}
	path, at, angle := course{cells: []ui.Point{from.at}, angle: from.angle}, leg.From.At, from.angle
	for i, cell := range leg.Cells {
		turn := shortest(angle, HeadingAngle(at.Bearing(cell)))
		if math.Abs(turn) > 0.1 {
			path.bends = append(path.bends, bend{after: i, angle: turn, steep: true})
		}
		path.cells, at, angle = append(path.cells, CellCentre(cell)), cell, angle+turn
	}
	return combatTurn(path)
}

func (s *Map) figure(f *ui.Frame, c *Craft, leg dogfight.Leg) *act {
	seconds := figureSeconds
	if leg.Failed {
		seconds /= 2
	} else if !s.skipping {
		s.Notes.Callout(string(c.ID), c.Place(), StepIcon(leg.Step.Kind), StepName(f, leg.Step.Kind), ui.White)
	}
	s.sound(f, audio.Whoosh, c.Place())
	a := s.move(c, seconds, figureMotion(leg))
	level := a.end
	c.stunting, a.end = true, func() { level(); c.stunting = false }
	return a
}

func (s *Map) throw(f *ui.Frame, c *Craft, roll dogfight.Roll) *act {
	if s.Quiet || s.skipping || roll.Kind == dogfight.HeadingRoll || roll.Kind == dogfight.CrewRoll {
		return &act{}
	}
	s.sound(f, audio.Dice, c.Place())
	if roll.Kind == dogfight.DamageRoll && roll.Why == dogfight.CauseFlak {
		s.explode(f, audio.Explosion, c.Place(), craftCells*0.5)
	}
	s.Notes.Roll(string(c.ID), c.Place(), WordRoll(f, s.Find(roll.Who).Paint(), roll))
	if len(s.queue) > 0 && s.queue[0].Kind == dogfight.Fired {
		return &act{seconds: aimPause}
	}
	if s.rolled++; s.rolled > patientRolls {
		return &act{seconds: briskPause}
	}
	return &act{seconds: rollPause}
}

func (s *Map) burst(f *ui.Frame, shot dogfight.Shot) *act {
	from, to := s.Find(shot.By).Place(), s.Find(shot.Target).Place()
	gun := audio.Gun
	if shot.Seat == dogfight.Gunner {
		gun = audio.RearGun
	}
	s.sound(f, gun, from)
	struck := !shot.Hit
	return &act{
		seconds: view.BurstSeconds,
		step: func(t float64) {
			if t > 0.4 && !struck && !s.skipping {
				struck = true
				s.Particles.Splinters(to, craftCells*0.7, 6+4*min(shot.Raises, 3))
				s.sound(f, audio.Hit, to)
			}
		},
		draw: func(f *ui.Frame, t float64) {
			view.DrawTracers(f, s.Camera.ToScreen(from), s.Camera.ToScreen(to), s.CraftSize(), t, shot.Hit)
		},
	}
}

// befall shows what happens to an aircraft or its crew where it is.
func (s *Map) befall(f *ui.Frame, c *Craft, e dogfight.Event) *act {
	switch {
	case e.Kind == dogfight.Spun:
		c.spinning = true
		s.sound(f, audio.SpinDive, c.Place())
	case e.Kind == dogfight.CrewBailed && !s.skipping:
		s.sound(f, audio.Parachute, c.Place())
		drift := view.Breeze.Add(s.Particles.Scatter(0.25))
		s.Particles.Add(view.Particle{
			Prop: "parachute", At: c.Place().Add(drift.Mul(2)), Velocity: drift, Size: 1.5, Grows: -0.09, Life: 8,
		})
	case e.Kind == dogfight.LuckSpent || e.Kind == dogfight.LuckStaked:
		s.sound(f, audio.Luck, c.Place())
	}
	if s.say(f, c, e) {
		return &act{seconds: wordPause}
	}
	return &act{}
}

// ram throws both aircraft apart, rolling, or shows the target slipping aside.
func (s *Map) ram(f *ui.Frame, c *Craft, e dogfight.Event) *act {
	target := s.Find(e.Other)
	thrown := []*Craft{target}
	if s.say(f, c, e); e.Hit {
		s.explode(f, audio.Crash, c.Place().Lerp(target.Place(), 0.5), craftCells*0.7)
		thrown = append(thrown, c)
	} else {
		s.sound(f, audio.Whoosh, c.Place())
	}
	thrown = slices.DeleteFunc(thrown, func(c *Craft) bool { return !c.Machine.Piloted() })
	across, from := ink.Polar(c.attitude.angle+math.Pi/2, 1), [2]attitude{target.attitude, c.attitude}
	return &act{seconds: ramSeconds, step: func(t float64) {
		for _, each := range thrown {
			side, start := 1.0, from[0]
			if each == c {
				side, start = -1, from[1]
			}
			// The blow is quick and the recovery slow.
			out := side * math.Sin(math.Pi*(1-(1-t)*(1-t)))
			each.attitude.at, each.attitude.roll = start.at.Add(across.Mul(1.1*out)), start.roll+1.1*out
		}
	}}
}

func (s *Map) explode(f *ui.Frame, effect audio.Effect, at ui.Point, size float64) {
	if !s.skipping {
		s.Particles.Explosion(at, size)
		s.sound(f, effect, at)
	}
}

func (s *Map) fall(f *ui.Frame, c *Craft) *act {
	c.spinning = false
	ground := c.Place().Add(ink.Polar(HeadingAngle(c.Heading), 1.5)).Add(shadowOffset)
	from := c.attitude
	a := s.move(c, plungeSeconds, plunge(from, ground))
	switch {
	case c.grounded():
		ground, a = c.Place(), &act{seconds: wordPause}
	case !c.Machine.Piloted():
		a = s.move(c, plungeSeconds, func(t float64) attitude {
			return attitude{at: from.at.Lerp(ground, t), angle: from.angle + 0.4*t, height: -t * t}
		})
	}
	a.end = func() {
		c.doomed, c.wrecked, c.trail = false, true, nil
		s.explode(f, audio.Crash, ground, craftCells*0.6)
	}
	return a
}
