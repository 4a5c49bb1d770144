package sortie

import (
	"strings"

	"sabreandbullet/game/lang"
	"sabreandbullet/rules/campaign"
	"sabreandbullet/rules/chronicle"
	"sabreandbullet/rules/mission"
	"sabreandbullet/scenes/internal/quarters"
	"sabreandbullet/scenes/internal/sheet"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view"
)

// account tells what it cost, who downed whom, and who saved whom.
func (d *Debrief) account(f *ui.Frame) *ui.Node {
	l, cost := f.Layout(), bill(f, d.Entry().Bill())
	ui.Say(f, cost)
	section := sheet.Section(f, f.T("sortie.account"), sheet.Marked(f, "bill", cost, l.Text(cost, ui.Bold(14, ui.Ink))))
	told := 0
	for _, m := range d.Entry().Account {
		// Who saves whom on their side is their affair.
		if m.Kind != chronicle.Saved || m.Who.Side == mission.Blue {
			section.Add(d.moment(f, told, m))
			told++
		}
	}
	if told == 0 {
		section.Add(l.Text(f.T("sortie.uneventful"), ui.Plain(14, ui.Ink)))
	}
	return section
}

func (d *Debrief) moment(f *ui.Frame, i int, m chronicle.Moment) *ui.Node {
	const size = 34
	l, key, icon := f.Layout(), "sortie."+string(m.Kind), "crosshair"
	switch {
	case m.Kind == chronicle.Saved:
		icon = "shield"
	case m.Kind == chronicle.Caught:
		icon = "flag"
	case m.By.Unit == "":
		key, icon = "sortie.fell."+string(m.Who.Element), "warning"
	default:
		key += "." + string(m.Who.Element)
	}
	text := view.Capital(f.T(key,
		lang.With("who", d.name(f, m.Who)), lang.With("by", d.name(f, m.By)), lang.With("from", d.name(f, m.From))))
	ui.Say(f, text)
	colour := ui.Ink
	if m.Kind != chronicle.Saved && m.Who.Side == mission.Blue {
		colour = ui.RedDark
	}
	sign := l.Paint(func(f *ui.Frame, r ui.Rect) { f.Icon(icon, r.Centre(), 17, colour) }).Width(20).Height(size)
	pictures := l.Row(d.picture(f, m.By, size), sign, d.picture(f, m.Who, size)).AlignY(ui.Start)
	words := l.Column(
		l.Text(f.T("sortie.round", lang.Int("n", max(m.Round, 1))), ui.Plain(12, ui.Sepia)),
		l.Text(text, ui.Plain(14, colour)),
	)
	return sheet.Marked(f, "account."+ui.Number(i), text, l.Row(pictures, words.AtLeast(130, 0).Grow(1)).Gap(8))
}

// name is a person's, or else that of the machine.
func (d *Debrief) name(f *ui.Frame, a chronicle.Actor) string {
	switch {
	case a.Unit == "":
		return ""
	case a.Person != "":
		return view.Person{ID: a.Person}.Short(f)
	}
	machine := d.home.MachineName(f, a.Type)
	if a.Element == chronicle.Unmanned {
		machine = strings.ToLower(machine)
	}
	return f.T("sortie.machine."+a.Side.String(), lang.With("name", machine))
}

func (d *Debrief) picture(f *ui.Frame, a chronicle.Actor, size float64) *ui.Node {
	slot := f.Layout().Stack().Width(size).AtLeast(size, size)
	switch {
	case a.Person != "":
		slot.Add(quarters.Face(f, a.Person, view.PaintOf(a.Side), size).AlignX(ui.Middle))
	case a.Type != "":
		slot.Add(d.home.Machine(f, a.Type, view.PaintOf(a.Side), size))
	}
	return slot
}

func bill(f *ui.Frame, b campaign.Bill) string {
	var items []string
	for _, item := range []struct {
		key    string
		people []string
	}{{"killed", b.Killed}, {"absent", b.Absent}, {"wounded", b.Wounded}} {
		if len(item.people) > 0 {
			items = append(items, f.T("sortie.bill."+item.key, lang.With("names", names(f, item.people, view.Person.Short))))
		}
	}
	if b.Machines > 0 {
		items = append(items, f.T("sortie.bill.machines", lang.Int("n", b.Machines)))
	}
	if b.Repairs > 0 {
		items = append(items, f.T("sortie.bill.repairs", lang.Int("n", b.Repairs)))
	}
	if items == nil {
		return f.T("sortie.bill.nothing")
	}
	return strings.Join(items, " ")
}
