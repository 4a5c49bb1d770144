package editor

import (
	"cmp"
	"slices"
	"strings"

	"sabreandbullet/game/background"
	"sabreandbullet/game/input"
	"sabreandbullet/game/lang"
	"sabreandbullet/rules/draft"
	"sabreandbullet/scenes/internal/sheet"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view"
)

// panel is the form of the thing that is picked.
type panel struct {
	*Scene
	// folds is set in a window so small that the panel shows only while it is open.
	folds, open bool
	unfolded    map[draft.Group]bool
	// language is that of the texts being written.
	language lang.Language
	caret    int
	typedAt  float64

	// fields are those of a thing in a version.
	fields  []draft.Field
	thing   draft.Path
	version *draft.Version
}

// onTheMap heads the list of units and places, in the form of the whole mission.
const onTheMap draft.Group = "map"

// cut takes the panel's place off the room for the map. On an upright phone, what is not on the map takes all of it.
func (p *panel) cut(f *ui.Frame, room *ui.Rect) ui.Rect {
	offMap := slices.Contains([]draft.Thing{draft.Whole, draft.Objective, draft.Trigger}, p.draft.Picked.Thing())
	switch p.folds = f.Compact; {
	case !p.folds:
		return room.CutRight(400)
	case !p.open:
		return ui.Rect{}
	case room.W > room.H:
		return room.CutRight(min(room.W*0.52, 400))
	case offMap && sheet.Narrow(f):
		return room.CutBottom(room.H)
	}
	return room.CutBottom(room.H * 0.56)
}

func (p *panel) show(f *ui.Frame, r ui.Rect, remarks []remark) {
	l, d := f.Layout(), p.draft
	if p.version != d.Now() || p.thing != d.Picked {
		p.fields, p.version, p.thing = d.Form(), d.Now(), d.Picked
	}
	body := l.Column().Gap(7).Pad(0, 5)
	for i, remark := range remarks {
		if remark.thing == d.Picked {
			line := sheet.Iconed(f, "warning", remark.text, ui.Bold(13, remark.ink()))
			body.Add(sheet.Marked(f, "problem."+ui.Number(i), remark.text, line))
		}
	}
	body.Add(p.about(f))
	p.addGroup(f, body, draft.Chief)
	p.addOwn(f, body, remarks)
	for i, field := range p.fields {
		if field.Group != draft.Chief && (i == 0 || field.Group != p.fields[i-1].Group) {
			p.addGroup(f, body, field.Group)
		}
	}
	if d.Picked == "" {
		p.addContents(f, body)
	}
	f.Block(r)
	f.Fill(r.Corners(), ui.Paper)
	f.Outline(r.Corners(), 1.6, ui.Ink)
	page := l.Column(p.head(f), l.Scroll("form", string(d.Picked), body).Grow(1)).Gap(4)
	page.Show(r.Inset(min(r.W/28, 14), 6))
}

func (r remark) ink() ui.Colour {
	if r.mistake {
		return ui.RedDark
	}
	return ui.Mix(ui.AmberDark, ui.Ink, 0.3)
}

// head is nil for the whole mission where room is short.
func (p *panel) head(f *ui.Frame) *ui.Node {
	l, d := f.Layout(), p.draft
	if d.Picked == "" && f.Compact {
		return nil
	}
	title := l.Paint(func(f *ui.Frame, r ui.Rect) {
		name, style := p.nameOf(f, d.Picked), ui.Heading(min(r.W/7, 22), ui.Ink).Centred()
		f.Landmark("picked", string(d.Picked), r.Centre())
		ui.Say(f, name)
		f.Fit(fitted(f, name, r.W, style), r, style)
	}).Height(ui.Finger)
	if d.Picked == "" {
		return title
	}
	back := newCommand(f, "whole", "chevron-left", "", func() { d.Picked = "" })
	return l.Row(p.icon(f, back), title.Grow(1), p.icon(f, newCommand(f, "remove", "trash", "", d.Remove))).Gap(4)
}

// about is nil for a thing that explains itself.
func (p *panel) about(f *ui.Frame) *ui.Node {
	l, thing := f.Layout(), p.draft.Picked
	if key := "editor.about." + string(thing.Thing()); f.Has(key) {
		return l.Text(f.T(key), ui.Plain(13, ui.Sepia))
	}
	if thing.Thing() == draft.Objective {
		return sheet.Iconed(f, "flag", p.gist(f, thing), ui.Bold(14, ui.BlueDark))
	}
	return nil
}

func (p *panel) button(f *ui.Frame, c *command) *ui.Node {
	if f.Bounds.W < 300 {
		c.Icon = ""
	}
	return p.node(f, c).Height(ui.ChoiceHeight(f))
}

