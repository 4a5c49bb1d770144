package estimate

import (
	"math"

	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/pursuit"
)

const playouts = 48

// prospect is how a side fared in the playouts of a sketch, as shares of them.
type prospect struct {
	wins float64
	// stops are those in which it stopped whom it had to, and broken those in which it lost too many runners.
	stops, broken float64
	// harm is the share of their Hull that its movers lost.
	harm float64
}

func (p prospect) figures() []float64 {
	return []float64{odds(p.wins), p.wins, odds(p.stops), odds(p.broken), p.harm}
}

// playout is one way for a sketch to go.
type playout struct {
	*sketch
	units  []stance
	number uint64
	// now counts the rounds played.
	now int
	// draws is the state of the lots of the unit in hand.
	draws uint64
}

func (s *sketch) prospects(sideOf func(pursuit.VehicleID) mission.Side) (all [2]prospect) {
	p := playout{sketch: s, units: make([]stance, len(s.actors))}
	var hull [2]float64
	for _, id := range s.order {
		hull[sideOf(id)] += s.actors[id].start.hull * playouts
	}
	for p.number = range playouts {
		blue := p.play()
		for side, won := range [2]float64{blue, 1 - blue} {
			t := &s.tasks[side]
			all[side].wins += won / playouts
			all[side].stops += flag(len(t.wanted) > 0 && p.stopped(t) >= t.needed) / playouts
			all[side].broken += flag(p.broken(t)) / playouts
		}
		for _, id := range s.order {
			all[sideOf(id)].harm += (s.actors[id].start.hull - max(p.units[id].hull, 0)) / max(hull[sideOf(id)], 1)
		}
	}
	return all
}

// takeUp starts on a unit's lots. They depend only on the playout, the unit and the battle's round, so that two
// positions that are alike get the same, and differ only by what tells them apart.
func (p *playout) takeUp(id pursuit.VehicleID, round, purpose int) {
	p.draws = (p.number<<32 | uint64(id)<<24 | uint64(purpose)<<16 | uint64(round)) * 0xd1342543de82ef95
}

