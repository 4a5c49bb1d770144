// Package vignette draws the small picture of each talent. A picture is a list of strokes in a square of 120 units
// round the origin, made of the game's own machines and props, so it is sharp at any size.
package vignette

import (
	"math"

	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/sprites"
	"sabreandbullet/sprites/ink"
)

const side = 120

// canvas is where a picture is being drawn, and unit the length of one of its units there.
type canvas struct {
	*ui.Frame
	centre ui.Point
	unit   float64
}

func (c canvas) at(x, y float64) ui.Point { return c.centre.Add(ui.Pt(x, y).Mul(c.unit)) }

// stroke is one thing in a picture. Angles are in degrees, clockwise from straight up.
type stroke func(canvas)

func radians(degrees float64) float64 { return degrees * math.Pi / 180 }

// Draw draws a talent's picture in the largest square that fits r. One with no picture gets a star.
func Draw(f *ui.Frame, talent string, r ui.Rect) {
	if !f.Drawing() {
		return
	}
	size := min(r.W, r.H)
	box, c := ui.Around(r.Centre(), size, size), canvas{f, r.Centre(), size / side}
	strokes, drawn := pictures[talent]
	if !drawn {
		strokes = []stroke{sign("star", 0, 0)}
	}
	f.Fill(box.Corners(), ui.Mix(ui.Paper, ui.White, 0.4))
	f.Clip(box, func() {
		fields(c)
		for _, s := range strokes {
			s(c)
		}
	})
	f.Outline(box.Corners(), 1.2, ui.Sepia)
}

// fields is the land under every picture.
func fields(c canvas) {
	c.Fill(c.points(-60, -60, 8, -60, -6, -14, -60, -30), ui.Fade(ui.WoodInk, 0.13))
	c.Fill(c.points(-6, -14, 60, 6, 60, 60, -28, 60), ui.Fade(ui.Brass, 0.2))
	c.Fill(c.points(-60, 14, -18, 26, -28, 60, -60, 60), ui.Fade(ui.WoodInk, 0.08))
}

func (c canvas) points(xy ...float64) (points []ui.Point) {
	for i := 0; i < len(xy); i += 2 {
		points = append(points, c.at(xy[i], xy[i+1]))
	}
	return points
}

// curve rounds the corners of a line, by cutting them again and again.
func (c canvas) curve(xy []float64) []ui.Point {
	line := c.points(xy...)
	for range 3 {
		cut := []ui.Point{line[0]}
		for i := range len(line) - 1 {
			cut = append(cut, line[i].Lerp(line[i+1], 0.25), line[i].Lerp(line[i+1], 0.75))
		}
		line = append(cut, line[len(line)-1])
	}
	return line
}

// machine is a stroke that draws one.
type machine func(x, y, angle float64) stroke

func aircraft(model string, paint sprites.Side, look sprites.Look, size float64) machine {
	return func(x, y, angle float64) stroke {
		return func(c canvas) {
			c.Aircraft(model, paint, look, ui.Pose{At: c.at(x, y), Size: size * c.unit, Angle: radians(angle)})
		}
	}
}

func vehicle(model string, paint sprites.Side, look sprites.Look, size float64) machine {
	return func(x, y, angle float64) stroke {
		return func(c canvas) {
			c.Vehicle(model, paint, look, ui.Pose{At: c.at(x, y), Size: size * c.unit, Angle: radians(angle)})
		}
	}
}

var (
	us       = aircraft("kestrel", sprites.Blue, sprites.Painted, 42)
	closeUp  = aircraft("kestrel", sprites.Blue, sprites.Painted, 76)
	friend   = aircraft("wasp", sprites.Blue, sprites.Painted, 36)
	earlier  = aircraft("kestrel", sprites.Blue, sprites.Ghost, 34)
	foe      = aircraft("wasp", sprites.Red, sprites.Painted, 38)
	wreck    = aircraft("wasp", sprites.Red, sprites.Wreck, 38)
	car      = vehicle("tourer", sprites.Blue, sprites.Painted, 50)
	largeCar = vehicle("tourer", sprites.Blue, sprites.Painted, 84)
	ghostCar = vehicle("tourer", sprites.Blue, sprites.Ghost, 44)
	foeCar   = vehicle("staff", sprites.Red, sprites.Painted, 48)
)

