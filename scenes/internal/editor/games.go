package editor

import (
	"fmt"

	"sabreandbullet/rules/draft"
	"sabreandbullet/rules/mission"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view"
	"sabreandbullet/scenes/internal/view/skymap"
)

// look is how one game's draft is shown.
type look struct {
	unitIcon string
	types    draft.Vocabulary
	// extent is all that has been made, and margin the room round it, in the world's units.
	extent          func(v *draft.Version) ui.Rect
	margin, closest float64
	// stride is how far a key moves the cursor at a zoom.
	stride func(zoom float64) float64
	// terrain tells apart lands that differ in more than their clouds.
	terrain func(ground *mission.Mission, outline view.Outline) string
	// drawGround draws all that has no handle, and drawThing what stands at one.
	drawGround func(b *board, f *ui.Frame)
	drawThing  func(b *board, f *ui.Frame, h draft.Handle, at ui.Point)
}

var looks mission.PerGame[look]

// The table is filled here, since its functions look their game up in it.
func init() {
	looks.Dogfight = look{
		unitIcon: "wings", types: draft.Aeroplanes, extent: skyExtent, margin: 1.5, closest: 64,
		stride:     func(float64) float64 { return 1 },
		terrain:    func(m *mission.Mission, _ view.Outline) string { return fmt.Sprint(skymap.Country(m)) },
		drawGround: drawSky, drawThing: drawInSky,
	}
	looks.Pursuit = look{
		unitIcon: "wheel", types: draft.Machines, extent: roadExtent, margin: 110, closest: 8,
		stride:     func(zoom float64) float64 { return 16 / zoom },
		terrain:    func(_ *mission.Mission, outline view.Outline) string { return outline.Land() },
		drawGround: drawRoad, drawThing: drawOnRoad,
	}
}
