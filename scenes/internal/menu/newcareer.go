package menu

import (
	"sabreandbullet/audio"
	"sabreandbullet/game/store"
	"sabreandbullet/rules/campaign"
	"sabreandbullet/scenes/internal/sheet"
	"sabreandbullet/scenes/internal/stage"
	"sabreandbullet/scenes/internal/ui"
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

func (s *Scene) openNewCareer() {
	terms := campaign.Terms{Difficulty: campaign.Normal, Retries: true, Seed: s.stage.NewSeed()}
	s.page = &page{"setup/campaign", audio.Hangar, func(f *ui.Frame) bool { return showNewCareer(f, s.stage, &terms) }}
}

func showNewCareer(f *ui.Frame, st *stage.Stage, terms *campaign.Terms) (left bool) {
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
	body := l.Column(
		faces(f, st.War),
		row("career.name", fieldBox(f, name), f.T("career.about")),
		row("career.difficulty.title", difficulty, f.T("career.difficulty_about."+string(terms.Difficulty))),
		row("career.retries.title", retries, f.T(policy[terms.Retries]+"_about")),
	).Gap(sheet.Margin(f)*0.7).Pad(0, 4)
	begin := startButton(f, f.T("career.begin"), func() {
		id := store.NewID("career")
		st.KeepIn(st.Store.Careers.Put, id, st.War.Begin(*terms).File)
		st.Go(stage.Career{ID: id})
	})
	return sheet.Paper{Title: f.T("career.new"), Width: 800, Body: body, Foot: footOf(f, nil, begin)}.Show(f)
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
