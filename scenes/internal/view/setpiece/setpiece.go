// Package setpiece draws a course's trains, drawbridges and markets. All that moves in them is a function of the
// battle's time, in rounds, so it is right after a skip or a rewind.
package setpiece

import (
	"math"

	"sabreandbullet/rules/pursuit"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view"
	"sabreandbullet/sprites/ink"
)

// Road is a course as it is drawn, in metres.
type Road interface {
	Locate(p pursuit.Place, right float64) (at ui.Point, heading float64)
	Width(id pursuit.SegmentID) float64
}

// Piece is a set piece, with the place where it is drawn.
type Piece struct {
	pursuit.SetPiece
	At             ui.Point
	Heading, Width float64

	road    Road
	railway railway
}

// Place stands a set piece on a road. A train takes the one of the land's railways that crosses there.
func Place(p pursuit.SetPiece, road Road, railways [][]ui.Point) Piece {
	piece := Piece{SetPiece: p, Width: road.Width(p.Segment), road: road}
	middle := pursuit.Place{Segment: (p.Segment + p.Last()) / 2, Along: pursuit.MarkSpacing}
	piece.At, piece.Heading = road.Locate(middle, 0)
	if p.Kind == pursuit.Train {
		piece.railway = railwayAt(piece.At, piece.Heading, railways)
	}
	return piece
}

// Draw shows the piece at some time. nearest is how far a point is from any vehicle.
func (p *Piece) Draw(f *ui.Frame, b *view.Board, time float64, nearest func(ui.Point) float64) {
	switch p.Kind {
	case pursuit.Train:
		p.drawCrossing(f, b, time)
	case pursuit.Drawbridge:
		p.drawBridge(f, b, time)
	case pursuit.Market:
		p.drawMarket(f, b, time, nearest)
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
func (p *Piece) offset(ahead, right float64) ui.Point {
	return p.At.Add(ink.Polar(p.Heading, ahead)).Add(ink.Polar(p.Heading+math.Pi/2, right))
}

// halfSpan is the length of a drawbridge's leaf, in metres.
const halfSpan = 11

// Lift is how far a drawbridge is up, from 0 to 1. It rises through the round before its own.
func (p *Piece) Lift(time float64) float64 {
	return view.During(time, float64(p.Round)-0.5, float64(p.Round))
}

func (p *Piece) drawBridge(f *ui.Frame, b *view.Board, time float64) {
	water := ui.Colour{R: 0x8F, G: 0xB0, B: 0xAB, A: 0xFF}
	half, side := p.Width*0.58, p.Width*1.2
	// Seen from above, a leaf shortens as it rises.
	leaf := halfSpan * (1 - 0.5*p.Lift(time))
	across := func(from, to float64) []ui.Point {
		return b.Camera.Path([]ui.Point{p.offset(from, -half), p.offset(from, half), p.offset(to, half), p.offset(to, -half)})
	}
	f.Fill(across(-halfSpan, halfSpan), water)
	for _, way := range []float64{-1, 1} {
		f.Fill(across(way*halfSpan, way*max(halfSpan-leaf*1.4, 0)), ui.Fade(ui.Ink, 0.3))
	}
	for _, way := range []float64{-1, 1} {
		at, angle := p.offset(way*(halfSpan-leaf/2), 0), p.Heading+(way+1)*math.Pi/2
		put(f, b, "bridge-leaf", ui.Pose{At: at, Size: side, Angle: angle, Squash: ui.Pt(0, 1-leaf/side)})
		for _, right := range []float64{-half - 2, half + 2} {
			put(f, b, "bridge-tower", ui.Pose{At: p.offset(way*(halfSpan+1), right), Size: 8, Angle: p.Heading})
		}
	}
}

// drawMarket lines the road with stalls. The shoppers stroll, and press back from a vehicle.
func (p *Piece) drawMarket(f *ui.Frame, b *view.Board, time float64, nearest func(ui.Point) float64) {
	const perSegment, stall, shopper, fright = 4, 12, 5, 30
	stalls := [...]string{"stall", "green-stall"}
	if !b.Camera.Port.Inset(-900, -900).Contains(b.Camera.ToScreen(p.At)) {
		return
	}
	for i := range 2 * perSegment * int(p.Last()-p.Segment+1) {
		slot, side := i/2, float64(i%2*2-1)
		along := pursuit.SegmentLength * pursuit.Distance(2*(slot%perSegment)+1) / (2 * perSegment)
		place := pursuit.Place{Segment: p.Segment + pursuit.SegmentID(slot/perSegment), Along: along}
		at, heading := p.road.Locate(place, side*(p.Width+stall)/2)
		if i%7 != 3 {
			put(f, b, stalls[(slot+i%2)%2], ui.Pose{At: at, Size: stall, Angle: heading - side*math.Pi/2})
		}
		stroll := math.Sin(time*4 + float64(i)*2.4)
		at, _ = p.road.Locate(place, side*(p.Width/2-2.5+3.5*view.During(nearest(at), fright, fright/2)))
		at = at.Add(ink.Polar(heading, 4*stroll))
		put(f, b, "shopper", ui.Pose{At: at, Size: shopper, Angle: heading + float64(i)*1.9 + stroll})
	}
}
