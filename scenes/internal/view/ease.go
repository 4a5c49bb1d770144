package view

import "math"

// Ease starts and stops gently.
func Ease(t float64) float64 {
	t = min(max(t, 0), 1)
	return t * t * (3 - 2*t)
}

// During is how far t is through the span between from and to, eased.
func During(t, from, to float64) float64 { return Ease((t - from) / (to - from)) }

// Hump rises from 0 to 1 and comes down again, gently at both ends.
func Hump(t float64) float64 { return (1 - math.Cos(2*math.Pi*min(max(t, 0), 1))) / 2 }
