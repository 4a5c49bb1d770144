package setpiece

import (
	"math"
	"slices"

	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view"
	"sabreandbullet/sprites/ink"
)

// wagonLength is in metres, from one coupling to the next.
const wagonLength = 22

var wagons = [...]string{"locomotive", "wagon", "timber-wagon", "wagon"}

// railway is a line with the distance of each of its points from the crossing.
type railway struct {
	points []ui.Point
	along  []float64
}

// railwayAt is the line that crosses the road at a point or, where the land has none, a straight one.
func railwayAt(at ui.Point, heading float64, lines [][]ui.Point) railway {
	const nearEnough, reach = 30, 300
	across := ink.Polar(heading+math.Pi/2, reach)
	way, crossing := railway{points: []ui.Point{at.Sub(across), at, at.Add(across)}}, 1
	nearest := float64(nearEnough)
	for _, line := range lines {
		for i, p := range line {
			if distance := p.Sub(at).Len(); distance < nearest {
				way.points, crossing, nearest = line, i, distance
			}
		}
	}
	way.along = make([]float64, len(way.points))
	for i := 1; i < len(way.points); i++ {
		way.along[i] = way.along[i-1] + way.points[i].Sub(way.points[i-1]).Len()
	}
	origin := way.along[crossing]
	for i := range way.along {
		way.along[i] -= origin
	}
	return way
}

// locate is the point so many metres past the crossing and the line's direction there, if the line goes so far.
func (w railway) locate(metres float64) (at ui.Point, heading float64, ok bool) {
	i, _ := slices.BinarySearch(w.along, metres)
	if i == 0 || i == len(w.along) {
		return at, 0, false
	}
	from, to := w.points[i-1], w.points[i]
	return from.Lerp(to, (metres-w.along[i-1])/(w.along[i]-w.along[i-1])), to.Sub(from).Angle(), true
}

// nose is how far past the crossing the front of a train is, so many rounds after its own has begun.
// It is over the road for just that round, and comes up slowly, so as to be in view the round before.
func (p *Piece) nose(rounds float64) float64 {
	const approach = 55 // metres a round
	if rounds < 0 {
		return rounds*approach - p.Width/2
	}
	return rounds*(float64(len(wagons))*wagonLength+p.Width) - p.Width/2
}

// drawCrossing draws the barriers, the train that is next to come and the one that has just gone.
func (p *Piece) drawCrossing(f *ui.Frame, b *view.Board, time float64) {
	const inSight = 3
	closed := 0.0
	for round := int(time) - inSight; round <= int(time)+inSight; round++ {
		if since := time - float64(round); p.Active(round) {
			closed = max(closed, view.During(since, -0.1, 0)-view.During(since, 0.92, 1))
			f.Faded(inSight-math.Abs(since-0.5), func() { p.drawTrain(f, b, since) })
		}
	}
	for _, way := range []float64{-1, 1} {
		// A raised pole is seen almost end on.
		length := 0.3 + 0.7*closed
		pose := ui.Pose{Size: p.Width * 1.2, Angle: p.Heading + (way+1)*math.Pi/2, Squash: ui.Pt(1-length, 0)}
		pose.At = p.offset(way*12, way*p.Width*0.6*(1-length))
		put(f, b, "barrier", pose)
	}
}

// Train is where the wagons are, from the locomotive back, so many rounds after the train's own has begun.
// Those beyond the ends of the line have no size.
func (p *Piece) Train(rounds float64) (train [len(wagons)]ui.Pose) {
	for i := range train {
		if at, heading, ok := p.railway.locate(p.nose(rounds) - (float64(i)+0.5)*wagonLength); ok {
			train[i] = ui.Pose{At: at, Size: wagonLength, Angle: heading}
		}
	}
	return train
}

func (p *Piece) drawTrain(f *ui.Frame, b *view.Board, rounds float64) {
	const puffs = 6
	for i, pose := range p.Train(rounds) {
		if pose.Size > 0 {
			put(f, b, wagons[i], pose)
		}
	}
	nose := p.nose(rounds)
	for i := range puffs {
		_, age := math.Modf(float64(i)/puffs + math.Abs(nose)/60)
		if at, _, ok := p.railway.locate(nose - 4 - 34*age); ok {
			at = at.Add(view.Breeze.Mul(22 * age))
			put(f, b, "smoke", ui.Pose{At: at, Size: 6 + 10*age, Angle: float64(i), Tint: ui.Fade(ui.White, 0.9*(1-age))})
		}
	}
}
