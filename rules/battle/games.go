package battle

import "sabreandbullet/rules/mission"

// game is how a battle of one game comes to be.
type game struct {
	begin func(m *mission.Mission) (Engine, Events)
	// owns reports whether a checkpoint is one of this game.
	owns    func(c *checkpoint) bool
	restore func(c *checkpoint, m *mission.Mission, moves []Move) (Battle, error)
}

var games = mission.PerGame[game]{
	Dogfight: game{
		begin: func(m *mission.Mission) (Engine, Events) {
			b, events := NewSky(m)
			return b, Events{Sky: events}
		},
		owns:    func(c *checkpoint) bool { return c.Sky != nil },
		restore: (*checkpoint).restoreSky,
	},
	Pursuit: game{
		begin: func(m *mission.Mission) (Engine, Events) {
			b := NewRoad(m)
			return b, Events{Road: b.Opening()}
		},
		owns:    func(c *checkpoint) bool { return c.Road != nil },
		restore: (*checkpoint).restoreRoad,
	},
}
