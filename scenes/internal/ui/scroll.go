package ui

// Scroll is how far a long list has been moved.
type Scroll struct {
	Offset   float64
	dragging bool
}

// scrollStep is how far one notch of the wheel moves a list.
const scrollStep = 48

// Scroller places a view onto content of the given height, moved by wheel,
// drag or two buttons. draw gets the content's whole box and the part that shows.
func (f *Frame) Scroller(id string, r Rect, s *Scroll, height float64, draw func(content, visible Rect)) {
	most := max(height-r.H, 0)
	if most > 0 {
		bar := r.CutRight(28)
		r.CutRight(6)
		if f.Button(Button{Control: Control{ID: id + ".up", Rect: bar.CutTop(28)}, Icon: "chevron-up"}) {
			s.Offset -= r.H * 0.7
		}
		if f.Button(Button{Control: Control{ID: id + ".down", Rect: bar.CutBottom(28)}, Icon: "chevron-down"}) {
			s.Offset += r.H * 0.7
		}
		track := bar.Inset(11, 6)
		thumb := max(track.H*r.H/height, 12)
		f.Box(track, 3, PaperShade)
		f.Box(R(track.X, track.Y+(track.H-thumb)*min(max(s.Offset/most, 0), 1), track.W, thumb), 3, Sepia)
	}
	if f.Live() {
		pointer, over := f.In.Pointer, r.Contains(f.Pointer())
		s.dragging = pointer.Down && (s.dragging || pointer.Pressed && over)
		if s.dragging {
			s.Offset -= pointer.DragY / f.Scale
		}
		if over {
			s.Offset -= float64(pointer.Notches) * scrollStep
		}
	}
	s.Offset = min(max(s.Offset, 0), most)
	f.Clip(r, func() { draw(R(r.X, r.Y-s.Offset, r.W, height), r) })
}
