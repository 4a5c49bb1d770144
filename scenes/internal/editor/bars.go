package editor

import (
	"cmp"
	"slices"

	"sabreandbullet/game/input"
	"sabreandbullet/game/lang"
	"sabreandbullet/rules/draft"
	"sabreandbullet/scenes/internal/hud"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view"
)

// command is a button of a bar or a menu.
type command struct {
	ui.Button
	do func()
}

func newCommand(f *ui.Frame, id, icon string, key input.Action, do func()) *command {
	control := ui.Control{ID: id, Label: f.T("editor." + id), Key: key}
	if tip := "editor." + id + "_tip"; f.Has(tip) {
		control.Tip = ui.Tip{Title: control.Label, Body: f.T(tip)}
	}
	return &command{ui.Button{Control: control, Icon: icon, Size: 14}, do}
}

func (s *Scene) node(f *ui.Frame, c *command) *ui.Node {
	return f.Layout().Button(c.Button).OnPress(s.later(c.do))
}

func (s *Scene) icon(f *ui.Frame, c *command) *ui.Node {
	c.IconOnly = true
	return s.node(f, c).Width(ui.Finger).AtLeast(ui.Finger, 0)
}

// cutBars takes the bars off the window. Only an upright phone has one at the foot.
func cutBars(f *ui.Frame, room *ui.Rect) (top, bottom ui.Rect) {
	const compact, roomy, oneBar = ui.Finger + 8, 62, 520
	if !f.Compact {
		return room.CutTop(roomy), bottom
	}
	if room.W < oneBar {
		bottom = room.CutBottom(compact)
	}
	return room.CutTop(compact), bottom
}

// commands are all that the bars can have.
type commands struct{ leave, undo, redo, add, form, remarks, save, share, trial, more, play *command }

func (s *Scene) commands(f *ui.Frame, remarks []remark) (c commands) {
	d := s.draft
	c.leave = newCommand(f, "leave", "chevron-left", "", s.leave)
	c.undo = newCommand(f, "undo", "undo", input.Undo, func() { s.travel(d.Undo) })
	c.redo = newCommand(f, "redo", "redo", input.Danger, func() { s.travel(d.Redo) })
	c.add = newCommand(f, "add", "plus", "", func() { s.offerTools(f) })
	c.form = newCommand(f, "form", "log", "", func() { s.panel.open, s.board.seeking = !s.panel.open, true })
	c.remarks = newCommand(f, "remarks", "check", "", func() { s.offerRemarks(f, remarks) })
	c.save = newCommand(f, "save", "folder", "", func() { s.saveAndSay(f) })
	c.share = newCommand(f, "share", "upload", "", func() { s.stage.ShareMission(s.fileName(), d.File()) })
	c.trial = newCommand(f, "trial", "dice", "", s.openTrial)
	c.play = newCommand(f, "play", "play", input.Commit, s.play)
	c.play.Primary, c.form.On, c.add.On = true, s.panel.open, s.board.tool != ""
	if !d.CanUndo() {
		c.undo.Why = f.T("editor.nothing_to_undo")
	}
	if !d.CanRedo() {
		c.redo.Why = f.T("editor.nothing_to_redo")
	}
	switch mistakes := d.Now().Mistakes; {
	case len(mistakes) > 0:
		why := f.T("editor.mend_first", lang.With("detail", s.reason(f, mistakes[0].Cause)))
		c.play.Why, c.share.Why, c.trial.Why = why, why, why
		c.remarks.Label = f.T("editor.mistakes", lang.Int("n", len(mistakes)))
	case len(remarks) > 0:
		c.remarks.Label = f.T("editor.warnings", lang.Int("n", len(remarks)))
	default:
		c.remarks.Label = f.T("editor.sound")
		c.remarks.do = func() { s.tell(f, f.T("editor.sound")) }
	}
	if len(remarks) > 0 {
		c.remarks.Icon, c.remarks.On = "warning", true
	}
	all := newCommand(f, "show_all", "centre", "", func() { s.board.showAll(); s.panel.open = false })
	rest := []*command{c.save, c.share, c.trial, all}
	c.more = newCommand(f, "more", "menu", input.Menu, func() { s.offerCommands(f.T("editor.more"), rest) })
	return c
}

