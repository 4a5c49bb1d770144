package ink

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"
)

// Screen remembers what was last drawn on an image, so that only what changes is painted again.
// The zero value is ready.
type Screen struct {
	// image is nil when its pixels are not known.
	image *ebiten.Image
	// before keeps the last frame's images alive, so that no new one is taken for them by its address.
	now, before drawing
	bounds      []image.Rectangle // of each mark
	damage      damage
}

// Forget has the next frame painted whole, after something else has drawn on the image.
func (s *Screen) Forget() { s.image = nil }

// Retouch is [Pen.On] for an image that keeps its pixels from frame to frame. It returns the share of it that had to
// be painted, from 0 to 1. draw must cover the whole image, and use no image whose pixels change.
func (p *Pen) Retouch(s *Screen, dst *ebiten.Image, draw func()) (share float64) {
	s.now, s.before = s.before.emptied(), s.now
	p.On(dst, func() {
		p.noting, p.screen = &s.now, dst
		if draw(); p.screen == nil {
			s.image, share = nil, 1
			return
		}
		p.noting, p.screen = nil, nil
		for _, patch := range s.changes(dst) {
			s.paint(&p.batch, patch)
			share += float64(area(patch)) / float64(area(dst.Bounds()))
		}
	})
	return share
}

// changes are the parts of dst in which this frame differs from the last. They do not overlap.
func (s *Screen) changes(dst *ebiten.Image) []image.Rectangle {
	s.damage.begin(dst.Bounds())
	s.bounds = s.bounds[:0]
	s.now.each(func(k *mark, points []Point) {
		bounds := k.bounds(points).Intersect(dst.Bounds())
		s.bounds = append(s.bounds, bounds)
		s.damage.add(bounds, k.digest(points))
	})
	if s.image != dst {
		s.image = dst
		return []image.Rectangle{dst.Bounds()}
	}
	return s.damage.patches()
}

func (s *Screen) paint(b *batch, patch image.Rectangle) {
	next := 0
	s.now.each(func(k *mark, points []Point) {
		if next++; s.bounds[next-1].Overlaps(patch) {
			confined := *k
			if confined.clip = patch; !k.clip.Empty() {
				confined.clip = patch.Intersect(k.clip)
			}
			b.add(s.image, &confined, points)
		}
	})
}
