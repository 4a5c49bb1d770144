package ui

import (
	"slices"
	"strings"
)

const (
	tipWidth     = 290
	tipMargin    = 12
	tipRowHeight = 20
	// A tip that the window cannot hold turns its pages by itself, since no press can reach it.
	tipPageSeconds = 6
	tipFolioHeight = 16
)

// tipPart is a paragraph or a row of a tip.
type tipPart struct {
	height float64
	draw   func(Rect)
}

type tipColumn struct {
	parts  []tipPart
	height float64
}

func (t *pendingTip) parts(f *Frame, width float64) (parts []tipPart) {
	body := Plain(13, Paper)
	write := func(text string, style Style) {
		if text != "" {
			parts = append(parts, tipPart{f.Height(text, width, style), func(r Rect) { f.Paragraph(text, r, style) }})
		}
	}
	write(t.Title, Bold(15, White))
	for paragraph := range strings.SplitSeq(t.Body, "\n") {
		write(paragraph, body)
	}
	for _, row := range t.Rows {
		height := body.lineHeight(f, row.Name, width-f.Width(row.Value, Bold(body.Size, Ink))-8)
		parts = append(parts, tipPart{max(tipRowHeight, height), func(r Rect) { row.draw(f, r, body) }})
	}
	write(t.why, Bold(13, Amber))
	return parts
}

func (r TipRow) draw(f *Frame, line Rect, style Style) {
	if r.Total {
		f.Rule(line, Brass)
		style = Bold(13, BlueLight)
	}
	value := Bold(13, style.Colour).Ended()
	f.Fit(r.Value, line.CutRight(f.Width(r.Value, value)+8), value)
	style.fitOrWrap(f, r.Name, line)
}

// flow fills columns of some height in turn.
func flow(parts []tipPart, height float64) []tipColumn {
	columns := []tipColumn{{}}
	for _, part := range parts {
		if last := columns[len(columns)-1]; last.height > 0 && last.height+part.height > height {
			columns = append(columns, tipColumn{})
		}
		last := &columns[len(columns)-1]
		last.parts, last.height = append(last.parts, part), last.height+part.height
	}
	return columns
}

// tipPages puts as many columns on a page as stand side by side in some room.
func tipPages(parts []tipPart, width float64, room Point) [][]tipColumn {
	abreast := max(int((room.X+tipMargin)/(width+tipMargin)), 1)
	if columns := flow(parts, room.Y); len(columns) <= abreast {
		return [][]tipColumn{columns}
	}
	return slices.Collect(slices.Chunk(flow(parts, room.Y-tipFolioHeight), abreast))
}

func (f *Frame) drawTipSlip(t *pendingTip) {
	window := f.Bounds.Inset(8, 8)
	room := window.Inset(tipMargin, tipMargin-2)
	width := min(tipWidth-2*tipMargin, room.W)
	if t.Body == "" && t.why == "" && len(t.Rows) == 0 {
		width = min(f.Width(t.Title, Bold(15, White))+1, width)
	}
	pages := tipPages(t.parts(f, width), width, Pt(room.W, room.H))
	number := int((f.Time-t.since)/tipPageSeconds) % len(pages)
	size := Pt(float64(len(pages[number]))*(width+tipMargin)+tipMargin, 0)
	for _, column := range pages[number] {
		size.Y = max(size.Y, column.height+2*tipMargin-4)
	}
	if len(pages) > 1 {
		size.Y += tipFolioHeight
	}
	if size.Y > window.H+1 {
		f.overflows["too high: the tip "+t.Title] = true
	}
	box := tipPlace(size, t.anchor, window)
	f.Slip(box, Ink)
	f.Edge(box, 5, 1, Brass)
	if box = box.Inset(tipMargin, tipMargin-2); len(pages) > 1 {
		f.Fit(Number(number+1)+" / "+Number(len(pages)), box.CutBottom(tipFolioHeight), Bold(12, Amber).Ended())
	}
	for _, column := range pages[number] {
		place := box.CutLeft(width)
		box.CutLeft(tipMargin)
		for _, part := range column.parts {
			part.draw(place.CutTop(part.height))
		}
	}
}
