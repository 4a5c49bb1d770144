package quarters

import (
	"sabreandbullet/game/lang"
	"sabreandbullet/rules/campaign"
	"sabreandbullet/scenes/internal/sheet"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view"
)

// OfferPromotions brings up each promotion that is due. One that is put off waits on the squadron's page.
func (q *Quarters) OfferPromotions(members ...string) { q.promoting = members }

// promotee is the first of those being offered a promotion who has one due, or nil.
func (q *Quarters) promotee() *campaign.Member {
	for ; len(q.promoting) > 0; q.promoting = q.promoting[1:] {
		if m := q.Career.Member(q.promoting[0]); m != nil && q.Career.Promotion(m) != nil {
			return m
		}
	}
	return nil
}

func (q *Quarters) showPromotion(f *ui.Frame, m *campaign.Member) {
	const width = 1040
	l, name := f.Layout(), lang.With("name", view.Person{ID: m.ID}.Short(f))
	room := min(sheet.Room(f).W, width) - 2*sheet.Margin(f)
	abreast := room >= 560
	cards := l.Column().Gap(6)
	if abreast {
		cards = l.Row()
	}
	for i, talent := range q.Career.Promotion(m) {
		card := q.offer(f, i, m, talent, abreast)
		if abreast {
			card.Width(1).Grow(1)
		}
		cards.Add(card)
	}
	title, hint := f.T("promotion.title", name), f.T("promotion.hint."+string(m.Role))
	ui.Say(f, title, hint)
	words := l.Text(hint, ui.Plain(sized(f, 16, 13), ui.Sepia)).AlignY(ui.Middle)
	about := l.Row(Portrait(f, m.ID, m.Status, sized(f, 62, 46)), words.Grow(1)).Gap(12)
	undecided := ""
	if q.talent == "" {
		undecided = f.T("mess.choose")
	}
	take := q.GoOn(f, f.T("promotion.take"), undecided, func() {
		q.Do(q.Career.Promote(m, q.talent))
		q.talent = ""
	})
	page := sheet.Paper{Title: title, Width: width, Body: l.Column(about, cards), Foot: sheet.Foot(f, nil, take)}
	if abreast {
		page.Body, page.Foot = cards, sheet.Foot(f, about, take)
	}
	page.Body.Gap(sized(f, 16, 6)).Pad(0, 4)
	sheet.Dim(f)
	if page.Show(f) {
		q.promoting, q.talent = q.promoting[1:], ""
	}
}

// grain says how a talent suits a member, and in what colour; empty if it makes no difference.
func (q *Quarters) grain(f *ui.Frame, m *campaign.Member, talent string) (string, ui.Colour) {
	switch grain := q.Career.War().Grain(m.ID, talent); {
	case grain > 0:
		return f.T("bent.natural"), ui.BlueDark
	case grain < 0:
		return f.T("bent.against"), ui.RedDark
	}
	return "", ui.Ink
}

// easeFigures is what some ease does to a member's machine.
func easeFigures(f *ui.Frame, m *campaign.Member, ease campaign.Ease) string {
	return f.T("bent.ease."+string(m.Role), lang.With("n", ui.Signed(ease)), lang.With("shots", ui.Signed(-ease)))
}

// grainOfOffer is [Quarters.grain], with what taking the talent would change.
func (q *Quarters) grainOfOffer(f *ui.Frame, m *campaign.Member, talent string) (string, ui.Colour) {
	words, colour := q.grain(f, m, talent)
	if change := q.Career.War().Ease(m, talent) - q.Career.War().Ease(m); change != 0 {
		return words + ": " + easeFigures(f, m, change), colour
	} else if words != "" {
		return words + ": " + f.T("bent.at_limit"), ui.Sepia
	}
	return "", colour
}

// offer is one talent of three. They stand abreast, or else one under another.
func (q *Quarters) offer(f *ui.Frame, i int, m *campaign.Member, talent string, abreast bool) *ui.Node {
	ease, colour := q.grainOfOffer(f, m, talent)
	l, name, about := f.Layout(), f.T("talent."+talent+".name"), f.T("talent."+talent+".about")
	heading, text := ui.Heading(sized(f, 26, 19), ui.Ink), ui.Plain(sized(f, 15, 13), ui.Ink)
	bonus := func(style ui.Style) *ui.Node {
		if ease == "" {
			return nil
		}
		return sheet.Marked(f, "grain."+ui.Number(i), ease, l.Text(ease, style))
	}
	bold := ui.Bold(sized(f, 15, 13), colour)
	var card *ui.Node
	switch {
	case !abreast:
		words := l.Column(l.Text(name, heading), l.Text(about, text), bonus(bold)).AlignY(ui.Middle)
		card = l.Row(picture(f, talent, 112), words.AtLeast(140, 0).Grow(1)).Gap(10)
	case sheet.Low(f):
		head := l.Row(picture(f, talent, 68), l.Text(name, ui.Heading(17, ui.Ink)).AlignY(ui.Middle).Grow(1)).Gap(6)
		card = l.Column(head, bonus(bold), l.Text(about, text)).Gap(4)
	default:
		card = l.Column(
			picture(f, talent, min(230, f.Bounds.W/4.5)).AlignX(ui.Middle), l.Text(name, heading.Centred()),
			l.Text(about, text.Centred()), bonus(bold.Centred()),
		).Gap(8)
	}
	ui.Say(f, name, about, ease)
	control, margin := ui.Control{ID: "choice." + ui.Number(i), Label: name, Default: i == 0}, sized(f, 16, 7)
	return sheet.Card(f, control, talent == q.talent, card.Pad(margin, margin), func() { q.talent = talent })
}
