package replay

import (
	"bytes"
	"compress/gzip"
	"io"
	"sync"
	"testing"
	"time"

	"sabreandbullet/assets"
	"sabreandbullet/rules/ai"
	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/mission"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

var (
	catalogue = sync.OnceValue(func() *mission.Catalogue { return must(mission.ReadCatalogue(assets.Data)) })
	games     = []mission.Game{mission.Dogfight, mission.Pursuit}
	armistice = time.Date(1919, 11, 11, 11, 0, 0, 0, time.UTC)
)

func skirmish(game mission.Game, seed int64, levels [2]mission.Commander) *mission.Mission {
	if game == mission.Pursuit {
		setup := catalogue().DefaultRoadSetup(2)
		setup.Commanders, setup.Seed, setup.Course = levels, seed, mission.GeneratedCourse
		return must(catalogue().RoadSkirmish(setup))
	}
	setup := catalogue().DefaultSkySetup(2)
	setup.Commanders, setup.Seed = levels, seed
	return must(catalogue().SkySkirmish(setup))
}

// playOut has the computer finish a battle.
func playOut(r *Recorder) *Recorder {
	for r.Replay().Outcome == nil {
		if err := r.Play(ai.Decide(r.Battle(), r.Battle().Mission().Commander)); err != nil {
			panic(err)
		}
	}
	return r
}

var quickBattles = sync.OnceValue(func() map[mission.Game][]byte {
	files := map[mission.Game][]byte{}
	for _, game := range games {
		files[game] = must(playOut(must(Record(skirmish(game, 7, [2]mission.Commander{mission.Rookie, mission.Greedy})))).File(armistice))
	}
	return files
})

// inBothGames gives a test a finished battle of each game, freshly read from its file.
func inBothGames(t *testing.T, test func(t *testing.T, r *Replay)) {
	for _, game := range games {
		t.Run(string(game), func(t *testing.T) { test(t, must(Read("battle.sabre", quickBattles()[game], catalogue()))) })
	}
}

func unpacked(file []byte) []byte {
	return must(io.ReadAll(must(gzip.NewReader(bytes.NewReader(file)))))
}

func hashOf(b battle.Battle, err error) string { return must(b, err).Hash() }
