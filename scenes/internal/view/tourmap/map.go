// Package tourmap draws the map of a tour: its stops, each with its danger and reward, and the ways between them.
// The stages run from west to east where there is room for that, and elsewhere down a strip that scrolls.
package tourmap

import (
	"math"
	"slices"
	"strconv"

	"sabreandbullet/game/background"
	"sabreandbullet/rules/campaign"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view"
	"sabreandbullet/sprites"
)

// The least room for a stage and for a stop in it, if the stages are to run across.
const leastStageWidth, leastStopHeight = 128, 140

// Map is a tour's map. The zero value is ready.
type Map struct {
	// picked is a stop that the player has pressed since the squadron's way was pickedAt stops long.
	picked, pickedAt int
	hasPicked        bool

	land   view.Scenery
	coming *background.Job[*sprites.Terrain]
}

// Close frees the land.
func (m *Map) Close() { m.land.Close() }

// Picked is the stop that the player is looking at: at first, one of those ahead.
func (m *Map) Picked(t *campaign.Tour) int {
	if m.hasPicked && m.pickedAt == len(t.Way) {
		return m.picked
	}
	if ahead := t.Ahead(); len(ahead) > 0 {
		return ahead[0]
	}
	return len(t.Stops) - 1
}

// DrawLand covers port with country in the tour's season, once that has been laid out aside.
func (m *Map) DrawLand(f *ui.Frame, port ui.Rect, c *campaign.Career) {
	const columns, rows, front = 96, 56, 68
	if !f.Drawing() {
		return
	}
	if terrain, done := m.coming.Poll(); done {
		m.land.Terrain, m.coming = terrain, nil
	}
	f.Fill(port.Corners(), ui.PaperShade)
	if m.land.Terrain == nil {
		if m.coming == nil {
			country := sprites.Country{
				Seed: uint64(c.Seed), Cols: columns, Rows: rows, Front: front, Season: view.SeasonArt[c.Tour.Season],
			}
			m.coming = background.Start(country.Terrain)
		}
		return
	}
	world := ui.R(0, 0, columns, rows)
	camera := view.StillCamera(port, world, max(port.W/world.W, port.H/world.H), world.Centre())
	f.Clip(port, func() { m.land.Terrain.Show(f.Pen, camera.View(f)) })
	f.Fill(port.Corners(), ui.Fade(ui.Paper, 0.3))
}

// Show lays the stops out in some room.
func (m *Map) Show(f *ui.Frame, room ui.Rect, c *campaign.Career) {
	ch := &chart{Map: m, f: f, career: c, tour: c.Tour, spots: map[int]spot{}}
	if room.W >= leastStageWidth*float64(c.Tour.Stages()) && room.H >= 3*leastStopHeight {
		ch.layAcross(room)
		ch.show()
		return
	}
	const widest = 560
	l, width := f.Layout(), min(room.W-ui.ScrollBarWidth(f), widest)
	strip := l.Paint(func(_ *ui.Frame, r ui.Rect) {
		ch.layDown(ui.Around(r.Centre(), min(width, r.W), r.H))
		ch.show()
	}).Height(ch.layDown(ui.R(0, 0, width, 0)))
	l.Scroll("tour", strconv.Itoa(len(c.Tour.Way)), strip).Show(room)
}

// chart is the map as it is laid out for one pass.
type chart struct {
	*Map
	f      *ui.Frame
	career *campaign.Career
	tour   *campaign.Tour
	spots  map[int]spot
	down   bool
}

// spot is where a stop stands. Its label, unless that is empty, hangs under its marker.
type spot struct {
	at     ui.Point
	radius float64
	label  ui.Rect
}

func (s spot) box() ui.Rect {
	box := ui.Around(s.at, max(2*s.radius, s.label.W), 2*s.radius)
	if s.label.W > 0 {
		box.H = s.label.Bottom() - box.Y
	}
	return box
}

func (ch *chart) place(stop int, at ui.Point, radius, width float64) spot {
	const leastLabel, widestLabel, underMarker = 92, 176, 9
	s := spot{at: at, radius: radius}
	if ch.tour.Stops[stop].Kind == campaign.FinaleStop {
		s.radius *= 1.7
		s.at.Y += s.radius - radius
	}
	if width >= leastLabel {
		size := ch.label(stop).size(ch.f, min(width, widestLabel))
		s.label = ui.R(at.X-size.X/2, s.at.Y+s.radius+underMarker, size.X, size.Y)
	}
	ch.spots[stop] = s
	return s
}

