package sortie

import (
	"sabreandbullet/game/lang"
	"sabreandbullet/rules/campaign"
	"sabreandbullet/scenes/internal/sheet"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view/tourmap"
)

// bearing is what a sortie means for a tour: its reward, or the last chance. It is nil if there is nothing to add.
func (d *Debrief) bearing(f *ui.Frame) *ui.Node {
	tour, entry := d.After.Tour, d.Entry()
	if tour == nil || tour.End() != "" {
		return nil
	}
	stop := tour.StopOf(entry.Operation)
	icon, text, colour := "warning", f.T("tour.last_chance"), ui.RedDark
	switch s := &tour.Stops[stop]; {
	case s.Kind == campaign.FinaleStop:
		text = f.T("tour.try_again", tourmap.Ace(f, tour.Ace))
	case entry.Won && s.Reward.Kind == campaign.SuppliesReward:
		return nil
	case entry.Won:
		gain := tourmap.GainAt(f, d.After, stop)
		icon, text, colour = gain.Icon, f.T("tour.rewarded", lang.With("what", gain.Long)), ui.BlueDark
	}
	return sheet.Marked(f, "bearing", text, sheet.Iconed(f, icon, text, ui.Bold(15, colour)))
}
