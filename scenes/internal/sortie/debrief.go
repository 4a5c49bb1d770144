package sortie

import (
	"strings"

	"sabreandbullet/game/lang"
	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/campaign"
	"sabreandbullet/rules/stars"
	"sabreandbullet/scenes/internal/hud"
	"sabreandbullet/scenes/internal/quarters"
	"sabreandbullet/scenes/internal/sheet"
	"sabreandbullet/scenes/internal/stage"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view"
	"sabreandbullet/sprites"
)

// Debrief is a battle that is over, and the career as it will be once the player accepts that.
type Debrief struct {
	Fought *stage.Fought
	After  *campaign.Career

	home *quarters.Quarters
}

// NewDebrief recounts the battle of the career's sortie.
func NewDebrief(home *quarters.Quarters, fought *stage.Fought) *Debrief {
	after := home.Career.Recount(fought.Battle, battle.Events(fought.Record.Events()))
	return &Debrief{Fought: fought, After: after, home: home}
}

// Entry is what has come of the battle.
func (d *Debrief) Entry() *campaign.Entry { return &d.After.Logbook[len(d.After.Logbook)-1] }

// Decision is what the player does with a debriefing.
type Decision int

// The decisions.
const (
	Undecided Decision = iota
	Retry
	Watch
	Accept
)

// Show lays the sheet out. result, unless nil, is the stars that the battle has earned.
func (d *Debrief) Show(f *ui.Frame, result *stars.Result) Decision {
	l, entry, war := f.Layout(), d.Entry(), d.After.War()
	o, height := war.Operation(entry.Operation), 104.0
	words := o.Lost
	if entry.Won {
		words = o.Won
	}
	if f.Compact {
		height = 60
	}
	head := l.Row(quarters.Speech(f, quarters.Colonel, view.Localized(f, words), height).AtLeast(280, 0).Grow(2))
	if result != nil && entry.Won {
		head.Add(hud.Stars(f, d.Fought.Mission(), *result).AlignY(ui.Middle).AtLeast(240, 0).Grow(1))
	}
	crew := sheet.Section(f, f.T("sortie.crew"))
	for _, service := range entry.Crew {
		crew.Add(d.service(f, o, service))
	}
	crew.Add(news(f, entry)...)
	told := l.Row(d.account(f).AtLeast(290, 0).Grow(1), crew.AtLeast(290, 0).Grow(1.25)).Gap(sheet.Margin(f)).Wrap()
	body := l.Column(head.Gap(12).Wrap(), gains(f, entry), d.bearing(f), told).Gap(12).Pad(0, 2)
	decision := Undecided
	page := sheet.Paper{Title: Outcome(f, war, entry), Width: 1100, Body: body, NoWayBack: true}
	page.Foot = d.foot(f, &decision)
	sheet.Dim(f)
	page.Show(f)
	return decision
}

func (d *Debrief) foot(f *ui.Frame, decision *Decision) *ui.Node {
	l := f.Layout()
	row := l.Row().Gap(8)
	add := func(b ui.Button, means Decision) {
		b.IconOnly = sheet.Narrow(f)
		button := l.Button(b).OnPress(func() { *decision = means })
		if !b.IconOnly {
			button.Grow(1)
		}
		row.Add(button)
	}
	if d.After.Retries {
		add(ui.Button{Control: ui.Control{ID: "retry", Label: f.T("career.debrief.retry")}, Icon: "undo"}, Retry)
	}
	add(ui.Button{Control: ui.Control{ID: "replay", Label: f.T("result.replay")}, Icon: "film"}, Watch)
	return row.Add(d.home.GoOn(f, f.T("result.go_on"), "", func() { *decision = Accept }).Grow(1))
}

func gains(f *ui.Frame, entry *campaign.Entry) *ui.Node {
	l := f.Layout()
	row := l.Row().Gap(6).Wrap()
	add := func(text string) {
		ground := l.Paint(func(f *ui.Frame, r ui.Rect) { f.Box(r, 5, ui.Slate) })
		row.Add(l.Stack(ground, l.Line(text, ui.Bold(14, ui.Paper).Centred()).Pad(10, 6)).Grow(1))
	}
	if entry.GaveUp {
		add(f.T("career.debrief.earns_nothing"))
	}
	if entry.Front != 0 {
		add(f.T("career.debrief.front", lang.With("n", ui.Signed(entry.Front))))
	}
	if entry.Supplies != 0 {
		add(f.T("career.debrief.supplies", lang.With("n", ui.Signed(entry.Supplies))))
	}
	if entry.Tasks[1] > 0 {
		add(f.T("career.debrief.tasks", lang.Int("n", entry.Tasks[0]), lang.Int("of", entry.Tasks[1])))
	}
	return row
}

