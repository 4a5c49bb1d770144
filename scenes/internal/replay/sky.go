package replay

import (
	"cmp"

	"sabreandbullet/game/store"
	"sabreandbullet/rules/replay"
	"sabreandbullet/scenes/internal/hud"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view"
)

type skyPicture struct {
	*view.Sky
	// inspected is an aircraft whose card the player has pressed.
	inspected *view.Craft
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
	p.inspected = cmp.Or(hud.SkyTop(f, l, p.Sky, round), p.inspected)
	hud.Pilot(f, l, p.Sky, cmp.Or(p.inspected, p.Mover, p.Craft[0]), 0)
}
