package quarters

import (
	"slices"
	"strings"

	"sabreandbullet/game/lang"
	"sabreandbullet/rules/campaign"
	"sabreandbullet/rules/pursuit"
	"sabreandbullet/scenes/internal/hud/roadhud"
	"sabreandbullet/scenes/internal/hud/skyhud"
	"sabreandbullet/scenes/internal/sheet"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view"
	"sabreandbullet/scenes/internal/view/roadmap"
	"sabreandbullet/sprites"
)

// MachineName is the name of a type of aircraft, target or vehicle.
func (q *Quarters) MachineName(f *ui.Frame, id string) string {
	if _, ok := q.Stage.Catalogue.VehicleType(id); ok {
		return roadmap.MachineName(f, id)
	}
	return f.T("aircraft." + id + ".name")
}

func (q *Quarters) drawMachine(f *ui.Frame, id string, side sprites.Side, pose ui.Pose) {
	if vehicle, ok := q.Stage.Catalogue.VehicleType(id); ok {
		roadmap.DrawMachine(f, new(vehicle.Machine()), side, sprites.Painted, pose)
		return
	}
	f.Aircraft(id, side, sprites.Painted, pose)
}

// Machine is the picture of a type of aircraft or vehicle.
func (q *Quarters) Machine(f *ui.Frame, id string, side sprites.Side, size float64) *ui.Node {
	paint := func(f *ui.Frame, r ui.Rect) { q.drawMachine(f, id, side, ui.Pose{At: r.Centre(), Size: size}) }
	return f.Layout().Paint(paint).Width(size).Height(size).Centred()
}

// war is the career's, or the game's own where there is no career.
func (q *Quarters) war() *campaign.Campaign {
	if q.Career == nil {
		return q.Stage.War
	}
	return q.Career.War()
}

// MachineTip lists a machine's figures with its refits.
func (q *Quarters) MachineTip(f *ui.Frame, m *campaign.Machine) ui.Tip {
	tip, refit := ui.Tip{Title: q.MachineName(f, m.Type)}, q.war().Improvement(m)
	if aircraft, ok := q.Stage.Catalogue.AircraftType(m.Type); ok {
		tip.Body, tip.Rows = f.T("aircraft."+m.Type+".role"), skyhud.MachineRows(f, refit.Apply(aircraft))
		return tip
	}
	vehicle, _ := q.Stage.Catalogue.VehicleType(m.Type)
	vehicle.Maneuverability += refit.Tuning
	if vehicle.Class == pursuit.Car {
		measures := roadmap.Measures{Units: q.Stage.Settings.Units, Theatre: pursuit.Road()}
		tip.Body = f.T("vehicle." + m.Type + ".role")
		tip.Rows = roadhud.VehicleRows(f, measures, refit.Car.Apply(vehicle.Machine()))
	}
	return tip
}

// MachineState says that a machine needs repair, or else what it has been fitted with.
func (q *Quarters) MachineState(f *ui.Frame, m *campaign.Machine) string {
	if m.RepairPrice() > 0 {
		return f.T("career.damaged")
	}
	var refits []string
	for _, refit := range q.Career.War().RefitsOf(m) {
		refits = append(refits, f.T("refit."+refit.ID+".name"))
	}
	if refits == nil {
		return f.T("career.whole")
	}
	return strings.Join(refits, ", ")
}

func machineAlert(m *campaign.Machine) string {
	if m.RepairPrice() > 0 {
		return "gear"
	}
	return ""
}

// HangarAlert is the icon of what the hangar is waiting for, if anything.
func (q *Quarters) HangarAlert() (icon string) {
	for i := range q.Career.Machines {
		icon = max(icon, machineAlert(&q.Career.Machines[i]))
	}
	return icon
}

func price(f *ui.Frame, n campaign.Supplies) string { return f.T("career.price", lang.Int("n", n)) }

