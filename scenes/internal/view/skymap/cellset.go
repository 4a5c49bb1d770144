package skymap

import (
	"image"

	"sabreandbullet/rules/dogfight"
)

// cellSet is for cells that lie close together. It spares the hashing of a map.
type cellSet struct {
	bounds image.Rectangle
	marked []bool
}

func setOf(cells []dogfight.Cell) (set cellSet) {
	for _, c := range cells {
		set.bounds = set.bounds.Union(image.Rect(c.X, c.Y, c.X+1, c.Y+1))
	}
	set.marked = make([]bool, set.bounds.Dx()*set.bounds.Dy())
	for _, c := range cells {
		set.marked[set.index(c)] = true
	}
	return set
}

func (s cellSet) index(c dogfight.Cell) int {
	return (c.Y-s.bounds.Min.Y)*s.bounds.Dx() + c.X - s.bounds.Min.X
}

func (s cellSet) has(c dogfight.Cell) bool {
	return image.Pt(c.X, c.Y).In(s.bounds) && s.marked[s.index(c)]
}
