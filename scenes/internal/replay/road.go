package replay

import (
	"cmp"

	"sabreandbullet/game/store"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/replay"
	"sabreandbullet/scenes/internal/hud"
	"sabreandbullet/scenes/internal/hud/roadhud"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view"
	"sabreandbullet/scenes/internal/view/roadmap"
)

type roadPicture struct {
	*roadmap.Map
	// inspected is a vehicle that the player has pressed on the course strip.
	inspected *roadmap.Car
}

func newRoadPicture(record *replay.Replay) *roadPicture {
	m := record.Mission
	p := &roadPicture{Map: roadmap.New(m)}
	if record.Outcome == nil {
		// While the battle goes on, its replay must not give away what the other side has seen.
		p.Privy = [2]bool{m.Red != mission.Human, m.Blue != mission.Human}
	}
	return p
}

func (p *roadPicture) load(events replay.Events) { p.Play(events.Road...) }

func (p *roadPicture) camera() *view.Camera { return &p.Camera }

func (p *roadPicture) update(f *ui.Frame, port ui.Rect, seconds float64, settings *store.Settings) {
	p.Calm, p.Units = settings.ReducedMotion, settings.Units
	p.Update(f, port, seconds)
}

func (p *roadPicture) drawMap(f *ui.Frame, l hud.Layout) {
	p.DrawGround(f, l.Clear)
	p.DrawScale(f, ui.Pt(l.Card.X+36, l.Card.Y-18))
	p.DrawVehicles(f)
	p.DrawBadges(f)
	p.DrawNames(f)
	roadhud.Border(f, l, p.Map)
}

func (p *roadPicture) showPanels(f *ui.Frame, l hud.Layout, round int) {
	if c := roadhud.Top(f, l, p.Map, round); c != nil {
		p.inspected, p.Hero = c, c
	}
	roadhud.Driver(f, l, p.Map, cmp.Or(p.inspected, p.Cars[0]))
}
