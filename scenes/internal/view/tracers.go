package view

import (
	"math"

	"sabreandbullet/scenes/internal/ui"
)

// BurstSeconds is how long gunfire takes to reach its target.
const BurstSeconds = 0.55

// DrawTracers draws a burst from one screen point to another, t of the way through it. A miss goes wide and flies on.
func DrawTracers(f *ui.Frame, from, to ui.Point, size, t float64, hit bool) {
	const rounds, flight = 7, 0.4
	way := to.Sub(from).Unit()
	across := ui.Pt(-way.Y, way.X)
	from = from.Add(way.Mul(size * 0.35))
	for i := range rounds {
		along := (t - float64(i)*(1-flight)/rounds) / flight
		if along <= 0 || along >= 1 {
			continue
		}
		end := to.Add(across.Mul(size * 0.12 * math.Sin(float64(i)*2.4)))
		if !hit {
			end = end.Add(across.Mul(size * 0.55)).Add(way.Mul(size * 1.3))
		}
		head := from.Lerp(end, along)
		tail := head.Sub(end.Sub(from).Unit().Mul(min(size*0.5, head.Sub(from).Len())))
		f.Line(tail, head, 4.5, ui.Fade(ui.RedDark, 0.75))
		f.Line(tail, head, 2.2, ui.AmberLight)
	}
	if t < 1-flight && int(t*30)%3 < 2 {
		f.Prop("flash", ui.Pose{At: from.Add(way.Mul(size * 0.22)), Size: size * 0.55, Angle: way.Angle()})
	}
}
