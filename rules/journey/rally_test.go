package journey

import (
	"bytes"
	"errors"
	"os"
	"strings"
	"testing"
	"time"

	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/document"
	"sabreandbullet/rules/mission"
)

func newRally(seed int64) *Rally {
	motorists := [2]mission.Motorist{{Type: "tourer", Driver: "brezk"}, {Type: "truck", Driver: "ulmen", Name: "Пётр"}}
	return must(NewRally(RallySetup{Commanders: [2]mission.Commander{mission.Human, mission.Ace}, Motorists: motorists, Legs: MaxLegs, Seed: seed}, region, catalogue))
}

// advance drives one road toward the leg's end.
func advance(j *Journey) {
	at, away := j.Due().At(), region.Costs(j.To, func(int) int { return 1 })
	for _, to := range region.Neighbours(at) {
		if away[to] < away[at] {
			must(j.Play(Order{to, j.Normal(to)}))
			return
		}
	}
}

func TestEveryRallyCanBeFinishedAndSavedAtAnyMoment(t *testing.T) {
	for seed := range int64(6) {
		r := newRally(seed)
		for leg := 0; !r.Over(); leg++ {
			for r.Journey.Due() != nil {
				loaded := must(ReadRally("rally", must(r.File(time.Now())), region, catalogue))
				advance(r.Journey)
				if advance(loaded.Journey); !bytes.Equal(must(loaded.File(time.Time{})), must(r.File(time.Time{}))) {
					t.Fatalf("seed %d: a save changed the journey", seed)
				}
			}
			must(mission.Read("race", must(must(r.Race()).Write()), catalogue))
			must(r, r.Finish(battle.Outcome{Winner: mission.Side(leg % 2)}))
		}
		if wins, _ := r.Standing(); wins != [2]int{3, 2} || r.Outcome() != (battle.Outcome{Winner: mission.Blue, Why: MoreRaces}) {
			t.Errorf("seed %d: %v, %+v", seed, wins, r.Outcome())
		}
	}
}

func TestEqualWinsGoToTheFasterSide(t *testing.T) {
	r := Rally{Stages: []Stage{{Clocks: [2]Seconds{900, 800}}, {Clocks: [2]Seconds{500, 550}, Outcome: battle.Outcome{Winner: mission.Red}}}}
	if got := r.Outcome(); got != (battle.Outcome{Winner: mission.Red, Why: LessTime}) {
		t.Errorf("got %+v", got)
	}
}

const storedRally = "testdata/rally-1.sabre"

func TestTheStoredRallyGoesOn(t *testing.T) {
	r := must(ReadRally(storedRally, must(os.ReadFile(storedRally)), region, catalogue))
	for r.Journey.Due() != nil {
		advance(r.Journey)
	}
	if race := must(r.Race()); len(r.Stages) != 1 || race.Road.Vehicles[1].Name != "Пётр" {
		t.Errorf("got %+v", r)
	}
	astray := strings.ReplaceAll(string(must(os.ReadFile(storedRally))), string(r.Journey.From), "atlantis")
	if _, err := ReadRally("bad", []byte(astray), region, catalogue); !errors.Is(err, document.ErrDamaged) {
		t.Errorf("an unknown town gives %v", err)
	}
}

func FuzzReadRally(f *testing.F) {
	f.Add(must(os.ReadFile(storedRally)))
	f.Fuzz(func(t *testing.T, data []byte) {
		r, err := ReadRally("fuzz", data, region, catalogue)
		if err != nil {
			return
		}
		for r.Journey.Due() != nil {
			advance(r.Journey)
		}
		if _, err := r.Race(); err != nil {
			t.Error(err)
		}
	})
}
