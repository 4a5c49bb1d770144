package hud

import (
	"strings"

	"sabreandbullet/game/input"
	"sabreandbullet/game/lang"
	"sabreandbullet/scenes/internal/sheet"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view"
	"sabreandbullet/sprites"
)

// Result is the report at the end of a battle.
type Result struct {
	Verdict, Reason string
	// Livery colours the verdict: the winner's, or any for a draw.
	Livery ui.Livery
	// Columns head the figures of each row.
	Columns []string
	Sides   [2]SideResult
	// Objectives are the mission's objectives, if it has any.
	Objectives []Objective
	// Stars, unless nil, stands beside them.
	Stars *ui.Node
	// Notes explain fates, a line each.
	Notes []string
	// OpenLog and OpenReview, unless nil, are called when the player asks for the log and for the review.
	OpenLog, OpenReview func()
}

// SideResult is one side's part of a [Result].
type SideResult struct {
	Name string
	Rows []ResultRow
	Luck []Luck
}

// ResultRow is what became of one unit.
type ResultRow struct {
	// Unit and Person are ids.
	Unit, Person, Name string
	// Fate is the machine's, and Crew, unless empty, that of whoever was in it.
	Fate, Crew string
	Picture    Picture
	// Lost greys the row.
	Lost    bool
	Figures []string
}

// Luck compares the successes that a side's rolls deserved with those that came.
type Luck struct {
	Name     string
	Expected float64
	Rolled   int
}

// Show draws the report with buttons under it, and returns the index of the one pressed, or NoChoice.
func (res Result) Show(f *ui.Frame, buttons ...ui.Button) int {
	const width, leastColumn = 1080, 270
	l, margin := f.Layout(), sheet.Margin(f)
	sides := l.Row().Gap(1.5 * margin).Wrap()
	for side := range res.Sides {
		if column := res.side(f, sprites.Side(side)); column != nil {
			sides.Add(column.AtLeast(leastColumn, 0).Grow(1))
		}
	}
	body := l.Column(res.aims(f), sides).Gap(6)
	for i, note := range res.Notes {
		mark := l.Paint(func(f *ui.Frame, r ui.Rect) { f.Landmark("note."+ui.Number(i), note, r.Centre()) })
		body.Add(l.Stack(mark, l.Text(note, ui.Bold(13.5, ui.RedDark))))
	}
	foot, chosen := res.foot(f, buttons)
	page := l.Column(l.Scroll("report", "", body).Grow(1), foot).Gap(margin/2).PadEach(margin-6, 0, margin-6, margin-8)
	whole := l.Scroll("result", "", l.Column(res.banner(f), page.Grow(1)).Gap(margin/2)).Pad(8, 8)
	sheet.Dim(f)
	l.Stack(l.Paint((*ui.Frame).Panel), whole).Width(width).Centred().Show(sheet.Room(f))
	return *chosen
}

func (res Result) foot(f *ui.Frame, buttons []ui.Button) (foot *ui.Node, chosen *int) {
	l, height, small := f.Layout(), 52.0, SmallResult(f)
	foot, chosen = l.Row().Gap(8).Wrap(), new(sheet.NoChoice)
	if small {
		height = 46
	}
	if res.OpenLog != nil {
		log := ui.Button{Control: ui.Control{ID: "result.log", Label: f.T("tool.log"), Key: input.Log}, Icon: "log"}
		log.IconOnly = small || len(buttons) > 2
		foot.Add(l.Button(log).Height(height).OnPress(res.OpenLog))
	}
	review := res.reviewButton(f, height, len(buttons))
	if len(buttons) == 1 && !sheet.Narrow(f) {
		// It keeps to the middle, where the debriefing that follows has the button that decides nothing.
		only := l.Button(buttons[0]).Height(height).OnPress(func() { *chosen = 0 })
		end := l.Row(l.Space().Grow(1), review)
		return l.Row(foot.Width(1).Grow(1), only.Width(1).Grow(1), end.Width(1).Grow(1)).Gap(8), chosen
	}
	foot.Add(review)
	var underThumb *ui.Node
	for i, b := range buttons {
		if small && len(buttons) > 1 && !b.IconOnly {
			b.Icon, b.Size = "", smallLabel
		}
		button := l.Button(b).Height(height).OnPress(func() { *chosen = i })
		switch {
		case b.IconOnly:
			foot.Add(button)
		case b.Primary && small:
			underThumb = button.Grow(1.5)
		default:
			foot.Add(button.Grow(1))
		}
	}
	return foot.Add(underThumb), chosen
}

