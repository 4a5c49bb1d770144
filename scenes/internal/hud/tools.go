package hud

import (
	"sabreandbullet/game/input"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view"
)

// Tools are the buttons in the corner of the map, the chief ones first. A folded screen keeps the rest in its dock.
type Tools []Order

// Add appends a button that has been made with [Tool].
func (t *Tools) Add(b ui.Button, do func()) {
	*t = append(*t, Order{Button: b, Do: func(ui.Rect) { do() }})
}

// AddCamera appends the buttons that zoom, and one that gives the camera back to the action.
func (t *Tools) AddCamera(f *ui.Frame, camera *view.Camera, centre func()) {
	t.Add(Tool(f, "zoom_in", "zoom-in", input.ZoomIn), func() { camera.ZoomBy(2) })
	t.Add(Tool(f, "zoom_out", "zoom-out", input.ZoomOut), func() { camera.ZoomBy(-2) })
	t.Add(Tool(f, "centre", "centre", input.Centre), func() {
		camera.Release()
		centre()
	})
}

func (t Tools) inCorner(l Layout) int {
	if l.Folded {
		return l.cornerButtons()
	}
	return len(t)
}

// ShowCorner places those that lie over the map.
func (t Tools) ShowCorner(f *ui.Frame, l Layout) {
	corner := Corner{Map: l.Map}
	f.Steady("tools", func() {
		for _, tool := range t[:t.inCorner(l)] {
			if corner.Button(f, tool.Button) {
				tool.Do(tool.Rect)
			}
		}
	})
}

// Rest is the keys of the others, or nil.
func (t Tools) Rest(f *ui.Frame, l Layout) *ui.Node { return KeyList(f, t[t.inCorner(l):]...) }
