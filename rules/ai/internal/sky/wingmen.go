package sky

import "sabreandbullet/rules/dogfight"

// pointWorth is about what a point on the shots of the next turn is worth, in kills.
const pointWorth = 0.02

// mate is a friend who is worth staying near, for a talent of his or of the thinker's.
type mate struct {
	at    dogfight.Cell
	worth float64
}

func (t *Thinker) findMates() {
	own := t.me.Skill.Bonuses()
	for i := range t.view.Aircraft {
		friend := &t.view.Aircraft[i]
		his := friend.Skill.Bonuses()
		if points := own.Leads + own.Covers + his.Leads + his.Covers; points > 0 && t.me.Wingman(friend) {
			t.mates = append(t.mates, mate{friend.At, float64(pointWorth * float64(points))})
		}
	}
}

// formation is the worth of ending the turn near such friends.
func (t *Thinker) formation(s *dogfight.Stance) (worth float64) {
	for i := 0; i < len(t.mates) && !t.style.killsOnly; i++ {
		if t.mates[i].at.Distance(s.At) <= dogfight.WingRange {
			worth += t.mates[i].worth
		}
	}
	return worth
}

// putOff is the chance that an attack with some odds keeps a foe from the Run that he has in view.
func (t *Thinker) putOff(f *foe, odds dogfight.Odds) float64 {
	if odds.Hurt > 0 && t.me.Scares(f.Aircraft) {
		return 1
	}
	return f.PutOff(odds)
}
