package referee

import (
	"io"
	"math"
	"strings"
	"testing"
)

func TestTheAirsDecisionsAreMeasuredInWholeGames(t *testing.T) {
	catalogue, err := readCatalogue()
	if err != nil {
		t.Fatal(err)
	}
	var r balanceReport
	if err := (&balance{catalogue: catalogue, games: 2, seed: 1, stderr: io.Discard}).skyDecisions(&r); err != nil {
		t.Fatal(err)
	}
	d, picked := r.SkyDecisions, 0.0
	for _, share := range d.Picks {
		picked += share
	}
	if math.Abs(picked-1) > 0.01 || d.HoldsBack == 0 || d.SpendsLuck == 0 || len(d.Maneuvering) != 6 {
		t.Errorf("got %+v", d)
	}
	var text strings.Builder
	r.writeText(&text)
	if !strings.Contains(text.String(), "| always flat out") {
		t.Errorf("the table is %s", &text)
	}
}
