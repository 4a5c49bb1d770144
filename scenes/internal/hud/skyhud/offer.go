package skyhud

import (
	"sabreandbullet/scenes/internal/hud"
	"sabreandbullet/scenes/internal/ui"
)

const (
	figureWidth, figureGap = 44, 7
	figureHeight           = 21
	consequenceHeight      = 24
	offerHeight            = hud.ChoiceHead + 3*figureHeight + consequenceHeight + 4
)

// Chances is one row of an offer: that somebody is hurt, and that he goes down.
type Chances struct {
	Name       string
	Hurt, Down float64
	// Known is false while they are being worked out, and where the plan has no such part.
	Known    bool
	Estimate bool
	Tip      ui.Tip
}

// Consequence is the one thing most worth knowing of a plan besides its chances.
type Consequence struct {
	Text string
	Good bool
}

// Offer is a plan on a card.
type Offer struct {
	ID, Number string
	// Short takes the place of Title on a small card.
	Title, Short string
	Chosen       bool
	// Attack is what the plan does to its target, Risk what it does to the mover, and Reply what may follow.
	Attack, Risk, Reply Chances
	Consequence         Consequence
	// Choose is nil for a card that is only read.
	Choose func()
}

// face places an offer's control and draws its ground. It returns the room on the band, and the ink for that.
func (c *Console) face(f *ui.Frame, r ui.Rect, o *Offer, number string) (ui.Rect, ui.Colour) {
	card := hud.ChoiceCard{Number: number, Chosen: o.Chosen, Livery: c.Livery}
	card.Control = ui.Control{ID: o.ID, Rect: r, Label: o.Title, Passive: o.Choose == nil}
	card.Default = len(c.Offers) > 0 && o == &c.Offers[0]
	head, feel := card.Show(f)
	c.shown.Covers = append(c.shown.Covers, r)
	if o == c.Own {
		c.shown.Corner = r.At(0, 0)
	}
	if feel.Hot {
		c.shown.Pointed = o.ID
	}
	if feel.Fired {
		c.shown.Act = o.Choose
	}
	return head, card.Ink()
}

// card is an offer in full.
func (c *Console) card(l *ui.Layout, o *Offer) *ui.Node {
	ground := l.Paint(func(f *ui.Frame, r ui.Rect) {
		head, ink := c.face(f, r, o, o.Number)
		head.CutRight(2)
		column := ui.Plain(12, ink).Ended()
		f.Fit(f.T("offer.down"), head.CutRight(figureWidth+figureGap), column)
		f.Fit(f.T("offer.hurt"), head.CutRight(f.Width(f.T("offer.hurt"), column)+6), column)
		f.Fit(o.Title, head, ui.Heading(17, ink))
	})
	rows := l.Column().PadEach(10, hud.ChoiceHead+2, 10, 2)
	for i, row := range []*Chances{&o.Attack, &o.Risk, &o.Reply} {
		colour := [...]ui.Colour{ui.Blue, ui.AmberDark, ui.RedDark}[i]
		figures := l.Paint(func(f *ui.Frame, r ui.Rect) {
			// Until the card is chosen, a press anywhere on it chooses it.
			if o.Chosen {
				f.Use(ui.Control{ID: "forecast." + ui.Number(i), Rect: r, Label: row.Name, Tip: row.Tip, Passive: true})
			}
			row.draw(f, r.CutLeft(figureWidth), row.Hurt, colour)
			row.draw(f, r.CutRight(figureWidth), row.Down, colour)
		})
		name := l.Paint(func(f *ui.Frame, r ui.Rect) { f.Fit(row.Name, r, ui.Plain(13, ui.Ink)) })
		rows.Add(l.Row(name.Grow(1), figures.Width(2*figureWidth+figureGap)).Gap(2).Height(figureHeight))
	}
	return l.Stack(ground, rows.Add(l.Paint(o.Consequence.draw).Height(consequenceHeight)))
}

// brief is an offer with two figures: what is gained, and what is risked.
func (c *Console) brief(l *ui.Layout, o *Offer) *ui.Node {
	ground := l.Paint(func(f *ui.Frame, r ui.Rect) {
		head, ink := c.face(f, r, o, "")
		f.Fit(o.Short, head, ui.Heading(17, ink))
	})
	line := func(key string, row *Chances, colour ui.Colour) *ui.Node {
		return l.Paint(func(f *ui.Frame, r ui.Rect) {
			row.draw(f, r.CutRight(figureWidth+2), row.Down, colour)
			f.Fit(f.T(key), r, ui.Plain(13, ui.Ink))
		}).Height(figureHeight + 2)
	}
	rows := l.Column(line("offer.down", &o.Attack, ui.Blue), line("offer.brief_reply", &o.Reply, ui.RedDark))
	return l.Stack(ground, rows.PadEach(8, hud.ChoiceHead+2, 8, 6))
}

func (c *Chances) draw(f *ui.Frame, r ui.Rect, chance float64, colour ui.Colour) {
	text := ui.Percent(chance)
	switch {
	case !c.Known:
		f.Fit("–", r, ui.Bold(16, ui.PaperEdge).Ended())
		return
	case chance == 0:
		colour = ui.PaperEdge
	case c.Estimate && text[0] != '<':
		text = "~" + text
	}
	hud.Figure(f, r, text, chance, colour)
}

func (c Consequence) draw(f *ui.Frame, r ui.Rect) {
	if c.Text == "" {
		return
	}
	icon, ink := "warning", ui.Mix(ui.AmberDark, ui.Ink, 0.25)
	if c.Good {
		icon, ink = "check", ui.Mix(ui.WoodInk, ui.Ink, 0.3)
	}
	f.Icon(icon, r.CutLeft(19).At(7, r.H/2), 14, ink)
	f.Fit(c.Text, r, ui.Bold(12.5, ink))
}
