package contact

import (
	"testing"

	"pgregory.net/rapid"
)

func TestSweepsAgreesWithArithmeticAtAnySpeed(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		body := func(name string) Body {
			// Coarse steps make equal and touching shapes common.
			return Body{
				Along: 50 * rapid.IntRange(-20, 20).Draw(t, name+" along"), Across: 90 * rapid.IntRange(-3, 3).Draw(t, name+" across"),
				Length: 100 * rapid.IntRange(1, 9).Draw(t, name+" length"), Width: 180 * rapid.IntRange(1, 3).Draw(t, name+" width"),
			}
		}
		from, other := body("mover"), body("other")
		to := from
		to.Along += rapid.SampledFrom([]int{0, 100, 1000, 100_000}).Draw(t, "step")
		reach := (from.Length + other.Length) / 2
		want := from.Along-reach < other.Along && other.Along < to.Along+reach &&
			max(from.Across-other.Across, other.Across-from.Across) < (from.Width+other.Width)/2
		if got := Sweeps(from, to, other); got != want {
			t.Fatalf("Sweeps = %v, want %v", got, want)
		}
	})
}

func TestInSight(t *testing.T) {
	house := []Outline{{{1000, -500}, {2000, -500}, {2000, 500}, {1000, 500}}}
	for _, c := range []struct {
		name     string
		from, to Corner
		want     bool
	}{
		{"through", Corner{0, 0}, Corner{3000, 0}, false},
		{"short of it", Corner{0, 0}, Corner{900, 0}, true},
		{"past its corner", Corner{0, 0}, Corner{3000, 1600}, true},
		{"inside it", Corner{1200, 0}, Corner{1800, 100}, false},
	} {
		if got := InSight(c.from, c.to, house); got != c.want {
			t.Errorf("%s: InSight = %v, want %v", c.name, got, c.want)
		}
	}
}
