package editor

import (
	"cmp"

	"sabreandbullet/audio"
	"sabreandbullet/game/store"
	"sabreandbullet/rules/draft"
	"sabreandbullet/rules/generator"
	"sabreandbullet/rules/mission"
	"sabreandbullet/scenes/internal/games"
	"sabreandbullet/scenes/internal/hud"
	"sabreandbullet/scenes/internal/sheet"
	"sabreandbullet/scenes/internal/stage"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view"
)

// lobby is the page from which a draft is begun or taken up.
type lobby struct {
	stage *stage.Stage
	// over, unless nil, takes the page's place.
	over func(f *ui.Frame) (left bool)
}

func newLobby(st *stage.Stage) *lobby {
	st.Store.Refresh()
	return &lobby{stage: st}
}

func (*lobby) Status() string     { return "editor/start" }
func (*lobby) Update(f *ui.Frame) { f.Sound.Music(audio.Hangar) }
func (*lobby) Close()             {}

func (p *lobby) Show(f *ui.Frame) {
	f.Fill(f.Bounds.Inset(-1, -1).Corners(), ui.Slate)
	if p.over != nil {
		if f.Modal(); p.over(f) {
			p.over = nil
		}
		return
	}
	st := p.stage
	var blank, made []*ui.Node
	card := func(id, label, note, icon string, do func()) *ui.Node {
		o := option{Control: ui.Control{ID: id, Label: label}, note: note, icon: icon, do: do}
		return o.card(f, func() {})
	}
	for _, game := range []mission.Game{mission.Dogfight, mission.Pursuit} {
		name, icon := f.T("game."+string(game)), games.Of(game).Icon
		blank = append(blank, card("new."+string(game), name, f.T("editor.blank_note."+string(game)), icon, func() {
			st.Edit(draft.New(game, st.Catalogue, st.NewSeed()))
		}))
		made = append(made, card("generate."+string(game), name, f.T("editor.generated_note"), "dice", func() {
			p.offerTasks(f, game)
		}))
	}
	existing := card("existing", f.T("editor.any_mission"), f.T("editor.any_mission_note"), "folder", func() {
		p.offerMissions(f)
	})
	body := f.Layout().Column(p.drafts(f),
		sheet.Section(f, f.T("editor.blank"), tiles(f, 270, blank...)),
		sheet.Section(f, f.T("editor.generated"), tiles(f, 270, made...)),
		sheet.Section(f, f.T("editor.existing"), existing),
	).Gap(14).Pad(0, 6)
	if (sheet.Paper{Title: f.T("editor.title"), Width: listWidth, Body: body}).Show(f) {
		st.Go(stage.Mission{})
	}
}

// drafts is nil if there are none.
func (p *lobby) drafts(f *ui.Frame) *ui.Node {
	l := f.Layout()
	var rows []*ui.Node
	for i, e := range p.stage.Store.Drafts.Entries() {
		o := option{Control: ui.Control{ID: "draft." + ui.Number(i), Label: e.ID.File()}, icon: "warning"}
		o.note, o.do = sheet.Wrappable(f.Reason(e.Refusal)), func() { p.stage.Go(stage.Editor{ID: e.ID}) }
		if s := e.Summary; e.Refusal == nil {
			o.Label = cmp.Or(view.Localized(f, s.Title), f.T("game."+string(s.Game)))
			o.icon, o.note = games.Of(s.Game).Icon, s.Saved.Local().Format(f.T("saves.date")+", 15:04")
		}
		discard := ui.Button{Control: ui.Control{ID: "discard." + ui.Number(i), Label: f.T("editor.discard")}}
		discard.Icon, discard.IconOnly = "trash", true
		bin := l.Button(discard).Width(ui.Finger).Height(ui.Finger).AtLeast(ui.Finger, 0).AlignY(ui.Middle)
		bin.OnPress(func() { p.askToDiscard(e.ID, o.Label) })
		rows = append(rows, l.Row(o.card(f, func() {}).Grow(1), bin).Gap(6))
	}
	if rows == nil {
		return nil
	}
	return sheet.Section(f, f.T("editor.drafts"), rows...)
}

func (p *lobby) askToDiscard(id store.ID, title string) {
	p.over = func(f *ui.Frame) bool {
		yes := ui.Button{Control: ui.Control{Label: f.T("editor.discard")}}
		answer := sheet.Ask(f, sheet.Confirm(f.T("editor.discard_title"), title, yes, f.T("saves.keep")))
		if answer == 0 {
			p.stage.Store.Drafts.Delete(id)
		}
		return answer != sheet.NoChoice
	}
}

func (p *lobby) offerTasks(f *ui.Frame, game mission.Game) {
	const middling = 2
	st, tasks := p.stage, list{title: f.T("editor.generated")}
	for _, even := range []bool{false, true} {
		for _, task := range st.Generator.Tasks(game, even) {
			key := "task." + string(task)
			o := option{Control: ui.Control{ID: key, Label: f.T(key + ".name")}, note: f.T(key + ".about")}
			o.do = func() {
				request := generator.Request{Game: game, Seed: st.NewSeed(), Danger: middling, Task: task, Even: even}
				request.Stock = true
				if made, err := st.Generator.Generate(request); err != nil {
					st.Refuse(err)
				} else {
					st.EditCopy(made.Mission)
				}
			}
			tasks.options = append(tasks.options, o)
		}
	}
	p.over = tasks.show
}

func (p *lobby) offerMissions(f *ui.Frame) {
	st, all := p.stage, list{title: f.T("editor.existing")}
	add := func(m *mission.Mission, note string, do func()) {
		control := ui.Control{ID: "mission." + ui.Number(len(all.options)), Label: brief(hud.MissionTitle(f, m))}
		all.options = append(all.options, option{Control: control, note: note, icon: games.Of(m.Game).Icon, do: do})
	}
	for _, file := range st.Store.Missions() {
		if d, err := draft.Open(file.Name, file.Data, st.Catalogue); err == nil {
			add(d.Now().Mission, file.Name, func() { st.Edit(d, nil) })
		}
	}
	for _, m := range st.PackMissions() {
		add(m.Mission, brief(view.Localized(f, m.Pack)), func() { st.EditCopy(m.Mission) })
	}
	for _, o := range st.War.Operations {
		m := st.War.Mission(o.ID)
		add(m, f.T("title.campaign"), func() { st.EditCopy(m) })
	}
	for _, id := range st.Catalogue.Scenarios {
		if m, err := st.Catalogue.ReadScenario(st.Content, id); err == nil {
			add(m, f.T("title.theatres"), func() { st.EditCopy(m) })
		}
	}
	p.over = all.show
}
