package view

import (
	"math"
	"slices"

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

// Claim reserves a box if all of it is free, and reports whether it was.
func (l *Labels) Claim(box ui.Rect) bool {
	free := box.Within(l.Room) == box && l.clear(box)
	if free {
		l.Reserve(box)
	}
	return free
}

// Place finds a box of the given size at least gap from an anchor, as near as it can be to the preferred direction.
func (l *Labels) Place(anchor, size ui.Point, gap, preferred float64) ui.Rect {
	box, _ := l.Find(anchor, size, gap, preferred)
	l.Reserve(box)
	return box
}

// Find is [Labels.Place] without taking the place. It reports whether all of that is free.
func (l *Labels) Find(anchor, size ui.Point, gap, preferred float64) (box ui.Rect, free bool) {
	box, free = l.search(anchor, size, gap, preferred, 4)
	if free || !l.Crowded() {
		return box, free
	}
	// What room a small map has left may lie between the rings.
	const step = 12
	nearest := math.Inf(1)
	for y := l.Room.Y; y+size.Y <= l.Room.Bottom(); y += step {
		for x := l.Room.X; x+size.X <= l.Room.Right(); x += step {
			other := ui.R(x, y, size.X, size.Y)
			if off := other.Clamp(anchor).Sub(anchor).Len(); off >= gap && off < nearest && l.clear(other) {
				box, nearest, free = other, off, true
			}
		}
	}
	return box, free
}

func (l *Labels) clear(box ui.Rect) bool {
	return !slices.ContainsFunc(l.taken, box.Inset(-2, -2).Overlaps)
}

// Crowded reports a map that is too small for every label.
func (l *Labels) Crowded() bool { return l.Room.W*l.Room.H < 500*500 }

// Spare is [Labels.Place] for a label that a crowded map can do without. There it gets a free place close by, or none.
func (l *Labels) Spare(anchor, size ui.Point, gap, preferred float64) (box ui.Rect, placed bool) {
	if !l.Crowded() {
		return l.Place(anchor, size, gap, preferred), true
	}
	box, placed = l.search(anchor, size, gap, preferred, 2)
	if placed {
		l.Reserve(box)
	}
	return box, placed
}

// Tab finds a place for the name of an area: over its left corner or, on a crowded map, wherever over it or in it
// the name is whole and free. There it may get none.
func (l *Labels) Tab(area ui.Rect, size ui.Point) (tab ui.Rect, placed bool) {
	const overhang, step = 3, 20
	tab = ui.R(area.X-overhang, area.Y-size.Y-1, size.X, size.Y)
	if !l.Crowded() {
		if area.Overlaps(l.Room) {
			tab.X, tab.Y = max(tab.X, l.Room.X), max(tab.Y, l.Room.Y)
		}
		l.Reserve(tab)
		return tab, true
	}
	for y := max(tab.Y, l.Room.Y); y < min(area.Bottom()+step, l.Room.Bottom()); y += step {
		for x := max(tab.X, l.Room.X); x < min(area.Right()-step, l.Room.Right()); x += step {
			if box := ui.R(x, y, size.X, size.Y); l.Claim(box) {
				return box, true
			}
		}
	}
	return tab, false
}

// search tries some rings of places round an anchor for a free one, and failing that gives the least covered.
func (l *Labels) search(anchor, size ui.Point, gap, preferred float64, rings int) (best ui.Rect, free bool) {
	least, step := math.Inf(1), 30.0
	if l.Crowded() {
		step = 18
	}
	for ring := range rings {
		for _, eighths := range [...]float64{0, 1, -1, 4, 2, -2, 3, -3} {
			way := ink.Polar(preferred+eighths*math.Pi/4, 1)
			// Stretch the direction out to the box's border, so that the gap is the same all round.
			edge := way.Mul(1 / max(math.Abs(way.X), math.Abs(way.Y)))
			centre := anchor.Add(way.Mul(gap + float64(ring)*step)).Add(ui.Pt(edge.X*size.X/2, edge.Y*size.Y/2))
			box := ui.Around(centre, size.X, size.Y).Within(l.Room)
			if covered := l.covered(box); covered < least {
				best, least = box, covered
			}
			if least == 0 {
				return best, true
			}
		}
	}
	return best, false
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
	Leader(f, box, anchor, gap)
	f.Slip(box, fill)
}

// Leader draws the line of a [Pin].
func Leader(f *ui.Frame, box ui.Rect, anchor ui.Point, gap float64) {
	from := box.Inset(6, 0).Clamp(anchor)
	if way := anchor.Sub(from); way.Len() > gap {
		way = way.Unit()
		across := ui.Pt(-way.Y, way.X).Mul(6)
		f.Line(from, anchor.Sub(way.Mul(gap)), 1.6, ui.Ink)
		f.Fill([]ui.Point{from.Add(across).Sub(way.Mul(3)), from.Add(way.Mul(8)), from.Sub(across).Sub(way.Mul(3))}, ui.Ink)
	}
}

// Tag is a word or two on a rounded slip, with an icon unless that is empty.
type Tag struct {
	Icon, Text string
	Ink, Fill  ui.Colour
}

const tagHeight, tagIcon = 23, 18

func (t Tag) style() ui.Style { return ui.Bold(13, t.Ink).Centred() }

// Size is the room that the tag takes.
func (t Tag) Size(f *ui.Frame) ui.Point {
	const longest = 220
	width := min(f.Width(t.Text, t.style()), longest) + 19
	if t.Icon != "" {
		width += tagIcon
	}
	return ui.Pt(width, tagHeight)
}

// Draw draws the tag in a box of its size.
func (t Tag) Draw(f *ui.Frame, box ui.Rect) {
	f.Box(box, box.H/2, t.Fill)
	f.Edge(box, box.H/2, 1.3, t.Ink)
	box = box.Inset(9, 0)
	if t.Icon != "" {
		f.Icon(t.Icon, box.CutLeft(tagIcon).At(6, box.H/2), 15, t.Ink)
	}
	f.Fit(t.Text, box, t.style())
}

// Tag draws a tag near an anchor, as [Labels.Spare] finds room.
func (l *Labels) Tag(f *ui.Frame, t Tag, anchor ui.Point, gap, preferred float64) {
	if box, placed := l.Spare(anchor, t.Size(f), gap, preferred); placed {
		t.Draw(f, box)
	}
}
