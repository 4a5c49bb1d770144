package campaign

import (
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"sabreandbullet/rules/mission"
)

func TestEverybodyHasABentAndEveryTalentIsInOne(t *testing.T) {
	for _, e := range war.everybody() {
		if own := war.bentOf(e.ID).Talents; len(own) == 0 || !slices.Contains(war.TalentsFor(e.Role), own[0]) {
			t.Errorf("%s has a bent for %v", e.ID, own)
		}
	}
	for _, talent := range slices.Concat(war.TalentsFor(Pilot), war.TalentsFor(Driver)) {
		lacks := func(b bent) bool { return !slices.Contains(b.Talents, talent) }
		if with := slices.DeleteFunc(slices.Clone(war.bents), lacks); len(with) != 1 {
			t.Errorf("%s is in %d bents", talent, len(with))
		}
	}
}

// seated is an operation's mission, read back from its file, with a person who has some talents in the first seat.
func seated(id OperationID, person string, bought, promoted []string) *mission.Mission {
	c := at(id, Normal)
	m, crew := c.Member(person), c.SuggestCrew(id)
	m.Talents, m.Promotions = slices.Concat(bought, promoted), len(promoted)
	if i := slices.IndexFunc(crew, func(s Seat) bool { return s.Person == person }); i >= 0 {
		crew[i].Person = ""
	}
	crew[0].Person = person
	return must(mission.Read("saved", must(c.Preview(id, crew).Write()), war.Catalogue))
}

func TestAPromotionToAPilotsBentToughensAnyAircraftInADogfight(t *testing.T) {
	bought, promoted := []string{"hawk_eye"}, []string{"marksman", "stoop", "snap_shot"}
	for person, want := range map[string]int{"oriel": 2, "tarn": 1, "marosh": 0} {
		for id, unit := range map[OperationID]string{"duel": "champion", "photographs": "camera"} {
			if got := skyUnit(seated(id, person, bought, promoted), unit).Refit.Toughness; got != want {
				t.Errorf("%s adds %d in %s, not %d", person, got, id, want)
			}
		}
		if tuning := roadUnit(seated("gorge", person, bought, promoted), "lead").Tuning; tuning != 0 {
			t.Errorf("%s has %d in a theatre", person, tuning)
		}
	}
}

func TestTheToughestAircraftCanBeSaved(t *testing.T) {
	c := at("duel", Normal)
	crew := c.SuggestCrew("duel")
	m := c.Member(crew[0].Person)
	m.Talents, m.Promotions = war.bentOf(m.ID).Talents[:MostTalents], MostTalents
	c.Machines[crew[0].Machine].Refits = []string{"armour"}
	saved := must(mission.Read("saved", must(c.Preview("duel", crew).Write()), war.Catalogue))
	if got := skyUnit(saved, "champion").Refit.Toughness; got != 2+MostTalents {
		t.Errorf("it has %+d", got)
	}
}

func TestAPromotionToADriversBentHelpsWithCarsAndBoats(t *testing.T) {
	promoted := war.bentOf("brezk").Talents[:MostTalents]
	for id, unit := range map[OperationID]string{"courier": "courier", "ferryman": "boat"} {
		with := func(person string) int {
			return roadUnit(seated(id, person, nil, promoted), unit).Machine(war.Catalogue).Maneuverability
		}
		if gain := with("brezk") - with("halka"); gain != MostTalents {
			t.Errorf("in %s he gains %d", id, gain)
		}
	}
}

func TestABentWithAMistakeSaysWhere(t *testing.T) {
	text := "version = 1\n[[bent]]\nid = \"x\"\npeople = [\"tarnn\"]\ntalents = [\"stop\"]\n"
	c := *war
	err := c.readBents(fstest.MapFS{"campaign/bents.toml": {Data: []byte(text)}})
	for _, want := range []string{"bents.toml:4", `"tarn"`, "bents.toml:5", `"stoop"`} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v does not have %s", err, want)
		}
	}
}
