package skymap

import (
	"math"

	"sabreandbullet/rules/dogfight"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/sprites/ink"
)

// Flanks draws what a pilot's talents add to his guns' sector on either side, for a Run or for held fire.
func (s *Map) Flanks(f *ui.Frame, a *dogfight.Aircraft, from dogfight.Pose, held bool, livery ui.Livery) {
	band := a.FlankBand(held)
	if band == dogfight.NoBand {
		return
	}
	origin, reach := s.OfCell(from.At), (float64(a.Machine.Gun.Reach(band))+0.5)*s.Camera.Zoom()
	for _, side := range []int{-1, 1} {
		shape := []ui.Point{origin}
		for _, offset := range []float64{-math.Pi / 8, 0, math.Pi / 8} {
			way := ink.Polar(HeadingAngle(from.Heading.Turned(side))+offset, 1)
			shape = append(shape, origin.Add(way.Mul(reach/max(math.Abs(way.X), math.Abs(way.Y)))))
		}
		f.Fill(shape, ui.Fade(ui.Mix(ui.White, livery.Light, 0.6), 0.45))
		f.Outline(shape, 1.4, ui.Fade(livery.Main, 0.8))
	}
}
