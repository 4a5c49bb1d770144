package geom

import (
	"math"
	"slices"
)

// Line is a polyline, or the corners of a polygon.
type Line []Point

// Bounds returns the rectangle around the line.
func (l Line) Bounds() Rect {
	bounds := Nowhere()
	for _, p := range l {
		bounds = bounds.Union(Rect{p, p})
	}
	return bounds
}

// Length returns the distance along the line.
func (l Line) Length() float64 {
	length := 0.0
	for i := 1; i < len(l); i++ {
		length += l[i].Distance(l[i-1])
	}
	return length
}

// Closed returns the line with its first point repeated at the end.
func (l Line) Closed() Line { return slices.Concat(l, l[:1]) }

// Moved returns the line shifted.
func (l Line) Moved(by Point) Line {
	moved := make(Line, len(l))
	for i, p := range l {
		moved[i] = p.Add(by)
	}
	return moved
}

// Pose returns point i with the line's direction there.
func (l Line) Pose(i int) Pose {
	return Pose{l[i], l[min(i+1, len(l)-1)].Sub(l[max(i-1, 0)]).Unit()}
}

// Beside returns the parallel line at a distance to the right.
func (l Line) Beside(right float64) Line {
	return l.Swerving(func(int) float64 { return right })
}

// Swerving returns the line with each point moved to the right by its own distance.
func (l Line) Swerving(right func(i int) float64) Line {
	out := make(Line, len(l))
	for i := range l {
		out[i] = l.Pose(i).Offset(0, right(i))
	}
	return out
}

// Between returns the polygon between two lines that run the same way.
func Between(left, right Line) Line {
	outline := slices.Concat(left, right)
	slices.Reverse(outline[len(left):])
	return outline
}

// Walk returns a pose at the start of the line and after every step along it.
func (l Line) Walk(step float64) []Pose {
	poses := make([]Pose, 0, int(l.Length()/step)+1)
	next := 0.0
	for i := 1; i < len(l); i++ {
		length, ahead := l[i].Distance(l[i-1]), l[i].Sub(l[i-1]).Unit()
		for ; next < length; next += step {
			poses = append(poses, Pose{l[i-1].Add(ahead.Mul(next)), ahead})
		}
		next -= length
	}
	return poses
}

// Part returns the stretch between two distances along the line.
func (l Line) Part(from, to float64) Line {
	var part Line
	for i := 1; i < len(l) && to > 0; i++ {
		length := l[i].Distance(l[i-1])
		if length > 0 && from < length {
			if part == nil {
				part = Line{l[i-1].Toward(l[i], max(from/length, 0))}
			}
			part = append(part, l[i-1].Toward(l[i], min(to/length, 1)))
		}
		from, to = from-length, to-length
	}
	return part
}

// Dashes cuts the line by a repeating pattern of lengths: dash, gap, dash, gap.
func (l Line) Dashes(pattern ...float64) []Line {
	var dashes []Line
	var dash Line
	turn, left := 0, pattern[0]
	for i := 1; i < len(l); i++ {
		at := l[i-1]
		dash = append(dash, at)
		for left < at.Distance(l[i]) {
			at = at.Add(l[i].Sub(at).Unit().Mul(left))
			if turn%2 == 0 {
				dashes = append(dashes, append(dash, at))
			}
			turn++
			dash, left = Line{at}, pattern[turn%len(pattern)]
		}
		left -= at.Distance(l[i])
	}
	if turn%2 == 0 && dash != nil {
		dashes = append(dashes, append(dash, l[len(l)-1]))
	}
	return dashes
}

// Smooth returns a Catmull-Rom curve through the points, with so many steps between each pair.
func (l Line) Smooth(steps int) Line {
	at := func(i int) Point { return l[min(max(i, 0), len(l)-1)] }
	var curve Line
	for i := range len(l) - 1 {
		for j := range steps {
			t := float64(j) / float64(steps)
			curve = append(curve, at(i-1).Mul(t*(t*(2-t)-1)/2).Add(at(i).Mul((t*t*(3*t-5)+2)/2)).
				Add(at(i+1).Mul(t*(t*(4-3*t)+1)/2)).Add(at(i+2).Mul(t*t*(t-1)/2)))
		}
	}
	return append(curve, l[len(l)-1])
}

// Distance returns how far p is from the nearest point on the line.
func (l Line) Distance(p Point) float64 {
	nearest := math.Inf(1)
	for i, b := range l {
		a := l[max(i-1, 0)]
		t := 0.0
		if along := b.Sub(a); along != (Point{}) {
			t = min(max(p.Sub(a).Dot(along)/along.Dot(along), 0), 1)
		}
		nearest = min(nearest, p.Distance(a.Toward(b, t)))
	}
	return nearest
}

// Crossing is where one line cuts another.
type Crossing struct {
	Pose         // on the first line
	Sine float64 // of the angle between the lines: 1 when square
}

// Crossings returns every place where l cuts other.
func (l Line) Crossings(other Line) []Crossing {
	var found []Crossing
	bounds := l.Bounds()
	for j := 1; j < len(other); j++ {
		if !bounds.Overlaps(other[j-1 : j+1].Bounds()) {
			continue
		}
		across := other[j].Sub(other[j-1])
		for i := 1; i < len(l); i++ {
			along, gap := l[i].Sub(l[i-1]), other[j-1].Sub(l[i-1])
			area := along.Right().Dot(across)
			if t, u := gap.Right().Dot(across)/area, gap.Right().Dot(along)/area; t >= 0 && t < 1 && u >= 0 && u < 1 {
				found = append(found, Crossing{Pose{l[i-1].Toward(l[i], t), along.Unit()}, math.Abs(area) / along.Length() / across.Length()})
			}
		}
	}
	return found
}
