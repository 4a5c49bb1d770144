package generator

import (
	"maps"
	"slices"

	"sabreandbullet/rules/mission"
)

// arenaKind is a game's entry in the table: how to begin its arena, and the tasks that it can lay out.
type arenaKind struct {
	open  func(d *draft) arena
	tasks []Task
}

var arenas = mission.PerGame[arenaKind]{
	Dogfight: arenaKind{openSky, slices.Sorted(maps.Keys(skyTasks))},
	Pursuit:  arenaKind{openRoad, slices.Sorted(maps.Keys(roadTasks))},
}
