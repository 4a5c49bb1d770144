// Package dice rolls dice, deals cards and gives their exact distributions.
// Every outcome comes from integers, so a seed means the same on any machine.
package dice

import (
	"fmt"
	"math/bits"
	"strconv"

	"sabreandbullet/rules/reason"
)

// Rand is a seeded generator (SplitMix64). It is a plain value: a copy rolls
// the same numbers as the original, and it is saved as text.
type Rand struct{ state uint64 }

const goldenGamma = 0x9e3779b97f4a7c15

// New returns the generator for a seed. Each list of streams, such as a purpose
// and a move number, gives an independent sequence from the same seed.
func New(seed uint64, streams ...uint64) Rand {
	r := Rand{mix(seed)}
	for _, stream := range streams {
		r.state = mix(r.Uint64() + stream)
	}
	return r
}

func mix(z uint64) uint64 {
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// Uint64 returns the next 64 random bits.
func (r *Rand) Uint64() uint64 {
	r.state += goldenGamma
	return mix(r.state)
}

// IntN returns a number from 0 to n-1, each equally likely. n must be positive.
func (r *Rand) IntN(n int) int {
	bound := uint64(n)
	for {
		high, low := bits.Mul64(r.Uint64(), bound)
		if low >= bound || low >= -bound%bound {
			return int(high)
		}
	}
}

// MarshalText saves the generator as hexadecimal digits, which JSON cannot round.
func (r Rand) MarshalText() ([]byte, error) {
	return fmt.Appendf(nil, "%016x", r.state), nil
}

// UnmarshalText restores a generator saved by MarshalText.
func (r *Rand) UnmarshalText(text []byte) error {
	state, err := strconv.ParseUint(string(text), 16, 64)
	if err != nil {
		return reason.Errorf("%q is not a state of the dice", text)
	}
	r.state = state
	return nil
}
