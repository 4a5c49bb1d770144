// Package plate draws the manual's illustrations. Those of play are staged missions, with the rules' own figures.
package plate

import (
	"sabreandbullet/assets"
	"sabreandbullet/game/store"
	"sabreandbullet/rules/campaign"
	"sabreandbullet/rules/mission"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view"
	"sabreandbullet/scenes/internal/view/region"
)

// Height is the room that a plate takes.
const Height = 230

// Plate is the picture at the head of a chapter.
type Plate interface {
	Draw(f *ui.Frame, r ui.Rect, units store.Units)
	// Close frees the picture's images.
	Close()
}

// For makes the plate of a chapter; nil if it has none.
func For(chapter string, war *campaign.Campaign) Plate {
	switch chapter {
	case "flying":
		return newFlight(staged(chapter, war), "F3 L F3 R F3 R F2 SR F3")
	case "fighting":
		return newFlight(staged(chapter, war), "F3 G:red F6 G:red F3 G:red")
	case "driving", "chasing":
		return newDrive(staged(chapter, war))
	case "theatres":
		return fleet{war.Catalogue}
	case "journeys":
		return country{&region.Map{Region: war.Region}}
	case "campaign":
		return squadron{war}
	case "dice":
		return throws{}
	}
	return nil
}

func staged(chapter string, war *campaign.Campaign) *mission.Mission {
	name := "data/plates/" + chapter + ".toml"
	return built(mission.Read(name, built(assets.Data.ReadFile(name)), war.Catalogue))
}

// built takes a result that depends only on what is built into the game.
func built[T any](value T, err error) T {
	if err != nil {
		panic("plate: " + err.Error())
	}
	return value
}

// aim shows a part of the world in r.
func aim(camera *view.Camera, r ui.Rect, centre ui.Point, width float64) {
	*camera = view.StillCamera(r, camera.World, r.W/width, centre)
}

// remark is a slip that points at a place on the screen, from a direction if it can.
func remark(f *ui.Frame, labels *view.Labels, text string, at ui.Point, way float64, fill ui.Colour) {
	style := ui.Bold(13.5, ui.Ink).Centred()
	box := labels.Place(at, ui.Pt(f.Width(text, style)+20, 27), 26, way)
	view.Pin(f, box, at, 9, fill)
	f.Text(text, box.Centre(), style)
}
