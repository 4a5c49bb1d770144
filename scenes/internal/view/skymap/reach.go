package skymap

import (
	"slices"

	"sabreandbullet/rules/dogfight"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view"
)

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
		return around.has(c.Ahead(way, 1)) && around.has(c.Ahead(way, -1))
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
	if f.HighContrast {
		r.risky.fill(f, camera, ui.Fade(ui.Orange, 0.5))
		r.free.fill(f, camera, ui.Fade(ui.BlueLight, 0.22))
		r.whole.outline(f, camera, 1.5, ui.Ink)
		r.calm.outline(f, camera, 3.5, ui.BlueDark)
		return
	}
	r.risky.fill(f, camera, ui.Fade(ui.Amber, 0.28))
	r.free.fill(f, camera, ui.Fade(ui.BlueLight, 0.36))
	r.whole.outline(f, camera, 1.3, ui.Fade(ui.AmberDark, 0.75))
	r.calm.outline(f, camera, 2.2, ui.Fade(ui.Blue, 0.85))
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
