package hud

import (
	"sabreandbullet/game/input"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view"
)

const logWidth, logRow = 350, 22

// Log is the scrolling record of a battle.
type Log struct {
	Open bool

	scroll ui.Scroll
	seen   int
}

// Area is what the open log covers.
func (l *Log) Area(layout Layout) ui.Rect {
	return ui.R(layout.Clear.Right()-logWidth-8, layout.Clear.Y, logWidth, min(layout.Clear.H-30, 460, 44+logRow*float64(max(l.seen, 4))))
}

// Show draws the log, if it is open. It has count lines, which line words on demand, so that a change of language reaches all of them.
func (l *Log) Show(f *ui.Frame, layout Layout, count int, line func(i int) view.Line) {
	if !l.Open {
		return
	}
	if f.Take(input.Back) {
		l.Open = false
	}
	height := float64(count) * logRow
	if count != l.seen {
		l.seen, l.scroll.Offset = count, height
	}
	r := l.Area(layout)
	f.Panel(r)
	r = r.Inset(12, 10)
	f.Fit(f.T("tool.log"), r.CutTop(22), ui.Caption(ui.Sepia))
	f.Scroller("log", r, &l.scroll, height, func(content, visible ui.Rect) {
		for i := int((visible.Y - content.Y) / logRow); i < count; i++ {
			row := ui.R(content.X, content.Y+float64(i)*logRow, content.W, logRow)
			if row.Y >= visible.Bottom() {
				return
			}
			entry := line(i)
			if visible.Contains(row.Centre()) && f.Use(ui.Control{ID: "log." + ui.Number(i), Rect: row, Label: entry.Text, Tip: tipOf(entry), Passive: true}).Hot {
				f.Box(row, 3, ui.White)
			}
			drawLine(f, row, entry)
		}
	})
}

// tipOf gives every line a tip, since a long one is cut short.
func tipOf(line view.Line) ui.Tip {
	if line.Tip.Title == "" && !line.Heading {
		line.Tip.Body = line.Text
	}
	return line.Tip
}

func drawLine(f *ui.Frame, row ui.Rect, line view.Line) {
	if line.Heading {
		f.Box(row.Inset(0, 2), 3, ui.PaperShade)
		f.Fit(line.Text, row, ui.Caption(ui.Sepia).Centred())
		return
	}
	style, livery := ui.Plain(12.5, ui.Ink), ui.LiveryOf(line.Side)
	if line.Strong {
		style = ui.Bold(12.5, livery.Dark)
	}
	f.Marking(line.Side, row.CutLeft(16).Centre(), 3.6, livery.Main)
	f.Fit(line.Text, row, style)
}
