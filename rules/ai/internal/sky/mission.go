package sky

import (
	"slices"

	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/dogfight"
	"sabreandbullet/rules/mission"
)

// What a mission makes things worth, against an ordinary aircraft at 1.
const (
	mainStake      = 2.0
	sideStake      = 0.5
	armedTarget    = 0.3 // a battery or a gun post that no objective names
	harmlessTarget = 0.05
	errandWorth    = 4.0
	errandPull     = 0.03 // for each cell still to go
	escortDistance = 10
)

// brief is what the mission's objectives mean to the aircraft that is to move.
type brief struct {
	values  [dogfight.MaxAircraft]float64
	errand  *mission.SkyPlace // where it must get to
	purpose mission.Goal      // and what for
	quarry  *dogfight.Aircraft
	ward    *dogfight.Aircraft
	lasting bool // time is on its side
	needed  bool // its side would lose by its leaving
	wanted  bool // the enemy must destroy it, so that its leaving would only cheat him
	urgent  bool // its side must act, or lose
}

func (t *Thinker) readBrief() {
	for i := range t.view.Aircraft {
		switch m := &t.view.Aircraft[i].Machine; {
		case m.Piloted():
			t.values[i] = 1
		case m.Harmful():
			t.values[i] = armedTarget
		default:
			t.values[i] = harmlessTarget
		}
	}
	for i := 0; i < len(t.view.Objectives) && (!t.style.killsOnly || t.style.dutiful); i++ {
		if o := &t.view.Objectives[i]; o.Status == battle.Open {
			t.weigh(o)
		}
	}
	t.lasting = t.lasting && !t.urgent
}

// weigh takes in an objective of either side.
func (t *Thinker) weigh(o *battle.Standing) {
	ours, stake := o.Side == t.me.Side, mainStake
	if o.Optional {
		stake = sideStake
	} else {
		t.urgent = t.urgent || ours && !o.Kind.Passive() || !ours && o.Kind.Passive()
		t.lasting = t.lasting || ours == o.Kind.Passive()
	}
	for _, id := range o.Units {
		who := t.view.Index(dogfight.ID(id))
		a := &t.view.Aircraft[who]
		if a.Status != dogfight.Flying || slices.Contains(o.Done, id) {
			continue
		}
		if a.Machine.Piloted() {
			t.values[who] += stake / float64(len(o.Units))
		} else {
			t.values[who] = max(t.values[who], stake)
		}
		t.wanted = t.wanted || a == t.me && o.Kind == mission.Destroy
		singled := !o.Optional && (!a.Machine.Piloted() || len(o.Units) == 1)
		switch {
		case a == t.me && ours && !o.Optional:
			t.takeOn(o)
		case singled && a.Side != t.me.Side:
			t.quarry = t.nearer(t.quarry, a)
		case singled && a != t.me:
			t.ward = t.nearer(t.ward, a)
		}
	}
}

func (t *Thinker) takeOn(o *battle.Standing) {
	t.needed = t.needed || o.Kind != mission.Protect
	i := slices.IndexFunc(t.view.Places, func(p mission.SkyPlace) bool { return p.ID == o.Place })
	if i >= 0 && (t.errand == nil || t.view.Places[i].Distance(t.me.At) < t.errand.Distance(t.me.At)) {
		t.errand, t.purpose = &t.view.Places[i], o.Kind
	}
}

func (t *Thinker) nearer(a, b *dogfight.Aircraft) *dogfight.Aircraft {
	if a == nil || t.me.At.Distance(b.At) < t.me.At.Distance(a.At) {
		return b
	}
	return a
}

// station is the worth of where a stance lies: by its errand, its quarry, its ward or the nearest enemy.
func (t *Thinker) station(s *dogfight.Stance) float64 {
	facing := func(c dogfight.Cell, standOff int) float64 {
		return float64(max(s.At.Distance(c)-standOff, 0) + s.At.Bearing(c).Apart(s.Heading))
	}
	const duty = 5 // how much more the mission draws than an enemy does
	switch closeIn := t.style.closeIn; {
	case t.errand != nil && t.errand.Serves(t.purpose, t.view.Sky, s.Pose):
		return errandWorth
	case t.errand != nil:
		// Just short of the place is a poor spot, since a turn cannot be cut short.
		toGo := s.At.Distance(t.errand.Centre())
		return float64(-errandPull * (facing(t.errand.Centre(), 0) + float64(2*max(int(s.Speed-t.me.Machine.Acceleration)-toGo, 0))))
	case t.quarry != nil && t.armed():
		return float64(-duty * closeIn * facing(t.quarry.At, min(t.style.standOff, int(s.Speed)-2)))
	case t.ward != nil:
		return float64(-duty * closeIn * float64(max(s.At.Distance(t.ward.At)-escortDistance, 0)))
	case len(t.foes) > 0 && (!t.lasting || !t.needed):
		return float64(-closeIn * facing(t.foes[0].At, t.style.standOff))
	default:
		return float64(-closeIn * facing(dogfight.Cell{X: t.view.Sky.Width / 2, Y: t.view.Sky.Height / 2}, escortDistance))
	}
}

// snare is a peril that will be there next round, with the harm that it would do.
type snare struct {
	*dogfight.Peril
	harm float64
}

func (t *Thinker) findSnares() {
	for i := range t.view.Perils {
		if p := &t.view.Perils[i]; (p.Marked || p.Cause == dogfight.CauseCable) && t.view.Endangers(p, t.me) {
			t.snares = append(t.snares, snare{p, -t.worth(t.view.Mover, dogfight.PerilOdds(p, t.me, usualLuck.Own))})
		}
	}
}

// snared is the harm of the perils that a stance must fly into before it can turn.
func (t *Thinker) snared(s *dogfight.Stance) (harm float64) {
	for _, snare := range t.snares {
		if snare.Covers(s.At.Ahead(s.Heading, 1)) || !s.Level() && snare.Covers(s.At.Ahead(s.Heading, 3-s.Straight)) {
			harm += snare.harm
		}
	}
	return harm
}
