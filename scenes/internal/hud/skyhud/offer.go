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
func (c *Console) face(f *ui.Frame, r ui.Rect, o *Offer) (ui.Rect, ui.Colour) {
	card := c.choice(o)
	card.Number, card.Rect = o.Number, r
	head, feel := card.Show(f)
	c.Covers = append(c.Covers, r)
	if o == c.Own {
		c.Corner = r.At(0, 0)
	}
	c.felt(o, feel)
	return head, card.Ink()
}

func (c *Console) choice(o *Offer) hud.ChoiceCard {
	control := ui.Control{ID: o.ID, Label: o.Title, Passive: o.Choose == nil}
	control.Default = len(c.Offers) > 0 && o.ID == c.Offers[0].ID
	return hud.ChoiceCard{Control: control, Chosen: o.Chosen, Livery: c.Livery}
}

func (c *Console) felt(o *Offer, feel ui.Feel) {
	if feel.Hot {
		c.Pointed = o.ID
	}
	if feel.Fired {
		c.Act = o.Choose
	}
}

// card is an offer in full.
func (c *Console) card(l *ui.Layout, o *Offer) *ui.Node {
	var whole ui.Rect
	ground := l.Paint(func(f *ui.Frame, r ui.Rect) {
		whole = r
		head, ink := c.face(f, r, o)
		head.CutRight(2)
		column := ui.Plain(12, ink).Ended()
		f.Fit(f.T("offer.down"), head.CutRight(figureWidth+figureGap), column)
		f.Fit(f.T("offer.hurt"), head.CutRight(f.Width(f.T("offer.hurt"), column)+6), column)
		title, style := o.Title, ui.Heading(17, ink)
		if !f.Fits(title, head.W, style) {
			title = o.Short
		}
		f.Fit(title, head, style)
	})
	rows := l.Column().PadEach(10, hud.ChoiceHead+2, 10, 2)
	for i, row := range []*Chances{&o.Attack, &o.Risk, &o.Reply} {
		colour := [...]ui.Colour{ui.Blue, ui.AmberDark, ui.RedDark}[i]
		figures := l.Paint(func(f *ui.Frame, r ui.Rect) {
			// Until the card is chosen, a press anywhere on it chooses it.
			if o.Chosen {
				f.Use(ui.Control{
					ID: "forecast." + ui.Number(i), Rect: r, Whole: whole, Label: row.Name, Tip: row.Tip, Passive: true,
				})
			}
			row.draw(f, r.CutLeft(figureWidth), row.Hurt, colour)
			row.draw(f, r.CutRight(figureWidth), row.Down, colour)
		})
		name := l.Line(row.Name, ui.Plain(13, ui.Ink))
		rows.Add(l.Row(name.Grow(1), figures.Width(2*figureWidth+figureGap).Height(figureHeight)).Gap(2))
	}
	return l.Stack(ground, rows.Add(o.Consequence.node(l)))
}

func (c *Console) brief(f *ui.Frame, o *Offer) *ui.Node {
	figure := func(key string, row *Chances) hud.BriefFigure {
		return hud.BriefFigure{Name: f.T(key), Value: row.word(row.Down), Faint: !row.Known || row.Down == 0}
	}
	kept, gain := *o, figure("offer.down", &o.Attack)
	// A champion cannot be brought down before he is hurt.
	if a := &o.Attack; a.Known && a.Down == 0 && a.Hurt > 0 {
		gain = hud.BriefFigure{Name: f.T("offer.hurt"), Value: a.word(a.Hurt)}
	}
	return hud.Brief{
		ChoiceCard: c.choice(o), Title: o.Short, Felt: func(feel ui.Feel) { c.felt(&kept, feel) },
		Gain: gain, Cost: figure("offer.brief_reply", &o.Reply),
	}.Node(f)
}

func (c *Chances) word(chance float64) string {
	text := ui.Percent(chance)
	switch {
	case !c.Known:
		return "–"
	case c.Estimate && chance > 0 && text[0] != '<':
		return "~" + text
	}
	return text
}

func (c *Chances) draw(f *ui.Frame, r ui.Rect, chance float64, colour ui.Colour) {
	if !c.Known {
		f.Fit(c.word(chance), r, ui.Bold(16, ui.PaperEdge).Ended())
		return
	}
	if chance == 0 {
		colour = ui.PaperEdge
	}
	hud.Figure(f, r, c.word(chance), chance, colour)
}

// Guidance words the consequence for a dock.
func (c Consequence) Guidance() hud.Guidance {
	if c.Good {
		return hud.Guidance{Icon: "check", Text: c.Text}
	}
	return hud.Guidance{Icon: "warning", Text: c.Text}
}

func (c Consequence) node(l *ui.Layout) *ui.Node {
	ink := ui.Mix(ui.AmberDark, ui.Ink, 0.25)
	if c.Good {
		ink = ui.Mix(ui.WoodInk, ui.Ink, 0.3)
	}
	icon := l.Paint(func(f *ui.Frame, r ui.Rect) {
		if c.Text != "" {
			f.Icon(c.Guidance().Icon, r.At(7, r.H/2), 14, ink)
		}
	})
	return l.Row(icon.Width(19), l.Line(c.Text, ui.Bold(12.5, ink)).Grow(1)).AtLeast(0, consequenceHeight)
}
