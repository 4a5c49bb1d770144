package roadhud

import (
	"slices"

	"sabreandbullet/game/input"
	"sabreandbullet/game/lang"
	"sabreandbullet/rules/pursuit"
	"sabreandbullet/scenes/internal/hud"
	"sabreandbullet/scenes/internal/sheet"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view/roadmap"
)

// Paces are the cards of the plans on offer, with gain and cost in the same places on each.
type Paces struct {
	Car      *roadmap.Car
	Measures roadmap.Measures
	Offered  []pursuit.Pace
	// Chosen is empty for a plan that has been tuned.
	Chosen pursuit.Preset
	Choose func(pursuit.Preset)
}

// PaceName is what a vehicle's crew call a pace.
func PaceName(f *ui.Frame, c *roadmap.Car, p pursuit.Preset) string {
	return c.Say(f, "road.preset."+string(p))
}

// Node lays the cards side by side.
func (p Paces) Node(f *ui.Frame) *ui.Node {
	l := f.Layout()
	row := l.Row().Gap(6)
	for _, pace := range p.Offered {
		row.Add(p.card(f, pace).Grow(1))
	}
	if len(p.Offered) == 1 {
		row.Add(l.Text(f.T("road.pace.only"), ui.Plain(13, ui.Sepia)).Pad(8, 0).AlignY(ui.Middle).Grow(1.6))
	}
	return row
}

// Briefs are the cards for a dock.
func (p Paces) Briefs(f *ui.Frame) *ui.Node {
	var cards []*ui.Node
	for _, pace := range p.Offered {
		brief, risk := hud.Brief{ChoiceCard: p.choice(f, pace)}, pace.Forecast.Risk().Float()
		brief.Title = brief.Label
		brief.Gain = hud.BriefFigure{Name: f.T("road.pace.distance"), Value: p.Measures.Distance(f, pace.Forecast.Distance)}
		brief.Cost = hud.BriefFigure{Name: f.T("road.pace.risk"), Value: ui.Percent(risk), Faint: risk == 0}
		brief.Felt = func(feel ui.Feel) {
			if feel.Fired {
				p.Choose(pace.Preset)
			}
		}
		cards = append(cards, brief.Node(f))
	}
	return hud.BriefRow(f.Layout(), cards)
}

func (p Paces) choice(f *ui.Frame, pace pursuit.Pace) hud.ChoiceCard {
	slot := slices.Index(pursuit.Presets(), pace.Preset) + 1
	card := hud.ChoiceCard{Chosen: pace.Preset == p.Chosen, Livery: ui.LiveryOf(p.Car.Paint())}
	card.ID, card.Label, card.Key = "preset."+string(pace.Preset), PaceName(f, p.Car, pace.Preset), input.Slot(slot)
	card.Sheet = func() ui.Tip { return p.tip(f, pace) }
	return card
}

func (p Paces) card(f *ui.Frame, pace pursuit.Pace) *ui.Node {
	l, card := f.Layout(), p.choice(f, pace)
	face := l.Paint(func(f *ui.Frame, r ui.Rect) {
		card.Rect = r
		head, feel := card.Show(f)
		if feel.Fired {
			p.Choose(pace.Preset)
		}
		drawHead(f, card, head)
	})
	farthest := max(p.Offered[len(p.Offered)-1].Forecast.Distance, 1)
	share, risk := float64(pace.Forecast.Distance)/float64(farthest), pace.Forecast.Risk().Float()
	gain := figureRow(f, f.T("road.pace.distance"), p.Measures.Distance(f, pace.Forecast.Distance), share, ui.Blue)
	cost := figureRow(f, f.T("road.pace.risk"), ui.Percent(risk), risk, ui.RedDark)
	rows := l.Column(gain, cost).Gap(3).PadEach(8, hud.ChoiceHead+3, 8, 7)
	if slices.ContainsFunc(p.Offered, func(other pursuit.Pace) bool { return p.remark(f, other) != "" }) {
		gain.Height(21)
		cost.Height(21)
		remark := l.Line(p.remark(f, pace), ui.Bold(12, ui.Ink).Centred()).Height(15)
		rows.Add(remark).Gap(0).PadEach(8, hud.ChoiceHead+1, 8, 3)
	}
	return l.Stack(face, rows)
}