// draw is from 0 to 1, by SplitMix64.
func (p *playout) draw() float64 {
	p.draws += 0x9e3779b97f4a7c15
	z := (p.draws ^ p.draws>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return float64(int64((z^z>>31)>>11)) / (1 << 53)
}

// play gives what the end is worth to blue.
func (p *playout) play() float64 {
	const moving, fighting = 1, 2
	for id := range p.units {
		p.units[id] = p.actors[id].start
		p.takeUp(pursuit.VehicleID(id), 0, 0)
		p.units[id].form = 1 + 0.07*(2*p.draw()-1)
	}
	for p.now = 1; p.now <= p.rounds; p.now++ {
		for _, id := range p.order {
			p.takeUp(id, p.round+p.now, moving)
			p.move(&p.actors[id], &p.units[id])
		}
		for id := range pursuit.VehicleID(len(p.units)) {
			if a, u := &p.actors[id], &p.units[id]; u.active(p.now) {
				p.takeUp(id, p.round+p.now, fighting)
				p.shoot(a, u)
				p.jostle(a, u)
			}
		}
		if blue, red := p.standing(&p.tasks[mission.Blue]), p.standing(&p.tasks[mission.Red]); blue != red {
			return flag(blue > red)
		} else if blue != 0 {
			return 0.5
		}
	}
	// A side that has nothing to do wins by lasting.
	return (1 + flag(p.tasks[mission.Blue].idle()) - flag(p.tasks[mission.Red].idle())) / 2
}

// active is false once a unit is out, or has spent a whole round past the goal.
func (u *stance) active(now int) bool { return !u.out && u.waits < now && u.was > 0 }

func (p *playout) move(a *actor, u *stance) {
	if u.was = u.toGo; !u.active(p.now) {
		return
	}
	if u.stands > 0 {
		u.stands--
		return
	}
	step := a.pace * u.form * (0.9 + 0.2*p.draw())
	switch lot := p.draw(); {
	case lot < a.surprise.chance:
		p.crash(a, u, a.surprise)
	case lot < a.surprise.chance+a.skid.chance && !p.saved(u):
		p.crash(a, u, a.skid)
	default:
		u.toGo -= step / 2
	}
	u.toGo -= step / 2
	for _, id := range a.others {
		if prey := &p.units[id]; !prey.out && !(p.either && a.catches > 0) {
			u.toGo = max(u.toGo, min(u.was, prey.toGo))
			break
		}
	}
}

// saved spends a unit's Luck on a crash, and reports whether that keeps it on the road.
func (p *playout) saved(u *stance) bool {
	if u.luck == 0 {
		return false
	}
	u.luck--
	return p.draw() < 0.4
}

func (p *playout) crash(a *actor, u *stance, m mishap) {
	u.stands = int(a.halt + p.draw())
	u.hurt(2 * m.blow * p.draw())
}

func (u *stance) hurt(force float64) {
	u.hull -= force
	u.out = u.out || u.hull <= 0
}

// comesWithin reports whether a target has been within some metres ahead or behind at any time in the round.
func (u *stance) comesWithin(target *stance, ahead, behind float64) bool {
	before, after := u.was-target.was, u.toGo-target.toGo
	return min(before, after) <= ahead && max(before, after) >= -behind
}

// shoot fires each crewed weapon once at most, and one of the driver's own.
func (p *playout) shoot(a *actor, u *stance) {
	const own = pursuit.MaxWeapons
	var fired [own + 1]bool
	first := 0
	if a.spreads {
		first = int(p.draw() * float64(len(a.aims)))
	}
	for i := range a.aims {
		aim := &a.aims[(first+i)%len(a.aims)]
		target, hand := &p.units[aim.target], own
		if aim.crewed {
			hand = aim.weapon
		}
		if fired[hand] || u.ammo[aim.weapon] == 0 || u.stands > 0 || !target.active(p.now) ||
			!u.comesWithin(target, aim.ahead, aim.behind) {
			continue
		}
		if fired[hand] = true; p.draw() < aim.chance {
			p.fire(aim, u, target)
		}
		if aim.again > 0 && !target.out && u.ammo[aim.weapon] > 0 && p.draw() < aim.again {
			p.fire(aim, u, target)
		}
	}
}

func (p *playout) fire(aim *aim, u, target *stance) {
	bonus := aim.bonus + 2*min(target.stands, 1)
	margin := p.roll() + bonus
	if margin < 0 && u.luck > 0 && !aim.crewed {
		u.luck, margin = u.luck-1, p.roll()+bonus
	}
	if u.ammo[aim.weapon]--; margin >= 0 {
		target.hurt(float64(max(aim.force+margin, 0)))
	}
}

// roll is the margin of a test with no bonus.
func (p *playout) roll() int {
	both := int(100 * p.draw())
	return both/10 + both%10 - 9
}

// jostle is what a hunter does on his prey's tail.
func (p *playout) jostle(a *actor, u *stance) {
	const touch = 25
	if a.forces == 0 || u.stands > 0 {
		return
	}
	prey := &p.units[a.prey]
	if !prey.active(p.now) || !u.comesWithin(prey, touch, touch) {
		return
	}
	if p.draw() < a.rams {
		prey.hurt(a.force)
		u.hurt(a.force / 3)
	}
	if p.draw() < a.forces && prey.stands == 0 {
		p.crash(&p.actors[a.prey], prey, p.actors[a.prey].skid)
	}
	if (prey.stands > 0 || prey.was == prey.toGo) && !prey.out && p.draw() < a.catches {
		prey.out, prey.caught = true, true
	}
}

func (p *playout) stopped(t *roadTask) (count int) {
	for _, id := range t.wanted {
		if u := &p.units[id]; u.out && (u.caught || !t.captures) {
			count++
		}
	}
	return count
}

func (p *playout) broken(t *roadTask) bool {
	lost := 0
	for _, id := range t.runners {
		if p.units[id].out {
			lost++
		}
	}
	return lost > t.spare
}

// standing is 0 while a side's task is open, -1 once it has failed, and above 0 once it is done: the sooner in the
// round, the higher.
func (p *playout) standing(t *roadTask) float64 {
	arrived, last := 0, math.Inf(1)
	for _, id := range t.runners {
		if u := &p.units[id]; !u.out && u.toGo <= t.short {
			arrived, last = arrived+1, min(last, 1+(t.short-u.toGo)/p.actors[id].pace)
		}
	}
	runs, hunts := len(t.runners) > 0, len(t.wanted) > 0
	home, done := runs && arrived >= len(t.runners)-t.spare, hunts && p.stopped(t) >= t.needed
	switch {
	case home && (done || !hunts || p.either):
		return last
	case done && (!runs || p.either):
		return never
	case p.broken(t) && (!hunts || !p.either), float64(p.now) >= t.deadline, hunts && p.hopeless(t):
		return -1
	}
	return 0
}

// hopeless reports whether too few of those that a side wants are still to be had.
func (p *playout) hopeless(t *roadTask) bool {
	left := 0
	for _, id := range t.wanted {
		if u := &p.units[id]; !u.out && u.toGo > 0 {
			left++
		}
	}
	return p.stopped(t)+left < t.needed
}
