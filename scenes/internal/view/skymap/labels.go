package skymap

import (
	"math"
	"slices"

	"sabreandbullet/rules/dogfight"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/sprites"
	"sabreandbullet/sprites/ink"
)

// DrawBadges draws each aircraft's speed beside it, or an arrow to it if it is out of view.
func (s *Map) DrawBadges(f *ui.Frame) {
	for _, c := range s.Craft {
		at := s.Camera.ToScreen(c.Place())
		if c.Status != dogfight.Flying || c.stunting {
			continue
		}
		if !s.Shows(c.Place()) {
			if c.Machine.Moves() || s.Story.Concerns(string(c.ID)) {
				edge := s.DrawPointer(f, c.Paint(), ui.LiveryOf(c.Paint()).Main, c.Place())
				f.Aircraft(c.Machine.Type, c.Paint(), sprites.Painted, ui.Pose{At: edge, Size: 32, Angle: c.attitude.upright().angle})
			}
			continue
		}
		if !c.Machine.Piloted() {
			s.drawHull(f, c, at)
			continue
		}
		f.Badge(c.Paint(), s.badge(c), min(11, 5+s.CraftSize()/8), ui.Number(c.Speed))
	}
	s.pointToPlaces(f)
}

// badge is where on the screen an aircraft's speed is shown.
// It goes to his other wing where it would lie over the badge of an aircraft that comes before him.
func (s *Map) badge(c *Craft) ui.Point {
	const right, left, apart = math.Pi * 0.76, -math.Pi * 0.76, 22
	usual := s.badgeAt(c, right)
	for _, other := range s.Craft[:slices.Index(s.Craft, c)] {
		if other.airborne() && s.badgeAt(other, right).Sub(usual).Len() < apart {
			return s.badgeAt(c, left)
		}
	}
	return usual
}

func (s *Map) badgeAt(c *Craft, bearing float64) ui.Point {
	way := c.attitude.upright().angle + bearing
	if c.spinning {
		way = math.Pi * 1.25
	}
	at := s.Camera.ToScreen(c.Place())
	badge := at.Add(ink.Polar(way, s.CraftSize()*0.58))
	if port := s.Camera.Port; port.Contains(at) {
		const radius = 14
		return port.Inset(radius, radius).Clamp(badge)
	}
	return badge
}

// DrawNames draws names, dice and words in the room that is left. It leaves out the name of unnamed, which may be nil.
func (s *Map) DrawNames(f *ui.Frame, unnamed *Craft) {
	s.drawKill(f)
	if !f.Drawing() {
		return
	}
	for _, c := range s.Craft {
		if c.Status == dogfight.Flying && c != unnamed && (c != s.Mover || !s.Busy()) && s.Shows(c.Place()) {
			s.drawName(f, c)
		}
	}
	if s.Busy() {
		for _, p := range s.route {
			s.Labels.Reserve(ui.Around(s.Camera.ToScreen(p), s.CraftSize(), s.CraftSize()))
		}
	}
	s.Notes.Draw(f, &s.Camera, &s.Labels, s.CraftSize()*0.6)
}

// Signs lists the icons of what is the matter with an aircraft, or protects it.
func (c *Craft) Signs() []string {
	var icons []string
	for _, sign := range []struct {
		on   bool
		icon string
	}{{c.Crew[dogfight.Pilot].Shaken, "shaken"}, {c.Hold.Any(), "hold-fire"}, {c.Rolling, "barrel-roll"}, {c.Joker, "joker"}} {
		if sign.on {
			icons = append(icons, sign.icon)
		}
	}
	return icons
}

func (s *Map) drawName(f *ui.Frame, c *Craft) {
	const signSize, longestName = 19, 130
	style, name, signs := ui.Bold(14, ui.LiveryOf(c.Paint()).Dark).Haloed(ui.White), c.Person.Short(f), c.Signs()
	if s.Labels.Crowded() {
		style.Size = 12
	}
	if s.Story.Concerns(string(c.ID)) {
		signs = append(signs, "flag")
	}
	if c.Champion {
		signs = append(signs, "star")
	}
	width := min(f.Width(name, style)+2, longestName)
	size, gap := ui.Pt(width+float64(len(signs))*(signSize+3), signSize), (s.CraftSize()+s.sizeOf(c))*0.31
	box, placed := s.Labels.Spare(s.Camera.ToScreen(c.Place()), size, gap, math.Pi/4)
	if !placed {
		return
	}
	f.Fit(name, box.CutLeft(width), style)
	for _, icon := range signs {
		at := box.CutLeft(signSize + 3).Centre().Add(ui.Pt(2, 0))
		f.Disc(at, signSize/2+1, ui.Ink)
		f.Icon(icon, at, signSize-4, ui.Amber)
	}
}