// addOwn adds what a thing has beside its fields.
func (p *panel) addOwn(f *ui.Frame, body *ui.Node, remarks []remark) {
	d, l := p.draft, f.Layout()
	switch {
	case d.Picked == "":
		languages := ui.Stepper(f, "language", &p.language, f.Languages.All, f.Languages.Name)
		body.Add(row(f, f.T("editor.language"), languages), caption(f, "editor.objectives"))
		if p.addScript(f, body, draft.Objectives, len(d.Now().Objectives), remarks); len(d.Now().Objectives) == 0 {
			body.Add(l.Text(f.T("editor.no_objectives"), ui.Plain(13, ui.Sepia)))
		}
		body.Add(p.button(f, newCommand(f, "add_objective", "plus", "", func() { p.offerGoals(f) })))
		body.Add(caption(f, "editor.triggers"))
		p.addScript(f, body, draft.Triggers, len(d.Now().Triggers), remarks)
		body.Add(p.button(f, newCommand(f, "add_trigger", "plus", "", func() { p.addTrigger(f) })), l.Space().Height(4))
	case d.Routed():
		body.Add(p.button(f, p.toolCommand(f, draft.AddWaypoint)))
	case d.Picked.Thing() == draft.Stretch:
		const metres = 50
		from := metres * d.Picked.Index()
		where := f.T("editor.stretch_at", lang.Int("from", from), lang.Int("to", from+metres))
		body.Add(ui.Arrows(f, "stretch", l.Line(where, ui.Bold(14, ui.Ink).Centred()), func(by int) {
			if next, found := d.Neighbour(by); found {
				p.deed = func() { p.pick(next) }
			}
		}))
		if _, found := d.Neighbour(1); found {
			body.Add(p.button(f, newCommand(f, "spread", "step", "", func() { d.Spread(); p.pick(d.Picked) })))
		}
	}
}

func caption(f *ui.Frame, key string) *ui.Node {
	return f.Layout().Text(f.T(key), ui.Caption(ui.Sepia)).PadEach(0, 8, 0, 0)
}

// wayTo is the card that picks a thing.
func (p *panel) wayTo(f *ui.Frame, thing draft.Path) option {
	control := ui.Control{ID: "thing." + string(thing), Label: p.nameOf(f, thing)}
	return option{Control: control, do: p.later(func() { p.pick(thing) })}
}

func (p *panel) addScript(f *ui.Frame, body *ui.Node, list draft.Path, count int, remarks []remark) {
	for i := range count {
		thing := list.Item(i)
		o := p.wayTo(f, thing)
		o.note = p.gist(f, thing)
		if at := slices.IndexFunc(remarks, func(r remark) bool { return r.thing == thing }); at >= 0 {
			o.icon, o.note, o.on = "warning", remarks[at].text, true
		}
		body.Add(o.card(f, func() {}))
	}
}

// addContents lists the units and places, for whoever would rather not find them on the map.
func (p *panel) addContents(f *ui.Frame, body *ui.Node) {
	if !p.addFold(f, body, onTheMap, f.T("editor.on_the_map")) {
		return
	}
	add := func(thing draft.Path, icon string, picture func(*ui.Frame, ui.Rect)) {
		o := p.wayTo(f, thing)
		o.icon, o.picture = icon, picture
		body.Add(o.card(f, func() {}))
	}
	for _, u := range p.draft.Units() {
		add(u.Path, "", p.machine(u.Type, u.Side))
	}
	for _, site := range p.draft.Sites() {
		if site.Path != "" {
			add(site.Path, "flag", nil)
		}
	}
}

// addFold adds a heading that can be pressed, and reports whether what is under it shows.
func (p *panel) addFold(f *ui.Frame, body *ui.Node, group draft.Group, title string) bool {
	l, open, icon := f.Layout(), p.unfolded[group], "chevron-right"
	if open {
		icon = "chevron-down"
	}
	face := l.Paint(func(f *ui.Frame, r ui.Rect) {
		feel, fill := f.Use(ui.Control{ID: "group." + string(group), Rect: r, Label: title}), ui.PaperShade
		if feel.Hot {
			fill = ui.AmberLight
		}
		f.Box(r, 5, fill)
		if f.FocusRing(r, feel); feel.Fired {
			p.unfolded[group] = !open
		}
	})
	heading := sheet.Iconed(f, icon, title, ui.Bold(14, ui.Ink)).Pad(8, 4).AlignY(ui.Middle)
	body.Add(l.Stack(face, heading).AtLeast(0, ui.ChoiceHeight(f)))
	return open
}

func (p *panel) addGroup(f *ui.Frame, body *ui.Node, group draft.Group) {
	switch key := "editor.group." + string(group); group {
	case draft.Chief:
	case draft.When, draft.Then:
		body.Add(caption(f, key))
	default:
		if !p.addFold(f, body, group, f.T(key)) {
			return
		}
	}
	for _, field := range p.fields {
		if field.Group == group {
			body.Add(p.field(f, field))
		}
	}
	if group == draft.Land {
		body.Add(p.button(f, newCommand(f, "reseed", "dice", "", func() { p.draft.Reseed(p.stage.NewSeed()) })))
	}
}

