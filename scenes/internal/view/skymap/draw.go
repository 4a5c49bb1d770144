package skymap

import (
	"cmp"
	"math"
	"slices"

	"sabreandbullet/rules/dogfight"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view"
	"sabreandbullet/sprites"
	"sabreandbullet/sprites/ink"
)

// shadowOffset is where, in cells, an aircraft at the battle's level throws its shadow.
var shadowOffset = ui.Pt(0.7, 1)

const (
	cloudOpacity = 0.93
	artWidth     = 120
	// propellerWidth is a fraction of an aircraft's art.
	propellerWidth = 42.0 / artWidth
)

// hubs are where propellers turn in an aircraft's art, if not at its nose.
var hubs = map[string][]ui.Point{"tripod": {ui.Pt(0, 10)}, "ox": {ui.Pt(-24, -35), ui.Pt(24, -35)}}

func hubsOf(m *dogfight.Machine) []ui.Point {
	if placed, ok := hubs[m.Type]; ok || !m.Piloted() {
		return placed
	}
	return []ui.Point{ui.Pt(0, -46)}
}

// DrawGround draws all that lies under plans and aircraft, and clears the labels for room.
func (s *Map) DrawGround(f *ui.Frame, room ui.Rect) {
	s.BeginFrame(room)
	size := s.CraftSize()
	for _, c := range s.Craft {
		if c.airborne() {
			s.PlaceUnit(c.Place(), size*0.85)
			s.Labels.Reserve(ui.Around(s.badge(c), 26, 26))
			for _, cell := range c.Cells() {
				s.Labels.Reserve(s.square(cell, 0))
			}
		}
	}
	if !f.Drawing() {
		return
	}
	s.drawTable(f)
	s.Scenery.DrawLand(f, &s.Camera, 0.6)
	s.letterPlaces(f)
	for _, c := range s.Craft {
		if at := s.Camera.ToScreen(c.Place()); c.wrecked {
			f.Prop("crater", ui.Pose{At: at, Size: size * 0.75})
			scale := scaleAt(-1)
			if c.grounded() {
				scale = 1
			}
			f.Aircraft(c.Machine.Type, c.Paint(), sprites.Wreck, ui.Pose{At: at, Size: s.sizeOf(c) * scale, Angle: c.attitude.angle})
		}
	}
	s.Scenery.Clouds.ShowShadowed(f.Pen, s.Camera.View(f), cloudOpacity)
	s.drawPlaces(f)
	s.drawPerils(f)
	for _, c := range s.Craft {
		if c.airborne() && !c.grounded() && len(c.trail) > 1 {
			f.Wake(s.Camera.Path(append(slices.Clip(c.trail), c.Place())), size*0.13, ui.Fade(ui.LiveryOf(c.Paint()).Main, 0.55*(1-c.absence)))
		}
	}
}

// drawTable paints what shows round the map: outside it, an aircraft has left the battle.
func (s *Map) drawTable(f *ui.Frame) {
	sheet := view.DrawTable(f, &s.Camera, s.area())
	f.Outline(sheet.Corners(), 5, ui.Sepia)
	f.Outline(sheet.Inset(-7, -7).Corners(), 1, ui.Sepia)
}

func scaleAt(height float64) float64 { return 1 + 0.42*height }

