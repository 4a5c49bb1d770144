package sky

import (
	"math"
	"slices"

	"sabreandbullet/scenes/internal/hud"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view"
)

// numeralWidth is the room for an offer's number before its tag.
const numeralWidth = 21

// placedOffer is an offer's tag, and where it goes on the map.
type placedOffer struct {
	view.Tag
	box ui.Rect
}

// placeOffers finds room for the offers' tags before anything that follows the pointer, so that they stay still.
func (s *Scene) placeOffers(f *ui.Frame) (placed []placedOffer) {
	size := s.view.CraftSize()
	for _, o := range s.planner.offers {
		s.view.ReservePath(o.study.trace.Legs)
		s.view.Labels.Reserve(ui.Around(s.view.OfCell(o.study.trace.End.At), size*0.7, size*0.7))
	}
	for i, o := range s.planner.offers {
		tag := view.Tag{Text: f.T("offer_kind." + string(o.Kind)), Ink: s.livery().Dark, Fill: ui.White}
		if view.Cramped(f) {
			tag.Text = f.T("offer.short." + string(o.Kind))
		}
		at, box := s.view.OfCell(o.study.trace.End.At), ui.Rect{}
		// The chosen plan needs the room for its pins.
		if s.view.Labels.Room.Contains(at) && s.planner.offerOf(s.planner.current) != i {
			box = s.view.Labels.Place(at, tag.Size(f).Add(ui.Pt(numeralWidth, 0)), size*0.45, math.Pi)
			s.view.Shun(box)
		}
		placed = append(placed, placedOffer{tag, box})
	}
	return placed
}

// drawOffers draws faintly where each offer leads, unless it is being drawn in full.
func (s *Scene) drawOffers(f *ui.Frame, placed []placedOffer) {
	if !f.Drawing() {
		return
	}
	for i, o := range s.planner.offers {
		if slices.Equal(o.Plan.Steps, s.drawn().Steps) {
			continue
		}
		f.Faded(0.55, func() {
			s.view.Thread(f, s.view.Mover.Pose, o.study.trace.Legs, s.livery())
			s.view.DrawGhost(f, s.view.Mover, o.study.trace.End)
		})
		if box, end := placed[i].box, s.view.OfCell(o.study.trace.End.At); box.W > 0 {
			f.Line(box.Clamp(end), end, 1, ui.Fade(s.livery().Dark, 0.6))
		}
	}
}

// nameOffers draws the tags, which a pointer may press as it would the cards.
func (s *Scene) nameOffers(f *ui.Frame, placed []placedOffer) {
	for i, tag := range placed {
		box := tag.box
		if box.W == 0 {
			continue
		}
		control := ui.Control{ID: "tag." + ui.Number(i), Rect: box, Label: tag.Text}
		// Grown to a finger's size on a small map, a tag would take the taps meant for the cells round it.
		pressed := f.In.Device.Points() && !view.Cramped(f) && s.view.Use(f, control).Fired
		numeral := box.CutLeft(numeralWidth)
		tag.Draw(f, box)
		if !s.layout(f).Folded {
			hud.Numeral(f, numeral.At(12, box.H/2), numerals[i], s.livery())
		}
		if pressed {
			s.takeOffer(f, i)
		}
	}
}
