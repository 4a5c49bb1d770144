package hud

import "sabreandbullet/scenes/internal/ui"

const briefHead, briefRow = 24, 18

// Brief is a [ChoiceCard] with two figures, always in the same places: what is gained, and what is risked.
type Brief struct {
	ChoiceCard
	Title      string
	Gain, Cost BriefFigure
	// Felt is told what the player does to the card.
	Felt func(ui.Feel)
}

// BriefFigure is one line of a [Brief].
type BriefFigure struct {
	Name, Value string
	// Faint is for a figure that is nought, or not yet known.
	Faint bool
}

// Node is the card, as wide as its words need.
func (b Brief) Node(f *ui.Frame) *ui.Node {
	l := f.Layout()
	b.head = briefHead
	face := l.Paint(func(f *ui.Frame, r ui.Rect) {
		b.Rect = r
		_, feel := b.Show(f)
		b.Felt(feel)
	})
	title := l.Line(b.Title, ui.Heading(15, b.Ink())).Height(briefHead)
	rows := l.Column(title, b.Gain.node(l, ui.Blue), b.Cost.node(l, ui.RedDark))
	return l.Stack(face, rows.PadEach(6, 0, 6, 3)).Grow(1)
}

// BriefRow sets cards side by side. One alone takes half the row, so that its figures stay near their names.
func BriefRow(l *ui.Layout, cards []*ui.Node) *ui.Node {
	row := l.Row(cards...).Gap(4)
	if len(cards) == 1 {
		row.Add(l.Space().Grow(1))
	}
	return row
}

func (b BriefFigure) node(l *ui.Layout, c ui.Colour) *ui.Node {
	if b.Faint {
		c = ui.PaperEdge
	}
	name, value := l.Line(b.Name, ui.Plain(12, ui.Sepia)), l.Line(b.Value, ui.Bold(13, c).Ended())
	return l.Row(name, value.Grow(1)).Gap(3).AtLeast(0, briefRow)
}
