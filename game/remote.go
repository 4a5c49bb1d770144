package game

import (
	"github.com/hajimehoshi/ebiten/v2"

	"sabreandbullet/game/input"
	"sabreandbullet/rules/mission"
	"sabreandbullet/scenes"
)

// Remote is the game's loop, with the handles that a program needs to play it.
type Remote struct{ *game }

// Drive is [Run] with the loop that wrap builds round the game's own.
func Drive(options Options, wrap func(Remote) ebiten.Game) error {
	g, err := newGame(options)
	if err != nil {
		return err
	}
	defer g.sound.Close()
	defer keepLean()()
	g.store.ReportFatalErrors()
	return g.run(wrap(Remote{g}), &ebiten.RunGameOptions{})
}

// Start opens a mission at the next tick.
func (r Remote) Start(m *mission.Mission) { r.director.Start(m) }

// Ask gives the next tick an action, as if its key had been struck.
func (r Remote) Ask(a input.Action) { r.input.Queue(a) }

// Describe reports what the last tick showed.
func (r Remote) Describe() scenes.Description { return r.director.Describe() }
