package desk

import (
	"sabreandbullet/game/background"
	"sabreandbullet/game/input"
	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/match"
	"sabreandbullet/scenes/internal/hud"
	"sabreandbullet/scenes/internal/ui"
)

// Autopilot is a [Game] whose rules can tell when a player has nothing to decide.
type Autopilot interface {
	// Routine finds the orders for a turn that leaves no choice, and nil for any other.
	Routine(turn match.Turn) background.Work[*battle.Move]
	// Announce tells the player of the move that is about to be made for him.
	Announce(turn match.Turn)
}

// routine is the state of driving on.
type routine struct {
	// allowed holds from the player's own order until he asks to stop. A battle that is opened never runs off.
	allowed bool
	// running holds from an order that was given for him until he is next asked for anything.
	running bool
	judge   background.Latest[string, *battle.Move]
}

// autopilot is nil for a turn that the player wants for himself whatever it holds.
func (d *Desk) autopilot(turn match.Turn) Autopilot {
	if pilot, able := d.game.(Autopilot); able && !d.Stage.Settings.AskAlways && !turn.HandOver {
		return pilot
	}
	return nil
}

// mayDriveOn is false on a shared screen, where a turn that went by itself would give its orders away.
func (d *Desk) mayDriveOn(turn match.Turn) bool {
	return !turn.Interrupts && d.routine.allowed && !d.Match.HotSeat()
}

// judgeAhead starts to judge the player's next turn while the last is shown.
func (d *Desk) judgeAhead() {
	turn, going := d.Match.Due()
	if pilot := d.autopilot(turn); pilot != nil && going && !turn.Computer && d.mayDriveOn(turn) {
		d.routine.judge.Begin(turn.Unit, pilot.Routine(turn))
	}
}

// settleRoutine makes a player's move if it leaves him no choice, and reports false if he must be asked.
func (d *Desk) settleRoutine(turn match.Turn) bool {
	pilot := d.autopilot(turn)
	if pilot == nil {
		return false
	}
	move := turn.Obvious
	if d.mayDriveOn(turn) {
		orders, ready := d.routine.judge.Ask(turn.Unit, pilot.Routine(turn))
		if !ready {
			return true
		}
		move, d.routine.running = orders, orders != nil
	}
	if move == nil {
		return false
	}
	pilot.Announce(turn)
	d.Play(*move)
	return true
}

// DrivingOn reports whether rounds are going by without the player.
func (d *Desk) DrivingOn() bool {
	return d.routine.running && d.routine.allowed && (d.Phase == Watching || d.Phase == Thinking)
}

// showDrivingOn says so, and lets the player have the next turn whatever it holds.
func (d *Desk) showDrivingOn(f *ui.Frame, at hud.Layout) {
	if !d.DrivingOn() {
		return
	}
	l := f.Layout()
	control := ui.Control{ID: "stop", Label: f.T("routine.stop"), Key: input.Back}
	stop := l.Button(ui.Button{Control: control, Icon: "pause"})
	words := l.Text(f.T("routine.running"), ui.Bold(15, ui.Ink)).AlignY(ui.Middle).Grow(1)
	slip := l.Stack(l.Paint((*ui.Frame).Panel), l.Row(words, stop).Gap(14).PadEach(18, 9, 9, 9))
	slip.AlignX(ui.Middle).AlignY(ui.End).Show(at.Map.Inset(12, 20))
	if stop.Pressed() {
		d.routine.allowed = false
	}
}
