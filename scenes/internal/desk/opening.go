package desk

import (
	"sabreandbullet/scenes/internal/stage"
	"sabreandbullet/scenes/internal/ui"
)

// Opening shows a match whose map has been got ready. One that is taken up in the middle skips what has gone before.
type Opening func(st *stage.Stage, resumed bool) stage.Scene

// Display is what a map is got ready for.
type Display struct {
	Window ui.Rect
	// Plain asks for the high-contrast map.
	Plain bool
}
