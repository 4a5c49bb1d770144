package menu

import (
	"sabreandbullet/audio"
	"sabreandbullet/scenes/internal/stage"
)

// skirmishes are the title's entries that lead to a set-up.
func (s *Scene) skirmishes() []entry {
	return []entry{
		{id: "dogfight", icon: "wings", open: func() { s.openSetup(stage.Dogfights) }},
		{id: "pursuit", icon: "wheel", open: func() { s.openSetup(stage.Pursuits) }},
		{id: "theatres", icon: "anchor", open: func() { s.openSetup(stage.Theatres) }},
		{id: "rally", icon: "fork", open: s.openRallySetup},
		{id: "duel", icon: "person", open: s.openRivalrySetup},
		{id: "missions", icon: "folder", open: func() { s.openMissions() }},
	}
}

func (s *Scene) openSetup(skirmish stage.Skirmish) {
	s.page = &page{name: "setup/" + string(skirmish), tune: audio.Hangar}
	switch skirmish {
	case stage.Dogfights:
		s.page.show = newSkySetup(s).show
	case stage.Pursuits:
		s.page.show = newRoadSetup(s).show
	case stage.Theatres:
		s.page.show = newTheatres(s).show
	}
}
