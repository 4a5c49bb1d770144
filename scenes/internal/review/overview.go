package review

import (
	"strings"

	"sabreandbullet/game/lang"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/review"
	"sabreandbullet/scenes/internal/estimate"
	"sabreandbullet/scenes/internal/sheet"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view"
)

// overview is the graph, and beside or under it what the whole battle comes to.
func (s *Scene) overview(f *ui.Frame, gap float64) *ui.Node {
	const leastAbreast = 620
	l := f.Layout()
	if s.estimate.Done && len(s.estimate.Turns) == 0 {
		return panel(f, sheet.Marked(f, "limit", s.limit(f), sheet.Nothing(f, "graph", s.limit(f))))
	}
	titleSize, height, aside := 24.0, 220.0, 400.0
	if f.Compact {
		titleSize, height, aside = 18, min(max(f.Bounds.H*0.3, 165), 260), max(236, f.Bounds.W*0.3)
	}
	head := l.Row(l.Line(s.voice().say(f, "review.title"), ui.Heading(titleSize, ui.Ink)).AlignY(ui.Middle).Grow(1))
	if !s.voice().yours {
		name := func(side mission.Side) string { return f.T("side." + side.String()) }
		head.Add(ui.Segments(f, "side", &s.side, []mission.Side{mission.Blue, mission.Red}, name).Width(190))
	}
	graph := l.Column(head.Gap(8).Wrap(), l.Paint(s.showGraph).AtLeast(0, height).Grow(1)).Gap(4)
	if f.Bounds.W < leastAbreast {
		return panel(f, graph.Add(s.account(f)))
	}
	return l.Row(panel(f, graph).Width(1).Grow(1), panel(f, s.account(f)).Width(aside).AtLeast(aside, 0)).Gap(gap)
}

// account answers the question, gives each cause's share of the whole, and says how far that can be trusted.
func (s *Scene) account(f *ui.Frame) *ui.Node {
	l, e, v := f.Layout(), s.estimate, s.voice()
	size, gap := 24.0, 9.0
	if f.Compact {
		size, gap = 18, 4
	}
	column, total := l.Column().Gap(gap), e.Total(s.side)
	if !f.Compact {
		column.Add(l.Line(f.T("review.question"), ui.Caption(ui.Sepia)).PadEach(0, 6, 0, 0))
	}
	switch {
	case !e.Done:
		meter := l.Paint(func(f *ui.Frame, r ui.Rect) {
			f.Meter(r.Inset(0, r.H/2-4), e.Progress, ui.Amber, ui.PaperShade)
		})
		column.Add(l.Row(l.Line(f.T("review.working"), ui.Heading(size, ui.Sepia)), meter.AtLeast(24, 0).Grow(1)).Gap(10))
	case e.Limit == review.Whole:
		verdict := v.verdict(f, total)
		column.Add(sheet.Marked(f, "verdict", verdict, l.Line(verdict, ui.Heading(size, ui.Ink))))
	}
	if !e.Done || e.Unjudged < len(e.Turns) {
		column.Add(s.totals(f, total))
	}
	if limit := s.limit(f); limit != "" {
		column.Add(sheet.Marked(f, "limit", limit, sheet.Iconed(f, "warning", limit, ui.Bold(size*0.62, ui.RedDark))))
	}
	note := f.T("review.estimate")
	return column.Add(l.Space().Grow(1), sheet.Marked(f, "estimate", note, l.Text(note, ui.Plain(size*0.58, ui.Sepia))))
}

// totals lists the shares of the whole battle. Where there is room, each has a bar from a common zero.
func (s *Scene) totals(f *ui.Frame, total review.Swing) *ui.Node {
	l, v, shares := f.Layout(), s.voice(), sharesOf(total)
	list, least, most := l.Column().Gap(1), 0.0, 0.0
	size := 16.0
	if f.Compact {
		size = 14
	}
	for _, share := range shares {
		least, most = min(least, share.to-share.from), max(most, share.to-share.from)
	}
	for _, share := range shares {
		if list.Add(v.shareRow(f, share, size)); view.Cramped(f) {
			continue
		}
		list.Add(l.Paint(func(f *ui.Frame, r ui.Rect) {
			r = ui.R(r.X+24, r.Y+2, r.W-24, size-1)
			unit := r.W / max(most-least, 0.3)
			zero, length := r.X-least*unit, (share.to-share.from)*unit
			f.Box(r, 2, ui.Fade(ui.PaperShade, 0.7))
			if share.points() != 0 {
				share.cause.paint(f, v.paint(), ui.R(zero+min(length, 0), r.Y, max(length, -length), r.H).Corners())
			}
			f.Line(ui.Pt(zero, r.Y-3), ui.Pt(zero, r.Bottom()+3), 1.4, ui.Ink)
		}).Height(size * 1.7))
	}
	if !f.Compact && s.estimate.Done {
		from, to := estimate.Percent(total.Before), estimate.Percent(total.After)
		whole := f.T("review.whole", lang.With("from", from), lang.With("to", to))
		list.Add(l.Text(whole, ui.Plain(14, ui.Ink)))
	}
	return list
}

// limit says what cannot be said of the battle, if anything.
func (s *Scene) limit(f *ui.Frame) string {
	switch e := s.estimate; {
	case e.Limit != review.Whole:
		return f.T("review.limit." + string(e.Limit))
	case e.Done && len(e.Turns) == 0:
		return f.T("review.limit.no_turns")
	case s.hands[s.side] != nil && len(s.points()) == 0:
		return f.T("review.limit.no_orders")
	}
	return ""
}

// summary is the graph in words.
func (s *Scene) summary(f *ui.Frame) string {
	v, total := s.voice(), s.estimate.Total(s.side)
	parts := []string{v.say(f, "review.title") + ": " + swingText(f, total)}
	for _, share := range sharesOf(total) {
		if s.estimate.Unjudged < len(s.estimate.Turns) {
			parts = append(parts, v.causeName(f, share.cause)+" "+ui.Signed(share.points()))
		}
	}
	return strings.Join(parts, ". ")
}