// row sets a label before its control, or in a narrow panel over it.
func row(f *ui.Frame, label string, control *ui.Node) *ui.Node {
	l := f.Layout()
	name := l.Text(label, ui.Bold(13, ui.Sepia))
	if f.Bounds.W < 300 {
		return l.Column(name, control).Gap(2)
	}
	return l.Row(name.Width(112).AtLeast(112, 0).AlignY(ui.Middle), control.Width(1).Grow(1)).Gap(6)
}

func (p *panel) field(f *ui.Frame, field draft.Field) *ui.Node {
	l, key := f.Layout(), labelKey(f, field)
	control := ui.Control{ID: "field." + field.Key, Label: f.T(key)}
	if control.Tip.Title = control.Label; f.Has(key + "_tip") {
		control.Tip.Body = f.T(key + "_tip")
	}
	choose := func(word string) func() { return p.later(func() { p.refuse(f, p.draft.Choose(field, word)) }) }
	switch {
	case field.Input == draft.Line, field.Input == draft.Prose:
		return p.text(f, field, control)
	case field.Input == draft.Flag:
		o := option{Control: control, on: field.Word == "true", do: choose("true")}
		if o.Tip = (ui.Tip{}); o.on {
			o.do = choose("false")
		}
		return tick(f, o)
	case field.Key == "side":
		word, name := field.Word, func(side string) string { return p.wording(f, field, side) }
		sides := ui.Segments(f, control.ID, &word, []string{"blue", "red"}, name)
		return row(f, control.Label, sides.OnPress(func() { choose(word)() }))
	}
	name, words := control.Label, []string{p.wording(f, field, field.Word)}
	if len(field.Words) > 0 {
		words = nil
		for _, word := range field.Words {
			words = append(words, p.wording(f, field, word))
		}
	}
	control.Label = brief(strings.Join(words, ", "))
	value := l.Button(ui.Button{Control: control, Size: 14}).Height(ui.ChoiceHeight(f)).AtLeast(ui.Finger, 0)
	value.OnPress(p.later(func() { p.offerChoices(field, name) }))
	if field.Input == draft.Number && field.Word != "" {
		value = ui.Arrows(f, control.ID, value, func(by int) {
			p.deed = func() { p.refuse(f, p.draft.Step(field, by)) }
		})
	}
	return row(f, name, value)
}

// tick is a card with a box that shows whether it is on.
func tick(f *ui.Frame, o option) *ui.Node {
	l := f.Layout()
	box := l.Paint(func(f *ui.Frame, r ui.Rect) {
		f.Edge(ui.Around(r.Centre(), 20, 20), 4, 1.6, ui.Ink)
		if o.on {
			f.Icon("check", r.Centre(), 16, ui.Ink)
		}
	})
	words := l.Text(o.Label, ui.Bold(14, ui.Ink)).AlignY(ui.Middle).Grow(1)
	return sheet.Card(f, o.Control, o.on, l.Row(box.Width(24).AtLeast(24, 0), words).Gap(8).Pad(9, 4), o.do)
}

func (p *panel) text(f *ui.Frame, field draft.Field, control ui.Control) *ui.Node {
	const longestName, longestText = 40, 2000
	box := ui.TextBox{Control: control, Text: field.Word, Limit: longestName, Caret: &p.caret}
	if field.Input == draft.Prose {
		box.Text, box.Limit = field.Text[string(p.language)], longestText
	}
	// Another language's text is there to be translated.
	box.Blank = cmp.Or(view.Localized(f, field.Text), f.T("editor.type_here"))
	box.Changed = func(text string) {
		p.typedAt, p.deed = f.Time, func() { p.draft.Type(field, string(p.language), text) }
	}
	if field.Input == draft.Line {
		return row(f, control.Label, box.Node(f))
	}
	l := f.Layout()
	return l.Column(l.Text(control.Label, ui.Bold(13, ui.Sepia)), box.Node(f)).Gap(2)
}

// offerChoices opens the list of all that a field can be given, once that has been worked out aside.
func (p *panel) offerChoices(field draft.Field, title string) {
	var job background.Latest[draft.Path, []string]
	var words []string
	asked, ready := p.draft.Now(), false
	p.over = func(f *ui.Frame) bool {
		if !ready && !f.Drawing() {
			words, ready = job.Ask(field.Path, func(pause func()) []string { return asked.Choices(field, pause) })
		}
		if !ready {
			return f.Take(input.Back)
		}
		// A list of several stays open while its field changes.
		at := slices.IndexFunc(p.fields, func(now draft.Field) bool { return now.Path == field.Path })
		return at < 0 || p.choices(f, p.fields[at], title, words).show(f)
	}
}

func (p *panel) choices(f *ui.Frame, field draft.Field, title string, words []string) list {
	choices := list{title: title, short: field.Input == draft.Number, several: field.Input == draft.SomeOf}
	for _, word := range words {
		o := option{Control: ui.Control{ID: "option." + cmp.Or(word, "none"), Label: p.wording(f, field, word)}}
		o.on = word == field.Word && !choices.several || slices.Contains(field.Words, word)
		o.do = p.later(func() { p.refuse(f, p.draft.Choose(field, word)) })
		p.illustrate(f, field, word, &o)
		choices.options = append(choices.options, o)
	}
	return choices
}
