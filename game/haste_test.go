package game

import (
	"testing"
	"time"
)

func TestOnlyASlowMachineSkimsTicksAndNeverForLong(t *testing.T) {
	whole := func(ticks int, cost time.Duration) (count int) {
		var h haste
		for tick := 1; tick <= ticks; tick++ {
			if !h.skims(tick) {
				count, h.spent = count+1, h.spent+cost
			}
		}
		return count
	}
	if quick, slow := whole(5, 500*time.Microsecond), whole(5, 10*time.Millisecond); quick != 5 || slow != 1 {
		t.Errorf("of a frame's five ticks, %d are whole on a quick machine and %d on a slow one", quick, slow)
	}
	if undrawn := whole(60, 10*time.Millisecond); undrawn != 55 {
		t.Errorf("with no frames, %d ticks of 60 are whole", undrawn)
	}
}
