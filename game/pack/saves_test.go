package pack

import (
	"bytes"
	"errors"
	"flag"
	"os"
	"reflect"
	"strings"
	"testing"
	"time"

	"sabreandbullet/rules/attempt"
	"sabreandbullet/rules/campaign"
	"sabreandbullet/rules/document"
	"sabreandbullet/rules/journey"
	"sabreandbullet/rules/match"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/replay"
)

var record = flag.Bool("record", false, "write the samples in testdata that are not there")

// fought is a mission that a rookie has played for the player.
func fought(m *mission.Mission) *match.Match {
	battle := must(match.New(m))
	for _, going := battle.Due(); going; _, going = battle.Due() {
		must(battle.Play(battle.ThinkAs(mission.Rookie).Move()))
	}
	return battle
}

func duel(c *mission.Catalogue) *mission.Mission {
	setup := c.DefaultSkySetup(1)
	setup.Flights[mission.Blue][0].Type, setup.Flights[mission.Red][0].Pilot = "gull", "old_sexton"
	m := must(c.SkySkirmish(setup))
	m.Sky.Rounds = 3
	return m
}

// laterDays are the catalogues that a battle may be opened with.
func laterDays(t *testing.T) map[string]*mission.Catalogue {
	t.Helper()
	changed := example().edited(aircraftFile, "22", "24").sound(t)
	rival := garage().edited("pack.toml", "'garage'", "'other'").edited("data/vehicles.toml", "300", "75").sound(t)
	return map[string]*mission.Catalogue{"gone": base().War.Catalogue, "changed": base().Lay(changed, rival).Catalogue}
}

func TestABattleAndItsChallengeOpenWhenTheirPacksAreGoneOrChanged(t *testing.T) {
	cars := garage().sound(t)
	set, later := base().Lay(cars, example().sound(t)), laterDays(t)
	for _, m := range []*mission.Mission{duel(set.Catalogue), cars.Missions[0].Mission} {
		played := fought(m)
		file, code := must(played.Saving(time.Time{})()), must(attempt.Code(played.Record()))
		for day, c := range later {
			read := must(replay.Read("battle", file, c))
			if _, err := read.Verify(); err != nil {
				t.Errorf("%s, %s: %v", m.Game, day, err)
			}
			// A battle that goes on is saved from what it was read with.
			again := must(must(match.Resume(read)).Saving(time.Time{})())
			if !reflect.DeepEqual(must(replay.Read("again", again, c)).Mission.Brought(), m.Brought()) {
				t.Errorf("%s, %s: saved again, it brings something else", m.Game, day)
			}
			if challenge := must(attempt.ReadChallenge(code, c)); challenge.Record == nil {
				t.Errorf("%s, %s: the sender's moves do not lead to the same end", m.Game, day)
			}
		}
		for _, text := range m.Brought() {
			if strings.Contains(text, "milk_float") || strings.Contains(text, "holub") {
				t.Errorf("%s brings what it does not need: %s", m.Game, text)
			}
		}
	}
}

func TestABattleThatUsesNoPackIsSavedAndSentAsIfNoneWereOn(t *testing.T) {
	var files [2][]byte
	var codes [2]string
	set := base().Lay(example().sound(t), garage().sound(t))
	for i, c := range []*mission.Catalogue{base().War.Catalogue, set.Catalogue} {
		m := must(c.SkySkirmish(c.DefaultSkySetup(1)))
		m.Sky.Rounds = 2
		played := fought(m)
		files[i], codes[i] = must(played.Saving(time.Time{})()), must(attempt.Code(played.Record()))
	}
	if !bytes.Equal(files[0], files[1]) || codes[0] != codes[1] {
		t.Error("the packs have changed its file or its code")
	}
}

func TestLayingPacksLeavesTheGamesOwnCatalogueAsItWas(t *testing.T) {
	set := base().Lay(example().sound(t), garage().sound(t))
	if fresh := must(mission.ReadCatalogue(base().Content)); !reflect.DeepEqual(set.Wars[0].Catalogue, fresh) {
		t.Error("the catalogue of the campaign, the Tour and the generator has changed")
	}
}

func TestARallyOpensWhenItsPackIsGoneOrChanged(t *testing.T) {
	setup := journey.RallySetup{Legs: 2, Seed: 1, Motorists: [2]mission.Motorist{
		{Type: "hearse", Driver: "old_sexton"}, {Type: "tourer", Driver: "zorn"},
	}}
	setup.Commanders = [2]mission.Commander{mission.Human, mission.Rookie}
	rally := must(journey.NewRally(setup, base().War.Region, base().Lay(garage().sound(t)).Catalogue))
	for day, c := range laterDays(t) {
		read := must(journey.ReadRally("rally", must(rally.File(time.Time{})), base().War.Region, c))
		if got := read.Journey.Parties[0].Entrant; !reflect.DeepEqual(got, rally.Journey.Parties[0].Entrant) {
			t.Errorf("%s: the first car is %v", day, got)
		}
	}
}

func TestACareerNamesThePackThatItMissesAndIsNotDamaged(t *testing.T) {
	mail := example().sound(t)
	file := must(mail.War.Begin(campaign.Terms{Difficulty: campaign.Normal}).File(time.Time{}))
	if career, err := base().Lay(mail).Wars.ReadCareer("c", file); err != nil || career.War() != mail.War {
		t.Fatalf("with its pack: %v", err)
	}
	changed := example().edited(campaign.StoryFile, `"holub"`, `"tarn"`).sound(t)
	for want, set := range map[string]*Set{
		`needs the pack "air_mail"`: base().Lay(), `"holub" cannot be in the squadron`: base().Lay(changed),
	} {
		_, err := set.Wars.ReadCareer("c", file)
		lack, named := errors.AsType[*campaign.PackError](err)
		if !named || lack.Pack.Title["en"] != "The Air Mail" || errors.Is(err, document.ErrDamaged) ||
			!strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestStoredSamplesOpen(t *testing.T) {
	sample := func(name string, write func() ([]byte, error)) []byte {
		if _, err := os.Stat("testdata/" + name); err != nil && *record {
			must(0, os.WriteFile("testdata/"+name, must(write()), 0o600))
		}
		return must(os.ReadFile("testdata/" + name))
	}
	sample("air-mail-1.zip", example().sound(t).Zip)
	set := base().Lay(base().Open("testdata/air-mail-1.zip"), garage().sound(t))
	battle := sample("battle-1.sabre", func() ([]byte, error) { return fought(duel(set.Catalogue)).Saving(time.Time{})() })
	brought := must(replay.Read("battle", battle, base().War.Catalogue)).Mission.Catalogue()
	if gull, _ := brought.AircraftType("gull"); gull.TopSpeed != 22 {
		t.Errorf("the battle has the gull %v", gull)
	}
	career := sample("career-1.sabre", func() ([]byte, error) {
		return set.Wars[1].Begin(campaign.Terms{Difficulty: campaign.Normal}).File(time.Time{})
	})
	if must(set.Wars.ReadCareer("career", career)).Member("holub") == nil {
		t.Error("the career has lost its pilot")
	}
}
