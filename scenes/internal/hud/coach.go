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
	// Once marks an idea, which is spoken of during one turn and never again.
	Once bool
}

// Coach gives a lesson's prompts.
type Coach struct {
	// Lesson names the prompts; empty for none.
	Lesson string

	// toldIn is the turn in which each idea was spoken of.
	toldIn map[string]int
}

// due reports whether a cue is to be spoken of in a turn, and if so remembers that it was.
func (c *Coach) due(cue Cue, turn int) bool {
	if before, told := c.toldIn[cue.Name]; told && cue.Once && before != turn {
		return false
	}
	if c.toldIn == nil {
		c.toldIn = map[string]int{}
	}
	c.toldIn[cue.Name] = turn
	return true
}

// Show shows what the lesson has to say about the first cue that holds and that it has words for.
// It goes under the panels that cover a corner of the map, and adds itself to them.
func (c *Coach) Show(f *ui.Frame, covered *ui.Rect, turn int, calm bool, cues ...Cue) {
	const face, margin = 58, 10
	for _, cue := range cues {
		key := "coach." + c.Lesson + "." + cue.Name
		if !cue.Holds || !f.Has(key) || !c.due(cue, turn) {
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
