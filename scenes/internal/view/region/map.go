// Package region draws the whole country, for journeys and the front. The land is painted once for each size of
// window, and names and lines are drawn over it.
package region

import (
	"image"
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"sabreandbullet/rules/journey"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/sprites/ink"
	"sabreandbullet/sprites/lettering"
)

// core is the part of the region's sheet that must be seen: every town, with room for its name.
var core = ui.R(70, 70, 1460, 750)

// Map is the map of the whole country.
type Map struct {
	*journey.Region

	// origin and zoom take the sheet's units to the screen's.
	origin  ui.Point
	zoom    float64
	painted *ebiten.Image
	painter *painter
	// paintedFor is the port and the room that the picture was made for.
	paintedFor [2]ui.Rect
}

// Close frees the picture.
func (r *Map) Close() {
	if r.painted != nil {
		r.painted.Deallocate()
		r.painted = nil
	}
}

// Town is a town's place on the screen.
func (r *Map) Town(id journey.PlaceID) ui.Point { return r.onScreen(sheetPoint(r.Place(id))) }

func sheetPoint(p journey.Place) ui.Point { return ui.Pt(float64(p.At[0]), float64(p.At[1])) }

func (r *Map) onScreen(p ui.Point) ui.Point { return r.origin.Add(p.Mul(r.zoom)) }

// Way is the road from one town to the next, on the screen.
func (r *Map) Way(from, to journey.PlaceID) []ui.Point {
	index := r.Between(from, to)
	line := roadLine(r.Region, index)
	way := make([]ui.Point, len(line))
	for i, p := range line {
		if r.Roads[index].Ends[0] != from {
			i = len(line) - 1 - i
		}
		way[i] = r.onScreen(p)
	}
	return way
}

// Along is the point and the heading at a fraction of a way.
func Along(way []ui.Point, t float64) (at ui.Point, angle float64) {
	t = min(max(t, 0), 1) * float64(len(way)-1)
	i := min(int(t), len(way)-2)
	return way[i].Lerp(way[i+1], t-float64(i)), way[i+1].Sub(way[i]).Angle()
}

// Draw covers port with the map, so that every town lies within room.
func (r *Map) Draw(f *ui.Frame, port, room ui.Rect) {
	r.zoom = min(room.W/core.W, room.H/core.H)
	r.origin = room.Centre().Sub(core.Centre().Mul(r.zoom))
	if !f.Drawing() {
		return
	}
	size := image.Pt(max(f.Pixels(port.W), 1), max(f.Pixels(port.H), 1))
	if r.painted == nil || r.painted.Bounds().Size() != size || r.paintedFor != [2]ui.Rect{port, room} {
		r.Close()
		r.painted, r.paintedFor = ebiten.NewImage(size.X, size.Y), [2]ui.Rect{port, room}
		corner := ui.Pt(port.X, port.Y).Sub(r.origin).Mul(1 / r.zoom)
		r.painter = newPainter(ink.NewPen(f.Scale*r.zoom), r.Region, ui.R(corner.X, corner.Y, port.W/r.zoom, port.H/r.zoom))
	}
	if !r.painter.goOn(f, r.painted) {
		return
	}
	f.Stamp(r.painted, ui.Pose{At: port.Centre(), Size: port.H})
	for id, at := range map[string]ui.Point{"west": {X: 215, Y: 660}, "east": {X: 1330, Y: 165}, "sea": {X: 800, Y: 838}} {
		style := ui.Style{Face: lettering.Heading, Size: math.Round(30 * r.zoom), Colour: ui.Fade(ui.Sepia, 0.75), Align: ui.Middle, Tracking: 0.3, Upper: true}
		if id == "sea" {
			style = ui.Style{Face: lettering.MapItalic, Size: math.Round(21 * r.zoom), Colour: ui.WaterInk, Align: ui.Middle, Tracking: 0.1}
		}
		f.Text(f.T("region."+id), r.onScreen(at), style)
	}
}

// DrawNames letters the towns, but for those whose names a marker would half hide.
func (r *Map) DrawNames(f *ui.Frame, markers ...ui.Rect) {
	for _, place := range r.Places {
		style := ui.Heading(math.Round(max(19*r.zoom, 14)), ui.Ink).Centred().Haloed(ui.Paper)
		name, at := TownName(f, place.ID), r.Town(place.ID).Add(ui.Pt(0, 16+16*r.zoom))
		if !slices.ContainsFunc(markers, ui.Around(at, f.Width(name, style), style.Size/2).Overlaps) {
			f.Text(name, at, style)
		}
	}
}

// TownName is a town's name in the player's language.
func TownName(f *ui.Frame, id journey.PlaceID) string { return f.T("town." + string(id)) }

// DrawFront draws the lines, which move east of the river by a step for each point that blue is ahead.
func (r *Map) DrawFront(f *ui.Frame, port ui.Rect, points float64) {
	const river, step = 812, 17
	var west, east []ui.Point
	top := (port.Y - r.origin.Y) / r.zoom
	for y := math.Floor(top/12) * 12; ; y += 12 {
		x := river + step*points*(1+0.25*math.Sin(y/170)) + 26*math.Sin(y/83) + 9*math.Sin(y/31)
		if y > coastAt(x) {
			break
		}
		west, east = append(west, r.onScreen(ui.Pt(x-5, y))), append(east, r.onScreen(ui.Pt(x+5, y)))
	}
	f.Clip(port, func() {
		for i := range west {
			f.Line(west[i], west[i].Add(ui.Pt(-15, 5).Mul(r.zoom)), 2, ui.Fade(ui.Blue, 0.55))
			f.Line(east[i], east[i].Add(ui.Pt(15, -5).Mul(r.zoom)), 2, ui.Fade(ui.Red, 0.55))
		}
		f.Stroke(west, 4.5, ui.Blue)
		f.Dashed(east, 14, 4, 4.5, ui.Red)
	})
}