func (s *Scene) travel(through func()) {
	through()
	s.board.seeking = true
}

func (s *Scene) showBars(f *ui.Frame, top, bottom ui.Rect, remarks []remark) {
	c, l := s.commands(f, remarks), f.Layout()
	icon := func(c *command) *ui.Node { return s.icon(f, c) }
	// named has its label if the window is so wide.
	named := func(c *command, from float64) *ui.Node {
		if f.Bounds.W < from {
			return icon(c)
		}
		if f.Bounds.W < from+160 {
			c.Icon = ""
		}
		return s.node(f, c)
	}
	bar := func(r ui.Rect, nodes ...*ui.Node) {
		f.Block(r)
		f.Fill(r.Corners(), ui.Ink)
		l.Row(nodes...).Gap(min(r.W/60, 6)).Show(ui.Around(r.Centre(), r.W-min(r.W/30, 20), ui.Finger))
	}
	switch title := s.heading(f); {
	case bottom.H > 0:
		bar(top, icon(c.leave), title, icon(c.undo), icon(c.redo), icon(c.more))
		wide := func(c *command) *ui.Node { return named(c, 350).Grow(1) }
		bar(bottom, wide(c.add), wide(c.form), icon(c.remarks), wide(c.play))
	case f.Compact:
		bar(top, icon(c.leave), named(c.add, 620), named(c.form, 620), title,
			icon(c.undo), icon(c.redo), icon(c.remarks), icon(c.more), named(c.play, 0))
	default:
		bar(top, icon(c.leave), title, icon(c.undo), icon(c.redo), named(c.remarks, 0), l.Space().Width(10),
			named(c.save, 0), named(c.share, 0), named(c.trial, 0), named(c.play, 0).Width(170))
	}
}

// heading is the mission's title over the state of its file, as far as there is room.
func (s *Scene) heading(f *ui.Frame) *ui.Node {
	state := ""
	if s.draft.Unsaved() {
		state = f.T("editor.unsaved")
	} else if s.draft.Name != "" {
		state = f.T("editor.saved", lang.With("name", s.draft.Name))
	}
	return f.Layout().Paint(func(f *ui.Frame, r ui.Rect) {
		f.Landmark("state", state, r.Centre())
		if r = r.Inset(6, 0); r.W < 90 {
			return
		}
		line := func(text string, box ui.Rect, style ui.Style) { f.Fit(fitted(f, text, box.W, style), box, style) }
		if state != "" {
			line(state, r.CutBottom(18), ui.Plain(12, ui.Brass))
		}
		line(hud.MissionTitle(f, s.draft.Now().Mission), r, ui.Heading(19, ui.Paper))
	}).Grow(1)
}

// showNews says at the foot of some room what has just been refused, or else what can be done.
func (s *Scene) showNews(f *ui.Frame, room ui.Rect) {
	text, fill := s.board.hint(f), ui.Paper
	if f.Time < s.newsUntil {
		text, fill = s.news, ui.AmberLight
	} else if s.over != nil || s.panel.folds && s.panel.open {
		return
	}
	if text == "" {
		return
	}
	ui.Say(f, text)
	l := f.Layout()
	slip := l.Paint(func(f *ui.Frame, r ui.Rect) {
		f.Landmark("hint", text, r.Centre())
		f.Slip(r, fill)
	})
	l.Stack(slip, l.Text(text, ui.Bold(13, ui.Ink).Centred()).Pad(12, 7)).AlignX(ui.Middle).AlignY(ui.End).
		Show(room.Inset(8, 10))
}

var toolIcons = map[draft.Tool]string{
	draft.AddTarget: "crosshair", draft.AddCloud: "cloud", draft.AddPlace: "flag", draft.AddFront: "shield",
	draft.AddRoad: "bend", draft.AddSideRoad: "fork", draft.AddHazard: "warning", draft.AddSetPiece: "train",
	draft.AddWaypoint: "bend",
}

