package scenes

import (
	"sabreandbullet/game/input"
	"sabreandbullet/game/lang"
	"sabreandbullet/scenes/internal/sheet"
	"sabreandbullet/scenes/internal/ui"
)

// showNotice lays the first notice over the screen.
func (d *Director) showNotice() {
	if len(d.stage.Notices) == 0 {
		return
	}
	f, notice := d.frame, d.stage.Notices[0]
	dialog := sheet.Dialog{
		Title:   f.T(notice.Key + ".title"),
		Body:    f.T(notice.Key+".body", lang.With("detail", sheet.Wrappable(notice.Detail)), lang.With("where", sheet.Wrappable(notice.Where))),
		Choices: []ui.Button{{Control: ui.Control{ID: "understood", Label: f.T("notice.understood"), Key: input.Back}, Primary: true}},
	}
	if notice.Accept != nil {
		dialog.Choices = []ui.Button{
			{Control: ui.Control{ID: "accept", Label: f.T(notice.Key + ".offer"), Default: true}, Primary: true},
			{Control: ui.Control{ID: "understood", Label: f.T("notice.not_now"), Key: input.Back}},
		}
	}
	choice := sheet.Ask(f, dialog)
	if choice == sheet.NoChoice {
		return
	}
	if d.stage.Notices = d.stage.Notices[1:]; choice == 0 && notice.Accept != nil {
		notice.Accept()
	}
}
