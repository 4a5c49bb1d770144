package hud

import (
	"sabreandbullet/rules/mission"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view"
)

// showHeading draws the heading, with the mission's briefing for its tip.
func showHeading(f *ui.Frame, l Layout, round int, m *mission.Mission, title, objective string) {
	heading(f, l.Heading, round, title, objective)
	if briefing := Briefing(f, m, m.Red); briefing != "" {
		f.Use(ui.Control{ID: "briefing", Rect: l.Heading, Passive: true, Tip: ui.Tip{Title: title, Body: briefing}})
	}
}

// SkyTop lays out the panels along the top of a dogfight. It turns to the aircraft whose card is pressed, and returns it.
func SkyTop(f *ui.Frame, l Layout, sky *view.Sky, round int) (pressed *view.Craft) {
	m := sky.Story.Mission
	f.Steady("heading", func() {
		showHeading(f, l, round, m, MissionTitle(f, m), skyObjective(f, m))
		sky.Covered = objectives(f, l, &sky.Story)
	})
	if f.Steady("initiative", func() { pressed = initiative(f, l, sky) }); pressed != nil {
		sky.Camera.Reveal(pressed.Place(), l.Map.H/2.2)
	}
	return pressed
}

// RoadTop is [SkyTop] for a pursuit.
func RoadTop(f *ui.Frame, l Layout, road *view.Road, round int) (pressed *view.Car) {
	m := road.Story.Mission
	f.Steady("heading", func() {
		showHeading(f, l, round, m, roadTitle(f, m), roadObjective(f, m, road))
		roadStory(f, l, road)
	})
	if f.Steady("course", func() { pressed = courseStrip(f, l, road) }); pressed != nil {
		road.Camera.Reveal(pressed.Point(), l.Map.H/2.2)
	}
	return pressed
}
