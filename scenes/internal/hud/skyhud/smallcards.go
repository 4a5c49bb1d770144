package skyhud

import (
	"slices"

	"sabreandbullet/rules/dogfight"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view/skymap"
	"sabreandbullet/sprites"
)

// smallCards shows the order of moving on a folded screen: a face for each card, fanned out if they are many.
func smallCards(f *ui.Frame, strip ui.Rect, sky *skymap.Map) {
	width := strip.H * ui.PortraitAspect
	pitch := min(width+5, (strip.W-width-4)/float64(max(len(sky.Order)-1, 1)))
	turn := slices.IndexFunc(sky.Order, func(d dogfight.Draw) bool { return sky.Mover != nil && d.Who == sky.Mover.ID })
	left := strip.Right() - width - 2 - pitch*float64(len(sky.Order)-1)
	for i, draw := range sky.Order {
		c, card := sky.Find(draw.Who), ui.R(left+pitch*float64(i), strip.Y, width, strip.H)
		sheet := func() ui.Tip { return craftTip(f, c) }
		f.Use(ui.Control{ID: "card." + string(c.ID), Rect: card, Label: c.Person.Short(f), Sheet: sheet, Passive: true})
		if prey := sky.PreyOf(c); prey != nil {
			f.Landmark("prey."+string(c.ID), string(prey.ID), card.Centre())
		}
		if i == turn {
			f.Box(card.Inset(-3.5, -3.5), 5, ui.Ink)
			f.Box(card.Inset(-2.5, -2.5), 4, ui.Amber)
		}
		drawFace(f, card, c)
		if i < turn || c.Status != dogfight.Flying {
			f.Box(card, 2, ui.Fade(ui.Mix(ui.Sepia, ui.Muted, 0.5), 0.65))
		}
		if c.Status == dogfight.Down {
			f.Icon("skull", card.Centre(), width*0.7, ui.Ink)
		}
		corner := card.At(card.W-3, card.H-3)
		if pitch < width {
			// The next card covers this corner.
			corner.X = card.X + pitch/2
		}
		f.Marking(c.Paint(), corner, 5, ui.White)
		f.Marking(c.Paint(), corner, 3.6, ui.LiveryOf(c.Paint()).Dark)
	}
}

func drawFace(f *ui.Frame, card ui.Rect, c *skymap.Craft) {
	if c.Person.ID != "" {
		f.Portrait(c.Person.ID, c.Paint(), card)
		return
	}
	f.Box(card, 2, ui.White)
	f.Edge(card, 2, 1, ui.Ink)
	f.Aircraft(c.Machine.Type, c.Paint(), sprites.Painted, ui.Pose{At: card.Centre(), Size: card.W})
}
