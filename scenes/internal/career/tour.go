package career

import (
	"strings"

	"sabreandbullet/game/lang"
	"sabreandbullet/rules/campaign"
	"sabreandbullet/scenes/internal/hud"
	"sabreandbullet/scenes/internal/quarters"
	"sabreandbullet/scenes/internal/sheet"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view"
	"sabreandbullet/scenes/internal/view/tourmap"
)

// tourFront is what a tour has in place of the front and the story: its map, and the orders for the stop picked on it.
type tourFront struct {
	*Scene
	chart tourmap.Map
}

func (t *tourFront) showBackdrop(f *ui.Frame, desk ui.Rect) {
	t.chart.DrawLand(f, desk, t.Career)
	if !f.Compact {
		hud.Neatline(f, desk)
	}
}

// showFront puts the orders under the map, or beside it in a window that is wide and low.
func (t *tourFront) showFront(f *ui.Frame, desk ui.Rect) {
	const rosterWidth = 276
	l, margin := f.Layout(), min(sheet.Margin(f), 18)
	t.showBackdrop(f, desk)
	room := desk.Inset(3, 3)
	if !f.Compact {
		room = desk.Inset(20, 20)
		t.roster(f).AlignY(ui.Start).Show(room.CutLeft(rosterWidth))
		room.CutLeft(10)
	}
	var box ui.Rect
	switch {
	case f.Compact && room.W >= 520 && room.W > room.H:
		box = room.CutRight(min(room.W*0.45, 340))
	case f.Compact:
		// The panel keeps its height from stop to stop, so that the map stays still under the finger.
		box = room.CutBottom(min(max(room.H*0.36, 186), room.H*0.6, 260))
	default:
		box = room.CutBottom(min(max(room.H*0.24, 176), 210))
	}
	t.chart.Show(f, room, t.Career)
	f.Panel(box)
	l.Stack(t.orders(f, box.W-2*margin)).Pad(margin, margin-3).Show(box)
}

// roster is the squadron at a glance. A card opens that member's page.
func (t *tourFront) roster(f *ui.Frame) *ui.Node {
	l, c := f.Layout(), t.Career
	list := l.Column().Gap(6).Pad(0, 2)
	for i := range c.Members {
		m := &c.Members[i]
		name, alert := view.Person{ID: m.ID}.Short(f), ""
		if c.Promotion(m) != nil && c.Ending() == nil {
			alert = "chevron-up"
		}
		words := quarters.TwoLines(f, name+" · "+f.T("career.role."+string(m.Role)), quarters.Condition(f, c, m))
		var talents []string
		for _, id := range m.Talents {
			talents = append(talents, f.T("talent."+id+".name"))
		}
		if talents != nil {
			words.Add(l.Text(strings.Join(talents, ", "), ui.Bold(12, ui.BlueDark)))
		}
		words.Add(t.prospects(f, m))
		face := l.Row(quarters.Portrait(f, m.ID, m.Status, 72), words.Grow(1)).Gap(8).Pad(4, 4)
		card := sheet.Card(f, ui.Control{ID: "roster." + m.ID, Label: name}, false, face, func() {
			t.PickMember(m.ID)
			t.tab = squadronTab
		})
		list.Add(l.Stack(card, quarters.Alert(f, alert)))
	}
	name := l.Line(tourmap.SquadronName(f, c.Tour.Squadron), ui.Heading(22, ui.Ink))
	page := l.Column(name, l.Scroll("roster", "", list.Add(t.hardships(f)))).Gap(6).Pad(14, 14)
	return l.Stack(l.Paint((*ui.Frame).Panel), page)
}

