package menu

import (
	"sabreandbullet/audio"
	"sabreandbullet/game/lang"
	"sabreandbullet/game/store"
	"sabreandbullet/scenes/internal/sheet"
	"sabreandbullet/scenes/internal/stage"
	"sabreandbullet/scenes/internal/ui"
)

// savesPage lists careers, saved games and replays.
type savesPage struct {
	*Scene
	drawer drawer
	pages  pager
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
	l, lists := f.Layout(), map[drawer][]listing{}
	for _, saved := range listings(p.stage) {
		lists[saved.drawer] = append(lists[saved.drawer], saved)
	}
	name := func(d drawer) string { return f.T("saves."+string(d), lang.Int("n", len(lists[d]))) }
	tabs := ui.Segments(f, "list", &p.drawer, []drawer{careers, underWay, finished}, name).OnPress(func() { p.pages = 0 })

	safety := p.stage.Store.Safety()
	list, note, foot := l.Column().Gap(6).Pad(0, 4), safetyNote(f, safety), p.fileButtons(f)
	switch {
	case !f.Compact:
		foot = l.Row(note.Grow(2), foot.Grow(3)).Gap(16)
		note = l.Text(f.T("saves.drop"), ui.Plain(13, ui.Sepia))
	case safety != store.Safe:
		list.Add(note)
		note = nil
	}
	list.Add(p.rows(f, lists[p.drawer]).Grow(1), note)
	// In the narrowest window the buttons would leave no room for the list.
	if f.Bounds.W < 330 {
		list.Add(foot)
		foot = nil
	}
	body := l.Column(tabs, l.Scroll("saves", string(p.drawer)+ui.Number(p.pages), list).Grow(1)).Gap(6).PadEach(0, 4, 0, 0)
	left = sheet.Paper{Title: f.T("saves.title"), Width: 1100, Height: 700, Body: body, Foot: foot}.Show(f)
	p.askToDelete(f)
	return left
}

func (p *savesPage) rows(f *ui.Frame, list []listing) *ui.Node {
	l := f.Layout()
	rows := l.Column().Gap(6)
	if p.drawer == careers {
		b := ui.Button{Control: ui.Control{ID: "new_career", Label: f.T("career.new")}, Icon: "plus"}
		rows.Add(l.Button(b).Width(340).AlignX(ui.Middle).OnPress(p.openNewCareer))
	}
	if len(list) == 0 {
		return rows.Add(sheet.Nothing(f, "film", f.T("saves."+string(p.drawer)+"_none")))
	}
	return rows.Add(p.pages.rows(f, len(list), func(i int) *ui.Node {
		row := l.Row(list[i].about(f).AtLeast(270, 0).Grow(2), p.actions(f, i, list[i]).AtLeast(290, 0).Grow(1))
		return ui.Shaded(f, row.Gap(8).Pad(8, 7).Wrap())
	}))
}

// actions are the buttons of a row.
func (p *savesPage) actions(f *ui.Frame, i int, saved listing) *ui.Node {
	l, st := f.Layout(), p.stage
	button := func(action, icon string) ui.Button {
		control := ui.Control{ID: action + "." + ui.Number(i), Label: f.T("saves." + action)}
		return ui.Button{Control: control, Icon: icon, IconOnly: true, Size: 15}
	}
	main, do := button("continue", "play"), func() { st.PlayOn(saved.id) }
	var watch *ui.Node
	switch {
	case saved.refusal != nil:
		main, do = button("why", "unknown"), func() { st.Refuse(saved.refusal) }
	case saved.battle && saved.over:
		main, do = button("watch", "film"), func() { st.Continue(saved.id) }
	case saved.over:
		main, do = button("open", "book"), func() { st.Continue(saved.id) }
	case saved.battle:
		watch = l.Button(button("watch", "film")).OnPress(func() { st.Watch(saved.id, nil) })
	}
	remove := button("delete", "trash")
	if saved.scored {
		remove.Why = f.T("attempt.scored")
	}
	main.IconOnly, main.Primary, main.Default = false, saved.refusal == nil, i == 0
	if sheet.Narrow(f) {
		main.Icon = ""
	}
	return l.Row(
		l.Button(main).Grow(1).OnPress(do), watch,
		l.Button(button("export", "download")).OnPress(func() { st.Exported(saved.shelf.Export(saved.id)) }),
		l.Button(remove).OnPress(func() { p.doomed = &saved }),
	).Gap(5).AlignY(ui.Middle)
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
	yes := ui.Button{Control: ui.Control{Label: f.T("saves.delete")}, Icon: "trash"}
	body := f.T("saves.delete_body", lang.With("name", name))
	return sheet.Ask(f, sheet.Confirm(f.T("saves.delete_title"), body, yes, f.T("saves.keep")))
}
