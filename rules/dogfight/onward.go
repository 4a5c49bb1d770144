package dogfight

import (
	"math"
	"slices"
)

// The stage of an attack is the last band fired in, or finished.
const finished = Close + 1

// opening is an attack that can be made from some cell.
type opening struct {
	worth   int32
	kind    StepKind
	stage   Band    // NoBand for no shot
	heading Heading // towards the target
	aligned bool    // no deflection
	aside   bool    // it can be made on the headings either side too
}

// sights is how one enemy can be attacked.
type sights struct {
	target int
	cell   int       // its own, or -1 outside the field
	shots  []opening // by cell; with a kind wherever it is in range
	keen   []opening // the same after a figure that sets them up; nil if none does
	rams   [headings]opening
	starts []int32 // the nodes from which an attack can begin
}

// memo is the best worth that can follow at a node. Its sign bit is flipped, so that 0 can stand for unknown.
type memo int32

func memoOf(worth int32) memo { return memo(worth ^ math.MinInt32) }
func (m memo) worth() int32   { return int32(m ^ math.MinInt32) }

// chartTargets charts one target a slice, since the odds against it may all be new.
func (s *Search) chartTargets() {
	mover := s.state.Moving()
	if len(s.targets) < len(s.goal.Targets) && !mover.Crew[Pilot].Shaken {
		if s.aims == nil {
			s.aims = make([]uint8, s.side*s.side)
		}
		target := s.goal.Targets[len(s.targets)]
		v := sights{target: target, cell: -1, shots: make([]opening, s.side*s.side)}
		shotAtOther := len(s.from.shots) > 0 && s.from.shots[0].target != target
		if s.goal.Shoots && mover.Run.Last == NoBand && s.ammo() > 0 && !shotAtOther {
			s.chartShots(v.shots, target, s.from.keen)
			if !s.from.keen && slices.Contains(s.setsUp[:], true) {
				v.keen = make([]opening, len(v.shots))
				s.chartShots(v.keen, target, true)
			}
		}
		if s.goal.Rams && !s.from.rams && s.state.Aircraft[target].Machine.Piloted() {
			s.chartRams(&v)
		}
		if s.targets = append(s.targets, v); len(s.targets) < len(s.goal.Targets) {
			s.stage = s.chartTargets
			return
		}
	}
	s.acquire()
	s.stage = s.spread
}

func (s *Search) ammo() int { return s.state.Moving().Crew[Pilot].Ammo - len(s.from.shots) }

// chartShots marks every shot at a target that is worth its ammunition.
func (s *Search) chartShots(shots []opening, target int, keen bool) {
	gun, enemy, sky := &s.state.Moving().Machine.Gun, &s.state.Aircraft[target], s.state.Sky
	var priced [Close + 1][2][2]opening // by band, deflection and cloud
	s.around(enemy.At, gun.Reach(Long), func(c Cell, north int) {
		o := opening{kind: Shoot}
		if band := sky.bandOf(gun, c, enemy.At); band != NoBand {
			position := sky.position(s.state.Moving().Skill, c, enemy, band)
			if keen {
				position[forTalent] += keenBonus
			}
			known := &priced[band][min(-position[forDeflection], 1)][min(-position[forCloud], 1)]
			if known.kind == Fly {
				*known = s.priceShot(target, band, position.sum()+s.state.company(s.state.Moving(), Pilot, enemy))
			}
			o = *known
			o.aligned, o.aside = position[forDeflection] == 0, gun.bears(band, 1)
		}
		if o.heading = c.Bearing(enemy.At); o.stage != NoBand {
			s.aims[north/headings] |= 1 << o.heading
			if o.aside {
				s.aims[north/headings] |= 1<<o.heading.Turned(-1) | 1<<o.heading.Turned(+1)
			}
		}
		shots[north/headings] = o
	})
}

func (s *Search) priceShot(target int, band Band, modifier int) opening {
	best := opening{kind: Shoot}
	for kind := Shoot; kind == Shoot || kind == PointBlank && band == Close; kind++ {
		odds := ShotOdds(s.state.Moving(), Pilot, &s.state.Aircraft[target], modifier, kind == PointBlank, s.luck)
		if worth := scaled(s.worth(target, odds) - s.goal.AmmoCost); worth > best.worth {
			best = opening{worth: worth, kind: kind, stage: band}
		}
	}
	return best
}

func (s *Search) chartRams(v *sights) {
	rammer, enemy := *s.state.Moving(), &s.state.Aircraft[v.target]
	rammer.Speed = s.from.speed
	s.around(enemy.At, 0, func(_ Cell, north int) {
		for rammer.Heading = range Heading(headings) {
			odds := ramOdds(&rammer, enemy, s.luck)
			worth := scaled(s.worth(s.state.Mover, odds[0]) + float64((1+s.goal.RamZeal)*s.worth(v.target, odds[1])) + s.goal.RamBonus)
			if worth > 0 {
				v.cell, v.rams[rammer.Heading] = north/headings, opening{worth: worth, kind: Ram, stage: finished}
				s.aims[v.cell] |= 1 << rammer.Heading
			}
		}
	})
}

