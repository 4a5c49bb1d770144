package quarters

import (
	"slices"
	"strings"

	"sabreandbullet/game/lang"
	"sabreandbullet/rules/campaign"
	"sabreandbullet/rules/pursuit"
	"sabreandbullet/scenes/internal/hud/skyhud"
	"sabreandbullet/scenes/internal/sheet"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view"
	"sabreandbullet/scenes/internal/vignette"
)

// PickMember turns the squadron's page to somebody, and reports false if that is no member.
func (q *Quarters) PickMember(id string) bool {
	i := slices.IndexFunc(q.Career.Members, func(m campaign.Member) bool { return m.ID == id })
	if i >= 0 {
		q.member = i
	}
	return i >= 0
}

// alert is the icon of what a member could be given now; "" if there is nothing worth a mark.
func (q *Quarters) alert(m *campaign.Member) string {
	switch {
	case q.Career.Promotion(m) != nil:
		return "star"
	case q.Career.WhyNotRaise(m, "piloting") == nil:
		return "plus"
	}
	return ""
}

// SquadronAlert is the icon of what the squadron's page is waiting for, if anything.
func (q *Quarters) SquadronAlert() (icon string) {
	for i := range q.Career.Members {
		icon = max(icon, q.alert(&q.Career.Members[i]))
	}
	return icon
}

// Squadron is the page of the people, for a width.
func (q *Quarters) Squadron(f *ui.Frame, width float64) *ui.Node {
	var entries []entry
	for i := range q.Career.Members {
		m := &q.Career.Members[i]
		entries = append(entries, entry{
			id: "member." + ui.Number(i), name: view.Person{ID: m.ID}.Name(f), detail: Condition(f, q.Career, m),
			alert: q.alert(m), picture: func(height float64) *ui.Node { return Portrait(f, m.ID, m.Status, height) },
		})
	}
	m := &q.Career.Members[q.member]
	return listed(f, width, entries, &q.member, func(width float64) *ui.Node {
		page := f.Layout().Column(q.heading(f, m), q.talents(f, m, width)).Gap(sized(f, 14, 10))
		if m.Status == campaign.Dead {
			return page
		}
		return page.Add(q.dice(f, m, width))
	})
}

func (q *Quarters) heading(f *ui.Frame, m *campaign.Member) *ui.Node {
	l := f.Layout()
	words := l.Column(
		l.Line(view.Person{ID: m.ID}.Name(f), ui.Heading(sized(f, 30, 22), ui.Ink)),
		l.Text(f.T("career.role."+string(m.Role)), ui.Caption(ui.Sepia)), l.Text(record(f, m), ui.Bold(14, ui.BlueDark)),
		l.Text(f.T("person."+m.ID+".about"), ui.Plain(sized(f, 16, 14), ui.Sepia)),
	).Gap(2)
	if m.Status != campaign.Dead {
		words.Add(q.bent(f, m))
	}
	if m.Status != campaign.Serving || m.Wounds > 0 || q.Career.IsAway(m) {
		words.Add(l.Text(Condition(f, q.Career, m), ui.Bold(13, ui.RedDark)))
	}
	if warning := CrashWarning(f, m); warning != "" {
		words.Add(l.Text(warning, ui.Bold(13, ui.RedDark)))
	}
	words.Add(q.medals(f, m))
	who := l.Row(Portrait(f, m.ID, m.Status, sized(f, 170, 84)), words.Grow(1)).Gap(sized(f, 16, 10))
	if m.Status == campaign.Dead {
		return l.Column(who, q.epitaph(f, m, ui.Ink)).Gap(8)
	}
	return l.Row(who.AtLeast(300, 0).Grow(3), q.standing(f, m).AtLeast(200, 0).Grow(1)).Gap(10).Wrap()
}

// standing is a member's experience, and the next promotion.
func (q *Quarters) standing(f *ui.Frame, m *campaign.Member) *ui.Node {
	l, name := f.Layout(), f.T("career.experience")
	tip := ui.Tip{Title: name, Body: f.T("career.experience_tip")}
	purse := l.Stack(
		l.Paint(func(f *ui.Frame, r ui.Rect) { f.Box(r, 6, ui.Slate) }),
		sheet.Tipped(f, ui.Control{ID: "experience", Label: ui.Number(m.Experience), Tip: tip}),
		l.Row(
			l.Line(name, ui.Caption(ui.Brass)).Grow(1),
			l.Line(ui.Number(m.Experience), ui.Bold(sized(f, 34, 24), ui.Paper)),
		).Pad(12, sized(f, 8, 3)),
	)
	column := l.Column(purse).Gap(6)
	switch lacking, possible := q.Career.NextPromotion(m); {
	case q.Career.Promotion(m) != nil:
		b := ui.Button{Control: ui.Control{ID: "promotion", Label: f.T("promotion.due")}, Icon: "star", Primary: true}
		column.Add(l.Button(b).OnPress(func() { q.promoting = []string{m.ID} }))
	case possible && lacking > 0:
		column.Add(l.Text(f.T("promotion.next", lang.Int("n", lacking)), ui.Plain(13, ui.Sepia)))
	}
	return column
}

// bent says what suits a member and what does not, and what their promotions have come to; nil if nothing does.
func (q *Quarters) bent(f *ui.Frame, m *campaign.Member) *ui.Node {
	l, war := f.Layout(), q.Career.War()
	if war.Bent(m.ID) == "" {
		return nil
	}
	about := f.T("bent.about",
		lang.With("bent", f.T("bent.kind."+war.Bent(m.ID))), lang.With("aversion", f.T("bent.kind."+war.Aversion(m.ID))))
	lines := l.Column(l.Text(about, ui.Plain(sized(f, 16, 14), ui.Ink))).Gap(2)
	if ease := war.Ease(m); ease != 0 {
		key, colour := "bent.at_ease", ui.BlueDark
		if ease < 0 {
			key, colour = "bent.ill_at_ease", ui.RedDark
		}
		words := f.T(key) + ": " + easeFigures(f, m, ease)
		lines.Add(sheet.Marked(f, "ease", words, l.Text(words, ui.Bold(13, colour))))
	}
	return lines
}

