package editor

import (
	"sabreandbullet/rules/dogfight"
	"sabreandbullet/rules/draft"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view/skymap"
	"sabreandbullet/sprites"
)

func skyExtent(v *draft.Version) ui.Rect {
	return ui.R(0, 0, float64(v.Sky.Size[0]), float64(v.Sky.Size[1]))
}

// cells is where a box of cells is on the screen.
func (b *board) cells(x, y, width, height int) ui.Rect {
	corner, zoom := b.camera.ToScreen(ui.Pt(float64(x), float64(y))), b.camera.Zoom()
	return ui.R(corner.X, corner.Y, float64(width)*zoom, float64(height)*zoom)
}

func (b *board) outline(f *ui.Frame, thing draft.Path, box ui.Rect) {
	line := append(box.Corners(), box.At(0, 0))
	if thing == b.draft.Picked {
		f.Stroke(line, 5, ui.Ink)
		f.Stroke(line, 2.5, ui.Amber)
	} else {
		f.Dashed(line, 8, 6, 1.6, ui.Fade(ui.Ink, 0.55))
	}
}

func drawSky(b *board, f *ui.Frame) {
	sky := b.draft.Now().Sky
	sheet := b.cells(0, 0, sky.Size[0], sky.Size[1])
	f.Fill(sheet.Corners(), ui.PaperShade)
	if b.land.Terrain != nil {
		f.Clip(sheet, func() {
			b.land.draw(f, &b.camera, 0.6)
			b.land.Clouds.Show(f.Pen, b.camera.View(f), 0.9)
		})
	}
	f.Outline(sheet.Corners(), 4, ui.Sepia)
	if front := b.cells(sky.Front, 0, 0, sky.Size[1]); sky.Front > 0 {
		f.Dashed([]ui.Point{front.At(0, 0), front.At(0, front.H)}, 10, 6, 2.5, ui.RedDark)
	}
	for i, c := range sky.Clouds {
		b.outline(f, draft.Path("sky.cloud").Item(i), b.cells(c.At[0], c.At[1], c.Size[0], c.Size[1]))
	}
	for i, p := range sky.Places {
		box := b.cells(p.At[0]-p.Radius, p.At[1]-p.Radius, 2*p.Radius+1, 2*p.Radius+1)
		f.Fill(box.Corners(), ui.Fade(ui.Amber, 0.18))
		b.outline(f, draft.Path("sky.place").Item(i), box)
	}
	for _, t := range sky.Targets {
		var route []ui.Point
		for _, at := range append([][2]int{t.At}, t.Route...) {
			// A file may have a waypoint anywhere at all.
			route = append(route, sheet.Inset(-200, -200).Clamp(b.cells(at[0], at[1], 1, 1).Centre()))
		}
		f.Dashed(route, 8, 6, 2.5, ui.LiveryOf(sprites.Side(t.Side)).Dark)
	}
}

func drawInSky(b *board, f *ui.Frame, h draft.Handle, at ui.Point) {
	m := b.draft.Now().Mission
	heading := func() float64 {
		return skymap.HeadingAngle(*draft.Part[dogfight.Heading](m, h.Path.Owner().To("heading")))
	}
	switch thing := h.Path.Thing(); {
	case h.Path.Key() == "heading":
		grip(f, at, 10, ui.Amber)
		f.Stamp(f.Art.Icon("chevron-up", f.Pixels(15)), ui.Pose{At: at, Size: 15, Angle: heading(), Tint: ui.Ink})
	case h.Path != h.Path.Owner():
		grip(f, at, 8, ui.Amber)
	case thing == draft.Waypoint:
		grip(f, at, 10, b.fillOf(h))
		f.Text(ui.Number(h.Path.Index()+1), at, ui.Bold(12, ui.Ink).Centred())
	case thing == draft.Aircraft, thing == draft.Target:
		cells := 2.1
		for _, t := range m.Catalogue().Targets() {
			if t.Type == *draft.Part[string](m, h.Path.To("type")) {
				cells = max(cells, 1.25*float64(max(t.Length, t.Span)))
			}
		}
		b.drawUnit(f, h, ui.Pose{At: at, Size: max(cells*b.camera.Zoom(), 42), Angle: heading()})
	default:
		b.token(f, h, at, toolIcons[draft.Tool(thing)])
	}
}
