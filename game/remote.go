package game

import (
	"os"
	"runtime/debug"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"sabreandbullet/game/input"
	"sabreandbullet/rules/mission"
	"sabreandbullet/scenes"
)

// heapSlack is the garbage allowed between collections, in percent. The heap is mostly
// the searches' tables, which hold no pointers, so collecting often costs little.
const heapSlack = 25

// Remote is the game's loop, with the handles that a program needs to play it.
type Remote struct{ *game }

// Drive is [Run] with the loop that wrap builds round the game's own.
func Drive(options Options, wrap func(Remote) ebiten.Game) error {
	g, err := newGame(options)
	if err != nil {
		return err
	}
	defer g.sound.Close()
	if os.Getenv("GOGC") == "" {
		// Not at once: the heap is tiny at the start, and would be collected dozens of times.
		defer time.AfterFunc(time.Second, func() { debug.SetGCPercent(heapSlack) }).Stop()
	}
	g.store.ReportFatalErrors()
	return g.run(wrap(Remote{g}), &ebiten.RunGameOptions{})
}

// Start opens a mission at the next tick.
func (r Remote) Start(m *mission.Mission) { r.director.Start(m) }

// Ask gives the next tick an action, as if its key had been struck.
func (r Remote) Ask(a input.Action) { r.input.Queue(a) }

// Describe reports what the last tick showed.
func (r Remote) Describe() scenes.Description { return r.director.Describe() }
