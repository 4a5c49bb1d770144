package bench

import (
	"fmt"
	"runtime"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"sabreandbullet/cmd/internal/bench/loop"
	"sabreandbullet/game"
)

// The game and the bare loop take turns, so that both meet the same load on the machine.
const (
	gameTurn = 120 // frames
	bareTurn = 40
	// overlap is how many frames of a turn may still wait for the rendering of the turn before.
	overlap = 3
	// titleTicks are spent on the title screen first, as any player does.
	titleTicks = 20
	// mostOfTheWindow is the share that is painted when the camera moves.
	mostOfTheWindow = 0.6
)

// frames are timed by the clock, and in the processor time of the whole process.
type frames struct{ clock, processor samples }

func (f *frames) add(clock, processor time.Duration) {
	f.clock, f.processor = append(f.clock, clock), append(f.processor, processor)
}

// frameProbe runs one tick and one picture a frame, as fast as they come.
type frameProbe struct {
	*bench
	robot
	bare  loop.Bare
	frame int
	began time.Time
	// wall and processor are what Update and Draw have taken of this frame.
	wall, processor time.Duration
	// queued is the part of wall in which the renderer, or anything else, had every core.
	queued time.Duration

	// spent is the processor time of the whole process, renderer included, when the frame began.
	spent time.Duration

	// panned counts the frames in a row that have painted most of the window.
	panned int

	bareFrames, gameFrames, wholeFrames frames
	ownWall, ownUnqueued, ownProcessor  samples
}

func (b *bench) frameProbe(r game.Remote, s skirmish) ebiten.Game {
	uncap()
	return &frameProbe{bench: b, robot: robot{Remote: r, skirmishes: []skirmish{s}, dawdles: titleTicks}}
}

func uncap() {
	ebiten.SetVsyncEnabled(false)
	ebiten.SetTPS(ebiten.SyncWithFPS)
}

func (p *frameProbe) turn() (playing bool, frame int) {
	if frame = p.frame % (bareTurn + gameTurn); frame < bareTurn {
		return false, frame
	}
	return true, frame - bareTurn
}

func (p *frameProbe) Update() (err error) {
	if p.frame == 0 {
		// A thread's clock is the game's only while the game keeps that thread.
		runtime.LockOSThread()
	}
	p.record()
	if len(p.ownWall) >= p.frames {
		p.conclude()
		return ebiten.Termination
	}
	if playing, _ := p.turn(); !playing {
		return nil
	}
	before := threadTime()
	if err := p.act(); err != nil {
		return err
	}
	// The robot's look at the screen is no part of the game.
	looking := threadTime() - before
	p.began, p.spent = p.began.Add(looking), p.spent+looking
	if _, frame := p.turn(); frame == 0 {
		p.Repaint()
	}
	p.timed(func() { err = p.Remote.Update() })
	return err
}

func (p *frameProbe) Draw(screen *ebiten.Image) {
	if playing, _ := p.turn(); playing {
		p.timed(func() { p.Remote.Draw(screen) })
	} else {
		p.bare.Draw(screen)
	}
}

// DrawFinalScreen leaves the bare loop with Ebitengine's own last step.
func (p *frameProbe) DrawFinalScreen(window ebiten.FinalScreen, picture *ebiten.Image, place ebiten.GeoM) {
	if playing, _ := p.turn(); playing {
		p.Remote.DrawFinalScreen(window, picture, place)
	} else {
		ebiten.DefaultDrawFinalScreen(window, picture, place)
	}
}

func (p *frameProbe) timed(part func()) {
	wall, queued, processor := time.Now(), queuedTime(), threadTime()
	part()
	p.processor += threadTime() - processor
	p.queued += queuedTime() - queued
	p.wall += time.Since(wall)
}

// record closes the last frame and begins the next.
func (p *frameProbe) record() {
	playing, frame := p.turn()
	if p.panned++; !playing || p.Painted() < mostOfTheWindow {
		p.panned = 0
	}
	switch whole, cost := time.Since(p.began), processTime()-p.spent; {
	case frame < overlap:
	case !playing:
		p.bareFrames.add(whole, cost)
	case p.Painted() == 0 || p.begun == 0:
		// Ebitengine presents no such frame, and counting it would flatter the game.
	case p.panned >= overlap:
		p.wholeFrames.add(whole, cost)
		fallthrough
	default:
		p.gameFrames.add(whole, cost)
	}
	if playing && p.begun > 0 {
		p.ownWall, p.ownProcessor = append(p.ownWall, p.wall), append(p.ownProcessor, p.processor)
		p.ownUnqueued = append(p.ownUnqueued, p.wall-p.queued)
	}
	p.frame, p.began, p.spent = p.frame+1, time.Now(), processTime()
	p.wall, p.queued, p.processor = 0, 0, 0
}

func (p *frameProbe) conclude() {
	p.against(p.gameFrames, "frames that change")
	p.against(p.wholeFrames, "in which the camera moves")
	p.report(p.probe, "Update and Draw by the clock: %s", p.ownWall)
	if countsResources {
		p.report(p.probe, "the same, less the wait for a core: %s", p.ownUnqueued)
		p.report(p.probe, "Update and Draw in processor time: %s", p.ownProcessor)
	}
}

func (p *frameProbe) against(own frames, which string) {
	if len(own.clock) == 0 {
		return
	}
	what := fmt.Sprintf("mean of %d %s", len(own.clock), which)
	p.compare(p.probe, what+", by the clock", own.clock.mean(), p.bareFrames.clock.mean())
	if countsResources {
		p.compare(p.probe, what+", in processor time", own.processor.mean(), p.bareFrames.processor.mean())
	}
}
