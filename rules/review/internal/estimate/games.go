package estimate

import (
	_ "embed"
	"encoding/json"
	"sync"

	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/mission"
)

// game is how the positions of one game are judged.
type game struct {
	describe func(*Estimator, battle.Engine) Figures
	plain    func(battle.Engine) Figures
	model    func() *Model
}

var (
	//go:embed dogfight.json
	skyWeights []byte
	//go:embed pursuit.json
	roadWeights []byte
)

var games = mission.PerGame[game]{
	Dogfight: game{describeSky, plainSky, modelOf(skyWeights)},
	Pursuit:  game{describeRoad, plainRoad, modelOf(roadWeights)},
}

func modelOf(weights []byte) func() *Model {
	return sync.OnceValue(func() *Model {
		m := &Model{}
		if err := json.Unmarshal(weights, m); err != nil {
			panic("estimate: the embedded weights cannot be read: " + err.Error())
		}
		return m
	})
}
