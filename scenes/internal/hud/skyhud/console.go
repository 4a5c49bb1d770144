package skyhud

import (
	"sabreandbullet/scenes/internal/hud"
	"sabreandbullet/scenes/internal/ui"
)

const (
	barHeight = 98
	// narrowBelow is the window width under which the console is laid out for an upright phone.
	narrowBelow = 700
	tileHeight  = 62
	cardsGap    = 8
)

// LayoutFor divides a window for a dogfight that is being played. Its Clear keeps off the offers, shown or not.
func LayoutFor(window ui.Rect) hud.Layout {
	const underCards = 114
	l := hud.LayoutFor(window)
	l.Map = window
	l.Bar = l.Map.CutBottom(barHeight)
	l.Clear = ui.R(l.Clear.X, underCards, l.Clear.W, l.Map.H-underCards-offerHeight-cardsGap)
	return l
}

// Order is a key of the console.
type Order struct {
	ui.Button
	// Starred marks a figure that the pilot has a talent for.
	Starred bool
	// Do is given the key's place, for a flyout to stand over.
	Do func(key ui.Rect)
}

// Hint is one line on what the player can do next.
type Hint struct{ Icon, Text string }

// Console is the offers at the foot of the map and the bar of orders under them. It only lays out what it is handed.
type Console struct {
	Livery ui.Livery
	Offers []Offer
	// Own is the plan that the player has made by hand, or nil.
	Own *Offer
	// Extras are rows of orders that add to the chosen plan.
	Extras   [][]Order
	Tiles    []Order
	Hint     Hint
	Movement Movement
	Throttle Throttle
	// Pilot and Commit fill the two ends of the bar.
	Pilot, Commit func(*ui.Frame, ui.Rect)
	// Details is whether a narrow console shows the chosen plan and all the orders, in place of the offers.
	Details *bool

	shown Shown
}

// Shown is what has come of showing a console.
type Shown struct {
	// Pointed is the ID of the offer under the pointer or in focus.
	Pointed string
	// Covers are the parts of the map that it hides, and Corner the top of it at the left.
	Covers []ui.Rect
	Corner ui.Point
	// Act, unless nil, is what the player has asked for.
	Act func()
}

// Show lays the console out at the foot of a window.
func (c *Console) Show(f *ui.Frame, window ui.Rect) Shown {
	if window.W < narrowBelow {
		c.narrow(f).AlignY(ui.End).Show(window)
		return c.shown
	}
	bar := window.CutBottom(barHeight)
	c.shown.Corner = bar.At(0, 0)
	f.Steady("offers", func() { c.band(f).AlignY(ui.End).Show(window.Inset(14, cardsGap)) })
	f.Steady("bar", func() { c.bar(f).Show(bar) })
	return c.shown
}

// band keeps the offers in the middle, so that they stay still while the player's own plan comes and goes.
func (c *Console) band(f *ui.Frame) *ui.Node {
	const widest, extrasWidth = 300, 164
	l := f.Layout()
	own, offers, extras := l.Stack(), l.Row().Gap(cardsGap), l.Column().Gap(5)
	if c.Own != nil {
		own.Add(c.card(l, c.Own).Width(widest).AlignX(ui.Start).AlignY(ui.End))
	}
	for i := range c.Offers {
		offers.Add(c.card(l, &c.Offers[i]).Width(widest).Grow(1))
	}
	for _, orders := range c.Extras {
		extras.Add(l.Stack(l.Paint(c.cover), c.keys(l, orders)))
	}
	return l.Row(
		own.Grow(1),
		l.Stack(offers.AlignX(ui.Middle).AlignY(ui.End)).Grow(3),
		l.Stack(extras.Width(extrasWidth).AlignX(ui.End).AlignY(ui.End)).AtLeast(extrasWidth, 0).Grow(0.6),
	).Gap(cardsGap)
}

// cover notes that a part of the map is hidden, and keeps the pointer from it.
func (c *Console) cover(f *ui.Frame, r ui.Rect) {
	f.Block(r)
	c.shown.Covers = append(c.shown.Covers, r)
}

