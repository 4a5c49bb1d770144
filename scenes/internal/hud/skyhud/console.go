package skyhud

import (
	"slices"

	"sabreandbullet/scenes/internal/hud"
	"sabreandbullet/scenes/internal/ui"
)

const (
	barHeight  = 98
	tileHeight = 62
	cardsGap   = 8
)

// LayoutFor divides a window for a dogfight that is being played. Its Clear keeps off the offers, shown or not.
func LayoutFor(window ui.Rect) hud.Layout {
	const underCards = 114
	l := hud.LayoutFor(window)
	if l.Folded {
		return l
	}
	l.Map = window
	l.Bar = l.Map.CutBottom(barHeight)
	l.Clear = ui.R(l.Clear.X, underCards, l.Clear.W, l.Map.H-underCards-offerHeight-cardsGap)
	return l
}

// Console is the offers at the foot of the map and the bar of orders under them. It only lays out what it is handed.
type Console struct {
	Livery ui.Livery
	Offers []Offer
	// Own is the plan that the player has made by hand, or nil.
	Own *Offer
	// Extras are rows of orders that add to the chosen plan.
	Extras   [][]hud.Order
	Tiles    []hud.Order
	Guidance hud.Guidance
	Movement Movement
	Throttle Throttle
	// Pilot and Commit fill the two ends of the bar.
	Pilot, Commit func(*ui.Frame, ui.Rect)

	Shown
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

// Show lays the console out at the foot of a window that is not folded.
func (c *Console) Show(f *ui.Frame, window ui.Rect) {
	bar := window.CutBottom(barHeight)
	c.Corner = bar.At(0, 0)
	f.Steady("offers", func() { c.band(f).AlignY(ui.End).Show(window.Inset(14, cardsGap)) })
	f.Steady("bar", func() { c.bar(f).Show(bar) })
}

// Dock is the console of a folded screen: the offers in brief and, a press away, the chosen plan with every order.
func (c *Console) Dock(f *ui.Frame) hud.Dock {
	l, cards := f.Layout(), c.Offers
	if c.Own != nil {
		cards = append(slices.Clip(cards), *c.Own)
	}
	dock := hud.Dock{Guidance: c.Guidance, Commit: c.Commit, Details: l.Column().Gap(5)}
	var briefs []*ui.Node
	for _, card := range cards {
		briefs = append(briefs, c.brief(f, &card))
		if card.Chosen {
			card.ID, card.Number, card.Choose = "chosen", "", nil
			dock.Details.Add(c.card(l, &card))
		}
	}
	dock.Choices = hud.BriefRow(l, briefs)
	if len(cards) == 0 {
		dock.Choices = l.Paint(c.Pilot).Height(62)
	}
	dock.Details.Add(
		c.Movement.line(f), hud.KeyGrid(f, c.later(c.Tiles)...), hud.KeyList(f, c.later(slices.Concat(c.Extras...))...),
		c.throttle(l),
	)
	return dock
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
		extras.Add(l.Stack(l.Paint(c.cover), hud.KeyRow(l, c.later(orders)...)))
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
	c.Covers = append(c.Covers, r)
}

func (c *Console) bar(f *ui.Frame) *ui.Node {
	l := f.Layout()
	guidance := l.Row(l.Paint(c.drawGuidance).Grow(1), c.Movement.line(f)).Gap(10).Height(22)
	orders := l.Row(hud.KeyRow(l, c.later(c.Tiles)...).Grow(1), c.throttle(l)).Gap(12).Height(tileHeight)
	return l.Stack(l.Paint(hud.PaperBar), l.Row(
		l.Paint(c.Pilot).AtLeast(250, 0).Grow(1),
		l.Column(guidance, orders).Gap(3).Grow(3.6),
		l.Paint(c.Commit).AtLeast(124, 0).PadEach(0, 8, 0, 10).Grow(0.6),
	).Gap(12).Pad(12, 5))
}

// later has keys leave what they do to the screen, since that changes what the rest of the console shows.
func (c *Console) later(orders []hud.Order) []hud.Order {
	keys := slices.Clone(orders)
	for i, order := range orders {
		keys[i].Do = func(key ui.Rect) { c.Act = func() { order.Do(key) } }
	}
	return keys
}

func (c *Console) drawGuidance(f *ui.Frame, r ui.Rect) {
	g, icon := c.Guidance, r.CutLeft(25).At(10, r.H/2)
	if g.Text != "" {
		f.Landmark("hint."+g.Icon, g.Text, icon)
		f.Icon(g.Icon, icon, 17, ui.AmberDark)
		f.Fit(g.Text, r, ui.Plain(14, ui.Ink))
	}
}
