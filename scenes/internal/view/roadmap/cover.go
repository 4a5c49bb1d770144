package roadmap

import (
	"sabreandbullet/rules/pursuit"
	"sabreandbullet/scenes/internal/ui"
)

// DrawCover edges the course in red wherever an enemy's fixed gun reaches a vehicle in an echelon.
func (r *Map) DrawCover(f *ui.Frame, c *Car, echelon pursuit.Echelon) {
	if !f.Drawing() {
		return
	}
	row := 0
	if lowest, _ := r.State().Echelons(); c.flies() {
		row = int(echelon - lowest)
	}
	for _, cover := range r.Covers(c) {
		gun := r.Cars[cover.By]
		if !gun.Fixed() || row >= len(cover.Hits) || row < 0 || cover.Hits[row] == 0 {
			continue
		}
		for _, s := range r.Course.Segments {
			for _, along := range []pursuit.Distance{0, pursuit.MarkSpacing} {
				place := pursuit.Place{Segment: s.ID, Along: along + pursuit.MarkSpacing/2}
				if !r.Camera.Port.Inset(-100, -100).Contains(r.OnScreen(place)) {
					continue
				}
				if _, near := r.Course.Gap(place, gun.Place, cover.Reach); near {
					r.hatch(f, place, 0.3+0.7*cover.Hits[row].Float())
				}
			}
		}
	}
}

// hatch sets teeth along both edges of the half segment round a place.
func (r *Map) hatch(f *ui.Frame, middle pursuit.Place, strength float64) {
	const teeth = 5
	half, step := r.Track.Width(middle.Segment)/2+1, pursuit.MarkSpacing/teeth
	point := func(along pursuit.Distance, right float64) ui.Point {
		at, _ := r.Track.Locate(pursuit.Place{Segment: middle.Segment, Along: along}, right)
		return r.Camera.ToScreen(at)
	}
	for along := middle.Along - pursuit.MarkSpacing/2; along < middle.Along+pursuit.MarkSpacing/2; along += step {
		for _, side := range []float64{-1, 1} {
			f.Fill([]ui.Point{point(along, side*half), point(along+step/2, side*(half+3.5)), point(along+step, side*half)}, ui.Fade(ui.Red, strength))
		}
	}
}
