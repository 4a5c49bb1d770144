package synth

import (
	"math"
	"sync"
)

const (
	waveBits = 10
	waveSize = 1 << waveBits
)

// Phase is a place within a cycle; it wraps around by overflowing.
type Phase uint32

// Step returns how far a Phase moves in one frame at hz.
func Step(hz float64) Phase { return Phase(hz * (1 << 32) / Rate) }

// Wave is one cycle of a timbre. It starts at zero and peaks at one.
type Wave struct {
	harmonics []float64
	once      sync.Once
	cycle     Cycle
}

// Cycle is a tabulated Wave.
type Cycle [waveSize + 1]float32

// Sine is the pure tone.
var Sine = Harmonics(1)

// Harmonics makes a Wave from the strength of each harmonic, the fundamental first.
func Harmonics(strengths ...float64) *Wave { return &Wave{harmonics: strengths} }

// Buzz makes a Wave of count harmonics that weaken as their number to the power of slope.
func Buzz(count int, slope float64) *Wave {
	strengths := make([]float64, count)
	for i := range strengths {
		strengths[i] = math.Pow(float64(i+1), -slope)
	}
	return Harmonics(strengths...)
}

// Cycle tabulates w on first use, which keeps the work out of start-up.
func (w *Wave) Cycle() *Cycle {
	w.once.Do(func() {
		var peak float32
		for i := range w.cycle {
			for h, strength := range w.harmonics {
				w.cycle[i] += float32(strength * math.Sin(2*math.Pi*float64(i*(h+1))/waveSize))
			}
			peak = max(peak, w.cycle[i])
		}
		for i := range w.cycle {
			w.cycle[i] /= peak
		}
	})
	return &w.cycle
}

// At returns the wave's height at p.
func (c *Cycle) At(p Phase) float32 {
	const fractionBits = 32 - waveBits
	i := p >> fractionBits
	fraction := float32(int32(p&(1<<fractionBits-1))) / (1 << fractionBits)
	return c[i] + (c[i+1]-c[i])*fraction
}
