package skyhud

import (
	"sabreandbullet/rules/dogfight"
	"sabreandbullet/scenes/internal/hud"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view/skymap"
	"sabreandbullet/sprites"
)

// Plate draws an aircraft's pilot and state at the end of the bar. It returns the room left beside his Luck.
func Plate(f *ui.Frame, r ui.Rect, sky *skymap.Map, c *skymap.Craft) ui.Rect {
	picture := r.CutLeft(r.H * ui.PortraitAspect)
	r.CutLeft(9)
	for _, other := range sky.Craft {
		if f.Drawing() && other.Person.ID != "" {
			f.Art.ExpectPortrait(other.Person.ID, other.Paint(), f.Pixels(picture.H))
		}
	}
	name, state, luck := r.Row(0, 3, 0), r.Row(1, 3, 0), r.Row(2, 3, 0)
	sheet := func() ui.Tip { return craftTip(f, c) }
	f.Use(ui.Control{ID: "crew", Rect: name, Label: c.Person.Name(f), Sheet: sheet, Passive: true})
	style, text := ui.Heading(20, ui.Ink), c.Person.Name(f)
	if !f.Fits(text, name.W, style) {
		text = c.Person.Short(f)
	}
	f.Fit(text, name, style)
	if !c.Machine.Piloted() {
		f.Disc(picture.Centre(), picture.W/2, ui.PaperShade)
		f.Aircraft(c.Machine.Type, c.Paint(), sprites.Painted, ui.Pose{At: picture.Centre(), Size: picture.W})
		hud.Pips(f, explained(f, "damage", state), "shield", 17, c.Wounds, c.Machine.FatalWounds(), ui.Red)
		return ui.Rect{}
	}
	f.Portrait(c.Person.ID, c.Paint(), picture)
	pilot := c.Crew[dogfight.Pilot]
	hud.Pips(f, explained(f, "wounds", state.Column(0, 3, 8)), "drop", 17, pilot.Wounds, max(endures(c), 1), ui.Red)
	hud.Pips(f, explained(f, "damage", state.Column(1, 3, 8)), "shield", 17, c.Wounds, dogfight.FatalWounds-1, ui.Red)
	ammo := explained(f, "ammo", state.Column(2, 3, 8))
	f.Icon("bullet", ammo.CutLeft(min(20, ammo.W/2)).Centre(), 17, ui.Sepia)
	f.Text(ui.Number(pilot.Ammo), ammo.At(0, ammo.H/2), ui.Bold(14, ui.Ink))
	stars := explained(f, "luck", luck.CutLeft(56))
	hud.Pips(f, stars, "star", 18, pilot.Luck, max(pilot.Luck, usualLuck), ui.Amber)
	return luck
}

// usualLuck is how many stars are drawn, lit or not.
const usualLuck = 3

// explained gives a part of an aircraft's state its tip.
func explained(f *ui.Frame, id string, r ui.Rect) ui.Rect {
	tip := ui.Tip{Title: f.T("state." + id), Body: f.T("state." + id + "_tip")}
	f.Use(ui.Control{ID: "state." + id, Rect: r, Passive: true, Tip: tip})
	return r
}

// endures is how many wounds a pilot can fly on with.
func endures(c *skymap.Craft) int {
	if c.Traits[dogfight.Pilot].Ace {
		return dogfight.FatalWounds - 1
	}
	return 0
}