func (c *Console) bar(f *ui.Frame) *ui.Node {
	l := f.Layout()
	guidance := l.Row(l.Paint(c.Hint.draw).Grow(1), c.Movement.line(f)).Gap(10).Height(22)
	orders := l.Row(c.keys(l, c.Tiles).Grow(1), c.throttle(l)).Gap(12).Height(tileHeight)
	return l.Stack(l.Paint(hud.PaperBar), l.Row(
		l.Paint(c.Pilot).AtLeast(250, 0).Grow(1),
		l.Column(guidance, orders).Gap(3).Grow(3.6),
		l.Paint(c.Commit).AtLeast(124, 0).PadEach(0, 8, 0, 10).Grow(0.6),
	).Gap(12).Pad(12, 5))
}

// narrow is one sheet: the offers in brief or, a press away, the chosen plan with every order.
func (c *Console) narrow(f *ui.Frame) *ui.Node {
	l := f.Layout()
	details := Order{Do: func(ui.Rect) { *c.Details = !*c.Details }}
	details.ID, details.Label, details.Icon = "details", f.T("offer.details"), "chevron-up"
	body := c.briefs(l)
	if *c.Details {
		body, details.Icon, details.On = c.details(l), "chevron-down", true
	}
	hint := l.Row(l.Paint(c.Hint.drawIcon).Width(18), l.Text(c.Hint.Text, ui.Plain(13, ui.Ink)).Grow(1)).Gap(6)
	foot := l.Row(c.key(l, details).Grow(1), l.Paint(c.Commit).PadEach(0, 0, 0, 5).Grow(3)).Gap(8).Height(58)
	sheet := l.Paint(func(f *ui.Frame, r ui.Rect) {
		hud.PaperBar(f, r)
		c.shown.Covers, c.shown.Corner = append(c.shown.Covers, r), r.At(0, 0)
	})
	return l.Stack(sheet, l.Column(l.Scroll("console", "", body), hint, foot).Gap(8).Pad(8, 8))
}

func (c *Console) briefs(l *ui.Layout) *ui.Node {
	column, row := l.Column().Gap(6).Pad(1, 1), l.Row().Gap(5)
	if c.Own != nil {
		column.Add(c.card(l, c.Own))
	}
	for i := range c.Offers {
		row.Add(c.brief(l, &c.Offers[i]).Grow(1))
	}
	column.Add(row)
	for i := range c.Offers {
		if c.Offers[i].Chosen {
			column.Add(l.Paint(c.Offers[i].Consequence.draw).Height(20))
		}
	}
	return column
}

func (c *Console) details(l *ui.Layout) *ui.Node {
	const across = 4
	column, chosen := l.Column().Gap(5).Pad(1, 1), c.Own
	for i := range c.Offers {
		if c.Offers[i].Chosen {
			chosen = &c.Offers[i]
		}
	}
	if chosen != nil {
		column.Add(c.card(l, chosen))
	}
	for first := 0; first < len(c.Tiles); first += across {
		column.Add(c.keys(l, c.Tiles[first:min(first+across, len(c.Tiles))]).Height(tileHeight - 6))
	}
	extras := l.Row().Gap(4).Wrap()
	for _, orders := range c.Extras {
		extras.Add(c.keys(l, orders).AtLeast(160, 0).Grow(1))
	}
	return column.Add(extras, c.throttle(l).Height(tileHeight-6))
}

func (c *Console) keys(l *ui.Layout, orders []Order) *ui.Node {
	row := l.Row().Gap(4)
	for _, order := range orders {
		row.Add(c.key(l, order).Grow(1))
	}
	return row
}

func (c *Console) key(l *ui.Layout, o Order) *ui.Node {
	tile := l.LightTile(o.Button, func(key ui.Rect) { c.shown.Act = func() { o.Do(key) } })
	if !o.Starred {
		return tile
	}
	return l.Stack(tile, l.Paint(func(f *ui.Frame, r ui.Rect) {
		at := r.At(r.W-8, 7)
		f.Landmark("star."+o.ID, o.Label, at)
		f.Icon("star", at, 20, ui.Ink)
		f.Icon("star", at, 16, ui.Amber)
	}))
}

func (h Hint) drawIcon(f *ui.Frame, r ui.Rect) {
	if h.Text != "" {
		f.Landmark("hint."+h.Icon, h.Text, r.Centre())
		f.Icon(h.Icon, r.Centre(), 17, ui.AmberDark)
	}
}

func (h Hint) draw(f *ui.Frame, r ui.Rect) {
	h.drawIcon(f, r.CutLeft(20))
	r.CutLeft(5)
	f.Fit(h.Text, r, ui.Plain(14, ui.Ink))
}
