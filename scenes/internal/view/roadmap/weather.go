package roadmap

import (
	"math"

	"sabreandbullet/rules/pursuit"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view"
	"sabreandbullet/sprites/ink"
)

// Veils lie over the land and under plans and vehicles, which stay easy to read.
var (
	lightVeils = map[pursuit.Light]ui.Colour{
		pursuit.Dusk: {R: 0x7A, G: 0x3C, B: 0x3A, A: 0x55}, pursuit.Night: {R: 0x0E, G: 0x17, B: 0x36, A: 0xA4},
	}
	weatherVeils = map[pursuit.Weather]ui.Colour{
		pursuit.Rain: {R: 0x46, G: 0x5A, B: 0x6E, A: 0x3C}, pursuit.Fog: {R: 0xE6, G: 0xE8, B: 0xE4, A: 0x86},
	}
)

// weather draws the hour and what falls from the sky.
type weather struct {
	pursuit.Conditions
	camera *view.Camera
	// time moves rain and snow, at the pace of the animations.
	time float64
}

// drawVeils dims the land for the weather and the hour, and reports whether it is dark enough for lamps.
// A map in high contrast is never dimmed.
func (w *weather) drawVeils(f *ui.Frame) (dark bool) {
	if f.HighContrast {
		return false
	}
	sheet := w.camera.Port.Inset(-1, -1).Corners()
	if veil, ok := weatherVeils[w.Weather]; ok {
		f.Fill(sheet, veil)
	}
	if w.Weather == pursuit.Fog {
		w.scatter(14, ui.Pt(9, 2), 260, func(at ui.Point, i int) {
			f.Stamp(f.Art.Prop("smoke", 128), ui.Pose{At: at, Size: 380, Squash: ui.Pt(0, 0.45), Angle: float64(i%3-1) * 0.1, Tint: ui.Fade(ui.White, 0.35)})
		})
	}
	veil, dark := lightVeils[w.Light]
	if dark {
		f.Fill(sheet, veil)
	}
	return dark
}

// drawLamps lights the road ahead of all that drive or sail.
func (r *Map) drawLamps(f *ui.Frame) {
	for _, c := range r.Cars {
		size := r.CarSize(c)
		nose := r.Camera.ToScreen(c.at).Add(ink.Polar(c.angle(), size*0.3))
		for i := 1.0; i <= 5 && !c.Out() && !c.flies() && !c.Fixed(); i++ {
			f.Fill(append(ink.Arc(nose, size*(0.5+0.4*i), c.angle()-0.2-0.04*i, c.angle()+0.2+0.04*i, 6), nose), ui.Fade(ui.AmberLight, 0.14))
		}
	}
}

// drawFall draws rain or snow over everything on the map.
func (w *weather) drawFall(f *ui.Frame) {
	switch w.Weather {
	case pursuit.Rain:
		w.scatter(170, ui.Pt(-170, 620), 20,
			func(at ui.Point, _ int) { f.Line(at, at.Add(ui.Pt(-5, 18)), 1.3, ui.Fade(ui.BlueDark, 0.45)) })
	case pursuit.Snow:
		w.scatter(130, ui.Pt(-26, 62), 20, func(at ui.Point, i int) {
			at.X += 9 * math.Sin(w.time*1.4+float64(i))
			f.Disc(at, 2.8+float64(i%3)*0.6, ui.Fade(ui.SlateLight, 0.35))
			f.Disc(at, 2+float64(i%3)*0.6, ui.Colour{R: 255, G: 255, B: 255, A: 255})
		})
	default:
	}
}

// scatter spreads things evenly over the port and a margin round it. They drift with the wind and the land, and come round again.
func (w *weather) scatter(count int, wind ui.Point, margin float64, draw func(at ui.Point, i int)) {
	area := w.camera.Port.Inset(-margin, -margin)
	wrap := func(x, size float64) float64 { return x - math.Floor(x/size)*size }
	for i := range count {
		n := float64(i)
		moved := wind.Mul(w.time * (0.8 + 0.4*wrap(n*0.377, 1))).Sub(w.camera.Centre().Mul(usualZoom))
		draw(area.At(wrap(n*0.7549*area.W+moved.X, area.W), wrap(n*0.5698*area.H+moved.Y, area.H)), i)
	}
}