// remark is what else sets a pace apart, if anything.
func (p Paces) remark(f *ui.Frame, pace pursuit.Pace) string {
	switch o := pace.Orders; {
	case o.Telegraph > 0:
		return p.Measures.SpeedText(f, o.Telegraph)
	case pace.Cools:
		return f.T("road.pace.cools")
	case o.Dare:
		return f.T("road.pace.dares")
	}
	return ""
}

// drawHead writes a card's name, and its key where there is room.
func drawHead(f *ui.Frame, card hud.ChoiceCard, head ui.Rect) {
	style, key := ui.Heading(16, card.Ink()), f.KeyName(card.Key)
	hint := ui.Bold(12, ui.Fade(card.Ink(), 0.7)).Ended()
	if width := f.Width(key, hint); f.Width(card.Label, style)+width+2 <= head.W {
		f.Text(key, head.At(head.W, head.H/2), hint)
	}
	f.Fit(card.Label, head, style)
}

// figureRow is a name, and a figure over its bar.
func figureRow(f *ui.Frame, name, figure string, share float64, c ui.Colour) *ui.Node {
	l := f.Layout()
	return l.Stack(
		l.Paint(func(f *ui.Frame, r ui.Rect) { hud.Figure(f, r, figure, share, c) }),
		l.Line(name, ui.Plain(12, ui.Sepia)).AlignX(ui.Start).AlignY(ui.Middle),
	).Height(24)
}

func (p Paces) tip(f *ui.Frame, pace pursuit.Pace) ui.Tip {
	c, forecast := p.Car, pace.Forecast
	body := c.Say(f, "road.preset."+string(pace.Preset)+"_tip")
	if pace.Orders.Dare {
		faster, modifier := lang.Int("percent", pursuit.DaringPercent), lang.With("n", ui.Signed(pursuit.DaringModifier))
		body += " " + f.T("road.pace.dares_tip", faster, modifier)
	}
	return ui.Tip{Title: PaceName(f, c, pace.Preset), Body: body, Rows: []ui.TipRow{
		{Name: c.Say(f, "road.forecast.skid"), Value: ui.Percent(forecast.Skid.Float())},
		{Name: c.Say(f, "road.forecast.crash"), Value: ui.Percent((forecast.Crash + forecast.Wreck).Float())},
		{Name: f.T("road.pace.any_risk"), Value: ui.Percent(forecast.Risk().Float()), Total: true},
	}}
}

// Telegraph says what a ship will do at a speed that is rung down.
func Telegraph(f *ui.Frame, measures roadmap.Measures, now, ordered pursuit.Speed) *ui.Node {
	key := "road.telegraph.keeps"
	if ordered > now {
		key = "road.telegraph.gathers"
	} else if ordered < now {
		key = "road.telegraph.slows"
	}
	text := f.T(key, lang.With("from", measures.Speed(now)), lang.With("speed", measures.SpeedText(f, ordered)))
	return sheet.Marked(f, "telegraph", text, f.Layout().Text(text, ui.Bold(13, ui.Ink)))
}

// Speedometer stands in the place of the cards while there is no plan to make.
func Speedometer(f *ui.Frame, c *roadmap.Car, measures roadmap.Measures) *ui.Node {
	l, speed := f.Layout(), c.Shown().Speed
	bars := l.Paint(func(f *ui.Frame, r ui.Rect) {
		for class := range c.Machine.Top {
			bar, fill := r.Column(int(class), int(c.Machine.Top), 4), ui.PaperShade
			if class < speed {
				fill = ui.LiveryOf(c.Paint()).Main
			}
			f.Box(bar.CutBottom(r.H*float64(class+1)/float64(c.Machine.Top)), 2, fill)
		}
	})
	figure := l.Column(
		l.Line(measures.Speed(speed), ui.Bold(28, ui.Ink).Centred()),
		l.Line(measures.SpeedUnit(f), ui.Plain(12, ui.Sepia).Centred()),
	)
	return l.Row(figure.Width(96).AlignY(ui.Middle), bars.Grow(1)).Gap(10).Pad(4, 4)
}
