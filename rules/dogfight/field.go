package dogfight

// Fixed-point scales of a search, which keep its comparisons in integers.
const (
	certainBits = 15
	certain     = 1 << certainBits // a chance of 1
	worthScale  = 1 << 20          // a worth of 1
)

// hazard is the worth of a risk to the mover, and the chance that it ends his turn.
type hazard struct {
	worth int32
	stop  int32
}

// opening is an attack that can be made from some cell and heading.
type opening struct {
	worth   int32
	next    uint16 // the next opening at the same place, or 0
	target  uint8
	stage   uint8 // the band, or rammed
	kind    StepKind
	aligned bool  // no deflection
	stops   uint8 // chance out of 255 that the target spins or goes down
}

const rammed = uint8(Close) + 1

// field is what a search knows of the square of cells that it can reach.
type field struct {
	origin   Cell
	radius   int
	side     int
	fire     []hazard // by place: the enemy fire drawn on the way in to there
	firstAt  []uint16 // by place: index into openings
	openings []opening
}

// place numbers a cell, relative to the origin, and a heading.
func (f *field) place(x, y int, h Heading) int {
	return ((y+f.radius)*f.side+x+f.radius)*headings + int(h)
}

// around visits the cells of the field within some reach of a cell.
func (f *field) around(centre Cell, reach int, visit func(c Cell, north int)) {
	x0, y0 := centre.X-f.origin.X, centre.Y-f.origin.Y
	for y := max(y0-reach, -f.radius); y <= min(y0+reach, f.radius); y++ {
		for x := max(x0-reach, -f.radius); x <= min(x0+reach, f.radius); x++ {
			visit(Cell{f.origin.X + x, f.origin.Y + y}, f.place(x, y, North))
		}
	}
}

func (s *Search) worth(who int, odds Odds) int32 { return int32(s.goal.Worth(who, odds) * worthScale) }

func (s *Search) hazardOf(odds Odds) hazard {
	return hazard{s.worth(s.state.Mover, odds), int32(odds.Stopped * certain)}
}

// chartFire adds an enemy's held fire or gunner to the field. Held fire adds up
// band by band towards the gun, as it would for an aircraft that flew down it.
func (s *Search) chartFire(enemy *Aircraft, seat Seat) {
	mover, sky := s.state.Moving(), s.state.Sky
	luck := Luck{Own: s.goal.Luck.Enemy, Enemy: s.goal.Luck.Own}
	var inLine, across [Close + 1]hazard
	charted := false
	s.around(enemy.At, enemy.gun(seat).Reach(Long), func(c Cell, north int) {
		band := sky.gunnerBand(enemy, c)
		if seat == Pilot {
			band = sky.heldBand(enemy, mover.ID, c)
		}
		if band == NoBand {
			return
		}
		for b := Long; b <= Close && !charted; b++ {
			inLine[b], across[b] = inLine[b-1], across[b-1]
			if seat == Pilot && enemy.Hold.In(b) || seat == Gunner && b == Medium {
				inLine[b].add(s.hazardOf(ShotOdds(enemy, seat, mover, b.Modifier(), false, luck)))
				across[b].add(s.hazardOf(ShotOdds(enemy, seat, mover, b.Modifier()+s.from.speed.DeflectionModifier(), false, luck)))
			}
		}
		charted = true
		if s.fire == nil {
			s.fire = make([]hazard, s.side*s.side*headings)
		}
		axis := enemy.At.Bearing(c).axis()
		for h := range Heading(headings) {
			if h.axis() == axis {
				s.fire[north+int(h)].add(inLine[band])
			} else {
				s.fire[north+int(h)].add(across[band])
			}
		}
	})
}

func (h *hazard) add(other hazard) {
	h.worth, h.stop = h.worth+other.worth, min(h.stop+other.stop, certain)
}

func (s *Search) open(place int, o opening) {
	if o.worth <= 0 {
		return
	}
	if s.firstAt == nil {
		s.firstAt, s.openings = make([]uint16, s.side*s.side*headings), make([]opening, 1, 1024)
	}
	o.next, s.firstAt[place] = s.firstAt[place], uint16(len(s.openings))
	s.openings = append(s.openings, o)
}

// chartShots adds every shot at a target that is worth its ammunition.
func (s *Search) chartShots(target int) {
	mover, enemy, sky := s.state.Moving(), &s.state.Aircraft[target], s.state.Sky
	const worstModifier = 16
	var priced [Close + 1][worstModifier]opening
	s.around(enemy.At, mover.Machine.Gun.Reach(Long), func(c Cell, north int) {
		band := sky.bandOf(&mover.Machine.Gun, c, enemy.At)
		if band == NoBand {
			return
		}
		position, heading := sky.position(c, enemy, band), c.Bearing(enemy.At)
		o := &priced[band][-position.sum()]
		if o.stage == 0 {
			*o = s.priceShot(target, band, position.sum(), Shoot)
			if band == Close {
				if held := s.priceShot(target, band, position.sum(), PointBlank); held.worth > o.worth {
					*o = held
				}
			}
		}
		o.aligned = position[forDeflection] == 0
		s.open(north+int(heading), *o)
	})
}

func (s *Search) priceShot(target int, band Band, modifier int, kind StepKind) opening {
	odds := ShotOdds(s.state.Moving(), Pilot, &s.state.Aircraft[target], modifier, kind == PointBlank, s.goal.Luck)
	return opening{
		worth:  s.worth(target, odds) - int32(s.goal.AmmoCost*worthScale),
		target: uint8(target), stage: uint8(band), kind: kind, stops: uint8(odds.Stopped * 255),
	}
}

func (s *Search) chartRams(target int) {
	rammer, enemy := *s.state.Moving(), &s.state.Aircraft[target]
	rammer.Speed = s.from.speed
	s.around(enemy.At, 0, func(_ Cell, north int) {
		for rammer.Heading = range Heading(headings) {
			odds := ramOdds(&rammer, enemy, s.goal.Luck)
			s.open(north+int(rammer.Heading), opening{
				worth:  s.worth(s.state.Mover, odds[0]) + s.worth(target, odds[1]) + int32(s.goal.RamBonus*worthScale),
				target: uint8(target), stage: rammed, kind: Ram, stops: uint8(odds[1].Stopped * 255),
			})
		}
	})
}

func (s *Search) chart() {
	mover := s.state.Moving()
	for i := range s.state.Aircraft {
		enemy := &s.state.Aircraft[i]
		if !mover.Opposes(enemy) {
			continue
		}
		if enemy.Hold.Any() && !s.goal.Heedless {
			s.chartFire(enemy, Pilot)
		}
		if enemy.gunnerReady() && !s.goal.Heedless {
			s.chartFire(enemy, Gunner)
		}
		if s.goal.Targets&(1<<i) == 0 || mover.Crew[Pilot].Shaken {
			continue
		}
		if s.goal.Shoots && mover.Run.Last == NoBand && mover.Crew[Pilot].Ammo > 0 {
			s.chartShots(i)
		}
		if s.goal.Rams && !s.from.rams {
			s.chartRams(i)
		}
	}
}