func (q *Quarters) talents(f *ui.Frame, m *campaign.Member, width float64) *ui.Node {
	var cards []*ui.Node
	war := q.Career.War()
	if gift := war.Gift(m.ID); gift != "" {
		cards = append(cards, talentCard(f, gift, f.T("promotion.gift")))
	}
	if person, _ := war.Catalogue.Person(m.ID); m.Role == campaign.Pilot && person.Signature != "" {
		cards = append(cards, talentCard(f, person.Signature, f.T("promotion.signature")))
	}
	for _, talent := range m.Talents {
		kind := ""
		if slices.Contains(m.Promoted(), talent) {
			kind, _ = q.grain(f, m, talent)
		}
		cards = append(cards, talentCard(f, talent, kind))
	}
	if !view.Cramped(f) && m.Status != campaign.Dead {
		for range campaign.MostTalents - len(m.Talents) {
			cards = append(cards, vacancy(f))
		}
	}
	caption := f.T("promotion.talents", lang.Int("n", len(m.Talents)), lang.Int("of", campaign.MostTalents))
	return sheet.Section(f, caption, sheet.Tiles(f, width, 290, 6, cards...))
}

// talentCard is a talent that somebody has. kind, unless empty, says what sets it apart.
func talentCard(f *ui.Frame, talent, kind string) *ui.Node {
	l, name := f.Layout(), f.T("talent."+talent+".name")
	words := l.Column(TwoLines(f, name, f.T("talent."+talent+".about")))
	if kind != "" {
		words = l.Column(l.Text(kind, ui.Caption(ui.AmberDark)), words)
	}
	row := l.Row(picture(f, talent, sized(f, 100, 64)), words.AlignY(ui.Middle).AtLeast(130, 0).Grow(1))
	return sheet.Marked(f, "talent."+talent, name, ui.Shaded(f, row.Gap(8).Pad(6, 6)))
}

// vacancy keeps the place of a talent to come.
func vacancy(f *ui.Frame) *ui.Node {
	l := f.Layout()
	edge := l.Paint(func(f *ui.Frame, r ui.Rect) {
		outline := r.Inset(1, 1).Chamfer(5)
		f.Dashed(append(outline, outline[0]), 6, 5, 1.2, ui.PaperEdge)
	})
	return l.Stack(edge, l.Text(f.T("promotion.to_come"), ui.Plain(13, ui.Sepia)).Centred()).AtLeast(0, 112)
}

func picture(f *ui.Frame, talent string, size float64) *ui.Node {
	paint := func(f *ui.Frame, r ui.Rect) { vignette.Draw(f, talent, r) }
	return f.Layout().Paint(paint).Width(size).Height(size).AlignY(ui.Start)
}

func (q *Quarters) dice(f *ui.Frame, m *campaign.Member, width float64) *ui.Node {
	var cards []*ui.Node
	for _, trait := range campaign.Traits() {
		cards = append(cards, q.die(f, m, trait))
	}
	section := sheet.Section(f, f.T("career.traits"), sheet.Tiles(f, width, 290, 6, cards...))
	if m.Role == campaign.Driver {
		section.Add(roadSkills(f, m))
	}
	return section
}

func (q *Quarters) die(f *ui.Frame, m *campaign.Member, trait campaign.Trait) *ui.Node {
	l, name, die := f.Layout(), f.T("trait."+string(trait)), m.Die(trait)
	icon := l.Paint(func(f *ui.Frame, r ui.Rect) { f.Icon("die-"+ui.Number(die), r.Centre(), 32, ui.BlueDark) })
	words := TwoLines(f, name+" "+skyhud.DieName(f, die), f.T("career.trait."+string(trait)))
	raise := ui.Button{Size: 13, Control: ui.Control{
		ID: "raise." + string(trait), Label: f.T("career.raise", lang.Int("n", m.Price(trait))),
		Why: why(f, q.Career.WhyNotRaise(m, trait)), Tip: ui.Tip{Title: name},
	}}
	button := l.Button(raise).AlignY(ui.Middle).OnPress(func() { q.Do(q.Career.Raise(m, trait)) })
	about := l.Row(icon.Width(32), words.Grow(1)).Gap(6)
	return ui.Shaded(f, l.Row(about.AtLeast(160, 0).Grow(1), button).Gap(6).Pad(6, sized(f, 12, 6)))
}

// roadSkills is what a driver's dice come to.
func roadSkills(f *ui.Frame, m *campaign.Member) *ui.Node {
	skills := pursuit.SkillsOf(m.Traits.Piloting, m.Traits.Shooting, m.Traits.Agility, m.Traits.Smarts)
	skill := func(test pursuit.TestKind, n int) string { return f.T("road.test."+string(test)) + " " + ui.Signed(n) }
	all := strings.Join([]string{
		skill(pursuit.PilotingTest, skills.Piloting), skill(pursuit.GunneryTest, skills.Gunnery),
		skill(pursuit.ReflexTest, skills.Reflex), skill(pursuit.AwarenessTest, skills.Awareness),
	}, " · ")
	return f.Layout().Column(
		sheet.Iconed(f, "wheel", all, ui.Bold(14, ui.BlueDark)),
		f.Layout().Text(f.T("career.driver_traits"), ui.Plain(13, ui.Sepia)),
	).Gap(4)
}
