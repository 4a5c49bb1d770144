package skymap

import (
	"math"
	"slices"

	"sabreandbullet/rules/dogfight"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/sprites"
	"sabreandbullet/sprites/ink"
)

// PlanLine is a plan's path in cells, from where it starts.
func PlanLine(start dogfight.Pose, legs []dogfight.TracedLeg) []ui.Point {
	line := []ui.Point{CellCentre(start.At)}
	for _, leg := range legs {
		if leg.Step.Kind == dogfight.Fly {
			line = append(line, CellCentre(leg.To.At))
		} else if leg.Step.Kind.Maneuver().Figure {
			line = append(line, figureLine(leg.Leg)...)
		}
	}
	return line
}

// figureLine draws a figure as if its height were laid over to one side, so that out and back do not hide each other.
func figureLine(leg dogfight.Leg) []ui.Point {
	const samples = 28
	path, sideways := figureMotion(leg), 1.3
	if kind := leg.Step.Kind; kind == dogfight.CombatLeft || kind == dogfight.CombatRight || kind == dogfight.BarrelRoll {
		sideways = 0
	}
	line := make([]ui.Point, samples)
	for i := range line {
		t := float64(i+1) / samples
		a := path(t)
		if kind := leg.Step.Kind; kind == dogfight.Immelmann || kind == dogfight.SplitS {
			a.height = math.Copysign(0.5, path(0.6).height) * math.Sin(2*math.Pi*t) * math.Sin(math.Pi*t) * 1.3
		}
		line[i] = a.at.Add(ink.Polar(HeadingAngle(leg.From.Heading)-math.Pi/2, a.height*sideways))
	}
	return line
}

// Ribbon draws a plan's path as a broad band with a chevron in each cell and a stud at each turn.
func (s *Map) Ribbon(f *ui.Frame, start dogfight.Pose, legs []dogfight.TracedLeg, livery ui.Livery) {
	if !f.Drawing() {
		return
	}
	k := min(max(s.Camera.Zoom()/CellZoom, 0.65), 1.2)
	line := ink.Rounded(s.Camera.Path(PlanLine(start, legs)), 9*k)
	shadow := make([]ui.Point, len(line))
	for i, p := range line {
		shadow[i] = p.Add(ui.Pt(4, 6))
	}
	f.Stroke(shadow, 18*k, ui.Fade(ui.Ink, 0.2))
	f.Stroke(line, 20*k, ui.White)
	f.Stroke(line, 15.5*k, livery.Dark)
	f.Stroke(line, 12.5*k, livery.Main)
	chevron := func(at ui.Point, angle float64) {
		back := at.Sub(ink.Polar(angle, 2*k))
		wing := ink.Polar(angle+math.Pi/2, 3.6*k)
		f.Stroke([]ui.Point{back.Sub(wing), at.Add(ink.Polar(angle, 2*k)), back.Add(wing)}, 2*k, ui.White)
	}
	for _, leg := range legs {
		if leg.Step.Kind == dogfight.Fly {
			for _, cell := range leg.Cells {
				chevron(s.OfCell(cell), HeadingAngle(leg.To.Heading))
			}
		} else if leg.Step.Kind.Maneuver().Figure {
			curve := s.Camera.Path(figureLine(leg.Leg))
			for i := 4; i < len(curve)-2; i += 6 {
				chevron(curve[i], curve[i+1].Sub(curve[i-1]).Angle())
			}
		}
	}
	for _, leg := range legs {
		if at := s.OfCell(leg.From.At); leg.Step.Kind.Maneuver().NeedsStraight > 0 {
			f.Disc(at, 9.5*k, livery.Dark)
			f.Disc(at, 7.5*k, ui.White)
			f.Disc(at, 3.2*k, livery.Main)
		}
	}
}

// Thread draws a plan's path as a thin broken line, for one that is only pointed at.
func (s *Map) Thread(f *ui.Frame, start dogfight.Pose, legs []dogfight.TracedLeg, livery ui.Livery) {
	line := ink.Rounded(s.Camera.Path(PlanLine(start, legs)), 9)
	f.Stroke(line, 7, ui.Fade(ui.White, 0.85))
	f.Dashed(line, 9, 5, 3.5, livery.Main)
}

