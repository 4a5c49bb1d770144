package skymap

import (
	"math"
	"slices"

	"sabreandbullet/game/lang"
	"sabreandbullet/rules/dogfight"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/view"
)

// named is an aircraft by an id that nothing has vouched for; nil if there is none.
func (s *Map) named(id dogfight.ID) *Craft {
	if at := slices.IndexFunc(s.Craft, func(c *Craft) bool { return c.ID == id }); at >= 0 {
		return s.Craft[at]
	}
	return nil
}

// PreyOf is whom a pilot has marked, while both are flying; otherwise nil.
func (s *Map) PreyOf(c *Craft) *Craft {
	if prey := s.named(c.Prey); prey != nil && c.Opposes(&prey.Aircraft) && c.Status == dogfight.Flying {
		return prey
	}
	return nil
}

// Striking is how far off, in cells, the fastest aircraft can still be within a Run of its prey.
const Striking = 32

// Company is the places of an aircraft, and then of its prey and its hunters as far as some cells off.
func (s *Map) Company(c *Craft, cells int) []ui.Point {
	places := []ui.Point{c.Place()}
	add := func(other *Craft) {
		if other != nil && CellAt(other.Place()).Distance(CellAt(c.Place())) <= cells {
			places = append(places, other.Place())
		}
	}
	add(s.PreyOf(c))
	for _, other := range s.Craft {
		if s.PreyOf(other) == c {
			add(other)
		}
	}
	return places
}

// drawIntent draws an arrow from each hunter to his prey, firmly where the mover is one of the two.
func (s *Map) drawIntent(f *ui.Frame) {
	for _, c := range s.Craft {
		prey := s.PreyOf(c)
		if prey == nil || s.Quiet {
			continue
		}
		opacity := 0.55
		if c == s.Mover || prey == s.Mover {
			opacity = 1
		}
		f.Faded(opacity, func() { s.Sight(f, c.Place(), prey.Place(), ui.LiveryOf(c.Paint())) })
	}
}

// Sight draws an arrow between two aircraft's places, which ends in a gunsight.
func (s *Map) Sight(f *ui.Frame, hunter, prey ui.Point, livery ui.Livery) {
	const sight, head = 9, 11
	from, to, clear := s.Camera.ToScreen(hunter), s.Camera.ToScreen(prey), s.CraftSize()*0.5
	length := to.Sub(from).Len()
	if length < clear {
		return
	}
	way := to.Sub(from).Unit()
	ring := to.Sub(way.Mul(clear + sight/2))
	if length > 2*clear+2*sight+head {
		tail, tip := from.Add(way.Mul(clear)), ring.Sub(way.Mul(sight+2))
		neck, barb := tip.Sub(way.Mul(head)), ui.Pt(-way.Y, way.X).Mul(5.5)
		f.Line(tail, neck, 5, ui.Fade(ui.White, 0.7))
		f.Line(tail, neck, 2.2, livery.Main)
		f.Fill([]ui.Point{neck.Add(barb), tip, neck.Sub(barb)}, livery.Main)
	}
	f.Disc(ring, sight+1, ui.White)
	f.Icon("crosshair", ring, 2*sight+3, livery.Main)
}

// NameIntent tells the mover who hunts him, who has given up, and which of those in reach he has a bonus against.
func (s *Map) NameIntent(f *ui.Frame, inReach func(*Craft) bool) {
	for _, c := range s.Craft {
		if !s.Mover.Opposes(&c.Aircraft) || !s.Shows(c.Place()) {
			continue
		}
		var id string
		tag := view.Tag{Ink: ui.LiveryOf(c.Paint()).Dark, Fill: ui.White}
		switch prey := s.PreyOf(c); {
		case c.Fleeing:
			id, tag.Icon, tag.Text = "fleeing", "flag", f.T("intent.fleeing")
		case prey == s.Mover:
			id, tag.Text = "hunting_you", f.T("intent.hunting_you")
		case prey != nil && inReach(c):
			id, tag.Ink, tag.Fill = "fixed", tag.Fill, tag.Ink
			tag.Text = f.T("intent.fixed", lang.With("bonus", ui.Signed(dogfight.FixedBonus)))
		default:
			continue
		}
		at := s.Camera.ToScreen(c.Place())
		f.Landmark(id+"."+string(c.ID), tag.Text, at)
		// On a small map, the hunter's arrow must speak for itself.
		if id != "hunting_you" || !s.Labels.Crowded() {
			s.Labels.Tag(f, tag, at, s.CraftSize()*0.6, math.Pi)
		}
	}
}
