package campaign

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/dice"
	"sabreandbullet/rules/document"
	"sabreandbullet/rules/dogfight"
	"sabreandbullet/rules/journey"
	"sabreandbullet/rules/mission"
)

func TestEveryOperationIsASoundMissionInEveryCareer(t *testing.T) {
	for _, o := range war.Operations {
		file := must(war.Mission(o.ID).Write())
		for _, difficulty := range Difficulties() {
			for past := range 1 << len(o.Links) {
				c := at(o.ID, difficulty)
				for i, link := range o.Links {
					c.Logbook = append(c.Logbook, Entry{Operation: link.After, Won: past>>i&1 == 1})
				}
				for _, ace := range war.Aces {
					c.Grudges = append(c.Grudges, Grudge{Ace: ace.ID, DownedBy: make([]string, 4), Last: Beaten})
				}
				if past == 0 {
					c.Machines = nil
				}
				check(c.Launch(o.ID, c.SuggestCrew(o.ID)))
				for _, clock := range []journey.Seconds{0, 1000 * journey.Minute} {
					if j := c.Sortie.Journey; j != nil {
						j.Parties[0].Clock = clock
					}
					if _, err := mission.Read(string(o.ID), must(c.Battle().Write()), war.Catalogue); err != nil {
						t.Errorf("%s, past %b: %v", difficulty, past, err)
					}
				}
			}
		}
		if !bytes.Equal(file, must(war.Mission(o.ID).Write())) {
			t.Errorf("a career has changed the file of %s", o.ID)
		}
	}
}

func TestTheCampaignNamesOnlyWhatExistsAndSpeaksBothLanguages(t *testing.T) {
	for _, o := range war.Operations {
		m := war.Mission(o.ID)
		units, texts := []string{o.Spare}, []mission.Text{m.Title, m.Briefing, o.Won, o.Lost}
		for _, link := range o.Links {
			units = slices.Concat(units, link.Won.Without, link.Won.Foreseen, link.Otherwise.Without, link.Otherwise.Foreseen)
			if texts = append(texts, link.Won.Text); war.Operation(link.After) == nil {
				t.Errorf("%s comes after %s, which does not exist", o.ID, link.After)
			}
		}
		for _, objective := range m.Objectives {
			if objective.Side == mission.Blue {
				texts = append(texts, objective.Text)
			}
		}
		for _, trigger := range m.Triggers {
			if trigger.Message != nil {
				texts = append(texts, trigger.Message)
			}
		}
		for _, unit := range units {
			without := m.Clone()
			if remove(without, unit); unit != "" && reflect.DeepEqual([]any{without.Sky, without.Road}, []any{m.Sky, m.Road}) {
				t.Errorf("%s has no unit %q", o.ID, unit)
			}
		}
		if slices.ContainsFunc(texts, func(text mission.Text) bool { return text["en"] == "" || text["ru"] == "" }) {
			t.Errorf("%s lacks a text or a translation", o.ID)
		}
	}
}

func TestWhatWasWonBeforeChangesAMission(t *testing.T) {
	after := func(won, id OperationID) *mission.Mission {
		c := at(id, Normal)
		c.Logbook = []Entry{{Operation: won, Won: true}}
		return c.Preview(id, c.SuggestCrew(id))
	}
	if after("courier", "dawn_patrol").HeldBack("dravec") || !after("customs", "dawn_patrol").HeldBack("dravec") {
		t.Error("the ambush should be foreseen after the courier's run, and only then")
	}
	if roadUnit(after("bombers", "convoy"), "cover") == nil || roadUnit(after("customs", "convoy"), "cover") != nil {
		t.Error("the convoy should have air cover after the dogfight is won, and only then")
	}
}

