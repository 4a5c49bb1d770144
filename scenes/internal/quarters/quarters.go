// Package quarters is where a squadron lives between its battles: its people and their promotions, the hangar, the
// mess, and the roll of those who served. Its pages know a career and nothing of the story that it is in, so any
// mode that has a career can show them. Each is a node for the caller to place, or else a sheet over the screen.
package quarters

import (
	"cmp"
	"errors"
	"fmt"

	"sabreandbullet/rules/campaign"
	"sabreandbullet/scenes/internal/sheet"
	"sabreandbullet/scenes/internal/stage"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view"
)

// Quarters shows a career's people and machines.
type Quarters struct {
	Stage  *stage.Stage
	Career *campaign.Career
	// Keep saves the career.
	Keep func()

	// member and machine are what is picked on their pages.
	member, machine int
	// promoting are the members whose promotions are being offered, one after another.
	promoting []string
	// talent is the one that is picked in the promotion on show.
	talent   string
	mess     mess
	question *question
	// wentOn is when a sheet was last put away, or the first was shown.
	wentOn float64
}

// Do saves the career after something that the rules had allowed.
func (q *Quarters) Do(err error) {
	if err != nil {
		panic(fmt.Sprintf("quarters: the rules refused what they had allowed: %v", err))
	}
	q.Keep()
}

// Interlude names the sheet that waits for the player before all else; "" if there is none.
func (q *Quarters) Interlude() string {
	switch {
	case len(q.Career.Mess.Mourning) > 0:
		return "memorial"
	case q.Career.Mess.Due != nil || q.mess.answered != nil:
		return "mess"
	case q.promotee() != nil:
		return "promotion"
	}
	return ""
}

// ShowInterlude shows that sheet.
func (q *Quarters) ShowInterlude(f *ui.Frame) {
	switch q.Interlude() {
	case "memorial":
		q.showMemorial(f, q.Career.Member(q.Career.Mess.Mourning[0]))
	case "mess":
		q.showMess(f)
	case "promotion":
		q.showPromotion(f, q.promotee())
	}
}

// GoOn is the button that puts a sheet away. Where the next sheet has one too, a double click does not press both.
func (q *Quarters) GoOn(f *ui.Frame, label, why string, do func()) *ui.Node {
	const settling = 0.3
	q.wentOn = cmp.Or(q.wentOn, f.Time)
	b := sheet.GoOn(label, "")
	b.Why, b.Default, b.Fleeting = why, why == "", f.Time-q.wentOn >= settling
	return f.Layout().Button(b).OnPress(func() {
		q.wentOn = f.Time
		do()
	})
}

// question is something weighty, waiting for a yes.
type question struct {
	title, body string
	yes         func()
}

// Ask puts a question, whose title is also the label of its yes.
func (q *Quarters) Ask(title, body string, yes func()) { q.question = &question{title, body, yes} }

// ShowQuestion shows the one that has been put, if any.
func (q *Quarters) ShowQuestion(f *ui.Frame) {
	asked := q.question
	if asked == nil {
		return
	}
	yes := ui.Button{Control: ui.Control{Label: asked.title}}
	answer := sheet.Ask(f, sheet.Confirm(asked.title, asked.body, yes, f.T("notice.not_now")))
	if answer != sheet.NoChoice {
		q.question = nil
	}
	if answer == 0 {
		asked.yes()
	}
}

var refusals = map[error]string{
	campaign.ErrSupplies: "supplies", campaign.ErrExperience: "experience", campaign.ErrAtMost: "at_most",
	campaign.ErrNoWorkshop: "no_workshop",
}

// why words a refusal of the rules; empty for none.
func why(f *ui.Frame, err error) string {
	for refusal, key := range refusals {
		if errors.Is(err, refusal) {
			return f.T("career.why." + key)
		}
	}
	if err != nil {
		return f.T("career.why.not_offered")
	}
	return ""
}

// entry is one of the people or machines on a page's list.
type entry struct {
	id, name, detail string
	picture          func(height float64) *ui.Node
	// alert, unless empty, is the icon of what it is waiting for.
	alert string
}

// listBeside is the least width of a page whose list stands beside what is picked.
const listBeside = 900

// listed is a page of some width: a list, and what is picked on it. Where they cannot stand side by side, the list
// is a strip of pictures on top. about is given the width that it has.
func listed(f *ui.Frame, width float64, entries []entry, picked *int, about func(width float64) *ui.Node) *ui.Node {
	const listWidth, gap = 310, 22
	l, beside := f.Layout(), width >= listBeside
	var cards []*ui.Node
	for i, e := range entries {
		face := l.Row(e.picture(52).Centred().Grow(1))
		if beside {
			face = l.Row(e.picture(62), TwoLines(f, e.name, e.detail).Grow(1)).Gap(8)
		}
		control := ui.Control{ID: e.id, Label: e.name, Default: i == *picked}
		cards = append(cards, l.Stack(
			sheet.Card(f, control, i == *picked, face.Pad(4, 4), func() { *picked = i }), Alert(f, e.alert),
		))
	}
	subject := entries[*picked].id
	if beside {
		list := l.Scroll("list", entries[0].id, l.Column(cards...).Gap(5).Pad(0, 2)).Width(listWidth).AtLeast(listWidth, 0)
		page := l.Scroll("entry", subject, about(width-listWidth-gap-ui.ScrollBarWidth(f)))
		return l.Row(list, page.Grow(1)).Gap(gap)
	}
	width -= ui.ScrollBarWidth(f)
	cell := min(max(width/float64(len(cards))-4, 48), 72)
	page := l.Column(sheet.Tiles(f, width, cell, 3, cards...), about(width))
	return l.Scroll("entry", entries[0].id, page.Gap(10).Pad(0, 2))
}

// Alert is a token with an icon, for the corner of what it is stacked on. It is nil for no icon.
func Alert(f *ui.Frame, icon string) *ui.Node {
	if icon == "" {
		return nil
	}
	return f.Layout().Paint(func(f *ui.Frame, r ui.Rect) {
		at := r.At(r.W-10, 10)
		f.Disc(at, 9.5, ui.Ink)
		f.Disc(at, 8.2, ui.Amber)
		f.Icon(icon, at, 12, ui.Ink)
	})
}

// TwoLines is a name over what is to be said of it.
func TwoLines(f *ui.Frame, title, detail string) *ui.Node {
	l := f.Layout()
	name, about := ui.Bold(sized(f, 16, 15), ui.Ink), ui.Plain(sized(f, 13, 12.5), ui.Slate)
	return l.Column(l.Line(title, name), l.Text(detail, about)).AlignY(ui.Middle)
}

// sized is the first of two sizes, or on a phone the second.
func sized(f *ui.Frame, roomy, cramped float64) float64 {
	if view.Cramped(f) {
		return cramped
	}
	return roomy
}
