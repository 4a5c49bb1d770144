package skymap

import (
	"math"
	"slices"
	"testing"

	"sabreandbullet/rules/dice"
	"sabreandbullet/rules/dogfight"
	"sabreandbullet/scenes/internal/ui"
)

// covering counts the polygons that hold a point.
func covering(polygons [][]ui.Point, p ui.Point) (count int) {
	for _, polygon := range polygons {
		crossings := 0
		for i, a := range polygon {
			b := polygon[(i+1)%len(polygon)]
			if (a.Y > p.Y) != (b.Y > p.Y) && p.X < a.X+(b.X-a.X)*(p.Y-a.Y)/(b.Y-a.Y) {
				crossings++
			}
		}
		count += crossings % 2
	}
	return count
}

func TestARegionFollowsItsCellsHolesAndAll(t *testing.T) {
	const side = 9
	r := dice.New(3)
	for round := range 40 {
		var cells []dogfight.Cell
		for i := range side * side {
			if r.IntN(5) > round%4 {
				cells = append(cells, dogfight.Cell{X: i % side, Y: i / side})
			}
		}
		region := newRegion(cells)
		for i := range (side + 2) * (side + 2) {
			cell, want := dogfight.Cell{X: i%(side+2) - 1, Y: i/(side+2) - 1}, 0
			if slices.Contains(cells, cell) {
				want = 1
			}
			for _, corner := range ui.Around(CellCentre(cell), 0.2, 0.2).Corners() {
				if covering(region.strips, corner) != want || covering(region.borders, corner)%2 != want {
					t.Fatalf("the middle of %v is on the wrong side, among %v", cell, cells)
				}
			}
		}
	}
}

func TestTheBorderOfARoundRegionHasNoSteps(t *testing.T) {
	var cells []dogfight.Cell
	for i := range 21 * 21 {
		if c := (dogfight.Cell{X: i%21 - 10, Y: i/21 - 10}); c.X*c.X+c.Y*c.Y < 75 {
			cells = append(cells, c)
		}
	}
	line := newRegion(cells).borders[0]
	for i, p := range line {
		in, out := p.Sub(line[(i+len(line)-1)%len(line)]), line[(i+1)%len(line)].Sub(p)
		if turn := math.Abs(math.Remainder(out.Angle()-in.Angle(), 2*math.Pi)); turn > math.Pi/6 {
			t.Errorf("the border turns by %.0f° at %v", turn*180/math.Pi, p)
		}
	}
}
