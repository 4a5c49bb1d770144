package road

import (
	"math"
	"slices"

	"sabreandbullet/audio"
	"sabreandbullet/rules/pursuit"
	"sabreandbullet/scenes/internal/hud"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view/roadmap"
)

// charting reports whether the chart is open: by its key, or because the player has picked a mark.
func (s *Scene) charting() bool {
	p := s.planner
	return p != nil && (s.tuning || p.mark > 0 && !p.advised)
}

// chartBox is where the chart lies over the map. It is empty while the chart is closed.
func (s *Scene) chartBox(l hud.Layout) ui.Rect {
	const width, height = 430, 122
	room := l.Clear
	switch {
	case !s.charting() || l.Folded && (s.Log.Open || room.H < 2.6*height && l.Opened):
		return ui.Rect{}
	case l.Folded && l.Sideways:
		room = room.CutRight(min(width, max(room.W/2, min(room.W, 290))))
		fallthrough
	case l.Folded:
		return room.CutBottom(min(height, room.H))
	}
	return ui.R(l.Orders.X, l.Bar.Y-height-4, width, height)
}

func (c console) tuneKey() hud.Order {
	f := c.f
	b := ui.Button{Icon: "tune", On: c.charting()}
	b.Control = ui.Control{ID: "tune", Label: f.T("road.pace.tune"), Why: c.NotNow(f)}
	b.Tip = ui.Tip{Title: f.T("road.chart.title"), Body: f.T("road.pace.tune_tip")}
	return hud.Order{Button: b, Do: func(ui.Rect) {
		c.tuning, c.planner.mark = !b.On, 0
		c.FoldAway(f)
	}}
}

// chart has a column for each mark of a plan, as high as its speed.
type chart struct {
	plot    ui.Rect
	columns int
	top     pursuit.Speed

	planner *planner
	car     *roadmap.Car
	units   roadmap.Measures
}

// The floor leaves room for the figures under the slowest speed, and the ceiling for the handle over the fastest.
const chartFloor, chartCeiling = 17, 7

func (c chart) column(mark int) ui.Rect { return c.plot.Column(mark, c.columns, 1) }

// y gives the classes below a crawl half the room, since few plans use them.
func (c chart) y(speed pursuit.Speed) float64 {
	level := func(s pursuit.Speed) float64 { return float64(2*s - min(s, pursuit.Crawl)) }
	return c.plot.Bottom() - chartFloor - (c.plot.H-chartFloor-chartCeiling)*level(min(speed, c.top))/level(c.top)
}

func (c chart) markAt(x float64) int { return int((x - c.plot.X) / c.plot.W * float64(c.columns)) }

func (c chart) speedAt(y float64) (speed pursuit.Speed) {
	for speed < c.top && y < (c.y(speed)+c.y(speed+1))/2 {
		speed++
	}
	return speed
}

// between is the part of a column between two speeds.
func (c chart) between(mark int, high, low pursuit.Speed) []ui.Point {
	column := c.column(mark)
	return ui.R(column.X, c.y(high), column.W, c.y(low)-c.y(high)).Corners()
}

func (s *Scene) showChart(f *ui.Frame, r ui.Rect) {
	if r.W == 0 {
		return
	}
	f.DarkPanel(r)
	r = r.Inset(9, 9)
	p, names := s.planner, r.CutBottom(16)
	f.Box(r, 4, ui.Slate)
	if p.orders.Circle {
		f.Label(s.due.Say(f, "road.chart.circling"), r.Inset(14, 4), ui.Plain(14, ui.Paper).Centred())
		return
	}
	c := chart{plot: r.Inset(2, 0), columns: p.columns, top: s.due.Machine.Top}
	c.planner, c.car, c.units = p, s.due, s.view.Measures()
	feel := f.Use(ui.Control{ID: "chart", Rect: r, Passive: true})
	if f.Live() {
		c.drag(f, feel)
	}
	for mark := 1; mark < len(p.outlook.Marks); mark++ {
		f.Landmark("mark."+ui.Number(mark), s.view.Measures().Speed(p.outlook.Marks[mark].Speed), ui.Pt(c.column(mark).Centre().X, c.y(p.outlook.Marks[mark].Speed)))
	}
	f.Use(ui.Control{ID: "chart.legend", Rect: names, Passive: true, Tip: ui.Tip{Title: f.T("road.chart.title") + ", " + s.view.Measures().SpeedUnit(f), Body: f.T("road.chart.tip")}})
	if f.Drawing() {
		c.drawColumns(f)
		c.drawSegmentOdds(f, names)
	}
}

