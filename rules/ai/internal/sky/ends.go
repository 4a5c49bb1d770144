package sky

import (
	"sabreandbullet/rules/dice"
	"sabreandbullet/rules/dogfight"
)

const (
	leavingCost = 20   // of ending off the map; more than any attack is worth
	escapeWorth = 1    // of doing so on purpose
	fleeingPull = 0.01 // for each cell nearer the edge
	wideAmbush  = 3    // how much likelier fire held over three sectors is to meet an attacker
	edgeCost    = 0.5  // of each cell too near the edge, where a spin could throw the aircraft off the map
)

// ending is the worth of ending the turn in a stance.
func (t *Thinker) ending(s *dogfight.Stance) float64 {
	sky, style := &t.view.Sky, &t.style
	var worth float64
	switch room := sky.Room(s.At); {
	case t.fleeing && room < 0:
		return escapeWorth
	case t.fleeing:
		worth = float64(-fleeingPull * float64(room))
	case room < 0:
		return float64(room - leavingCost)
	default:
		cramped := max(dogfight.SpinRoom-sky.Leeway(s.At), 0)
		worth = t.station(s) + t.formation(s) - t.snared(s) - float64(edgeCost*float64(cramped))
	}
	worth -= float64(style.speedCost * float64(max(t.me.Speed-s.Speed, 0)))
	if style.wariness > 0 {
		threat, _ := t.threat(s)
		worth -= float64(style.wariness * t.view.Temperament.Caution * t.patience() * threat)
	}
	if style.foresight > 0 {
		prospect, _ := t.prospect(s)
		worth += float64(style.foresight * t.view.Temperament.Aggression * prospect)
	}
	if style.noise > 0 {
		r := dice.New(t.seed + uint64(s.At.X)<<40 + uint64(s.At.Y)<<20 + uint64(s.Heading))
		worth += float64(style.noise*float64(r.IntN(100))) / 100
	}
	return worth
}

// patience wanes round by round, so that two wary sides come to blows, unless time is on the thinker's side.
func (t *Thinker) patience() float64 {
	if t.lasting {
		return 1
	}
	rounds := min(t.style.patience, t.view.Rounds)
	return max(float64(rounds-t.view.Round+1)/float64(rounds), t.style.leastWary)
}

// threat is the harm that the enemies may do to a stance, and who may do most.
func (t *Thinker) threat(s *dogfight.Stance) (sum float64, worst *foe) {
	p, most := t.postureOf(s), 0.0
	for i := range t.foes {
		f := &t.foes[i]
		threat := t.threatOf(f, s, p)
		if sum += threat; threat > most {
			most, worst = threat, f
		}
	}
	return sum, worst
}

func (t *Thinker) threatOf(f *foe, s *dogfight.Stance, p posture) float64 {
	if f.soon == 0 {
		return 0
	}
	exposure := f.approach.On(s.At, s.Heading)
	if exposure.BoldAny == dogfight.NoPass {
		return 0
	}
	run := t.passesAtMe(f, p).best(exposure, f.bold)
	if f.Bound {
		return float64(heeding * f.soon * run)
	}
	// An enemy with as good a Run on a friend gains little by this one.
	run -= float64(t.style.decoy * -greater(-run, -f.onFriends))
	return float64(f.soon * run)
}

// prospect is the worth of the best Run that a stance sets up, on an enemy that may not move first.
func (t *Thinker) prospect(s *dogfight.Stance) (best float64, on *foe) {
	approach, steady := &t.outlook[s.Heading], s.Straight/2
	for i := range t.foes {
		f := &t.foes[i]
		if f.stays == 0 {
			continue
		}
		exposure := approach[steady].On(dogfight.Cell{X: f.At.X - s.At.X, Y: f.At.Y - s.At.Y}, f.Heading)
		if worth := f.stays * f.byMe.best(exposure, 0); worth > best {
			best, on = worth, f
		}
	}
	if s.Speed < t.me.Speed {
		best /= 2 // the outlook is for a speed that it will not have
	}
	return best, on
}

// waiting is the worth of holding fire in a stance: an enemy ahead that comes
// head-on must fly down the guns.
func (t *Thinker) waiting(s *dogfight.Stance) float64 {
	worth, _ := t.ambush(s)
	if t.me.Skill.Has(dogfight.HoldsWide) {
		worth = float64(worth * wideAmbush)
	}
	return float64(t.style.ambush * worth)
}

func (t *Thinker) ambush(s *dogfight.Stance) (best float64, on *foe) {
	for i := range t.foes {
		f := &t.foes[i]
		if f.soon == 0 {
			continue
		}
		pass := f.approach.On(s.At, s.Heading).InLine
		if t.me.Skill.Has(dogfight.HoldsWide) {
			pass = f.approach.On(s.At, s.Heading).Any
		}
		if pass < dogfight.PassMedium {
			continue
		}
		if worth := f.soon * f.byMe.inLine[pass]; worth > best && s.At.Bearing(f.At).Apart(s.Heading) <= 1 {
			best, on = worth, f
		}
	}
	return best, on
}
