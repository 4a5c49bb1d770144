package menu

import (
	"sabreandbullet/audio"
	"sabreandbullet/scenes/internal/stage"
	"sabreandbullet/scenes/internal/ui"
)

// skirmishButtons lead to one battle each. Where room is short, all but the first few are a press away.
func (s *Scene) skirmishButtons(f *ui.Frame) []*ui.Node {
	const chief, size, height = 3, 15, 50
	entries := []entry{
		{id: "dogfight", icon: "wings", open: func() { s.openSetup(stage.Dogfights) }},
		{id: "pursuit", icon: "wheel", open: func() { s.openSetup(stage.Pursuits) }},
		s.dailyEntry(f),
		{id: "duel", icon: "person", open: s.openRivalrySetup},
		{id: "theatres", icon: "anchor", open: func() { s.openSetup(stage.Theatres) }},
		{id: "rally", icon: "fork", open: s.openRallySetup},
		{id: "missions", icon: "folder", open: func() { s.openMissions() }},
		{id: "challenge", icon: "crosshair", open: s.openChallenges},
	}
	if f.Compact && !s.unfolded {
		more := entry{id: "details", icon: "chevron-down", label: f.T("dock.more"), open: func() {
			s.unfolded = true
			f.Focus(entries[chief].id)
		}}
		return buttons(f, append(entries[:chief:chief], more), size, height)
	}
	return buttons(f, entries, size, height)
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