// path is the way that our machine has come.
func path(xy ...float64) stroke {
	return func(c canvas) {
		line := c.curve(xy)
		c.Stroke(line, 6.5*c.unit, ui.White)
		c.Stroke(line, 3.8*c.unit, ui.Blue)
	}
}

func dashes(colour ui.Colour, xy ...float64) stroke {
	return func(c canvas) { c.Dashed(c.curve(xy), 5*c.unit, 4*c.unit, 2.4*c.unit, colour) }
}

// tracks are marks that tyres or speed leave, on either side of a line.
func tracks(xy ...float64) stroke {
	return func(c canvas) {
		for _, dx := range []float64{-6, 6} {
			beside := canvas{c.Frame, c.at(dx, 0), c.unit}
			c.Stroke(beside.curve(xy), 2.4*c.unit, ui.Fade(ui.Ink, 0.45))
		}
	}
}

func ribbon(colour ui.Colour, width float64, xy ...float64) stroke {
	return func(c canvas) {
		line := c.curve(xy)
		c.Stroke(line, (width+3)*c.unit, ui.Sepia)
		c.Stroke(line, width*c.unit, colour)
	}
}

func road(xy ...float64) stroke { return ribbon(ui.White, 46, xy...) }

// sector is a field of fire, or a beam of light.
func sector(colour ui.Colour, x, y, angle, spread, reach float64) stroke {
	return func(c canvas) {
		from, to := radians(angle-spread/2), radians(angle+spread/2)
		outline := append(ink.Arc(c.at(x, y), reach*c.unit, from, to, 14), c.at(x, y))
		c.Fill(outline, ui.Fade(colour, 0.28))
		c.Outline(outline, c.unit, ui.Fade(colour, 0.8))
	}
}

// aura is the reach of what works on those near.
func aura(y, radius float64) stroke {
	return func(c canvas) {
		c.Disc(c.at(0, y), radius*c.unit, ui.Fade(ui.BlueLight, 0.4))
		c.Dashed(ink.Arc(c.at(0, y), radius*c.unit, 0, 2*math.Pi, 40), 4*c.unit, 3*c.unit, 1.4*c.unit, ui.Blue)
	}
}

func shot(xy ...float64) stroke {
	return func(c canvas) {
		c.Dashed(c.points(xy...), 6*c.unit, 4*c.unit, 4.2*c.unit, ui.AmberDark)
		c.Dashed(c.points(xy...), 6*c.unit, 4*c.unit, 2.2*c.unit, ui.AmberLight)
	}
}

func prop(name string, x, y, size float64) stroke {
	return func(c canvas) { c.Prop(name, ui.Pose{At: c.at(x, y), Size: size * c.unit}) }
}

func hit(x, y float64) stroke { return prop("burst", x, y, 22) }

// sign is an icon on a token.
func sign(icon string, x, y float64) stroke {
	return func(c canvas) {
		c.Disc(c.at(x, y), 15*c.unit, ui.Ink)
		c.Disc(c.at(x, y), 13.4*c.unit, ui.Amber)
		c.Icon(icon, c.at(x, y), 20*c.unit, ui.Ink)
	}
}

func cloud(c canvas) {
	puffs := [][3]float64{{-28, 4, 13}, {-12, -6, 17}, {10, -4, 18}, {29, 5, 13}, {-4, 8, 14}, {14, 9, 12}}
	for _, layer := range []struct {
		colour ui.Colour
		more   float64
	}{{ui.Muted, 1.3}, {ui.White, 0}} {
		for _, p := range puffs {
			c.Disc(c.at(p[0], p[1]), (p[2]+layer.more)*c.unit, layer.colour)
		}
	}
}

func night(c canvas) { c.Fill(c.points(-60, -60, 60, -60, 60, 60, -60, 60), ui.Fade(ui.BlueDark, 0.8)) }
