package skymap

import (
	"math"

	"sabreandbullet/scenes/internal/ui"
)

// dangerMarks are a dot, a cross and a block, in a cell of size 1 about the origin. Each has far more ink than the
// last, so that they read without colour.
var dangerMarks = [...][]ui.Point{
	ui.Around(ui.Point{}, 0.24, 0.24).Corners(),
	cross(0.28, 0.09),
	ui.Around(ui.Point{}, 0.64, 0.64).Corners(),
}

var dangerInk = ui.RedDark

// cross is a saltire that fills a square out to reach. Its arms part at waist from the middle.
func cross(reach, waist float64) (outline []ui.Point) {
	arm := []ui.Point{ui.Pt(0, -waist), ui.Pt(reach-waist, -reach), ui.Pt(reach, waist-reach)}
	for range 4 {
		outline = append(outline, arm...)
		for i, p := range arm {
			arm[i] = ui.Pt(-p.Y, p.X)
		}
	}
	return outline
}

// DrawDanger marks a cell by its share of the worst danger. The safest cells stay bare.
func DrawDanger(f *ui.Frame, cell ui.Rect, share float64) {
	level := min(int(math.Round(3*share)), len(dangerMarks))
	if level < 1 {
		return
	}
	outline := make([]ui.Point, 0, 12)
	for _, p := range dangerMarks[level-1] {
		outline = append(outline, cell.Centre().Add(p.Mul(cell.W)))
	}
	f.Fill(outline, dangerInk)
}
