package sky

import (
	"cmp"
	"slices"

	"sabreandbullet/rules/dogfight"
)

// mostFoes is how many of the nearest enemies are thought about, which bounds the work in a large battle.
const mostFoes = 5

// foe is an enemy, sized up.
type foe struct {
	*dogfight.Aircraft
	index     int
	approach  dogfight.Approach
	bold      float64 // chance that it comes through a steep turn
	soon      float64 // chance that it moves, fit to shoot, before the thinker moves again
	stays     float64 // chance that it is still where it is by then
	onFriends float64 // the worth of its best Run on another of the thinker's side
	// For a hunter, what his mark is worth to him: on a friend, or on the thinker as he is now.
	forPrey, forMe float64
	onMe           []exposed
	byMe           passes // the thinker's own Runs on it
}

// passes is the worth of each Run on some aircraft: in line with it, and across.
type passes struct{ inLine, across [dogfight.Passes]float64 }

// exposed is an enemy's passes at the thinker, when he ends his turn in some way.
type exposed struct {
	posture
	passes
}

// posture is all of a stance that decides how hard it is to hit.
type posture struct {
	deflection, cover int
	rolling, cloud    bool
}

// postureOf is for a stance of the thinker's own.
func (t *Thinker) postureOf(s *dogfight.Stance) posture {
	p := posture{deflection: s.Speed.DeflectionModifier(), rolling: s.Rolling, cloud: t.view.Sky.InCloud(s.At)}
	if len(t.mates) > 0 {
		p.cover = t.view.Cover(t.me, s.At)
	}
	return p
}

// postureNow is for any aircraft as it is.
func (t *Thinker) postureNow(a *dogfight.Aircraft) posture {
	return posture{a.Speed.DeflectionModifier(), t.view.Cover(a, a.At), a.Rolling, t.view.Sky.InCloud(a.At)}
}

func stanceOf(a *dogfight.Aircraft) *dogfight.Stance {
	return &dogfight.Stance{Pose: a.Pose, Speed: a.Speed, Rolling: a.Rolling}
}

// findFoes picks the enemies that matter. Each takes two slices, since both its
// table and its odds may have to be worked out.
func (t *Thinker) findFoes() {
	t.findMates()
	for i := range t.view.Aircraft {
		if a := &t.view.Aircraft[i]; t.me.Opposes(a) {
			t.foes = append(t.foes, foe{Aircraft: a, index: i})
		}
	}
	remoteness := func(f *foe) int {
		const aTurnAway = 15
		switch distance := t.me.At.Distance(f.At); {
		case f.ID == t.me.Prey || f.Prey == t.me.ID && t.style.wariness > 0:
			return distance - 2*aTurnAway
		case f.Aircraft == t.quarry:
			return distance - aTurnAway
		case t.values[f.index] < 1:
			return distance + 2*aTurnAway
		default:
			return distance
		}
	}
	slices.SortStableFunc(t.foes, func(a, b foe) int { return cmp.Compare(remoteness(&a), remoteness(&b)) })
	t.foes = t.foes[:min(len(t.foes), max(mostFoes, t.style.targets))]
	for i := 0; i < len(t.foes) && t.style.wariness > 0; i++ {
		f := &t.foes[i]
		if f.Machine.Piloted() {
			t.then(func() { f.approach = t.view.Sky.Approach(f.Aircraft) })
		}
		t.then(func() { t.sizeUp(f) })
	}
	for i := 0; i < 4 && t.style.foresight > 0; i++ {
		t.then(func() { t.lookAhead(dogfight.Heading(i/2), i%2) })
	}
}

// foe finds an enemy by its index among those that matter, or gives nil.
func (t *Thinker) foe(who int) *foe {
	if i := slices.IndexFunc(t.foes, func(f foe) bool { return f.index == who }); i >= 0 {
		return &t.foes[i]
	}
	return nil
}

func (t *Thinker) sizeUp(f *foe) {
	if !f.Machine.Piloted() {
		if !f.Machine.Moves() || !t.view.StillToMove(f.ID) {
			f.stays, f.byMe = 1, t.passesAt(t.me, f.Aircraft, t.postureNow(f.Aircraft))
		}
		return
	}
	fit, bold := t.view.Readiness(f.index)
	f.soon, f.bold = fit, bold
	// Left to the search, the commonest postures would be worked out for every foe in one slice.
	for _, rolling := range []bool{false, true} {
		t.passesAtMe(f, posture{deflection: t.me.Speed.DeflectionModifier(), rolling: rolling})
	}
	if !f.MayAttack(t.me) {
		f.soon = 0
	}
	if !t.style.readsCards {
		return
	}
	if !t.view.StillToMove(f.ID) {
		f.soon, f.stays = float64(f.soon*t.style.moved), 0.5
	}
	f.byMe = t.passesAt(t.me, f.Aircraft, t.postureNow(f.Aircraft))
	if f.Bound {
		t.readMark(f, fit)
		return
	}
	weighed := 0
	for i := 0; i < len(t.view.Aircraft) && weighed < mostFoes; i++ {
		friend := &t.view.Aircraft[i]
		if exposure := f.approach.On(friend.At, friend.Heading); friend != t.me && f.Opposes(friend) && exposure != (dogfight.Exposure{}) {
			weighed++
			runs := t.passesAt(f.Aircraft, friend, t.postureNow(friend))
			worth := runs.best(exposure, f.bold)
			if t.movesBefore(friend, f.Aircraft) {
				worth /= 2 // it will have tried to get away
			}
			f.onFriends = max(f.onFriends, worth)
		}
	}
}

