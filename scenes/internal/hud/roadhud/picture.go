package roadhud

import (
	"cmp"

	"sabreandbullet/game/store"
	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/mission"
	"sabreandbullet/scenes/internal/hud"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view"
	"sabreandbullet/scenes/internal/view/roadmap"
)

// Picture is the map with its panels, for a viewer.
type Picture struct {
	*roadmap.Map
	// inspected is a vehicle that the player has pressed on the course strip.
	inspected *roadmap.Car
}

// NewPicture shows a mission as it stands before its first event.
func NewPicture(m *mission.Mission) *Picture { return &Picture{Map: roadmap.New(m)} }

// Load adds events to those waiting to be shown.
func (p *Picture) Load(events battle.Events) { p.Play(events.Road...) }

// Layout divides a window.
func (p *Picture) Layout(window ui.Rect) hud.Layout { return LayoutFor(window, p.Map) }

// View is the camera.
func (p *Picture) View() *view.Camera { return &p.Camera }

// Run lets seconds of animation pass.
func (p *Picture) Run(f *ui.Frame, port, open ui.Rect, seconds float64, settings *store.Settings) {
	p.Calm, p.Units, p.Framing.Open = settings.Calm(), settings.Units, open
	p.Suit(f)
	p.Update(f, port, seconds)
}

// DrawMap draws the map and its border.
func (p *Picture) DrawMap(f *ui.Frame, l hud.Layout) {
	room := l.Clear
	if l.Folded {
		room = cmp.Or(p.Framing.Open, room)
	}
	p.DrawGround(f, room)
	Scale(f, l, p.Map)
	p.DrawVehicles(f)
	p.DrawBadges(f)
	p.DrawNames(f)
	Border(f, l, p.Map)
}

// ShowPanels lays out the heading and the strip beside it.
func (p *Picture) ShowPanels(f *ui.Frame, l hud.Layout, round int) {
	if c := Top(f, l, p.Map, round, nil); c != nil {
		p.inspected, p.Hero = c, c
	}
}

// ShowCard draws the card of the vehicle that is of most interest.
func (p *Picture) ShowCard(f *ui.Frame, l hud.Layout) {
	Driver(f, l, p.Map, cmp.Or(p.inspected, p.Cars[0]))
}
