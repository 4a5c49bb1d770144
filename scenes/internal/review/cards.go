package review

import (
	"slices"

	"sabreandbullet/game/background"
	"sabreandbullet/game/lang"
	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/replay"
	"sabreandbullet/rules/review"
	"sabreandbullet/scenes/internal/sheet"
	"sabreandbullet/scenes/internal/stage"
	"sabreandbullet/scenes/internal/ui"
)

// mostCards is how many turning points a review has, if the battle had as many turns.
const mostCards = 3

// card is a turning point with its picture.
type card struct {
	review.Point
	picture picture
}

// hand is the cards of one side, which are made one after another.
type hand struct {
	points []review.Point
	cards  []card
	coming background.Latest[int, laidOut]
}

type laidOut struct {
	picture picture
	before  battle.Events
	err     error
}

func (h *hand) complete() bool { return len(h.cards) == len(h.points) }

// deal works on the next card. If its picture cannot be made, the hand ends there.
func (h *hand) deal(f *ui.Frame, record *replay.Replay, side mission.Side) error {
	if h.complete() {
		return nil
	}
	point, m, plain := h.points[len(h.cards)], record.Mission, f.HighContrast
	made, ready := h.coming.Ask(point.Move, func(func()) laidOut {
		p, err := pictures.Of(m.Game)(m, point)
		if err != nil {
			return laidOut{err: err}
		}
		p.warm(plain)
		var audience battle.Audience
		audience[side] = true
		return laidOut{p, battle.Events(record.Until(point.Move-1).Events()).For(m, audience), nil}
	})
	switch {
	case !ready:
	case made.err != nil:
		h.points = h.points[:len(h.cards)]
	default:
		made.picture.catchUp(f, made.before)
		h.cards = append(h.cards, card{point, made.picture})
	}
	return made.err
}

func (h *hand) close() {
	h.coming.Drop()
	for _, c := range h.cards {
		c.picture.Close()
	}
}

// cardForm is how a card is laid out.
type cardForm struct {
	// wide puts the picture beside the words.
	wide bool
	// primary gives it the button that stands out.
	primary bool
}

// cards are the turning points, and blanks for those that are still to come.
func (s *Scene) cards(f *ui.Frame, wide bool) (nodes []*ui.Node) {
	h, count := s.hands[s.side], mostCards
	var dealt []card
	if h != nil {
		dealt, count = h.cards, len(h.points)
	}
	worst := 0
	for i, c := range dealt {
		if c.Edge < dealt[worst].Edge {
			worst = i
		}
	}
	for i := range count {
		if i < len(dealt) {
			nodes = append(nodes, s.card(f, dealt[i], i+1, cardForm{wide, i == worst}))
		} else {
			nodes = append(nodes, blankCard(f, i+1))
		}
	}
	return nodes
}

func blankCard(f *ui.Frame, number int) *ui.Node {
	l, height := f.Layout(), 380.0
	if f.Compact {
		height = 72
	}
	mark := l.Paint(func(f *ui.Frame, r ui.Rect) { f.Faded(0.5, func() { drawNumber(f, r.Centre(), 14, number) }) })
	row := l.Row(mark.Width(30), l.Text(f.T("review.looking"), ui.Plain(15, ui.Sepia))).Gap(10).Centred()
	return panel(f, l.Stack(row)).AtLeast(0, height)
}