// Hangar is the page of the machines, their refits and those for sale, for a width.
func (q *Quarters) Hangar(f *ui.Frame, width float64) *ui.Node {
	l, machines := f.Layout(), q.Career.Machines
	if len(machines) == 0 {
		empty := sheet.Nothing(f, "wings", f.T("career.empty_hangar"))
		return l.Scroll("entry", "", l.Column(empty, q.stock(f, width-ui.ScrollBarWidth(f))).Gap(16))
	}
	q.machine = min(q.machine, len(machines)-1)
	var entries []entry
	for i := range machines {
		m := &machines[i]
		entries = append(entries, entry{
			id: "machine." + ui.Number(i), name: q.MachineName(f, m.Type), detail: q.MachineState(f, m),
			alert:   machineAlert(m),
			picture: func(height float64) *ui.Node { return q.Machine(f, m.Type, sprites.Blue, height-12) },
		})
	}
	m := &machines[q.machine]
	return listed(f, width, entries, &q.machine, func(width float64) *ui.Node {
		return l.Column(q.stand(f, m), q.refits(f, m, width), q.stock(f, width)).Gap(12).PadEach(0, 0, 0, 4)
	})
}

// stand is a machine with its figures, and what can be done with it as a whole.
func (q *Quarters) stand(f *ui.Frame, m *campaign.Machine) *ui.Node {
	l, tip, size := f.Layout(), q.MachineTip(f, m), sized(f, 200, 84)
	picture := l.Paint(func(f *ui.Frame, r ui.Rect) {
		f.Disc(r.Centre(), size/2, ui.PaperShade)
		q.drawMachine(f, m.Type, sprites.Blue, ui.Pose{At: r.Centre(), Size: size * 0.95, Angle: 0.5})
	}).Width(size).Height(size).AlignY(ui.Start)
	words := l.Column(
		l.Line(tip.Title, ui.Heading(sized(f, 30, 22), ui.Ink)), l.Text(tip.Body, ui.Plain(14, ui.Sepia)),
	).Gap(2)
	about := l.Column(l.Row(picture, words.AtLeast(120, 0).Grow(1)).Gap(12)).Gap(6)
	if view.Cramped(f) {
		about.Add(q.works(f, m))
	} else {
		words.Add(l.Space().Grow(1), q.works(f, m))
	}
	figures := l.Column()
	for _, row := range tip.Rows {
		rule := l.Paint(func(f *ui.Frame, r ui.Rect) { f.Rule(r, ui.PaperEdge) })
		line := l.Row(l.Text(row.Name, ui.Plain(13.5, ui.Ink)).Grow(1), l.Line(row.Value, ui.Bold(14, ui.Ink).Ended()))
		figures.Add(l.Stack(rule, line.Gap(6).Pad(0, sized(f, 3, 1))))
	}
	about.AtLeast(sized(f, 480, 300), 0).Grow(2)
	return l.Row(about, figures.AtLeast(240, 0).Grow(1)).Gap(sized(f, 24, 10)).Wrap()
}

func (q *Quarters) works(f *ui.Frame, m *campaign.Machine) *ui.Node {
	l, index := f.Layout(), q.machine
	repair := ui.Button{Icon: "gear", Primary: true, Size: 14, Note: price(f, m.RepairPrice()), Control: ui.Control{
		ID: "repair", Label: f.T("career.repair"), Why: why(f, q.Career.WhyNotPay(m.RepairPrice())),
	}}
	if m.RepairPrice() == 0 {
		repair.Why, repair.Note = f.T("career.whole"), f.T("career.whole")
	}
	breakUp := ui.Button{Control: ui.Control{ID: "break_up", Label: f.T("career.break_up")}, Icon: "trash", Size: 14}
	breakUp.Note = f.T("career.salvage", lang.Int("n", q.Career.Salvage(m)))
	return l.Row(
		l.Button(repair).Grow(1).OnPress(func() { q.Do(q.Career.Repair(m)) }),
		l.Button(breakUp).Grow(1).OnPress(func() {
			body := f.T("career.break_up_body", lang.With("name", q.MachineName(f, m.Type)))
			q.Ask(breakUp.Label, body, func() { q.Do(q.Career.BreakUp(index)) })
		}),
	).Gap(6)
}

// refits has those on sale, after any that the machine has from when they were.
func (q *Quarters) refits(f *ui.Frame, m *campaign.Machine, width float64) *ui.Node {
	war := q.Career.War()
	kept := slices.DeleteFunc(war.RefitsOf(m), func(r campaign.Refit) bool { return !r.Retired })
	var cards []*ui.Node
	for _, refit := range append(kept, war.RefitsFor(m.Type)...) {
		cards = append(cards, q.refit(f, m, refit))
	}
	return sheet.Section(f, f.T("hangar.refits"), sheet.Tiles(f, width, 226, 6, cards...))
}

