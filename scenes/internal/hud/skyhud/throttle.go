package skyhud

import (
	"sabreandbullet/game/lang"
	"sabreandbullet/rules/dogfight"
	"sabreandbullet/scenes/internal/hud"
	"sabreandbullet/scenes/internal/ui"
)

// Movement is how many of a turn's points a plan spends. Its zero value shows nothing.
type Movement struct{ Spent, All int }

func (m Movement) line(f *ui.Frame) *ui.Node {
	if m.All == 0 {
		return f.Layout().Space()
	}
	text := f.T("sky.movement", lang.Int("spent", m.Spent), lang.Int("all", m.All))
	return f.Layout().Line(text, ui.Bold(13, ui.Sepia).Ended())
}

// Throttle is an aircraft's speed and engine and, while it plans, its order for next turn.
type Throttle struct {
	Aircraft *dogfight.Aircraft
	// Heats is set in a battle in which engines do.
	Heats bool
	// Trace is that of the plan, or nil.
	Trace          *dogfight.Trace
	Slower, Faster hud.Order
}

// HeatRule says in one line what speed does to an aircraft's engine.
func HeatRule(f *ui.Frame, a *dogfight.Aircraft) string {
	return f.T("heat.rule", lang.Int("cruise", a.Machine.Cruising()), lang.Int("most", dogfight.MaxHeat))
}

func (c *Console) throttle(l *ui.Layout) *ui.Node {
	t := &c.Throttle
	keys := c.later([]hud.Order{t.Slower, t.Faster})
	gauge := l.Paint(t.draw).AtLeast(126, tileHeight-6).Grow(1)
	return l.Row(keys[0].Node(l).AlignY(ui.Middle), gauge, keys[1].Node(l).AlignY(ui.Middle)).Gap(6)
}

func (t *Throttle) draw(f *ui.Frame, r ui.Rect) {
	a := t.Aircraft
	if !a.Machine.Piloted() {
		return
	}
	tip := ui.Tip{Title: f.T("sky.throttle.title"), Body: f.T("sky.throttle.tip")}
	head, foot := r.Row(0, 3, 0), r.Row(2, 3, 0)
	if t.Heats {
		tip.Body += "\n" + HeatRule(f, a)
		hud.Pips(f, head.CutRight(17*float64(dogfight.MaxHeat)), "engine", 17, a.Heat, dogfight.MaxHeat, ui.Red)
	}
	f.Use(ui.Control{ID: "speed", Rect: r, Label: ui.Number(a.Speed), Passive: true, Tip: tip})
	f.Fit(f.T("sky.speed")+" "+ui.Number(a.Speed), head, ui.Bold(14, ui.Ink))
	t.drawGauge(f, r.Row(1, 3, 0).Inset(0, 3))
	if t.Trace != nil {
		effect, ink := t.effect()
		text := f.T("heat."+effect, lang.Int("speed", t.Trace.NextSpeed))
		f.Landmark("next_speed."+effect, text, foot.Centre())
		f.Fit(text, foot, ui.Bold(13, ink))
	}
}

// effect names what the order will do, and gives that a colour.
func (t *Throttle) effect() (string, ui.Colour) {
	switch next := t.Trace.NextSpeed; {
	case t.Trace.Boils:
		return "boils", ui.Red
	case next < dogfight.StallSpeed:
		return "stalls", ui.Red
	case t.Heats && next > t.Aircraft.Machine.Cruising():
		return "heats", ui.AmberDark
	case t.Heats && t.Aircraft.Heat > 0:
		return "cools", ui.Blue
	}
	return "plain", ui.Blue
}

// drawGauge has a notch for each unit of speed, lit as far as next turn's. Those that heat the engine stand taller.
func (t *Throttle) drawGauge(f *ui.Frame, r ui.Rect) {
	m, lit := &t.Aircraft.Machine, t.Aircraft.Speed
	if t.Trace != nil {
		lit = t.Trace.NextSpeed
	}
	for i := range m.TopSpeed {
		notch, colour := r.Column(int(i), int(m.TopSpeed), 1.4), ui.Blue
		if t.Heats && i >= m.Cruising() {
			colour = ui.Red
		} else {
			notch.CutTop(3)
		}
		if i >= lit {
			colour = ui.Mix(ui.PaperShade, colour, 0.2)
		}
		f.Fill(notch.Corners(), colour)
	}
}
