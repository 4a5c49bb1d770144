package skymap

import (
	"cmp"
	"math"

	"sabreandbullet/audio"
	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/dogfight"
	"sabreandbullet/rules/mission"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view"
	"sabreandbullet/sprites/ink"
)

// How long playback waits for a message to be read, and for an objective to be seen to change.
const (
	messagePause = 2.2
	noticePause  = 0.7
)

// UnitName is what a unit is called on the map.
func (s *Map) UnitName(f *ui.Frame, id string) string { return s.Find(dogfight.ID(id)).Person.Short(f) }

// IsGoal is false: the sky has no course to end.
func (*Map) IsGoal(string) bool { return false }

// PlaceName is what a place is called on the map.
func (s *Map) PlaceName(f *ui.Frame, id string) string {
	place, _ := s.Mission.Sky.Place(id)
	return cmp.Or(view.Localized(f, place.Name), id)
}

// notice shows the next step of the mission's story.
func (s *Map) notice(f *ui.Frame) *act {
	n := s.notices[0]
	if s.notices = s.notices[1:]; !s.Story.Note(n) {
		return &act{}
	}
	s.logged = append(s.logged, battle.SkyEvent{Notice: &n})
	s.sound(f, audio.Card, s.Camera.ToWorld(s.Camera.Port.Centre()))
	if n.Kind == battle.TriggerFired {
		return &act{seconds: messagePause}
	}
	return &act{seconds: noticePause}
}

// enter brings a reinforcement into view.
func (s *Map) enter(f *ui.Frame, c *Craft, e dogfight.Event) *act {
	c.attitude = level(c.Pose)
	s.say(f, c, e)
	return &act{seconds: 1.4 + s.Framer.Watch(c.Place()), step: func(t float64) { c.absence = max(1-2*t, 0) }}
}

// square is where the cells within some reach of a cell are on the screen.
func (s *Map) square(at dogfight.Cell, radius int) ui.Rect {
	side := float64(2*radius+1) * s.Camera.Zoom()
	return ui.Around(s.OfCell(at), side, side)
}

func closed(r ui.Rect) []ui.Point { return append(r.Corners(), r.At(0, 0)) }

// sought is the objective on show for which a place is still to be reached, or nil.
func (s *Map) sought(place string) *battle.Standing {
	var waiting *battle.Standing
	for i := range s.Story.Standings {
		switch o := &s.Story.Standings[i]; {
		case o.Place != place || !s.Story.Shows(i):
		case o.Status == battle.Open:
			return o
		case o.Status == battle.Waiting:
			waiting = o
		}
	}
	return waiting
}

// Sought is the middle of each place that is to be reached now.
func (s *Map) Sought() (places []ui.Point) {
	for _, place := range s.Mission.Sky.Places {
		if o := s.sought(place.ID); o != nil && o.Status == battle.Open {
			places = append(places, CellCentre(place.Centre()))
		}
	}
	return places
}

func placeIcon(o *battle.Standing) string {
	if o.Kind == mission.Photograph {
		return "eye"
	}
	return "flag"
}

// drawPlaces outlines the places that objectives lead to, and the routes of what flies by itself.
func (s *Map) drawPlaces(f *ui.Frame) {
	for _, c := range s.Craft {
		if c.Status == dogfight.Flying && c.Leg < len(c.Route) {
			way := []ui.Point{c.Place()}
			for _, waypoint := range c.Route[max(c.Leg, 0):] {
				way = append(way, CellCentre(waypoint))
			}
			f.Dashed(s.Camera.Path(way), 3, 9, 2.5, ui.Fade(ui.LiveryOf(c.Paint()).Dark, 0.6))
		}
	}
	s.eachSought(f, func(place mission.SkyPlace, o *battle.Standing, box ui.Rect) {
		if place.Kind == "" {
			f.Fill(box.Corners(), ui.Fade(ui.White, 0.35))
		}
		f.Outline(box.Corners(), 6, ui.White)
		f.Dashed(closed(box), 14, 7, 3, ui.LiveryOf(view.PaintOf(o.Side)).Main)
	})
}

// eachSought draws for every place that an objective leads to, faintly if that is not yet open.
func (s *Map) eachSought(f *ui.Frame, draw func(place mission.SkyPlace, o *battle.Standing, box ui.Rect)) {
	for _, place := range s.Mission.Sky.Places {
		o, opacity := s.sought(place.ID), 1.0
		if o == nil {
			continue
		} else if o.Status == battle.Waiting {
			opacity = 0.55
		}
		f.Faded(opacity, func() { draw(place, o, s.square(place.Centre(), place.Radius)) })
	}
}

