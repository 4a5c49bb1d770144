package desk

import "sabreandbullet/scenes/internal/stage"

// Opening shows a match whose map has been got ready. One that is taken up in the middle skips what has gone before.
type Opening func(st *stage.Stage, resumed bool) stage.Scene