func (s *Scene) toolCommand(f *ui.Frame, tool draft.Tool) *command {
	c := newCommand(f, "tool."+string(tool), cmp.Or(toolIcons[tool], s.board.look().unitIcon), "", func() {
		if f.LeavePanel(); s.board.tool == tool {
			s.board.tool = ""
		} else {
			s.board.tool, s.panel.open = tool, false
		}
	})
	c.On = s.board.tool == tool
	return c
}

func (s *Scene) toolCommands(f *ui.Frame) (all []*command) {
	for _, tool := range s.draft.Tools() {
		all = append(all, s.toolCommand(f, tool))
	}
	return all
}

// showPalette lays the tools and the camera's buttons over the map, where there is room for them.
func (s *Scene) showPalette(f *ui.Frame, port ui.Rect) (width float64) {
	if !view.Cramped(f) {
		b, at := &s.board, ui.R(port.Right()-ui.Finger-12, port.Y+12, ui.Finger, ui.Finger)
		for _, c := range []*command{
			{hud.Tool(f, "zoom_in", "zoom-in", ""), func() { b.camera.ZoomBy(2) }},
			{hud.Tool(f, "zoom_out", "zoom-out", ""), func() { b.camera.ZoomBy(-2) }},
			newCommand(f, "show_all", "centre", input.Centre, b.showAll),
		} {
			if c.Rect, at = at, at.Move(0, ui.Finger+6); f.MapButton(c.Button) {
				c.do()
			}
		}
	}
	if f.Compact {
		return 0
	}
	l := f.Layout()
	tools := l.Column(l.Line(f.T("editor.add"), ui.Caption(ui.Brass).Centred())).Gap(6).Pad(10, 10)
	for i, c := range s.toolCommands(f) {
		c.Key = input.Slot(i + 1)
		tools.Add(s.node(f, c).Height(ui.Finger))
	}
	palette := l.Stack(l.Paint((*ui.Frame).DarkPanel), tools).AlignX(ui.Start).AlignY(ui.Start)
	palette.Show(port.Inset(10, 10))
	return palette.Rect().Right() - port.X
}

func (s *Scene) offerTools(f *ui.Frame) {
	script := []*command{
		newCommand(f, "add_objective", "star", "", func() { s.offerGoals(f) }),
		newCommand(f, "add_trigger", "bulb", "", func() { s.addTrigger(f) }),
	}
	s.offerCommands(f.T("editor.add"), slices.Concat(s.toolCommands(f), script))
}

func (s *Scene) offerCommands(title string, all []*command) {
	var options []option
	for _, c := range all {
		options = append(options, option{Control: c.Control, icon: c.Icon, on: c.On, do: s.later(c.do)})
	}
	s.over = list{title: title, options: options}.show
}

func (s *Scene) offerRemarks(f *ui.Frame, remarks []remark) {
	var options []option
	for i, r := range remarks {
		control := ui.Control{ID: "remark." + ui.Number(i), Label: s.nameOf(f, r.thing)}
		pick := func() { s.pick(r.thing) }
		options = append(options, option{Control: control, note: r.text, icon: "warning", do: pick})
	}
	s.over = list{title: f.T("editor.remarks"), options: options}.show
}

func (s *Scene) offerGoals(f *ui.Frame) {
	kinds, refusal := s.draft.Goals()
	if s.refuse(f, refusal); refusal != nil {
		return
	}
	var options []option
	for _, kind := range kinds {
		control := ui.Control{ID: "goal." + string(kind), Label: f.T("editor.goal." + string(kind))}
		add := s.later(func() {
			s.refuse(f, s.draft.AddObjective(kind))
			s.pick(s.draft.Picked)
		})
		options = append(options, option{Control: control, note: f.T("editor.goal_note." + string(kind)), do: add})
	}
	s.over = list{title: f.T("editor.add_objective"), options: options}.show
}

func (s *Scene) addTrigger(f *ui.Frame) {
	s.refuse(f, s.draft.AddTrigger())
	s.pick(s.draft.Picked)
}
