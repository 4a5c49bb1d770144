package sky

import (
	"math"

	"sabreandbullet/game/input"
	"sabreandbullet/game/lang"
	"sabreandbullet/rules/dogfight"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/sprites/ink"
)

// throttleWidth is the room that the dial and its buttons take on the bar.
const throttleWidth = 140

// dial is an airspeed indicator.
type dial struct {
	centre ui.Point
	radius float64
	top    dogfight.Speed
}

func (d dial) angle(speed float64) float64 {
	const sweep = 260 * math.Pi / 180
	return sweep * (speed/float64(d.top) - 0.5)
}

func (d dial) point(speed dogfight.Speed, fraction float64) ui.Point {
	return d.centre.Add(ink.Polar(d.angle(float64(speed)), d.radius*fraction))
}

func (d dial) band(f *ui.Frame, from, to dogfight.Speed, c ui.Colour) {
	f.Stroke(ink.Arc(d.centre, d.radius*0.91, d.angle(float64(from)), d.angle(float64(to)), 16), d.radius*0.14, c)
}

func (d dial) drawFace(f *ui.Frame) {
	f.Disc(d.centre, d.radius+10, ui.Ink)
	f.Disc(d.centre, d.radius+6, ui.Brass)
	f.Disc(d.centre, d.radius+2, ui.Ink)
	f.Disc(d.centre, d.radius, ui.Paper)
	d.band(f, 0, dogfight.StallSpeed, ui.Amber)
}

func (d dial) drawScale(f *ui.Frame, needle float64, speed dogfight.Speed) {
	for mark := range d.top + 1 {
		if mark%5 != 0 {
			f.Line(d.point(mark, 0.98), d.point(mark, 0.88), 1, ui.Ink)
			continue
		}
		f.Line(d.point(mark, 0.98), d.point(mark, 0.8), 2, ui.Ink)
		f.Text(ui.Number(mark), d.point(mark, 0.62), ui.Bold(11.5, ui.Ink).Centred())
	}
	angle := d.angle(needle)
	wing := ink.Polar(angle+math.Pi/2, 3.4)
	f.Fill([]ui.Point{d.centre.Add(ink.Polar(angle, d.radius*0.86)), d.centre.Add(wing), d.centre.Sub(ink.Polar(angle, 13)), d.centre.Sub(wing)}, ui.Ink)
	f.Disc(d.centre, 6, ui.Ink)
	f.Disc(d.centre, 4.5, ui.Brass)
	f.Text(ui.Number(speed), d.centre.Add(ui.Pt(0, d.radius*0.48)), ui.Bold(21, ui.Ink).Centred())
	caption := ui.Caption(ui.Sepia).Centred()
	caption.Size = 8.5
	f.Text(f.T("sky.speed"), d.centre.Add(ui.Pt(0, d.radius*0.76)), caption)
}

// showThrottle draws the speed of the aircraft on the card, and while planning the order for next turn.
func (s *Scene) showThrottle(f *ui.Frame, r ui.Rect) {
	c := s.featured()
	d := dial{centre: r.At(r.W/2, 48), radius: 57, top: c.Machine.TopSpeed}
	f.Use(ui.Control{ID: "speed", Rect: ui.Around(d.centre, 110, 110), Passive: true, Tip: ui.Tip{Title: f.T("sky.throttle.title"), Body: f.T("sky.throttle.tip")}})
	d.drawFace(f)
	row := r.CutBottom(28).Move(0, 3)
	less := ui.Control{ID: "slower", Rect: row.CutLeft(28), Key: input.Slower, Why: f.T("sky.not_now")}
	more := ui.Control{ID: "faster", Rect: row.CutRight(28), Key: input.Faster, Why: f.T("sky.not_now")}
	less.Tip.Title, more.Tip.Title = f.T("action.slower"), f.T("action.faster")
	f.Box(row.Inset(-6, 1), 3, ui.Slate)
	if s.planner != nil {
		plan := s.drawn()
		d.band(f, plan.trace.Speed+plan.options.MinThrottle, plan.trace.Speed+plan.options.MaxThrottle, ui.BlueLight)
		tip, wing := d.point(plan.trace.NextSpeed, 0.92), ink.Polar(d.angle(float64(plan.trace.NextSpeed))+math.Pi/2, 7)
		marker := []ui.Point{tip, d.point(plan.trace.NextSpeed, 1.18).Add(wing), d.point(plan.trace.NextSpeed, 1.18).Sub(wing)}
		defer f.Fill(marker, ui.Blue)
		defer f.Outline(marker, 3, ui.White)
		style := ui.Bold(13, ui.Paper).Centred()
		if plan.trace.NextSpeed < dogfight.StallSpeed {
			style.Colour = ui.Amber
		}
		f.Fit(f.T("sky.throttle.next", lang.With("order", ui.Signed(plan.Throttle)), lang.Int("speed", plan.trace.NextSpeed)), row.Inset(3, 0), style)
		less.Why, more.Why = f.T("sky.throttle.least"), f.T("sky.throttle.most")
		if plan.Throttle > plan.options.MinThrottle {
			less.Why = ""
		}
		if plan.Throttle < plan.options.MaxThrottle {
			more.Why = ""
		}
	}
	if !f.Drawing() {
		s.needle += (float64(min(c.Speed, d.top)) - s.needle) * 0.12
	}
	d.drawScale(f, min(s.needle, float64(d.top)), c.Speed)
	if f.Button(ui.Button{Control: less, Icon: "minus"}) {
		s.planner.nudgeThrottle(-1)
	}
	if f.Button(ui.Button{Control: more, Icon: "plus"}) {
		s.planner.nudgeThrottle(1)
	}
}
