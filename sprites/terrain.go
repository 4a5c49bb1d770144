package sprites

import (
	"github.com/hajimehoshi/ebiten/v2"

	"sabreandbullet/sprites/ink"
	"sabreandbullet/sprites/internal/geom"
	"sabreandbullet/sprites/internal/land"
	"sabreandbullet/sprites/internal/tiles"
)

const terrainBytes = 56 << 20

// View places the world on an image: the world point (X, Y) is at pixel (0, 0), with Scale pixels to a world unit.
type View struct{ X, Y, Scale float64 }

func (v View) tiled() tiles.View { return tiles.View{Origin: geom.Pt(v.X, v.Y), Scale: v.Scale} }

// PlaceKind says what a name on the map belongs to.
type PlaceKind uint8

// The kinds of place.
const (
	Village = PlaceKind(land.Village)
	Wood    = PlaceKind(land.Wood)
	River   = PlaceKind(land.River)
	Hill    = PlaceKind(land.Hill)
)

// Place is clear ground for a name, about one and a half fields long.
type Place struct {
	Kind PlaceKind
	// X and Y are the centre of the lettering.
	X, Y float64
	// Angle turns the lettering clockwise, in radians; it never stands on its head.
	Angle float64
	// Number is a hill's height in metres. The other kinds are each counted from 0.
	Number int
}

// Terrain is a generated staff map. It is for one view and one goroutine.
type Terrain struct {
	land  land.Map
	layer *tiles.Layer
	plain bool
}

func newTerrain(m land.Map) *Terrain {
	return &Terrain{land: m, layer: tiles.NewLayer(m.Picture, terrainBytes)}
}

// SetPlain chooses the high-contrast map, or the usual one. The plain map has no fields and no light, a firm grid,
// and a course edged in ink.
func (t *Terrain) SetPlain(plain bool) {
	if plain == t.plain {
		return
	}
	picture := t.land.Picture
	if plain {
		picture = t.land.Plain
	}
	t.layer.Release()
	t.layer, t.plain = tiles.NewLayer(picture, terrainBytes), plain
}

// Warm does the slow part of the first Show, which needs no graphics device, on any goroutine.
func (t *Terrain) Warm() { t.layer.Warm() }

// Show draws the land, and nothing outside its bounds. Call it once a frame:
// after a pan or a zoom, each call sharpens a little more of the picture.
func (t *Terrain) Show(pen *ink.Pen, v View) {
	if t.layer.Ready(pen) {
		t.layer.Prepare(pen.Reach(), v.tiled())
		t.layer.Draw(pen, v.tiled(), ebiten.ColorScale{}, true)
	}
}

// Draw is [Terrain.Show] on an image.
func (t *Terrain) Draw(dst *ebiten.Image, v View) { penOn(dst, func(pen *ink.Pen) { t.Show(pen, v) }) }

func penOn(dst *ebiten.Image, draw func(*ink.Pen)) {
	pen := ink.NewPen(1)
	pen.On(dst, func() { draw(pen) })
}

// Release frees the land's textures. Drawing it again makes them anew.
func (t *Terrain) Release() { t.layer.Release() }

// Places returns where names can be lettered.
func (t *Terrain) Places() []Place {
	places := make([]Place, len(t.land.Places))
	for i, p := range t.land.Places {
		places[i] = Place{PlaceKind(p.Kind), p.At.X, p.At.Y, p.Angle, p.Number}
	}
	return places
}

// Railways returns the lines that cross a course, for trains to run on.
func (t *Terrain) Railways() [][]ink.Point {
	lines := make([][]ink.Point, len(t.land.Railways))
	for i, line := range t.land.Railways {
		for _, p := range line {
			lines[i] = append(lines[i], ink.Point(p))
		}
	}
	return lines
}

// Bounds returns the edges of the land, in world units.
func (t *Terrain) Bounds() (left, top, right, bottom float64) {
	b := t.land.Picture.Bounds
	return b.Min.X, b.Min.Y, b.Max.X, b.Max.Y
}
