package ui

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"sabreandbullet/sprites"
)

// Box paints a box with rounded corners.
func (f *Frame) Box(r Rect, radius float64, c Colour) {
	if f.Drawing() {
		f.outline = r.appendRound(f.outline[:0], radius)
		f.Fill(f.outline, c)
	}
}

// Edge outlines a box with rounded corners.
func (f *Frame) Edge(r Rect, radius, width float64, c Colour) {
	if f.Drawing() {
		f.outline = r.appendRound(f.outline[:0], radius)
		f.Outline(f.outline, width, c)
	}
}

// Slip paints a small outlined box that casts a shadow on the map.
func (f *Frame) Slip(r Rect, fill Colour) {
	f.Box(r.Move(2, 3), 5, Fade(Ink, 0.25))
	f.Box(r, 5, fill)
	f.Edge(r, 5, 1.6, Ink)
}

// Panel paints a sheet of paper with cut corners and a fine inner rule. The pointer does not reach through it.
func (f *Frame) Panel(r Rect) { f.plate(r, Paper, Fade(Sepia, 0.6)) }

// DarkPanel is a [Frame.Panel] in ink and brass.
func (f *Frame) DarkPanel(r Rect) { f.plate(r, Ink, Brass) }

func (f *Frame) plate(r Rect, fill, rule Colour) {
	f.Block(r)
	if !f.Drawing() {
		return
	}
	// Only the part of the shadow that shows is painted: large panels cost much under software GL.
	f.Stroke([]Point{r.At(r.W+1, 9), r.At(r.W+1, r.H-5), r.At(r.W-5, r.H+1.5), r.At(9, r.H+1.5)}, 5, Fade(Ink, 0.3))
	f.Fill(r.Chamfer(7), fill)
	f.Outline(r.Chamfer(7), 1.6, Ink)
	f.Outline(r.Inset(4, 4).Chamfer(5), 0.8, rule)
}

// Rule draws a fine line along the top of r.
func (f *Frame) Rule(r Rect, c Colour) { f.Line(r.At(0, 0), r.At(r.W, 0), 0.8, Fade(c, 0.6)) }

// Meter paints a bar filled to a fraction.
func (f *Frame) Meter(r Rect, fraction float64, c, track Colour) {
	f.Box(r, r.H/2, track)
	if fraction > 0 {
		r.W = max(r.W*min(fraction, 1), r.H)
		f.Box(r, r.H/2, c)
	}
}

// Marking paints a side's shape: round for blue, a diamond for red.
func (f *Frame) Marking(side sprites.Side, centre Point, radius float64, c Colour) {
	if side == sprites.Red {
		f.Fill(Diamond(centre, radius*1.3), c)
	} else {
		f.Disc(centre, radius, c)
	}
}

// Badge paints a number on a side's marking.
func (f *Frame) Badge(side sprites.Side, centre Point, radius float64, text string) {
	f.Marking(side, centre, radius+2.2, White)
	f.Marking(side, centre, radius+0.6, Ink)
	f.Marking(side, centre, radius-0.6, LiveryOf(side).Main)
	style := Bold(radius*1.12, White).Centred()
	if f.Compact && !f.Fits(text, radius*1.9, style) {
		// Figures that may not shrink any further stand out over the edge.
		style.Size = LeastText
		f.Text(text, centre, style.Haloed(LiveryOf(side).Dark))
		return
	}
	f.Fit(text, Around(centre, radius*1.9, radius), style)
}

// Pose is how a sprite is laid down.
type Pose struct {
	At Point
	// Size is the sprite's height.
	Size float64
	// Angle is clockwise, in radians.
	Angle float64
	// Squash takes that fraction off the sprite's own width and length, as when it banks or climbs.
	Squash Point
	// Tint, unless clear, multiplies the sprite's colours.
	Tint Colour
}

// Stamp draws an image centred in a pose.
func (f *Frame) Stamp(img *ebiten.Image, p Pose) {
	size := img.Bounds().Size()
	w, h := float64(size.X), float64(size.Y)
	options := ebiten.DrawImageOptions{Filter: ebiten.FilterLinear}
	at, k := p.At.Mul(f.Scale), p.Size*f.Scale/h
	if p.Angle == 0 && p.Squash == (Point{}) && size.Y == f.Pixels(p.Size) {
		// Art made for this very size stays sharp on whole pixels.
		options.Filter = ebiten.FilterNearest
		options.GeoM.Translate(math.Round(at.X-w/2), math.Round(at.Y-h/2))
	} else {
		options.GeoM.Translate(-w/2, -h/2)
		options.GeoM.Scale(k*(1-p.Squash.X), k*(1-p.Squash.Y))
		options.GeoM.Rotate(p.Angle)
		options.GeoM.Translate(at.X, at.Y)
	}
	if p.Tint != (Colour{}) {
		options.ColorScale.ScaleWithColor(p.Tint)
	}
	options.ColorScale.ScaleAlpha(float32(f.Alpha))
	f.Image(img, &options)
}

// ArtPixels is the size at which to rasterize art that changes size: the next step up, so that zooming makes few copies.
func (f *Frame) ArtPixels(size float64) int {
	const stepsPerDoubling = 3
	return int(math.Round(math.Exp2(math.Ceil(math.Log2(max(size*f.Scale, 8))*stepsPerDoubling) / stepsPerDoubling)))
}

// Icon draws a pictogram.
func (f *Frame) Icon(name string, centre Point, size float64, c Colour) {
	if f.Drawing() && c.A > 0 {
		f.Stamp(f.Art.Icon(name, f.Pixels(size)), Pose{At: centre, Size: size, Tint: c})
	}
}

// Prop draws a piece of scenery or an effect.
func (f *Frame) Prop(name string, p Pose) {
	if f.Drawing() {
		f.Stamp(f.Art.Prop(name, f.ArtPixels(p.Size)), p)
	}
}

// Aircraft draws an aircraft.
func (f *Frame) Aircraft(model string, side sprites.Side, look sprites.Look, p Pose) {
	if f.Drawing() {
		f.Stamp(f.Art.Aircraft(model, side, look, f.ArtPixels(p.Size*1.2)), p)
	}
}

// Vehicle draws a ground vehicle.
func (f *Frame) Vehicle(model string, side sprites.Side, look sprites.Look, p Pose) {
	if f.Drawing() {
		f.Stamp(f.Art.Vehicle(model, side, look, f.ArtPixels(p.Size*1.2)), p)
	}
}

// PortraitAspect is a portrait's width over its height.
const PortraitAspect = 120.0 / 156

// Portrait draws a person, as high as r and in its middle.
func (f *Frame) Portrait(person string, side sprites.Side, r Rect) {
	if f.Drawing() {
		f.Stamp(f.Art.Portrait(person, side, f.Pixels(r.H)), Pose{At: r.Centre(), Size: r.H})
	}
}
