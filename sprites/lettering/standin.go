package lettering

import (
	"image"
	"image/color"
	"math"
)

// The box that stands in for a character which no font has, in ems.
const (
	standInAdvance = 0.7
	standInMargin  = 0.09
	standInHeight  = 0.72
	standInStroke  = 0.07
)

// standIn draws a hollow box on the baseline, from a point of it. Whole pixels keep it sharp at any size.
func standIn(mask *image.Alpha, at image.Point, size float64) {
	pixels := func(ems float64) int { return max(int(math.Round(ems*size)), 1) }
	outer := image.Rect(pixels(standInMargin), -pixels(standInHeight), pixels(standInAdvance-standInMargin), 0).Add(at)
	inner := outer.Inset(pixels(standInStroke))
	for y := outer.Min.Y; y < outer.Max.Y; y++ {
		for x := outer.Min.X; x < outer.Max.X; x++ {
			if !image.Pt(x, y).In(inner) {
				mask.SetAlpha(x, y, color.Alpha{A: 0xff})
			}
		}
	}
}
