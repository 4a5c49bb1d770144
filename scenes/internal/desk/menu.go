package desk

import (
	"sabreandbullet/rules/battle"
	"sabreandbullet/scenes/internal/sheet"
	"sabreandbullet/scenes/internal/ui"
)

// showMenu shows the pause menu, with the way to give up and the question that follows it.
func (d *Desk) showMenu(f *ui.Frame) {
	if d.givingUp {
		d.confirmGivingUp(f)
		return
	}
	if !d.Pause.IsOpen() || d.Phase == Over {
		d.Pause.Show(f, d.Stage)
		return
	}
	giveUp := ui.Button{Control: ui.Control{ID: "give_up", Label: f.T("give_up.button")}, Icon: "parachute"}
	if _, may := d.Match.Quitter(); !may {
		giveUp.Why = f.T("give_up.not_now")
	}
	d.givingUp = d.Pause.Show(f, d.Stage, giveUp) == 0
}

func (d *Desk) confirmGivingUp(f *ui.Frame) {
	side, _ := d.Match.Quitter()
	body := f.T("give_up.body")
	switch {
	case d.Stage.Series().Career != nil && d.Stage.Series().Career.Tour != nil:
		body = f.T("tour.give_up")
	case d.Stage.Series().Career != nil:
		body = f.T("give_up.in_career")
	case d.Match.HotSeat():
		body = f.T("give_up.for_side." + side.String())
	}
	yes := ui.Button{Control: ui.Control{Label: f.T("give_up.button")}}
	answer := sheet.Ask(f, sheet.Confirm(f.T("give_up.title"), body, yes, f.T("give_up.no")))
	if answer == sheet.NoChoice {
		return
	}
	d.givingUp = false
	d.Pause.Close()
	if answer == 0 {
		d.playback.Skip(f)
		d.Play(battle.GiveUp(side))
	}
}
