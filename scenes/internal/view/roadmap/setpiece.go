package roadmap

import (
	"math"
	"slices"

	"sabreandbullet/game/lang"
	"sabreandbullet/rules/pursuit"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view"
	"sabreandbullet/sprites/ink"
)

// setPiece is one of the course's, with the place where it is drawn. All that moves in it is a function
// of the battle's time, so it is right after a skip or a rewind.
type setPiece struct {
	pursuit.SetPiece
	at             ui.Point
	heading, width float64
	railway        railway
}

func placeSetPieces(track *Track, railways [][]ui.Point) (pieces []setPiece) {
	for _, p := range track.Course.SetPieces {
		piece := setPiece{SetPiece: p, width: track.Width(p.Segment)}
		piece.at, piece.heading = track.Locate(Middle((p.Segment+p.Last())/2), 0)
		if p.Kind == pursuit.Train {
			piece.railway = railwayAt(piece.at, piece.heading, railways)
		}
		pieces = append(pieces, piece)
	}
	return pieces
}

// time is the moment being shown, in rounds: 3.5 is halfway through the third.
func (r *Map) time() float64 {
	return float64(r.Round) + min((float64(r.clock)+r.elapsed*1000)/float64(pursuit.RoundTime), 1)
}

// roundAhead is the round that is being driven or, between two, the next.
func (r *Map) roundAhead() int { return int(r.time()) }

func (r *Map) drawSetPieces(f *ui.Frame) {
	for i := range r.pieces {
		switch p := &r.pieces[i]; p.Kind {
		case pursuit.Train:
			p.drawCrossing(f, &r.Board, r.time())
		case pursuit.Drawbridge:
			p.drawBridge(f, &r.Board, r.time())
		case pursuit.Market:
			p.drawMarket(f, r)
		}
	}
}

// put draws a prop of some size in metres, if it is in view.
func put(f *ui.Frame, b *view.Board, prop string, pose ui.Pose) {
	pose.At, pose.Size = b.Camera.ToScreen(pose.At), pose.Size*b.Camera.Zoom()
	if b.Camera.Port.Inset(-pose.Size, -pose.Size).Contains(pose.At) {
		b.Labels.Reserve(ui.Around(pose.At, pose.Size*0.6, pose.Size*0.6))
		f.Prop(prop, pose)
	}
}

// offset is the point so many metres along the road from the piece, and to the right.
func (p *setPiece) offset(ahead, right float64) ui.Point {
	return p.at.Add(ink.Polar(p.heading, ahead)).Add(ink.Polar(p.heading+math.Pi/2, right))
}

// halfSpan is the length of a drawbridge's leaf, in metres.
const halfSpan = 11

// lift is how far a drawbridge is up, from 0 to 1. It rises through the round before its own.
func (p *setPiece) lift(time float64) float64 {
	return view.During(time, float64(p.Round)-0.5, float64(p.Round))
}

func (p *setPiece) drawBridge(f *ui.Frame, b *view.Board, time float64) {
	water := ui.Colour{R: 0x8F, G: 0xB0, B: 0xAB, A: 0xFF}
	half, side := p.width*0.58, p.width*1.2
	// Seen from above, a leaf shortens as it rises.
	leaf := halfSpan * (1 - 0.5*p.lift(time))
	across := func(from, to float64) []ui.Point {
		return b.Camera.Path([]ui.Point{p.offset(from, -half), p.offset(from, half), p.offset(to, half), p.offset(to, -half)})
	}
	f.Fill(across(-halfSpan, halfSpan), water)
	for _, way := range []float64{-1, 1} {
		f.Fill(across(way*halfSpan, way*max(halfSpan-leaf*1.4, 0)), ui.Fade(ui.Ink, 0.3))
	}
	for _, way := range []float64{-1, 1} {
		angle := p.heading + (way+1)*math.Pi/2
		put(f, b, "bridge-leaf", ui.Pose{At: p.offset(way*(halfSpan-leaf/2), 0), Size: side, Angle: angle, Squash: ui.Pt(0, 1-leaf/side)})
		for _, right := range []float64{-half - 2, half + 2} {
			put(f, b, "bridge-tower", ui.Pose{At: p.offset(way*(halfSpan+1), right), Size: 8, Angle: p.heading})
		}
	}
}

