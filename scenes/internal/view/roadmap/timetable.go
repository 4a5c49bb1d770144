package roadmap

import (
	"math"
	"slices"

	"sabreandbullet/game/lang"
	"sabreandbullet/rules/pursuit"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view"
	"sabreandbullet/scenes/internal/view/setpiece"
)

// Timetable shows the course's set pieces as far as playback has got, and says when each is in the way.
type Timetable struct {
	// Clears is the chance that the plan being made gets past each that is about to close the road.
	Clears map[pursuit.SegmentID]pursuit.Chance

	road   *Map
	pieces []setpiece.Piece
}

func newTimetable(r *Map) Timetable {
	t, railways := Timetable{road: r}, r.Scenery.Terrain.Railways()
	for _, p := range r.Course.SetPieces {
		t.pieces = append(t.pieces, setpiece.Place(p, r.Track, railways))
	}
	return t
}

// time is the moment being shown, in rounds: 3.5 is halfway through the third.
func (t *Timetable) time() float64 {
	r := t.road
	return float64(r.Round) + min((float64(r.clock)+r.elapsed*1000)/float64(pursuit.RoundTime), 1)
}

func (t *Timetable) draw(f *ui.Frame) {
	nearest := func(at ui.Point) float64 {
		distance := math.Inf(1)
		for _, c := range t.road.Cars {
			distance = min(distance, c.at.Sub(at).Len())
		}
		return distance
	}
	for i := range t.pieces {
		t.pieces[i].Draw(f, &t.road.Board, t.time(), nearest)
	}
}

// leap is how high a vehicle is in its jump over a drawbridge, from 0 to 1.
func (t *Timetable) leap(c *Car) float64 {
	for _, p := range t.pieces {
		if p.Kind == pursuit.Drawbridge && p.Segment == c.shown.Segment && !c.flies() && c.shown.Speed > 0 {
			return p.Lift(t.time()) * view.Hump(float64(c.shown.Along)/float64(pursuit.SegmentLength))
		}
	}
	return 0
}

// Notice is what a driver needs to know of a set piece now.
type Notice struct {
	pursuit.SetPiece
	// Brief is Title and When in a few words.
	Title, When, Brief string
	// Round is the next in which it is in the way, and Now says that this is the one at hand.
	Round int
	Now   bool
}

// Notices are for the set pieces that may still be in somebody's way.
func (t *Timetable) Notices(f *ui.Frame) (notices []Notice) {
	// Between two rounds it is the next that counts.
	round := int(t.time())
	for _, p := range t.pieces {
		next, comes := p.Next(round)
		if !comes {
			continue
		}
		key := "road.timetable." + string(p.Kind)
		if next == round {
			key += "_now"
		}
		n := Notice{SetPiece: p.SetPiece, Title: f.T("road.set_piece." + string(p.Kind)), Round: next, Now: next == round}
		n.When, n.Brief = f.T(key, lang.Int("round", next)), f.T(key+"_brief", lang.Int("round", next))
		notices = append(notices, n)
	}
	return notices
}

// Fill is the colour of a notice.
func (n Notice) Fill() ui.Colour {
	if n.Now && n.Kind != pursuit.Market {
		return ui.RedLight
	}
	return ui.AmberLight
}

// Tip gives the set piece's rule and its timetable.
func (n Notice) Tip(f *ui.Frame) ui.Tip {
	tip := ui.Tip{Title: n.Title + ": " + n.When, Body: f.T("road.set_piece." + string(n.Kind) + "_tip")}
	if n.Every > 0 {
		tip.Body += " " + f.T("road.timetable.again", lang.Int("round", n.Round+n.Every))
	}
	return tip
}

// showNotices stands a slip by each set piece in view. One that is soon to come waits at the edge of the map.
func (t *Timetable) showNotices(f *ui.Frame) {
	const soon = 9 * pursuit.SegmentLength
	r := t.road
	if r.Busy() || len(t.pieces) == 0 {
		return
	}
	lead := r.party()[0]
	for _, n := range t.Notices(f) {
		p := t.pieces[slices.IndexFunc(t.pieces, func(p setpiece.Piece) bool { return p.Segment == n.Segment })]
		ahead := r.Course.ToGo(lead.shown.Place) - r.Course.ToGo(Middle(n.Last()))
		if ahead < 0 || ahead > soon && !r.Shows(p.At) {
			continue
		}
		lines, gap := []string{n.Title, n.When}, (p.Width/2+14)*r.Camera.Zoom()
		if r.Labels.Crowded() {
			lines = []string{n.Brief}
		}
		at := r.Camera.ToScreen(p.At)
		if !r.Shows(p.At) {
			at, gap = r.Labels.Room.Clamp(at), 0
			lines[len(lines)-1] += " · " + r.Measures().Distance(f, ahead)
		}
		if chance, racing := t.Clears[n.Segment]; racing {
			lines = append(lines, f.T("road.timetable.clears", lang.With("chance", ui.Percent(chance.Float()))))
		}
		n.show(f, &r.Labels, lines, at, gap, p.Heading+math.Pi/2)
	}
}

func (n Notice) show(f *ui.Frame, labels *view.Labels, lines []string, at ui.Point, gap, way float64) {
	l, title, side := f.Layout(), ui.Bold(14, ui.Ink), 30.0
	if labels.Crowded() {
		title.Size, side = 12, 20
	}
	words := l.Column(l.Line(lines[0], title))
	for _, line := range lines[1:] {
		words.Add(l.Line(line, ui.Plain(12, ui.Ink)))
	}
	icon := l.Paint(func(f *ui.Frame, box ui.Rect) { f.Icon(string(n.Kind), box.Centre(), side, ui.Ink) })
	slip := l.Row(icon.Width(side), words).Gap(8).Pad(10, 5)
	box := labels.Place(at, slip.Size(labels.Room), gap+10, way)
	if gap > 0 {
		view.Pin(f, box, at, gap, n.Fill())
	} else {
		f.Slip(box, n.Fill())
	}
	f.Use(ui.Control{ID: "set_piece." + string(n.Kind), Rect: box, Label: n.When, Tip: n.Tip(f), Passive: true})
	slip.Show(box)
}
