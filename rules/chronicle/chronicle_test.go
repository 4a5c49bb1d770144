package chronicle

import (
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"testing"

	"sabreandbullet/assets"
	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/dogfight"
	"sabreandbullet/rules/mission"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

var catalogue = must(mission.ReadCatalogue(assets.Data))

func operation(id string) *mission.Mission {
	return must(mission.Read(id, must(assets.Data.ReadFile("campaign/missions/"+id+".toml")), catalogue))
}

// eachWin plays the campaign's recorded win of every mission, and hands over its events one by one.
func eachWin(visit func(id string, b battle.Engine, events []battle.Events)) {
	var wins []struct {
		Operation string
		Attempt   int64
		Moves     []battle.Move
	}
	must(0, json.Unmarshal(must(os.ReadFile("../campaign/testdata/wins.json")), &wins))
	for _, win := range wins {
		m := operation(win.Operation)
		m.Seed = win.Attempt
		b, opening := battle.Begin(m)
		events := apart(opening)
		for _, move := range win.Moves {
			events = append(events, apart(must(b.Make(move)))...)
		}
		visit(win.Operation, b, events)
	}
}

func apart(all battle.Events) (events []battle.Events) {
	for i := range all.Sky {
		events = append(events, battle.Events{Sky: all.Sky[i : i+1]})
	}
	for i := range all.Road {
		events = append(events, battle.Events{Road: all.Road[i : i+1]})
	}
	return events
}

func TestTheMomentsNameTheSameVictorsAsTheResults(t *testing.T) {
	victories := 0
	eachWin(func(id string, b battle.Engine, events []battle.Events) {
		told, reader := map[string]string{}, newReader(b.Mission())
		for _, e := range events {
			for _, m := range reader.Read(e) {
				if m.Kind == Downed || m.Kind == Caught {
					told[m.Who.Unit] += m.By.Unit
				}
			}
		}
		scored := map[string]string{}
		for _, r := range b.Results().Sky {
			scored[string(r.ID)] = string(r.DownedBy)
		}
		for _, r := range b.Results().Road {
			scored[r.ID] = r.DownedBy
		}
		for unit, victor := range scored {
			if told[unit] != victor {
				t.Errorf("%s: %s was put out by %q, and the moments say %q", id, unit, victor, told[unit])
			}
			victories += min(len(victor), 1)
		}
	})
	if victories < 20 {
		t.Errorf("only %d victories were compared", victories)
	}
}

func sky(events ...dogfight.Event) (all battle.Events) {
	for _, e := range events {
		all.Sky = append(all.Sky, battle.SkyEvent{Event: e})
	}
	return all
}

func dealt(round int) dogfight.Event { return dogfight.Event{Kind: dogfight.RoundDealt, Round: round} }

func shot(by, at dogfight.ID, hit bool) dogfight.Event {
	return dogfight.Event{Kind: dogfight.Fired, Who: by, Shot: &dogfight.Shot{By: by, Target: at, Hit: hit}}
}

var dravecFalls = dogfight.Event{Kind: dogfight.Crashed, Who: "dravec", Other: "lead"}

func TestStoppingAnEnemySavesOnlyAFriendWhomHeHasJustAttacked(t *testing.T) {
	drivenOff := dogfight.Event{Kind: dogfight.LostPrey, Who: "dravec"}
	for name, k := range map[string]struct {
		victim dogfight.ID
		round  int
		end    dogfight.Event
		saves  int
	}{
		"shot down": {"wing", 2, dravecFalls, 1}, "driven off": {"wing", 1, drivenOff, 1},
		"long after": {"wing", 3, dravecFalls, 0}, "in self-defence": {"lead", 1, dravecFalls, 0},
	} {
		events := sky(dealt(1), shot("dravec", k.victim, false), dealt(k.round), shot("lead", "dravec", true), k.end)
		saves := slices.DeleteFunc(Account(operation("last_patrol"), events), func(m Moment) bool { return m.Kind != Saved })
		if len(saves) != k.saves {
			t.Fatalf("%s: %+v", name, saves)
		}
		for _, m := range saves {
			if m.Who.Unit != "wing" || m.By.Unit != "lead" || m.From.Person != "dravec" || m.Round != k.round {
				t.Errorf("%s: %+v", name, m)
			}
		}
	}
}

func threeLines(Actor, Topic) int { return 3 }

func TestThePlayersPeopleAnswerALossAndARescue(t *testing.T) {
	p := NewPrompter(operation("last_patrol"), threeLines)
	p.Hear(sky(dealt(1), shot("dravec", "wing", false)))
	if r, _ := p.Hear(sky(dravecFalls)); r.Topic != thanks || r.Speaker.Unit != "wing" || r.About.Unit != "lead" {
		t.Errorf("a rescue is answered by %+v", r)
	}
	r, _ := p.Hear(sky(dogfight.Event{Kind: dogfight.Crashed, Who: "lead", Other: "raven"}))
	if r.Topic != loss || r.Speaker.Side != mission.Blue || r.Speaker.Unit == "lead" || r.About.Unit != "lead" {
		t.Errorf("a loss is answered by %+v", r)
	}
}

func TestNoRemarkIsMadeTwiceAndSmallTalkIsRationed(t *testing.T) {
	eachWin(func(id string, b battle.Engine, events []battle.Events) {
		p := NewPrompter(b.Mission(), threeLines)
		said, smallTalk := map[string]bool{}, map[int]int{}
		for _, e := range events {
			r, spoken := p.Hear(e)
			if !spoken {
				continue
			}
			line := fmt.Sprint(r.Speaker.Person, r.Topic, r.Line)
			if !r.Topic.Weighty() {
				smallTalk[p.reader.round]++
			}
			if said[line] || r.Line < 1 || r.Line > 3 || smallTalk[p.reader.round] > smallTalkInARound {
				t.Errorf("%s: %s in round %d, after %v", id, line, p.reader.round, said)
			}
			said[line] = true
		}
		if len(said) == 0 {
			t.Errorf("nobody speaks in %s", id)
		}
	})
}
