package campaign

import (
	"errors"
	"reflect"
	"slices"
	"testing"

	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/chronicle"
	"sabreandbullet/rules/document"
	"sabreandbullet/rules/mission"
)

// eventful is a career after an operation in which everything has happened, won or lost like the two before it.
func eventful(won bool) (*Career, *Entry) {
	c := at("whale", Normal)
	c.enlist(war.Recruits[0])
	c.enlist(war.Recruits[1])
	c.enlist(war.Recruits[2])
	c.enlist(war.Recruits[3])
	c.Member("sova").Status, c.Member("petrak").Status, c.Member("dunai").Wounds = Dead, Captive, graveWounds
	c.Member("oriel").Deeds = map[Deed]int{Kills: 1}
	entry := Entry{Operation: "duel", Won: won, Freed: []string{"tarn"}, Joined: []string{"lenart"}}
	for _, m := range c.Members {
		entry.Crew = append(entry.Crew, Service{Person: m.ID, Status: m.Status, Kills: m.Deeds[Kills], MachineLost: true})
	}
	person := func(id string) chronicle.Actor { return chronicle.Actor{Person: id} }
	entry.Account = []chronicle.Moment{
		{Kind: chronicle.Saved, Who: person("vesely"), By: person("oriel")},
		{Kind: chronicle.Downed, Who: person("raven"), By: person("oriel")},
	}
	c.Logbook = slices.Repeat([]Entry{entry}, 3)
	return c, &entry
}

func staged(t *testing.T, scene *MessScene) *Career {
	t.Helper()
	for _, won := range []bool{true, false} {
		c, entry := eventful(won)
		if evening, castable := c.cast(scene, entry); castable {
			c.stage(evening)
			return reread(c)
		}
	}
	t.Fatalf("%s never happens", scene.ID)
	return nil
}

func TestEverySceneCanHappenAndEachChoiceHasAPriceAndAGain(t *testing.T) {
	if len(war.Mess) < 12 {
		t.Fatalf("there are %d scenes", len(war.Mess))
	}
	for _, scene := range war.Mess {
		penniless := staged(t, &scene)
		penniless.Supplies = 0
		if !slices.ContainsFunc(scene.Choices, func(o MessChoice) bool { return penniless.WhyNotAnswer(o) == nil }) {
			t.Errorf("%s cannot be answered with no supplies", scene.ID)
		}
		for _, choice := range scene.Choices {
			gain := func(e Effect) bool { return !e.Costs() }
			if !slices.ContainsFunc(choice.Effects, Effect.Costs) || !slices.ContainsFunc(choice.Effects, gain) {
				t.Errorf("%s: %s lacks a price or a gain", scene.ID, choice.ID)
			}
			everyEffectTells(t, &scene, choice)
		}
	}
}

func everyEffectTells(t *testing.T, scene *MessScene, choice MessChoice) {
	t.Helper()
	for _, e := range choice.Effects {
		c := staged(t, scene)
		before := c.clone()
		c.affect(e)
		for _, m := range c.party(e.For, *c.Mess.Due) {
			c.affectMember(e, m)
		}
		if reflect.DeepEqual(c.clone(), before) {
			t.Errorf("%s: %+v changes nothing", scene.ID, e)
		}
	}
}

func TestAChoiceIsPaidForOnceAndHoldsForOneSortie(t *testing.T) {
	scene := war.MessScene("cough")
	c := staged(t, scene)
	usual := c.Preview("whale", c.SuggestCrew("whale")).SkyState().Aircraft[0].Crew[0].Luck
	check(c.Answer(scene.Choices[0]))
	if err := c.Answer(scene.Choices[0]); !errors.Is(err, ErrNotOffered) {
		t.Errorf("a second answer gives %v", err)
	}
	c = reread(c)
	if err := c.Launch("whale", []Seat{{"tarn", 0}, {"oriel", 1}}); !errors.Is(err, ErrCrew) {
		t.Errorf("sending one who is away gives %v", err)
	}
	check(c.Launch("whale", c.SuggestCrew("whale")))
	if got := c.Battle().SkyState().Aircraft[0].Crew[0].Luck; got != usual+1 {
		t.Errorf("Luck is %d, and usually %d", got, usual)
	}
	after := c.Debrief(downed(c, 999))
	if after.IsAway(after.Member("tarn")) || after.Mess.Luck != 0 || !c.IsAway(c.Member("tarn")) {
		t.Errorf("the mess goes from %+v to %+v", c.Mess, after.Mess)
	}
}

func TestADeathIsMournedAndSpokenOfInTheMess(t *testing.T) {
	c := launched("duel")
	b, events := battle.Begin(downed(c, 1).Mission())
	after := c.Recount(b, events)
	if account := lastEntry(after).Account; len(account) != 1 || account[0].Who.Person != "marosh" {
		t.Errorf("the account is %+v", account)
	}
	after = reread(after)
	want := Evening{Scene: "chair", Who: "marosh", Other: "tarn"}
	if !slices.Equal(after.Mess.Mourning, []string{"marosh"}) || *after.Mess.Due != want || c.Mess.Due != nil {
		t.Fatalf("the mess is %+v", after.Mess)
	}
	after.Mourn()
	check(after.Launch("whale", after.SuggestCrew("whale")))
	if mess := reread(after).Mess; mess.Due != nil || len(mess.Mourning) > 0 {
		t.Errorf("the next sortie leaves %+v", mess)
	}
}

func TestScenesComeEveryOtherEveningAndNeverTwice(t *testing.T) {
	c, entry := eventful(true)
	for range 2 * len(war.Mess) {
		c.Logbook, c.Mess.Due = append(c.Logbook, *entry), nil
		rested := len(c.Logbook) > c.Mess.LastAfter+1
		if c.openMess(entry); c.Mess.Due != nil && !rested && !war.MessScene(c.Mess.Due.Scene).Pressing {
			t.Errorf("%s comes straight after another", c.Mess.Due.Scene)
		}
	}
	seen := slices.Sorted(slices.Values(c.Mess.Seen))
	if len(seen) < 12 || len(slices.Compact(seen)) != len(c.Mess.Seen) {
		t.Errorf("the scenes are %v", c.Mess.Seen)
	}
}

func TestAStoredMessWithStrangersIsRefused(t *testing.T) {
	for _, mess := range []Mess{
		{Away: []string{"nobody"}}, {Mourning: []string{"tarn"}}, {Luck: 99},
		{Due: &Evening{"ball", "tarn", "oriel"}}, {Due: &Evening{"chair", "tarn", "nobody"}},
	} {
		c := at("duel", Normal)
		c.Mess = mess
		if _, err := war.ReadCareer("career", must(c.File(armistice))); !errors.Is(err, document.ErrDamaged) {
			t.Errorf("%+v gives %v", mess, err)
		}
	}
}

func TestNoLuckFromTheMessMakesABattleThatCannotBeOpened(t *testing.T) {
	for _, points := range []int{-mostLuck, mostLuck} {
		c := at("duel", Easy)
		c.Mess.Luck = points
		file := must(c.Preview("duel", c.SuggestCrew("duel")).Write())
		if _, err := mission.Read("saved", file, war.Catalogue); err != nil {
			t.Errorf("with %+d: %v", points, err)
		}
	}
}
