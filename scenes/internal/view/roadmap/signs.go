package roadmap

import (
	"math"
	"slices"

	"sabreandbullet/rules/pursuit"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/sprites/ink"
)

// sign gives the normal speed of a turn. It stands off the turn's middle in the direction way.
type sign struct {
	segment pursuit.SegmentID
	way     ui.Point
}

// placeSigns stands each sign where it is farthest from every road and from the signs before it.
func placeSigns(track *Track) (signs []sign) {
	const standOff = 27
	var taken []ui.Point
	for _, s := range track.Course.Segments {
		for along := pursuit.Distance(0); along < pursuit.SegmentLength; along += pursuit.MarkSpacing / 2 {
			at, _ := track.Locate(pursuit.Place{Segment: s.ID, Along: along}, 0)
			taken = append(taken, at)
		}
	}
	for _, s := range track.Course.Segments {
		if !s.IsTurn() {
			continue
		}
		middle, heading := track.Locate(Middle(s.ID), 0)
		outward, most := heading-math.Copysign(math.Pi/2, float64(s.Turn)), -1.0
		sign := sign{segment: s.ID}
		for _, offset := range []float64{0, 0.6, -0.6, math.Pi} {
			way, clearance := ink.Polar(outward+offset, 1), float64(standOff)
			for _, p := range taken {
				clearance = min(clearance, p.Sub(middle.Add(way.Mul(standOff))).Len())
			}
			if clearance > most+2 {
				sign.way, most = way, clearance
			}
		}
		signs, taken = append(signs, sign), append(taken, middle.Add(sign.way.Mul(standOff)))
	}
	return signs
}

// drawSigns shows the normal speeds for the hero's machine, or else the first's.
func (r *Map) drawSigns(f *ui.Frame) {
	const leastZoom = 1.3
	machine := &r.Cars[0].Machine
	if r.Hero != nil {
		machine = &r.Hero.Machine
	}
	room := r.Labels.Room
	if !r.Labels.Crowded() {
		room = room.Inset(-18, -18)
	}
	var stood []ui.Rect
	for _, sign := range r.signs {
		foot := r.OnScreen(Middle(sign.segment)).Add(sign.way.Mul(r.Track.Width(sign.segment) / 2 * r.Camera.Zoom()))
		box := ui.Around(foot.Add(sign.way.Mul(46)), 42, 56)
		// On a wide view of a winding road, the earlier of two signs has the place.
		if slices.ContainsFunc(stood, box.Inset(4, 4).Overlaps) {
			continue
		}
		if stood = append(stood, box); r.Camera.Zoom() < leastZoom || box.Within(room) != box {
			continue
		}
		r.Labels.Reserve(box)
		// A sign gives way to the speed of a vehicle that passes it.
		opacity := 1.0
		for _, c := range r.Cars {
			if !c.Out() && !c.Fixed() {
				opacity = min(opacity, max((c.badge.Sub(box.Centre()).Len()-30)/16, 0))
			}
		}
		f.Faded(opacity, func() { r.drawSign(f, sign.segment, machine, foot, box) })
	}
}

func (r *Map) drawSign(f *ui.Frame, id pursuit.SegmentID, machine *pursuit.Machine, foot ui.Point, box ui.Rect) {
	const radius = 19
	disc, plate := box.At(box.W/2, radius), ui.R(box.X, box.Y+28, box.W, 28)
	f.Dashed([]ui.Point{foot, box.Centre()}, 2, 3, 1.5, ui.Ink)
	f.Box(plate, 4, ui.Ink)
	f.Disc(disc, radius+1.5, ui.Ink)
	f.Disc(disc, radius-1, ui.White)
	f.Fit(r.Measures().Speed(r.Course.Normal(id, machine, 0)), ui.Around(disc, 33, 20), ui.Bold(17, ui.Ink).Centred())
	f.Text(ui.Number(r.Course.Segments[id].Angle())+"°", plate.At(plate.W/2, 19), ui.Bold(12, ui.Paper).Centred())
}
