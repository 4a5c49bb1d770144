package view

import (
	"math"

	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/sprites/ink"
)

// Labels finds room on the map for labels, so that none covers another or a unit. The zero value is an empty map.
type Labels struct {
	// Room is where labels may go.
	Room  ui.Rect
	taken []ui.Rect
}

// Reserve keeps labels off r.
func (l *Labels) Reserve(r ui.Rect) { l.taken = append(l.taken, r) }

// Place finds a box of the given size at least gap from an anchor, as near as it can be to the preferred direction.
func (l *Labels) Place(anchor, size ui.Point, gap, preferred float64) ui.Rect {
	var best ui.Rect
	least := math.Inf(1)
	for ring := range 4 {
		for _, eighths := range [...]float64{0, 1, -1, 4, 2, -2, 3, -3} {
			way := ink.Polar(preferred+eighths*math.Pi/4, 1)
			// Stretch the direction out to the box's border, so that the gap is the same all round.
			edge := way.Mul(1 / max(math.Abs(way.X), math.Abs(way.Y)))
			centre := anchor.Add(way.Mul(gap + float64(ring)*30)).Add(ui.Pt(edge.X*size.X/2, edge.Y*size.Y/2))
			box := ui.Around(centre, size.X, size.Y).Within(l.Room)
			if covered := l.covered(box); covered < least {
				best, least = box, covered
			}
			if least == 0 {
				l.Reserve(best)
				return best
			}
		}
	}
	l.Reserve(best)
	return best
}

func (l *Labels) covered(box ui.Rect) float64 {
	area := 0.0
	box = box.Inset(-2, -2)
	for _, r := range l.taken {
		if r.Overlaps(box) {
			area += (min(r.Right(), box.Right()) - max(r.X, box.X)) * (min(r.Bottom(), box.Bottom()) - max(r.Y, box.Y))
		}
	}
	return area
}

// Pin draws a slip joined by a line to the point that it speaks of, stopping short of it by gap.
func Pin(f *ui.Frame, box ui.Rect, anchor ui.Point, gap float64, fill ui.Colour) {
	from := box.Inset(6, 0).Clamp(anchor)
	if way := anchor.Sub(from); way.Len() > gap {
		way = way.Unit()
		across := ui.Pt(-way.Y, way.X).Mul(6)
		f.Line(from, anchor.Sub(way.Mul(gap)), 1.6, ui.Ink)
		f.Fill([]ui.Point{from.Add(across).Sub(way.Mul(3)), from.Add(way.Mul(8)), from.Sub(across).Sub(way.Mul(3))}, ui.Ink)
	}
	f.Slip(box, fill)
}