// at is the attack that can be made at a node, if its stage is not NoBand.
func (s *Search) at(v *sights, node int32, place int) opening {
	cell, heading := place/headings, Heading(place%headings)
	if cell == v.cell {
		return v.rams[heading]
	}
	shots, w := v.shots, &s.routes.nodes[node]
	if v.keen != nil && s.setsUp[w.figure] {
		shots = v.keen
	}
	o := shots[cell]
	bears := o.heading == heading || o.aside && o.heading.Apart(heading) == 1
	if bears && s.state.Sky.steady(s.state.Moving().Profile, int(w.straight)) {
		return o
	}
	return opening{}
}

func (s *Search) noteOpenings(node int32, place int) {
	if s.aims == nil || s.aims[place/headings]&(1<<(place%headings)) == 0 {
		return
	}
	for i := range s.targets {
		if v := &s.targets[i]; s.at(v, node, place).stage > s.firstStage() {
			v.starts = append(v.starts, node)
		}
	}
}

func (s *Search) firstStage() Band {
	if len(s.from.shots) == 0 {
		return NoBand
	}
	return s.from.shots[len(s.from.shots)-1].band
}

// stageAfter skips bands when ammunition is short, so that no Run has more shots than that.
func (s *Search) stageAfter(o opening) Band {
	return max(o.stage, finished-Band(min(s.ammo(), int(Close))))
}

// attackNext finds the best attack of each kind on one more target. Kinds differ
// in their first shot, and in whether the way to it has a risk.
func (s *Search) attackNext() {
	if len(s.targets) == 0 {
		s.finish()
		return
	}
	v := &s.targets[0]
	for stage := Long; stage < finished && len(v.starts) > 0; stage++ {
		s.forget(stage)
	}
	type start struct {
		node, worth int32
		found       bool
	}
	var kinds [4 * (finished + 1)]start
	for _, node := range v.starts {
		here, o := s.ways[node], s.at(v, node, s.placeOf(node))
		onward := s.onwardFrom(v, node, s.stageAfter(o))
		if onward == hopeless {
			continue
		}
		kind := 4 * int(o.stage)
		if o.aligned {
			kind += 2
		}
		if here.safe < certain {
			kind++
		}
		worth := here.score + share(o.worth, here.safe) + surviving(onward, here.safe)
		if best := &kinds[kind]; !best.found || worth > best.worth {
			*best = start{node, worth, true}
		}
	}
	for kind, best := range kinds {
		// A risk that buys nothing is no choice.
		if safe := kinds[kind&^1]; best.found && (kind%2 == 0 || !safe.found || best.worth > safe.worth) {
			s.choices = append(s.choices, s.choice(v, best.node, best.worth))
		}
	}
	s.targets = s.targets[1:]
}

// onwardFrom is the most that the rest of the turn can be worth, from a node at some stage.
func (s *Search) onwardFrom(v *sights, node int32, stage Band) int32 {
	if stage == Close && v.cell < 0 {
		stage = finished
	}
	known := &s.onward[stage][node]
	if *known == 0 {
		worth, _ := s.bestMove(v, node, stage)
		*known = memoOf(worth)
	}
	return known.worth()
}

// forget is for a new target. What follows a finished attack is the same for all.
func (s *Search) forget(stage Band) { clear(s.onward[stage][:len(s.routes.nodes)]) }

// move is an attack, or a link, or neither at the end of the turn.
type move struct {
	attack StepKind
	link   link
	stage  Band // afterwards
}

func (s *Search) bestMove(v *sights, node int32, stage Band) (most int32, best move) {
	most = hopeless
	if node >= s.routes.ends {
		most = s.endings[node-s.routes.ends]
	}
	place := s.placeOf(node)
	if stage != finished {
		if o := s.at(v, node, place); o.stage > stage {
			next := s.stageAfter(o)
			if onward := s.onwardFrom(v, node, next); onward != hopeless && o.worth+onward > most {
				most, best = o.worth+onward, move{attack: o.kind, stage: next}
			}
		}
	}
	for _, l := range s.routes.from(node) {
		h, next := s.toll(node, place, l), stage
		if h.worth == hopeless {
			continue
		}
		if stage != finished && !v.ahead(s.placeOf(l.to())) {
			next = finished
		}
		if onward := s.onwardFrom(v, l.to(), next); onward != hopeless {
			if worth := h.worth + surviving(onward, certain-h.stop); worth > most {
				most, best = worth, move{link: l, stage: next}
			}
		}
	}
	return most, best
}

// ahead reports whether the target is in range and at most one turn off the nose.
func (v *sights) ahead(place int) bool {
	o := v.shots[place/headings]
	return place/headings == v.cell || o.kind != Fly && o.heading.Apart(Heading(place%headings)) <= 1
}

// choice spells out the best plan whose attack begins at a node.
func (s *Search) choice(v *sights, node, worth int32) Choice {
	steps, o := s.stepsTo(node), s.at(v, node, s.placeOf(node))
	for m := (move{attack: o.kind, stage: s.stageAfter(o)}); m != (move{}); _, m = s.bestMove(v, node, m.stage) {
		if m.attack != Fly {
			steps = append(steps, Step{Kind: m.attack, Target: s.state.Aircraft[v.target].ID})
		} else {
			steps = append(steps, stepBetween(m.link.kind(), s.stance(node).At, s.stance(m.link.to()).At))
			node = m.link.to()
		}
	}
	return Choice{
		Plan: s.prefix.Then(steps...), Stance: s.stance(node), Target: v.target,
		Worth: float64(worth) / worthScale, Ending: float64(s.endings[node-s.routes.ends]) / worthScale,
	}
}
