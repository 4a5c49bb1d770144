package ai

import (
	"sabreandbullet/rules/dice"
	"sabreandbullet/rules/dogfight"
)

type foe struct {
	*dogfight.Aircraft
	index int
}

func (t *SkyThinker) sizeUp(i int) foe { return foe{&t.view.Aircraft[i], i} }

func (t *SkyThinker) nearest(c dogfight.Cell) *foe {
	nearest := &t.enemies[0]
	for i := range t.enemies {
		if c.Distance(t.enemies[i].At) < c.Distance(nearest.At) {
			nearest = &t.enemies[i]
		}
	}
	return nearest
}

func (t *SkyThinker) bestEnd() (best dogfight.End, found bool) {
	r, most := dice.New(t.seed), 0.0
	for e := range t.search.Ends() {
		room := min(t.view.Sky.Room(e.At), t.view.Sky.Room(e.At.Ahead(e.Heading, 3)))
		score := e.Worth - float64(0.02*float64(max(5-room, 0))) - float64(0.001*float64(max(e.At.Distance(t.nearest(e.At).At), 10)))
		if !t.view.Sky.Contains(e.At) {
			score -= 10
		}
		score += float64(1e-7 * float64(r.IntN(100)))
		if !found || score > most {
			best, most, found = e, score, true
		}
	}
	return best, found
}
