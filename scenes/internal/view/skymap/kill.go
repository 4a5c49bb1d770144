package skymap

import (
	"slices"

	"sabreandbullet/audio"
	"sabreandbullet/game/lang"
	"sabreandbullet/rules/dogfight"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view"
)

// How long playback dwells on a kill, and how long its banner stays, in seconds.
const (
	killPause   = 1.1
	killSeconds = 3.6
)

// kill is the last aircraft to go down. Its victor is nil if it fell by itself.
type kill struct {
	victim, victor *Craft
	age            float64
	atTop          bool
}

// crash dooms an aircraft, and gives that its moment.
func (s *Map) crash(f *ui.Frame, c *Craft, e dogfight.Event) *act {
	c.spinning, c.doomed = true, true
	s.kill, s.Notes = kill{victim: c}, view.Notes{}
	if victor := s.named(e.Other); victor != nil && victor.Side != c.Side {
		s.kill.victor = victor
		victor.kills++
	}
	if e.Cause == dogfight.CauseDestroyed || e.Cause == dogfight.CauseBombs {
		s.explode(f, audio.Explosion, c.Place(), max(craftCells, float64(c.Machine.Length)))
	}
	s.Framer.subject = slices.Concat([]ui.Point{c.Place()}, s.Framer.subject, s.Framer.Berth(c.Place()))
	if s.Quiet {
		return &act{}
	}
	shock := func(f *ui.Frame, t float64) { s.drawShock(f, c, t) }
	return &act{seconds: killPause + s.Framer.secondsToShow(), draw: shock}
}

// drawShock sends rings out from an aircraft.
func (s *Map) drawShock(f *ui.Frame, c *Craft, t float64) {
	if s.Calm {
		return
	}
	for ring := range 3 {
		if age := 1.5*t - 0.2*float64(ring); age > 0 && age < 1 {
			at, radius := s.Camera.ToScreen(c.Place()), s.CraftSize()*(0.5+2*age*(2-age))
			f.Ring(at, radius, 9*(1-age), ui.Fade(ui.White, 1-age))
			f.Ring(at, radius, 4*(1-age), ui.Fade(ui.LiveryOf(c.Paint()).Dark, 1-age))
		}
	}
}

// drawKill names the fallen and the victor on a banner, at the foot of the map where the camera puts nothing.
func (s *Map) drawKill(f *ui.Frame) {
	const fade = 0.25
	k := s.kill
	if k.victim == nil || k.age > killSeconds || !s.Busy() || s.Quiet {
		return
	}
	title, line, face := k.words(f)
	livery := ui.LiveryOf(view.PaintOf(k.victim.Side.Other()))
	large, small, height, port := ui.Heading(30, ui.White), ui.Bold(14, ui.AmberLight), 76.0, s.Camera.Port
	if view.Cramped(f) {
		large.Size, small.Size, height = 19, 12, 58
	}
	width := min(max(f.Width(title, large), f.Width(line, small))+height+44, port.W-12)
	textWidth := width - 28 - height*ui.PortraitAspect
	upper, lower := f.Height(title, textWidth, large), f.Height(line, textWidth, small)
	banner := ui.R(port.Centre().X-width/2, 0, width, max(height, upper+lower+14))
	banner.Y = s.Labels.Room.Bottom() - banner.H - 4
	// On a low map the foot may be where the victim is.
	fallen := ui.Around(s.Camera.ToScreen(k.victim.Place()), s.CraftSize(), s.CraftSize())
	s.kill.atTop = k.atTop || banner.Overlaps(fallen) && fallen.Centre().Y > s.Labels.Room.Centre().Y
	if s.kill.atTop {
		banner.Y = s.Labels.Room.Y
	}
	s.Labels.Reserve(banner)
	f.Landmark("kill", title, banner.Centre())
	f.Faded(min(k.age, killSeconds-k.age)/fade, func() {
		f.Fill(banner.Move(3, 4).Chamfer(12), ui.Fade(ui.Ink, 0.3))
		f.Fill(banner.Chamfer(12), livery.Dark)
		f.Outline(banner.Inset(4, 4).Chamfer(10), 1.2, ui.Brass)
		room := banner.Inset(14, 7)
		if picture := room.CutLeft(height * ui.PortraitAspect); face != nil && face.Machine.Piloted() {
			f.Portrait(face.Person.ID, face.Paint(), ui.Around(picture.Centre(), picture.W, height-16))
		} else {
			f.Icon("skull", picture.Centre(), 40, ui.Paper)
		}
		f.Label(line, room.CutBottom(lower), small.Centred())
		f.Label(title, room, large.Centred())
	})
}

func (k kill) words(f *ui.Frame) (title, line string, face *Craft) {
	key := "kill.down"
	if !k.victim.Machine.Piloted() {
		key = "kill.destroyed"
	}
	title = f.T(key, lang.With("name", k.victim.Person.Short(f)))
	if k.victor == nil {
		return title, f.T("kill.nobody"), nil
	}
	name := k.victor.Person.Name(f)
	if view.Cramped(f) {
		name = k.victor.Person.Short(f)
	}
	line = f.T("kill.victor", lang.With("name", name), lang.Int("n", k.victor.kills))
	return title, line, k.victor
}
