package career

import (
	"sabreandbullet/game/input"
	"sabreandbullet/game/lang"
	"sabreandbullet/rules/campaign"
	"sabreandbullet/scenes/internal/games"
	"sabreandbullet/scenes/internal/hud"
	"sabreandbullet/scenes/internal/quarters"
	"sabreandbullet/scenes/internal/sheet"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view"
	"sabreandbullet/scenes/internal/view/region"
	"sabreandbullet/sprites"
)

// orders is the colonel's word on the operation that is picked, for a width.
func (s *Scene) orders(f *ui.Frame, width float64) *ui.Node {
	l, offers := f.Layout(), s.Career.Offers()
	if len(offers) == 0 {
		return s.peace(f, width)
	}
	s.offer = min(s.offer, len(offers)-1)
	id := offers[s.offer]
	if s.glimpse == nil || s.glimpse.Operation.ID != id {
		s.glimpse = s.brief(id, s.Career.SuggestCrew(id))
	}
	b := s.glimpse
	body := l.Column(s.choice(f, offers), s.heading(f, b.Operation), b.Situation(f), sheet.Rule(f))
	body.Add(b.Objectives(f), b.Map(f))
	return l.Column(l.Scroll("orders", "", body.Gap(8)).Grow(1), s.orderButtons(f, b.Operation)).Gap(6)
}

// choice is nil where there is only one operation.
func (s *Scene) choice(f *ui.Frame, offers []campaign.OperationID) *ui.Node {
	if len(offers) == 1 {
		return nil
	}
	l, war := f.Layout(), s.Career.War()
	row := l.Row().Gap(4)
	for i, id := range offers {
		control := ui.Control{ID: "offer." + ui.Number(i), Label: region.TownName(f, war.Operation(id).Place)}
		b := ui.Button{Control: control, On: i == s.offer, Size: 14}
		if m := war.Mission(id); !f.Compact {
			_, b.Icon = games.Of(m.Game).Kind(m)
		}
		row.Add(l.Button(b).Grow(1).OnPress(func() { s.offer = i }))
	}
	return sheet.Section(f, f.T("career.choose"), row).Gap(2)
}

func (s *Scene) heading(f *ui.Frame, o *campaign.Operation) *ui.Node {
	l, m, height, size := f.Layout(), s.Career.War().Mission(o.ID), 92.0, 28.0
	if f.Compact {
		height, size = 64, 21
	}
	kind, _ := games.Of(m.Game).Kind(m)
	where := l.Text(f.T("career.kind."+kind)+" · "+region.TownName(f, o.Place), ui.Caption(ui.Sepia))
	terms := l.Text(stakes(f, o), ui.Bold(13.5, ui.BlueDark))
	words := l.Column(
		where, l.Line(hud.MissionTitle(f, m), ui.Heading(size, ui.Ink)),
		l.Row(terms.Grow(1), hud.StarPips(f, s.best[s.starsKey(o.ID)], 17)).Gap(4),
	)
	return l.Row(quarters.Face(f, quarters.Colonel, sprites.Blue, height), words.AlignY(ui.Middle).Grow(1)).Gap(10)
}

func stakes(f *ui.Frame, o *campaign.Operation) string {
	switch {
	case o.Lesson != "":
		return f.T("career.lesson")
	case o.Stakes == 0:
		return f.T("career.no_stakes")
	}
	return f.T("career.stakes", lang.Int("supplies", o.Supplies), lang.Int("front", o.Stakes))
}

func (s *Scene) orderButtons(f *ui.Frame, o *campaign.Operation) *ui.Node {
	l, height := f.Layout(), 56.0
	if f.Compact {
		height = 46
	}
	row := l.Row().Gap(8)
	other := func(id string, body func() string, do func() error) {
		b := ui.Button{Control: ui.Control{ID: id, Label: f.T("career." + id)}, Size: 14}
		row.Add(l.Button(b).Height(height).Grow(1).OnPress(func() { s.Ask(b.Label, body(), func() { s.Do(do()) }) }))
	}
	if missing := s.Career.Missing(); missing != nil {
		name := lang.With("name", view.Person{ID: missing.ID}.Short(f))
		other("give_up", func() string { return f.T("career.give_up_body", name) }, s.Career.GiveUp)
	} else if o.Lesson != "" {
		other("skip", func() string {
			supplies, experience := s.Career.LessonsWorth()
			return f.T("career.skip_body", lang.Int("supplies", supplies), lang.Int("experience", experience))
		}, s.Career.SkipLessons)
	}
	control := ui.Control{ID: "brief", Label: f.T("career.brief"), Key: input.Commit, Default: true}
	brief := l.Button(ui.Button{Control: control, Primary: true, Size: 18}).Height(height).Grow(1)
	return row.Add(brief.OnPress(func() { s.briefing = s.brief(o.ID, s.Career.SuggestCrew(o.ID)) }))
}
