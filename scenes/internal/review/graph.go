package review

import (
	"math"
	"slices"

	"sabreandbullet/game/lang"
	"sabreandbullet/scenes/internal/estimate"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view"
)

// The least widths of a column, and of one that is a turning point.
const leastColumn, leastPointColumn = 24, 40

// graph draws the chance to win as a staircase, whose every step is a share of a swing.
type graph struct {
	voice
	plot    ui.Rect
	columns []column
	// boxes are the columns' places.
	boxes  []ui.Rect
	labels view.Labels
}

// showGraph lays the graph out in r, and reads off the column that is pointed at.
func (s *Scene) showGraph(f *ui.Frame, r ui.Rect) {
	if !s.estimate.HasCurve() {
		return
	}
	g := graph{voice: s.voice(), plot: r}
	g.plot.CutLeft(f.Width("100%", axisStyle) + 7)
	g.plot.CutRight(15)
	g.plot.CutTop(15)
	g.plot.CutBottom(22)
	points := s.points()
	most := int((g.plot.W - leastPointColumn*float64(len(points))) / leastColumn)
	g.columns = columnsOf(&s.estimate.Report, s.side, points, most)
	g.place()
	feel := f.Use(ui.Control{ID: "graph", Rect: r, Label: s.summary(f), Passive: true})
	if !f.Drawing() {
		return
	}
	g.labels.Room = g.plot.Inset(0, -4)
	g.drawGround(f)
	for i := range g.columns {
		g.drawSwing(f, i)
	}
	g.drawMarks(f)
	g.drawAxes(f)
	g.drawEnd(f)
	if i := slices.IndexFunc(g.boxes, func(box ui.Rect) bool { return box.Contains(f.Pointer()) }); feel.Hot && i >= 0 {
		g.drawReading(f, i, r)
	}
}

var axisStyle = ui.Bold(13, ui.Sepia)

// place shares the width out, with more for a turning point.
func (g *graph) place() {
	extra := min(leastPointColumn*float64(len(g.columns))/g.plot.W, 0.8)
	weight, total := func(c column) float64 { return 1 + extra*float64(min(c.point, 1)) }, 0.0
	for _, c := range g.columns {
		total += weight(c)
	}
	rest := g.plot
	for _, c := range g.columns {
		g.boxes = append(g.boxes, rest.CutLeft(g.plot.W*weight(c)/total))
	}
}

func (g *graph) y(chance float64) float64 { return g.plot.Bottom() - g.plot.H*min(max(chance, 0), 1) }

// bar is a share that is large enough to draw, between two places across.
type bar struct {
	share
	left, right float64
}

// bars sets a column's shares side by side in its middle.
func (g *graph) bars(i int) (bars []bar) {
	const widest, least = 32, 0.004
	for _, s := range sharesOf(g.columns[i].Swing) {
		if math.Abs(s.to-s.from) >= least {
			bars = append(bars, bar{share: s})
		}
	}
	box := g.boxes[i]
	width := min(box.W*0.8/float64(max(len(bars), 2)), widest)
	for j := range bars {
		bars[j].left = box.Centre().X + width*(float64(j)-float64(len(bars))/2)
		bars[j].right = bars[j].left + width
	}
	return bars
}

// line is the chance across a column: level between its bars, and sloping over what has not been split.
func (g *graph) line(i int) []ui.Point {
	c, box := g.columns[i], g.boxes[i]
	line := []ui.Point{ui.Pt(box.X, g.y(c.Before))}
	for _, b := range g.bars(i) {
		// It runs along the foot of a bar.
		x := b.right
		if b.to < b.from {
			x = b.left
		}
		line = append(line, ui.Pt(x, g.y(b.from)), ui.Pt(x, g.y(b.to)))
	}
	return append(line, ui.Pt(box.Right(), g.y(c.After)))
}