// smallLabel is the size of the words on the buttons of a small result that has several.
const smallLabel = 14

// SmallResult reports a window in which a result's buttons must be brief, to leave room for the report.
func SmallResult(f *ui.Frame) bool { return view.Cramped(f) || f.Bounds.W < 1000 }

// reviewButton is nil for a battle that has no review. With room among the others, it asks the review's question.
func (res Result) reviewButton(f *ui.Frame, height float64, others int) *ui.Node {
	if res.OpenReview == nil {
		return nil
	}
	b := ui.Button{Control: ui.Control{ID: "review", Label: f.T("review.open")}, Icon: "graph"}
	b.Tip = ui.Tip{Title: f.T("review.question"), Body: f.T("review.open_tip")}
	switch {
	case others == 1 && !view.Cramped(f):
		b.Note = b.Tip.Title
	case others > 1 && SmallResult(f):
		b.Icon, b.Size = "", smallLabel
	}
	return f.Layout().Button(b).Height(height).OnPress(res.OpenReview)
}

func (res Result) banner(f *ui.Frame) *ui.Node {
	l, verdict, reason, beside := f.Layout(), 46.0, 16.0, 170.0
	if f.Compact {
		verdict, reason, beside = 26, 13, 10
	}
	ground := l.Paint(func(f *ui.Frame, r ui.Rect) {
		f.Fill(r.Chamfer(4), res.Livery.Dark)
		f.Outline(r.Inset(4, 4).Chamfer(3), 0.9, ui.Brass)
		for _, x := range []float64{90, r.W - 90} {
			if !f.Compact {
				f.Prop("emblem", ui.Pose{At: r.At(x, r.H/2), Size: 120})
			}
		}
	})
	return l.Stack(ground, l.Column(
		l.Line(res.Verdict, ui.Heading(verdict, ui.White).Centred()),
		l.Text(res.Reason, ui.Plain(reason, res.Livery.Light).Centred()),
	).PadEach(beside, 5, beside, reason*0.7))
}

// aims lists the objectives in a column for each side that has any.
func (res Result) aims(f *ui.Frame) *ui.Node {
	l := f.Layout()
	row := l.Row().Gap(1.5 * sheet.Margin(f)).Wrap()
	var columns [2]*ui.Node
	for i := range res.Objectives {
		aim := &res.Objectives[i]
		if columns[aim.Side] == nil {
			columns[aim.Side] = l.Column().AtLeast(280, 0).Grow(1)
		}
		columns[aim.Side].Add(aim.node(f))
	}
	row.Add(columns[:]...)
	if res.Stars != nil {
		row.Add(res.Stars.AtLeast(280, 0).Grow(1))
	}
	return row
}

// side is nil for an enemy that had only targets, and so has nothing to report.
func (res Result) side(f *ui.Frame, side sprites.Side) *ui.Node {
	report, livery, l := res.Sides[side], ui.LiveryOf(side), f.Layout()
	if len(report.Rows) == 0 {
		return nil
	}
	marking := l.Paint(func(f *ui.Frame, r ui.Rect) { f.Marking(side, r.At(9, r.H/2), 7, livery.Main) })
	name := l.Row(marking.Width(26), l.Line(report.Name, ui.Heading(21, livery.Dark)).Grow(1))
	head := l.Row(name.Grow(1)).Gap(4).Wrap()
	if hasColumns(f) {
		head.Add(res.figures(f, res.Columns, headStyle).Grow(0.01))
	}
	column := l.Column(head, sheet.Rule(f)).Gap(5)
	for _, row := range report.Rows {
		column.Add(res.row(f, side, row))
	}
	column.Add(l.Space().Grow(1), sheet.Rule(f), l.Line(f.T("result.luck"), ui.Caption(ui.Sepia)))
	return column.Add(luckRows(f, report.Luck, livery)...)
}

var headStyle = ui.Plain(12, ui.Sepia)

// hasColumns is false where large text leaves no room for figures beside a name.
func hasColumns(f *ui.Frame) bool { return f.Bounds.W >= 340 }

// columnWidth is what the head of a column of figures needs, or the longest of them.
func (res Result) columnWidth(f *ui.Frame, column int) float64 {
	width := max(f.Width(res.Columns[column], headStyle), 34)
	for _, side := range res.Sides {
		for _, row := range side.Rows {
			width = max(width, f.Width(row.Figures[column], figureStyle(f)))
		}
	}
	return width
}

