package menu

import (
	"sabreandbullet/audio"
	"sabreandbullet/rules/mission"
)

// skirmishes are the title's entries that lead to a set-up.
func (s *Scene) skirmishes() []entry {
	return []entry{
		{id: "dogfight", icon: "wings", open: func() { s.openSetup(mission.Dogfight) }},
	}
}

func (s *Scene) openSetup(game mission.Game) {
	s.page = &page{"setup/" + string(game), audio.Hangar, newSkySetup(s.stage).show}
}
