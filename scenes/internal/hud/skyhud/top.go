// Package skyhud holds a dogfight's own panels, for its screen and for the viewer: the cards of initiative, those
// of a pilot or a target, and the [Console] of offers and orders. All but the console read the map, so they show the
// battle as far as playback has got.
package skyhud

import (
	"sabreandbullet/game/lang"
	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/mission"
	"sabreandbullet/scenes/internal/hud"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view/skymap"
)

// Top lays out the panels along the top of a dogfight. It turns to the aircraft whose card is pressed, and returns it.
func Top(f *ui.Frame, l hud.Layout, sky *skymap.Map, round int, notices ...*ui.Node) (pressed *skymap.Craft) {
	m := sky.Story.Mission
	f.Steady("heading", func() {
		heading := hud.Heading{Round: round, Story: &sky.Story, Title: hud.MissionTitle(f, m), Terms: objectiveLine(f, m)}
		heading.Notices = notices
		sky.Covered = heading.Show(f, l)
	})
	if l.Folded {
		f.Steady("initiative", func() { smallCards(f, l.Top, sky) })
		return nil
	}
	if f.Steady("initiative", func() { pressed = initiative(f, l, sky) }); pressed != nil {
		sky.Framer.LookAt(pressed.Place())
	}
	return pressed
}

// objectiveLine says in one line how a dogfight is won or, if its objectives say that, how long it may last.
func objectiveLine(f *ui.Frame, m *mission.Mission) string {
	if m.HasMainObjective() {
		return f.T("objective.last_round", lang.Int("round", battle.LastRound(m)))
	}
	if (m.Blue == mission.Human) == (m.Red == mission.Human) {
		return f.T("sky.objective_both")
	}
	return f.T("sky.objective")
}
