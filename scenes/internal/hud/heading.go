package hud

import (
	"cmp"
	"slices"
	"strings"

	"sabreandbullet/rules/battle"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view"
)

// Heading is the panel at the top left of a battle: the round, and the objectives folded to a line.
type Heading struct {
	Round int
	Story *view.Story
	// Title names the battle, and Terms says how it is won or how long it may last.
	Title, Terms string
	// Notices come first under it, such as a lesson's prompt. Any may be nil.
	Notices []*ui.Node
}

const headingGap = 6

// Show draws the heading. It returns the room taken under it, by the objectives that are unfolded or are news, by the
// notices and by the latest message. What is too long for the map scrolls.
func (h Heading) Show(f *ui.Frame, at Layout) ui.Rect {
	if h.Story.Over {
		h.Terms = ""
	}
	l, aims := f.Layout(), ObjectivesOf(f, h.Story)
	chief := slices.IndexFunc(aims, func(a Objective) bool { return a.Status == battle.Open && !a.Optional })
	line, whole := h.line(f, at, aims, chief)
	line.AlignY(ui.Start).Show(ui.R(at.Heading.X, at.Heading.Y, at.Heading.W, f.Bounds.H))
	h.use(f, line.Rect(), len(aims) > 0 || !whole)
	if chief >= 0 && whole {
		aims = slices.Delete(aims, chief, chief+1)
	}
	if !h.Story.Unfolded {
		// A small map has no room for news beside anything else.
		spoken := h.Story.Message != nil || slices.ContainsFunc(h.Notices, func(n *ui.Node) bool { return n != nil })
		aims = slices.DeleteFunc(aims, func(a Objective) bool { return !a.news || spoken && view.Cramped(f) })
	}
	notices := l.Column().Gap(headingGap)
	if len(aims) > 0 || h.Story.Unfolded {
		notices.Add(h.list(f, aims, chief >= 0 || !whole))
	}
	notices.Add(h.Notices...).Add(messageSlip(f, h.Story))
	room := h.noticeRoom(at, line.Rect().Bottom()+headingGap)
	if notices.Size(room).Y == 0 {
		return ui.R(room.X, room.Y, room.W, 0)
	}
	scroll := l.Scroll("notices", "", notices.PadEach(0, 1, 0, 4)).AlignY(ui.Start)
	scroll.Show(room)
	return scroll.Rect()
}

// noticeRoom is under the heading. Where that is all across the map, most of the map is left.
func (h Heading) noticeRoom(at Layout, top float64) ui.Rect {
	room := ui.R(at.Heading.X, top, at.Heading.W, 0)
	across := at.Folded && at.Top.Y > at.Heading.Y
	if across {
		room.Y, room.W = max(top, at.Clear.Y), min(at.Clear.W, 400)
	}
	room.H = at.Clear.Bottom() - room.Y
	if across && !h.Story.Unfolded {
		room.H *= 0.45
	}
	return room
}

