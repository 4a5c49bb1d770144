package rivalry

import (
	"errors"
	"flag"
	"io/fs"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"sabreandbullet/assets"
	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/campaign"
	"sabreandbullet/rules/dice"
	"sabreandbullet/rules/document"
	"sabreandbullet/rules/generator"
	"sabreandbullet/rules/match"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/replay"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

var (
	war      = must(campaign.Read(assets.Data))
	missions = must(generator.Read(assets.Data, war.Catalogue))
	rules    = must(ReadRules(assets.Data, war, missions))
	record   = flag.Bool("record", false, "write the sample in testdata, for a version that has none")
)

const (
	blue, red = mission.Blue, mission.Red
	sample    = "testdata/rivalry-1.sabre"
)

// drafted makes whatever picks are left by chance.
func drafted(r *Rivalry) *Rivalry {
	for rand := dice.New(uint64(r.Setup.Seed)); r.Drafting(); {
		_ = r.Pick(rand.IntN(PoolSize)) // one that is taken is tried again
	}
	return r
}

func fight(r *Rivalry, offer int) {
	m := must(rules.Mission(r, offer))
	m.Blue, m.Red = mission.Greedy, mission.Greedy
	bout, _ := match.Simulate(m)
	must(bout, bout.PlayOut())
	must(r, rules.Finish(r, offer, bout.Finished()))
}

func TestTheDraftGoesInTurnAndTakesNothingTwice(t *testing.T) {
	r, order := rules.Deal(Setup{Seed: 1}), ""
	for pick := 0; r.Drafting(); pick++ {
		side, _ := r.Picker()
		order += side.String()[:1]
		if r.Open() != nil || r.Pick(PoolSize) == nil || r.Pick(-1) == nil || pick%4 > 0 && r.Pick(0) == nil {
			t.Fatalf("pick %d allows too much", pick)
		}
		must(r, r.Pick(pick%4))
	}
	if order != "brrbrbbrrbbr" || r.Pick(5) == nil {
		t.Errorf("the sides picked in the order %s, and have %d picks", order, len(r.Picks))
	}
	must(r, r.Swap(blue, Cars))
	if got := slices.Concat(r.Hand(blue, Cars), r.Hand(red, Cars)); !slices.Equal(got, []int{2, 1, 0, 3}) {
		t.Errorf("after a swap the cars are %v", got)
	}
}

func TestASeedDealsOnePoolWithNobodyTwice(t *testing.T) {
	for seed := range int64(30) {
		r, met := rules.Deal(Setup{Seed: seed}), map[string]bool{}
		for _, p := range r.Pilots {
			met[p.Person], met[p.Flying], met[p.Driving] = true, true, true
		}
		same, next := rules.Deal(Setup{Seed: seed}), rules.Deal(Setup{Seed: seed + 1})
		if len(met) != 3*PoolSize || !reflect.DeepEqual(r, same) || r.Pilots == next.Pilots {
			t.Errorf("seed %d deals %+v", seed, r.Pilots)
		}
	}
}

func TestWhoChoosesAndWhenItIsOver(t *testing.T) {
	// Each letter is a bout: won by blue or red, or drawn.
	for course, want := range map[string]string{
		"": "blue chooses", "b": "red chooses", "r": "blue chooses", "d": "red chooses", "bd": "blue chooses",
		"rb": "red chooses", "bb": "blue wins", "brr": "red wins", "dbd": "blue wins", "brd": "red chooses",
		"brdr": "red wins", "brddd": "drawn",
	} {
		r := drafted(rules.Deal(Setup{}))
		for i, letter := range course {
			open := r.Open()
			if i == 1 && slices.ContainsFunc(open, func(o int) bool { return r.Board[o].Game == r.Board[0].Game }) {
				t.Errorf("the second bout may be in the game of the first: %v", open)
			}
			outcome := battle.Outcome{Draw: letter == 'd', Winner: map[rune]mission.Side{'r': red}[letter]}
			r.Bouts = append(r.Bouts, Bout{Offer: open[0], Outcome: outcome})
		}
		got := r.Chooser().String() + " chooses"
		if outcome, over := r.Outcome(); over && outcome.Draw {
			got = "drawn"
		} else if over {
			got = outcome.Winner.String() + " wins"
		}
		if got != want || strings.HasSuffix(got, "chooses") != (r.Open() != nil) {
			t.Errorf("after %q: %s, from %v; want %s", course, got, r.Open(), want)
		}
	}
}

// harm adds up the wounds and the damage with which a side starts a mission.
func harm(m *mission.Mission, side mission.Side) (sum int) {
	if m.Sky != nil {
		for _, u := range m.Sky.Aircraft {
			if u.Side == side {
				sum += u.Wounds + u.PilotWounds
			}
		}
		return sum
	}
	for _, u := range m.Road.Vehicles {
		if u.Side == side {
			sum += u.HullLost + u.Wounds + len(u.Broken)
		}
	}
	return sum
}

func TestDamageIsCarriedIntoLaterMissionsUnlessRepairsAreEarned(t *testing.T) {
	carried, mended := map[mission.Game]int{}, 0
	for seed := range int64(12) {
		r := drafted(rules.Deal(Setup{Seed: seed, Handicap: Handicap(seed%7 - MostSteps)}))
		for open := r.Open(); open != nil; open = r.Open() {
			offer := open[int(seed)%len(open)]
			m := must(rules.Mission(r, offer))
			must(mission.Read("bout.toml", must(m.Write()), war.Catalogue))
			for _, side := range sides {
				whole := len(r.Bouts) == 0 || r.Bouts[len(r.Bouts)-1].Mended[side]
				if whole && harm(m, side) > 0 {
					t.Errorf("seed %d: %v is damaged in bout %d", seed, side, len(r.Bouts)+1)
				} else if whole && len(r.Bouts) > 0 {
					mended++
				}
				carried[m.Game] += harm(m, side)
			}
			fight(r, offer)
			must(Read("saved", must(r.File(time.Time{})), war))
		}
	}
	if carried[mission.Dogfight] == 0 || carried[mission.Pursuit] == 0 || mended == 0 {
		t.Errorf("carried over: %v; mended %d times", carried, mended)
	}
}

func TestAHandicapHelpsOnlyItsSide(t *testing.T) {
	level, helped := drafted(rules.Deal(Setup{Seed: 3})), drafted(rules.Deal(Setup{Seed: 3, Handicap: -MostSteps}))
	boons, last := rules.Boons[MostSteps-1], len(level.Board)-1
	before, after := must(rules.Mission(level, 0)).Sky.Aircraft, must(rules.Mission(helped, 0)).Sky.Aircraft
	for i, u := range after {
		gains := *u.Luck-*before[i].Luck == boons.Luck && u.Traits.Piloting > before[i].Traits.Piloting &&
			u.Refit.Toughness-before[i].Refit.Toughness == boons.Toughness
		if gains != (u.Side == red) || u.Side == blue && !reflect.DeepEqual(u, before[i]) {
			t.Errorf("%s goes from %+v to %+v", u.ID, before[i], u)
		}
	}
	for _, u := range must(rules.Mission(helped, last)).Road.Vehicles {
		if (u.Tuning == boons.Maneuverability) != (u.Side == red) {
			t.Errorf("%s has a tuning of %d", u.ID, u.Tuning)
		}
	}
}

func TestRulesThatNameNoMachineOfTheirGameAreRefused(t *testing.T) {
	const name = "data/rivalry.toml"
	text := strings.Replace(string(must(fs.ReadFile(assets.Data, name))), `"tender"`, `"kestrel"`, 1)
	_, err := ReadRules(fstest.MapFS{name: {Data: []byte(text)}}, war, missions)
	if err == nil || !strings.Contains(err.Error(), name+":") || !strings.Contains(err.Error(), `"kestrel"`) {
		t.Errorf("the error is %v", err)
	}
}

func TestTheStoredRivalryGoesOn(t *testing.T) {
	if *record {
		r := drafted(rules.Deal(Setup{Seed: 7, Handicap: 1}))
		fight(r, 0)
		offer := r.Open()[0]
		r.Underway = &Underway{offer, must(must(match.New(must(rules.Mission(r, offer)))).Saving(time.Time{})())}
		must(r, os.WriteFile(sample, must(r.File(time.Time{})), 0o644))
	}
	data := must(os.ReadFile(sample))
	r := must(Read(sample, data, war))
	if s := must(ReadSummary(sample, data)); s.Score != r.Score() || s.Progress != 13 || s.Setup != (Setup{7, 1}) {
		t.Errorf("the summary is %+v", s)
	}
	bout := must(match.Resume(must(replay.Read("its battle", r.Underway.File, war.Catalogue))))
	must(bout.Play(battle.GiveUp(red)))
	must(r, rules.Finish(r, r.Underway.Offer, bout.Finished()))
	if len(r.Bouts) != 2 || r.Bouts[1].Outcome.Winner != blue || r.Underway != nil {
		t.Errorf("the bouts are %+v", r.Bouts)
	}
}

func TestAFileThatNoDuelCouldHaveLeftIsRefused(t *testing.T) {
	for name, spoil := range map[string]func(*Rivalry){
		"a pick twice":          func(r *Rivalry) { r.Picks[1] = r.Picks[0] },
		"a bout in the draft":   func(r *Rivalry) { r.Picks = r.Picks[:5] },
		"a mission twice":       func(r *Rivalry) { r.Underway.Offer = r.Bouts[0].Offer },
		"a bout off the board":  func(r *Rivalry) { r.Bouts[0].Offer = 99 },
		"no road":               func(r *Rivalry) { r.Board, r.Underway = r.Board[:2], nil },
		"too great a handicap":  func(r *Rivalry) { r.Setup.Handicap = -MostSteps - 1 },
		"a stranger":            func(r *Rivalry) { r.Pilots[5].Person = "nobody" },
		"another person's gift": func(r *Rivalry) { r.Pilots[0].Driving = "cabman" },
		"an aircraft as a car":  func(r *Rivalry) { r.Cars[0] = r.Aircraft[0] },
		"no refit":              func(r *Rivalry) { r.Cars[0].Refits = nil },
		"a wreck":               func(r *Rivalry) { r.Aircraft[0].Wounds = 4 },
	} {
		r := must(Read(sample, must(os.ReadFile(sample)), war))
		spoil(r)
		if _, err := Read("bad", must(r.File(time.Time{})), war); !errors.Is(err, document.ErrDamaged) {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func FuzzReadRivalry(f *testing.F) {
	f.Add(must(os.ReadFile(sample)))
	f.Add(must(rules.Deal(Setup{}).File(time.Time{})))
	f.Fuzz(func(t *testing.T, data []byte) {
		r, err := Read("fuzz", data, war)
		if err != nil {
			return
		}
		for _, offer := range drafted(r).Open() {
			m, err := rules.Mission(r, offer)
			if err != nil {
				continue // the generator has no such task
			}
			if _, err := mission.Read("bout.toml", must(m.Write()), war.Catalogue); err != nil {
				t.Error(err)
			}
		}
	})
}
