package view

import (
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/sprites"
)

// Line is one entry of a battle's log.
type Line struct {
	// Heading marks the start of a round.
	Heading bool
	// Strong marks a turn's start or an event that decides something.
	Strong bool
	// Routine marks what a summary of the turn leaves out.
	Routine bool
	Side    sprites.Side
	Text    string
	Tip     ui.Tip
}
