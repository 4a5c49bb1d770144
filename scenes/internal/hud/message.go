package hud

import (
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view"
	"sabreandbullet/sprites"
)

// speech is somebody's words on a slip that a press takes down.
type speech struct {
	id, speaker, name, text string
	side                    sprites.Side
	fill, ink               ui.Colour
	// dismiss is nil for words that stay.
	dismiss func()
}

func (s speech) node(f *ui.Frame) *ui.Node {
	l, faceHeight, size, margin := f.Layout(), 70.0, 14.0, 10.0
	if view.Cramped(f) {
		faceHeight, size, margin = 44, 13, 7
	}
	ground, row, words := l.Stack(slip(l, s.fill)), l.Row().Gap(margin).Pad(margin, margin), l.Column()
	if s.speaker != "" && f.Bounds.W >= 300 {
		face := l.Paint(func(f *ui.Frame, r ui.Rect) { f.Portrait(s.speaker, s.side, r) })
		row.Add(face.Width(faceHeight * ui.PortraitAspect).Height(faceHeight).AlignY(ui.Start))
	}
	if s.name != "" {
		words.Add(l.Line(s.name, ui.Bold(13, ui.LiveryOf(s.side).Light)))
	}
	row.Add(words.Add(l.Text(s.text, ui.Plain(size, s.ink))).AlignY(ui.Middle).Grow(1))
	if s.dismiss != nil {
		row.PadEach(margin, margin, margin+12, margin)
		ground.Add(l.Paint(func(f *ui.Frame, r ui.Rect) {
			feel := f.Use(ui.Control{ID: s.id, Rect: r, Label: s.text})
			f.Icon("close", r.At(r.W-12, 12), 10, ui.Fade(s.ink, 0.6))
			f.FocusRing(r, feel)
			if feel.Fired {
				s.dismiss()
			}
		}))
	}
	return ground.Add(row).AtLeast(0, ui.Finger)
}

// messageSlip is the mission's latest message, or nil.
func messageSlip(f *ui.Frame, story *view.Story) *ui.Node {
	trigger := story.Message
	if trigger == nil {
		return nil
	}
	s := speech{id: "message", speaker: trigger.Speaker, fill: ui.Ink, ink: ui.Paper}
	s.text, s.dismiss = view.Localized(f, trigger.Message), func() { story.Message = nil }
	if s.speaker != "" {
		s.side, s.name = sprites.Side(story.SideOf(trigger)), view.Person{ID: s.speaker}.Name(f)
	}
	return s.node(f)
}
