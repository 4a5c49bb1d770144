package career

import (
	"slices"

	"sabreandbullet/game/lang"
	"sabreandbullet/rules/campaign"
	"sabreandbullet/rules/pursuit"
	"sabreandbullet/scenes/internal/hud/roadhud"
	"sabreandbullet/scenes/internal/hud/skyhud"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view/roadmap"
	"sabreandbullet/sprites"
)

func (s *Scene) machineName(f *ui.Frame, id string) string {
	if _, ok := s.stage.Catalogue.AircraftType(id); ok {
		return f.T("aircraft." + id + ".name")
	}
	return roadmap.MachineName(f, id)
}

func (s *Scene) drawMachine(f *ui.Frame, id string, side sprites.Side, pose ui.Pose) {
	if vehicle, ok := s.stage.Catalogue.VehicleType(id); ok {
		roadmap.DrawMachine(f, new(vehicle.Machine()), side, sprites.Painted, pose)
		return
	}
	f.Aircraft(id, side, sprites.Painted, pose)
}

// machineTip lists a machine's figures with its refits.
func (s *Scene) machineTip(f *ui.Frame, m *campaign.Machine) ui.Tip {
	tip, refit := ui.Tip{Title: s.machineName(f, m.Type)}, s.stage.War.Improvement(m)
	if aircraft, ok := s.stage.Catalogue.AircraftType(m.Type); ok {
		tip.Body, tip.Rows = f.T("aircraft."+m.Type+".role"), skyhud.MachineRows(f, refit.Apply(aircraft))
		return tip
	}
	vehicle, _ := s.stage.Catalogue.VehicleType(m.Type)
	if vehicle.Maneuverability += refit.Tuning; vehicle.Class == pursuit.Car {
		measures := roadmap.Measures{Units: s.stage.Settings.Units, Theatre: pursuit.Road()}
		tip.Body, tip.Rows = f.T("vehicle."+m.Type+".role"), roadhud.VehicleRows(f, measures, vehicle.Machine())
	}
	return tip
}

func repairState(f *ui.Frame, m *campaign.Machine) string {
	switch {
	case m.RepairPrice() > 0:
		return f.T("career.damaged")
	case len(m.Refits) > 0:
		return f.T("career.refitted", lang.Int("n", len(m.Refits)))
	}
	return f.T("career.whole")
}

func price(f *ui.Frame, n campaign.Supplies) string {
	return f.T("career.price", lang.Int("n", int(n)))
}

func (s *Scene) showHangar(f *ui.Frame, r ui.Rect) {
	f.Panel(r)
	r = r.Inset(22, 20)
	list, machines := r.CutLeft(280), s.career.Machines
	r.CutLeft(26)
	s.machine = max(min(s.machine, len(machines)-1), 0)
	for i := range machines {
		row := listRow(f, list, "machine", i, len(machines), &s.machine)
		s.drawMachine(f, machines[i].Type, sprites.Blue, ui.Pose{At: row.CutLeft(row.H).Centre(), Size: row.H})
		if machines[i].RepairPrice() > 0 {
			f.Icon("warning", row.CutRight(30).Centre(), 22, ui.RedDark)
		}
		twoLines(f, row.Inset(8, 0), s.machineName(f, machines[i].Type), repairState(f, &machines[i]))
	}
	s.showStock(f, r.CutBottom(r.H*0.45))
	if r.CutBottom(10); len(machines) == 0 {
		f.Label(f.T("career.empty_hangar"), r, ui.Plain(16, ui.Sepia).Centred())
		return
	}
	m := &machines[s.machine]
	stand, tip := r.CutLeft(r.W*0.27), s.machineTip(f, m)
	f.Disc(stand.Centre(), min(stand.W, stand.H)/2, ui.PaperShade)
	s.drawMachine(f, m.Type, sprites.Blue, ui.Pose{At: stand.Centre(), Size: min(stand.W, stand.H) * 0.95, Angle: 0.5})
	r.CutLeft(20)
	s.showWorks(f, r.CutRight(r.W*0.45), m)
	r.CutRight(20)
	f.Fit(tip.Title, r.CutTop(40), ui.Heading(30, ui.Ink))
	f.Paragraph(tip.Body, r.CutTop(44), ui.Plain(14, ui.Sepia))
	for _, row := range tip.Rows {
		line := r.CutTop(27)
		f.Rule(line, ui.PaperEdge)
		value := ui.Bold(14, ui.Ink).Ended()
		f.Fit(row.Value, line.CutRight(f.Width(row.Value, value)+6), value)
		f.Fit(row.Name, line, ui.Plain(13.5, ui.Ink))
	}
}

