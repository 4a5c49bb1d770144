package hud

import (
	"sabreandbullet/game/input"
	"sabreandbullet/scenes/internal/ui"
)

// Neutral is the livery of a button that gives no order.
var Neutral = ui.Livery{Main: ui.Slate, Dark: ui.Ink, Light: ui.SlateLight}

// SkipButton stands in the place of the commit button while there is nothing to commit.
// It reports whether it was pressed.
func SkipButton(f *ui.Frame, r ui.Rect, usable bool) bool {
	control := ui.Control{ID: "skip", Rect: r, Label: f.T("common.skip"), Key: input.Commit, Passive: !usable, Fleeting: true}
	return f.Poster(ui.Button{Control: control, Size: min(28, r.H/2)}, Neutral)
}
