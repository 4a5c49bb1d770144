package bench

import (
	"strings"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"sabreandbullet/game"
	"sabreandbullet/game/input"
)

const (
	// untouched is for how many ticks a screen is left before it is watched: 5 s, unless the machine drops some.
	untouched = 300
	settling  = 3 * time.Second
	watching  = 3 * time.Second
)

// idleProbe leaves the busiest screens alone: with the focus, then behind another window, then hidden.
// Its script runs beside the game, which keeps its usual pace.
type idleProbe struct {
	*bench
	robot
	// errands are run before a tick.
	errands chan func()
	done    chan error
	// answered, unless nil, is told how many frames it took for the picture to change.
	answered chan int
	waited   int
}

func (b *bench) idleProbe(r game.Remote) ebiten.Game {
	p := &idleProbe{bench: b, errands: make(chan func()), done: make(chan error, 1)}
	p.robot = robot{Remote: r, skirmishes: []skirmish{sixASide, eightCars}}
	go func() { p.done <- p.script() }()
	return p
}

func (p *idleProbe) Update() error {
	select {
	case err := <-p.done:
		return err
	case errand := <-p.errands:
		errand()
	default:
	}
	return p.Remote.Update()
}

func (p *idleProbe) Draw(screen *ebiten.Image) {
	if p.Remote.Draw(screen); p.answered == nil {
		return
	}
	if p.waited++; p.Painted() > 0 {
		p.answered <- p.waited
		p.answered, p.waited = nil, 0
	}
}

// inTick runs something on the game's goroutine.
func inTick[T any](p *idleProbe, do func() T) T {
	result := make(chan T, 1)
	p.errands <- func() { result <- do() }
	return <-result
}

func (p *idleProbe) script() error {
	if !countsResources {
		p.report("idle", "measured only on Linux")
		return ebiten.Termination
	}
	inTick(p, p.Painted) // the window is up
	p.leave(input.Down)
	for range p.skirmishes {
		if err := inTick(p, p.begin); err != nil {
			return err
		}
		for time.Sleep(time.Second); !inTick(p, p.hurry); {
			time.Sleep(time.Second / 10)
		}
		p.leave(input.Menu)
	}
	stop, err := show(p.bareProgram())
	if err != nil {
		return err
	}
	p.watchUnfocused("unfocused")
	stop()
	ebiten.SetWindowVisible(false)
	p.watchUnfocused("hidden")
	return ebiten.Termination
}

// hurry takes a battle toward the player's turn, and reports whether it is there.
func (p *idleProbe) hurry() bool {
	switch _, phase, _ := strings.Cut(p.Describe().Status, "/"); phase {
	case "plan":
		return true
	case "question":
		p.Ask(input.Slot(1))
	}
	return false
}

// leave watches the present screen while the player does nothing, and then its answer to an action.
func (p *idleProbe) leave(next input.Action) {
	for range untouched {
		p.errands <- func() {}
	}
	focused, share := ebiten.IsFocused(), watch()
	status, answered := inTick(p, p.Describe).Status, make(chan int, 1)
	if !focused {
		p.report("idle", "%s: not measured, since the window lacks the focus", status)
		return
	}
	p.errands <- func() {
		p.Ask(next)
		p.answered = answered
	}
	p.report("idle", "%s, focused: %.1f%% of a core; the next input shows in frame %d", status, share, <-answered)
}

func (p *idleProbe) watchUnfocused(state string) {
	if time.Sleep(settling); ebiten.IsFocused() {
		p.report("idle", "%s: not measured, since the window kept the focus", state)
		return
	}
	p.report("idle", "%s: %.1f%% of a core", state, watch())
}

// watch is the percentage of a core that the process takes for a while.
func watch() float64 {
	began, before := time.Now(), processTime()
	time.Sleep(watching)
	return 100 * float64(processTime()-before) / float64(time.Since(began))
}
