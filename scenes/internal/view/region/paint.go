package region

import (
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"sabreandbullet/rules/dice"
	"sabreandbullet/rules/journey"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/sprites/ink"
)

var (
	fieldColours = []ui.Colour{
		{R: 229, G: 219, B: 176, A: 255}, {R: 222, G: 216, B: 170, A: 255}, {R: 232, G: 219, B: 170, A: 255},
		{R: 217, G: 215, B: 172, A: 255}, {R: 233, G: 224, B: 186, A: 255},
	}
	waterColour = ui.Colour{R: 166, G: 196, B: 192, A: 255}
	woodColour  = ui.Colour{R: 160, G: 177, B: 124, A: 255}
	rockColour  = ui.Colour{R: 196, G: 178, B: 138, A: 255}
	roofColour  = ui.Colour{R: 176, G: 104, B: 80, A: 255}

	// rivers are the Orsna and its tributaries, each from its source.
	rivers = [][]ui.Point{
		{{X: 850, Y: -20}, {X: 826, Y: 130}, {X: 858, Y: 240}, {X: 790, Y: 350}, {X: 832, Y: 470}, {X: 786, Y: 570}, {X: 812, Y: 660}, {X: 776, Y: 740}, {X: 800, Y: 830}},
		{{X: 480, Y: 70}, {X: 530, Y: 230}, {X: 500, Y: 350}, {X: 600, Y: 520}, {X: 700, Y: 545}, {X: 792, Y: 580}},
		{{X: 1330, Y: 250}, {X: 1230, Y: 390}, {X: 1050, Y: 430}, {X: 990, Y: 560}, {X: 900, Y: 640}, {X: 808, Y: 672}},
	}
)

// coastAt is the y of the shore, which has a bay at the river's mouth.
func coastAt(x float64) float64 {
	fromMouth := (x - 800) / 230
	return 880 - 92*math.Exp(-fromMouth*fromMouth) + 12*math.Sin(x/70) + 5*math.Sin(x/23)
}

// roadLine is a road on the sheet, from its first end. The worse the road, the more it winds.
func roadLine(region *journey.Region, index int) []ui.Point {
	const steps = 40
	road := region.Roads[index]
	from, to := sheetPoint(region.Place(road.Ends[0])), sheetPoint(region.Place(road.Ends[1]))
	across, bends := ui.Pt(from.Y-to.Y, to.X-from.X).Unit(), float64(region.Kinds[road.Kind].Turn)/15
	line := make([]ui.Point, steps+1)
	for i := range line {
		t := float64(i) / steps
		sway := 14*math.Sin(float64(index)*2.4) + 1.1*bends*math.Sin(t*bends*math.Pi+float64(index))
		line[i] = from.Lerp(to, t).Add(across.Mul(sway * math.Sin(t*math.Pi)))
	}
	return line
}

// painter paints part of the sheet in the sheet's units.
type painter struct {
	*ink.Pen
	region *journey.Region
	area   ui.Rect
	roads  [][]ui.Point
	// steps are what is still to be painted, in order. Each takes a millisecond or two.
	steps []func()
}

func newPainter(pen *ink.Pen, region *journey.Region, area ui.Rect) *painter {
	p := &painter{Pen: pen, region: region, area: area}
	for i := range region.Roads {
		p.roads = append(p.roads, roadLine(region, i))
	}
	p.then(func() { pen.Surface().Fill(fieldColours[0]) })
	p.fields()
	p.then(p.waters)
	p.scatter(13, p.treeOrReed)
	p.scatter(34, p.mountain)
	p.then(p.paintRoads)
	for _, place := range region.Places {
		p.then(func() { p.town(sheetPoint(place)) })
	}
	return p
}

func (p *painter) then(step func()) { p.steps = append(p.steps, step) }

// goOn paints as much as the frame can afford, and reports whether that was all.
func (p *painter) goOn(f *ui.Frame, sheet *ebiten.Image) bool {
	for len(p.steps) > 0 && f.Afford(func() { p.On(sheet, p.steps[0]) }) {
		p.steps = p.steps[1:]
	}
	return len(p.steps) == 0
}

func (p *painter) local(points ...ui.Point) []ui.Point {
	moved := make([]ui.Point, len(points))
	for i, point := range points {
		moved[i] = point.Sub(ui.Pt(p.area.X, p.area.Y))
	}
	return moved
}

// knot is a point of a jittered grid, and a number from 0 to 1 that belongs to it.
func knot(column, row int, pitch float64) (ui.Point, float64) {
	r := dice.New(uint64(column+1000), uint64(row+1000), uint64(pitch))
	share := func() float64 { return float64(r.IntN(1000)) / 1000 }
	return ui.Pt((float64(column)+0.7*share())*pitch, (float64(row)+0.7*share())*pitch), share()
}

// grid adds a step for each row.
func (p *painter) grid(pitch float64, visit func(column, row int)) {
	for row := int(math.Floor(p.area.Y/pitch)) - 2; float64(row-1)*pitch < p.area.Bottom(); row++ {
		p.then(func() {
			for column := int(math.Floor(p.area.X/pitch)) - 2; float64(column-1)*pitch < p.area.Right(); column++ {
				visit(column, row)
			}
		})
	}
}

func (p *painter) fields() {
	const pitch = 44
	p.grid(pitch, func(column, row int) {
		a, shade := knot(column, row, pitch)
		b, _ := knot(column+1, row, pitch)
		c, _ := knot(column+1, row+1, pitch)
		d, _ := knot(column, row+1, pitch)
		p.Fill(p.local(a, b, c, d), fieldColours[int(shade*float64(len(fieldColours)))])
		p.Stroke(p.local(d, a, b), 0.6, ui.Fade(ui.PaperEdge, 0.25))
	})
}

