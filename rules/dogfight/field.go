package dogfight

// Fixed-point scales of a search, which keep its comparisons in integers.
const (
	certainBits = 15
	certain     = 1 << certainBits // a chance of 1
	worthScale  = 1 << 20          // a worth of 1
)

// Small costs that break ties in favour of plain flying.
const (
	turnCost   = 128
	figureCost = 8 * turnCost
)

// hazard is the worth of a risk to the mover, and the chance that it ends his turn.
type hazard struct {
	worth int32
	stop  int32
}

func (h *hazard) add(other hazard) {
	h.worth, h.stop = h.worth+other.worth, min(h.stop+other.stop, certain)
}

// share scales a worth by a chance.
func share(worth, chance int32) int32 { return int32(int64(worth) * int64(chance) >> certainBits) }

// field is what a search knows of the square of cells that the mover can reach.
type field struct {
	state  State
	prefix Plan
	from   flight // where the prefix ends: the middle of the square
	worth  func(who int, odds Odds) float64
	luck   Luck

	radius int
	side   int
	taken  []bool   // by cell
	fire   []hazard // by place: the enemy fire drawn on the way in to there; nil for none
}

func (s State) newField(prefix Plan, worth func(int, Odds) float64, luck Luck) (field, error) {
	prefix = Plan{Steps: prefix.Steps}
	from, illegal := s.walk(prefix)
	if illegal != nil {
		return field{}, illegal
	}
	f := field{state: s, prefix: prefix, from: from, worth: worth, luck: luck, radius: from.left, side: 2*from.left + 1}
	f.taken = make([]bool, f.side*f.side)
	for i := range s.Aircraft {
		if a := &s.Aircraft[i]; i != s.Mover {
			f.around(a.At, max(a.Machine.Length, a.Machine.Span), func(c Cell, north int) {
				f.taken[north/headings] = f.taken[north/headings] || a.blocks(c)
			})
		}
	}
	return f, nil
}

// place numbers a cell, relative to the middle, and a heading.
func (f *field) place(x, y int, h Heading) int {
	return ((y+f.radius)*f.side+x+f.radius)*headings + int(h)
}

// around visits the cells of the field within some reach of a cell.
func (f *field) around(centre Cell, reach int, visit func(c Cell, north int)) {
	x0, y0 := centre.X-f.from.At.X, centre.Y-f.from.At.Y
	for y := max(y0-reach, -f.radius); y <= min(y0+reach, f.radius); y++ {
		for x := max(x0-reach, -f.radius); x <= min(x0+reach, f.radius); x++ {
			visit(Cell{f.from.At.X + x, f.from.At.Y + y}, f.place(x, y, North))
		}
	}
}

func scaled(worth float64) int32 { return int32(worth * worthScale) }

func (f *field) hazardOf(odds Odds) hazard {
	return hazard{scaled(f.worth(f.state.Mover, odds)), int32(odds.Stopped * certain)}
}

// priceManeuvers gives the hazard of each maneuver that can be entered at a speed.
func (f *field) priceManeuvers(speed Speed) *[stepKinds]hazard {
	prices := new([stepKinds]hazard)
	for kind := SteepLeft; kind <= Loop; kind++ {
		if speed >= f.state.Moving().entrySpeed(kind) {
			prices[kind] = f.hazardOf(maneuverOdds(f.state.Moving(), kind, speed, f.luck.Own))
		}
	}
	return prices
}

// chartFire marks where held fire and gunners await the mover.
func (f *field) chartFire() {
	for i := range f.state.Aircraft {
		enemy := &f.state.Aircraft[i]
		if !f.state.Moving().Opposes(enemy) {
			continue
		}
		if enemy.Hold.Any() {
			f.chartGun(enemy, Pilot)
		}
		if enemy.gunnerReady() {
			f.chartGun(enemy, Gunner)
		}
	}
}

// chartGun adds held fire up band by band towards the gun, as it would for an
// aircraft that flew down it.
func (f *field) chartGun(enemy *Aircraft, seat Seat) {
	mover, sky := f.state.Moving(), f.state.Sky
	luck := Luck{Own: f.luck.Enemy, Enemy: f.luck.Own}
	var inLine, across [Close + 1]hazard
	charted, company := false, f.state.company(enemy, seat, mover)
	if seat == Pilot {
		company += enemy.Skill.Bonuses().Held
	}
	f.around(enemy.At, enemy.gun(seat).Reach(Long), func(c Cell, north int) {
		band := sky.gunnerBand(enemy, c)
		if seat == Pilot {
			band = sky.heldBand(enemy, mover.ID, c)
		}
		if band == NoBand {
			return
		}
		for b := Long; b <= Close && !charted; b++ {
			inLine[b], across[b] = inLine[b-1], across[b-1]
			if seat == Pilot && enemy.Hold.in(b) || seat == Gunner && b == Medium {
				modifier := b.Modifier() + company
				inLine[b].add(f.hazardOf(ShotOdds(enemy, seat, mover, modifier, false, luck)))
				across[b].add(f.hazardOf(ShotOdds(enemy, seat, mover, modifier+f.from.speed.DeflectionModifier(), false, luck)))
			}
		}
		charted = true
		axis := enemy.At.Bearing(c).axis()
		for h := range Heading(headings) {
			if h.axis() == axis {
				f.fireAt(north + int(h)).add(inLine[band])
			} else {
				f.fireAt(north + int(h)).add(across[band])
			}
		}
	})
}

func (f *field) fireAt(place int) *hazard {
	if f.fire == nil {
		f.fire = make([]hazard, f.side*f.side*headings)
	}
	return &f.fire[place]
}

// drawn is the fire drawn by flying from one place deeper into it, to another.
// The turn's first step draws all that there is.
func (f *field) drawn(from, to int, first bool) hazard {
	h := f.fire[to]
	if h.stop == 0 || first && f.from.steps == 0 {
		return h
	}
	before := f.fire[from-from%headings+to%headings]
	if h.stop <= before.stop {
		return hazard{}
	}
	return hazard{h.worth - before.worth, h.stop - before.stop}
}
