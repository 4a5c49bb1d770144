package hud

import (
	"slices"
	"strconv"

	"sabreandbullet/game/input"
	"sabreandbullet/game/lang"
	"sabreandbullet/scenes/internal/sheet"
	"sabreandbullet/scenes/internal/ui"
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
	// Notes explain fates, a line each.
	Notes []string
	// OpenLog is called when the player asks for the log.
	OpenLog func()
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
	const head, sideHead, luckRow, noteRow, foot, margin = 112, 34, 24, 22, 52, 26
	rows, lucks, width, sides := 0, 0, 1080.0, res.Sides[:]
	for _, side := range sides {
		rows, lucks = max(rows, len(side.Rows)), max(lucks, len(side.Luck))
	}
	aims := aimsHeight(f, res.Objectives, width-2*margin)
	// An enemy that had only targets has nothing to report.
	if len(sides[sprites.Red].Rows) == 0 {
		sides = sides[:1]
	}
	fixed := aims + head + 14 + sideHead + 34 + float64(lucks)*luckRow + 16 + foot + margin
	fixed += noteRow * float64(len(res.Notes))
	rowHeight := min(62, (f.Bounds.H-24-fixed)/float64(rows))
	sheet.Dim(f)
	r := ui.Around(f.Bounds.Centre(), width, fixed+rowHeight*float64(rows))
	f.Panel(r)
	res.banner(f, r.CutTop(head).Inset(10, 5).Move(0, 5))
	r.CutTop(14)
	r.CutBottom(margin)
	r = r.Inset(margin, 0)
	showAims(f, res.Objectives, r.CutTop(aims))
	bar := r.CutBottom(foot)
	r.CutBottom(16)
	for i, note := range slices.Backward(res.Notes) {
		line := r.CutBottom(noteRow).Move(0, 8)
		f.Landmark("note."+ui.Number(i), note, line.Centre())
		f.Fit(note, line, ui.Bold(13.5, ui.RedDark))
	}
	for i, side := range sides {
		column := r.Column(i, len(sides), 36)
		res.header(f, column.CutTop(sideHead), sprites.Side(i))
		for _, row := range side.Rows {
			res.row(f, column.CutTop(rowHeight).Inset(0, 3), sprites.Side(i), row)
		}
		showLuck(f, column.CutBottom(26+float64(lucks)*luckRow), side.Luck, ui.LiveryOf(sprites.Side(i)))
	}
	return res.showButtons(f, bar, buttons)
}

func (res Result) showButtons(f *ui.Frame, bar ui.Rect, buttons []ui.Button) int {
	const logWidth, gap = 140, 10
	middle := bar.Column(1, 3, gap)
	if res.OpenLog != nil {
		log := ui.Control{ID: "result.log", Rect: bar.CutLeft(logWidth), Label: f.T("tool.log"), Key: input.Log}
		bar.CutLeft(gap)
		if f.Button(ui.Button{Control: log, Icon: "log"}) {
			res.OpenLog()
		}
	}
	if len(buttons) == 1 {
		bar = middle
	}
	choice := sheet.NoChoice
	for i, b := range buttons {
		if b.Rect = bar.Column(i, len(buttons), gap); f.Button(b) {
			choice = i
		}
	}
	return choice
}

func (res Result) banner(f *ui.Frame, r ui.Rect) {
	f.Fill(r.Chamfer(4), res.Livery.Dark)
	f.Outline(r.Inset(4, 4).Chamfer(3), 0.9, ui.Brass)
	for _, x := range []float64{90, r.W - 90} {
		f.Prop("emblem", ui.Pose{At: r.At(x, r.H/2), Size: 120})
	}
	r = r.Inset(170, 10)
	f.Fit(res.Verdict, r.CutTop(54), ui.Heading(46, ui.White).Centred())
	f.Fit(res.Reason, r, ui.Plain(16, res.Livery.Light).Centred())
}

const figureWidth = 74

func (res Result) header(f *ui.Frame, r ui.Rect, side sprites.Side) {
	livery := ui.LiveryOf(side)
	f.Rule(r.Move(0, r.H-3), ui.Sepia)
	for i := range res.Columns {
		f.Fit(res.Columns[len(res.Columns)-1-i], r.CutRight(figureWidth).Inset(2, 0), ui.Bold(12, ui.Sepia).Centred())
	}
	f.Marking(side, r.CutLeft(26).At(9, r.H/2), 7, livery.Main)
	f.Fit(res.Sides[side].Name, r, ui.Heading(21, livery.Dark))
}

func (res Result) row(f *ui.Frame, r ui.Rect, side sprites.Side, row ResultRow) {
	portrait, fate := r.CutLeft(r.H*ui.PortraitAspect), ui.Sepia
	row.Picture.Draw(f, row.Person, side, portrait)
	if row.Lost {
		f.Fill(portrait.Chamfer(2), ui.Fade(ui.Ink, 0.45))
		fate = ui.RedDark
	}
	r.CutLeft(10)
	r = r.Inset(0, max(r.H/2-20, 0))
	top := r.CutTop(r.H * 0.55)
	for _, figure := range slices.Backward(row.Figures) {
		f.Fit(figure, top.CutRight(figureWidth).Inset(2, 0), ui.Bold(17, ui.Ink).Centred())
	}
	f.Fit(row.Name, top, ui.Bold(15, ui.Ink))
	if row.Crew != "" {
		row.Fate += " · " + row.Crew
	}
	f.Landmark("fate."+row.Unit, row.Fate, r.Centre())
	f.Fit(row.Fate, r, ui.Plain(12.5, fate))
}

// showLuck draws a bar of what was rolled, with a notch at what was to be expected.
func showLuck(f *ui.Frame, r ui.Rect, lucks []Luck, livery ui.Livery) {
	f.Rule(r, ui.Sepia)
	f.Fit(f.T("result.luck"), r.CutTop(26), ui.Caption(ui.Sepia))
	for i, luck := range lucks {
		row := r.Row(i, len(lucks), 0)
		f.Fit(luck.Name, row.CutLeft(130), ui.Bold(13, ui.Ink))
		expected := lang.With("expected", f.Decimal(luck.Expected))
		f.Fit(f.T("result.rolled", lang.With("rolled", strconv.Itoa(luck.Rolled)), expected), row.CutRight(200), ui.Plain(13, ui.Ink).Ended())
		bar := row.Inset(6, row.H/2-4)
		most := max(luck.Expected, float64(luck.Rolled), 1) * 1.25
		f.Meter(bar, float64(luck.Rolled)/most, livery.Main, ui.PaperShade)
		notch := bar.At(bar.W*luck.Expected/most, bar.H/2)
		f.Line(notch.Add(ui.Pt(0, -8)), notch.Add(ui.Pt(0, 8)), 2, ui.Ink)
	}
}