// prospects is how near a member is to the next promotion; nil if there can be none.
func (t *tourFront) prospects(f *ui.Frame, m *campaign.Member) *ui.Node {
	lacking, possible := t.Career.NextPromotion(m)
	if !possible || m.Status != campaign.Serving {
		return nil
	}
	steps := t.Career.War().Promotions
	span := steps[m.Promotions]
	if m.Promotions > 0 {
		span -= steps[m.Promotions-1]
	}
	meter := func(f *ui.Frame, r ui.Rect) { f.Meter(r, 1-float64(lacking)/float64(span), ui.Blue, ui.PaperShade) }
	return f.Layout().Paint(meter).Height(12).PadEach(0, 5, 8, 1)
}

// hardships is nil at rank 0.
func (t *tourFront) hardships(f *ui.Frame) *ui.Node {
	tour := t.Career.Tour
	if tour.Rank == 0 {
		return nil
	}
	section := sheet.Section(f, f.T("tour.rank", lang.Int("n", tour.Rank))).Gap(3).PadEach(0, 6, 0, 0)
	for _, h := range tour.Hardships() {
		section.Add(f.Layout().Text(tourmap.Hardship(f, h), ui.Plain(12, ui.RedDark)))
	}
	return section
}

func (t *tourFront) names(f *ui.Frame) (name, subtitle string) {
	tour := t.Career.Tour
	if f.Compact {
		return tourmap.SquadronName(f, tour.Squadron), tourmap.Progress(f, tour.Summary())
	}
	rank := f.T("tour.rank", lang.Int("n", tour.Rank))
	return tourmap.Title(f, tour.Season), rank + " · " + tourmap.Progress(f, tour.Summary())
}

// showStory tells the opening or the end.
func (t *tourFront) showStory(f *ui.Frame) {
	c, tour := t.Career, t.Career.Tour
	caption, ace := tourmap.Terms(f, tour.TourTerms), tourmap.Ace(f, tour.Ace)
	if end := tour.End(); end != "" {
		page := tale(f, caption, tourmap.Progress(f, tour.Summary()), f.T("tour.end."+string(end)+".text", ace))
		t.endingRead = t.DarkPage(f, string(end), 860, page.Add(t.faces(f), t.honours(f, ui.Amber, ui.Middle)))
		return
	}
	page := tale(f, caption, tourmap.Title(f, tour.Season), f.T("tour.opening", ace))
	if t.DarkPage(f, caption, 860, page.Add(t.faces(f))) {
		c.Opened = 1
		t.keep()
		t.offerAllPromotions()
	}
}

func (t *tourFront) offerAllPromotions() {
	var people []string
	for _, m := range t.Career.Members {
		people = append(people, m.ID)
	}
	t.OfferPromotions(people...)
}

// honours are a finished tour's score and place, and what it was the first to unlock.
func (t *tourFront) honours(f *ui.Frame, colour ui.Colour, align ui.Align) *ui.Node {
	book, ids := t.Stage.Store.RecordBook()
	lines := []string{f.T("tour.score", lang.Int("n", t.Career.Tour.Summary().Score))}
	for place, i := range book.Ranking() {
		if ids[i] == t.id {
			lines[0] += " · " + f.T("tour.place", lang.Int("n", place+1))
			lines = append(lines, unlocked(f, t.Career.War().Tours, book[i+1:], book[i:])...)
		}
	}
	style, column := ui.Bold(16, colour), f.Layout().Column().Gap(3).PadEach(0, 8, 0, 0)
	style.Align = align
	for _, line := range lines {
		column.Add(f.Layout().Text(line, style))
	}
	ui.Say(f, lines...)
	return sheet.Marked(f, "honours", strings.Join(lines, "\n"), column)
}

func unlocked(f *ui.Frame, rules *campaign.TourRules, before, after campaign.RecordBook) (lines []string) {
	if rank := after.Rank(rules); rank > before.Rank(rules) {
		lines = append(lines, f.T("tour.rank_opened", lang.Int("n", rank)))
	}
	for i := range rules.Squadrons {
		if s := &rules.Squadrons[i]; after.Unlocks(s) && !before.Unlocks(s) {
			lines = append(lines, f.T("tour.unlocked", lang.With("name", tourmap.SquadronName(f, s.ID))))
		}
	}
	return lines
}
