package roadhud

import (
	"sabreandbullet/game/lang"
	"sabreandbullet/rules/pursuit"
	"sabreandbullet/scenes/internal/hud"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view/roadmap"
)

// VehicleRows lists a vehicle type's figures.
func VehicleRows(f *ui.Frame, measures roadmap.Measures, m pursuit.Machine) []ui.TipRow {
	hull := ui.TipRow{Name: f.T("road.hull_and_armor"), Value: ui.Number(m.Hull) + " · " + ui.Number(m.Armor)}
	if measures.Class = m.Class; m.Class == pursuit.Fixed {
		return append([]ui.TipRow{hull}, WeaponRows(f, measures, m)...)
	}
	rows := []ui.TipRow{
		{Name: f.T("machine.top_speed"), Value: measures.SpeedText(f, m.Top)},
		{Name: f.T("machine.acceleration"), Value: ui.Number(m.Acceleration)},
		{Name: f.T("road.modifier.maneuverability"), Value: ui.Signed(m.Maneuverability)},
		{Name: f.T("road.modifier.stability"), Value: ui.Signed(m.Stability)},
		{Name: f.T("road.test.reliability"), Value: ui.Number(m.Reliability)},
		hull,
	}
	if m.Class.Flies() {
		rows = append(rows, ui.TipRow{Name: f.T("road.climb_rounds"), Value: ui.Number(m.Climb)})
	}
	if m.OffRoad {
		rows = append(rows, ui.TipRow{Name: f.T("road.off_road")})
	}
	for _, fitting := range []struct {
		refit string
		has   int
	}{{"lamps", m.Lamps}, {"chains", m.Chains}, {"radiator", m.Radiator}} {
		if fitting.has > 0 {
			rows = append(rows, ui.TipRow{Name: f.T("refit." + fitting.refit + ".name")})
		}
	}
	if gun := m.Gun; gun.Reach > 0 {
		reach := measures.Distance(f, pursuit.Distance(gun.Reach)*pursuit.SegmentLength)
		rows = append(rows, ui.TipRow{Name: f.T("road.gun." + string(gun.Arc)), Value: ui.Number(gun.Force) + " · " + reach})
	}
	return append(rows, WeaponRows(f, measures, m)...)
}

// carTip is all that is known of a vehicle and its driver.
func carTip(f *ui.Frame, road *roadmap.Map, c *roadmap.Car) ui.Tip {
	tip := ui.Tip{
		Title: c.Title(f),
		Body:  roadmap.MachineName(f, c.Machine.ID) + " · " + c.Say(f, "road.status."+string(c.Status)),
	}
	for _, id := range c.Talents {
		tip.Body += "\n" + f.T("talent."+id+".name") + ". " + f.T("talent."+id+".about")
	}
	tip.Rows = []ui.TipRow{
		{Name: f.T("road.test.piloting"), Value: ui.Signed(c.Skills.Piloting)}, {Name: f.T("road.test.gunnery"), Value: ui.Signed(c.Skills.Gunnery)},
		{Name: f.T("road.test.reflex"), Value: ui.Signed(c.Skills.Reflex)}, {Name: f.T("road.test.awareness"), Value: ui.Signed(c.Skills.Awareness)},
	}
	if c.Fixed() {
		tip.Rows = tip.Rows[1:2]
	}
	tip.Rows = append(tip.Rows, ui.TipRow{Name: f.T("road.hull_left"), Value: ui.Number(max(c.Hull, 0))})
	if c.Heat > 0 {
		tip.Rows = append(tip.Rows, ui.TipRow{Name: f.T("road.heat.title"), Value: ui.Number(c.Heat)})
	}
	machine := VehicleRows(f, road.Measures(), c.Machine)
	machine[0].Total = true
	tip.Rows = append(tip.Rows, machine...)
	return tip
}

// CarPicture frames the machine of a unit with nobody named aboard; it is nil for one that has a face.
func CarPicture(c *roadmap.Car) hud.Picture {
	if c.Person.ID != "" {
		return nil
	}
	return func(f *ui.Frame, r ui.Rect) {
		f.Fill(r.Chamfer(r.W/16), ui.LiveryOf(c.Paint()).Light)
		f.Outline(r.Inset(1, 1).Chamfer(r.W/16), 2, ui.Ink)
		c.Draw(f, ui.Pose{At: r.Centre(), Size: r.W * 0.98})
	}
}

// Driver draws the card of a vehicle, and returns the room left on its Luck row.
func Driver(f *ui.Frame, l hud.Layout, road *roadmap.Map, c *roadmap.Car) ui.Rect {
	for _, other := range road.Cars {
		hud.ExpectOnCard(f, l, other.Person.ID, other.Paint())
	}
	skill := f.T("road.test.piloting") + " " + ui.Signed(c.Skills.Piloting)
	summary := roadmap.MachineName(f, c.Machine.ID) + " · " + skill
	if c.Fixed() {
		summary = c.Say(f, "road.status."+string(c.Status))
	}
	room := hud.CrewCard(f, l, hud.CardHead{
		Person: c.Person.ID, Picture: CarPicture(c), Side: c.Paint(), Name: c.Title(f), Summary: summary,
		Sheet: func() ui.Tip { return carTip(f, road, c) },
	})
	explain := func(id string, r ui.Rect) {
		f.Use(ui.Control{ID: "state." + id, Rect: r, Passive: true, Tip: ui.Tip{Title: c.Say(f, "road.state."+id), Body: f.T("road.state." + id + "_tip")}})
	}
	hull := room.CutTop(22)
	explain("hull", hull)
	f.Fit(f.T("road.state.hull"), hull.CutLeft(58), ui.Caption(ui.Sepia))
	f.Fit(ui.Number(max(c.Hull, 0))+"/"+ui.Number(c.Machine.Hull), hull.CutRight(50), ui.Bold(13, ui.Ink).Ended())
	f.Meter(hull.Inset(0, 6), float64(c.Hull)/float64(c.Machine.Hull), ui.LiveryOf(c.Paint()).Main, ui.PaperShade)

	luck := room.CutBottom(22)
	gauge := func(i int, id, icon string, amount int) {
		box := ui.Around(room.Column(i, 6, 0).Centre(), 31, 31)
		fill := ui.PaperShade
		if explain(id, box); amount > 0 {
			fill = ui.Amber
		}
		f.Box(box, 5, fill)
		f.Edge(box, 5, 1, ui.PaperEdge)
		if f.Icon(icon, box.Centre(), 23, ui.Ink); amount > 0 {
			f.Disc(box.At(box.W-2, 2), 8, ui.Ink)
			f.Text(ui.Number(amount), box.At(box.W-2, 2), ui.Bold(11, ui.White).Centred())
		}
	}
	for i, system := range pursuit.Systems() {
		gauge(i, string(system), string(system), c.Damage.Of(system))
	}
	gauge(4, "wounds", "drop", c.Wounds)
	gauge(5, "shock", "shaken", c.Shock)
	const mostLuck = 3
	explain("luck", ui.R(luck.X, luck.Y, 63, luck.H))
	hud.Pips(f, luck.CutLeft(63), "star", 19, c.Luck, max(c.Luck, mostLuck), ui.Brass)
	if c.Carry > 0 {
		carry := luck.CutLeft(40)
		explain("carry", carry)
		f.Icon("precise", carry.CutLeft(20).Centre(), 17, ui.BlueDark)
		f.Fit(f.T("road.carry", lang.Int("n", c.Carry)), carry, ui.Bold(13, ui.BlueDark))
	}
	return luck
}
