package referee

import (
	"bytes"
	"encoding/json"
	"os"
	"strings"
	"testing"
)

func duels(t *testing.T, flags string) (report duelsReport) {
	t.Helper()
	var out, errs bytes.Buffer
	if code := Run(strings.Fields("duels --json "+flags), &out, &errs); code != exitDone {
		t.Fatalf("exit code %d: %s", code, &errs)
	}
	if err := json.Unmarshal(out.Bytes(), &report); err != nil {
		t.Fatal(err)
	}
	return report
}

func TestDuelsCountEveryBoutAndPick(t *testing.T) {
	report, bouts, picks := duels(t, "--games 4 --blue greedy --red greedy --blind"), 0, 0
	for _, share := range report.Tasks {
		bouts += share.Of
	}
	for _, share := range report.Picks {
		picks += share.Won
	}
	// A winner has two pilots of three parts, and four machines of two.
	if report.Blue.Of != 4 || bouts < 8 || bouts > 12 || picks != 4*14 {
		t.Errorf("%d bouts and %d winning picks in %+v", bouts, picks, report)
	}
}

func TestDuelsAreEvenBetweenEqualsAndWithAHandicap(t *testing.T) {
	if os.Getenv("SABRE_FULL") == "" {
		t.Skip("set SABRE_FULL to measure the duel")
	}
	for flags, within := range map[string]int{"--games 600": 5, "--games 200 --red ace --handicap 1": 10} {
		blue := duels(t, flags).Blue
		if off := 100*blue.Won - 50*blue.Of; max(off, -off) > within*blue.Of {
			t.Errorf("%s: Blue wins %v", flags, blue)
		}
	}
}
