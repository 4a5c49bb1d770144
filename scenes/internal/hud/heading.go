package hud

import (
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
}

const headingGap = 6

// Show draws the heading at the top of a slot. It returns the room taken under it, by the objectives that are
// unfolded or are news and by the latest message.
func (h Heading) Show(f *ui.Frame, slot ui.Rect) ui.Rect {
	aims := ObjectivesOf(f, h.Story)
	chief := slices.IndexFunc(aims, func(a Objective) bool { return a.Status == battle.Open && !a.Optional })
	line := h.line(f, aims, chief).AlignY(ui.Start)
	line.Show(ui.R(slot.X, slot.Y, slot.W, f.Bounds.H))
	h.use(f, line.Rect(), len(aims) > 0)
	if chief >= 0 {
		aims = slices.Delete(aims, chief, chief+1)
	}
	if !h.Story.Unfolded {
		aims = slices.DeleteFunc(aims, func(a Objective) bool { return !a.news })
	}
	taken := ui.R(slot.X, line.Rect().Bottom()+headingGap, slot.W, 0)
	if len(aims) > 0 || h.Story.Unfolded {
		list := h.list(f, aims, slot.W, chief >= 0).AlignY(ui.Start)
		list.Show(ui.R(taken.X, taken.Y, taken.W, f.Bounds.H))
		taken.H = list.Rect().H + headingGap
	}
	if h.Story.Message != nil {
		taken.H += showMessage(f, ui.R(taken.X, taken.Bottom(), taken.W, 0), h.Story)
	}
	return taken
}

// line is the round, the chief objective or else the terms, and how many objectives there are besides.
func (h Heading) line(f *ui.Frame, aims []Objective, chief int) *ui.Node {
	l, text, others := f.Layout(), h.Terms, len(aims)
	row := l.Row(l.Paint(h.drawRound).Width(62)).Gap(8).PadEach(0, 0, 10, 0)
	if chief >= 0 {
		aim := aims[chief]
		text, others = strings.TrimSpace(aim.Text+" "+aim.count()), others-1
		row.Add(l.Paint(func(f *ui.Frame, r ui.Rect) { aim.drawSign(f, r.Centre()) }).Width(18))
	}
	row.Add(l.Text(text, ui.Bold(13.5, ui.Ink)).Pad(0, 6).AlignY(ui.Middle).Grow(1))
	if others > 0 {
		row.Add(l.Line(ui.Signed(others), ui.Bold(13, ui.Sepia)))
	}
	if len(aims) > 0 {
		row.Add(l.Paint(h.drawChevron).Width(16))
	}
	return l.Stack(l.Paint((*ui.Frame).Panel), row).AtLeast(0, 48)
}

func (h Heading) drawRound(f *ui.Frame, tab ui.Rect) {
	f.Landmark("round", ui.Number(h.Round), tab.Centre())
	f.Landmark("objective", h.Terms, tab.Centre())
	f.Fill([]ui.Point{
		tab.At(7, 0), tab.At(tab.W, 0), tab.At(tab.W, tab.H), tab.At(7, tab.H), tab.At(0, tab.H-7), tab.At(0, 7),
	}, ui.Ink)
	caption := ui.Caption(ui.Brass).Centred()
	caption.Size = 12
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

func (h Heading) list(f *ui.Frame, aims []Objective, width float64, withTerms bool) *ui.Node {
	const margin = 10
	l := f.Layout()
	column := l.Column().PadEach(margin, margin, margin, margin-5)
	if h.Story.Unfolded {
		column.Add(l.Text(h.Title, ui.Heading(19, ui.Ink)).PadEach(0, 0, 0, 2))
	}
	if h.Story.Unfolded && withTerms {
		column.Add(l.Text(h.Terms, ui.Plain(13, ui.Sepia)).PadEach(0, 0, 0, 8))
	}
	for i := range aims {
		column.Add(l.Paint(aims[i].show).Height(aims[i].height(f, width-2*margin)))
	}
	slip := l.Paint(func(f *ui.Frame, r ui.Rect) {
		f.Block(r)
		f.Slip(r, ui.Paper)
	})
	return l.Stack(slip, column)
}
