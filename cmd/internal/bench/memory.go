package bench

import (
	"runtime"

	"github.com/hajimehoshi/ebiten/v2"

	"sabreandbullet/game"
	"sabreandbullet/game/background"
)

const (
	// ticksAFrame hurries the battles; they are still drawn often enough to fill every cache.
	ticksAFrame = 60
	reportEvery = 5 // battles
	megabyte    = 1 << 20
)

// memoryProbe plays dogfights and chases in turn.
type memoryProbe struct {
	*bench
	robot
}

func (b *bench) memoryProbe(r game.Remote) ebiten.Game {
	uncap()
	// Or its ticks would spin while the computer thinks.
	background.SetLockstep(true)
	return &memoryProbe{b, robot{Remote: r, skirmishes: []skirmish{sixASide, eightCars}, hasty: true}}
}

func (p *memoryProbe) Update() error {
	for range ticksAFrame {
		played := p.begun
		if err := p.act(); err != nil {
			return err
		}
		if ended := p.begun > played && played > 0; ended && played == p.battles {
			p.weigh(played)
			return ebiten.Termination
		} else if ended && played%reportEvery == 0 {
			p.weigh(played)
		}
		if err := p.Remote.Update(); err != nil {
			return err
		}
	}
	return nil
}

func (p *memoryProbe) weigh(played int) {
	now, peak := resident()
	runtime.GC()
	var heap runtime.MemStats
	runtime.ReadMemStats(&heap)
	var graphics ebiten.DebugInfo
	ebiten.ReadDebugInfo(&graphics)
	format := "after battle %d: live heap %d MB, all of Go's %d MB, textures %d MB"
	figures := []any{
		played, heap.HeapAlloc / megabyte, (heap.Sys - heap.HeapReleased) / megabyte,
		graphics.TotalGPUImageMemoryUsageInBytes / megabyte,
	}
	if countsResources {
		format, figures = format+", resident %d MB, at most %d MB", append(figures, now/megabyte, peak/megabyte)
	}
	p.report("memory", format, figures...)
}
