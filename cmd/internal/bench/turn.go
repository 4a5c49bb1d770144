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

// turnProbe times the start of the player's turns at their worst: he skips playback, so that nothing is searched
// ahead, and takes the ace's advice at once. Every other turn is not drawn, to leave the renderer out.
type turnProbe struct {
	*bench
	robot
	turns int
	// began is when the battle last stopped playing events back, and spent the processor time until then.
	began time.Time
	spent time.Duration
	// offered is set from the tick in which the offers are in, and timed once that has been drawn.
	offered, timed bool
	drawn          samples
	undrawn        frames
}

func (b *bench) turnProbe(r game.Remote) ebiten.Game {
	return &turnProbe{bench: b, robot: robot{Remote: r, skirmishes: []skirmish{sixASide}, hasty: true}}
}

func (p *turnProbe) drawing() bool { return p.turns%2 == 0 }

func (p *turnProbe) Update() error {
	if p.turns == 2*turnsTimed {
		if p.conclude(); p.names() == "road" {
			return ebiten.Termination
		}
		*p = turnProbe{bench: p.bench, robot: robot{Remote: p.Remote, skirmishes: []skirmish{eightCars}, hasty: true}}
	}
	if p.begun == 0 {
		runtime.LockOSThread()
		return p.begin()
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
	if p.drawing() {
		p.Remote.Draw(screen)
	}
	if !p.offered || p.timed || p.drawing() && p.Painted() == 0 {
		return
	}
	if p.drawing() {
		p.drawn = append(p.drawn, time.Since(p.began))
	} else {
		p.undrawn.add(time.Since(p.began), processTime()-p.spent)
	}
	p.timed, p.turns = true, p.turns+1
}

func (p *turnProbe) conclude() {
	p.report("turn", "%s, until the offers are drawn, by the clock: %s", p.names(), p.drawn)
	p.report("turn", "%s, the same without drawing: %s", p.names(), p.undrawn.clock)
	if countsResources {
		p.report("turn", "%s, and that in processor time: %s", p.names(), p.undrawn.processor)
	}
}