func (s *Scene) card(f *ui.Frame, c card, number int, form cardForm) *ui.Node {
	l, id := f.Layout(), "point."+ui.Number(number)
	t := telling{c.Point, s.estimate.Record.Mission.Game, c.picture, s.stage.Settings.Units}
	title, sentence := t.title(f), t.sentence(f)
	when := f.T("review.round", lang.Int("n", c.Round)) + " · " + swingText(f, c.Swing)
	titleSize, textSize := 22.0, 15.5
	if f.Compact {
		titleSize, textSize = 19, 14.5
	}
	mark := l.Paint(func(f *ui.Frame, r ui.Rect) { drawNumber(f, r.Centre(), 14, number) })
	heading := l.Row(
		l.Line(title, ui.Heading(titleSize, ui.Ink)), l.Space().Grow(1),
		l.Line(when, ui.Bold(13.5, ui.Sepia)).AlignY(ui.Middle),
	).Gap(2).Wrap()
	if f.Compact {
		heading = l.Column(l.Line(title, ui.Heading(titleSize, ui.Ink)), l.Line(when, ui.Bold(13, ui.Sepia)))
	}
	head := l.Row(mark.Width(30), heading.Grow(1)).Gap(8)

	why := l.Row().Gap(11).AtLeast(0, 58)
	if !slim(f) {
		face := l.Paint(func(f *ui.Frame, r ui.Rect) { c.picture.drawFace(f, r, c.Unit) })
		why.Add(face.Width(56 * ui.PortraitAspect).Height(56).AlignY(ui.Start))
	}
	why.Add(l.Text(sentence, ui.Plain(textSize, ui.Ink)).AlignY(ui.Middle).Grow(1))
	why = sheet.Marked(f, id, title+". "+when+". "+sentence, why)

	again := ui.Button{Control: ui.Control{ID: "try." + ui.Number(number), Label: t.own(f, "review.try")}}
	again.Icon, again.Primary, again.Tip.Body = "rotate-left", form.primary, f.T("review.try_tip")
	if f.Compact {
		again.Icon, again.Size = "", 15
	}
	try := l.Button(again).OnPress(func() { s.tryAgain(c.Point) }).AlignY(ui.Middle).AtLeast(130, 0).Grow(1.4)
	foot := l.Row(s.shares(f, c.Point).AtLeast(140, 0).Grow(1), try).Gap(18).AtLeast(0, 60)

	drawn := s.picture(f, c, t)
	if form.wide {
		words := l.Column(head, why.Grow(1), foot).Gap(6)
		return panel(f, l.Row(drawn.Width(1).Grow(1), words.Width(1).AtLeast(300, 0).Grow(1)).Gap(14))
	}
	return panel(f, l.Column(head, drawn.Grow(1), why, foot).Gap(7))
}

func (s *Scene) tryAgain(p review.Point) {
	practice := stage.Practice{Record: s.estimate.Record, Moves: p.From, Side: s.side, First: p.After}
	s.stage.Practise(practice, s.stage.BackTo(s))
}

// shares splits a turning point's swing. The order that is judged stands apart from the side's others in its round,
// over what the ace's would have brought in its place.
func (s *Scene) shares(f *ui.Frame, p review.Point) *ui.Node {
	const size = 13.5
	v, turns, all := s.voice(), s.estimate.Turns, sharesOf(p.Swing)
	i := slices.IndexFunc(turns, func(t review.Turn) bool { return t.Move == p.Move })
	own := share{choice, p.Before, p.Before + review.Report{Turns: turns[i : i+1]}.Total(s.side).Choice}
	rows := f.Layout().Column().AlignY(ui.Middle)
	ace := v.namedRow(f, f.T("review.ace_order"), share{aces, own.from, own.to - p.Edge}, size)
	if others := (share{choice, own.to, all[0].to}); others.points() == 0 {
		rows.Add(v.shareRow(f, all[0], size), ace)
	} else {
		rows.Add(v.namedRow(f, f.T("review.this_order"), own, size), ace)
		rows.Add(v.namedRow(f, f.T("review.others"), others, size))
	}
	if all[1].points() != 0 {
		rows.Add(v.shareRow(f, all[1], size))
	}
	for _, share := range all[2:] {
		rows.Add(v.shareRow(f, share, size))
	}
	return rows
}

func (s *Scene) picture(f *ui.Frame, c card, t telling) *ui.Node {
	words := captions{played: s.voice().say(f, "review.played"), ace: f.T("review.ace"), units: t.units}
	if words.upshot = t.upshot(f, "tag"); c.Same {
		words.ace = f.T("review.ace_same")
	}
	height := 210.0
	if low(f) && !sheet.Narrow(f) {
		height = 176
	}
	return f.Layout().Paint(func(f *ui.Frame, r ui.Rect) {
		if f.Drawing() && r.Overlaps(f.Bounds) {
			f.Clip(r, func() { c.picture.draw(f, r, words) })
			f.Outline(r.Corners(), 1.4, ui.Ink)
		}
	}).AtLeast(0, height)
}
