// Package packlist is the page on which packs are listed, imported, switched, exported and removed.
package packlist

import (
	"cmp"
	"runtime"
	"slices"
	"strings"

	"sabreandbullet/game/lang"
	"sabreandbullet/game/pack"
	"sabreandbullet/rules/datafile"
	"sabreandbullet/rules/mission"
	"sabreandbullet/scenes/internal/sheet"
	"sabreandbullet/scenes/internal/stage"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view"
	"sabreandbullet/sprites"
)

const (
	mostPictured = 12
	mostRemarks  = 40
)

// parts are in the order in which they are told.
var parts = []pack.Part{
	pack.AnOperation, pack.AMission, mission.AnAircraft, mission.AVehicle, mission.APerson, mission.ATalent,
	mission.ACourse, pack.ALanguage,
}

// Page is the page of packs.
type Page struct {
	// Import asks the player for a file, and Play leads to a new career in a pack's campaign.
	Import func()
	Play   func(mission.PackID)

	stage    *stage.Stage
	picked   int
	opened   bool
	removing bool
}

// Open opens the page, at a pack if it has the id.
func Open(st *stage.Stage, at mission.PackID) *Page {
	picked := slices.IndexFunc(st.Packs.All, func(one stage.Installed) bool { return at != "" && one.ID == at })
	return &Page{stage: st, picked: max(picked, 0), opened: picked >= 0}
}

// Show lays the page out, and reports whether the player has left it.
func (p *Page) Show(f *ui.Frame) (left bool) {
	all := p.stage.Packs.All
	if len(all) == 0 {
		body := f.Layout().Column(sheet.Nothing(f, "folder", f.T("packs.none")), p.whereTheyGo(f)).Gap(12).Pad(0, 4)
		return sheet.Paper{Title: f.T("packs.title"), Width: 680, Body: body, Foot: p.fileButtons(f)}.Show(f)
	}
	p.picked = min(p.picked, len(all)-1)
	index := sheet.Index{Title: f.T("packs.title"), Width: 1040, Height: 660, ListWidth: 330}
	index.Pick = func(i int) { p.picked = i }
	for i, one := range all {
		control := ui.Control{ID: "pack." + ui.Number(i), Label: titleOf(f, one)}
		b := ui.Button{Control: control, On: i == p.picked, Size: 15}
		b.Icon, b.Note = p.standing(f, one)
		index.List = append(index.List, b)
	}
	index.ListFoot = f.Layout().Column(p.fileButtons(f)).Gap(6)
	if !f.Compact {
		index.ListFoot.Add(p.whereTheyGo(f))
	}
	one := all[p.picked]
	index.Entry, index.EntryFoot = p.entry(f, one), p.actions(f, one)
	left = index.Show(f, &p.opened)
	p.askToRemove(f, one)
	return left
}

func titleOf(f *ui.Frame, one stage.Installed) string {
	return sheet.Wrappable(cmp.Or(view.Localized(f, one.Title), one.From.Name))
}

func (p *Page) standing(f *ui.Frame, one stage.Installed) (icon, words string) {
	switch {
	case len(p.stage.Packs.Mistakes(one)) > 0:
		return "warning", f.T("packs.faulty")
	case p.stage.Packs.IsOn(one):
		return "check", f.T("packs.on")
	}
	return "minus", f.T("packs.off")
}

func (p *Page) whereTheyGo(f *ui.Frame) *ui.Node {
	words := f.T("packs.drop")
	if runtime.GOOS != "js" {
		words = f.T("packs.folder", lang.With("where", sheet.Wrappable(p.stage.Store.PackFolder())))
	}
	return f.Layout().Text(words, ui.Plain(12, ui.Sepia))
}

// button is named by what is under packs.ID in the catalogue.
func button(f *ui.Frame, id, icon string) ui.Button {
	b := ui.Button{Control: ui.Control{ID: id, Label: f.T("packs." + id)}, Size: 14}
	if !sheet.Narrow(f) {
		b.Icon = icon
	}
	return b
}

