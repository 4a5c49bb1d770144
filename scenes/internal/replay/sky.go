package replay

import (
	"cmp"

	"sabreandbullet/game/store"
	"sabreandbullet/rules/replay"
	"sabreandbullet/scenes/internal/hud"
	"sabreandbullet/scenes/internal/hud/skyhud"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view"
	"sabreandbullet/scenes/internal/view/skymap"
)

type skyPicture struct {
	*skymap.Map
	// inspected is an aircraft whose card the player has pressed.
	inspected *skymap.Craft
}

func (p *skyPicture) load(events replay.Events) {
	p.Play(events.Sky...)
	p.inspected = nil
}

func (p *skyPicture) camera() *view.Camera { return &p.Camera }

func (p *skyPicture) update(f *ui.Frame, port ui.Rect, seconds float64, settings *store.Settings) {
	p.Calm = settings.ReducedMotion
	p.Update(f, port, seconds)
}

func (p *skyPicture) drawMap(f *ui.Frame, l hud.Layout) {
	p.DrawGround(f, l.Clear)
	p.DrawAircraft(f)
	p.DrawBadges(f)
	p.DrawNames(f, nil)
	hud.Neatline(f, l.Map)
}

func (p *skyPicture) showPanels(f *ui.Frame, l hud.Layout, round int) {
	p.inspected = cmp.Or(skyhud.Top(f, l, p.Map, round), p.inspected)
	skyhud.Pilot(f, l, p.Map, cmp.Or(p.inspected, p.Mover, p.Craft[0]), 0)
}
