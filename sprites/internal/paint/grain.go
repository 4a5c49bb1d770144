package paint

import (
	"math/rand/v2"
	"sync"
)

const grainSize = 256

// grain is how much the paper darkens each pixel; it repeats.
var grain = sync.OnceValue(func() *[grainSize][grainSize]uint8 {
	random := rand.New(rand.NewPCG(1, 1))
	var g [grainSize][grainSize]uint8
	for y := range g {
		for x := range g[y] {
			g[y][x] = uint8(random.IntN(5))
			if random.IntN(90) == 0 {
				g[y][x] += uint8(5 + random.IntN(10))
			}
		}
	}
	return &g
})

// Grain gives the canvas the tooth of paper. No channel of any pixel may be below 20.
func (c *Canvas) Grain() {
	for y := range c.height {
		specks, row := &grain()[uint8(y+c.origin.Y)], c.row(y)
		for x := range row {
			row[x] -= uint32(specks[uint8(x+c.origin.X)]) * 0x010101
		}
	}
}
