package bench

import (
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"sabreandbullet/game"
)

const (
	settling = 3 * time.Second
	watching = 5 * time.Second
)

// idleProbe leaves the title screen, with its live battle, first behind another window and then hidden.
type idleProbe struct {
	game.Remote
	done chan error
}

func (b *bench) idleProbe(r game.Remote) ebiten.Game {
	p := &idleProbe{r, make(chan error, 1)}
	go func() { p.done <- b.watchIdling() }()
	return p
}

func (p *idleProbe) Update() error {
	select {
	case err := <-p.done:
		return err
	default:
		return p.Remote.Update()
	}
}

func (b *bench) watchIdling() error {
	if !countsResources {
		b.report("idle", "measured only on Linux")
		return ebiten.Termination
	}
	time.Sleep(settling)
	stop, err := show(b.bareProgram())
	if err != nil {
		return err
	}
	b.watch("unfocused")
	stop()
	ebiten.SetWindowVisible(false)
	b.watch("hidden")
	return ebiten.Termination
}

func (b *bench) watch(state string) {
	time.Sleep(settling)
	if ebiten.IsFocused() {
		b.report("idle", "%s: not measured, since the window kept the focus", state)
		return
	}
	before := processTime()
	time.Sleep(watching)
	b.report("idle", "%s: %.1f%% of a core", state, 100*float64(processTime()-before)/float64(watching))
}
