package skymap

import (
	"testing"

	"sabreandbullet/rules/dice"
	"sabreandbullet/rules/dogfight"
)

func TestARegionFollowsItsCellsHolesAndAll(t *testing.T) {
	const side = 9
	r := dice.New(3)
	for range 20 {
		var cells []dogfight.Cell
		for i := range side * side {
			if r.IntN(4) > 0 {
				cells = append(cells, dogfight.Cell{X: i % side, Y: i / side})
			}
		}
		region, set := newRegion(cells), setOf(cells)
		var area, border float64
		for _, row := range region.rows {
			area += row.W
			for x := range int(row.W) {
				if cell := CellAt(row.At(float64(x), 0)); !set[cell] {
					t.Fatalf("%v is tinted, and is not among %v", cell, cells)
				}
			}
		}
		for _, edge := range region.edges {
			border += edge[1].Sub(edge[0]).Len()
		}
		if int(area) != len(cells) || int(border) != openSides(cells) {
			t.Fatalf("%v have an area of %v and a border of %v", cells, area, border)
		}
	}
}

func openSides(cells []dogfight.Cell) (open int) {
	set := setOf(cells)
	for _, c := range cells {
		for _, way := range []dogfight.Heading{dogfight.North, dogfight.East, dogfight.South, dogfight.West} {
			if !set[c.Ahead(way, 1)] {
				open++
			}
		}
	}
	return open
}
