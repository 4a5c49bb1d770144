package menu

import (
	"errors"

	"sabreandbullet/audio"
	"sabreandbullet/game/input"
	"sabreandbullet/game/lang"
	"sabreandbullet/rules/document"
	"sabreandbullet/scenes/internal/sheet"
	"sabreandbullet/scenes/internal/stage"
	"sabreandbullet/scenes/internal/ui"
)

const saveRowHeight = 78

// savesPage lists careers, saved games and replays.
type savesPage struct {
	*Scene
	drawer drawer
	pages  sheet.Pager
	// doomed is what the player is being asked about deleting.
	doomed *listing
}

// NewSaves opens the page of saved games and replays, at the one last played.
func NewSaves(st *stage.Stage) *Scene {
	s := New(st)
	s.openSaves()
	return s
}

func (s *Scene) openSaves() {
	s.stage.Store.Refresh()
	if all := listings(s.stage); len(all) > 0 {
		s.openSavesAt(all[0].drawer)
	} else {
		s.openSavesAt(underWay)
	}
}

func (s *Scene) openSavesAt(d drawer) {
	s.page = &page{"saves", audio.Title, (&savesPage{Scene: s, drawer: d}).show}
}

// unfinished is the title's entry for what was last played, if any goes on.
func (s *Scene) unfinished(f *ui.Frame) []entry {
	for _, saved := range listings(s.stage) {
		if saved.refusal == nil && !saved.over {
			title, _, progress := saved.words(f)
			return []entry{{id: "continue", icon: "play", note: title + " · " + progress, open: func() { s.stage.Continue(saved.id) }}}
		}
	}
	return nil
}

func (p *savesPage) show(f *ui.Frame) (left bool) {
	r, left := sheet.Page(f, f.T("saves.title"), 1100, 700)
	p.showImport(f, r, anyFiles)
	p.showBackup(f, r.CutBottom(54))
	lists := map[drawer][]listing{}
	for _, saved := range listings(p.stage) {
		lists[saved.drawer] = append(lists[saved.drawer], saved)
	}
	if ui.SegmentsIn(f, "list", r.CutTop(44).Inset(r.W/8, 0), &p.drawer, []drawer{careers, underWay, finished}, func(d drawer) string {
		return f.T("saves."+string(d), lang.Int("n", len(lists[d])))
	}) {
		p.pages = sheet.Pager{}
	}
	r.CutTop(10)
	if p.drawer == careers && f.Button(ui.Button{Control: ui.Control{ID: "new_career", Rect: r.CutTop(56).Inset(r.W/3, 4), Label: f.T("career.new")}, Icon: "plus"}) {
		p.openNewCareer()
	}
	list := lists[p.drawer]
	if len(list) == 0 {
		showNothing(f, r, "film", f.T("saves."+string(p.drawer)+"_none"))
	}
	p.pages.Show(f, r, len(list), saveRowHeight, f.T("saves.drop"), func(i int, row ui.Rect) { p.showRow(f, row, i, list[i]) })
	p.askToDelete(f)
	return left
}

func (p *savesPage) showRow(f *ui.Frame, r ui.Rect, i int, saved listing) {
	f.Box(r, 6, ui.PaperShade)
	r = r.Inset(12, 0)
	place := func(action string, width float64) ui.Control {
		box := r.CutRight(width+6).Inset(3, (r.H-48)/2)
		return ui.Control{ID: action + "." + ui.Number(i), Rect: box, Tip: ui.Tip{Title: f.T("saves." + action)}}
	}
	if f.Button(ui.Button{Control: place("delete", 48), Icon: "trash"}) {
		p.doomed = &saved
	}
	if f.Button(ui.Button{Control: place("export", 48), Icon: "download"}) {
		p.stage.Exported(saved.shelf.Export(saved.id))
	}
	main, width, icon := "continue", 224.0, "play"
	switch {
	case saved.refusal != nil:
		main, icon = "why", "unknown"
	case saved.battle && saved.over:
		main, icon = "watch", "film"
	case saved.over:
		main, icon = "open", "book"
	case saved.battle:
		if width = 170; f.Button(ui.Button{Control: place("watch", 48), Icon: "film"}) {
			p.stage.Watch(saved.id, nil)
		}
	}
	b := ui.Button{Control: place(main, width), Icon: icon, Primary: saved.refusal == nil}
	b.Label, b.Tip, b.Default = b.Tip.Title, ui.Tip{}, i == 0
	pressed := f.Button(b)
	if saved.refusal == nil {
		saved.draw(f, r)
		if pressed && saved.over {
			p.stage.Continue(saved.id)
		} else if pressed {
			p.stage.PlayOn(saved.id)
		}
		return
	}
	why := f.T("saves.unreadable")
	if errors.Is(saved.refusal, document.ErrNewer) {
		why = f.T("saves.newer")
	}
	if pressed {
		p.stage.Refuse(saved.refusal)
	}
	f.Icon("warning", r.CutLeft(machinesWidth).Centre(), 34, ui.RedDark)
	twoLines(f, r, saved.id.File(), why)
}

func (p *savesPage) askToDelete(f *ui.Frame) {
	if p.doomed == nil {
		return
	}
	name := p.doomed.id.File()
	if p.doomed.refusal == nil {
		title, _, progress := p.doomed.words(f)
		name = title + " · " + progress + " · " + savedWhen(f, p.doomed.saved)
	}
	choice := confirmDeletion(f, name)
	if choice == 0 {
		p.doomed.shelf.Delete(p.doomed.id)
	}
	if choice != sheet.NoChoice {
		p.doomed = nil
	}
}

// confirmDeletion returns 0 if the player agrees.
func confirmDeletion(f *ui.Frame, name string) int {
	return sheet.Ask(f, sheet.Dialog{
		Title: f.T("saves.delete_title"),
		Body:  f.T("saves.delete_body", lang.With("name", name)),
		Choices: []ui.Button{
			{Control: ui.Control{ID: "confirm.yes", Label: f.T("saves.delete")}, Icon: "trash"},
			{Control: ui.Control{ID: "confirm.no", Label: f.T("saves.keep"), Key: input.Back, Default: true}, Primary: true},
		},
	})
}

// showNothing stands in for an empty list.
func showNothing(f *ui.Frame, r ui.Rect, icon, text string) {
	r = ui.Around(r.Centre().Add(ui.Pt(0, -20)), 480, 170)
	f.Icon(icon, r.CutTop(90).Centre(), 64, ui.PaperEdge)
	f.Paragraph(text, r, ui.Plain(16, ui.Sepia).Centred())
}
