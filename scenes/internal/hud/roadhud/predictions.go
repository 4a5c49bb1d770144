package roadhud

import (
	"slices"

	"sabreandbullet/game/lang"
	"sabreandbullet/rules/pursuit"
	"sabreandbullet/scenes/internal/ui"
)

// Predictions are the ways in which the quarry may take his next turn, each over how often he has done so.
type Predictions struct {
	// Seen is all the turns that he has been seen to take.
	Seen     map[pursuit.Maneuver]int
	Possible []pursuit.Maneuver
	Chosen   pursuit.Maneuver
	// Why is the reason that nothing can be predicted, if any.
	Why     string
	Predict func(pursuit.Maneuver)
}

// Node is a heading over a row of keys.
func (p Predictions) Node(f *ui.Frame) *ui.Node {
	l, total := f.Layout(), 0
	for _, times := range p.Seen {
		total += times
	}
	keys := l.Row().Gap(3)
	for _, m := range pursuit.Maneuvers() {
		keys.Add(l.Paint(func(f *ui.Frame, r ui.Rect) { p.showKey(f, r, m, total) }).AtLeast(52, ui.Finger).Grow(1))
	}
	note := f.T("road.predict.habits")
	if total == 0 {
		note = f.T("road.predict.no_habits")
	}
	title := l.Line(f.T("road.predict.title"), ui.Bold(13, ui.Ink))
	head := l.Row(title, l.Line(note, ui.Plain(12, ui.Sepia).Ended()).Grow(1))
	return l.Column(head, keys).Gap(2)
}

func (p Predictions) showKey(f *ui.Frame, r ui.Rect, m pursuit.Maneuver, total int) {
	key := "road.maneuver." + string(m)
	control := ui.Control{ID: "predict." + string(m), Rect: r, Label: f.T(key + ".short"), Why: p.Why}
	control.Tip = ui.Tip{Title: f.T(key + ".name"), Body: f.T("road.predict.tip")}
	if p.Why == "" && !slices.Contains(p.Possible, m) {
		control.Why = f.T("road.why.impossible")
	}
	look := keyLook{ui.White, ui.PaperEdge, ui.Ink}
	if m == p.Chosen {
		look = keyLook{ui.RedDark, ui.Ink, ui.White}
	}
	face, text, pressed := look.show(f, control)
	if total > 0 {
		bar := face.CutBottom(7).Inset(4, 2).Move(0, -1)
		f.Meter(bar, float64(p.Seen[m])/float64(total), ui.Red, ui.Fade(ui.PaperEdge, 0.3))
		count := f.T("road.predict.times", lang.Int("n", p.Seen[m]), lang.Int("of", total))
		f.Landmark("habit."+string(m), count, face.Centre())
		f.Fit(count, face.CutBottom(15), ui.Plain(12, text).Centred())
	}
	f.Fit(control.Label, face.Move(0, 1), ui.Bold(12.5, text).Centred())
	if pressed {
		p.Predict(m)
	}
}