// showWorks offers what the fitters can do to a machine.
func (s *Scene) showWorks(f *ui.Frame, r ui.Rect, m *campaign.Machine) {
	const rows = 6
	repair := ui.Button{Control: ui.Control{ID: "repair", Rect: r.Row(0, rows, 5), Label: f.T("career.repair"), Why: why(f, s.career.WhyNotPay(m.RepairPrice()))}, Icon: "gear", Primary: true, Size: 14}
	if repair.Note = price(f, m.RepairPrice()); m.RepairPrice() == 0 {
		repair.Why, repair.Note = f.T("career.whole"), f.T("career.whole")
	}
	if f.Button(repair) {
		s.do(s.career.Repair(m))
	}
	for i, refit := range s.stage.War.RefitsFor(m.Type) {
		key := "refit." + refit.ID
		b := ui.Button{Control: ui.Control{ID: key, Rect: r.Row(i+1, rows, 5), Label: f.T(key + ".name")}, Icon: "check", Note: f.T(key + ".about"), Size: 14}
		if b.On = slices.Contains(m.Refits, refit.ID); !b.On {
			b.Icon, b.Label, b.Why = "plus", b.Label+" · "+ui.Number(refit.Price), why(f, s.career.WhyNotRefit(m, refit))
		}
		if f.Button(b) && !b.On {
			s.do(s.career.Refit(m, refit))
		}
	}
	salvage := f.T("career.salvage", lang.Int("n", int(s.career.Salvage(m))))
	if f.Button(ui.Button{Control: ui.Control{ID: "break_up", Rect: r.Row(rows-1, rows, 5), Label: f.T("career.break_up")}, Icon: "trash", Note: salvage, Size: 14}) {
		name := s.machineName(f, m.Type)
		s.question = &question{"career.break_up", named(name), func() { s.do(s.career.BreakUp(s.machine)) }}
	}
}

func (s *Scene) showStock(f *ui.Frame, r ui.Rect) {
	const columns = 9
	f.Rule(r, ui.Sepia)
	f.Fit(f.T("career.stock"), r.CutTop(30), ui.Caption(ui.Sepia))
	stocks := s.stage.War.Stock
	for i, stock := range stocks {
		box := r.Row(i/columns, (len(stocks)+columns-1)/columns, 6).Column(i%columns, columns, 6)
		control := ui.Control{ID: "buy." + stock.Type, Rect: box, Tip: s.machineTip(f, &campaign.Machine{Type: stock.Type}), Why: why(f, s.career.WhyNotBuy(stock))}
		tag, strength := ui.Number(stock.Price), 1.0
		if stock.Chapter > s.career.Chapter+1 {
			tag, strength = f.T("career.chapter", lang.Int("n", stock.Chapter)), 0.35
		}
		feel, fill := f.Use(control), ui.White
		if feel.Fired {
			s.question = &question{"career.buy", named(s.machineName(f, stock.Type) + " · " + price(f, stock.Price)), func() {
				s.do(s.career.Buy(stock))
				s.machine = len(s.career.Machines) - 1
			}}
		}
		if control.Why != "" {
			fill = ui.PaperShade
		} else if feel.Hot {
			fill = ui.AmberLight
		}
		f.Box(box, 6, fill)
		f.Edge(box, 6, 1, ui.PaperEdge)
		f.FocusRing(box, feel)
		box = box.Inset(3, 5)
		f.Fit(tag, box.CutBottom(18), ui.Bold(13, ui.BlueDark).Centred())
		f.Fit(s.machineName(f, stock.Type), box.CutBottom(17), ui.Bold(11.5, ui.Ink).Centred())
		f.Faded(strength, func() { s.drawMachine(f, stock.Type, sprites.Blue, ui.Pose{At: box.Centre(), Size: min(box.W, box.H)}) })
	}
}
