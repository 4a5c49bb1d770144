package roadhud

import (
	"sabreandbullet/game/input"
	"sabreandbullet/game/lang"
	"sabreandbullet/rules/pursuit"
	"sabreandbullet/scenes/internal/ui"
)

// Engine is the gauge of Heat, and the key that spends it.
type Engine struct {
	Gauge   pursuit.Gauge
	Pushing bool
	// Gain is the distance that a push adds to the plan; empty while that is not known.
	Gain string
	// Why is the reason that the key cannot be used, if any.
	Why  string
	Push func()

	// brief puts the gauge on the key, in place of its terms.
	brief bool
}

// Node is the gauge beside the key, as high as a finger.
func (e Engine) Node(f *ui.Frame) *ui.Node {
	l := f.Layout()
	return l.Row(e.Reading(f).Grow(1), l.Paint(e.showKey).AtLeast(128, ui.Finger)).Gap(8)
}

// Key is the key alone, with the gauge on its face.
func (e Engine) Key(f *ui.Frame) *ui.Node {
	e.brief = true
	return f.Layout().Paint(e.showKey).Width(100).AtLeast(100, ui.Finger)
}

// Reading is the gauge alone.
func (e Engine) Reading(f *ui.Frame) *ui.Node {
	l := f.Layout()
	words, style := e.outcome(f)
	name := l.Line(f.T("road.heat.name"), ui.Bold(13, ui.Ink)).AlignY(ui.Middle)
	gauge := l.Column(
		l.Row(name, l.Paint(e.drawCells).Grow(1)).Gap(8).Height(20),
		l.Text(words, style),
	).Gap(3).AlignY(ui.Middle)
	explain := l.Paint(func(f *ui.Frame, r ui.Rect) {
		label := ui.Number(e.Gauge.Now) + " → " + ui.Number(e.Gauge.After)
		f.Use(ui.Control{ID: "heat", Rect: r, Label: label, Passive: true, Sheet: func() ui.Tip { return heatTip(f) }})
	})
	return l.Stack(explain, gauge)
}

// Warning is the line under the gauge if the engine will boil, and otherwise empty.
func (e Engine) Warning(f *ui.Frame) string {
	if !e.Gauge.Boils {
		return ""
	}
	words, _ := e.outcome(f)
	return words
}

// outcome is the line under the gauge.
func (e Engine) outcome(f *ui.Frame) (string, ui.Style) {
	switch g := e.Gauge; {
	case g.Boils:
		return f.T("road.heat.boils", lang.With("chance", ui.Percent(g.Damage.Float()))), ui.Bold(12, ui.RedDark)
	case g.After < g.Now:
		return f.T("road.heat.cooling", lang.Int("n", g.Now-g.After)), ui.Bold(12, ui.BlueDark)
	}
	return f.T("road.heat.to_cool"), ui.Plain(12, ui.Sepia)
}

func heatTip(f *ui.Frame) ui.Tip {
	body := f.T("road.heat.tip", lang.Int("most", pursuit.MaxHeat))
	return ui.Tip{Title: f.T("road.heat.title"), Body: body, Rows: []ui.TipRow{
		{Name: f.T("road.heat.push"), Value: ui.Signed(pursuit.PushHeat)},
		{Name: f.T("road.heat.easing"), Value: ui.Signed(-pursuit.EasingCools)},
		{Name: f.T("road.heat.following"), Value: ui.Signed(-pursuit.FollowingCools)},
	}}
}

// drawCells shows the Heat that stays, and with a sign what the plan adds or takes off.
func (e Engine) drawCells(f *ui.Frame, r ui.Rect) {
	for i := range pursuit.MaxHeat {
		cell, fill, icon := r.Column(i, pursuit.MaxHeat, 3).Inset(0, 1), ui.White, ""
		switch now, after := i < e.Gauge.Now, i < e.Gauge.After; {
		case now && after:
			fill = ui.Mix(ui.Amber, ui.Red, float64(i)/(pursuit.MaxHeat-1))
		case after:
			fill, icon = ui.AmberLight, "plus"
		case now:
			fill, icon = ui.BlueLight, "minus"
		}
		if i == pursuit.MaxHeat-1 {
			icon = "fire"
		}
		f.Box(cell, 3, fill)
		f.Edge(cell, 3, 1.2, ui.Fade(ui.Ink, 0.7))
		if icon != "" {
			f.Icon(icon, cell.Centre(), min(13, cell.W-1), ui.RedDark)
		}
	}
}

func (e Engine) showKey(f *ui.Frame, r ui.Rect) {
	control := ui.Control{ID: "push", Rect: r, Label: f.T("road.heat.push"), Key: input.Danger, Why: e.Why}
	control.Tip = ui.Tip{Title: control.Label, Body: f.T("road.heat.push_tip", lang.Int("percent", pursuit.PushPercent))}
	if key := f.KeyName(control.Key); key != "" {
		control.Tip.Title += "  [" + key + "]"
	}
	look, name := keyLook{ui.Amber, ui.AmberDark, ui.Ink}, control.Label
	if e.Pushing {
		look, name = keyLook{ui.RedDark, ui.Ink, ui.White}, f.T("road.heat.pushing")
	}
	face, text, pressed := look.show(f, control)
	terms := f.T("road.heat.cost", lang.Int("n", pursuit.PushHeat-e.Gauge.Saved))
	if e.Gain != "" {
		terms = e.Gain + " · " + terms
	}
	face = face.Inset(0, max(face.H-46, 0)/2)
	if lower := face.CutBottom(19).Move(0, -1); e.brief {
		e.drawCells(f, lower.Inset(3, 1))
	} else {
		f.Fit(terms, lower, ui.Bold(12, text).Centred())
	}
	f.Fit(name, face.Move(0, 2), ui.Bold(15, text).Centred())
	if pressed {
		e.Push()
	}
}

// keyLook is the colours of a key that has two lines of its own.
type keyLook struct{ face, base, text ui.Colour }

// show places the key, and returns the room and the colour for its lettering.
func (k keyLook) show(f *ui.Frame, c ui.Control) (face ui.Rect, text ui.Colour, pressed bool) {
	feel := f.Use(c)
	if c.Why != "" {
		k = keyLook{ui.Paper, ui.PaperShade, ui.Fade(ui.Sepia, 0.6)}
	} else if feel.Hot {
		k.face = ui.Mix(k.face, ui.AmberLight, 0.3)
	}
	return ui.KeyCap(f, c.Rect, feel, k.base, k.face).Inset(2, 0), k.text, feel.Fired
}
