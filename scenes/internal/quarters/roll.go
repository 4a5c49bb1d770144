package quarters

import (
	"sabreandbullet/rules/campaign"
	"sabreandbullet/scenes/internal/hud"
	"sabreandbullet/scenes/internal/sheet"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view"
)

// DarkPage is a page of the story in ink and brass. It reports whether the player has put it aside.
func (q *Quarters) DarkPage(f *ui.Frame, subject string, width float64, content *ui.Node) (read bool) {
	l := f.Layout()
	goOn := q.GoOn(f, f.T("result.go_on"), "", func() { read = true }).Height(sized(f, 54, 46))
	if !sheet.Narrow(f) {
		goOn.Width(250).AlignX(ui.Middle)
	}
	page := l.Column(l.Scroll("story", subject, content), goOn).Gap(sized(f, 22, 8))
	page.Pad(DarkMargin(f), sized(f, 26, 12))
	sheet.Dim(f)
	l.Stack(l.Paint((*ui.Frame).DarkPanel), page).Width(width).Centred().Show(sheet.Room(f))
	return read
}

// DarkMargin is the room at each side of a [Quarters.DarkPage].
func DarkMargin(f *ui.Frame) float64 { return sized(f, 56, 14) }

func (q *Quarters) showMemorial(f *ui.Frame, m *campaign.Member) {
	l, name, service := f.Layout(), view.Person{ID: m.ID}.Name(f), record(f, m)
	if last := q.Career.LastOperation(m); last != nil {
		service = hud.MissionTitle(f, q.Career.War().Mission(last.Operation)) + " · " + service
	}
	ui.Say(f, f.T("fate.memorial"), name)
	words := l.Column(
		l.Text(f.T("fate.memorial"), ui.Caption(ui.Brass)), l.Text(name, ui.Heading(sized(f, 38, 24), ui.Paper)),
		l.Text(service, ui.Plain(14, ui.Muted)), q.medals(f, m), q.epitaph(f, m, ui.Paper).PadEach(0, 10, 0, 0),
	).Gap(4).AlignY(ui.Middle)
	photograph := Portrait(f, m.ID, m.Status, sized(f, 250, 170)).Centred()
	if q.DarkPage(f, m.ID, 820, l.Row(photograph.Grow(1), words.AtLeast(260, 0).Grow(2.5)).Gap(20).Wrap()) {
		q.Career.Mourn()
		q.Keep()
	}
}

// epitaph is the colonel's word on one who has been killed.
func (q *Quarters) epitaph(f *ui.Frame, m *campaign.Member, c ui.Colour) *ui.Node {
	l, words := f.Layout(), f.T("fate."+m.ID+".epitaph")
	ui.Say(f, words)
	signature := l.Text("— "+view.Person{ID: Colonel}.Name(f), ui.Plain(13, c).Ended())
	return sheet.Marked(f, "epitaph", words, l.Column(l.Text(words, Prose(f, c)), signature).Gap(4))
}

// Roll tells what became of everybody who served, now that the war is over. Its words are in a colour, for a width.
func (q *Quarters) Roll(f *ui.Frame, width float64, c ui.Colour) *ui.Node {
	l := f.Layout()
	var fates []*ui.Node
	for i := range q.Career.Members {
		m := &q.Career.Members[i]
		key := "fate." + m.ID + "." + q.Career.Fate(m)
		if !f.Has(key) {
			key = "fate." + m.ID + ".home"
		}
		name := view.Person{ID: m.ID}.Name(f)
		ui.Say(f, name, f.T(key))
		words := l.Column(
			l.Text(name, ui.Heading(18, c)), l.Text(f.T(key), ui.Plain(14, c)),
			l.Text(record(f, m), ui.Plain(12, ui.Fade(c, 0.7))),
		)
		row := l.Row(Portrait(f, m.ID, m.Status, sized(f, 84, 60)), words.Grow(1)).Gap(10)
		fates = append(fates, sheet.Marked(f, "fate."+m.ID, f.T(key), row))
	}
	return sheet.Tiles(f, width, 300, 12, fates...)
}
