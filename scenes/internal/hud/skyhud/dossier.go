package skyhud

import (
	"math"

	"sabreandbullet/game/lang"
	"sabreandbullet/rules/dogfight"
	"sabreandbullet/scenes/internal/hud"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view/skymap"
)

// habit is one thing that is known of how a pilot fights.
type habit struct{ icon, text string }

var figures = []dogfight.StepKind{
	dogfight.SteepLeft, dogfight.CombatLeft, dogfight.Immelmann, dogfight.SplitS, dogfight.BarrelRoll, dogfight.Loop,
}

// habits says how a pilot fights, and what can be done about it.
func habits(f *ui.Frame, c *skymap.Craft) (known []habit) {
	if c.Spared() {
		known = append(known, habit{"shield", f.T("habit.champion")})
	}
	if way := string(c.Hunting); way != "" {
		known = append(known, habit{"crosshair", f.T("hunting."+way) + ". " + f.T("counter."+way)})
	}
	for _, kind := range figures {
		if c.Signature.Improves(kind) {
			known = append(known, habit{"star", f.T("habit.signature", lang.With("figure", skymap.StepName(f, kind)))})
		}
	}
	if c.Flinches {
		known = append(known, habit{"flag", f.T("habit.flinches")})
	}
	return known
}

// Dossier says how a pilot fights. It is nil if nothing is known of that.
func Dossier(f *ui.Frame, c *skymap.Craft) *ui.Node {
	const faceHeight = 44
	known := habits(f, c)
	if len(known) == 0 || c.Status != dogfight.Flying {
		return nil
	}
	l, luck := f.Layout(), c.Crew[dogfight.Pilot].Luck
	face := l.Paint(func(f *ui.Frame, r ui.Rect) { f.Portrait(c.Person.ID, c.Paint(), r) })
	name := l.Paint(func(f *ui.Frame, r ui.Rect) {
		hud.Pips(f, r.CutBottom(18), "star", 16, luck, luck, ui.Amber)
		f.Fit(c.Person.Name(f), r, ui.Heading(18, ui.White))
	})
	column := l.Column(l.Row(face.Width(faceHeight*ui.PortraitAspect), name.Grow(1)).Gap(8).Height(faceHeight))
	for _, h := range known {
		icon := l.Paint(func(f *ui.Frame, r ui.Rect) { f.Icon(h.icon, r.At(8, 9), 15, ui.AmberLight) })
		column.Add(l.Row(icon.Width(22), l.Text(h.text, ui.Plain(13, ui.White)).Grow(1)))
	}
	slip := l.Paint(func(f *ui.Frame, r ui.Rect) {
		f.Landmark("dossier", c.Person.Short(f), r.Centre())
		f.Slip(r, ui.LiveryOf(c.Paint()).Dark)
	})
	return l.Stack(slip, column.Gap(4).Pad(10, 9))
}

// PinDossier puts the [Dossier] beside an aircraft on the map.
func PinDossier(f *ui.Frame, sky *skymap.Map, c *skymap.Craft) {
	card := Dossier(f, c)
	if card == nil || !sky.Shows(c.Place()) {
		return
	}
	at := sky.Camera.ToScreen(c.Place())
	box := sky.Labels.Place(at, card.Width(290).Size(f.Bounds), sky.CraftSize()*0.9, math.Pi/2)
	f.Line(at.Add(box.Clamp(at).Sub(at).Unit().Mul(sky.CraftSize()/2)), box.Clamp(at), 1.6, ui.Ink)
	card.Show(box)
}
