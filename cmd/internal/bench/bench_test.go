package bench

import (
	"io"
	"strings"
	"testing"
	"time"
)

func TestPercentilesAreByNearestRank(t *testing.T) {
	var s samples
	for i := range 200 {
		s = append(s, time.Duration(200-i))
	}
	for share, want := range map[float64]time.Duration{0: 1, 0.5: 100, 0.99: 198, 1: 200} {
		if got := s.at(share); got != want {
			t.Errorf("at(%v) is %d, want %d", share, got, want)
		}
	}
}

func TestBadArgumentsAreRefusedBeforeAnythingRuns(t *testing.T) {
	for args, want := range map[string]string{"sea": "there are sky, road", "-frames 0 sky": "at least 1", "-probe sea": "no probe"} {
		if err := Run(strings.Fields(args), io.Discard); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("bench %s: %v, want %q", args, err, want)
		}
	}
}
