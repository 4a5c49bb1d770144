package menu

import (
	"sabreandbullet/rules/mission"
	"sabreandbullet/scenes/internal/view"
	"sabreandbullet/scenes/internal/view/roadmap"
	"sabreandbullet/scenes/internal/view/skymap"
)

// stories word a mission's objectives before it has begun.
var stories = mission.PerGame[func(*mission.Mission) *view.Story]{Dogfight: skymap.StoryOf, Pursuit: roadmap.StoryOf}