func TestDifficultyChangesLevelNumbersAndLuck(t *testing.T) {
	var got []string
	for _, difficulty := range Difficulties() {
		c := at("whale", difficulty)
		m := c.Preview("whale", c.SuggestCrew("whale"))
		start := m.SkyState()
		luck := func(id dogfight.ID) int { return start.Find(id).Crew[dogfight.Pilot].Luck }
		got = append(got, fmt.Sprintln(m.Red, len(m.Sky.Aircraft)-len(war.Mission("whale").Sky.Aircraft), luck("lead"), luck("dravec")))
	}
	if want := "rookie -1 4 2\nveteran 0 3 2\nace 1 3 3\n"; strings.Join(got, "") != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

// until fights a career's operation with one seed after another, until the debriefing is as wanted.
func until(t *testing.T, c *Career, blue mission.Commander, wanted func(*Career, Entry) bool) *Career {
	t.Helper()
	for range mostAttempts {
		travel(c)
		if after := c.Debrief(playOut(c.Battle(), blue)); wanted(after, after.Logbook[len(after.Logbook)-1]) {
			return after
		}
		check(c.Retry())
	}
	t.Fatal("it never happens")
	return nil
}

func TestAPilotDownBehindTheLinesIsRescuedOrTakenAndThenExchanged(t *testing.T) {
	c := launched("photographs")
	before := must(c.File(armistice))
	down := until(t, c, mission.Rookie, func(c *Career, _ Entry) bool {
		return len(slices.DeleteFunc(slices.Clone(c.Members), func(m Member) bool { return m.Status == Serving })) == 1 && c.Missing() != nil
	})
	if c.Sortie.Attempt = 0; !bytes.Equal(before, must(c.File(armistice))) {
		t.Fatal("a debriefing changed the career")
	}
	pilot := down.Missing().ID
	check(down.Launch(war.Rescues[0], down.SuggestCrew(war.Rescues[0])))
	saved := until(t, down, mission.Veteran, func(_ *Career, e Entry) bool { return e.Won })
	if saved.Member(pilot).Status != Serving || saved.Step != down.Step || !slices.Contains(saved.Member("brezk").Medals, "lifeline") {
		t.Errorf("after a rescue: %+v", saved.Members)
	}
	taken := until(t, down, mission.Rookie, func(_ *Career, e Entry) bool { return !e.Won })
	if taken.Member(pilot).Status != Captive || taken.Member("lenart") == nil {
		t.Fatalf("after a failed rescue: %+v", taken.Members)
	}
	taken.Step = len(war.Chapters[taken.Chapter].Steps) - 1
	check(taken.Launch("duel", taken.SuggestCrew("duel")))
	if home := until(t, taken, mission.Veteran, func(_ *Career, e Entry) bool { return e.Won }); home.Member(pilot).Status != Serving {
		t.Errorf("a chapter won leaves %s %s", pilot, home.Member(pilot).Status)
	}
}

func TestALossMovesTheFrontAndTheStoryGoesOn(t *testing.T) {
	c := at("duel", Normal)
	c.Member("tarn").Wounds = graveWounds
	if err := c.Launch("duel", []Seat{{"tarn", 0}}); !errors.Is(err, ErrCrew) {
		t.Fatalf("a pilot in hospital gives %v", err)
	}
	check(c.Launch("duel", []Seat{{"oriel", 0}}))
	after := until(t, c, mission.Rookie, func(_ *Career, e Entry) bool { return e.Crew[0].MachineLost })
	if after.Front != -1 || after.Chapter != c.Chapter+1 || len(after.Machines) != len(c.Machines)-1 || after.Member("tarn").Wounds != graveWounds-1 {
		t.Errorf("got %+v", after)
	}
}

func TestAnAceWhoWasShotDownComesBackWiserAndSaysSo(t *testing.T) {
	c := until(t, launched("duel"), mission.Veteran, func(_ *Career, e Entry) bool { return e.Crew[0].Kills == 1 })
	m := c.Preview("last_patrol", c.SuggestCrew("last_patrol"))
	raven := find(war.Aces, func(a *Ace) bool { return a.ID == "raven" })
	says := find(m.Triggers, func(t *mission.Trigger) bool { return t.Speaker == raven.ID })
	if !slices.Contains(skyUnit(m, "raven").Talents, raven.Lessons[0]) || says == nil || says.Message["en"] != raven.Beaten["en"] {
		t.Errorf("she is %+v, and says %+v", skyUnit(m, "raven"), says)
	}
}

func TestWhatIsBoughtIsPaidForAndFlies(t *testing.T) {
	c := at("duel", Normal)
	m, engine := c.Member("marosh"), war.RefitsFor("kestrel")[0]
	m.Experience, c.Supplies, c.Machines[0].Wounds = 10+TalentPrice, engine.Price+2, 2
	check(errors.Join(c.Raise(m, "piloting"), c.Learn(m, "looper"), c.Refit(&c.Machines[0], engine), c.Repair(&c.Machines[0])))
	for want, err := range map[error]error{
		ErrExperience: c.Raise(m, "vigor"), ErrAtMost: c.Refit(&c.Machines[0], engine), ErrSupplies: c.Buy(war.Stock[0]), ErrNotOffered: c.Learn(c.Member("brezk"), "looper"),
	} {
		if !errors.Is(err, want) {
			t.Errorf("got %v, want %v", err, want)
		}
	}
	kestrel, _ := war.Catalogue.AircraftType("kestrel")
	own, borrowed := c.Preview("duel", []Seat{{"marosh", 0}}), c.Preview("duel", []Seat{{"", Borrowed}}).SkyState().Aircraft[0]
	a := own.SkyState().Aircraft[0]
	if a.Traits[0].Piloting != dice.D10 || a.Machine.TopSpeed != kestrel.TopSpeed+engine.TopSpeed || a.Wounds != 0 ||
		!slices.Equal(own.Sky.Aircraft[0].Talents, []string{war.Gift("marosh"), "looper"}) {
		t.Errorf("the squadron's own is %+v", a)
	}
	if borrowed.Traits[0] != dogfight.Ordinary() || borrowed.Machine.TopSpeed != kestrel.TopSpeed-2 {
		t.Errorf("the borrowed one is %+v", borrowed)
	}
}

func TestLessonsCanBeSkippedAndRetriesRefused(t *testing.T) {
	c := war.Begin(Terms{Difficulty: Normal})
	check(c.SkipLessons())
	check(c.Launch("balloons", c.SuggestCrew("balloons")))
	if skip, retry := c.SkipLessons(), c.Retry(); skip == nil || retry == nil {
		t.Errorf("skipping gives %v, and retrying %v", skip, retry)
	}
}

const storedCareer = "testdata/career-1.sabre"

func TestTheStoredCareerGoesOn(t *testing.T) {
	text := string(must(os.ReadFile(storedCareer)))
	c := must(war.ReadCareer(storedCareer, []byte(text)))
	if again := reread(c); !reflect.DeepEqual(again, c) || c.Name != "Сороки" || c.Chapter != 2 || len(c.Logbook) == 0 {
		t.Fatalf("got %+v", c)
	}
	check(c.Launch("pass", c.SuggestCrew("pass")))
	travel(c)
	if after := c.Debrief(playOut(reread(c).Battle(), mission.Rookie)); after.Step != c.Step+1 {
		t.Errorf("got %+v", after)
	}
	for _, edit := range [][2]string{{`"step":1`, `"step":7`}, {`"type":"wasp"`, `"type":"zeppelin"`}, {`"piloting":10`, `"piloting":11`}, {`"operation":"duel"`, `"operation":"tea"`}} {
		if _, err := war.ReadCareer("bad", []byte(strings.Replace(text, edit[0], edit[1], 1))); !errors.Is(err, document.ErrDamaged) {
			t.Errorf("%s gives %v", edit[1], err)
		}
	}
}

func TestACareerOfEachFormatOpensWithAllThatItHas(t *testing.T) {
	for version := 1; version <= format.Version; version++ {
		name := fmt.Sprintf("testdata/career-%d.sabre", version)
		file := must(os.ReadFile(name))
		c := must(war.ReadCareer(name, file))
		var stored, kept struct{ Members, Machines, Logbook any }
		check(json.Unmarshal(bytes.Split(file, []byte("\n"))[1], &stored))
		check(json.Unmarshal(must(json.Marshal(c)), &kept))
		if must(ReadSummary(name, file)).Version != version || !reflect.DeepEqual(stored, kept) {
			t.Errorf("%s has become %+v", name, kept)
		}
	}
}

func FuzzReadCareer(f *testing.F) {
	f.Add(must(os.ReadFile(storedCareer)))
	f.Fuzz(func(t *testing.T, data []byte) {
		c, err := war.ReadCareer("fuzz", data)
		if err != nil {
			return
		}
		for _, id := range c.Offers() {
			m := c.Preview(id, c.SuggestCrew(id))
			if _, err := battle.Resume(must(mission.Read(string(id), must(m.Write()), war.Catalogue)), nil); err != nil {
				t.Error(err)
			}
		}
	})
}
