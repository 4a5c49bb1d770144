package ui

// Arrows places a button at each end of r. It returns the step asked for, and the room between them.
func (f *Frame) Arrows(id string, r Rect) (step int, between Rect) {
	width := min(r.H, 36)
	if f.Button(Button{Control: Control{ID: id + ".less", Rect: r.CutLeft(width)}, Icon: "chevron-left"}) {
		step = -1
	}
	if f.Button(Button{Control: Control{ID: id + ".more", Rect: r.CutRight(width)}, Icon: "chevron-right"}) {
		step = 1
	}
	return step, r.Inset(4, 0)
}
