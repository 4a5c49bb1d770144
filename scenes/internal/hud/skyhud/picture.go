package skyhud

import (
	"cmp"

	"sabreandbullet/game/store"
	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/mission"
	"sabreandbullet/scenes/internal/hud"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view"
	"sabreandbullet/scenes/internal/view/skymap"
)

// Picture is the map with its panels, for a viewer.
type Picture struct {
	*skymap.Map
	// inspected is an aircraft whose card the player has pressed.
	inspected *skymap.Craft
}

// NewPicture shows a mission as it stands before its first event.
func NewPicture(m *mission.Mission) *Picture { return &Picture{Map: skymap.New(m)} }

// Load adds events to those waiting to be shown.
func (p *Picture) Load(events battle.Events) {
	p.Play(events.Sky...)
	p.inspected = nil
}

// Layout divides a window.
func (p *Picture) Layout(window ui.Rect) hud.Layout { return hud.LayoutFor(window) }

// View is the camera.
func (p *Picture) View() *view.Camera { return &p.Camera }

// Run lets seconds of animation pass.
func (p *Picture) Run(f *ui.Frame, port, open ui.Rect, seconds float64, settings *store.Settings) {
	p.Calm, p.Framer.Open = settings.Calm(), open
	p.Update(f, port, seconds)
}

// DrawMap draws the map and its border.
func (p *Picture) DrawMap(f *ui.Frame, l hud.Layout) {
	p.DrawGround(f, l.Clear)
	p.DrawAircraft(f)
	p.DrawBadges(f)
	p.DrawNames(f, nil)
	hud.Neatline(f, l.Map)
}

// ShowPanels lays out the heading and the strip beside it.
func (p *Picture) ShowPanels(f *ui.Frame, l hud.Layout, round int) {
	p.inspected = cmp.Or(Top(f, l, p.Map, round), p.inspected)
}

// ShowCard draws the card of the aircraft that is of most interest.
func (p *Picture) ShowCard(f *ui.Frame, l hud.Layout) {
	pilotCard(f, l, p.Map, cmp.Or(p.inspected, p.Mover, p.Craft[0]))
}
