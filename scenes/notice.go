package scenes

import (
	"cmp"
	"strings"

	"sabreandbullet/game/input"
	"sabreandbullet/game/lang"
	"sabreandbullet/scenes/internal/sheet"
	"sabreandbullet/scenes/internal/stage"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view"
)

// showNotice lays the first notice over the screen.
func (d *Director) showNotice() {
	if len(d.stage.Notices) == 0 {
		return
	}
	f, notice := d.frame, d.stage.Notices[0]
	dialog := sheet.Dialog{Title: f.T(notice.Key + ".title"), Body: bodyOf(f, notice)}
	answers := answersTo(notice)
	for i, a := range answers {
		button := ui.Button{Control: ui.Control{ID: a.ID, Label: f.T(a.label)}, Primary: i == 0}
		if i == len(answers)-1 {
			button.Key = input.Back
		} else {
			button.Default = i == 0
		}
		dialog.Choices = append(dialog.Choices, button)
	}
	chosen := sheet.Ask(f, dialog)
	if chosen == sheet.NoChoice {
		return
	}
	d.stage.Notices = d.stage.Notices[1:]
	if do := answers[chosen].Do; do != nil {
		do()
	}
}

func bodyOf(f *ui.Frame, notice stage.Notice) string {
	detail := sheet.Wrappable(cmp.Or(f.Reason(notice.Cause), notice.Detail))
	for _, item := range notice.List {
		detail += "\n\n" + sheet.Wrappable(f.Reason(item))
	}
	args := []lang.Arg{lang.With("detail", strings.TrimSpace(detail)), lang.With("where", sheet.Wrappable(notice.Where))}
	args = append(args, lang.With("text", sheet.Wrappable(view.Localized(f, notice.Text))))
	return f.T(notice.Key+".body", append(args, notice.Counts...)...)
}

// answer is a choice with the key of its words.
type answer struct {
	stage.Choice
	label string
}

func answersTo(n stage.Notice) (answers []answer) {
	understood := stage.Choice{ID: "understood"}
	switch {
	case n.Accept != nil:
		return []answer{{stage.Choice{ID: "accept", Do: n.Accept}, n.Key + ".offer"}, {understood, "notice.not_now"}}
	case n.Choices == nil:
		return []answer{{understood, "notice.understood"}}
	}
	for _, choice := range n.Choices {
		answers = append(answers, answer{choice, n.Key + "." + choice.ID})
	}
	return answers
}
