package skymap

import (
	"cmp"
	"slices"

	"sabreandbullet/rules/dogfight"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view"
)

// region is a set of cells, holes and all, as the few shapes that draw it. They are in cells.
type region struct {
	// rows are its unbroken stretches from west to east, the longest first.
	rows  []ui.Rect
	edges [][2]ui.Point
}

func setOf(cells []dogfight.Cell) map[dogfight.Cell]bool {
	set := make(map[dogfight.Cell]bool, len(cells))
	for _, c := range cells {
		set[c] = true
	}
	return set
}

func newRegion(cells []dogfight.Cell) (r region) {
	set := setOf(cells)
	corners := func(c dogfight.Cell) []ui.Point { return ui.Around(CellCentre(c), 1, 1).Corners() }
	for _, c := range cells {
		if last, starts := run(c, dogfight.East, func(o dogfight.Cell) bool { return set[o] }); starts {
			r.rows = append(r.rows, ui.R(float64(c.X), float64(c.Y), float64(last.X-c.X+1), 1))
		}
		for side := range 4 {
			out := dogfight.Heading(2 * side)
			borders := func(o dogfight.Cell) bool { return set[o] && !set[o.Ahead(out, 1)] }
			if last, starts := run(c, out.Turned(2), borders); starts {
				r.edges = append(r.edges, [2]ui.Point{corners(c)[side], corners(last)[(side+1)%4]})
			}
		}
	}
	slices.SortStableFunc(r.rows, func(a, b ui.Rect) int { return cmp.Compare(b.W, a.W) })
	return r
}

func (r region) fill(f *ui.Frame, camera *view.Camera, c ui.Colour) {
	// On whole pixels, rows meet without a seam.
	whole := func(p ui.Point) ui.Point {
		at := camera.ToScreen(p)
		return ui.Pt(float64(f.Pixels(at.X)), float64(f.Pixels(at.Y))).Mul(1 / f.Scale)
	}
	for _, row := range r.rows {
		if box := view.Bounds(whole(row.At(0, 0)), whole(row.At(row.W, 1))); box.Overlaps(camera.Port) {
			f.Fill(box.Corners(), c)
		}
	}
}

func (r region) outline(f *ui.Frame, camera *view.Camera, width float64, c ui.Colour) {
	for _, edge := range r.edges {
		f.Line(camera.ToScreen(edge[0]), camera.ToScreen(edge[1]), width, c)
	}
}

// Reach is where a turn can end: with no roll, and with one.
type Reach struct {
	free, risky, whole region
	// calm is free with the lone risky cells in it filled in, which would make a lattice of its outline.
	calm region
}

// NewReach sorts the ends that lie on the map into their regions.
func NewReach(sky dogfight.Sky, ends []dogfight.End) Reach {
	var free, risky []dogfight.Cell
	for _, end := range ends {
		switch {
		case !sky.Contains(end.At):
		case end.Risk > 0:
			risky = append(risky, end.At)
		default:
			free = append(free, end.At)
		}
	}
	return Reach{
		free: newRegion(free), risky: newRegion(risky), whole: newRegion(slices.Concat(free, risky)),
		calm: newRegion(slices.Concat(free, islands(risky, free))),
	}
}

// islands are those of some cells that lie between two of the others.
func islands(cells, others []dogfight.Cell) (lone []dogfight.Cell) {
	around := setOf(others)
	between := func(c dogfight.Cell, way dogfight.Heading) bool {
		return around[c.Ahead(way, 1)] && around[c.Ahead(way, -1)]
	}
	for _, c := range cells {
		if between(c, dogfight.North) || between(c, dogfight.East) {
			lone = append(lone, c)
		}
	}
	return lone
}

// Draw tints the regions. The one that needs no roll has the firmer edge.
func (r Reach) Draw(f *ui.Frame, camera *view.Camera) {
	if !f.Drawing() {
		return
	}
	r.risky.fill(f, camera, ui.Fade(ui.Amber, 0.24))
	r.free.fill(f, camera, ui.Fade(ui.BlueLight, 0.36))
	r.whole.outline(f, camera, 1.2, ui.Fade(ui.AmberDark, 0.55))
	r.calm.outline(f, camera, 1.5, ui.Fade(ui.Blue, 0.7))
}

// Name says what each region means, in a row of it where there is room.
func (r Reach) Name(f *ui.Frame, on *view.Board) {
	if f.Drawing() {
		r.free.name(f, on, view.Tag{Text: f.T("reach.free"), Ink: ui.BlueDark, Fill: ui.White})
		r.risky.name(f, on, view.Tag{Icon: "dice", Text: f.T("reach.risky"), Ink: ui.AmberDark, Fill: ui.White})
	}
}

func (r region) name(f *ui.Frame, on *view.Board, tag view.Tag) {
	size := tag.Size(f)
	for _, row := range r.rows {
		box := ui.Around(on.Camera.ToScreen(row.Centre()), size.X, size.Y)
		if row.W*on.Camera.Zoom() > size.X/2 && on.Labels.Claim(box) {
			tag.Draw(f, box)
			return
		}
	}
}
