// Package synth holds the building blocks of all the game's sound: waves,
// noise, filters, notes, a room and a limiter. It works in short blocks, and
// does its costly arithmetic once a block rather than once a sample.
package synth

import "math"

const (
	// Rate is the number of frames a second.
	Rate = 32000
	// BlockFrames is the length of a Block.
	BlockFrames = 64
	// BlockSeconds is how long a Block lasts.
	BlockSeconds = float64(BlockFrames) / Rate
)

// Frame is one sample for each ear.
type Frame struct{ L, R float32 }

// Block is a stretch of stereo sound.
type Block [BlockFrames]Frame

// Mono is a stretch of sound that has no place yet.
type Mono [BlockFrames]float32

// Level is a gain for each ear.
type Level Frame

// Place spreads gain between the ears with equal power; pan runs from -1 (left) to 1.
func Place(gain, pan float64) Level {
	// Stopping short of the very edge keeps a little in the far ear, which is kinder in headphones.
	right, left := math.Sincos((1 + 0.85*pan) * math.Pi / 4)
	return Level{float32(gain * left), float32(gain * right)}
}

// Times returns l scaled by gain.
func (l Level) Times(gain float64) Level { return Level{l.L * float32(gain), l.R * float32(gain)} }

// Add mixes m into b, gliding from one level to the other so that no change clicks.
func (b *Block) Add(m *Mono, from, to Level) {
	stepL, stepR := (to.L-from.L)/BlockFrames, (to.R-from.R)/BlockFrames
	for i, s := range m {
		from.L += stepL
		from.R += stepR
		b[i].L += s * from.L
		b[i].R += s * from.R
	}
}

// Mix adds other into b under a gain that glides from one value to the other.
func (b *Block) Mix(other *Block, from, to float64) {
	gain, step := float32(from), float32(to-from)/BlockFrames
	for i, f := range other {
		gain += step
		b[i].L += f.L * gain
		b[i].R += f.R * gain
	}
}

// Glide moves value one block's worth toward target, covering most of the way
// in the given seconds, and arrives exactly in the end.
func Glide(value, target, seconds float64) float64 {
	if math.Abs(target-value) < 1e-4 {
		return target
	}
	return value + (target-value)*min(1, 2*BlockSeconds/seconds)
}

// Noise is a source of white noise. The zero value is ready to use.
type Noise uint32

// Next returns a value between -1 and 1.
func (n *Noise) Next() float32 {
	*n = *n*1664525 + 1013904223
	return float32(int32(*n)) / (1 << 31)
}

// Fork returns a source that does not follow n.
func (n *Noise) Fork() Noise {
	n.Next()
	return (*n ^ *n>>15) * 2246822519
}

// Fill overwrites m with noise.
func (n *Noise) Fill(m *Mono) {
	state := *n
	for i := range m {
		m[i] = state.Next()
	}
	*n = state
}

// Filter is a state-variable filter that stays stable while its pitch moves.
type Filter struct{ s1, s2, smooth float32 }

// LowPass keeps what lies below hz; q above 0.7 makes it ring there.
func (f *Filter) LowPass(m *Mono, hz, q float64) { f.run(m, hz, q, 1, 0) }

// BandPass keeps what lies around hz, the more narrowly the higher q is. It
// makes up for what it removes, so white noise keeps about one level at any setting.
func (f *Filter) BandPass(m *Mono, hz, q float64) {
	// One more gentle slope above the band takes the hiss out of a rumble.
	smooth, follow := f.smooth, float32(1-math.Exp(-2*math.Pi*2.5*hz/Rate))
	for i, in := range m {
		smooth += (in - smooth) * follow
		m[i] = smooth
	}
	f.smooth = smooth
	f.run(m, hz, q, 0, float32(1.15*math.Sqrt(Rate/(math.Pi*hz*q))))
}

func (f *Filter) run(m *Mono, hz, q float64, lowGain, bandGain float32) {
	g := float32(math.Tan(math.Pi * min(hz, 0.45*Rate) / Rate))
	a1 := 1 / (1 + g*(g+float32(1/q)))
	a2 := g * a1
	a3 := g * a2
	s1, s2 := f.s1, f.s2
	for i, in := range m {
		band := a1*s1 + a2*(in-s2)
		low := s2 + a2*s1 + a3*(in-s2)
		s1, s2 = 2*band-s1, 2*low-s2
		m[i] = low*lowGain + band*bandGain
	}
	f.s1, f.s2 = s1, s2
}