// DrawAircraft draws the aircraft, their shadows and their effects, over the names of places.
func (s *Map) DrawAircraft(f *ui.Frame) {
	if s.namePlaces(f); !f.Drawing() {
		return
	}
	s.drawIntent(f)
	flying := slices.DeleteFunc(slices.Clone(s.Craft), func(c *Craft) bool { return !c.airborne() })
	slices.SortStableFunc(flying, func(a, b *Craft) int { return cmp.Compare(s.layer(a), s.layer(b)) })
	for _, c := range flying {
		f.Faded(1-c.absence, func() { view.Plinth(f, c.Paint(), s.Camera.ToScreen(c.Place()), s.CraftSize()) })
	}
	for _, c := range flying {
		if c.grounded() {
			f.Faded(1-c.absence, func() { s.drawCraft(f, c) })
			continue
		}
		pose, _ := s.pose(f, c)
		pose.At = pose.At.Add(shadowOffset.Mul((1 + c.attitude.height) * s.CraftSize() / craftCells))
		pose.Size, pose.Tint = s.sizeOf(c)*(0.8+0.22*min(c.attitude.height, 0)), ui.Fade(ui.White, 0.25*(1-c.absence))
		f.Aircraft(c.Machine.Type, c.Paint(), sprites.Shadow, pose)
	}
	s.Particles.Draw(f, &s.Camera, false)
	for _, c := range flying {
		if !c.grounded() {
			f.Faded(1-c.absence, func() { s.drawCraft(f, c) })
		}
	}
	s.Particles.Draw(f, &s.Camera, true)
	if s.act != nil && s.act.draw != nil {
		s.act.draw(f, s.progress())
	}
}

// layer puts the higher aircraft on top, and of two at one height the mover.
// Targets lie under all aircraft.
func (s *Map) layer(c *Craft) float64 {
	if !c.Machine.Piloted() {
		return -2 - float64(c.Machine.Class)
	}
	if c == s.Mover {
		return c.attitude.height + 0.01
	}
	return c.attitude.height
}

// pose flattens an attitude: seen from above, roll narrows the wings and pitch shortens the body.
func (s *Map) pose(f *ui.Frame, c *Craft) (ui.Pose, sprites.Look) {
	const thinnest = 0.22
	a := c.attitude.upright()
	if !s.Calm && !c.grounded() {
		sway := f.Ambient*1.3 + float64(len(c.Person.ID))*1.7 + float64(c.Side)
		a.angle += 0.018 * math.Sin(sway)
		a.height += 0.025 * math.Sin(sway*0.8)
	}
	look := sprites.Painted
	if math.Cos(a.roll) < 0 {
		look = sprites.Belly
	}
	return ui.Pose{
		At: s.Camera.ToScreen(a.at), Size: s.sizeOf(c) * scaleAt(a.height), Angle: a.angle,
		Squash: ui.Pt(1-max(math.Abs(math.Cos(a.roll)), thinnest), 1-max(math.Cos(a.pitch), thinnest)),
	}, look
}

func (s *Map) drawCraft(f *ui.Frame, c *Craft) {
	pose, look := s.pose(f, c)
	along := func(fraction float64) ui.Point {
		return pose.At.Add(ink.Polar(pose.Angle, pose.Size*fraction*(1-pose.Squash.Y)))
	}
	// The art is made for level flight, so that climbing and diving rasterize nothing.
	f.Stamp(f.Art.Aircraft(c.Machine.Type, c.Paint(), look, f.ArtPixels(s.sizeOf(c)*1.2)), pose)
	flicker := math.Sin(f.Ambient * 47)
	if s.Calm {
		flicker = 0
	}
	for _, hub := range hubsOf(&c.Machine) {
		at := along(-hub.Y / artWidth).Add(ink.Polar(pose.Angle+math.Pi/2, pose.Size*hub.X/artWidth*(1-pose.Squash.X)))
		blades := ui.Pose{At: at, Size: pose.Size * propellerWidth, Angle: pose.Angle, Squash: ui.Pt(0.1+0.1*flicker, 0)}
		f.Stamp(f.Art.Prop("propeller", f.ArtPixels(s.CraftSize()*propellerWidth)), blades)
	}
	if c.doomed || c.Wounds >= max(c.Machine.FatalWounds()*3/4, 1) {
		flame := ui.Pose{At: along(0.05), Size: pose.Size * (0.5 + 0.04*flicker), Angle: pose.Angle + math.Pi}
		f.Stamp(f.Art.Prop("flame", f.ArtPixels(s.CraftSize()/2)), flame)
	}
}
