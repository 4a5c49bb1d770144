package career

import (
	"strings"

	"sabreandbullet/game/lang"
	"sabreandbullet/game/store"
	"sabreandbullet/rules/campaign"
	"sabreandbullet/scenes/internal/hud"
	"sabreandbullet/scenes/internal/stage"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view"
	"sabreandbullet/sprites"
)

const aceRowHeight, entryHeight = 104, 70

func (s *Scene) showLogbook(f *ui.Frame, r ui.Rect) {
	f.Panel(r)
	r = r.Inset(22, 20)
	aces := r.CutRight(430)
	r.CutRight(26)
	f.Fit(f.T("career.aces"), aces.CutTop(26), ui.Caption(ui.Sepia))
	for i, ace := range s.stage.War.Aces {
		s.showAce(f, aces.Row(i, len(s.stage.War.Aces), 4), ace)
	}
	f.Fit(f.T("career.tab.logbook"), r.CutTop(26), ui.Caption(ui.Sepia))
	entries := s.career.Logbook
	if len(entries) == 0 {
		f.Label(f.T("career.empty_logbook"), r, ui.Plain(16, ui.Sepia).Centred())
	}
	s.pages.Show(f, r, len(entries), entryHeight, "", func(i int, row ui.Rect) { s.showEntry(f, row, len(entries)-1-i) })
}

func (s *Scene) showEntry(f *ui.Frame, r ui.Rect, i int) {
	entry := &s.career.Logbook[i]
	f.Box(r, 6, ui.PaperShade)
	r = r.Inset(8, 0)
	watch := ui.Button{Control: ui.Control{ID: "watch." + ui.Number(i), Rect: r.CutRight(48).Inset(0, (r.H-46)/2), Tip: ui.Tip{Title: f.T("result.replay")}}, Icon: "film"}
	if !s.stage.Store.Battles.Has(store.ID(entry.Replay)) {
		watch.Why = f.T("career.no_replay")
	}
	if f.Button(watch) {
		s.stage.Watch(store.ID(entry.Replay), stage.Career{ID: s.id})
	}
	hud.Pips(f, r.CutRight(70), "star", 20, entry.Tasks[0], entry.Tasks[1], ui.Amber)
	icon, colour := "close", ui.RedDark
	if entry.Won {
		icon, colour = "check", ui.BlueDark
	}
	f.Icon(icon, r.CutLeft(40).Centre(), 26, colour)
	var crew []string
	for _, service := range entry.Crew {
		crew = append(crew, view.Person{ID: service.Person}.Short(f)+": "+fate(f, service))
	}
	r = r.Inset(4, 4)
	f.Fit(outcomeTitle(f, s.stage.War, entry), r.CutTop(24), ui.Heading(19, ui.Ink))
	f.Paragraph(strings.Join(crew, "; "), r, ui.Plain(12, ui.Sepia))
}

// showAce draws what the squadron knows of an enemy ace, and he of it.
func (s *Scene) showAce(f *ui.Frame, r ui.Rect, ace campaign.Ace) {
	r = r.Inset(0, 4)
	face, grudge := r.CutLeft(min(r.H, 110)*ui.PortraitAspect), s.career.Grudge(ace.ID)
	f.Portrait(ace.ID, sprites.Red, ui.R(face.X, face.Y, face.W, face.W/ui.PortraitAspect))
	r.CutLeft(12)
	f.Fit(view.Person{ID: ace.ID}.Name(f), r.CutTop(24), ui.Heading(20, ui.RedDark))
	record := f.T("career.not_met")
	if grudge != nil {
		record = f.T("career.grudge", lang.Int("downed", len(grudge.DownedBy)), lang.Int("victims", len(grudge.Victims)))
	}
	f.Fit(record, r.CutTop(19), ui.Bold(12.5, ui.Ink))
	text := f.T("person." + ace.ID + ".about")
	for _, talent := range s.career.Lessons(ace) {
		text += " " + f.T("career.learnt", lang.With("name", f.T("talent."+talent+".name")))
	}
	f.Paragraph(text, r, ui.Plain(12.5, ui.Sepia))
}
