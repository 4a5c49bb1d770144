package trip

import (
	"sabreandbullet/rules/journey"
	"sabreandbullet/scenes/internal/hud/roadhud"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view/roadmap"
	"sabreandbullet/sprites"
)

// figures are a party's state. The last says whether it knows the way.
func figures(f *ui.Frame, p *journey.Party) []ui.TipRow {
	return []ui.TipRow{
		{Name: f.T("road.test.piloting"), Value: ui.Signed(p.Entrant.Skills.Piloting - p.Vehicle.Wounds)},
		{Name: f.T("road.test.navigation"), Value: ui.Signed(p.Entrant.Skills.Awareness - p.Vehicle.Wounds)},
		{Name: f.T("road.state.hull"), Value: ui.Number(p.Vehicle.Hull) + "/" + ui.Number(p.Entrant.Machine.Hull)},
		{Name: f.T("journey.course"), Value: f.T("journey.bearing." + string(p.Bearing))},
	}
}

func offCourse(p *journey.Party) bool {
	return p.Bearing == journey.Astray || p.Bearing == journey.Lost
}

// portrait tells, when asked, of the machine and of some figures more.
func (t *Trip) portrait(f *ui.Frame, p *journey.Party, height float64, more []ui.TipRow) *ui.Node {
	person := driverOf(p)
	sheet := func() ui.Tip {
		rows := append(more, roadhud.VehicleRows(f, t.measures(), p.Entrant.Machine)...)
		return ui.Tip{Title: person.Name(f), Body: roadmap.MachineName(f, p.Entrant.Machine.ID), Rows: rows}
	}
	return f.Layout().Paint(func(f *ui.Frame, r ui.Rect) {
		f.FocusRing(r, f.Use(ui.Control{ID: "crew", Rect: r, Label: person.Name(f), Sheet: sheet, Passive: true}))
		f.Portrait(person.ID, sprites.Side(p.Start.Side), r)
		if offCourse(p) {
			f.Disc(r.At(r.W-7, r.H-8), 10, ui.RedDark)
			f.Icon("warning", r.At(r.W-7, r.H-9), 13, ui.White)
		}
	}).Width(height * ui.PortraitAspect).Height(height).AlignY(ui.Middle)
}

// card is the driver with all his figures.
func (t *Trip) card(f *ui.Frame, p *journey.Party) *ui.Node {
	l, rows := f.Layout(), figures(f, p)
	words := l.Column(
		l.Line(driverOf(p).Name(f), ui.Heading(20, ui.Ink)),
		l.Line(roadmap.MachineName(f, p.Entrant.Machine.ID), ui.Plain(12.5, ui.Sepia)),
	).Gap(2)
	for i, row := range rows {
		value := ui.Bold(14, ui.Ink).Ended()
		if i == len(rows)-1 && offCourse(p) {
			value.Colour = ui.RedDark
		}
		words.Add(l.Row(l.Line(row.Name, ui.Caption(ui.Sepia)), l.Line(row.Value, value).Grow(1)).Gap(4))
	}
	return l.Row(t.portrait(f, p, 132, nil), words.AlignY(ui.Middle).Grow(1)).Gap(12)
}
