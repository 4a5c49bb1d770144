package menu

import (
	"sabreandbullet/audio"
	"sabreandbullet/scenes/internal/stage"
	"sabreandbullet/scenes/internal/ui"
)

// skirmishes are the title's entries that lead to one battle.
func (s *Scene) skirmishes(f *ui.Frame) []entry {
	return []entry{
		{id: "dogfight", icon: "wings", open: func() { s.openSetup(stage.Dogfights) }},
		{id: "pursuit", icon: "wheel", open: func() { s.openSetup(stage.Pursuits) }},
		{id: "theatres", icon: "anchor", open: func() { s.openSetup(stage.Theatres) }},
		{id: "rally", icon: "fork", open: s.openRallySetup},
		{id: "duel", icon: "person", open: s.openRivalrySetup},
		{id: "missions", icon: "folder", open: func() { s.openMissions() }},
		s.dailyEntry(f),
		{id: "challenge", icon: "crosshair", open: s.openChallenges},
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
