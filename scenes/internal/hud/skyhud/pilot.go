package skyhud

import (
	"sabreandbullet/game/lang"
	"sabreandbullet/rules/dice"
	"sabreandbullet/rules/dogfight"
	"sabreandbullet/scenes/internal/hud"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view/skymap"
	"sabreandbullet/sprites"
)

// DieName words a die, such as d8.
func DieName(f *ui.Frame, die dice.Die) string { return f.T("common.die") + ui.Number(die) }

// TraitRows lists a person's dice.
func TraitRows(f *ui.Frame, t dogfight.Traits) []ui.TipRow {
	row := func(trait string, die dice.Die) ui.TipRow {
		return ui.TipRow{Name: f.T("trait." + trait), Value: DieName(f, die)}
	}
	return []ui.TipRow{
		row("piloting", t.Piloting), row("shooting", t.Shooting), row("vigor", t.Vigor),
		row("spirit", t.Spirit), row("agility", t.Agility), row("smarts", t.Smarts),
	}
}

// MachineRows lists an aircraft type's figures.
func MachineRows(f *ui.Frame, m dogfight.Machine) []ui.TipRow {
	gun := func(g dogfight.Gun) string {
		return ui.Number(g.Range[0]) + "/" + ui.Number(g.Range[1]) + "/" + ui.Number(g.Range[2]) + " · " + ui.Number(g.Damage) + DieName(f, dice.D6)
	}
	rows := []ui.TipRow{
		{Name: f.T("machine.top_speed"), Value: ui.Number(m.TopSpeed)},
		{Name: f.T("machine.acceleration"), Value: ui.Number(m.Acceleration)},
		{Name: f.T("machine.toughness"), Value: ui.Number(m.Toughness)},
		{Name: f.T("modifier.handling"), Value: ui.Signed(m.Handling)},
		{Name: f.T("machine.gun"), Value: gun(m.Gun)},
	}
	if m.Size != 0 {
		rows = append(rows, ui.TipRow{Name: f.T("modifier.size"), Value: ui.Signed(m.Size)})
	}
	if m.TwoSeater() {
		rows = append(rows, ui.TipRow{Name: f.T("sky.gunner"), Value: gun(m.RearGun)})
	}
	return rows
}

// TalentLine names a talent and says what it does.
func TalentLine(f *ui.Frame, id string) string {
	return f.T("talent."+id+".name") + ". " + f.T("talent."+id+".about")
}

// craftTip is all that is known of an aircraft and its pilot.
func craftTip(f *ui.Frame, c *skymap.Craft) ui.Tip {
	if !c.Machine.Piloted() {
		return targetTip(f, c)
	}
	traits := c.Traits[dogfight.Pilot]
	tip := ui.Tip{Title: c.Person.Name(f), Body: f.T("aircraft." + c.Machine.Type + ".name")}
	if traits.Ace {
		tip.Body += " · " + f.T("sky.ace")
	}
	for _, talent := range c.Skill.IDs() {
		tip.Body += "\n" + TalentLine(f, talent)
	}
	for _, habit := range habits(f, c) {
		tip.Body += "\n" + habit.text
	}
	for _, sign := range c.Signs() {
		tip.Body += "\n" + f.T("sign."+sign)
	}
	tip.Rows = append(TraitRows(f, traits), MachineRows(f, c.Machine)...)
	tip.Rows[len(TraitRows(f, traits))].Total = true
	return tip
}

// pilotCard draws the viewer's card of an aircraft.
func pilotCard(f *ui.Frame, l hud.Layout, sky *skymap.Map, c *skymap.Craft) {
	for _, other := range sky.Craft {
		hud.ExpectOnCard(f, l, other.Person.ID, other.Paint())
	}
	if !c.Machine.Piloted() {
		targetCard(f, l, c)
		return
	}
	traits, pilot := c.Traits[dogfight.Pilot], c.Crew[dogfight.Pilot]
	summary := f.T("sky.summary", lang.With("machine", f.T("aircraft."+c.Machine.Type+".name")), lang.With("piloting", DieName(f, traits.Piloting)))
	room := hud.CrewCard(f, l, hud.CardHead{
		Person: c.Person.ID, Side: c.Paint(), Name: c.Person.Name(f), Summary: summary,
		Sheet: func() ui.Tip { return craftTip(f, c) },
	})
	row := func(i int, id string) ui.Rect {
		line := room.Row(i, 4, 0)
		name := explained(f, id, line.CutLeft(70))
		f.Fit(f.T("state."+id), name.Inset(1, 0), ui.Caption(ui.Sepia))
		return line
	}
	wounds := row(0, "wounds")
	hud.Pips(f, wounds, "drop", 18, pilot.Wounds, endures(c), ui.Red)
	if endures(c) == 0 {
		f.Fit(f.T("state.first_wound"), wounds.CutLeft(wounds.W-54), ui.Plain(11.5, ui.Sepia))
	}
	hud.Pips(f, row(1, "damage"), "shield", 18, c.Wounds, dogfight.FatalWounds-1, ui.Red)
	roundel := ui.Pt(room.Right()-26, room.Y+room.H/4)
	f.Disc(roundel, 23, ui.PaperShade)
	f.Aircraft(c.Machine.Type, c.Paint(), sprites.Painted, ui.Pose{At: roundel, Size: 52, Angle: 0.6})
	drawAmmo(f, row(2, "ammo"), pilot.Ammo, c.Machine.Gun.Ammo)
	luck := row(3, "luck")
	hud.Pips(f, luck.CutLeft(63), "star", 19, pilot.Luck, max(pilot.Luck, usualLuck), ui.Brass)
}

// drawAmmo draws a round for each shot left.
func drawAmmo(f *ui.Frame, r ui.Rect, left, full int) {
	f.Fit(ui.Number(left)+"/"+ui.Number(full), r.CutRight(42), ui.Bold(13, ui.Ink).Ended())
	pitch := min(9, r.W/float64(full))
	for i := range full {
		fill, edge := ui.Brass, ui.Ink
		if i >= left {
			fill, edge = ui.PaperShade, ui.Fade(ui.PaperEdge, 0.6)
		}
		b := ui.R(r.X+2+float64(i)*pitch, r.Centre().Y-8, pitch*0.68, 16)
		round := []ui.Point{b.At(0, b.H), b.At(0, 5), b.At(b.W/2, 0), b.At(b.W, 5), b.At(b.W, b.H)}
		f.Fill(round, fill)
		f.Outline(round, 0.8, edge)
	}
}