// Ghost is [Map.DrawGhost], and keeps labels off it.
func (s *Map) Ghost(f *ui.Frame, c *Craft, at dogfight.Pose) {
	s.Labels.Reserve(ui.Around(s.OfCell(at.At), s.CraftSize()*0.74, s.CraftSize()*0.74))
	s.DrawGhost(f, c, at)
}

// DrawGhost draws an aircraft's outline where a plan would leave it.
func (s *Map) DrawGhost(f *ui.Frame, c *Craft, at dogfight.Pose) {
	pose := ui.Pose{At: s.OfCell(at.At), Size: s.CraftSize() * 0.92, Angle: HeadingAngle(at.Heading)}
	f.Aircraft(c.Machine.Type, c.Paint(), sprites.Ghost, pose)
}

// sectorEdge is the far edge of a gun's sector at a range. That is counted in steps, so the edge is part of a square.
func (s *Map) sectorEdge(from dogfight.Pose, cells int) (edge []ui.Point) {
	reach := (float64(cells) + 0.5) * s.Camera.Zoom()
	for _, offset := range []float64{-math.Pi / 8, 0, math.Pi / 8} {
		way := ink.Polar(HeadingAngle(from.Heading)+offset, 1)
		edge = append(edge, s.OfCell(from.At).Add(way.Mul(reach/max(math.Abs(way.X), math.Abs(way.Y)))))
	}
	return edge
}

// Flanks draws what a pilot's talents add to his guns' sector on either side, for a Run or for held fire.
func (s *Map) Flanks(f *ui.Frame, a *dogfight.Aircraft, from dogfight.Pose, held bool, livery ui.Livery) {
	band := a.FlankBand(held)
	if band == dogfight.NoBand {
		return
	}
	for _, side := range []int{-1, 1} {
		flank := from
		flank.Heading = from.Heading.Turned(side)
		shape := append(s.sectorEdge(flank, a.Machine.Gun.Reach(band)), s.OfCell(from.At))
		f.Fill(shape, ui.Fade(ui.Mix(ui.White, livery.Light, 0.6), 0.45))
		f.Outline(shape, 1.4, ui.Fade(livery.Main, 0.8))
	}
}

// Wedge draws a fixed gun's sector and its bands from a pose.
func (s *Map) Wedge(f *ui.Frame, gun dogfight.Gun, from dogfight.Pose, livery ui.Livery) {
	origin, inner := s.OfCell(from.At), s.sectorEdge(from, 0)
	for band := dogfight.Close; band >= dogfight.Long; band-- {
		outer := s.sectorEdge(from, gun.Reach(band))
		shape := []ui.Point{inner[2], inner[1], inner[0], outer[0], outer[1], outer[2]}
		f.Fill(shape, ui.Fade(ui.Mix(ui.White, livery.Light, 0.25+0.25*float64(band)), 0.34+0.12*float64(band)))
		f.Stroke(outer, 1.4, ui.Fade(livery.Main, 0.8))
		if !s.bandName(f, band, inner[0], outer[0], -1, livery) {
			s.bandName(f, band, inner[2], outer[2], 1, livery)
		}
		inner = outer
	}
	f.Stroke([]ui.Point{inner[0], origin, inner[2]}, 1.8, livery.Main)
}

// bandName letters one edge of a band, to its left for side -1. It reports false if there is no room.
func (s *Map) bandName(f *ui.Frame, band dogfight.Band, from, to ui.Point, side float64, livery ui.Livery) bool {
	style, name := ui.Caption(livery.Dark).Centred(), f.T("band."+band.String())
	if band.Modifier() != 0 {
		name += " " + ui.Signed(band.Modifier())
	}
	along := to.Sub(from)
	width, at := f.Width(name, style), from.Lerp(to, 0.5).Add(ink.Polar(along.Angle()+side*math.Pi/2, 10))
	crowded := func(c *Craft) bool {
		return c.airborne() && s.Camera.ToScreen(c.Place()).Sub(at).Len() < (width+s.CraftSize())*0.45
	}
	if width > along.Len()*0.95 || slices.ContainsFunc(s.Craft, crowded) {
		return false
	}
	style.Angle = math.Remainder(along.Angle()-math.Pi/2, math.Pi)
	s.Labels.Reserve(ui.Around(at, width*0.7, 20))
	f.Text(name, at, style)
	return true
}

