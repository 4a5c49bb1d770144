package skymap

import (
	"sabreandbullet/rules/mission"
	"sabreandbullet/scenes/internal/view"
)

// StoryOf is a mission's story before it begins, without the cost of its land.
func StoryOf(m *mission.Mission) *view.Story {
	s := &Map{Board: view.Board{Mission: m}}
	s.Rewind()
	return &s.Story
}
