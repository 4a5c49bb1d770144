package battle

import (
	"slices"

	"sabreandbullet/rules/dice"
	"sabreandbullet/rules/dogfight"
	"sabreandbullet/rules/pursuit"
)

// swap is a change of dice after so many rolls of the resolution in hand. The zero swap changes nothing.
type swap struct {
	after int
	to    dice.Rand
}

// cup rolls the dice of one resolution.
type cup struct {
	dice  dice.Rand
	swap  swap
	rolls int
}

func (c *cup) Roll(p dice.Pool) dice.Result {
	result := c.dice.Roll(p)
	if c.rolls++; c.rolls == c.swap.after {
		c.dice = c.swap.to
	}
	return result
}

// otherDice keeps the rolls that have been seen, and takes the rest from a seed.
func otherDice(own dice.Rand, seen int, seed uint64) (dice.Rand, swap) {
	other := dice.New(seed, supposedStream)
	if seen == 0 {
		return other, swap{}
	}
	return own, swap{seen, other}
}

func (s script) clone() script {
	s.standings, s.fired, s.notices = slices.Clone(s.standings), slices.Clone(s.fired), slices.Clip(s.notices)
	return s
}

// Suppose has no secrets to leave out but the dice.
func (b *Sky) Suppose(_ Audience, seed uint64) Engine {
	twin := *b
	twin.moves, twin.answers, twin.script = nil, slices.Clip(b.answers), b.script.clone()
	seen := 0
	for i := range b.paused.Events {
		if b.paused.Events[i].Kind == dogfight.Rolled {
			seen++
		}
	}
	twin.dice, twin.swap = otherDice(b.dice, seen, seed)
	return &twin
}

// Suppose leaves out, between two rounds, the hazards that the audience has not seen and the others' orders.
func (b *Road) Suppose(audience Audience, seed uint64) Engine {
	twin := *b
	twin.moves, twin.script = nil, b.script.clone()
	twin.dice, twin.swap = otherDice(b.dice, b.rollsSeen(), seed)
	if b.paused.Question != nil {
		return &twin
	}
	if audience[0] != audience[1] {
		twin.state = b.state.SeenBy(slices.Index(audience[:], true))
	} else {
		unseen := func(h pursuit.Hazard) bool { return h.Seen == 0 || !audience[0] }
		twin.state.Hazards = slices.DeleteFunc(slices.Clone(b.state.Hazards), unseen)
	}
	twin.orders = slices.Clone(b.orders)
	for id, given := range b.given {
		if given && !audience[b.sideOf(pursuit.VehicleID(id))] {
			twin.orders[id], twin.given[id] = pursuit.Orders{}, false
		}
	}
	return &twin
}

// rollsSeen counts the round's rolls before the open question.
func (b *Road) rollsSeen() (seen int) {
	if b.paused.Question == nil {
		return 0
	}
	rolling, asked := cup{dice: b.dice}, false
	// The round has been resolved this far before.
	_, _ = pursuit.Resolve(&b.state, pursuit.Round{
		Orders: b.orders, Dice: []dice.Roller{&rolling}, Answers: b.answers, Silent: true,
		Decided: func(*pursuit.State) bool { return asked },
		Policy: func(_ *pursuit.State, q *pursuit.Question) pursuit.Answer {
			if !asked {
				seen, asked = rolling.rolls, true
			}
			return q.Default()
		},
	})
	return seen
}
