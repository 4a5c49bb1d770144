package hud

import (
	"cmp"
	"math"
	"slices"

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
	// Speaking names the cue of the last slip; empty if there was none, or it has been put away.
	Speaking string

	// toldIn is the turn in which each idea was spoken of.
	toldIn  map[string]int
	putAway saying
	// pointsAt is the control that the slip of this pass speaks of.
	pointsAt string
}

// saying is a cue in one turn.
type saying struct {
	cue  string
	turn int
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

// Slip is what the lesson has to say about the first cue that holds and that it has words for, or nil. On a small map
// a press puts it away.
func (c *Coach) Slip(f *ui.Frame, turn int, cues ...Cue) *ui.Node {
	c.Speaking = ""
	for _, cue := range cues {
		key := "coach." + c.Lesson + "." + cue.Name
		if !cue.Holds || !f.Has(key) || !c.due(cue, turn) {
			continue
		}
		c.pointsAt = cue.Control
		said := saying{cue.Name, turn}
		if said == c.putAway {
			return nil
		}
		c.Speaking = cue.Name
		s := speech{id: "prompt", speaker: "colonel", side: sprites.Blue, text: f.T(key), fill: ui.AmberLight, ink: ui.Ink}
		ui.Say(f, s.text)
		if LayoutFor(f.Bounds).Folded {
			s.dismiss = func() { c.putAway = said }
		}
		l := f.Layout()
		return l.Stack(s.node(f), l.Paint(func(f *ui.Frame, r ui.Rect) { f.Landmark("coach", cue.Name, r.Centre()) }))
	}
	return nil
}

// PointOut rings the control that the last slip spoke of or, if that is folded away, the one that shows it.
func (c *Coach) PointOut(f *ui.Frame, calm bool) {
	id := c.pointsAt
	c.pointsAt = ""
	if id == "" || !f.Drawing() {
		return
	}
	shown, _ := f.Controls()
	for _, wanted := range []string{id, "details"} {
		if i := slices.IndexFunc(shown, func(c ui.Control) bool { return c.ID == wanted }); i >= 0 {
			ring(f, &shown[i], calm)
			return
		}
	}
}

func ring(f *ui.Frame, c *ui.Control, calm bool) {
	grow := 4.0
	if !calm {
		grow += 2 * math.Sin(5*f.Ambient)
	}
	f.Clip(cmp.Or(c.Scroller(), f.Bounds).Inset(-6, -6), func() { f.Edge(c.Rect.Inset(-grow, -grow), 9, 3, ui.Amber) })
}
