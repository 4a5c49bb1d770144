package ink

import (
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
)

// Screen remembers what was last drawn on an image, so that only what changes is painted again.
// The zero value is ready.
type Screen struct {
	// Patient lets frames be put off. See [Pen.PutOff].
	Patient  bool
	patience patience
	// size is that of the last picture. In a window of another there is none to keep.
	size image.Point

	// image is nil when its pixels are not known.
	image *ebiten.Image
	// before keeps the last frame's images alive, so that no new one is taken for them by its address.
	now, before drawing
	bounds      []image.Rectangle // of each mark
	damage      damage

	// Each patch gathers a mesh, and all go by one route: a change of texture costs far more than one of clip.
	patches []image.Rectangle
	meshes  [mostPatches]mesh
	route   route
	// shape is the mark in hand, and corners are those of its triangles in one patch.
	shape   mesh
	corners []uint32
}

// Forget has the next frame painted whole, after something else has drawn on the image.
func (s *Screen) Forget() { s.image = nil }

// Retouch is [Pen.On] for an image that keeps its pixels from frame to frame. It returns the share of it that had to
// be painted, from 0 to 1. draw must cover the whole image, and use no image whose pixels change.
func (p *Pen) Retouch(s *Screen, dst *ebiten.Image, draw func()) (share float64) {
	s.now, s.before = s.before.emptied(), s.now
	s.patience.begin(s.Patient && (s.size == image.Point{} || s.size == dst.Bounds().Size()))
	defer s.patience.end()
	p.On(dst, func() {
		p.noting, p.screen, p.patience = &s.now, dst, &s.patience
		draw()
		if p.patience = nil; p.screen == nil {
			s.image, share = nil, 1
			return
		}
		p.noting, p.screen = nil, nil
		// A decal may have been made for this frame.
		if p.batch.flush(); s.patience.putOff {
			s.now, s.before = s.before, s.now
			return
		}
		s.patches, s.size = s.changes(dst), dst.Bounds().Size()
		s.paint()
		for _, patch := range s.patches {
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

// paint gives each patch only the triangles that touch it: a long outline may cross them all.
func (s *Screen) paint() {
	next := 0
	s.now.each(func(k *mark, points []Point) {
		bounds := s.bounds[next]
		if next++; !slices.ContainsFunc(s.patches, bounds.Overlaps) {
			return
		}
		s.shape.empty()
		s.shape.build(k, points)
		for i, patch := range s.patches {
			if !bounds.Overlaps(patch) {
				continue
			}
			if s.corners = s.shape.cull(s.corners[:0], patch); len(s.corners) > 0 {
				s.turn(s.route.next(s.image, k, points))
				s.meshes[i].borrow(&s.shape, s.corners)
			}
		}
	})
	s.turn(route{})
}

// turn sends what has been gathered, unless the next mark goes the same way.
func (s *Screen) turn(next route) {
	if next == s.route {
		return
	}
	for i, patch := range s.patches {
		confined := s.route
		if confined.clip = patch; !s.route.clip.Empty() {
			confined.clip = patch.Intersect(s.route.clip)
		}
		confined.send(&s.meshes[i])
	}
	s.route = next
}
