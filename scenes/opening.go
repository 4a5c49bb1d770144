package scenes

import (
	"sabreandbullet/game/background"
	"sabreandbullet/scenes/internal/desk"
	"sabreandbullet/scenes/internal/menu"
	"sabreandbullet/scenes/internal/stage"
)

// opener makes a screen, once the slow part of that has been done.
type opener func() (stage.Scene, error)

// debut is how far a screen is from being seen. Until then the window keeps the last picture of the one before.
type debut uint8

const (
	shown debut = iota
	unrehearsed
	awaitingArt
)

// follow starts on the screen that a route names.
func (d *Director) follow(route stage.Route) {
	battle, slow := route.(stage.Battle)
	if !slow {
		d.enter(d.open(route))
		return
	}
	st, on := d.stage, desk.Display{Window: d.frame.Bounds, Plain: d.stage.Settings.HighContrast}
	d.opening = background.Start(func() opener { return prepareBattle(st, battle, on) })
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
		d.debut = unrehearsed
	}
	d.scene, d.opened = next, d.frame.Time
	d.frame.Reset()
	d.frame.Stir()
}
