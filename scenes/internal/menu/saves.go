package menu

import (
	"errors"
	"path/filepath"

	"sabreandbullet/audio"
	"sabreandbullet/game/input"
	"sabreandbullet/game/lang"
	"sabreandbullet/game/store"
	"sabreandbullet/rules/document"
	"sabreandbullet/scenes/internal/hud"
	"sabreandbullet/scenes/internal/stage"
	"sabreandbullet/scenes/internal/ui"
)

const saveRowHeight = 78

// savesPage lists saved games and replays.
type savesPage struct {
	stage *stage.Stage
	// finished shows the battles that are over in place of those that go on.
	finished bool
	pages    pager
	// doomed is the battle that the player is being asked about deleting.
	doomed *savedBattle
	picker *picker
}

// NewSaves opens the page of saved games and replays, at the one last saved.
func NewSaves(st *stage.Stage) *Scene {
	s := New(st)
	s.openSaves()
	return s
}

func (s *Scene) openSaves() {
	p := &savesPage{stage: s.stage}
	if entries := s.stage.Store.Battles.Entries(); len(entries) > 0 {
		p.finished = isOver(entries[0])
	}
	s.page = &page{"saves", audio.Title, p.show}
}

// unfinished is the title's entry for the battle last played, if any goes on.
func (s *Scene) unfinished(f *ui.Frame) []entry {
	for _, saved := range s.stage.Store.Battles.Entries() {
		if saved.Refusal == nil && !isOver(saved) {
			note := battleTitle(f, saved.Summary) + " · " + progress(f, saved.Summary)
			return []entry{{id: "continue", icon: "play", note: note, open: func() { s.stage.Continue(saved.ID) }}}
		}
	}
	return nil
}

func (p *savesPage) show(f *ui.Frame) (left bool) {
	if p.picker != nil {
		if p.picker.show(f, p.stage) {
			p.picker = nil
		}
		return false
	}
	r := hud.Sheet(f, f.T("saves.title"), 1100, 700)
	left = hud.BackButton(f, ui.R(r.X, r.Y-54, 130, 36))
	if f.Button(ui.Button{Control: ui.Control{ID: "import", Rect: ui.R(r.Right()-170, r.Y-54, 170, 36), Label: f.T("saves.import")}, Icon: "upload"}) {
		if folder, paths := p.stage.Store.Pick(); folder != "" {
			p.picker = &picker{folder: folder, paths: paths}
		}
	}
	lists := map[bool][]savedBattle{}
	for _, saved := range p.stage.Store.Battles.Entries() {
		lists[isOver(saved)] = append(lists[isOver(saved)], saved)
	}
	tabs := map[bool]string{false: "saves.going", true: "saves.over"}
	if ui.Segments(f, "list", r.CutTop(44).Inset(r.W/5, 0), &p.finished, []bool{false, true}, func(over bool) string {
		return f.T(tabs[over], lang.Int("n", len(lists[over])))
	}) {
		p.pages = pager{}
	}
	r.CutTop(10)
	list := lists[p.finished]
	if len(list) == 0 {
		showNothing(f, r, "film", f.T(tabs[p.finished]+"_none"))
	}
	p.pages.show(f, r, len(list), saveRowHeight, f.T("saves.drop"), func(i int, row ui.Rect) { p.showRow(f, row, i, list[i]) })
	p.askToDelete(f)
	return left
}

func (p *savesPage) showRow(f *ui.Frame, r ui.Rect, i int, saved savedBattle) {
	f.Box(r, 6, ui.PaperShade)
	r = r.Inset(12, 0)
	shelf, why := p.stage.Store.Battles, ""
	if errors.Is(saved.Refusal, document.ErrNewer) {
		why = f.T("saves.newer")
	} else if saved.Refusal != nil {
		why = f.T("saves.unreadable")
	}
	place := func(action string, width float64) ui.Control {
		box := r.CutRight(width+6).Inset(3, (r.H-48)/2)
		return ui.Control{ID: action + "." + ui.Number(i), Rect: box, Tip: ui.Tip{Title: f.T("saves." + action)}}
	}
	if f.Button(ui.Button{Control: place("delete", 48), Icon: "trash"}) {
		p.doomed = &saved
	}
	if f.Button(ui.Button{Control: place("export", 48), Icon: "download"}) {
		p.stage.Exported(shelf.Export(saved.ID))
	}
	main, width, icon := "watch", 224.0, "film"
	if !isOver(saved) && why == "" {
		if f.Button(ui.Button{Control: place("watch", 48), Icon: "film"}) {
			p.stage.Watch(saved.ID)
		}
		main, width, icon = "continue", 170, "play"
	}
	if why == "" {
		b := ui.Button{Control: place(main, width), Icon: icon, Primary: true}
		if b.Label, b.Tip, b.Default = b.Tip.Title, (ui.Tip{}), i == 0; f.Button(b) {
			p.stage.Continue(saved.ID)
		}
		drawBattle(f, r, saved.Summary, shelf.Unwritten(saved.ID))
		return
	}
	b := ui.Button{Control: place("why", width), Icon: "unknown"}
	if b.Label, b.Tip = b.Tip.Title, (ui.Tip{}); f.Button(b) {
		p.stage.Refuse(saved.Refusal)
	}
	f.Icon("warning", r.CutLeft(machinesWidth).Centre(), 34, ui.RedDark)
	twoLines(f, r, saved.ID.File(), why)
}

func (p *savesPage) askToDelete(f *ui.Frame) {
	if p.doomed == nil {
		return
	}
	name := p.doomed.ID.File()
	if summary := p.doomed.Summary; p.doomed.Refusal == nil {
		name = battleTitle(f, summary) + " · " + progress(f, summary) + " · " + savedWhen(f, summary.Saved)
	}
	choice := hud.Ask(f, hud.Dialog{Title: f.T("saves.delete_title"), Body: f.T("saves.delete_body", lang.With("name", name)), Choices: []ui.Button{
		{Control: ui.Control{ID: "confirm.yes", Label: f.T("saves.delete")}, Icon: "trash"},
		{Control: ui.Control{ID: "confirm.no", Label: f.T("saves.keep"), Key: input.Back, Default: true}, Primary: true},
	}})
	if choice == 0 {
		p.stage.Store.Battles.Delete(p.doomed.ID)
	}
	if choice != hud.NoChoice {
		p.doomed = nil
	}
}

// picker offers the files in the exchange folder, where the system has no picker to lend.
type picker struct {
	folder string
	paths  []string
	pages  pager
}

func (p *picker) show(f *ui.Frame, st *stage.Stage) (left bool) {
	r := hud.Sheet(f, f.T("saves.import"), 860, 600)
	left = hud.BackButton(f, ui.R(r.X, r.Y-54, 130, 36))
	head := r.CutTop(36)
	f.Icon("folder", head.CutLeft(34).Centre(), 22, ui.Sepia)
	f.Fit(p.folder, head, ui.Plain(14, ui.Sepia).OfName())
	if len(p.paths) == 0 {
		showNothing(f, r, "folder", f.T("saves.no_files"))
	}
	p.pages.show(f, r, len(p.paths), 54, f.T("saves.drop"), func(i int, row ui.Rect) {
		file := store.File{Name: filepath.Base(p.paths[i])}
		if f.Button(ui.Button{Control: ui.Control{ID: "file." + ui.Number(i), Rect: row, Label: file.Name, Default: i == 0}, Icon: "film", Typed: true}) {
			file.Data, file.Err = document.ReadFile(p.paths[i])
			st.ImportPicked(file)
			left = true
		}
	})
	return left
}
