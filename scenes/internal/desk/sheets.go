package desk

import (
	"sabreandbullet/game/input"
	"sabreandbullet/scenes/internal/hud"
	"sabreandbullet/scenes/internal/sheet"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view"
)

// Sheets are a game's own parts of what lies over its map.
type Sheets struct {
	// Give gives the orders, once the player has passed a warning.
	Give func(*ui.Frame)
	// Ask puts the battle's question, and HandOver waits for the other player in a game that has secrets.
	Ask, HandOver func(*ui.Frame, hud.Layout)
	// Report adds the units to the result.
	Report func(*ui.Frame, *hud.Result)
	Story  *view.Story
}

// ShowSheets shows what the player has opened over the map, what is being asked, and the menu.
func (d *Desk) ShowSheets(f *ui.Frame, l hud.Layout, own Sheets) {
	d.showDrivingOn(f, l)
	d.showOpened(f, l, own.Give)
	switch d.Phase {
	case Asking:
		own.Ask(f, l)
		d.sheet = ui.ModalPanel(f)
	case HandingOver:
		own.HandOver(f, l)
	case Over:
		d.showResult(f, own)
	default:
	}
	if d.consulting && d.Stage.Series().Standings(f) {
		d.consulting = false
	}
	d.confirmHelp(f)
	d.showMenu(f)
}

// showOpened shows the log, an offer, or a warning.
func (d *Desk) showOpened(f *ui.Frame, l hud.Layout, give func(*ui.Frame)) {
	// On a small map a question takes the log's place.
	if !l.Folded || d.Phase != Asking {
		f.Steady("log", func() {
			d.Log.Show(f, l, d.playback.LogLength(), func(i int) view.Line { return d.playback.LogLine(f, i) })
		})
	}
	switch {
	case !f.Take(input.Back):
	case d.Phase == Over:
		d.Log.Open = false
	default:
		d.Pause.Open()
	}
	hud.ShowOffer(f, &d.Offer)
	d.sheet = ui.ModalPanel(f)
	if d.warning == nil {
		return
	}
	switch sheet.Ask(f, *d.warning) {
	case 0:
		d.Commit(f, nil, give)
	case 1:
		d.warning = nil
	}
}