func (p *Page) fileButtons(f *ui.Frame) *ui.Node {
	l, packs := f.Layout(), &p.stage.Packs
	add, again := button(f, "import", "upload"), button(f, "reread", "undo")
	add.Primary, add.Default = len(packs.All) == 0, len(packs.All) == 0
	if packs.Busy() {
		add.Label, add.Why, again.Why = f.T("packs.reading"), f.T("packs.reading"), f.T("packs.reading")
	}
	row := l.Row(l.Button(add).Grow(1).OnPress(p.Import)).Gap(6)
	// A browser has no folder in which a pack could change.
	if runtime.GOOS != "js" {
		again.Icon, again.IconOnly = "rotate-right", true
		again.Tip = ui.Tip{Title: again.Label, Body: f.T("packs.reread_tip")}
		row.Add(l.Button(again).OnPress(func() { packs.Reread(nil) }))
	}
	return row
}

func (p *Page) entry(f *ui.Frame, one stage.Installed) *ui.Node {
	l, mistakes, size := f.Layout(), p.stage.Packs.Mistakes(one), 28.0
	if f.Compact {
		size = 22
	}
	entry := l.Column(l.Text(titleOf(f, one), ui.Heading(size, ui.Ink))).Gap(10).Pad(0, 4)
	if one.Author != "" {
		entry.Add(l.Text(sheet.Wrappable(one.Author), ui.Bold(14, ui.Sepia)))
	}
	if about := view.Localized(f, one.About); about != "" {
		entry.Add(l.Text(sheet.Wrappable(about), ui.Plain(15, ui.Ink)))
	}
	entry.Add(p.onOff(f, one))
	if one.Sound() {
		entry.Add(sheet.Section(f, f.T("packs.holds"), p.gallery(f, one), contents(f, one)))
	}
	return entry.Add(
		remarks(f, "mistakes", mistakes, ui.RedDark), remarks(f, "warnings", one.Warnings, ui.Sepia),
	)
}

func (p *Page) onOff(f *ui.Frame, one stage.Installed) *ui.Node {
	l, on := f.Layout(), p.stage.Packs.IsOn(one)
	if one.Given {
		return sheet.Iconed(f, "check", f.T("packs.given"), ui.Plain(14, ui.Sepia))
	}
	lever := ui.Switch(f, "on", &on).OnPress(func() { p.stage.Packs.Switch(one, on) })
	about := f.T("packs.switch_about")
	if len(p.stage.Packs.Mistakes(one)) > 0 {
		about = f.T("packs.faulty_about")
	}
	words := l.Text(about, ui.Plain(13, ui.Sepia)).AlignY(ui.Middle)
	return l.Row(lever.AtLeast(180, 0).AlignY(ui.Middle).Grow(1), words.AtLeast(240, 0).Grow(3)).Gap(10).Wrap()
}

func contents(f *ui.Frame, one stage.Installed) *ui.Node {
	var lines []string
	counts := one.Counts()
	for _, part := range parts {
		if counts[part] > 0 {
			lines = append(lines, f.N("packs.part."+string(part), counts[part]))
		}
	}
	words := cmp.Or(strings.Join(lines, " · "), f.T("packs.empty"))
	ui.Say(f, words)
	return sheet.Marked(f, "contents", words, f.Layout().Text(words, ui.Bold(14, ui.BlueDark)))
}

// gallery pictures a pack's machines and people; nil unless it is in play, since only then are its drawings at hand.
func (p *Page) gallery(f *ui.Frame, one stage.Installed) *ui.Node {
	if !slices.Contains(p.stage.Packs.InPlay, one.Pack) {
		return nil
	}
	l, size := f.Layout(), 112.0
	if f.Compact {
		size = 76
	}
	var cards []*ui.Node
	for _, a := range one.Additions {
		if name, paint := p.pictureOf(f, a); paint != nil && len(cards) < mostPictured {
			caption := l.Text(sheet.Wrappable(name), ui.Bold(13, ui.Ink).Centred())
			cards = append(cards, ui.Shaded(f, l.Column(l.Paint(paint).Height(size), caption).Gap(2).Pad(6, 6)).Width(size+34))
		}
	}
	if cards == nil {
		return nil
	}
	return l.Row(cards...).Gap(6).Wrap().AlignX(ui.Start)
}