func (g *graph) drawGround(f *ui.Frame) {
	area := []ui.Point{g.plot.At(g.plot.W, g.plot.H), g.plot.At(0, g.plot.H)}
	for i, c := range g.columns {
		if c.point > 0 {
			f.Fill(g.boxes[i].Corners(), ui.White)
			f.Outline(g.boxes[i].Corners(), 0.8, ui.Fade(ui.PaperEdge, 0.7))
		}
		area = append(area, g.line(i)...)
	}
	f.Fill(withoutSpikes(area), ui.Fade(ui.LiveryOf(g.paint()).Light, 0.36))
	for quarter := range 5 {
		y, strength := g.y(float64(quarter)/4), 0.22
		if quarter%2 == 0 {
			strength = 0.5
		}
		f.Line(ui.Pt(g.plot.X, y), ui.Pt(g.plot.Right(), y), 1, ui.Fade(ui.Sepia, strength))
		if quarter%2 == 0 || g.plot.H > 170 {
			f.Text(estimate.Percent(float64(quarter)/4), ui.Pt(g.plot.X-7, y), axisStyle.Ended())
		}
	}
}

// withoutSpikes keeps only the ends of each upright run. An outline that goes up and straight back cannot be filled.
func withoutSpikes(outline []ui.Point) (kept []ui.Point) {
	const hair = 0.01
	for _, p := range outline {
		if n := len(kept); n >= 2 && math.Abs(kept[n-1].X-p.X) < hair && math.Abs(kept[n-2].X-p.X) < hair {
			kept = kept[:n-1]
		}
		if n := len(kept); n == 0 || math.Abs(kept[n-1].X-p.X)+math.Abs(kept[n-1].Y-p.Y) >= hair {
			kept = append(kept, p)
		}
	}
	return kept
}

func (g *graph) drawSwing(f *ui.Frame, i int) {
	c, box, bars := g.columns[i], g.boxes[i], g.bars(i)
	from, to := ui.Pt(box.X, g.y(c.Before)), ui.Pt(box.Right(), g.y(c.After))
	if len(bars) == 0 {
		f.Line(from, to, 2, ui.Ink)
	} else {
		last := bars[len(bars)-1]
		f.Line(from, ui.Pt(bars[0].left, from.Y), 2, ui.Ink)
		f.Line(ui.Pt((last.left+last.right)/2, g.y(last.to)), to, 2, ui.Ink)
	}
	for j, b := range bars {
		foot, head, middle := g.y(b.from), g.y(b.to), (b.left+b.right)/2
		if j+1 < len(bars) {
			f.Line(ui.Pt(middle, head), ui.Pt(b.right, head), 1.2, ui.Ink)
		}
		shoulder := head + math.Copysign(min(math.Abs(foot-head)*0.5, (b.right-b.left)*0.3), foot-head)
		shape := []ui.Point{
			ui.Pt(b.left, foot), ui.Pt(b.left, shoulder), ui.Pt(middle, head), ui.Pt(b.right, shoulder), ui.Pt(b.right, foot),
		}
		b.cause.paint(f, g.paint(), shape)
		g.labels.Reserve(view.Bounds(shape...))
	}
	reserve(&g.labels, []ui.Point{from, to})
	if box.W > 40 || i == 0 {
		f.Disc(from, 4.2, ui.Paper)
		f.Disc(from, 3.2, ui.Ink)
	}
}

// drawMarks numbers the turning points, and where there is room gives their shares.
func (g *graph) drawMarks(f *ui.Frame) {
	const radius, roomForFigures = 13, 56
	for i, c := range g.columns {
		if c.point == 0 {
			continue
		}
		// The number keeps to the end of the column that the line leaves free.
		at := g.boxes[i].At(g.boxes[i].W/2, 0)
		if max(c.Before, c.After) > 0.88 && min(c.Before, c.After) > 0.25 {
			at.Y = g.plot.Bottom() - radius - 4
		}
		drawNumber(f, at, radius, c.point)
		g.labels.Reserve(ui.Around(at, 2*radius, 2*radius))
		for _, b := range g.bars(i) {
			if g.boxes[i].W >= roomForFigures && b.points() != 0 {
				g.drawFigure(f, b)
			}
		}
	}
}

