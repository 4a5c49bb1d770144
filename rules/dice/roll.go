package dice

import "fmt"

// Die is a die, by its number of sides.
type Die int

// The dice that the games use.
const (
	D2  Die = 2
	D4  Die = 4
	D6  Die = 6
	D8  Die = 8
	D10 Die = 10
	D12 Die = 12
)

// IsTrait reports whether a person's trait can be this die.
func (d Die) IsTrait() bool { return d >= D4 && d <= D12 && d%2 == 0 }

// Pool says what to roll: Count dice to be summed, and perhaps a wild d6 that
// replaces the sum when it is higher.
type Pool struct {
	Count    int  `json:"count"`
	Die      Die  `json:"die"`
	Explodes bool `json:"explodes,omitempty"`
	Wild     bool `json:"wild,omitempty"`
}

// Trait is the exploding die of a check, with the wild die of an ace.
func Trait(die Die, ace bool) Pool { return Pool{Count: 1, Die: die, Explodes: true, Wild: ace} }

// Damage is a sum of exploding d6.
func Damage(count int) Pool { return Pool{Count: count, Die: D6, Explodes: true} }

// Plain is a sum of dice that do not explode, such as 2d10.
func Plain(count int, die Die) Pool { return Pool{Count: count, Die: die} }

// String writes the pool as "3d6".
func (p Pool) String() string { return fmt.Sprintf("%dd%d", p.Count, p.Die) }

// Thrown is one die as it fell. It has more than one face when it exploded.
type Thrown struct {
	Die   Die   `json:"die"`
	Faces []int `json:"faces"`
	Wild  bool  `json:"wild,omitempty"`
}

// sum adds the die's faces.
func (t Thrown) sum() int {
	sum := 0
	for _, face := range t.Faces {
		sum += face
	}
	return sum
}

// Result is a finished roll before modifiers. A scripted one has no Dice.
type Result struct {
	Value int      `json:"value"`
	Dice  []Thrown `json:"dice,omitempty"`
}

// Roller is a source of rolls: a *Rand in a game, a *Script in a referee's file.
type Roller interface {
	Roll(Pool) Result
}

// Roll throws a pool.
func (r *Rand) Roll(p Pool) Result {
	result := Result{Dice: make([]Thrown, 0, p.Count+1)}
	for range p.Count {
		thrown := r.throw(p.Die, p.Explodes)
		result.Value += thrown.sum()
		result.Dice = append(result.Dice, thrown)
	}
	if p.Wild {
		wild := r.throw(D6, p.Explodes)
		wild.Wild = true
		result.Value = max(result.Value, wild.sum())
		result.Dice = append(result.Dice, wild)
	}
	return result
}

func (r *Rand) throw(die Die, explodes bool) Thrown {
	thrown := Thrown{Die: die}
	for {
		face := 1 + r.IntN(int(die))
		thrown.Faces = append(thrown.Faces, face)
		if !explodes || face != int(die) {
			return thrown
		}
	}
}
