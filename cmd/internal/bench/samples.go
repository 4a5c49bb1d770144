package bench

import (
	"fmt"
	"math"
	"slices"
	"time"
)

type samples []time.Duration

// at is the least sample that a share of them do not exceed.
func (s samples) at(share float64) time.Duration {
	return slices.Sorted(slices.Values(s))[max(int(math.Ceil(share*float64(len(s))))-1, 0)]
}

func (s samples) mean() time.Duration {
	var sum time.Duration
	for _, d := range s {
		sum += d
	}
	return sum / time.Duration(len(s))
}

func (s samples) String() string {
	return fmt.Sprintf("median %s, 99th percentile %s, worst %s", ms(s.at(0.5)), ms(s.at(0.99)), ms(s.at(1)))
}

func ms(d time.Duration) string { return fmt.Sprintf("%.2f ms", d.Seconds()*1000) }