func (p *Page) pictureOf(f *ui.Frame, a mission.Addition) (name string, paint func(*ui.Frame, ui.Rect)) {
	pose := func(r ui.Rect) ui.Pose { return ui.Pose{At: r.Centre(), Size: r.H} }
	switch a.Sort {
	case mission.AnAircraft:
		return f.T("aircraft." + a.ID + ".name"), func(f *ui.Frame, r ui.Rect) {
			f.Aircraft(a.ID, sprites.Blue, sprites.Painted, pose(r))
		}
	case mission.AVehicle:
		vehicle, _ := p.stage.Catalogue.VehicleType(a.ID)
		return f.T("vehicle." + a.ID + ".name"), func(f *ui.Frame, r ui.Rect) {
			f.Vehicle(cmp.Or(vehicle.Art, a.ID), sprites.Blue, sprites.Painted, pose(r))
		}
	case mission.APerson:
		person, _ := p.stage.Catalogue.Person(a.ID)
		return view.Person{ID: a.ID}.Short(f), func(f *ui.Frame, r ui.Rect) {
			f.Portrait(a.ID, view.PaintOf(person.Side), r)
		}
	default:
		return "", nil
	}
}

// remarks is nil if there are none.
func remarks(f *ui.Frame, id string, list []*datafile.Error, colour ui.Colour) *ui.Node {
	if len(list) == 0 {
		return nil
	}
	section := sheet.Section(f, f.T("packs."+id))
	for i, remark := range list[:min(len(list), mostRemarks)] {
		words := f.Reason(remark)
		line := sheet.Iconed(f, "warning", sheet.Wrappable(words), ui.Plain(14, colour))
		section.Add(sheet.Marked(f, id+"."+ui.Number(i), words, line))
	}
	if more := len(list) - mostRemarks; more > 0 {
		section.Add(f.Layout().Text(f.T("packs.more", lang.Int("n", more)), ui.Plain(14, colour)))
	}
	return section
}

func (p *Page) actions(f *ui.Frame, one stage.Installed) *ui.Node {
	l, packs := f.Layout(), &p.stage.Packs
	export, remove := button(f, "export", "download"), button(f, "remove", "trash")
	if !one.Readable() {
		export.Why = f.T("packs.faulty")
	}
	if one.From.Folder != "" {
		remove.Why = f.T("packs.yours", lang.With("where", sheet.Wrappable(one.From.Folder)))
	}
	row := l.Row(
		l.Button(export).Grow(1).OnPress(func() { packs.Export(one) }),
		l.Button(remove).Grow(1).OnPress(func() { p.removing = true }),
	).Gap(6).Wrap()
	if one.War != nil && slices.Contains(packs.Wars, one.War) {
		play := button(f, "play", "flag")
		play.Primary, play.Default = true, true
		row.Add(l.Button(play).Grow(1).OnPress(func() { p.Play(one.ID) }))
	}
	return row
}

func (p *Page) askToRemove(f *ui.Frame, one stage.Installed) {
	if !p.removing {
		return
	}
	body := f.T("packs.remove_body", lang.With("name", titleOf(f, one)))
	yes := ui.Button{Control: ui.Control{Label: f.T("packs.remove")}, Icon: "trash"}
	choice := sheet.Ask(f, sheet.Confirm(f.T("packs.remove_title"), body, yes, f.T("saves.keep")))
	if p.removing = choice == sheet.NoChoice; choice == 0 {
		p.stage.Packs.Remove(one)
		p.opened = false
	}
}