func figureStyle(f *ui.Frame) ui.Style {
	if sheet.Narrow(f) {
		return ui.Bold(14, ui.Ink)
	}
	return ui.Bold(17, ui.Ink)
}

// figures sets texts at the end of a row, each in its column.
func (res Result) figures(f *ui.Frame, texts []string, style ui.Style) *ui.Node {
	l := f.Layout()
	row, spare := l.Row(l.Space().Grow(1)), 18.0
	if f.Compact {
		spare = 8
	}
	for i, text := range texts {
		width := res.columnWidth(f, i) + spare
		row.Add(l.Line(text, style.Centred()).Width(width).AtLeast(width, 0))
	}
	return row
}

func (res Result) row(f *ui.Frame, side sprites.Side, row ResultRow) *ui.Node {
	l, height, fate := f.Layout(), 54.0, ui.Sepia
	if f.Compact || len(res.Sides[side].Rows) > 4 {
		height = 42
	}
	if row.Lost {
		fate = ui.RedDark
	}
	if row.Crew != "" {
		row.Fate += " · " + row.Crew
	}
	portrait := l.Paint(func(f *ui.Frame, r ui.Rect) {
		f.Landmark("fate."+row.Unit, row.Fate, r.Centre())
		row.Picture.Draw(f, row.Person, side, r)
		if row.Lost {
			f.Fill(r.Chamfer(2), ui.Fade(ui.Ink, 0.45))
		}
	})
	name := ui.Bold(15, ui.Ink)
	if sheet.Narrow(f) {
		name.Size = 13
	}
	top := l.Row(l.Line(row.Name, name).Grow(1)).Gap(4)
	words := l.Column(top, l.Line(row.Fate, ui.Plain(12.5, fate))).AlignY(ui.Middle)
	if hasColumns(f) {
		top.Add(res.figures(f, row.Figures, figureStyle(f)))
	} else {
		words.Add(l.Text(res.named(row.Figures), ui.Bold(12, ui.Ink)))
	}
	return l.Row(portrait.Width(height*ui.PortraitAspect).Height(height).AlignY(ui.Start), words.Grow(1)).Gap(10)
}

// named gives each figure a line, after the head of its column.
func (res Result) named(figures []string) string {
	lines := make([]string, len(figures))
	for i, figure := range figures {
		lines[i] = res.Columns[i] + ": " + figure
	}
	return strings.Join(lines, "\n")
}

// luckRows has a row for each kind of roll. Their bars stand under one another, in all the room that words leave.
func luckRows(f *ui.Frame, lucks []Luck, livery ui.Livery) (rows []*ui.Node) {
	l, bold, plain := f.Layout(), ui.Bold(13, ui.Ink), ui.Plain(13, ui.Ink).Ended()
	var before, after float64
	for _, luck := range lucks {
		before, after = max(before, f.Width(luck.Name, bold)), max(after, f.Width(luck.words(f), plain))
	}
	for _, luck := range lucks {
		name, words := l.Line(luck.Name, bold).Width(before), l.Line(luck.words(f), plain).Width(after)
		row := l.Row(name, luck.bar(f, livery).AtLeast(30, 18).Grow(1)).Gap(8)
		if hasColumns(f) {
			rows = append(rows, row.Add(words))
		} else {
			rows = append(rows, l.Column(row, words))
		}
	}
	return rows
}

func (luck Luck) words(f *ui.Frame) string {
	return f.T("result.rolled", lang.Int("rolled", luck.Rolled), lang.With("expected", f.Decimal(luck.Expected)))
}

// bar shows what was rolled, with a notch at what was to be expected.
func (luck Luck) bar(f *ui.Frame, livery ui.Livery) *ui.Node {
	return f.Layout().Paint(func(f *ui.Frame, r ui.Rect) {
		bar, most := r.Inset(0, r.H/2-4), max(luck.Expected, float64(luck.Rolled), 1)*1.25
		f.Meter(bar, float64(luck.Rolled)/most, livery.Main, ui.PaperShade)
		notch := bar.At(bar.W*luck.Expected/most, bar.H/2)
		f.Line(notch.Add(ui.Pt(0, -8)), notch.Add(ui.Pt(0, 8)), 2, ui.Ink)
	})
}