func (p *painter) waters() {
	for i, course := range rivers {
		line, width := p.local(ink.Rounded(course, 70)...), 3.5
		if i == 0 {
			width = 9
		}
		p.Stroke(line, width+2, ui.Fade(ui.WaterInk, 0.7))
		p.Stroke(line, width, waterColour)
	}
	var shore []ui.Point
	for x := p.area.X - 8; x < p.area.Right()+16; x += 8 {
		shore = append(shore, ui.Pt(x, coastAt(x)))
	}
	deep := max(p.area.Bottom(), 900) + 10
	for i := range shore[1:] {
		p.Fill(p.local(shore[i].Add(ui.Pt(-1, 0)), shore[i+1], ui.Pt(shore[i+1].X, deep), ui.Pt(shore[i].X-1, deep)),
			waterColour)
	}
	for ripple := range 4 {
		line := p.local(shore...)
		for i := range line {
			line[i].Y += float64(ripple*(ripple+3)) * 1.6
		}
		p.Stroke(line, 1.4-0.25*float64(ripple), ui.Fade(ui.WaterInk, 0.8-0.17*float64(ripple)))
	}
}

// scatter offers points all over the land, north first, so that what is nearer is painted over.
func (p *painter) scatter(pitch float64, paint func(at ui.Point, chance float64)) {
	p.grid(pitch, func(column, row int) {
		at, chance := knot(column, row, pitch)
		nearTown := slices.ContainsFunc(p.region.Places, func(town journey.Place) bool { return sheetPoint(town).Add(ui.Pt(0, 10)).Sub(at).Len() < 44 })
		if at.Y < coastAt(at.X)-8 && !nearTown {
			paint(at, chance)
		}
	})
}

// distanceTo is how far a point is from the middle part of the nearest road of a kind.
func (p *painter) distanceTo(kind string, at ui.Point) float64 {
	least := math.Inf(1)
	for i, road := range p.region.Roads {
		for j := 8; road.Kind == kind && j <= 32; j += 4 {
			least = min(least, p.roads[i][j].Sub(at).Len())
		}
	}
	return least
}

func (p *painter) treeOrReed(at ui.Point, chance float64) {
	copse := math.Sin(at.X/61+2*math.Sin(at.Y/97)) * math.Sin(at.Y/53+2*math.Sin(at.X/131))
	switch c := p.local(at)[0]; {
	case p.distanceTo("marsh", at) < 30+40*chance:
		if chance < 0.6 {
			p.Line(c.Add(ui.Pt(-6, 0)), c.Add(ui.Pt(6, 0)), 1, ui.Fade(ui.WaterInk, 0.7))
			for _, lean := range []float64{-0.6, 0, 0.6} {
				p.Line(c, c.Add(ink.Polar(lean, 5)), 0.9, ui.WoodInk)
			}
		}
	case p.distanceTo("forest", at) < 36+34*chance+22*copse, copse > 0.86 && at.Y > 150:
		radius := 6 + 3*chance
		p.Disc(c.Add(ui.Pt(1, 1.5)), radius+0.6, ui.Fade(ui.WoodInk, 0.75))
		p.Disc(c, radius, woodColour)
		p.Disc(c.Add(ui.Pt(-1.5, -2)), radius/2, ui.Fade(ui.Paper, 0.25))
	}
}

func (p *painter) mountain(at ui.Point, chance float64) {
	if at.Y > 40+60*chance-math.Abs(at.X-760)/7 && p.distanceTo("pass", at) > 40+45*chance {
		return
	}
	size := 17 + 14*chance
	peak, left, right, foot := at.Add(ui.Pt(0, -size)), at.Add(ui.Pt(-size, 4)), at.Add(ui.Pt(size, 4)), at.Add(ui.Pt(size/5, 7))
	p.Fill(p.local(left, peak, foot), ui.Paper)
	p.Fill(p.local(foot, peak, right), rockColour)
	for i := 1.0; i < 4; i++ {
		from := peak.Lerp(right, i/4.5)
		p.Stroke(p.local(from, from.Add(ui.Pt(-size/6, size*(4-i)/8))), 0.8, ui.Fade(ui.Sepia, 0.7))
	}
	p.Stroke(p.local(left, peak, right), 1.3, ui.Sepia)
}

func (p *painter) paintRoads() {
	for i, road := range p.region.Roads {
		switch line := p.local(p.roads[i]...); road.Kind {
		case "track":
			p.Stroke(line, 4.5, ui.Fade(ui.Paper, 0.7))
			p.Dashed(line, 8, 5, 2, ui.Sepia)
		case "highway":
			p.Stroke(line, 8.5, ui.Sepia)
			p.Stroke(line, 6, ui.AmberLight)
		default:
			p.Stroke(line, 5.5, ui.Sepia)
			p.Stroke(line, 3.4, ui.White)
		}
	}
}

func (p *painter) town(at ui.Point) {
	const houses = 7
	for i := range houses {
		angle := float64(i)*2*math.Pi/houses + at.X
		centre, long, wide := at.Add(ink.Polar(angle, 15+3*float64(i%2))), ink.Polar(angle+math.Pi/2, 4.6), ink.Polar(angle, 3)
		roof := p.local(centre.Add(long).Add(wide), centre.Add(long).Sub(wide), centre.Sub(long).Sub(wide), centre.Sub(long).Add(wide))
		p.Fill(roof, roofColour)
		p.Outline(roof, 0.8, ui.Ink)
	}
	for i, colour := range []ui.Colour{ui.Ink, ui.White, ui.Ink} {
		p.Disc(p.local(at)[0], []float64{8.5, 6.8, 3}[i], colour)
	}
}
