package skymap

import (
	"cmp"
	"slices"

	"sabreandbullet/game/background"
	"sabreandbullet/rules/dogfight"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view"
)

// region is a set of cells, holes and all, as the few shapes that draw it. They are in cells.
// Its border is a curve that has the middle of each of its cells on one side, and of every other cell on the other.
type region struct {
	// rows are its unbroken stretches from west to east, the longest first.
	rows    []ui.Rect
	borders [][]ui.Point
	// strips cover it. Each lies between the middles of two rows of cells.
	strips [][]ui.Point
}

// exit is a step out of a region, from one of its cells. The border cuts each such step once.
type exit struct {
	from dogfight.Cell
	way  dogfight.Heading
}

func (e exit) at(share float64) ui.Point {
	return CellCentre(e.from).Lerp(CellCentre(e.from.Ahead(e.way, 1)), share)
}

// next is the exit that follows, with the region on the right hand.
func (e exit) next(set cellSet) exit {
	ahead := e.from.Ahead(e.way.Turned(2), 1)
	switch corner := ahead.Ahead(e.way, 1); {
	case set.has(corner):
		return exit{corner, e.way.Turned(-2)}
	case set.has(ahead):
		return exit{ahead, e.way}
	}
	return exit{e.from, e.way.Turned(2)}
}

func newRegion(cells []dogfight.Cell) (r region) {
	background.Pause()
	set, cuts := setOf(cells), map[exit]ui.Point{}
	for _, c := range cells {
		if last, starts := run(c, dogfight.East, set.has); starts {
			r.rows = append(r.rows, ui.R(float64(c.X), float64(c.Y), float64(last.X-c.X+1), 1))
		}
		for side := range 4 {
			first := exit{c, dogfight.Heading(2 * side)}
			if set.has(c.Ahead(first.way, 1)) {
				continue
			}
			if _, done := cuts[first]; !done {
				r.borders = append(r.borders, blunted(traced(first, set, cuts)))
			}
		}
	}
	r.strips = strips(cells, set, cuts)
	slices.SortStableFunc(r.rows, func(a, b ui.Rect) int { return cmp.Compare(b.W, a.W) })
	return r
}

// traced goes round a border from an exit, and slides each of its cuts toward the curve through the four beside it.
func traced(first exit, set cellSet, cuts map[exit]ui.Point) []ui.Point {
	// A cut keeps this far from the middles of cells, so that none is in doubt.
	const passes, margin = 10, 0.25
	loop := []exit{first}
	for e := first.next(set); e != first; e = e.next(set) {
		loop = append(loop, e)
	}
	line := make([]ui.Point, len(loop))
	for i, e := range loop {
		line[i] = e.at(0.5)
	}
	beside := func(i, by int) ui.Point { return line[(i+by)%len(line)].Lerp(line[(i+len(line)-by)%len(line)], 0.5) }
	// A border round a cell or two would only shrink.
	for pass := 0; pass < passes && len(loop) > 8; pass++ {
		for i, e := range loop {
			wanted, step := beside(i, 2).Lerp(beside(i, 1), 1.2).Sub(e.at(0)), e.at(1).Sub(e.at(0))
			line[i] = e.at(min(max(wanted.X*step.X+wanted.Y*step.Y, margin), 1-margin))
		}
	}
	for i, e := range loop {
		cuts[e] = line[i]
	}
	return line
}

// blunted cuts each corner off a closed line. A lone cell is then round, and not red's diamond.
func blunted(line []ui.Point) []ui.Point {
	out := make([]ui.Point, 0, 2*len(line))
	for i, p := range line {
		next := line[(i+1)%len(line)]
		out = append(out, p.Lerp(next, 0.27), p.Lerp(next, 0.73))
	}
	return out
}

// strips cuts a region along the middles of its rows, which leaves pieces with no holes.
func strips(cells []dogfight.Cell, set cellSet, cuts map[exit]ui.Point) (all [][]ui.Point) {
	// A strip is known by the cells along its top.
	touches := func(top dogfight.Cell) bool { return set.has(top) || set.has(top.Ahead(dogfight.South, 1)) }
	// rim is where a strip's edge passes a cell, going from one side of it to the other.
	rim := func(c dogfight.Cell, inward, from dogfight.Heading) (points []ui.Point) {
		if !set.has(c) {
			return []ui.Point{cuts[exit{c.Ahead(inward, 1), inward.Reversed()}]}
		}
		for _, way := range []dogfight.Heading{from, from.Reversed()} {
			if !set.has(c.Ahead(way, 1)) {
				points = append(points, cuts[exit{c, way}])
			}
		}
		return points
	}
	for _, c := range cells {
		tops := []dogfight.Cell{c}
		if above := c.Ahead(dogfight.North, 1); !set.has(above) {
			tops = append(tops, above)
		}
		for _, first := range tops {
			last, starts := run(first, dogfight.East, touches)
			if !starts {
				continue
			}
			var upper, lower []ui.Point
			for i := range last.X - first.X + 1 {
				upper = append(upper, rim(first.Ahead(dogfight.East, i), dogfight.South, dogfight.West)...)
				under := last.Ahead(dogfight.West, i).Ahead(dogfight.South, 1)
				lower = append(lower, rim(under, dogfight.North, dogfight.East)...)
			}
			all = append(all, append(upper, lower...))
		}
	}
	return all
}

func (r region) fill(f *ui.Frame, camera *view.Camera, c ui.Colour) {
	for _, strip := range r.strips {
		outline := camera.Path(strip)
		for i, p := range outline {
			// On whole pixels, strips meet without a seam.
			outline[i].Y = float64(f.Pixels(p.Y)) / f.Scale
		}
		f.Fill(outline, c)
	}
}

func (r region) outline(f *ui.Frame, camera *view.Camera, width float64, c ui.Colour) {
	for _, border := range r.borders {
		f.Outline(camera.Path(border), width, c)
	}
}