// leap is how high a vehicle is in its jump over a drawbridge, from 0 to 1.
func (r *Map) leap(c *Car) float64 {
	for _, p := range r.pieces {
		if p.Kind == pursuit.Drawbridge && p.Segment == c.shown.Segment && !c.flies() && c.shown.Speed > 0 {
			return p.lift(r.time()) * view.Hump(float64(c.shown.Along)/float64(pursuit.SegmentLength))
		}
	}
	return 0
}

// drawMarket lines the road with stalls. The shoppers stroll, and press back from a vehicle.
func (p *setPiece) drawMarket(f *ui.Frame, r *Map) {
	const perSegment, stall, shopper, fright = 4, 12, 5, 30
	stalls := [...]string{"stall", "green-stall"}
	if !r.Camera.Port.Inset(-900, -900).Contains(r.Camera.ToScreen(p.at)) {
		return
	}
	for i := range 2 * perSegment * int(p.Last()-p.Segment+1) {
		slot, side := i/2, float64(i%2*2-1)
		along := pursuit.SegmentLength * pursuit.Distance(2*(slot%perSegment)+1) / (2 * perSegment)
		place := pursuit.Place{Segment: p.Segment + pursuit.SegmentID(slot/perSegment), Along: along}
		at, heading := r.Track.Locate(place, side*(p.width+stall)/2)
		if i%7 != 3 {
			put(f, &r.Board, stalls[(slot+i%2)%2], ui.Pose{At: at, Size: stall, Angle: heading - side*math.Pi/2})
		}
		nearest := float64(fright)
		for _, c := range r.Cars {
			nearest = min(nearest, c.at.Sub(at).Len())
		}
		stroll := math.Sin(r.time()*4 + float64(i)*2.4)
		at, _ = r.Track.Locate(place, side*(p.width/2-2.5+3.5*view.During(nearest, fright, fright/2)))
		at = at.Add(ink.Polar(heading, 4*stroll))
		put(f, &r.Board, "shopper", ui.Pose{At: at, Size: shopper, Angle: heading + float64(i)*1.9 + stroll})
	}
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
func (r *Map) Notices(f *ui.Frame) (notices []Notice) {
	round := r.roundAhead()
	for _, p := range r.pieces {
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
func (r *Map) showNotices(f *ui.Frame) {
	const soon = 9 * pursuit.SegmentLength
	if r.Busy() || len(r.pieces) == 0 {
		return
	}
	lead := r.party()[0]
	for _, n := range r.Notices(f) {
		p := r.pieces[slices.IndexFunc(r.pieces, func(p setPiece) bool { return p.Segment == n.Segment })]
		ahead := r.Course.ToGo(lead.shown.Place) - r.Course.ToGo(Middle(n.Last()))
		if ahead < 0 || ahead > soon && !r.Shows(p.at) {
			continue
		}
		lines, gap := []string{n.When}, (p.width/2+14)*r.Camera.Zoom()
		if chance, racing := r.Clears[n.Segment]; racing {
			lines = append(lines, f.T("road.timetable.clears", lang.With("chance", ui.Percent(chance.Float()))))
		}
		at := r.Camera.ToScreen(p.at)
		if !r.Shows(p.at) {
			at, gap = r.Labels.Room.Clamp(at), 0
			lines[0] = r.Measures().Distance(f, ahead) + " · " + n.When
		}
		r.showNotice(f, n, lines, at, gap, p.heading+math.Pi/2)
	}
}

func (r *Map) showNotice(f *ui.Frame, n Notice, lines []string, at ui.Point, gap, way float64) {
	l := f.Layout()
	words := l.Column(l.Line(n.Title, ui.Bold(14, ui.Ink)))
	for _, line := range lines {
		words.Add(l.Line(line, ui.Plain(12, ui.Ink)))
	}
	icon := l.Paint(func(f *ui.Frame, box ui.Rect) { f.Icon(string(n.Kind), box.Centre(), 30, ui.Ink) })
	slip := l.Row(icon.Width(30), words).Gap(8).Pad(10, 5)
	box := r.Labels.Place(at, slip.Size(r.Labels.Room), gap+10, way)
	if gap > 0 {
		view.Pin(f, box, at, gap, n.Fill())
	} else {
		f.Slip(box, n.Fill())
	}
	f.Use(ui.Control{ID: "set_piece." + string(n.Kind), Rect: box, Label: n.When, Tip: n.Tip(f), Passive: true})
	slip.Show(box)
}
