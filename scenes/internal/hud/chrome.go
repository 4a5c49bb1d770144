// Package hud holds the panels that both battle screens share. [LayoutFor] divides the window, and each panel draws
// itself in its part from what it is handed. The packages below it have the panels of one game.
package hud

import (
	"sabreandbullet/game/input"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view"
	"sabreandbullet/sprites/lettering"
)

const (
	barHeight = 162
	// compactBelow is the window width under which the bar's parts shrink.
	compactBelow = 1560
	mapButton    = 40
)

// Layout is where the parts of a battle screen go.
type Layout struct {
	// Map shows the world, and Clear is the part of it that no panel covers.
	Map, Clear ui.Rect
	Bar        ui.Rect
	Heading    ui.Rect
	// Top is the strip between the heading and the corner buttons.
	Top ui.Rect
	// Card, Orders, Forecast and Commit lie along the bar.
	Card, Orders, Forecast, Commit ui.Rect
	// Compact is set in a narrow window.
	Compact bool
}

// LayoutFor divides a window.
func LayoutFor(window ui.Rect) Layout {
	l := Layout{Map: window, Compact: window.W < compactBelow}
	l.Bar = l.Map.CutBottom(barHeight)
	heading, card, forecast, commit, gap := 400.0, 372.0, 180.0, 148.0, 16.0
	if l.Compact {
		heading, card, forecast, commit, gap = 340, 296, 158, 108, 12
	}
	l.Heading = ui.R(22, 20, heading, 66)
	l.Top = ui.R(l.Heading.Right()+12, 0, window.W-l.Heading.Right()-24-2*(mapButton+6)-16, 100)
	l.Clear = ui.R(18, 104, window.W-36-mapButton-8, l.Map.H-104-30)
	l.Card = ui.R(gap-2, l.Bar.Y-24, card, 176)
	rest := l.Bar.Inset(gap, 0)
	rest.CutLeft(card + gap - 2)
	rest.CutTop(16)
	rest.CutBottom(12)
	l.Commit = rest.CutRight(commit).Inset(0, 9).Move(0, -4)
	rest.CutRight(gap)
	l.Forecast = rest.CutRight(forecast)
	rest.CutRight(gap)
	l.Orders = rest
	return l
}

// Neatline draws the chequered border of a map sheet, and its compass.
func Neatline(f *ui.Frame, sheet ui.Rect) {
	if !f.Drawing() {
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
}

// Corner hands out places for the buttons at the top right of the map: two across, then a column down.
type Corner struct {
	Map    ui.Rect
	placed int
}

// Button places the next button and reports whether it was pressed.
func (c *Corner) Button(f *ui.Frame, b ui.Button) bool {
	const pitch = mapButton + 6
	b.Rect = ui.R(c.Map.Right()-22-mapButton, 22, mapButton, mapButton)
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

// CameraButtons places the zoom buttons, and one that it reports when the player wants the camera back on the action.
func (c *Corner) CameraButtons(f *ui.Frame, camera *view.Camera) (centre bool) {
	if c.Button(f, Tool(f, "zoom_in", "zoom-in", input.ZoomIn)) {
		camera.ZoomBy(2)
	}
	if c.Button(f, Tool(f, "zoom_out", "zoom-out", input.ZoomOut)) {
		camera.ZoomBy(-2)
	}
	if centre = c.Button(f, Tool(f, "centre", "centre", input.Centre)); centre {
		camera.Release()
	}
	return centre
}

// Hint draws one line of guidance at the foot of the map, and returns where.
func Hint(f *ui.Frame, l Layout, icon, text string) ui.Rect {
	if text == "" {
		return ui.Rect{}
	}
	style := ui.Plain(14, ui.Paper)
	room := l.Map.W - l.Card.Right() - 140
	box := ui.R(0, l.Map.Bottom()-50, min(f.Width(text, style)+52, room), 30)
	box.X = max(l.Map.Centre().X-box.W/2, l.Card.Right()+12)
	f.Landmark("hint."+icon, text, box.Centre())
	f.Box(box, 15, ui.Fade(ui.Ink, 0.9))
	f.Icon(icon, box.At(20, 15), 16, ui.Amber)
	f.Fit(text, ui.R(box.X+36, box.Y, box.W-50, box.H), style)
	return box
}
