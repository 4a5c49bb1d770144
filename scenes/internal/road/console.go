package road

import (
	"cmp"

	"sabreandbullet/game/lang"
	"sabreandbullet/rules/pursuit"
	"sabreandbullet/scenes/internal/desk"
	"sabreandbullet/scenes/internal/hud"
	"sabreandbullet/scenes/internal/hud/roadhud"
	"sabreandbullet/scenes/internal/ui"
)

// console lays the orders out for one pass of the screen: along the bar, or in the dock.
type console struct {
	*Scene
	f  *ui.Frame
	at hud.Layout
}

func (c console) tools() desk.Tools {
	tools := desk.Tools{
		Centre: func() { c.inspected = nil; c.view.ShowAll() }, Camera: &c.view.Camera,
		Wingmen: "drivers", OfferWingmen: func() { c.offerWingmen(c.f, c.at) },
	}
	if c.Planning() && len(c.planner.history) > 0 {
		tools.Undo = c.planner.undo
	}
	return tools
}

func (c console) show() {
	c.f.Steady("chart", func() { c.showChart(c.f, c.chartBox(c.at)) })
	if c.at.Folded {
		c.showDock()
	} else {
		c.showBar()
	}
}

func (c console) guidance() (g hud.Guidance) {
	switch {
	case c.Planning() && c.Offer == nil && c.duel == nil:
		g.Icon, g.Text = c.hint(c.f)
	case c.Pondering() && !c.DrivingOn():
		g.Icon, g.Text = "computer", c.f.T("sky.thinking", lang.With("name", c.due.Short(c.f)))
	}
	return g
}

func (c console) showBar() {
	f, l, g := c.f, c.at, c.guidance()
	overChart := l
	overChart.Map.H -= c.chartBox(l).H
	hud.Hint(f, overChart, g.Icon, g.Text)
	f.Steady("height", c.showHeight)
	hud.PaperBar(f, l.Bar)
	f.Steady("card", func() {
		if luck := roadhud.Driver(f, l, c.view, c.featured()); c.Match.Human(c.featured().Side) {
			hud.LuckSwitch(f, luck, &c.Stage.Settings.LuckOffers)
		}
	})
	room, gap, orders, forecast := l.Bar.Inset(0, 10), 16.0, 340.0, 184.0
	if l.Compact {
		gap, orders, forecast = 10, 284, 164
	}
	room.CutRight(l.Bar.Right() - l.Commit.Right())
	room.CutLeft(l.Orders.X - l.Bar.X)
	commit := room.CutRight(l.Commit.W)
	room.CutRight(gap)
	f.Steady("paces", func() { c.paces().Show(room.CutLeft(room.W - orders - forecast - 2*gap)) })
	room.CutLeft(gap)
	f.Steady("orders", func() {
		keys := hud.KeyRow(f.Layout(), c.orders()...).Grow(1)
		f.Layout().Column(keys, c.underOrders()).Gap(4).Show(room.CutLeft(orders))
	})
	f.Steady("forecast", func() { c.forecast(f).Show(room.CutRight(forecast)) })
	f.Steady("commit", func() {
		c.tuneKey().Node(f.Layout()).Show(commit.CutTop(ui.Finger))
		c.showCommit(f, commit.Inset(0, 7))
	})
}

// underOrders is the predictions or, for a vehicle that pursues nobody, its outfit.
func (c console) underOrders() *ui.Node {
	if car := c.commanded(); car.Quarry == pursuit.Nobody {
		return c.outfit(c.f, car)
	}
	return c.predictions(c.f).Node(c.f)
}

func (c console) showDock() {
	f, l := c.f, c.f.Layout()
	dock := hud.Dock{Choices: c.paceBriefs(), Guidance: c.guidance(), Commit: c.showCommit}
	orders, engine := c.orders(), c.engine(f)
	var reading *ui.Node
	if c.heats() {
		reading = engine.Reading(f)
	}
	if warning := engine.Warning(f); warning != "" {
		dock.Guidance = hud.Guidance{Icon: "warning", Text: warning}
	}
	switch tune := c.tuneKey(); {
	case c.charting():
		// The key that closes the chart stays in sight.
		tune.IconOnly = true
		dock.Keys = append(dock.Keys, tune.Node(l))
		if c.heats() {
			reading = engine.Node(f)
		}
	case c.heats():
		dock.Keys = append(dock.Keys, engine.Key(f))
		fallthrough
	default:
		orders = append(orders, tune)
	}
	note := c.paceNote()
	if c.Planning() && dock.Guidance.Text == "" {
		dock.Guidance = hud.Guidance{Icon: "wheel", Text: note}
	}
	dock.Details = l.Column(
		hud.KeyGrid(f, append(c.heightKeys(), orders...)...), c.underOrders(), reading, c.telegraph(),
		c.forecast(f).Height(136), roadhud.DockedProfile(f, c.view, c.drawClimb),
	).Gap(8)
	card := hud.CardIn(f, func(f *ui.Frame, at hud.Layout) { roadhud.Driver(f, at, c.view, c.featured()) })
	c.ShowDock(f, c.at, c.tools(), dock, card)
}

// paces is the cards over the engine, or over what a ship's order does.
func (c console) paces() *ui.Node {
	f, l := c.f, c.f.Layout()
	column := l.Column().Gap(7)
	if cards, known := c.cards(); known {
		column.Add(cards.Node(f))
	} else {
		column.Add(c.speedometer().Grow(1))
	}
	if c.heats() {
		return column.Add(c.engine(f).Node(f))
	}
	return column.Add(cmp.Or(c.telegraph(), l.Text(c.paceNote(), ui.Plain(13, ui.Sepia))))
}

func (c console) paceBriefs() *ui.Node {
	if cards, known := c.cards(); known {
		return cards.Briefs(c.f)
	}
	return c.speedometer()
}

func (c console) speedometer() *ui.Node {
	return roadhud.Speedometer(c.f, c.commanded(), c.view.MeasuresOf(c.commanded()))
}

// cards reports false while there are no paces to choose from.
func (c console) cards() (cards roadhud.Paces, known bool) {
	p, car := c.planner, c.commanded()
	if p == nil || len(p.paces) == 0 {
		return cards, false
	}
	cards = roadhud.Paces{Car: car, Measures: c.view.MeasuresOf(car), Offered: p.paces}
	cards.Chosen, cards.Choose = p.chosen(), p.choose
	return cards, true
}

func (c console) heats() bool {
	return c.view.State().Seat(c.commanded().ID).WhyNotPush() != pursuit.NoHeat
}

// telegraph says what a ship's order does. It is nil for anything else.
func (c console) telegraph() *ui.Node {
	cards, known := c.cards()
	if !known || cards.Car.Machine.Class != pursuit.Ship {
		return nil
	}
	return roadhud.Telegraph(c.f, cards.Measures, cards.Car.Speed(), c.planner.madeFor())
}

// paceNote describes the pace that is chosen, if there was a choice.
func (c console) paceNote() string {
	switch cards, known := c.cards(); {
	case !known || cards.Car.Machine.Class == pursuit.Ship:
	case cards.Chosen == "":
		return c.f.T("road.pace.tuned")
	case len(cards.Offered) > 1:
		return cards.Car.Say(c.f, "road.preset."+string(cards.Chosen)+"_tip")
	}
	return ""
}
