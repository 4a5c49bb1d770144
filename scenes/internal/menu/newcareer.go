package menu

import (
	"cmp"

	"sabreandbullet/audio"
	"sabreandbullet/game/store"
	"sabreandbullet/rules/campaign"
	"sabreandbullet/scenes/internal/sheet"
	"sabreandbullet/scenes/internal/stage"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view"
	"sabreandbullet/sprites"
)

// openCampaign lists the careers, or begins the first.
func (s *Scene) openCampaign() {
	if len(s.stage.Store.Careers.Entries()) == 0 {
		s.openNewCareer()
		return
	}
	s.openSavesAt(careers)
}

func (s *Scene) openNewCareer() { s.openCareerIn(nil) }

// openCareerIn offers a career in a pack's campaign, or for nil in the game's own.
func (s *Scene) openCareerIn(pack *campaign.Origin) {
	terms := campaign.Terms{Difficulty: campaign.Normal, Retries: true, Seed: s.stage.NewSeed()}
	s.page = &page{"setup/campaign", audio.Hangar, func(f *ui.Frame) bool {
		war := cmp.Or(s.stage.Packs.Wars.Of(pack), s.stage.War)
		return showNewCareer(f, s.stage, &terms, war, func(chosen *campaign.Campaign) { pack = chosen.Pack })
	}}
}

// chooseWar has a card for each campaign; nil if the game's own is the only one.
func chooseWar(f *ui.Frame, st *stage.Stage, chosen *campaign.Campaign, choose func(*campaign.Campaign)) *ui.Node {
	if len(st.Packs.Wars) == 1 {
		return nil
	}
	l := f.Layout()
	cards := l.Row().Gap(8).Wrap()
	for i, war := range st.Packs.Wars {
		name, about := f.T("packs.own_campaign"), f.T("packs.own_about")
		if war.Pack != nil {
			name = sheet.Wrappable(view.Localized(f, war.Pack.Title))
			about = f.N("packs.part.operation", len(war.OwnOperations()))
		}
		words := l.Column(l.Text(name, ui.Heading(19, ui.Ink)), l.Text(about, ui.Plain(13, ui.Sepia))).Pad(12, 8)
		control := ui.Control{ID: "war." + ui.Number(i), Label: name}
		cards.Add(sheet.Card(f, control, war == chosen, words, func() { choose(war) }).AtLeast(220, ui.Finger).Grow(1))
	}
	return cards
}

func showNewCareer(
	f *ui.Frame, st *stage.Stage, terms *campaign.Terms, war *campaign.Campaign, choose func(*campaign.Campaign),
) (left bool) {
	l := f.Layout()
	row := func(key string, control *ui.Node, about string) *ui.Node {
		words := l.Text(about, ui.Plain(14, ui.Sepia)).AlignY(ui.End).AtLeast(250, ui.ChoiceHeight(f))
		return l.Row(option(f, key, 270, control), words.Grow(250).Pad(4, 0)).Gap(8).Wrap()
	}
	name := ui.Field{
		Control: ui.Control{ID: "name", Label: f.T("career.squadron"), Tip: ui.Tip{Title: f.T("career.name")}},
		Text:    &terms.Name, Limit: longestName, Style: ui.Bold(16, ui.Ink),
	}
	difficulty := ui.Segments(f, "difficulty", &terms.Difficulty, campaign.Difficulties(),
		worded[campaign.Difficulty](f, "career.difficulty."))
	policy := map[bool]string{true: "career.retries.yes", false: "career.retries.no"}
	retries := ui.Segments(f, "retries", &terms.Retries, []bool{true, false},
		func(b bool) string { return f.T(policy[b]) })
	about := f.T("career.about")
	if war.Pack != nil {
		about = view.ChapterName(f, war, 0)
	}
	body := l.Column(
		chooseWar(f, st, war, choose), faces(f, war),
		row("career.name", fieldBox(f, name), about),
		row("career.difficulty.title", difficulty, f.T("career.difficulty_about."+string(terms.Difficulty))),
		row("career.retries.title", retries, f.T(policy[terms.Retries]+"_about")),
	).Gap(sheet.Margin(f)*0.7).Pad(0, 4)
	begin := sheet.Start(f, f.T("career.begin"), func() {
		id := store.NewID("career")
		st.KeepIn(st.Store.Careers.Put, id, war.Begin(*terms).File)
		st.Go(stage.Career{ID: id})
	})
	return sheet.Paper{Title: f.T("career.new"), Width: 800, Body: body, Foot: sheet.Foot(f, nil, begin)}.Show(f)
}

// faces are the people with whom a career starts; nil in a low window.
func faces(f *ui.Frame, war *campaign.Campaign) *ui.Node {
	if sheet.Low(f) {
		return nil
	}
	count := len(war.Members)
	width := (sheet.Room(f).W - 2*sheet.Margin(f) - ui.ScrollBarWidth(f)) / float64(count)
	height := min(width/ui.PortraitAspect-4, f.Bounds.H/6, 132)
	return f.Layout().Paint(func(f *ui.Frame, r ui.Rect) {
		r = ui.Around(r.Centre(), min(r.W, height*0.86*float64(count)), r.H)
		for i, member := range war.Members {
			f.Portrait(member.ID, sprites.Blue, r.Column(i, count, 0))
		}
	}).Height(height)
}
