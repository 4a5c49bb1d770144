package campaign

import (
	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/dogfight"
	"sabreandbullet/rules/mission"
)

// arm is the squadron's part in one game: its flight, or its motor section.
type arm interface {
	// seat puts a person and a machine into one of a mission's units.
	seat(m *mission.Mission, post Post, crew crewing)
	// eachPerson visits everybody in a mission, to change their Luck.
	eachPerson(m *mission.Mission, visit func(side mission.Side, traits dogfight.Traits, luck **int))
	// reinforce gives a unit a second, who comes when it does and whom no objective names.
	reinforce(m *mission.Mission, id string)
	remove(m *mission.Mission, id string)
	// strengthen gives one of the enemy what a handicap says.
	strengthen(m *mission.Mission, id string, h Handicap)
	// remember gives the enemy's aces what they have learnt.
	remember(c *Career, m *mission.Mission)
	// service is what has come of a seat.
	service(c *Career, results battle.Results, unit string) Service
	// travels reports whether an operation may begin with a journey.
	travels() bool
}

var arms = mission.PerGame[arm]{Dogfight: flight{}, Pursuit: motorSection{}}