// readMark works out what a bound enemy would lose with his mark.
func (t *Thinker) readMark(f *foe, fit float64) {
	prey := t.view.Find(f.Prey)
	if prey == nil {
		return
	}
	runs := t.passesAt(f.Aircraft, prey, t.postureNow(prey))
	worth := float64(fit * runs.best(f.approach.On(prey.At, prey.Heading), f.bold))
	switch {
	case prey == t.me:
		f.forMe = float64(unshaken * f.soon * runs.inLine[dogfight.FullPass])
	case t.movesBefore(prey, f.Aircraft):
		f.forPrey = worth / 4 // it will have tried to get away
	case t.view.StillToMove(f.ID):
		f.forPrey = worth
	default:
		f.forPrey = float64(0.7 * worth)
	}
}

// movesBefore reports whether one aircraft is sure to move again before another does.
func (t *Thinker) movesBefore(a, b *dogfight.Aircraft) bool {
	place := func(a *dogfight.Aircraft) int {
		return slices.IndexFunc(t.view.Order, func(d dogfight.Draw) bool { return d.Who == a.ID })
	}
	return t.view.StillToMove(a.ID) && (!t.view.StillToMove(b.ID) || place(a) < place(b))
}

// lookAhead notes the Runs that the thinker could make next turn from the origin,
// on a heading and those at right angles to it, having just turned or not.
func (t *Thinker) lookAhead(h dogfight.Heading, steady int) {
	next := *t.me
	next.Throttle = next.FullThrottle(next.Speed)
	for quarter := range 4 {
		next.Pose = dogfight.Pose{Heading: h.Turned(2 * quarter), Straight: 3 * steady}
		t.outlook[next.Heading][steady] = t.view.Sky.Approach(&next)
	}
}

func (t *Thinker) passesAt(shooter, target *dogfight.Aircraft, p posture) (runs passes) {
	ammo := shooter.Crew[dogfight.Pilot].Ammo
	cloud, support := p.cloud && !shooter.Skill.Has(dogfight.SeesInCloud), t.view.Support(shooter, dogfight.Pilot, target)
	var inLine, across [dogfight.Close + 1]float64
	for band := dogfight.Long; band <= dogfight.Close && ammo > 0; band++ {
		if modifier, possible := band.Against(p.rolling, cloud); possible {
			pointBlank, skill := band == dogfight.Close, shooter.Skill
			modifier += target.Machine.Size + support + p.cover
			harm := func(total int) float64 {
				return t.harm(target, dogfight.ShotOdds(shooter, dogfight.Pilot, target, total, pointBlank, usualLuck))
			}
			inLine[band] = harm(modifier + skill.Aim(band, 0))
			across[band] = harm(modifier + p.deflection + skill.Aim(band, p.deflection))
		}
	}
	for pass := range dogfight.Pass(dogfight.Passes) {
		first, last := pass.Bands()
		for band := last; band >= first && int(last-band) < ammo; band-- {
			runs.inLine[pass] += inLine[band]
			runs.across[pass] += across[band]
		}
	}
	return runs
}

// best is the worth of the best Run that an exposure allows.
func (p *passes) best(e dogfight.Exposure, bold float64) float64 {
	return greater(greater(p.inLine[e.InLine], p.across[e.Any]), bold*greater(p.inLine[e.BoldInLine], p.across[e.BoldAny]))
}

// greater is max without its care for NaN, which is dear in a loop over every end.
func greater(a, b float64) float64 {
	if a > b {
		return a
	}
	return b
}

// passesAtMe is passesAt for the thinker, worked out once for each posture.
func (t *Thinker) passesAtMe(f *foe, p posture) *passes {
	for i := range f.onMe {
		if f.onMe[i].posture == p {
			return &f.onMe[i].passes
		}
	}
	f.onMe = append(f.onMe, exposed{p, t.passesAt(f.Aircraft, t.me, p)})
	return &f.onMe[len(f.onMe)-1].passes
}
