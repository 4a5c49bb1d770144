package menu

import (
	"sabreandbullet/audio"
	"sabreandbullet/game/input"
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
	r, left := sheet.Page(f, f.T("career.new"), 860, 640)
	faces := r.CutTop(140).Inset(60, 0)
	for i, member := range st.War.Members {
		f.Portrait(member.ID, sprites.Blue, faces.Column(i, len(st.War.Members), 0).Inset(0, 4))
	}
	r.CutTop(8)
	start := ui.Control{ID: "start", Rect: r.CutBottom(72).Inset(r.W/2-120, 0).Move(0, -6), Label: f.T("career.begin"), Key: input.Commit, Default: true}
	row := func(key, about string) ui.Rect {
		line := r.CutTop(100)
		f.Label(about, line.CutRight(line.W/2-20).Inset(0, 10).Move(0, -4), ui.Plain(14, ui.Sepia))
		line.CutRight(24)
		return option(f, line, key)
	}
	name := row("career.name", f.T("career.about"))
	f.Box(name, 5, ui.PaperShade)
	f.Field(ui.Field{Control: ui.Control{ID: "name", Rect: name, Label: f.T("career.squadron")}, Text: &terms.Name, Limit: longestName, Style: ui.Bold(16, ui.Ink)})
	ui.SegmentsIn(f, "difficulty", row("career.difficulty.title", f.T("career.difficulty_about."+string(terms.Difficulty))), &terms.Difficulty, campaign.Difficulties(),
		func(d campaign.Difficulty) string { return f.T("career.difficulty." + string(d)) })
	policy := map[bool]string{true: "career.retries.yes", false: "career.retries.no"}
	ui.SegmentsIn(f, "retries", row("career.retries.title", f.T(policy[terms.Retries]+"_about")), &terms.Retries, []bool{true, false}, func(b bool) string { return f.T(policy[b]) })
	if f.Poster(ui.Button{Control: start}, ui.LiveryOf(sprites.Blue)) {
		id := store.NewID("career")
		st.KeepIn(st.Store.Careers.Put, id, st.War.Begin(*terms).File)
		st.Go(stage.Career{ID: id})
	}
	return left
}