func (ch *chart) layAcross(room ui.Rect) {
	radius := min(room.H/18, 33)
	for stage := range ch.tour.Stages() {
		column, stops := room.Column(stage, ch.tour.Stages(), 0), ch.tour.Abreast(stage)
		for row, stop := range stops {
			// A marker stands above the middle of its cell, since its label hangs under it.
			at := column.Row(row, len(stops), 0).Centre().Add(ui.Pt(0, -38))
			if len(stops) == 1 {
				at.Y -= 0.7 * radius
			}
			ch.place(stop, at, radius, column.W-10)
		}
	}
}

// layDown leaves out the stages that are behind, but for the stop where the squadron is. It returns the height.
func (ch *chart) layDown(room ui.Rect) float64 {
	const radius, gap, margin = 24, 34, 10
	ch.down = true
	t, top, first := ch.tour, room.Y+margin, len(ch.tour.Way)
	if t.End() != "" {
		first = 0
	}
	cell := func(stop int) ui.Rect {
		stops := t.Abreast(t.Stops[stop].Stage)
		return room.Column(slices.Index(stops, stop), len(stops), 0)
	}
	if first > 0 {
		here := t.Way[first-1]
		top = ch.place(here, ui.Pt(cell(here).Centre().X, top+radius), radius, 0).box().Bottom() + gap
	}
	for stage := first; stage < t.Stages(); stage++ {
		bottom := top
		for _, stop := range t.Abreast(stage) {
			s := ch.place(stop, ui.Pt(cell(stop).Centre().X, top+radius), radius, cell(stop).W-6)
			bottom = max(bottom, s.box().Bottom())
		}
		top = bottom + gap
	}
	return top - gap + margin - room.Y
}

func (ch *chart) show() {
	for from, s := range ch.tour.Stops {
		for _, to := range s.Next {
			ch.drawWay(from, to)
		}
	}
	for stop := range ch.tour.Stops {
		if s, shown := ch.spots[stop]; shown {
			ch.showStop(stop, s)
		}
	}
}

// standing is what a stop is to the squadron.
type standing int

const (
	forgone standing = iota
	later
	ahead
	passed
)

func (ch *chart) standing(stop int) standing {
	switch t := ch.tour; {
	case slices.Contains(t.Way, stop):
		return passed
	case slices.Contains(t.Ahead(), stop):
		return ahead
	case t.Reaches(stop):
		return later
	}
	return forgone
}

func (ch *chart) drawWay(from, to int) {
	a, shown := ch.spots[from]
	if !shown || !ch.f.Drawing() {
		return
	}
	f, line := ch.f, ch.curve(a, ch.spots[to])
	switch start, end := ch.standing(from), ch.standing(to); {
	case start == passed && end >= ahead:
		f.Stroke(line, 9, ui.Fade(ui.Paper, 0.85))
		f.Stroke(line, 5, map[standing]ui.Colour{ahead: ui.Blue, passed: ui.Ink}[end])
	case start == forgone || start == passed:
		f.Dashed(line, 7, 7, 2, ui.Fade(ui.Sepia, 0.4))
	default:
		f.Stroke(line, 7, ui.Fade(ui.Paper, 0.85))
		f.Dashed(line, 8, 6, 3, ui.Ink)
	}
}

// curve leaves one stop and comes to the next in the direction in which the stages run.
func (ch *chart) curve(from, to spot) []ui.Point {
	const steps = 20
	a, b := from.at, to.at
	if ch.down {
		a.Y, b.Y = from.box().Bottom()-4, to.at.Y-to.radius/2
	}
	line := make([]ui.Point, steps+1)
	for i := range line {
		along := float64(i) / steps
		aside := (1 - math.Cos(along*math.Pi)) / 2
		if ch.down {
			along, aside = aside, along
		}
		line[i] = ui.Pt(a.X+(b.X-a.X)*along, a.Y+(b.Y-a.Y)*aside)
	}
	return line
}
