package hud

import (
	"math"

	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/sprites"
)

// Cue is something that is true of the player's turn, and the control that it is about, if any.
type Cue struct {
	Name    string
	Holds   bool
	Control string
}

// Coach shows what a lesson has to say about the first cue that holds and that it has words for.
// It goes under the panels that cover a corner of the map, and adds itself to them.
func Coach(f *ui.Frame, covered *ui.Rect, lesson string, calm bool, cues ...Cue) {
	const face, margin = 58, 10
	for _, cue := range cues {
		key := "coach." + lesson + "." + cue.Name
		if !cue.Holds || !f.Has(key) {
			continue
		}
		r, style := ui.R(covered.X, covered.Bottom(), covered.W, 0), ui.Plain(14, ui.Ink)
		r.H = max(f.Height(f.T(key), r.W-face-3*margin, style), face/ui.PortraitAspect) + 2*margin
		covered.H += r.H
		f.Slip(r, ui.AmberLight)
		f.Landmark("coach", cue.Name, r.Centre())
		r = r.Inset(margin, margin)
		f.Portrait("colonel", sprites.Blue, ui.R(r.X, r.Y, face, face/ui.PortraitAspect))
		r.CutLeft(face + margin)
		f.Label(f.T(key), r, style)
		pointOut(f, cue.Control, calm)
		return
	}
}

func pointOut(f *ui.Frame, id string, calm bool) {
	shown, _ := f.Controls()
	for _, c := range shown {
		if c.ID != id {
			continue
		}
		grow := 5.0
		if !calm {
			grow += 2 * math.Sin(5*f.Time)
		}
		f.Edge(c.Rect.Inset(-grow, -grow), 9, 3, ui.Amber)
	}
}
