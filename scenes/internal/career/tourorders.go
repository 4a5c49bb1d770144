package career

import (
	"slices"

	"sabreandbullet/game/input"
	"sabreandbullet/rules/campaign"
	"sabreandbullet/scenes/internal/hud"
	"sabreandbullet/scenes/internal/quarters"
	"sabreandbullet/scenes/internal/sheet"
	"sabreandbullet/scenes/internal/sortie"
	"sabreandbullet/scenes/internal/stage"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view/tourmap"
	"sabreandbullet/sprites"
)

// orders tell of the stop that is picked, for a width. Beside the roster, which has the hardships, their parts
// stand side by side if they have room.
func (t *tourFront) orders(f *ui.Frame, width float64) *ui.Node {
	const leastBeside, leastAbreast, buttonsWidth = 290, 700, 230
	l, stop := f.Layout(), t.chart.Picked(t.Career.Tour)
	abreast := width >= leastAbreast && !f.Compact
	var head, more, buttons *ui.Node
	if t.Career.Ending() != nil {
		head, buttons = t.result(f), t.waysOut(f, abreast)
	} else {
		head, more, buttons = t.heading(f, stop), t.particulars(f, stop), t.wayOn(f, stop)
		switch {
		case width < leastBeside:
			more = l.Column(t.defeats(f), more).Gap(6)
		case !abreast:
			buttons = l.Row(t.defeats(f).Width(1).Grow(1), buttons.Width(1).Grow(1.1)).Gap(6)
		default:
			buttons = l.Column(t.defeats(f), buttons).Gap(8)
		}
	}
	subject := ui.Number(stop)
	if !abreast {
		body := l.Column(head, more, t.hardships(f)).Gap(6)
		return l.Column(l.Scroll("orders", subject, body).Grow(1), buttons).Gap(4)
	}
	words := l.Row(head.Width(1).Grow(1)).Gap(24)
	if more != nil {
		words.Add(more.Width(1).Grow(1.2))
	}
	return l.Row(l.Scroll("orders", subject, words).Grow(1), buttons.Width(buttonsWidth).AlignY(ui.End)).Gap(24)
}

// within reports whether a stop is one to go to now.
func (t *tourFront) within(stop int) bool { return slices.Contains(t.Career.Tour.Ahead(), stop) }

func (t *tourFront) heading(f *ui.Frame, stop int) *ui.Node {
	l, c, size := f.Layout(), t.Career, 28.0
	if f.Compact {
		size = 19
	}
	s, title, gain := &c.Tour.Stops[stop], tourmap.StopName(f, c.Tour, stop), tourmap.GainAt(f, c, stop)
	head := l.Column().Gap(2)
	if s.Kind == campaign.SortieStop {
		head.Add(l.Text(f.T("game."+string(s.Game))+" · "+tourmap.Danger(f, s), ui.Caption(ui.Sepia)))
		if t.within(stop) {
			title = hud.MissionTitle(f, c.War().Mission(campaign.StopOperation(stop)))
		}
	}
	ui.Say(f, title, gain.Long)
	reward := sheet.Marked(f, "gain", gain.Long, sheet.Iconed(f, gain.Icon, gain.Long, ui.Bold(13.5, gain.Colour)))
	head.Add(l.Line(title, ui.Heading(size, ui.Ink)), reward, t.reminder(f, stop))
	if f.Compact {
		return head
	}
	face := quarters.Face(f, quarters.Colonel, sprites.Blue, 112)
	if s.Kind == campaign.FinaleStop {
		face = quarters.Face(f, c.Tour.Ace, sprites.Red, 112)
	}
	return l.Row(face, head.Grow(1)).Gap(14)
}

// reminder tells of what could still be put right in the hangar before a sortie. It is nil if there is nothing.
func (t *tourFront) reminder(f *ui.Frame, stop int) *ui.Node {
	if !t.within(stop) || t.Career.Tour.Stops[stop].Rests() {
		return nil
	}
	want := t.Career.Tour.Wants(t.glimpseOf(stop).Crew)
	if want == "" {
		return nil
	}
	text := f.T("tour.want." + string(want))
	return sheet.Marked(f, "reminder", text, sheet.Iconed(f, "warning", text, ui.Bold(13, ui.AmberDark)))
}