// namePlaces puts a tab on each place that is sought. It comes after the plan, whose reach would spoil it.
func (s *Map) namePlaces(f *ui.Frame) {
	s.eachSought(f, func(place mission.SkyPlace, o *battle.Standing, box ui.Rect) {
		style, name := ui.Bold(13, ui.White), s.PlaceName(f, place.ID)
		tab, placed := s.Labels.Tab(box, ui.Pt(min(f.Width(name, style), 180)+36, 24))
		if !placed {
			return
		}
		s.Shun(tab)
		f.Box(tab, 4, ui.LiveryOf(view.PaintOf(o.Side)).Dark)
		f.Icon(placeIcon(o), tab.CutLeft(27).Centre(), 15, ui.White)
		f.Fit(name, tab, style)
	})
}

// pointToPlaces adds a pointer for each place that is to be reached now and is out of view.
func (s *Map) pointToPlaces(f *ui.Frame) {
	for _, place := range s.Mission.Sky.Places {
		box := s.square(place.Centre(), place.Radius)
		if o := s.sought(place.ID); o != nil && o.Status == battle.Open && !s.Labels.Room.Overlaps(box) {
			livery := ui.LiveryOf(view.PaintOf(o.Side))
			edge := s.DrawPointer(f, view.PaintOf(o.Side), livery.Main, CellCentre(place.Centre()))
			f.Icon(placeIcon(o), edge, 20, livery.Dark)
		}
	}
}

// drawPerils hatches cables, fills bursts with smoke, and only outlines next round's marks.
func (s *Map) drawPerils(f *ui.Frame) {
	if len(s.perils) == 0 {
		return
	}
	state := dogfight.State{}
	for _, c := range s.Craft {
		state.Aircraft = append(state.Aircraft, c.Aircraft)
	}
	for i := range s.perils {
		p := &s.perils[i]
		if !state.Stands(p) {
			continue
		}
		box, dark := s.square(p.At, p.Radius), ui.LiveryOf(s.Find(p.By).Paint()).Dark
		switch {
		case p.Marked:
			f.Fill(box.Corners(), ui.Fade(ui.Amber, 0.16))
			f.Dashed(closed(box), 7, 6, 3, ui.Mix(ui.AmberDark, ui.Ink, 0.5))
			f.Icon("flak", box.Centre(), min(box.W*0.4, 40), ui.Fade(ui.AmberDark, 0.8))
			if style, text := ui.Caption(ui.AmberDark).Centred().Haloed(ui.White), f.T("sky.flak_mark"); f.Width(text, style) < box.W {
				f.Text(text, box.At(box.W/2, box.H-12), style)
			}
		case p.Cause == dogfight.CauseFlak:
			f.Fill(box.Corners(), ui.Fade(ui.Ink, 0.2))
			f.Outline(box.Corners(), 2.2, ui.Ink)
			s.drawBursts(f, box, float64(i))
		default:
			f.Fill(box.Corners(), ui.Fade(dark, 0.12))
			f.Outline(box.Corners(), 2, dark)
			for spoke := range 16 {
				way := ink.Polar(float64(spoke)*math.Pi/8, 1)
				f.Line(box.Centre(), box.Centre().Add(way.Mul(box.W/2/max(math.Abs(way.X), math.Abs(way.Y)))), 1, ui.Fade(ui.Ink, 0.55))
			}
		}
	}
}

func (s *Map) drawBursts(f *ui.Frame, box ui.Rect, phase float64) {
	const bursts, goldenAngle = 7, 2.4
	for i := range bursts {
		age := 0.4
		if !s.Calm {
			_, age = math.Modf(f.Ambient*0.45 + float64(i)*0.37)
		}
		at := box.Centre().Add(ink.Polar(phase+float64(i)*goldenAngle, box.W*0.38*math.Sqrt((float64(i)+0.4)/bursts)))
		pose := ui.Pose{At: at, Size: box.W * (0.16 + 0.12*math.Sqrt(age)), Angle: float64(i), Tint: ui.Fade(ui.White, min(2.2*(1-age), 0.9))}
		f.Stamp(f.Art.Prop("flak", f.ArtPixels(box.W*0.28)), pose)
	}
}

// drawHull shows under a target a pip for each wound that it can still take.
func (s *Map) drawHull(f *ui.Frame, c *Craft, at ui.Point) {
	hull := c.Machine.FatalWounds()
	pitch := min(11, 84/float64(hull))
	bar := ui.Around(at.Add(ui.Pt(0, s.CraftSize()*0.56)), pitch*float64(hull)+3, 10)
	s.Labels.Reserve(bar)
	f.Box(bar, 2.5, ui.Ink)
	for i := range hull {
		fill := ui.SlateLight
		if i < hull-c.Wounds {
			fill = ui.LiveryOf(c.Paint()).Light
		}
		f.Box(ui.R(bar.X+2.5+pitch*float64(i), bar.Y+2, pitch-2, 6), 1, fill)
	}
}
