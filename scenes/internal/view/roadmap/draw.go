package roadmap

import (
	"cmp"
	"math"
	"slices"

	"sabreandbullet/rules/pursuit"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view"
	"sabreandbullet/sprites"
	"sabreandbullet/sprites/ink"
)

// DrawGround draws all that lies under plans and vehicles, and clears the labels for room.
func (r *Map) DrawGround(f *ui.Frame, room ui.Rect) {
	r.BeginFrame(room)
	for _, c := range r.Present() {
		r.PlaceUnit(c.at, r.CarSize(c)*0.9)
	}
	r.placeBadges()
	if f.Drawing() {
		view.DrawTable(f, &r.Camera, r.Camera.World)
		r.Scenery.DrawLand(f, &r.Camera, 6)
		for _, skid := range r.skids {
			for _, track := range skid.wheels {
				if len(track) > 1 && r.Camera.Port.Inset(-400, -400).Contains(r.Camera.ToScreen(track[0])) {
					f.Stroke(r.Camera.Path(track), skid.width*r.Camera.Zoom(), ui.Fade(ui.Ink, 0.42))
				}
			}
		}
		if dark := r.weather.drawVeils(f); dark {
			r.drawLamps(f)
		}
	}
	r.drawSigns(f)
}

// DrawVehicles draws the hazards, the vehicles, their effects and the weather.
func (r *Map) DrawVehicles(f *ui.Frame) {
	r.drawErrands(f)
	r.Timetable.draw(f)
	r.drawHazards(f)
	if !f.Drawing() {
		return
	}
	layered := r.Present()
	slices.SortStableFunc(layered, func(a, b *Car) int { return cmp.Compare(a.level(), b.level()) })
	for _, c := range layered {
		if !c.Out() {
			view.Plinth(f, c.Paint(), r.Camera.ToScreen(c.at), 0.8*r.CarSize(c))
		}
	}
	fixed := 0
	for ; fixed < len(layered) && layered[fixed].Fixed(); fixed++ {
		r.drawCar(f, layered[fixed])
	}
	r.Particles.Draw(f, &r.Camera, false)
	for _, c := range layered[fixed:] {
		r.drawCar(f, c)
	}
	r.Particles.Draw(f, &r.Camera, true)
	for _, b := range r.guns.bursts {
		r.guns.drawBurst(f, b, r.CarSize(b.from))
	}
	r.weather.drawFall(f)
}

// level orders the drawing: what is fixed, then what is on the surface, then what flies, from the lowest.
func (c *Car) level() float64 {
	switch {
	case c.Fixed():
		return math.Inf(-1)
	case c.flies():
		return 100 + c.height
	}
	return 0
}

// drawCar draws a unit over its shadow, which lies the farther off the higher it flies.
func (r *Map) drawCar(f *ui.Frame, c *Car) {
	pose := r.pose(f, c)
	if !r.Camera.Port.Inset(-pose.Size, -pose.Size).Contains(pose.At) {
		return
	}
	if c.Fixed() && c.bulk() < 1 && r.Track.Kind == pursuit.SeaMap {
		f.Prop("islet", ui.Pose{At: pose.At, Size: pose.Size * 1.4})
	}
	if r.Track.Kind != pursuit.SpaceMap {
		shadow := pose
		shadow.At = pose.At.Add(ui.Pt(0.035, 0.05).Mul(min(pose.Size, 110) * (1 + 3*c.height)))
		shadow.Tint = ui.Fade(ui.White, 0.3/(1+0.25*c.height))
		DrawMachine(f, &c.Machine, c.Paint(), sprites.Shadow, shadow)
	}
	if c.shown.Pushed && r.Busy() {
		drawExhaust(f, pose)
	}
	pose.Size *= 1 + 0.3*r.Timetable.leap(c)
	c.Draw(f, pose)
}

// drawExhaust is the flame behind an engine that is pushed.
func drawExhaust(f *ui.Frame, car ui.Pose) {
	size := car.Size * (0.36 + 0.04*math.Sin(f.Ambient*31))
	at := car.At.Sub(ink.Polar(car.Angle, car.Size*0.38+size*0.3))
	f.Prop("flame", ui.Pose{At: at, Size: size, Angle: car.Angle + math.Pi, Squash: ui.Pt(0.4, 0)})
}

func (r *Map) pose(f *ui.Frame, c *Car) ui.Pose {
	pose := ui.Pose{At: r.Camera.ToScreen(c.at), Size: r.CarSize(c) * carArt, Angle: c.angle()}
	if r.Calm {
		return pose
	}
	if c.lunge > 0 {
		way, reach := c.victim.at.Sub(c.at), view.Hump(c.lunge)
		pose.At = pose.At.Add(way.Unit().Mul(reach * pose.Size * 0.14))
		pose.Angle += 0.4 * reach * math.Sin(way.Angle()-c.heading)
	}
	shake := c.jolt * c.jolt
	if ground := r.Course.Segments[c.shown.Segment]; r.Busy() && c.shown.Speed > 0 && !c.flies() && (ground.OffRoad || ground.Surface == pursuit.Broken || ground.Surface == pursuit.Rocks) {
		shake = max(shake, 0.22)
	}
	pose.At = pose.At.Add(ui.Pt(math.Sin(f.Ambient*53), math.Cos(f.Ambient*41)).Mul(shake * pose.Size * 0.05))
	pose.Angle += 0.09 * shake * math.Sin(f.Ambient*37)
	return pose
}

