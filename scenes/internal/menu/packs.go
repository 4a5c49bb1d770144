package menu

import (
	"cmp"

	"sabreandbullet/audio"
	"sabreandbullet/game/lang"
	"sabreandbullet/game/pack/archive"
	"sabreandbullet/rules/campaign"
	"sabreandbullet/rules/mission"
	"sabreandbullet/scenes/internal/packlist"
	"sabreandbullet/scenes/internal/sheet"
	"sabreandbullet/scenes/internal/stage"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view"
)

var packFiles = wanted{"packs.import", "packs.no_zips", "folder", archive.IsZip}

// NewPacks opens the page of packs.
func NewPacks(st *stage.Stage, route stage.PackList) *Scene {
	s := New(st)
	s.openPacks(route.At, func() { s.page = nil })
	return s
}

// openPacks calls back to open the page that it came from anew, since that lists what packs add.
func (s *Scene) openPacks(at mission.PackID, back func()) {
	p := packlist.Open(s.stage, at)
	p.Import = func() { s.browse(packFiles) }
	p.Play = func(id mission.PackID) { s.openCareerIn(&campaign.Origin{ID: id}) }
	s.page = &page{"packs", audio.Hangar, func(f *ui.Frame) bool {
		if p.Show(f) {
			back()
		}
		return false
	}}
}

func (s *Scene) packsButton(f *ui.Frame, back func()) *ui.Node {
	tip := ui.Tip{Title: f.T("packs.title"), Body: f.T("packs.tip")}
	b := ui.Button{Control: ui.Control{ID: "packs", Label: f.T("packs.title"), Tip: tip}, Size: 14}
	return f.Layout().Button(b).OnPress(func() { s.openPacks("", back) })
}

// careerProgress is a career's chapter, or the pack that it cannot go on without.
func careerProgress(f *ui.Frame, st *stage.Stage, s campaign.Summary) string {
	war := st.Packs.Wars.Of(s.Pack)
	if war == nil {
		name := cmp.Or(view.Localized(f, s.Pack.Title), string(s.Pack.ID))
		return f.T("packs.lacking", lang.With("name", sheet.Wrappable(name)))
	}
	return view.ChapterName(f, war, s.Chapter)
}