// drag lets the pointer draw the speeds, and the wheel change the one under it.
func (c chart) drag(f *ui.Frame, feel ui.Feel) {
	p, pointer := c.planner, f.In.Pointer
	mark := min(max(c.markAt(f.Pointer().X), 1), len(p.outlook.Marks)-1)
	if p.dragging = p.dragging && feel.Down; mark < 1 {
		return
	}
	before := p.outlook.Marks[mark].Speed
	switch speed := c.speedAt(f.Pointer().Y); {
	case feel.Down && (pointer.Pressed || mark != p.mark || speed != before && pointer.Moved):
		p.drag(mark, speed)
	case feel.Hot && pointer.Notches != 0:
		p.setMark(mark, max(before+pursuit.Speed(pointer.Notches), 0))
	}
	if mark < len(p.outlook.Marks) && p.outlook.Marks[mark].Speed != before {
		f.Sound.Play(audio.Tick, 0)
	}
}

func (c chart) drawColumns(f *ui.Frame) {
	p, livery := c.planner, ui.LiveryOf(c.car.Paint())
	for speed := range c.top + 1 {
		f.Line(ui.Pt(c.plot.X, c.y(speed)), ui.Pt(c.plot.Right(), c.y(speed)), 1, ui.Fade(ui.SlateLight, 0.6))
	}
	var normals []ui.Point
	for i, mark := range p.outlook.Marks {
		if mark.Segment == pursuit.NoSegment {
			f.Icon("flag", c.column(i).Centre(), 18, ui.Amber)
			break
		}
		column, normal := c.column(i), p.state.Course.Normal(mark.Segment, &c.car.Machine, p.orders.DriftAt(mark.Segment))
		normals = append(normals, ui.Pt(column.X, c.y(normal)), ui.Pt(column.Right(), c.y(normal)))
		fill, leaving := livery.Main, mark.Speed-pursuit.Speed(mark.Shed)
		if i == 0 || i > p.outlook.Reached {
			fill = ui.Mix(livery.Main, ui.Slate, 0.6)
		}
		f.Fill(ui.R(column.X, c.y(leaving), column.W, column.Bottom()-c.y(leaving)).Corners(), fill)
		if leaving > normal {
			f.Fill(c.between(i, leaving, normal), ui.Orange)
		}
		if mark.Shed > 0 {
			f.Fill(c.between(i, mark.Speed, leaving), ui.Fade(ui.AmberLight, 0.35))
			f.Icon("drift", ui.Pt(column.Centre().X, c.y(leaving)+12), min(column.W, 18), ui.White)
		}
	}
	var speeds []figure
	for i, mark := range p.outlook.Marks {
		if mark.Segment != pursuit.NoSegment {
			column := c.column(i)
			speeds = append(speeds, figure{c.units.Speed(mark.Speed), column.CutBottom(18), ui.White})
		}
	}
	drawFigures(f, speeds)
	f.Dashed(normals, 4, 3, 1.4, ui.Paper)
	for i := 1; i < len(p.outlook.Marks) && p.outlook.Marks[i].Segment != pursuit.NoSegment; i++ {
		column := c.column(i)
		handle := ui.Around(ui.Pt(column.Centre().X, c.y(p.outlook.Marks[i].Speed)), min(column.W-4, 22), 6)
		if i == p.mark {
			f.Edge(column, 2, 2, ui.White)
		}
		f.Box(handle.Inset(-1, -1), 4, ui.Ink)
		f.Box(handle, 3, ui.White)
	}
}

// drawSegmentOdds writes each segment's chance under its two marks.
func (c chart) drawSegmentOdds(f *ui.Frame, row ui.Rect) {
	var chances []figure
	for _, odds := range c.planner.outlook.Segments {
		under := ui.R(c.column(odds.Mark).X, row.Y+2, c.column(odds.Mark).W*2+1, row.H-2)
		f.Line(under.At(2, 0), under.At(under.W-2, 0), 1.5, tint(odds))
		chances = append(chances, figure{ui.Percent(odds.Chance.Float()), under.Move(0, 2), tint(odds)})
	}
	drawFigures(f, chances)
}

// figure is a number in a row of them.
type figure struct {
	text   string
	box    ui.Rect
	colour ui.Colour
}

// drawFigures writes a row of numbers. Where they would be cramped, a run of equal ones is written once.
func drawFigures(f *ui.Frame, row []figure) {
	const size = 12
	width := func(n figure) float64 { return f.Width(n.text, ui.Bold(size, n.colour)) + 2 }
	cramped := slices.ContainsFunc(row, func(n figure) bool { return width(n) > n.box.W })
	written := math.Inf(-1)
	for i := 0; i < len(row); i++ {
		n := row[i]
		for ; cramped && i+1 < len(row) && row[i+1].text == n.text; i++ {
			n.box.W = row[i+1].box.Right() - n.box.X
		}
		style := ui.Bold(min(size, math.Round(2*size*n.box.W/width(n))/2), n.colour).Centred()
		// Text that may not shrink any further gives way to its neighbour.
		if half := f.Width(n.text, style) / 2; n.box.Centre().X-half >= written+2 {
			f.Text(n.text, n.box.Centre(), style)
			written = n.box.Centre().X + half
		}
	}
}