// glimpseOf is a sortie with the crew that it would be offered.
func (t *tourFront) glimpseOf(stop int) *sortie.Briefing {
	if id := campaign.StopOperation(stop); t.glimpse == nil || t.glimpse.Operation.ID != id {
		t.glimpse = t.brief(id, t.Career.SuggestCrew(id))
	}
	return t.glimpse
}

// particulars are the edges of the ace, or the story of a sortie that is within reach. Other stops have none.
func (t *tourFront) particulars(f *ui.Frame, stop int) *ui.Node {
	switch s := &t.Career.Tour.Stops[stop]; {
	case s.Kind == campaign.FinaleStop:
		return t.edges(f)
	case s.Rests() || !t.within(stop):
		return nil
	}
	b := t.glimpseOf(stop)
	return f.Layout().Column(b.Situation(f), b.Objectives(f)).Gap(6)
}

func (t *tourFront) edges(f *ui.Frame) *ui.Node {
	list, left := f.Layout().Column().Gap(3), t.Career.Tour.Edges()
	for _, edge := range t.Career.War().Tours.Edges {
		key := "tour.edge." + edge.ID
		icon, text, style := "spade", f.T(key+".name"), ui.Bold(14, ui.RedDark)
		if !slices.Contains(left, edge) {
			icon, text, style = "check", f.T(key+".short", tourmap.Ace(f, t.Career.Tour.Ace)), ui.Plain(14, ui.Sepia)
		}
		list.Add(sheet.Marked(f, "edge."+edge.ID, text, sheet.Iconed(f, icon, text, style)))
	}
	return list
}

// wayOn is the button that goes to a stop.
func (t *tourFront) wayOn(f *ui.Frame, stop int) *ui.Node {
	l, c := f.Layout(), t.Career
	s, control := &c.Tour.Stops[stop], ui.Control{ID: "brief", Key: input.Commit, Default: true}
	control.Label = f.T("career.brief")
	if s.Rests() {
		control.ID, control.Label = "rest", f.T("tour.stop."+string(s.Kind)+".go")
	}
	switch {
	case t.within(stop):
	case c.Tour.Reaches(stop):
		control.Why = f.T("tour.further_on")
	case slices.Contains(c.Tour.Way, stop):
		control.Why = f.T("tour.behind")
	default:
		control.Why = f.T("tour.out_of_reach")
	}
	b := ui.Button{Control: control, Primary: true, Size: 18}
	if control.Why != "" {
		b.Label, b.Size = control.Why, 14
	}
	height := 56.0
	if f.Compact {
		height = 46
	}
	return l.Button(b).Height(height).OnPress(func() { t.goTo(stop) })
}

func (t *tourFront) defeats(f *ui.Frame) *ui.Node {
	icon, text, colour := "shield", f.T("tour.no_defeat"), ui.Sepia
	if t.Career.Tour.Defeats() == campaign.MostDefeats-1 {
		icon, text, colour = "warning", f.T("tour.last_chance"), ui.RedDark
	}
	return sheet.Marked(f, "defeats", text, sheet.Iconed(f, icon, text, ui.Bold(12.5, colour))).AlignY(ui.Middle)
}

func (t *tourFront) goTo(stop int) {
	c, id := t.Career, campaign.StopOperation(stop)
	if !c.Tour.Stops[stop].Rests() {
		t.briefing = t.brief(id, c.SuggestCrew(id))
		return
	}
	t.Do(c.Tour.Rest(stop))
	if c.Tour.AtWorkshop() {
		t.tab = hangarTab
	}
}

func (t *tourFront) result(f *ui.Frame) *ui.Node {
	title := f.Layout().Line(tourmap.Progress(f, t.Career.Tour.Summary()), ui.Heading(26, ui.Ink))
	return f.Layout().Column(title, t.honours(f, ui.BlueDark, ui.Start))
}

func (t *tourFront) waysOut(f *ui.Frame, stacked bool) *ui.Node {
	l := f.Layout()
	buttons := l.Row()
	if stacked {
		buttons = l.Column()
	}
	leave := ui.Button{Control: ui.Control{ID: "title", Label: f.T("result.title")}, Size: 15}
	again := ui.Button{Control: ui.Control{ID: "again", Label: f.T("tour.again"), Default: true}, Primary: true, Size: 15}
	return buttons.Gap(6).Add(
		l.Button(leave).Grow(1).OnPress(func() { t.Stage.Go(stage.Title{}) }),
		l.Button(again).Grow(1).OnPress(func() { t.Stage.Go(stage.Tours{}) }),
	)
}
