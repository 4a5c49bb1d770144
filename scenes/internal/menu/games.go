package menu

import (
	"sabreandbullet/audio"
	"sabreandbullet/rules/mission"
)

// skirmishes are the title's entries that lead to a set-up.
func (s *Scene) skirmishes() []entry {
	return []entry{
		{id: "dogfight", icon: "wings", open: func() { s.openSetup(mission.Dogfight) }},
		{id: "pursuit", icon: "wheel", open: func() { s.openSetup(mission.Pursuit) }},
	}
}

func (s *Scene) openSetup(game mission.Game) {
	s.page = &page{name: "setup/" + string(game), tune: audio.Hangar}
	if game == mission.Pursuit {
		s.page.show = newRoadSetup(s.stage).show
	} else {
		s.page.show = newSkySetup(s.stage).show
	}
}