// Ghost draws a vehicle's outline where a plan would leave it.
func (r *Map) Ghost(f *ui.Frame, c *Car, place pursuit.Place) {
	at, heading := r.Track.Locate(place, 0)
	pose := ui.Pose{At: r.Camera.ToScreen(at), Size: min(largestLength*r.Camera.Zoom(), 84) * c.bulk(), Angle: heading}
	r.Labels.Reserve(ui.Around(pose.At, pose.Size*0.7, pose.Size*0.7))
	DrawMachine(f, &c.Machine, c.Paint(), sprites.Ghost, pose)
}

// DrawBadges draws each vehicle's hull, or an arrow to it if it is out of view.
func (r *Map) DrawBadges(f *ui.Frame) {
	for _, c := range r.Cars {
		switch {
		case c.Out():
		case c.Fixed():
			r.drawHull(f, c)
		case r.Shows(c.at):
			r.drawHull(f, c)
		default:
			c.Draw(f, ui.Pose{At: r.DrawPointer(f, c.Paint(), ui.LiveryOf(c.Paint()).Main, c.at), Size: 32, Angle: c.heading})
		}
	}
	r.Timetable.showNotices(f)
}

// drawHull shows under a damaged unit how much of it is left.
func (r *Map) drawHull(f *ui.Frame, c *Car) {
	if c.Hull < c.Machine.Hull && r.Shows(c.at) {
		bar := ui.Around(r.Camera.ToScreen(c.at).Add(ui.Pt(0, min(r.CarSize(c)*0.42, 50))), 40, 5)
		f.Box(bar.Inset(-1.5, -1.5), 4, ui.Ink)
		f.Meter(bar, float64(c.Hull)/float64(c.Machine.Hull), ui.LiveryOf(c.Paint()).Light, ui.Slate)
	}
}

// DrawNames draws speeds over the lines of pins, and then names, dice and words in the room that is left.
// Names are left out while the vehicles move.
func (r *Map) DrawNames(f *ui.Frame) {
	if !f.Drawing() {
		return
	}
	for _, c := range r.Cars {
		if r.wearsBadge(c) {
			r.drawBadge(f, c)
		}
	}
	for _, c := range r.Present() {
		if !r.Busy() && r.Shows(c.at) && (!c.Fixed() || !c.Out()) {
			r.drawName(f, c)
		}
	}
	r.Notes.Draw(f, &r.Camera, &r.Labels, 52)
}

func (r *Map) drawName(f *ui.Frame, c *Car) {
	const longestName = 190
	livery, name := ui.LiveryOf(c.Paint()), c.Short(f)
	word := f.T("road.quarry")
	if r.Story.Concerns(c.Name) {
		word = name
	} else if c != r.Quarry() {
		style := ui.Bold(14, livery.Dark).Haloed(ui.White)
		if box, placed := c.placeName(f, r, ui.Pt(min(f.Width(name, style)+2, longestName), 19)); placed {
			f.Fit(name, box, style)
		}
		return
	}
	style := ui.Caption(ui.White)
	box, placed := c.placeName(f, r, ui.Pt(f.Width(word, style)+36, 22))
	if !placed {
		return
	}
	f.Box(box.Inset(-1.5, -1.5), 12, ui.White)
	f.Box(box, 11, livery.Dark)
	f.Icon("star", box.At(14, 11), 13, ui.White)
	f.Text(word, box.At(25, 11), style)
}

// placeName finds room for a vehicle's name, and writes under it its driver's temper and its engine's Heat.
func (c *Car) placeName(f *ui.Frame, r *Map, size ui.Point) (box ui.Rect, placed bool) {
	const line = 16
	away, gap := c.heading-math.Copysign(math.Pi/2, float64(c.shown.Across)), r.CarSize(c)*0.5+6
	traits, style := c.traits(f, r), ui.Bold(12, ui.LiveryOf(c.Paint()).Dark).Haloed(ui.White).Centred()
	at := r.Camera.ToScreen(c.at)
	if traits != "" {
		box, placed = r.Labels.Spare(at, ui.Pt(max(size.X, f.Width(traits, style)), size.Y+line), gap, away)
	}
	if !placed {
		return r.Labels.Spare(at, size, gap, away)
	}
	f.Text(traits, box.CutBottom(line).Centre().Add(ui.Pt(0, 2)), style)
	return ui.Around(box.Centre(), size.X, size.Y), true
}

// DrawScale draws a scale bar whose left end is at a point.
func (r *Map) DrawScale(f *ui.Frame, at ui.Point) {
	length := pursuit.SegmentLength
	for float64(length.Metres())*r.Camera.Zoom() < 70 {
		length *= 2
	}
	bar := ui.R(at.X, at.Y, min(float64(length.Metres())*r.Camera.Zoom(), 600), 5)
	r.Labels.Reserve(bar.Inset(-4, -16))
	f.Fill(bar.Corners(), ui.Paper)
	f.Fill(bar.Column(0, 2, 0).Corners(), ui.Sepia)
	f.Outline(bar.Corners(), 1, ui.Sepia)
	f.Text(r.Measures().Distance(f, length), bar.At(bar.W, -10), ui.Heading(13, ui.Sepia).Ended().Haloed(ui.Paper))
}
