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
	s.Framer.subject = slices.Insert(s.Framer.subject, 0, c.Place())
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
	const height, fade = 76, 0.25
	k := s.kill
	if k.victim == nil || k.age > killSeconds || !s.Busy() || s.Quiet {
		return
	}
	title, line, face := k.words(f)
	livery := ui.LiveryOf(view.PaintOf(k.victim.Side.Other()))
	large, small := ui.Heading(30, ui.White), ui.Bold(14, ui.AmberLight)
	width := min(max(f.Width(title, large), f.Width(line, small))+height+44, s.Camera.Port.W-40)
	banner := ui.Around(ui.Pt(s.Camera.Port.Centre().X, s.Camera.Port.Bottom()-height/2-26), width, height)
	s.Labels.Reserve(banner)
	f.Landmark("kill", title, banner.Centre())
	f.Faded(min(k.age, killSeconds-k.age)/fade, func() {
		f.Fill(banner.Move(3, 4).Chamfer(12), ui.Fade(ui.Ink, 0.3))
		f.Fill(banner.Chamfer(12), livery.Dark)
		f.Outline(banner.Inset(4, 4).Chamfer(10), 1.2, ui.Brass)
		room := banner.Inset(14, 9)
		if picture := room.CutLeft(height * ui.PortraitAspect); face != nil && face.Machine.Piloted() {
			f.Portrait(face.Person.ID, face.Paint(), picture.Inset(0, -1))
		} else {
			f.Icon("skull", picture.Centre(), 40, ui.Paper)
		}
		f.Fit(line, room.CutBottom(20), small.Centred())
		f.Fit(title, room, large.Centred())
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
	line = f.T("kill.victor", lang.With("name", k.victor.Person.Name(f)), lang.Int("n", k.victor.kills))
	return title, line, k.victor
}
