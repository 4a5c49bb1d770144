package career

import (
	"sabreandbullet/game/input"
	"sabreandbullet/game/lang"
	"sabreandbullet/rules/campaign"
	"sabreandbullet/scenes/internal/sheet"
	"sabreandbullet/scenes/internal/stage"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view"
	"sabreandbullet/sprites"
	"sabreandbullet/sprites/lettering"
)

// telling reports whether a page of the story is due: a chapter's opening, or the ending.
func (s *Scene) telling() bool {
	if s.career.Ending() != nil {
		return !s.endingRead
	}
	return s.career.Opened <= s.career.Chapter && s.career.Missing() == nil
}

func (s *Scene) showStory(f *ui.Frame) {
	sheet.Dim(f)
	var caption, title, text string
	ending := s.career.Ending()
	if ending != nil {
		caption, title, text = f.T("career.the_end"), view.Localized(f, ending.Title), view.Localized(f, ending.Text)
	} else {
		chapter := s.stage.War.Chapters[s.career.Chapter]
		caption, title, text = f.T("career.chapter", lang.Int("n", s.career.Chapter+1)), view.Localized(f, chapter.Title), view.Localized(f, chapter.Opening)
	}
	const width, margin, faces = 860, 56, 104
	prose := ui.Style{Face: lettering.MapItalic, Size: 22, Colour: ui.Paper, Align: ui.Middle}
	r := ui.Around(f.Bounds.Centre(), width, 346+faces+f.Height(text, width-2*margin, prose))
	f.DarkPanel(r)
	r = r.Inset(margin, 26)
	f.Prop("emblem", ui.Pose{At: r.CutTop(84).Centre(), Size: 130})
	r.CutTop(16)
	f.Fit(caption, r.CutTop(22), ui.Caption(ui.Brass).Centred())
	f.Fit(title, r.CutTop(58), ui.Heading(44, ui.Paper).Centred())
	button := ui.Button{Control: ui.Control{ID: "go_on", Rect: r.CutBottom(54).Inset(r.W/3, 0), Label: f.T("result.go_on"), Key: input.Commit, Default: true}, Primary: true, Size: 18}
	row := r.CutBottom(faces).Inset(0, 16)
	for i, m := range s.career.Members {
		pitch := min(row.H*ui.PortraitAspect+6, row.W/float64(len(s.career.Members)))
		portrait(f, &m, ui.Around(row.Centre().Add(ui.Pt(pitch*(float64(i)-float64(len(s.career.Members)-1)/2), 0)), row.H*ui.PortraitAspect, row.H))
	}
	f.Label(text, r, prose)
	switch {
	case !f.Button(button):
	case ending != nil:
		s.endingRead = true
	default:
		s.career.Opened = s.career.Chapter + 1
		s.keep()
	}
}

var absenceIcons = map[campaign.Status]string{campaign.Missing: "parachute", campaign.Captive: "block", campaign.Dead: "skull"}

// portrait draws a member, darkened and marked if not with the squadron.
func portrait(f *ui.Frame, m *campaign.Member, r ui.Rect) {
	f.Portrait(m.ID, sprites.Blue, r)
	if icon := absenceIcons[m.Status]; icon != "" {
		f.Fill(r.Chamfer(2), ui.Fade(ui.Ink, 0.62))
		f.Icon(icon, r.At(r.W/2, r.H*0.7), r.W*0.5, ui.Paper)
	}
}

// showEnding stands in the place of the orders once the war is over.
func (s *Scene) showEnding(f *ui.Frame, r ui.Rect) {
	ending := s.career.Ending()
	f.Fit(f.T("career.the_end"), r.CutTop(22), ui.Caption(ui.Sepia))
	f.Fit(view.Localized(f, ending.Title), r.CutTop(48), ui.Heading(30, ui.Ink))
	if f.Button(ui.Button{Control: ui.Control{ID: "title", Rect: r.CutBottom(56), Label: f.T("result.title"), Default: true}, Icon: "flag", Primary: true}) {
		s.stage.Go(stage.Title{})
	}
	r.CutBottom(10)
	text, body := view.Localized(f, ending.Text), ui.Plain(15.5, ui.Ink)
	f.Paragraph(text, r.CutTop(f.Height(text, r.W, body)+12), body)
	f.Rule(r, ui.Sepia)
	r.CutTop(8)
	s.showRoll(f, r)
}

// showRoll lists everybody who served, with what became of them.
func (s *Scene) showRoll(f *ui.Frame, r ui.Rect) {
	const columns = 2
	rows := (len(s.career.Members) + columns - 1) / columns
	r.H = min(r.H, 74*float64(rows))
	for i := range s.career.Members {
		m, box := &s.career.Members[i], r.Row(i/columns, rows, 6).Column(i%columns, columns, 8)
		portrait(f, m, box.CutLeft(box.H*ui.PortraitAspect))
		detail := record(f, "career.record_in_roll", m)
		if m.Status != campaign.Serving {
			detail = condition(f, m)
		}
		twoLines(f, box.Inset(6, 0), view.Person{ID: m.ID}.Short(f), detail)
	}
}
