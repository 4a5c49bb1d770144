package campaign

import (
	"errors"
	"os"
	"slices"
	"testing"

	"sabreandbullet/rules/mission"
)

func TestEveryRefitOnSaleHasADrawbackAndTheyCannotAllBeHad(t *testing.T) {
	var prices Supplies
	for _, machine := range []string{"kestrel", "tourer"} {
		refits := war.RefitsFor(machine)
		if len(refits) < 5 {
			t.Errorf("a %s has %d refits", machine, len(refits))
		}
		for _, r := range refits {
			// Lamps give the car away, and a smaller aircraft is the better.
			changes := []int{
				int(r.TopSpeed), int(r.Acceleration), r.Toughness, r.Handling, r.Ammo, r.Damage, r.Reach, -r.Size,
				r.Car.TopSpeed, r.Car.Acceleration, r.Car.Maneuverability, r.Car.Stability, r.Car.Reliability,
				r.Car.Hull, r.Car.Armor, r.Car.Gun, r.Car.Lamps, -r.Car.Lamps, r.Car.Chains, r.Car.Radiator,
			}
			if slices.Min(changes) >= 0 || slices.Max(changes) <= 0 {
				t.Errorf("%s changes %v", r.ID, changes)
			}
		}
	}
	for _, machine := range war.Hangar {
		for _, r := range war.RefitsFor(machine) {
			prices += r.Price
		}
	}
	income := war.Supplies
	for _, chapter := range war.Chapters {
		for _, step := range chapter.Steps {
			var most Supplies
			for _, id := range step {
				objectives, _ := cleanSweep(war.Mission(id))
				most = max(most, war.Operation(id).Supplies+Supplies(len(objectives)))
			}
			income += most
		}
	}
	if income >= prices {
		t.Errorf("a war without a scratch brings up to %d supplies, and all refits cost %d", income, prices)
	}
}

// A saved battle holds its mission as a file, which must be one that can be read.
func TestAnySetOfRefitsMakesAMissionThatCanBeSaved(t *testing.T) {
	for id, role := range map[OperationID]Role{"duel": Pilot, "courier": Driver} {
		c := at(id, Normal)
		crew := c.SuggestCrew(id)
		refits := slices.DeleteFunc(slices.Clone(war.Refits), func(r Refit) bool { return r.For != role })
		for set := range 1 << len(refits) {
			m := &c.Machines[crew[0].Machine]
			m.Refits = nil
			// The retired ones are last in the list, and were bought first.
			for i, r := range slices.Backward(refits) {
				if set>>i&1 == 1 && !slices.Contains(m.Refits, r.Replaces) {
					m.Refits = append(m.Refits, r.ID)
				}
			}
			if os.Getenv("SABRE_FULL") == "" && set%7 != 0 {
				continue
			}
			if _, err := mission.Read("saved", must(c.Preview(id, crew).Write()), war.Catalogue); err != nil {
				t.Fatalf("%v: %v", m.Refits, err)
			}
		}
	}
}

func TestRefitsOfTheFirstReleaseKeepTheirFiguresAndAreNotSold(t *testing.T) {
	c := wealthy()
	c.Machines[0].Refits, c.Machines[4].Refits = []string{"engine", "plating", "rigging", "belts"}, []string{"steering"}
	c = reread(c)
	air, road := war.Improvement(&c.Machines[0]), war.Improvement(&c.Machines[4])
	if air != (Refit{Refit: mission.Refit{TopSpeed: 2, Acceleration: 1, Toughness: 1, Handling: 1, Ammo: 6}}) ||
		road != (Refit{Tuning: 1}) {
		t.Errorf("they have become %+v and %+v", air, road)
	}
	for _, r := range war.Refits {
		if r.Retired && slices.Contains(slices.Concat(war.RefitsFor("kestrel"), war.RefitsFor("tourer")), r) {
			t.Errorf("%s is still sold", r.ID)
		}
		if r.Replaces != "" && (c.WhyNotRefit(&c.Machines[0], r) == nil || c.WhyNotRefit(&c.Machines[4], r) == nil) {
			t.Errorf("%s goes on top of %s", r.ID, r.Replaces)
		}
	}
}

func TestAProgramCanStillFitTheRefitsOfTheFirstRelease(t *testing.T) {
	named := func(id string) Refit { return *find(war.Refits, func(r *Refit) bool { return r.ID == id }) }
	for id, price := range map[string]Supplies{"engine": 3, "plating": 4, "rigging": 4, "belts": 1, "steering": 4} {
		c, old := wealthy(), named(id)
		first, had := map[Role]int{Pilot: 0, Driver: 4}[old.For], c.Supplies
		check(c.Refit(&c.Machines[first], old))
		if c = reread(c); c.Supplies != had-price || !slices.Equal(c.Machines[first].Refits, []string{id}) {
			t.Errorf("%s costs %d, and leaves %v", id, had-c.Supplies, c.Machines[first].Refits)
		}
		check(c.Refit(&c.Machines[first+1], *find(war.Refits, func(r *Refit) bool { return r.Replaces == id })))
		for _, machine := range []int{first, first + 1} {
			if err := c.Refit(&c.Machines[machine], old); !errors.Is(err, ErrAtMost) {
				t.Errorf("%s on top of %v gives %v", id, c.Machines[machine].Refits, err)
			}
		}
	}
}
