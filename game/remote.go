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
func (r Remote) Start(m *mission.Mission) {
	r.director.Start(m)
	r.wake()
}

// Ask gives the next tick an action, as if its key had been struck.
func (r Remote) Ask(a input.Action) { r.input.Queue(a) }

// Click presses the middle of a control in the next tick, and lets go in the one after.
func (r Remote) Click(c scenes.Control) {
	middle := c.Box.Min.Add(c.Box.Max).Div(2)
	r.input.QueueClick(float64(middle.X), float64(middle.Y))
}

// Repaint has the next frame painted whole, after something else has drawn on the screen.
func (r Remote) Repaint() {
	r.director.Repaint()
	r.wake()
}

// Painted is the share of the window that the last frame had to paint, from 0 to 1.
func (r Remote) Painted() float64 { return r.director.Painted() }

// Describe reports what the last tick showed.
func (r Remote) Describe() scenes.Description { return r.director.Describe() }
