package desk

import (
	"cmp"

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

func (d *Desk) undo(f *ui.Frame, t Tools) hud.Order {
	b := hud.Tool(f, "undo", "undo", input.Undo)
	b.Why, b.IconOnly = d.NotNow(f), true
	if d.Planning() && t.Undo == nil {
		b.Why = f.T("sky.nothing_to_undo")
	}
	return hud.Order{Button: b, Do: func(ui.Rect) { t.Undo() }}
}

// tools leaves Undo to the dock of a folded screen. There, a tool that shows something on the map also closes the dock.
func (d *Desk) tools(f *ui.Frame, l hud.Layout, t Tools) (all hud.Tools) {
	tool := func(id, icon string, key input.Action, on bool, why string, action func()) {
		b := hud.Tool(f, id, icon, key)
		b.On, b.Why = on, why
		all.Add(b, func() {
			d.FoldAway(f)
			action()
		})
	}
	unaided := ""
	if d.Stage.Series().Unaided {
		unaided = f.T("attempt.unaided")
	}
	tool("menu", "menu", input.Menu, false, "", d.Pause.Open)
	if series := d.Stage.Series(); series.Rehearsal {
		tool("editor", "pencil", "", false, "", func() { d.Stage.Go(series.Next) })
	}
	if !l.Folded {
		all = append(all, d.undo(f, t))
	}
	tool("advice", "bulb", input.Advice, false, cmp.Or(unaided, d.NotNow(f)), d.askAdvice)
	if t.Danger != nil {
		tool("danger", "eye", input.Danger, *t.Danger, "", func() { *t.Danger = !*t.Danger })
	}
	tool("log", "log", input.Log, d.Log.Open, "", func() { d.Log.Open = !d.Log.Open })
	if d.Stage.Series().Standings != nil {
		tool("standings", "flag", "", false, "", func() { d.consulting = true })
	}
	tool(t.Wingmen, "computer", "", d.Match.AnyEntrusted(), unaided, t.OfferWingmen)
	all.AddCamera(f, t.Camera, t.Centre)
	if l.Folded {
		all = append(all, hud.LuckKey(f, &d.Stage.Settings.LuckOffers))
	}
	return all
}

// ShowTools places the corner buttons.
func (d *Desk) ShowTools(f *ui.Frame, l hud.Layout, t Tools) { d.tools(f, l, t).ShowCorner(f, l) }
