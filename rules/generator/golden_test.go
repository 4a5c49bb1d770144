package generator

import (
	"crypto/sha256"
	"flag"
	"fmt"
	"os"
	"testing"
)

var record = flag.Bool("record", false, "write testdata/digests.txt anew, after a change to the generator or its data")

// The tests of rules/replay run this one on wasm and arm64 too.
func TestASeedGivesTheSameMission(t *testing.T) {
	got := ""
	for _, game := range bothGames {
		for danger := Danger(1); danger <= MaxDanger; danger++ {
			sum := sha256.New()
			for seed := range int64(4) {
				request := Request{Game: game, Seed: seed - 1, Danger: danger, Even: seed == 0, Stock: seed != 1}
				sum.Write(must(generate(t, request).Mission.Write()))
			}
			got += fmt.Sprintf("digest %s %d %x\n", game, danger, sum.Sum(nil)[:8])
		}
	}
	t.Log("\n" + got)
	if *record {
		check(t, os.WriteFile("testdata/digests.txt", []byte(got), 0o600))
	}
	if want := string(must(os.ReadFile("testdata/digests.txt"))); got != want {
		t.Errorf("want\n%sIf the change is meant, run with -record: it changes the daily sortie too.", want)
	}
}