func (g *graph) drawFigure(f *ui.Frame, b bar) {
	text, style := ui.Signed(b.points()), ui.Bold(15, b.cause.ink(g.paint())).Centred().Haloed(ui.White)
	width, middle := f.Width(text, style), (b.left+b.right)/2
	top, foot := g.y(max(b.from, b.to))-12, g.y(min(b.from, b.to))+12
	if b.to < b.from {
		top, foot = foot, top
	}
	for _, shift := range []float64{0, -7, 7, -14, 14} {
		for _, y := range []float64{top, foot} {
			if box := ui.Around(ui.Pt(middle+shift, y), width-2, 13); g.labels.Claim(box) {
				f.Text(text, box.Centre(), style)
				return
			}
		}
	}
}

// drawNumber is the mark that a turning point has on the graph and on its card.
func drawNumber(f *ui.Frame, at ui.Point, radius float64, n int) {
	f.Disc(at, radius, ui.Brass)
	f.Disc(at, radius-1.5, ui.Ink)
	f.Text(ui.Number(n), at, ui.Bold(radius*1.1, ui.Paper).Centred())
}

// drawAxes numbers the rounds: those of the turning points, and then as many others as have room.
func (g *graph) drawAxes(f *ui.Frame) {
	y := g.plot.Bottom() + 14
	row := view.Labels{Room: ui.R(g.plot.X-40, y-10, g.plot.W+55, 20)}
	if word := f.T("common.round"); g.plot.W > 420 {
		f.Text(word, ui.Pt(g.plot.X-2, y), ui.Plain(12, ui.Sepia).Ended())
	}
	var numbered []int
	for _, ofPoints := range []bool{true, false} {
		for i, c := range g.columns {
			if (c.point > 0) != ofPoints || !ofPoints && slices.Contains(numbered, c.Round) {
				continue
			}
			style, text := ui.Plain(13, ui.Sepia).Centred(), ui.Number(c.Round)
			if ofPoints {
				style = ui.Bold(14, ui.Ink).Centred()
			}
			if box := ui.Around(ui.Pt(g.boxes[i].Centre().X, y), f.Width(text, style)+6, 14); row.Claim(box) {
				numbered = append(numbered, c.Round)
				f.Text(text, box.Centre(), style)
			}
		}
	}
}

// drawEnd marks how the battle ended.
func (g *graph) drawEnd(f *ui.Frame) {
	after := g.columns[len(g.columns)-1].After
	at, icon, fill := ui.Pt(g.plot.Right(), g.y(after)), "minus", ui.SlateLight
	switch estimate.Points(after) {
	case 100:
		icon, fill = "flag", ui.LiveryOf(g.paint()).Main
	case 0:
		icon, fill = "close", ui.Ink
	}
	f.Disc(at, 12.5, ui.White)
	f.Disc(at, 11, fill)
	f.Icon(icon, at, 13, ui.White)
}

// drawReading gives a column's figures on a slip beside it.
func (g *graph) drawReading(f *ui.Frame, i int, room ui.Rect) {
	c, box, l := g.columns[i], g.boxes[i], f.Layout()
	f.Outline(box.Corners(), 1.4, ui.Ink)
	when := f.T("review.round", lang.Int("n", c.Round))
	if c.lastRound > c.Round {
		when = f.T("review.rounds", lang.Int("first", c.Round), lang.Int("last", c.lastRound))
	}
	rows := l.Column(l.Line(when+" · "+swingText(f, c.Swing), ui.Bold(13, ui.Ink))).Gap(2).Pad(10, 7)
	if math.Abs(c.Unsplit) < 0.005 {
		for _, s := range sharesOf(c.Swing) {
			rows.Add(g.shareRow(f, s, 13))
		}
	}
	slip := l.Stack(l.Paint(func(f *ui.Frame, r ui.Rect) { f.Slip(r, ui.White) }), rows)
	size := slip.Size(room)
	place := ui.R(box.Right()+8, g.plot.Y+6, size.X, size.Y)
	if box.Centre().X > room.Centre().X {
		place.X = box.X - 8 - size.X
	}
	if c.Before+c.After > 1 {
		place.Y = g.plot.Bottom() - 6 - size.Y
	}
	slip.Show(place.Within(room))
}