func (q *Quarters) refit(f *ui.Frame, m *campaign.Machine, refit campaign.Refit) *ui.Node {
	l, key, fitted := f.Layout(), "refit."+refit.ID, slices.Contains(m.Refits, refit.ID)
	quote := q.Career.Quote(refit)
	control := ui.Control{ID: key, Label: f.T(key + ".name"), Why: why(f, q.Career.WhyNotRefit(m, quote))}
	tag := cost(f, quote.Price, ui.BlueDark)
	if fitted {
		control.Why, tag = f.T("hangar.fitted"), l.Line(f.T("hangar.fitted"), ui.Bold(12.5, ui.AmberDark))
	}
	card := l.Column(
		l.Row(l.Line(control.Label, ui.Bold(15, ui.Ink)).Grow(1), tag).Gap(4),
		sheet.Iconed(f, "plus", f.T(key+".about"), ui.Plain(12.5, ui.BlueDark)),
	)
	if !refit.Retired {
		card.Add(sheet.Iconed(f, "minus", f.T(key+".drawback"), ui.Plain(12.5, ui.RedDark)))
	}
	if !fitted {
		card.Add(q.market(f, refit))
	}
	return sheet.Card(f, control, fitted, card.Gap(1).Pad(8, sized(f, 10, 6)), func() { q.Do(q.Career.Refit(m, quote)) })
}

// market says why a refit is not at its usual price; nil if it is.
func (q *Quarters) market(f *ui.Frame, refit campaign.Refit) *ui.Node {
	key, now := "hangar.surplus", q.Career.Quote(refit).Price
	if now == refit.Price {
		return nil
	} else if now > refit.Price {
		key = "hangar.scarce"
	}
	words := f.T(key, lang.Int("n", refit.Price))
	return sheet.Marked(f, "market."+refit.ID, words, f.Layout().Text(words, ui.Bold(12.5, ui.AmberDark)))
}

// cost is a number of supplies.
func cost(f *ui.Frame, n campaign.Supplies, c ui.Colour) *ui.Node {
	l := f.Layout()
	crates := l.Paint(func(f *ui.Frame, r ui.Rect) { f.Prop("crates", ui.Pose{At: r.Centre(), Size: 24}) })
	return l.Row(crates.Width(24), l.Line(ui.Number(n), ui.Bold(15, c))).Gap(2)
}

func (q *Quarters) stock(f *ui.Frame, width float64) *ui.Node {
	l := f.Layout()
	var cards []*ui.Node
	for _, stock := range q.Career.War().Stock {
		tip := q.MachineTip(f, &campaign.Machine{Type: stock.Type})
		control := ui.Control{ID: "buy." + stock.Type, Label: tip.Title, Tip: tip, Why: why(f, q.Career.WhyNotBuy(stock))}
		tag := cost(f, stock.Price, ui.BlueDark)
		if stock.Chapter > q.Career.Chapter+1 {
			tag = l.Line(f.T("career.chapter", lang.Int("n", stock.Chapter)), ui.Bold(12.5, ui.Sepia)).AtLeast(0, 20)
		}
		card := l.Column(
			q.Machine(f, stock.Type, sprites.Blue, sized(f, 72, 54)), l.Text(tip.Title, ui.Bold(12, ui.Ink).Centred()).Grow(1),
			tag.AlignX(ui.Middle),
		)
		cards = append(cards, sheet.Card(f, control, false, card.Pad(2, 4), func() { q.askToBuy(f, stock, tip) }))
	}
	return sheet.Section(f, f.T("career.stock"), sheet.Tiles(f, width, 100, 5, cards...))
}

func (q *Quarters) askToBuy(f *ui.Frame, stock campaign.Stock, tip ui.Tip) {
	lines := []string{tip.Title + " · " + price(f, stock.Price), tip.Body, ""}
	for _, row := range tip.Rows {
		lines = append(lines, strings.TrimSuffix(row.Name+": "+row.Value, ": "))
	}
	q.Ask(f.T("career.buy"), strings.Join(lines, "\n"), func() {
		q.Do(q.Career.Buy(stock))
		q.machine = len(q.Career.Machines) - 1
	})
}
