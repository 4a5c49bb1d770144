// Package sortie holds the two sheets round a squadron's battle: the briefing, at which the crew is chosen, and the
// debriefing. Like package quarters, they need a career and not the story that it is in.
package sortie

import (
	"slices"
	"strings"

	"sabreandbullet/game/lang"
	"sabreandbullet/rules/campaign"
	"sabreandbullet/rules/mission"
	"sabreandbullet/scenes/internal/games"
	"sabreandbullet/scenes/internal/hud"
	"sabreandbullet/scenes/internal/hud/skyhud"
	"sabreandbullet/scenes/internal/quarters"
	"sabreandbullet/scenes/internal/sheet"
	"sabreandbullet/scenes/internal/sketch"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view"
	"sabreandbullet/scenes/internal/view/region"
	"sabreandbullet/sprites"
)

// Briefing is an operation's map, and the crew that is being chosen for it.
type Briefing struct {
	Operation *campaign.Operation
	Crew      []campaign.Seat

	home    *quarters.Quarters
	sketch  *sketch.Sketch
	posts   []campaign.Post
	preview *mission.Mission
	story   *view.Story
}

// Brief begins with a crew. The sketch is the caller's to close.
func Brief(home *quarters.Quarters, s *sketch.Sketch, id campaign.OperationID, crew []campaign.Seat) *Briefing {
	war := home.Career.War()
	b := &Briefing{Operation: war.Operation(id), Crew: slices.Clone(crew), home: home, sketch: s, posts: war.Posts(id)}
	b.refresh()
	return b
}

func (b *Briefing) refresh() {
	b.preview = b.home.Career.Preview(b.Operation.ID, b.Crew)
	b.story = games.Of(b.preview.Game).Story(b.preview)
}

// Show reports whether the player has sent the crew out, or has left. more, unless nil, goes with the objectives.
func (b *Briefing) Show(f *ui.Frame, more *ui.Node) (start, left bool) {
	l, label := f.Layout(), f.T("sky.fly")
	if kind, _ := games.Of(b.preview.Game).Kind(b.preview); kind == "road" || kind == "water" {
		label = f.T("road.begin")
	}
	crew := sheet.Section(f, f.T("career.crew"))
	for i := range b.Crew {
		crew.Add(b.seat(f, i))
	}
	if luck := b.home.Career.Mess.Luck; luck != 0 {
		text := f.T("sortie.luck", lang.With("n", ui.Signed(luck)))
		crew.Add(sheet.Marked(f, "luck", text, sheet.Iconed(f, "star", text, ui.Bold(13.5, ui.BlueDark))))
	}
	page := sheet.Paper{Title: hud.MissionTitle(f, b.preview), Width: 1380, Height: 780}
	goOut, ground := sheet.Start(f, label, func() { start = true }), b.Map(f).AtLeast(0, 180)
	// In a small window the story comes last, since it has just been read in the orders.
	switch {
	case sheet.Low(f):
		people := l.Scroll("crew", "", l.Column(crew, b.enemy(f), more, b.Situation(f)).Gap(12).Pad(0, 2))
		page.Body = l.Row(
			l.Scroll("ground", "", l.Column(ground.AtLeast(0, 130), b.Objectives(f)).Gap(6)).Width(1).Grow(1),
			l.Column(people.Grow(1), goOut).Gap(4).Width(1).Grow(1.2),
		).Gap(10)
	case f.Bounds.W < 940:
		page.Body = l.Column(crew, b.Objectives(f), ground, b.enemy(f), more, b.Situation(f)).Gap(12).Pad(0, 2)
		page.Foot = sheet.Foot(f, nil, goOut)
	default:
		tasks := l.Row(b.Objectives(f).Grow(1), l.Stack(more).Grow(1)).Gap(12)
		people := l.Scroll("crew", "", l.Column(crew, b.Situation(f), b.enemy(f)).Gap(14).Pad(0, 2))
		page.Body = l.Row(
			l.Scroll("ground", "", l.Column(ground, tasks).Gap(10)).Width(1).Grow(3),
			l.Column(people.Grow(1), sheet.Foot(f, nil, goOut)).Width(1).Grow(2.4),
		).Gap(24)
	}
	sheet.Dim(f)
	left = page.Show(f)
	return start, left
}

// Map is the sketch of the operation, in whatever height is left. Too little shows nothing.
func (b *Briefing) Map(f *ui.Frame) *ui.Node {
	const least = 110
	return f.Layout().Paint(func(f *ui.Frame, r ui.Rect) {
		if r.H >= least {
			f.Landmark("sketch", "", r.Centre())
			b.sketch.Draw(f, r, b.preview, b.home.Stage.Settings.Units)
		}
	}).Pad(1, 1).Grow(1)
}

// Situation is the colonel's story of the operation, and what the past has made of it.
func (b *Briefing) Situation(f *ui.Frame) *ui.Node {
	l, career, story := f.Layout(), b.home.Career, view.Localized(f, b.preview.Briefing)
	if missing := career.Missing(); missing != nil {
		story = f.T("career.missing", lang.With("name", view.Person{ID: missing.ID}.Name(f))) + " " + story
	}
	ui.Say(f, hud.MissionTitle(f, b.preview), story)
	body := ui.Plain(15.5, ui.Ink)
	if f.Compact {
		body.Size = 14
	}
	column := l.Column(l.Text(story, body)).Gap(6)
	for _, change := range career.Changes(b.Operation.ID) {
		if len(change.Text) > 0 {
			column.Add(sheet.Iconed(f, "bulb", view.Localized(f, change.Text), ui.Bold(13.5, ui.BlueDark)))
		}
	}
	if leg := b.Operation.Journey; leg != nil {
		text := f.T("career.journey", lang.With("from", region.TownName(f, leg.From)))
		column.Add(sheet.Iconed(f, "fork", text, ui.Plain(13.5, ui.Sepia)))
	}
	return column
}

