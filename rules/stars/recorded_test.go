package stars

import (
	"encoding/json"
	"flag"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"testing"

	"sabreandbullet/assets"
	"sabreandbullet/rules/ai"
	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/dice"
	"sabreandbullet/rules/mission"
)

var record = flag.Bool("record", false, "search again for any three stars whose recording does not hold")

const recordings = "testdata/three-stars.json"

// feat is a battle of a mission as its file has it, against its own enemy.
type feat struct {
	Mission string        `json:"mission"`
	Seed    int64         `json:"seed"`
	Moves   []battle.Move `json:"moves"`
}

func (f feat) begin() (battle.Battle, error) {
	m := operation(f.Mission)
	m.Seed = f.Seed
	return battle.Resume(m, f.Moves)
}

func (f feat) holds() bool {
	b, err := f.begin()
	return err == nil && f.earnedBy(b)
}

func (f feat) earnedBy(b battle.Battle) bool { return Rate(b, false).Count() == 3 }

// spoilt reports whether a star is already out of reach.
func (f feat) spoilt(b battle.Engine) bool {
	m := b.Mission()
	failed := func(s battle.Standing) bool { return isSideObjective(s.Objective) && s.Status == battle.Failed }
	return games.Of(m.Game).harm(m, b.Results()).forfeits(Of(m)[2]) || slices.ContainsFunc(b.Objectives(), failed)
}

// seek plays until a star is lost, takes some moves back and plays others, as a player with saves could.
func seek(t *testing.T, id string) feat {
	const mostMoves, triesOfASeed = 16000, 25
	f, r, made := feat{Mission: id}, dice.New(1), 0
	players := []mission.Commander{mission.Ace, mission.Ace, mission.Ace, mission.Veteran, mission.Rookie}
	for try := 1; made < mostMoves; try++ {
		b := must(f.begin()).(battle.Engine)
		level := func(side mission.Side) mission.Commander {
			return []mission.Commander{players[r.IntN(len(players))], b.Mission().Red}[side]
		}
		for _, over := b.Outcome(); !over && !f.spoilt(b); _, over = b.Outcome() {
			must(b.Make(ai.Decide(b, level)))
			made++
		}
		if f.Moves = b.Moves(); f.earnedBy(b) {
			t.Logf("%s took %d moves", id, made)
			return f
		}
		f.Moves = slices.Clone(f.Moves[:max(len(f.Moves)-3-r.IntN(4<<r.IntN(4)), 0)])
		if try%triesOfASeed == 0 {
			f = feat{Mission: id, Seed: f.Seed + 1}
		}
	}
	return feat{Mission: id}
}

func TestEveryMissionOfTheCampaignCanEarnItsStars(t *testing.T) {
	var feats []feat
	must(0, json.Unmarshal(must(os.ReadFile(recordings)), &feats))
	var lines []string
	for _, file := range must(fs.Glob(assets.Data, "campaign/missions/*.toml")) {
		f := feat{Mission: strings.TrimSuffix(path.Base(file), ".toml")}
		if i := slices.IndexFunc(feats, func(known feat) bool { return known.Mission == f.Mission }); i >= 0 {
			f = feats[i]
		}
		if *record && !f.holds() {
			f = seek(t, f.Mission)
		}
		if !f.holds() {
			t.Errorf("%s has no battle with its stars; run: go test ./rules/stars -run CanEarn -record", f.Mission)
		}
		lines = append(lines, string(must(json.Marshal(f))))
	}
	if *record {
		must(0, os.WriteFile(recordings, []byte("[\n"+strings.Join(lines, ",\n")+"\n]\n"), 0o644))
	}
}
