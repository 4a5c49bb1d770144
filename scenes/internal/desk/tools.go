package desk

import (
	"sabreandbullet/game/input"
	"sabreandbullet/scenes/internal/hud"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view"
)

// Tools are what a screen's corner buttons do.
type Tools struct {
	// Undo is nil when there is nothing to undo.
	Undo, Centre func()
	// Danger, unless nil, is the switch that shades the map.
	Danger *bool
	// Wingmen names the button that opens OfferWingmen.
	Wingmen      string
	OfferWingmen func()
	Camera       *view.Camera
}

// ShowTools places the corner buttons.
func (d *Desk) ShowTools(f *ui.Frame, l hud.Layout, t Tools) {
	corner := hud.Corner{Map: l.Map}
	tool := func(id, icon string, key input.Action, on bool, why string, action func()) {
		b := hud.Tool(f, id, icon, key)
		if b.On, b.Why = on, why; corner.Button(f, b) {
			action()
		}
	}
	noUndo := d.NotNow(f)
	if d.Planning() && t.Undo == nil {
		noUndo = f.T("sky.nothing_to_undo")
	}
	f.Steady("tools", func() {
		tool("menu", "menu", input.Menu, false, "", d.Pause.Open)
		tool("undo", "undo", input.Undo, false, noUndo, t.Undo)
		tool("advice", "bulb", input.Advice, false, d.NotNow(f), d.askAdvice)
		if t.Danger != nil {
			tool("danger", "eye", input.Danger, *t.Danger, "", func() { *t.Danger = !*t.Danger })
		}
		tool("log", "log", input.Log, d.Log.Open, "", func() { d.Log.Open = !d.Log.Open })
		if d.Stage.Series().Standings != nil {
			tool("standings", "flag", "", false, "", func() { d.consulting = true })
		}
		tool(t.Wingmen, "computer", "", d.Match.AnyEntrusted(), "", t.OfferWingmen)
		if corner.CameraButtons(f, t.Camera) {
			t.Centre()
		}
	})
}