// Objectives lists the squadron's.
func (b *Briefing) Objectives(f *ui.Frame) *ui.Node {
	list := f.Layout().Column().Gap(4)
	for i, o := range b.preview.Objectives {
		switch text := b.story.Wording(f, i); {
		case o.Side != mission.Blue:
		case o.Optional:
			list.Add(sheet.Iconed(f, "star", text, ui.Plain(14, ui.Sepia)))
		default:
			list.Add(sheet.Marked(f, "aim."+ui.Number(i), text, sheet.Iconed(f, "flag", text, ui.Bold(14, ui.Ink))))
		}
	}
	return list
}

// enemy is the aces and the machines that the other side is known to have; nil if it has none.
func (b *Briefing) enemy(f *ui.Frame) *ui.Node {
	l := f.Layout()
	known := slices.DeleteFunc(b.preview.Units(), func(u mission.Unit) bool {
		return u.Side != mission.Red || b.preview.HeldBack(u.ID)
	})
	if len(known) == 0 {
		return nil
	}
	var types []string
	count := map[string]int{}
	for _, u := range known {
		if count[u.Type]++; count[u.Type] == 1 {
			types = append(types, u.Type)
		}
	}
	machines, size := l.Row().Gap(6).Wrap(), 72.0
	if f.Compact {
		size = 44
	}
	for _, machine := range types {
		name := b.home.MachineName(f, machine)
		if count[machine] > 1 {
			name += " ×" + ui.Number(count[machine])
		}
		row := l.Row(b.home.Machine(f, machine, sprites.Red, size), l.Line(name, ui.Bold(13, ui.Ink)))
		machines.Add(ui.Shaded(f, row.Gap(4).PadEach(4, 3, 10, 3)))
	}
	level := lang.With("level", f.T("commander."+string(b.preview.Red)))
	section := sheet.Section(f, f.T("career.opponent", level), machines)
	for _, ace := range b.home.Career.War().Aces {
		if slices.ContainsFunc(known, func(u mission.Unit) bool { return u.Person == ace.ID }) {
			section.Add(quarters.Ace(f, b.home.Career, ace))
		}
	}
	return section
}

func (b *Briefing) seat(f *ui.Frame, i int) *ui.Node {
	const least = 250
	id, career := "seat."+ui.Number(i), b.home.Career
	post, seat, others := b.posts[i], &b.Crew[i], slices.Delete(slices.Clone(b.Crew), i, i+1)
	person := ui.Arrows(f, id+".person", b.person(f, id+".person", seat.Person), func(by int) {
		seat.Person = ui.Cycle(career.PeopleFor(post, others), seat.Person, by)
		b.refresh()
	})
	machine := b.machine(f, id+".machine", post, seat.Machine)
	if !post.Issued {
		machine = ui.Arrows(f, id+".machine", machine, func(by int) {
			seat.Machine = ui.Cycle(career.MachinesFor(post, others), seat.Machine, by)
			b.refresh()
		})
	}
	both := f.Layout().Row(person.AtLeast(least, 0).Grow(1), machine.AtLeast(least, 0).Grow(1))
	return ui.Shaded(f, both.Gap(6).Pad(4, 4).Wrap())
}

// seated is who or what is in a seat. Between arrows on the narrowest screens it does without its picture.
func seated(f *ui.Frame, control ui.Control, picture *ui.Node, detail string) *ui.Node {
	l := f.Layout()
	if f.Bounds.W < 320 {
		picture = nil
	}
	words := quarters.TwoLines(f, control.Label, detail).Width(1).Grow(1)
	return l.Stack(sheet.Tipped(f, control), l.Row(picture, words).Gap(6))
}

func (b *Briefing) person(f *ui.Frame, id, person string) *ui.Node {
	control, detail := ui.Control{ID: id, Label: f.T("career.from_depot")}, f.T("career.ordinary")
	if m := b.home.Career.Member(person); m != nil {
		about := []string{quarters.CrashWarning(f, m)}
		for _, talent := range append([]string{b.home.Career.War().Gift(m.ID)}, m.Talents...) {
			if talent != "" {
				about = append(about, f.T("talent."+talent+".name")+".")
			}
		}
		control.Label, detail = view.Person{ID: m.ID}.Short(f), quarters.Condition(f, b.home.Career, m)
		control.Tip = ui.Tip{
			Title: view.Person{ID: m.ID}.Name(f), Body: strings.Join(about, " "), Rows: skyhud.TraitRows(f, m.Traits),
		}
	}
	return seated(f, control, quarters.Face(f, person, sprites.Blue, 54).AlignY(ui.Middle), detail)
}

func (b *Briefing) machine(f *ui.Frame, id string, post campaign.Post, index int) *ui.Node {
	machine, detail := campaign.Machine{Type: post.Type}, f.T("career.borrowed")
	if post.Issued {
		detail = f.T("career.issued")
	} else if index != campaign.Borrowed {
		machine = b.home.Career.Machines[index]
		detail = b.home.MachineState(f, &machine)
	}
	control := ui.Control{ID: id, Label: b.home.MachineName(f, machine.Type), Tip: b.home.MachineTip(f, &machine)}
	return seated(f, control, b.home.Machine(f, machine.Type, sprites.Blue, 46), detail)
}
