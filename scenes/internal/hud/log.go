package hud

import (
	"sabreandbullet/game/input"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view"
)

const logWidth, logRow, logIndent = 350, 22, 16

// Log is the scrolling record of a battle.
type Log struct {
	Open bool

	scroll ui.Scroll
	// heights are those of the lines. Each is one row until it has come into view and been measured.
	heights []float64
	// end is the offset that showed the last line when the log was last placed.
	end float64
}

func (l *Log) height() (sum float64) {
	for _, h := range l.heights {
		sum += h
	}
	return sum
}

// Area is what the log covers; the zero box while it is closed.
func (l *Log) Area(layout Layout) ui.Rect {
	room := layout.Clear
	switch {
	case !l.Open:
		return ui.Rect{}
	case layout.Folded && (room.H > room.W || room.W < 2*logWidth-100):
		return room.CutBottom(min(max(room.H*0.55, 150), room.H, 340))
	case layout.Folded:
		return room.CutRight(min(logWidth, room.W/2))
	}
	return ui.R(room.Right()-logWidth-8, room.Y, logWidth, min(room.H-30, 460, 44+max(l.height(), 4*logRow)))
}

// Show draws the log, if it is open. It has count lines, which line words on demand, so that a change of language reaches all of them.
func (l *Log) Show(f *ui.Frame, layout Layout, count int, line func(i int) view.Line) {
	if !l.Open {
		return
	}
	grown := count != len(l.heights)
	for len(l.heights) < count {
		l.heights = append(l.heights, logRow)
	}
	l.heights = l.heights[:count]
	r := l.Area(layout)
	f.Panel(r)
	r = r.Inset(12, 10)
	if layout.Folded {
		closer := ui.Control{ID: "log_close", Rect: r.CutRight(ui.Finger).Move(6, -4), Label: f.T("replay.close")}
		closer.Rect.H = ui.Finger
		l.Open = !f.Button(ui.Button{Control: closer, Icon: "close", IconOnly: true})
	} else {
		f.Fit(f.T("tool.log"), r.CutTop(22), ui.Caption(ui.Sepia))
	}
	if f.Take(input.Back) {
		l.Open = false
	}
	end := max(l.height()-r.H, 0)
	if grown || l.scroll.Offset >= l.end {
		l.scroll.Offset = end
	}
	l.end = end
	f.Scroller("log", r, &l.scroll, l.height(), func(content, visible ui.Rect) {
		for i := 0; i < count && content.Y < visible.Bottom(); i++ {
			if row := content.CutTop(l.heights[i]); row.Overlaps(visible) {
				l.heights[i] = showLine(f, i, row, line(i))
			}
		}
	})
}

// showLine returns the height that the line needs.
func showLine(f *ui.Frame, i int, row ui.Rect, line view.Line) float64 {
	if f.Use(ui.Control{ID: "log." + ui.Number(i), Rect: row, Label: line.Text, Tip: line.Tip, Passive: true}).Hot {
		f.Box(row, 3, ui.White)
	}
	if line.Heading {
		f.Box(row.Inset(0, 2), 3, ui.PaperShade)
		f.Fit(line.Text, row, ui.Caption(ui.Sepia).Centred())
		return logRow
	}
	style, livery := ui.Plain(12.5, ui.Ink), ui.LiveryOf(line.Side)
	if line.Strong {
		style = ui.Bold(12.5, livery.Dark)
	}
	f.Marking(line.Side, row.CutLeft(logIndent).At(logIndent/2, logRow/2), 3.6, livery.Main)
	row.H = f.Height(line.Text, row.W, style)
	f.Paragraph(line.Text, row.Move(0, 2.5), style)
	return max(row.H+5, logRow)
}