// Zone hatches the cells under an enemy's ready gun and outlines them.
func (s *Map) Zone(f *ui.Frame, cells []dogfight.Covered, livery ui.Livery) {
	if !f.Drawing() {
		return
	}
	const northEast, east = dogfight.Heading(1), dogfight.Heading(2)
	bands := make(map[dogfight.Cell]dogfight.Band, len(cells))
	for _, c := range cells {
		bands[c.At] = c.Band
	}
	inside := func(c dogfight.Cell) bool { _, ok := bands[c]; return ok }
	corners := func(c dogfight.Cell) []ui.Point {
		return ui.Around(s.OfCell(c), s.Camera.Zoom(), s.Camera.Zoom()).Corners()
	}
	hatching := ui.Fade(livery.Main, 0.3)
	if f.HighContrast {
		hatching = livery.Dark
	}
	// Each row, diagonal and edge is one shape, not one for each of its cells.
	for _, c := range cells {
		first := corners(c.At)
		if last, ok := run(c.At, east, func(o dogfight.Cell) bool { return inside(o) && bands[o] == c.Band }); ok {
			f.Fill([]ui.Point{first[0], corners(last)[1], corners(last)[2], first[3]}, ui.Fade(livery.Main, 0.03+0.04*float64(c.Band)))
		}
		if last, ok := run(c.At, northEast, inside); ok {
			f.Line(first[3], corners(last)[1], 1, hatching)
		}
		for side, corner := range first {
			out := dogfight.Heading(2 * side)
			if last, ok := run(c.At, out.Turned(2), func(o dogfight.Cell) bool { return inside(o) && !inside(o.Ahead(out, 1)) }); ok {
				f.Line(corner, corners(last)[(side+1)%4], 1.6, ui.Fade(livery.Dark, 0.7))
			}
		}
	}
}

// run finds the end of the line of cells that belong, if one starts at first.
func run(first dogfight.Cell, way dogfight.Heading, belongs func(dogfight.Cell) bool) (last dogfight.Cell, starts bool) {
	if !belongs(first) || belongs(first.Ahead(way, -1)) {
		return first, false
	}
	for last = first; belongs(last.Ahead(way, 1)); {
		last = last.Ahead(way, 1)
	}
	return last, true
}

// Brackets draws the corners of a box round a target.
func Brackets(f *ui.Frame, at ui.Point, size float64, c ui.Colour) {
	arm := size * 0.2
	for _, corner := range ui.Around(at, size, size).Corners() {
		inward := at.Sub(corner).Mul(2 * arm / size)
		line := []ui.Point{corner.Add(ui.Pt(inward.X, 0)), corner, corner.Add(ui.Pt(0, inward.Y))}
		f.Stroke(line, 6, ui.White)
		f.Stroke(line, 2.6, c)
	}
}

// Spotlight rings the unit that is to be given orders.
func Spotlight(f *ui.Frame, at ui.Point, radius float64, livery ui.Livery) {
	f.Disc(at, radius, ui.Fade(ui.White, 0.55))
	f.Ring(at, radius, 2.2, livery.Main)
	f.Dashed(ink.Arc(at, radius+5, 0, 2*math.Pi, 40), 2.5, 5.5, 1.5, livery.Main)
}

// ReservePath keeps labels off a plan's path.
func (s *Map) ReservePath(legs []dogfight.TracedLeg) {
	for _, leg := range legs {
		for _, cell := range leg.Cells {
			s.Labels.Reserve(ui.Around(s.OfCell(cell), 14, 14))
		}
	}
}
