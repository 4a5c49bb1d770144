// Package games is the screens' column of the table that tells the games apart: how each one looks.
// Screens that serve both games look theirs up with [Of], and never ask which it is.
package games

import (
	"sabreandbullet/game/store"
	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/pursuit"
	"sabreandbullet/scenes/internal/hud"
	"sabreandbullet/scenes/internal/hud/roadhud"
	"sabreandbullet/scenes/internal/hud/skyhud"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view"
	"sabreandbullet/scenes/internal/view/roadmap"
	"sabreandbullet/scenes/internal/view/skymap"
	"sabreandbullet/sprites"
)

// Game is how one game looks.
type Game struct {
	// Icon stands for the game in a list.
	Icon string
	// Picture is a battle's map and panels, and Outline is its start for a sketch.
	Picture func(m *mission.Mission) Picture
	Outline func(m *mission.Mission) view.Outline
	// Story words a mission's objectives before it has begun.
	Story func(m *mission.Mission) *view.Story
	// Kind says what sort of operation a mission is, and gives its icon.
	Kind func(m *mission.Mission) (kind, icon string)
	// DrawMachine draws a type of the catalogue.
	DrawMachine func(f *ui.Frame, c *mission.Catalogue, model string, side sprites.Side, pose ui.Pose)
}

// Picture shows a battle that nobody gives orders in.
type Picture interface {
	Load(battle.Events)
	Rewind()
	Busy() bool
	Skip(f *ui.Frame)
	SetOver(over bool)
	Layout(window ui.Rect) hud.Layout
	// Run shows the world in port, and the action in its open part.
	Run(f *ui.Frame, port, open ui.Rect, seconds float64, settings *store.Settings)
	DrawMap(f *ui.Frame, l hud.Layout)
	ShowPanels(f *ui.Frame, l hud.Layout, round int)
	ShowCard(f *ui.Frame, l hud.Layout)
	View() *view.Camera
	ShowAll()
	LogLength() int
	LogLine(f *ui.Frame, i int) view.Line
	Close()
}

// Of looks a game up.
func Of(game mission.Game) Game { return table.Of(game) }

var table = mission.PerGame[Game]{
	Dogfight: Game{
		Icon:        "wings",
		Picture:     func(m *mission.Mission) Picture { return skyhud.NewPicture(m) },
		Outline:     skyhud.NewOutline,
		Story:       skymap.StoryOf,
		Kind:        func(*mission.Mission) (kind, icon string) { return "dogfight", "wings" },
		DrawMachine: drawAircraft,
	},
	Pursuit: Game{
		Icon:        "wheel",
		Picture:     func(m *mission.Mission) Picture { return roadhud.NewPicture(m) },
		Outline:     roadhud.NewOutline,
		Story:       roadmap.StoryOf,
		Kind:        kindOfPursuit,
		DrawMachine: drawVehicle,
	},
}

func drawAircraft(f *ui.Frame, _ *mission.Catalogue, model string, side sprites.Side, pose ui.Pose) {
	f.Aircraft(model, side, sprites.Painted, pose)
}

// drawVehicle draws a type that the catalogue lacks by its id.
func drawVehicle(f *ui.Frame, c *mission.Catalogue, model string, side sprites.Side, pose ui.Pose) {
	machine := pursuit.Machine{ID: model}
	if vehicle, known := c.VehicleType(model); known {
		machine = vehicle.Machine()
	}
	roadmap.DrawMachine(f, &machine, side, sprites.Painted, pose)
}

func kindOfPursuit(m *mission.Mission) (kind, icon string) {
	lead, _ := m.Catalogue().VehicleType(m.Road.Vehicles[0].Type)
	switch {
	case lead.Class.Flies():
		return "sortie", "bomb"
	case lead.Class == pursuit.Car:
		return "road", "wheel"
	}
	return "water", "anchor"
}
