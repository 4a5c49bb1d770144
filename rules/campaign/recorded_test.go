package campaign

import (
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"testing"

	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/mission"
)

var record = flag.Bool("record", false, "have the computer play the recorded wins and careers again")

// take is one battle of a recording. Attempt is a retry of a career's, or the seed of a mission played alone.
type take struct {
	Operation OperationID   `json:"operation"`
	Attempt   int           `json:"attempt"`
	Moves     []battle.Move `json:"moves"`
}

// takes reads a recording, after making it again if that was asked for.
func takes(name string, play func() []take) (all []take) {
	path := "testdata/" + name + ".json"
	if *record {
		text := []byte("[")
		for i, t := range play() {
			if i > 0 {
				text = append(text, ',')
			}
			text = append(append(text, '\n'), must(json.Marshal(t))...)
		}
		check(os.WriteFile(path, append(text, "\n]\n"...), 0o644))
	}
	check(json.Unmarshal(must(os.ReadFile(path)), &all))
	return all
}

func (k take) replay(t *testing.T, m *mission.Mission) battle.Battle {
	t.Helper()
	b, err := battle.Resume(m, k.Moves)
	if err != nil {
		t.Fatalf("%s: %v; if the change is meant, run: go test ./rules/campaign -run Recorded -record", k.Operation, err)
	}
	if _, over := b.Outcome(); !over {
		t.Fatalf("%s: the recorded battle does not end", k.Operation)
	}
	return b
}

func alone(id OperationID, seed int) *mission.Mission {
	m := war.Mission(id).Clone()
	m.Seed = int64(seed)
	return m
}

const mostAttempts = 200

func TestRecordedWinOfEveryMission(t *testing.T) {
	t.Parallel()
	wins := takes("wins", func() (wins []take) {
		for _, o := range war.Operations {
			for seed := range mostAttempts {
				if b := playOut(alone(o.ID, seed), mission.Veteran); won(b) {
					wins = append(wins, take{o.ID, seed, b.Moves()})
					break
				}
			}
		}
		return wins
	})
	for _, o := range war.Operations {
		if k := find(wins, func(k *take) bool { return k.Operation == o.ID }); k == nil || !won(k.replay(t, alone(o.ID, k.Attempt))) {
			t.Errorf("%s has no recorded win", o.ID)
		}
	}
}

// serve runs a career to its end, through a save at every step. choice picks among the offers.
func serve(choice int, fight func(*Career) battle.Battle) *Career {
	c := war.Begin(Terms{Name: "Сороки", Difficulty: Normal, Retries: true, Seed: int64(choice)})
	for c.Ending() == nil {
		manage(c)
		id := c.Offers()[choice%len(c.Offers())]
		check(c.Launch(id, c.SuggestCrew(id)))
		c = reread(c)
		b := fight(c)
		c = reread(c.Debrief(b))
		c.Opened = c.Chapter + 1
	}
	return c
}

// aimFor fights an operation again and again, until it comes out as an ending needs.
func aimFor(ending string, c *Career) battle.Battle {
	o := war.Operation(c.Sortie.Operation)
	win, level := o.Stakes == 0 || ending == "victory" || ending == "armistice" && c.Front <= 0, mission.Rookie
	if win {
		level = mission.Veteran
	}
	const patience = 12
	for {
		travel(c)
		if b := playOut(c.Battle(), level); won(b) == win || c.Sortie.Attempt == patience {
			return b
		}
		check(c.Retry())
	}
}

func TestRecordedCareerToEachEnding(t *testing.T) {
	for choice, ending := range war.Endings {
		t.Run(ending.ID, func(t *testing.T) {
			t.Parallel()
			left := takes("career-to-"+ending.ID, func() (played []take) {
				serve(choice, func(c *Career) battle.Battle {
					b := aimFor(ending.ID, c)
					played = append(played, take{c.Sortie.Operation, c.Sortie.Attempt, b.Moves()})
					return b
				})
				return played
			})
			c := serve(choice, func(c *Career) battle.Battle {
				if len(left) == 0 || left[0].Operation != c.Sortie.Operation {
					t.Fatalf("the recording does not go on with %s", c.Sortie.Operation)
				}
				k := left[0]
				for left = left[1:]; c.Sortie.Attempt < k.Attempt; {
					check(c.Retry())
				}
				travel(c)
				return k.replay(t, c.Battle())
			})
			if t.Log(summary(c)); c.Ending().ID != ending.ID || len(left) > 0 {
				t.Errorf("the career ends in %s, with %d battles left over", c.Ending().ID, len(left))
			}
		})
	}
}

func summary(c *Career) string {
	fates := map[Status]int{}
	for _, m := range c.Members {
		fates[m.Status]++
	}
	return fmt.Sprintf("%d operations, front %+d, %d supplies, %d machines, people %v", len(c.Logbook), c.Front, c.Supplies, len(c.Machines), fates)
}
