package scenes

import (
	"sabreandbullet/game/background"
	"sabreandbullet/scenes/internal/desk"
	"sabreandbullet/scenes/internal/menu"
	"sabreandbullet/scenes/internal/replay"
	"sabreandbullet/scenes/internal/stage"
)

// opener makes a screen, once the slow part of that has been done.
type opener func() (stage.Scene, error)

// follow starts on the screen that a route names. Until one with a map is ready, the window keeps its picture.
func (d *Director) follow(route stage.Route) {
	st, on := d.stage, desk.Display{Window: d.frame.Bounds, Plain: d.stage.Settings.HighContrast}
	switch route := route.(type) {
	case stage.Battle:
		d.opening = background.Start(func() opener { return prepareBattle(st, route, on) })
	case stage.Replay:
		d.opening = background.Start(func() opener {
			viewer := replay.New(st, route)
			return func() (stage.Scene, error) { return viewer, nil }
		})
	default:
		d.enter(d.open(route))
		return
	}
	if d.scene == nil {
		d.opening.Wait()
	}
}

// stillOpening reports whether there is no screen to run, since the next is not ready.
func (d *Director) stillOpening() bool {
	if d.opening == nil {
		return false
	}
	open, ready := d.opening.Due()
	if ready {
		d.opening = nil
		d.enter(open())
	}
	return !ready
}

func (d *Director) enter(next stage.Scene, err error) {
	if err != nil {
		d.stage.Refuse(err)
		next = menu.New(d.stage)
	}
	if d.scene != nil {
		d.scene.Close()
	}
	d.scene, d.opened = next, d.frame.Time
	d.frame.Reset()
	d.frame.Stir()
}
