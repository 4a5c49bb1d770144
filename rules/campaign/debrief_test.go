package campaign

import (
	"errors"
	"slices"
	"testing"

	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/mission"
)

func lastEntry(c *Career) Entry { return c.Logbook[len(c.Logbook)-1] }

// downed is a career's dogfight in which the first seat goes down at once, with nobody bailing out.
func downed(c *Career, front int) battle.Battle {
	m := c.Battle()
	m.Sky.Front = front
	m.Triggers = []mission.Trigger{{Round: 1, Destroy: war.Operation(c.Sortie.Operation).Seats[:1]}}
	return must(battle.Resume(m, nil))
}

func TestADebriefingSaysWhyAPilotLivedOrDied(t *testing.T) {
	const allOurs, allTheirs = 999, 1
	for _, k := range []struct {
		operation OperationID
		person    string
		front     int
		earlier   int
		want      Crash
		status    Status
	}{
		{"duel", "marosh", allOurs, 0, CrashSurvived, Serving},
		{"duel", "marosh", allOurs, 1, CrashRepeated, Dead},
		{"duel", "marosh", allTheirs, 0, CrashBehindLines, Dead},
		{"duel", "", allOurs, 0, CrashOfStandIn, Dead},
		{"first_flight", "marosh", allTheirs, 1, CrashInLesson, Serving},
	} {
		c := at(k.operation, Normal)
		c.Member("marosh").Deeds = map[Deed]int{Crashes: k.earlier}
		check(c.Launch(k.operation, []Seat{{k.person, 0}}))
		after := c.Debrief(downed(c, k.front))
		got := lastEntry(after).Crew[0]
		if got.Crash != k.want || got.Status != k.status {
			t.Errorf("%+v gives %+v", k, got)
		}
		if counted := after.Member("marosh").Deeds[Crashes] > k.earlier; counted != (k.want == CrashSurvived) {
			t.Errorf("%+v: the crash counts against the next: %v", k, counted)
		}
	}
}

func TestADebriefingPricesTheDamageToTheSquadronsOwnMachines(t *testing.T) {
	for _, machine := range []int{0, Borrowed} {
		c := at("duel", Normal)
		check(c.Launch("duel", []Seat{{"marosh", machine}}))
		after := until(t, c, mission.Rookie, func(_ *Career, e Entry) bool {
			return !e.Crew[0].MachineLost && e.Crew[0].Damage.Wounds > 0
		})
		got, want := lastEntry(after).Crew[0], after.Machines[0].RepairPrice()
		if got.Repair != want || (want > 0) != (machine == 0) || !lastEntry(reread(after)).Crew[0].Damaged {
			t.Errorf("machine %d costs %d to repair, and the debriefing has %+v", machine, want, got)
		}
	}
}

func TestGivingUpIsALossThatEarnsNothing(t *testing.T) {
	giveUp := []battle.Move{battle.GiveUp(mission.Blue)}
	for _, id := range []OperationID{"whale", "convoy", "rescue", "first_blood"} {
		c := launched(id)
		travel(c)
		after := c.Debrief(must(battle.Resume(c.Battle(), giveUp)))
		entry := lastEntry(reread(after))
		if !entry.GaveUp || entry.Won || after.Front != -war.Operation(id).Stakes || after.Supplies != c.Supplies {
			t.Errorf("%s gives %+v", id, entry)
		}
		if slices.ContainsFunc(after.Members, func(m Member) bool { return m.Experience > 0 }) {
			t.Errorf("%s teaches somebody something: %+v", id, after.Members)
		}
		if slices.Contains(after.Offers(), id) || id == "rescue" && after.Member("tarn").Status != Captive {
			t.Errorf("%s can be had again, or the missing pilot is not taken", id)
		}
	}
	c := launched("whale")
	if after := c.Debrief(must(battle.Resume(downed(c, 1).Mission(), giveUp))); len(after.Machines) != len(c.Machines)-1 {
		t.Error("giving up brings a lost machine back")
	}
}

func TestARetryCanChangeTheCrew(t *testing.T) {
	c := launched("duel")
	first := c.Battle().Seed
	c.Member("tarn").Wounds = graveWounds
	if err := c.RetryWith([]Seat{{"tarn", 0}}); !errors.Is(err, ErrCrew) {
		t.Errorf("a pilot in hospital gives %v", err)
	}
	check(c.RetryWith([]Seat{{"vesely", 2}}))
	m := reread(c).Battle()
	if u := m.Sky.Aircraft[0]; u.Pilot != "vesely" || u.Type != "wasp" || m.Seed == first {
		t.Errorf("the retry has %+v, and the seed %d after %d", u, m.Seed, first)
	}
}
