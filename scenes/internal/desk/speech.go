package desk

import (
	"sabreandbullet/rules/match"
	"sabreandbullet/scenes/internal/ui"
)

// recalledLines is how much of its log is read out when a battle opens.
const recalledLines = 12

// readOut gives a screen reader the lines that playback has added to the log, once it has come to rest.
func (d *Desk) readOut(f *ui.Frame) {
	length := d.playback.LogLength()
	if d.playback.Busy() || length <= d.spoken {
		return
	}
	if d.spoken == 0 {
		d.spoken = max(length-recalledLines, 0)
	}
	var lines []string
	for ; d.spoken < length; d.spoken++ {
		if line := d.playback.LogLine(f, d.spoken); !line.Routine {
			lines = append(lines, line.Text)
		}
	}
	ui.Say(f, lines...)
}

// retell gives the screen the log of another audience, which is no news.
func (d *Desk) retell(recap match.Recap) {
	d.game.Retell(recap)
	d.spoken = d.playback.LogLength()
}