// line is the round, the chief objective or else the terms, and how many objectives there are besides. It reports
// false if there was no room for those words.
func (h Heading) line(f *ui.Frame, at Layout, aims []Objective, chief int) (line *ui.Node, whole bool) {
	l, text, others := f.Layout(), cmp.Or(h.Terms, h.Title), len(aims)
	style, tab, gap, height, mostLines := ui.Bold(13.5, ui.Ink), 62.0, 8.0, 48.0, 4.0
	if at.Folded {
		style.Size, tab, gap, height, mostLines = 12, 34, 5, ui.Finger, 2
	}
	row := l.Row(l.Paint(h.drawRound).Width(tab)).Gap(gap).PadEach(0, 0, gap+2, 0)
	width := at.Heading.W - tab - 16 - 3*gap - 2
	if chief >= 0 {
		aim := aims[chief]
		text, others, width = strings.TrimSuffix(aim.Text+" · "+aim.count(), " · "), others-1, width-18-gap
		row.Add(l.Paint(func(f *ui.Frame, r ui.Rect) { aim.drawSign(f, r.Centre()) }).Width(18))
	}
	count := l.Line(ui.Signed(others), ui.Bold(13, ui.Sepia))
	if others == 0 || at.Folded {
		count = nil
	}
	fits := func(text string) bool {
		tooLong := func(word string) bool { return !f.Fits(word, width, style) }
		return f.Height(text, width, style) < (mostLines+0.5)*f.Height("0", width, style) &&
			!slices.ContainsFunc(strings.Fields(text), tooLong)
	}
	whole = fits(text)
	switch {
	case whole:
	case fits(h.Title):
		text = h.Title
	default:
		text = ""
	}
	row.Add(l.Text(text, style).Pad(0, 5).AlignY(ui.Middle).Grow(1), count)
	if len(aims) > 0 || !whole {
		row.Add(l.Paint(h.drawChevron).Width(16))
	}
	return l.Stack(l.Paint((*ui.Frame).Panel), row).AtLeast(0, height), whole
}

func (h Heading) drawRound(f *ui.Frame, tab ui.Rect) {
	f.Landmark("round", ui.Number(h.Round), tab.Centre())
	f.Landmark("objective", h.Terms, tab.Centre())
	f.Fill([]ui.Point{
		tab.At(7, 0), tab.At(tab.W, 0), tab.At(tab.W, tab.H), tab.At(7, tab.H), tab.At(0, tab.H-7), tab.At(0, 7),
	}, ui.Ink)
	caption := ui.Caption(ui.Brass).Centred()
	caption.Size = 12
	if f.Width(f.T("common.round"), caption) > tab.W {
		f.Text(ui.Number(h.Round), tab.Centre(), ui.Bold(20, ui.Paper).Centred())
		return
	}
	f.Text(f.T("common.round"), tab.Centre().Add(ui.Pt(0, -12)), caption)
	f.Text(ui.Number(h.Round), tab.Centre().Add(ui.Pt(0, 8)), ui.Bold(23, ui.Paper).Centred())
}

func (h Heading) drawChevron(f *ui.Frame, r ui.Rect) {
	icon := "chevron-down"
	if h.Story.Unfolded {
		icon = "chevron-up"
	}
	f.Icon(icon, r.Centre(), 16, ui.Ink)
}

// use lets a press unfold the objectives, and gives the briefing for a tip while they are folded.
func (h Heading) use(f *ui.Frame, r ui.Rect, unfolds bool) {
	m := h.Story.Mission
	control := ui.Control{ID: "objectives", Rect: r, Label: h.Title, Passive: !unfolds}
	if briefing := Briefing(f, m, m.Red); briefing != "" && !h.Story.Unfolded {
		control.Tip = ui.Tip{Title: h.Title, Body: briefing}
	}
	feel := f.Use(control)
	f.FocusRing(r, feel)
	if feel.Fired {
		h.Story.Unfolded = !h.Story.Unfolded
	}
}

func (h Heading) list(f *ui.Frame, aims []Objective, withTerms bool) *ui.Node {
	const margin = 10
	l := f.Layout()
	column := l.Column().PadEach(margin, margin, margin, margin-5)
	if h.Story.Unfolded {
		column.Add(l.Text(h.Title, ui.Heading(19, ui.Ink)).PadEach(0, 0, 0, 2))
	}
	if h.Story.Unfolded && withTerms && h.Terms != "" {
		column.Add(l.Text(h.Terms, ui.Plain(13, ui.Sepia)).PadEach(0, 0, 0, 8))
	}
	for i := range aims {
		column.Add(aims[i].node(f))
	}
	return l.Stack(slip(l, ui.Paper), column)
}

// slip is the ground of a notice.
func slip(l *ui.Layout, fill ui.Colour) *ui.Node {
	return l.Paint(func(f *ui.Frame, r ui.Rect) {
		f.Block(r)
		f.Slip(r, fill)
	})
}
