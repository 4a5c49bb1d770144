package bench

import (
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"sabreandbullet/game"
	"sabreandbullet/scenes"
)

const (
	turnsTimed = 12 // of each game, in each way
	// longestWait ends the wait for a turn that has no offers.
	longestWait = 5 * time.Second
)

// approach is how the player comes to a turn.
type approach int

const (
	// watched playback leaves the searches time.
	watched approach = iota
	// skipped playback leaves them none.
	skipped
	// undrawn is skipped with no frames, to leave the renderer out.
	undrawn
	approaches
)

// turnProbe times the start of the player's turns, by each approach in turn. He takes the ace's advice at once.
type turnProbe struct {
	*bench
	robot
	turns int
	// began is when the battle last stopped playing events back, and spent the processor time until then.
	began time.Time
	spent time.Duration
	// offered is set from the tick in which the offers are in, and timed once that has been drawn.
	offered, timed bool
	waits          [approaches]frames
}

func (b *bench) turnProbe(r game.Remote) ebiten.Game { return b.timingTurns(r, sixASide) }

func (b *bench) timingTurns(r game.Remote, s skirmish) *turnProbe {
	return &turnProbe{bench: b, robot: robot{Remote: r, skirmishes: []skirmish{s}, hasty: true, dawdles: titleTicks}}
}

func (p *turnProbe) approach() approach { return approach(p.turns) % approaches }

func (p *turnProbe) Update() error {
	if p.turns == int(approaches)*turnsTimed {
		if p.conclude(); p.names() == "road" {
			return ebiten.Termination
		}
		*p = *p.timingTurns(p.Remote, eightCars)
		return p.begin()
	}
	p.watches = p.approach() == watched
	if p.dawdles == titleTicks {
		runtime.LockOSThread()
	}
	if err := p.Remote.Update(); err != nil {
		return err
	}
	// The robot's look at the screen is no part of the game.
	before := threadTime()
	seen := p.Describe()
	p.spent += threadTime() - before
	return p.follow(seen)
}

func (p *turnProbe) names() string {
	screen, _, _ := strings.Cut(p.Describe().Status, "/")
	return screen
}

func (p *turnProbe) follow(seen scenes.Description) error {
	_, phase, _ := strings.Cut(seen.Status, "/")
	offer := func(c scenes.Control) bool {
		return strings.HasPrefix(c.ID, "offer.") || strings.HasPrefix(c.ID, "preset.")
	}
	switch {
	case phase == "thinking":
	case phase != "plan":
		p.began, p.spent, p.offered, p.timed = time.Now(), processTime(), false, false
		return p.act()
	case p.timed || p.began.IsZero():
		return p.act()
	case slices.ContainsFunc(seen.Controls, offer):
		p.offered = true
	case time.Since(p.began) > longestWait:
		p.timed = true
	}
	return nil
}

func (p *turnProbe) Draw(screen *ebiten.Image) {
	drawing := p.approach() != undrawn
	if drawing {
		p.Remote.Draw(screen)
	}
	if !p.offered || p.timed || drawing && p.Painted() == 0 {
		return
	}
	p.waits[p.approach()].add(time.Since(p.began), processTime()-p.spent)
	p.timed, p.turns = true, p.turns+1
}

func (p *turnProbe) conclude() {
	p.report("turn", "%s, until the offers are drawn, by the clock: %s", p.names(), p.waits[watched].clock)
	p.report("turn", "%s, the same with playback skipped: %s", p.names(), p.waits[skipped].clock)
	p.report("turn", "%s, skipped and without drawing: %s", p.names(), p.waits[undrawn].clock)
	if countsResources {
		p.report("turn", "%s, and that in processor time: %s", p.names(), p.waits[undrawn].processor)
	}
}
