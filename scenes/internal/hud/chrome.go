// Package hud holds the panels that both battle screens share. [LayoutFor] divides the window, and each panel draws
// itself in its part from what it is handed. The packages below it have the panels of one game.
package hud

import (
	"sabreandbullet/game/input"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/sprites/lettering"
)

const mapButton = 40

// Neatline draws the chequered border of a map sheet, and its compass. A small map has no room for either.
func Neatline(f *ui.Frame, sheet ui.Rect) {
	if !f.Drawing() || LayoutFor(f.Bounds).Folded {
		return
	}
	rose := ui.Pt(sheet.Right()-70, sheet.Bottom()-72)
	f.Faded(0.7, func() {
		f.Prop("compass", ui.Pose{At: rose, Size: 76})
		f.Text(f.T("common.north"), rose.Add(ui.Pt(0, -46)), ui.Style{Face: lettering.Heading, Size: 14, Colour: ui.Sepia, Align: ui.Middle})
	})
	Border(f, sheet)
}

// Border is a [Neatline] with no compass, for a map whose corners are taken.
func Border(f *ui.Frame, sheet ui.Rect) {
	if LayoutFor(f.Bounds).Folded {
		return
	}
	f.Outline(sheet.Inset(5, 5).Corners(), 12, ui.Paper)
	f.Outline(sheet.Inset(11, 11).Corners(), 1.2, ui.Ink)
	f.Outline(sheet.Inset(6, 6).Corners(), 1, ui.Ink)
	band := sheet.Inset(8.5, 8.5).Corners()
	for i, from := range band {
		f.Dashed([]ui.Point{from, band[(i+1)%4]}, 32, 32, 5, ui.Fade(ui.Ink, 0.8))
	}
}

// Bar draws the dark strip that holds the orders.
func Bar(f *ui.Frame, r ui.Rect) {
	f.Block(r)
	f.Fill(r.Inset(-1, -0.5).Corners(), ui.Ink)
	f.Line(r.At(0, 3), r.At(r.W, 3), 1.5, ui.Brass)
	f.Rule(r.Move(0, 7), ui.Brass)
}

// PaperBar is a [Bar] in paper.
func PaperBar(f *ui.Frame, r ui.Rect) {
	f.Block(r)
	f.Fill(r.Inset(-1, -0.5).Corners(), ui.Paper)
	f.Line(r.At(0, 0), r.At(r.W, 0), 1.6, ui.Ink)
	if r.X > 0 {
		f.Line(r.At(0, 0), r.At(0, r.H), 1.6, ui.Ink)
	}
}

// Corner hands out places for the buttons at the top right of the map: two across, then a column down.
type Corner struct {
	Map    ui.Rect
	placed int
}

// Button places the next button and reports whether it was pressed.
func (c *Corner) Button(f *ui.Frame, b ui.Button) bool {
	size, margin := float64(mapButton), 22.0
	if LayoutFor(f.Bounds).Folded {
		size, margin = ui.Finger, edge
	}
	pitch := size + 6
	b.Rect = ui.R(c.Map.Right()-margin-size, margin, size, size)
	if c.placed == 1 {
		b.Rect = b.Rect.Move(-pitch, 0)
	} else if c.placed > 1 {
		b.Rect = b.Rect.Move(0, pitch*float64(c.placed-1))
	}
	c.placed++
	return f.MapButton(b)
}

// Tool is a corner button whose name and tip are under tool.ID in the catalogue.
func Tool(f *ui.Frame, id, icon string, key input.Action) ui.Button {
	tip := ui.Tip{}
	if f.Has("tool." + id + "_tip") {
		tip.Body = f.T("tool." + id + "_tip")
	}
	return ui.Button{Control: ui.Control{ID: id, Label: f.T("tool." + id), Key: key, Tip: tip}, Icon: icon}
}

// Hint draws guidance on a slip at the foot of the map, and returns where.
func Hint(f *ui.Frame, l Layout, icon, text string) ui.Rect {
	if text == "" {
		return ui.Rect{}
	}
	style, room := ui.Plain(14, ui.Paper), l.Map.Inset(0, 20)
	if l.Folded {
		style.Size, room = 12, l.Map.Inset(edge, edge/2)
	} else {
		room.CutLeft(l.Card.Right() + 12)
		room.CutRight(128)
	}
	width := min(f.Width(text, style)+2, room.W-48)
	box := ui.R(0, 0, width+48, f.Height(text, width, style)+style.Size*0.7)
	box = ui.R(l.Map.Centre().X-box.W/2, room.Bottom()-box.H, box.W, box.H).Within(room)
	f.Landmark("hint."+icon, text, box.Centre())
	f.Box(box, 14, ui.Fade(ui.Ink, 0.9))
	f.Icon(icon, box.At(20, box.H/2), 16, ui.Amber)
	f.Label(text, ui.R(box.X+36, box.Y, width, box.H), style)
	return box
}
