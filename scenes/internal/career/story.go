package career

import (
	"sabreandbullet/game/lang"
	"sabreandbullet/scenes/internal/quarters"
	"sabreandbullet/scenes/internal/sheet"
	"sabreandbullet/scenes/internal/stage"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view"
)

// telling reports whether a page of the story is due: a chapter's opening, or the ending.
func (s *Scene) telling() bool {
	if s.Career.Ending() != nil {
		return !s.endingRead
	}
	return s.Career.Opened <= s.Career.Chapter && s.Career.Missing() == nil
}

func (s *Scene) showStory(f *ui.Frame) {
	if ending := s.Career.Ending(); ending != nil {
		const width = 1180
		room := min(sheet.Room(f).W, width) - 2*quarters.DarkMargin(f) - ui.ScrollBarWidth(f)
		page := tale(f, f.T("career.the_end"), view.Localized(f, ending.Title), view.Localized(f, ending.Text))
		page.Add(f.Layout().Text(f.T("fate.roll"), ui.Caption(ui.Brass).Centred()).PadEach(0, 10, 0, 2))
		s.endingRead = s.DarkPage(f, ending.ID, width, page.Add(s.Roll(f, room, ui.Paper)))
		return
	}
	chapter := s.Career.War().Chapters[s.Career.Chapter]
	caption := f.T("career.chapter", lang.Int("n", s.Career.Chapter+1))
	page := tale(f, caption, view.Localized(f, chapter.Title), view.Localized(f, chapter.Opening))
	if s.DarkPage(f, caption, 860, page.Add(s.faces(f))) {
		s.Career.Opened = s.Career.Chapter + 1
		s.keep()
	}
}

// tale is the head of a page of the story.
func tale(f *ui.Frame, caption, title, text string) *ui.Node {
	l, emblem, size := f.Layout(), 130.0, 44.0
	if f.Compact {
		emblem, size = 84, 30
	}
	ui.Say(f, caption, title, text)
	page := l.Column().Gap(size / 7)
	if f.Bounds.H >= 480 {
		paint := func(f *ui.Frame, r ui.Rect) { f.Prop("emblem", ui.Pose{At: r.Centre(), Size: emblem}) }
		page.Add(l.Paint(paint).Height(emblem * 0.74))
	}
	return page.Add(
		l.Text(caption, ui.Caption(ui.Brass).Centred()), l.Text(title, ui.Heading(size, ui.Paper).Centred()),
		l.Text(text, quarters.Prose(f, ui.Paper).Centred()).Width(760).AlignX(ui.Middle),
	)
}

// faces is everybody who has served, in as many rows as that takes.
func (s *Scene) faces(f *ui.Frame) *ui.Node {
	row, height := f.Layout().Row().Gap(5).Wrap(), 72.0
	if f.Compact {
		height = 56
	}
	for _, m := range s.Career.Members {
		row.Add(quarters.Portrait(f, m.ID, m.Status, height))
	}
	return row.AlignX(ui.Middle).PadEach(0, 8, 0, 0)
}

// peace stands in the place of the orders once the war is over.
func (s *Scene) peace(f *ui.Frame, width float64) *ui.Node {
	l, ending := f.Layout(), s.Career.Ending()
	body := sheet.Section(f, f.T("career.the_end"),
		l.Text(view.Localized(f, ending.Title), ui.Heading(30, ui.Ink)),
		l.Text(view.Localized(f, ending.Text), ui.Plain(15, ui.Ink)).PadEach(0, 0, 0, 6),
		s.Roll(f, width-ui.ScrollBarWidth(f), ui.Ink),
	)
	control := ui.Control{ID: "title", Label: f.T("result.title"), Default: true}
	leave := l.Button(ui.Button{Control: control, Icon: "flag", Primary: true})
	return l.Column(l.Scroll("orders", "", body).Grow(1), leave.OnPress(func() { s.Stage.Go(stage.Title{}) })).Gap(8)
}
