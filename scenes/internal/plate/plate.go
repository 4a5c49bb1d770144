// Package plate draws the manual's illustrations. Those of play are staged missions, with the rules' own figures.
package plate

import (
	"io/fs"

	"sabreandbullet/game/store"
	"sabreandbullet/rules/campaign"
	"sabreandbullet/rules/mission"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view"
	"sabreandbullet/scenes/internal/view/region"
)

// height is the least room that a plate takes.
const height = 230

// Plate is the picture at the head of a chapter.
type Plate interface {
	picture(f *ui.Frame, units store.Units) *ui.Node
	// Close frees the picture's images.
	Close()
}

// Framed is a plate with a rule round it.
func Framed(f *ui.Frame, p Plate, units store.Units) *ui.Node {
	l := f.Layout()
	rule := l.Paint(func(f *ui.Frame, r ui.Rect) { f.Outline(r.Corners(), 1.6, ui.Ink) })
	return l.Stack(p.picture(f, units), rule).AtLeast(0, height).Pad(1, 1)
}

// mapped is a picture that a map draws.
func mapped(f *ui.Frame, draw func(f *ui.Frame, r ui.Rect)) *ui.Node {
	return f.Layout().Paint(func(f *ui.Frame, r ui.Rect) {
		if f.Drawing() {
			f.Clip(r, func() { draw(f, r) })
		}
	})
}

// ground is a plain colour behind a picture.
func ground(f *ui.Frame, c ui.Colour, picture *ui.Node) *ui.Node {
	l := f.Layout()
	return l.Stack(l.Paint(func(f *ui.Frame, r ui.Rect) { f.Fill(r.Inset(-0.5, -0.5).Corners(), c) }), picture)
}

// For makes the plate of a chapter; nil if it has none. The staged missions are under data/plates in the content.
func For(chapter string, content fs.FS, war *campaign.Campaign) (Plate, error) {
	switch chapter {
	case "flying", "fighting", "driving", "chasing":
		return staged(chapter, content, war.Catalogue)
	case "theatres":
		return fleet{war.Catalogue}, nil
	case "journeys":
		return country{&region.Map{Region: war.Region}}, nil
	case "campaign":
		return squadron{war}, nil
	case "dice":
		return throws{}, nil
	}
	return nil, nil
}

func staged(chapter string, content fs.FS, catalogue *mission.Catalogue) (Plate, error) {
	name := "data/plates/" + chapter + ".toml"
	data, err := fs.ReadFile(content, name)
	if err != nil {
		return nil, err
	}
	m, err := mission.Read(name, data, catalogue)
	if err != nil {
		return nil, err
	}
	switch chapter {
	case "flying":
		return newFlight(m, "F3 L F3 R F3 R F2 SR F3")
	case "fighting":
		return newFlight(m, "F3 G:red F6 G:red F3 G:red")
	}
	return await(func() Plate { return newDrive(m) }), nil
}

// aim shows a part of the world in r.
func aim(camera *view.Camera, r ui.Rect, centre ui.Point, width float64) {
	*camera = view.StillCamera(r, camera.World, r.W/width, centre)
}

// remark is a slip that points at a place on the screen, from a direction if it can.
type remark struct {
	text string
	at   ui.Point
	way  float64
	fill ui.Colour
}

// drawRemarks finds them places in turn. All the lines come first, so that none runs through another's text.
func drawRemarks(f *ui.Frame, labels *view.Labels, remarks []remark) {
	style := ui.Bold(13.5, ui.Ink).Centred()
	if f.Compact {
		style.Size = ui.LeastText
	}
	margin, boxes := style.Size*0.7, make([]ui.Rect, len(remarks))
	for i, r := range remarks {
		width := min(f.Width(r.text, style)+1, labels.Room.W-2*margin)
		boxes[i] = labels.Place(r.at, ui.Pt(width+2*margin, f.Height(r.text, width, style)+style.Size*0.64), 26, r.way)
		view.Leader(f, boxes[i], r.at, 9)
	}
	for i, r := range remarks {
		f.Slip(boxes[i], r.fill)
		f.Label(r.text, boxes[i].Inset(margin, 0), style)
	}
}
