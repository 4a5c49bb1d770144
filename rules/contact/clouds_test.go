package contact

import "testing"

func TestFootprintIsRounded(t *testing.T) {
	clouds := NewClouds(9, 6, []Cloud{{At: [2]int{1, 1}, Size: [2]int{7, 4}}})
	for y, row := range []string{".........", "..#####..", ".#######.", ".#######.", "..#####..", "........."} {
		for x, mark := range row {
			if clouds.Covers(x, y) != (mark == '#') {
				t.Errorf("cell %d,%d: covered is %v", x, y, clouds.Covers(x, y))
			}
		}
	}
}

// A line meets a convex cell exactly when the cell has corners on both sides of it.
func TestSightLinesAgreeWithIntegerGeometry(t *testing.T) {
	clouds := NewClouds(60, 60, []Cloud{{At: [2]int{30, 30}, Size: [2]int{1, 1}}})
	corners := [][2]int{{499, 211}, {211, 499}, {-211, 499}, {-499, 211}}
	for dx := 0; dx <= maxSight; dx++ {
		for dy := -maxSight; dy <= maxSight; dy++ {
			for x := 0; x <= dx; x++ {
				for y := min(0, dy); y <= max(0, dy); y++ {
					off, _ := magnitude((x*dy - y*dx) * cellUnits)
					want := off == 0
					for _, corner := range corners {
						reach, _ := magnitude(corner[0]*dy - corner[1]*dx)
						want = want || off < reach
					}
					fromX, fromY := 30-x, 30-y
					if clouds.Obscures(fromX, fromY, fromX+dx, fromY+dy) != want || clouds.Obscures(fromX+dx, fromY+dy, fromX, fromY) != want {
						t.Fatalf("line to %d,%d through %d,%d: want %v", dx, dy, x, y, want)
					}
				}
			}
		}
	}
}