// Outcome is an operation's title, and how it went.
func Outcome(f *ui.Frame, war *campaign.Campaign, entry *campaign.Entry) string {
	verdict := "career.debrief.lost"
	if entry.Won {
		verdict = "career.debrief.won"
	} else if entry.GaveUp {
		verdict = "career.debrief.gave_up"
	}
	return f.T(verdict, lang.With("name", hud.MissionTitle(f, war.Mission(entry.Operation))))
}

func news(f *ui.Frame, entry *campaign.Entry) (lines []*ui.Node) {
	tell := func(key string, people ...string) {
		if len(people) > 0 && people[0] != "" {
			text := f.T("career.debrief."+key, lang.With("names", names(f, people, view.Person.Name)))
			lines = append(lines, sheet.Iconed(f, "person", text, ui.Bold(14, ui.BlueDark)))
		}
	}
	tell("freed", entry.Freed...)
	tell("taken", entry.Taken)
	tell("joined", entry.Joined...)
	return lines
}

func names(f *ui.Frame, people []string, form func(view.Person, *ui.Frame) string) string {
	var all []string
	for _, id := range people {
		all = append(all, form(view.Person{ID: id}, f))
	}
	return strings.Join(all, ", ")
}

// Fate is what has come of a seat, in a few words.
func Fate(f *ui.Frame, service campaign.Service) string {
	parts := []string{view.MemberFate(f, service)}
	if service.MachineLost {
		parts = append(parts, f.T("career.debrief.machine_lost"))
	} else if service.Damaged {
		parts = append(parts, f.T("career.debrief.machine_damaged"))
	}
	if service.Kills > 0 {
		parts = append(parts, f.T("career.debrief.kills", lang.Int("n", service.Kills)))
	}
	return strings.Join(parts, " · ")
}

// serviceNote explains a crash, or gives a machine's damage and its price.
func serviceNote(f *ui.Frame, o *campaign.Operation, service campaign.Service) string {
	if service.Crash != "" || !service.Damaged {
		return view.CrashNote(f, service)
	}
	damage := lang.With("damage", strings.ToLower(view.Damage(f, &service.Damage)))
	switch {
	case service.Repair > 0:
		return f.N("career.damage.own", int(service.Repair), damage)
	case o.Lesson != "":
		return f.T("career.damage.lesson", damage)
	}
	return f.T("career.damage.lent", damage)
}

func (d *Debrief) service(f *ui.Frame, o *campaign.Operation, service campaign.Service) *ui.Node {
	l, colour, fate := f.Layout(), ui.Sepia, Fate(f, service)
	if service.Status != campaign.Serving || service.MachineLost {
		colour = ui.RedDark
	}
	name := l.Row(l.Line(view.Person{ID: service.Person}.Name(f), ui.Heading(19, ui.Ink)).Grow(1)).Gap(6)
	if service.Experience > 0 && service.Status != campaign.Dead {
		name.Add(l.Line(f.T("career.debrief.experience", lang.Int("n", service.Experience)), ui.Bold(14, ui.BlueDark)))
	}
	words := l.Column(name, sheet.Marked(f, "fate."+service.Unit, fate, l.Text(fate, ui.Bold(13, colour))))
	if note := serviceNote(f, o, service); note != "" {
		words.Add(sheet.Marked(f, "note."+service.Unit, note, l.Text(note, ui.Plain(13, ui.Ink))))
	}
	for _, medal := range service.Medals {
		title := l.Text(f.T("medal."+medal+".name"), ui.Bold(13, ui.AmberDark)).AlignY(ui.Middle)
		words.Add(l.Row(quarters.Medal(f, d.After.War(), service.Person, medal), title.Grow(1)).Gap(6))
	}
	row := l.Row(quarters.Portrait(f, service.Person, service.Status, 58))
	if !f.Compact {
		row.Add(d.home.Machine(f, service.Type, sprites.Blue, 54).AlignY(ui.Start))
	}
	return ui.Shaded(f, row.Add(words.Grow(1)).Gap(8).PadEach(4, 4, 10, 4))
}
