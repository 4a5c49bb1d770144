package dogfight

// Band is a range band. A nearer band is greater.
type Band uint8

// The bands.
const (
	NoBand Band = iota
	Long
	Medium
	Close
)

// Modifiers of a shot (A7, A11).
const (
	deflectionStep     = 5
	barrelRollModifier = -2
	cloudModifier      = -2
	nerveRaised        = +2
	nerveHeld          = +1
	nerveLost          = -2
)

// Modifier is what the band adds to a shot (A7.2).
func (b Band) Modifier() int { return [...]int{Long: -4, Medium: -2, Close: 0}[b] }

// Against is the modifier of a shot in the band, deflection aside, at an aircraft
// that may have flown a barrel roll or be in cloud, and whether it can be fired at all.
func (b Band) Against(rolling, inCloud bool) (modifier int, possible bool) {
	modifier = b.Modifier()
	if rolling {
		modifier += barrelRollModifier
	}
	if inCloud {
		modifier += cloudModifier
	}
	return modifier, b == Close || !inCloud
}

// Reach is the outer border of a band.
func (g *Gun) Reach(b Band) int { return g.Range[Close-b] }

// band is the band at a distance: NoBand out of range and in the gun's own cell.
func (g *Gun) band(distance int) Band {
	for band := Close; band >= Long && distance > 0; band-- {
		if distance <= g.Reach(band) {
			return band
		}
	}
	return NoBand
}

// Aspect is how a target is turned to a shot (A7.3).
type Aspect string

// The aspects.
const (
	HeadOn     Aspect = "head_on"
	OnTheTail  Aspect = "tail"
	Deflection Aspect = "deflection"
)

func aspectOf(lineOfFire, targetHeading Heading) Aspect {
	switch targetHeading {
	case lineOfFire:
		return OnTheTail
	case lineOfFire.Reversed():
		return HeadOn
	default:
		return Deflection
	}
}

// DeflectionModifier is what a target's speed adds to a shot from its side (A7.3).
func (s Speed) DeflectionModifier() int { return -int(s) / deflectionStep }

func (s Sky) obscured(from, to Cell) bool { return s.Clouds.Obscures(from.X, from.Y, to.X, to.Y) }

// needsSteadyAim reports whether A7.9 holds for a pilot.
func (s Sky) needsSteadyAim(p *Profile) bool { return s.SteadyAim && !p.Skill.Has(FiresUnsteady) }

func (s Sky) steady(p *Profile, straight int) bool {
	return straight >= steadyCount || !s.needsSteadyAim(p)
}

// bears reports whether a fixed gun can fire in a band at what lies so many sectors off the nose.
func (g *Gun) bears(band Band, offNose int) bool {
	return offNose == 0 || offNose == 1 && band == Close && g.firesAside
}

// bandOf is the band of a shot between two cells, or NoBand if range or cloud forbids it.
func (s Sky) bandOf(gun *Gun, from, to Cell) Band {
	band := gun.band(from.Distance(to))
	if band != NoBand && band != Close && !gun.seesInCloud && s.obscured(from, to) {
		return NoBand
	}
	return band
}

// frontBand is the band in which fixed guns bear on a cell (A7.1).
func (s Sky) frontBand(gun *Gun, from Pose, to Cell) Band {
	if !gun.bears(gun.band(from.At.Distance(to)), from.At.Bearing(to).Apart(from.Heading)) {
		return NoBand
	}
	return s.bandOf(gun, from.At, to)
}

// watchedBand is the band in which a pilot could hold fire on a cell.
func (s Sky) watchedBand(holder *Aircraft, to Cell) Band {
	from := holder.Pose
	if holder.Skill.Has(HoldsWide) && from.At.Bearing(to).Apart(from.Heading) == 1 {
		return s.bandOf(&holder.Machine.Gun, from.At, to)
	}
	return s.frontBand(&holder.Machine.Gun, from, to)
}

// heldBand is the band in which an aircraft's held fire would meet a target in a cell (A7.5).
func (s Sky) heldBand(holder *Aircraft, target ID, at Cell) Band {
	run := &holder.Run
	if !holder.Hold.Any() || holder.Status != Flying || holder.Crew[Pilot].Ammo == 0 ||
		run.Last != NoBand && (!run.Held || run.Target != target) {
		return NoBand
	}
	if band := s.watchedBand(holder, at); band > run.Last && holder.Hold.in(band) {
		return band
	}
	return NoBand
}

func (a *Aircraft) gunnerReady() bool {
	gunner := &a.Crew[Gunner]
	return a.hasGunner() && a.Status == Flying && !a.GunnerFired && !gunner.Shaken && gunner.Ammo > 0
}

// gunnerBand is the band in which an aircraft's gunner would fire at a cell (A7.7).
// A target's gunner fires all round.
func (s Sky) gunnerBand(a *Aircraft, at Cell) Band {
	if !a.gunnerReady() || a.Machine.Piloted() && a.At.Bearing(at).Apart(a.Heading.Reversed()) > 1 {
		return NoBand
	}
	if band := s.bandOf(&a.Machine.RearGun, a.At, at); band >= Medium {
		return band
	}
	return NoBand
}

// position is the part of a shot's modifiers that comes from where the two aircraft are.
func (s Sky) position(skill *Skill, from Cell, target *Aircraft, band Band) (m modifiers) {
	m[forRange] = int8(band.Modifier())
	if from.Bearing(target.At).axis() != target.Heading.axis() {
		m[forDeflection] = int8(target.Speed.DeflectionModifier())
	}
	m[forSize], m[forTalent] = int8(target.Machine.Size), int8(skill.Aim(band, int(m[forDeflection])))
	if target.Rolling {
		m[forBarrelRoll] = barrelRollModifier
	}
	if band == Close && !skill.Has(SeesInCloud) && s.obscured(from, target.At) {
		m[forCloud] = cloudModifier
	}
	return m
}

// Covered is a cell under a gun.
type Covered struct {
	At   Cell
	Band Band
}

// Sector lists the cells on which a fixed gun bears from a pose, cloud allowed for.
func (s Sky) Sector(gun Gun, from Pose) []Covered {
	return cover(from.At, gun.Reach(Long), func(c Cell) Band { return s.frontBand(&gun, from, c) })
}

// HeldFire lists the cells in which an aircraft's held fire would meet the mover.
func (s State) HeldFire(id ID) []Covered {
	a := s.Find(id)
	return cover(a.At, a.Machine.Gun.Reach(Long), func(c Cell) Band { return s.Sky.heldBand(a, s.Moving().ID, c) })
}

// GunnerFire lists the cells at which an aircraft's gunner is ready to fire.
func (s State) GunnerFire(id ID) []Covered {
	a := s.Find(id)
	return cover(a.At, a.Machine.RearGun.Reach(Medium), func(c Cell) Band { return s.Sky.gunnerBand(a, c) })
}

func cover(centre Cell, reach int, bandAt func(Cell) Band) []Covered {
	var cells []Covered
	for y := centre.Y - reach; y <= centre.Y+reach; y++ {
		for x := centre.X - reach; x <= centre.X+reach; x++ {
			if band := bandAt(Cell{x, y}); band != NoBand {
				cells = append(cells, Covered{Cell{x, y}, band})
			}
		}
	}
	return cells
}
