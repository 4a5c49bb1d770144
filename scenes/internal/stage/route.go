package stage

import (
	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/mission"
)

// Route names a screen and what it needs.
type Route interface{ route() }

// Title leads to the title screen.
type Title struct{}

// Skirmish leads to the set-up of a game.
type Skirmish struct{ Game mission.Game }

// Battle leads into a mission, after the moves that have been made in it already.
type Battle struct {
	Mission *mission.Mission
	Moves   []battle.Move
}

// Quit ends the game.
type Quit struct{}

func (Title) route()    {}
func (Skirmish) route() {}
func (Battle) route()   {}
func (Quit) route()     {}
