package campaign

import (
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"sabreandbullet/rules/mission"
)

// suiting lists the talents of a person's role that have a grain.
func suiting(e Enlistment, grain Ease) []string {
	return slices.DeleteFunc(war.TalentsFor(e.Role), func(talent string) bool { return war.Grain(e.ID, talent) != grain })
}

func TestEverybodyHasABentAndAnAversionAndEveryTalentOneKind(t *testing.T) {
	for _, e := range war.everybody() {
		for _, grain := range []Ease{-1, 0, 1} {
			if talents := suiting(e, grain); len(talents) < MostTalents {
				t.Errorf("%s has a grain of %d for %v", e.ID, grain, talents)
			}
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

func TestEaseMakesAnyAircraftTougherAndHarderToHitInADogfight(t *testing.T) {
	bought, promoted := []string{"hawk_eye"}, []string{"marksman", "thick_hide", "snap_shot"}
	for person, want := range map[string]int{"oriel": 1, "tarn": -2, "marosh": -1, "vesely": 1} {
		for id, unit := range map[OperationID]string{"duel": "champion", "photographs": "camera"} {
			got := skyUnit(seated(id, person, bought, promoted), unit).Refit
			if got != (mission.Refit{Toughness: want, Size: -want}) {
				t.Errorf("%s adds %+v in %s, not %d", person, got, id, want)
			}
		}
		if tuning := roadUnit(seated("gorge", person, bought, promoted), "lead").Tuning; tuning != 0 {
			t.Errorf("%s has %d in a theatre", person, tuning)
		}
	}
}

func TestEaseChangesTheManeuverabilityOfCarsAndBoatsUpToItsLimit(t *testing.T) {
	promoted := suiting(Enlistment{"brezk", Driver}, 1)[:MostTalents]
	for id, unit := range map[OperationID]string{"courier": "courier", "ferryman": "boat"} {
		with := func(person string, talents []string) int {
			return roadUnit(seated(id, person, nil, talents), unit).Machine(war.Catalogue).Maneuverability
		}
		for person, want := range map[string]int{"brezk": 2, "halka": -2} {
			if gain := with(person, promoted) - with(person, nil); gain != want {
				t.Errorf("in %s %s gains %d", id, person, gain)
			}
		}
	}
}

func TestTheMostAndTheLeastEaseCanBeSavedWithAnyMachine(t *testing.T) {
	for _, id := range []OperationID{"duel", "courier"} {
		for _, grain := range []Ease{-1, 1} {
			c := at(id, Normal)
			crew := c.SuggestCrew(id)
			m, own := c.Member(crew[0].Person), &c.Machines[crew[0].Machine]
			m.Talents, m.Promotions = suiting(m.Enlistment, grain)[:MostTalents], MostTalents
			saves := func(seat Seat) {
				if _, err := mission.Read("saved", must(c.Preview(id, []Seat{seat}).Write()), war.Catalogue); err != nil {
					t.Errorf("%v with %v: %v", m.Talents, own.Refits, err)
				}
			}
			saves(Seat{m.ID, Borrowed})
			for _, r := range war.Refits {
				if own.Refits = []string{r.ID}; r.For == m.Role {
					saves(crew[0])
				}
			}
		}
	}
}

func TestATalentThatIsBoughtBringsNoEaseAndTakesNoneAway(t *testing.T) {
	c, m := seasoned(1, "marosh")
	m.Talents, m.Promotions = []string{"thick_hide"}, 1
	check(c.Learn(m, "marksman"))
	if c = reread(c); war.Ease(c.Member("marosh")) != 1 {
		t.Errorf("got %+v", c.Member("marosh"))
	}
	if check(c.UndoPurchase()); !slices.Equal(c.Member("marosh").Promoted(), []string{"thick_hide"}) {
		t.Errorf("after undoing it: %+v", c.Member("marosh"))
	}
}

func TestNoOfferIsAllAgainstTheGrain(t *testing.T) {
	for seed := range int64(100) {
		for _, e := range war.Members {
			c, m := seasoned(seed, e.ID)
			for offer := c.Promotion(m); offer != nil; offer = c.Promotion(m) {
				harmless := slices.IndexFunc(offer, func(talent string) bool { return war.Grain(m.ID, talent) >= 0 })
				if len(offer) != promotionChoices || harmless < 0 {
					t.Fatalf("seed %d offers %s %v", seed, m.ID, offer)
				}
				check(c.Promote(m, offer[harmless]))
			}
		}
	}
}

func TestABentWithAMistakeSaysWhere(t *testing.T) {
	text := "version = 1\n[[bent]]\nid = \"x\"\npeople = [\"tarnn\"]\ntalents = [\"stop\"]\naverse = [\"oril\"]\n"
	c := *war
	err := c.readBents(fstest.MapFS{"campaign/bents.toml": {Data: []byte(text)}})
	for _, want := range []string{"bents.toml:4", `"tarn"`, "bents.toml:5", `"stoop"`, "bents.toml:6"} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v does not have %s", err, want)
		}
	}
}
