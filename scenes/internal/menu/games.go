package menu

import (
	"sabreandbullet/audio"
	"sabreandbullet/rules/mission"
)

// skirmishes are the title's entries that lead to a set-up.
func (s *Scene) skirmishes() []entry {
	return []entry{
		{id: "dogfight", icon: "wings", open: func() { s.openSetup(mission.Dogfight) }},
		{id: "pursuit", icon: "wheel", open: s.openRoadSetup},
		{id: "theatres", icon: "anchor", open: s.openTheatres},
		{id: "rally", icon: "fork", open: s.openRallySetup},
	}
}

// openSetup opens the page from which a game was last started.
func (s *Scene) openSetup(game mission.Game) {
	switch {
	case game != mission.Pursuit:
		s.page = &page{"setup/dogfight", audio.Hangar, newSkySetup(s).show}
	case s.stage.Scenario.Played:
		s.openTheatres()
	default:
		s.openRoadSetup()
	}
}

func (s *Scene) openRoadSetup() {
	s.page = &page{"setup/pursuit", audio.Hangar, newRoadSetup(s).show}
}

func (s *Scene) openTheatres() {
	s.page = &page{"setup/theatres", audio.Hangar, newTheatres(s).show}
}
