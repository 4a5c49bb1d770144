package ui

// SegmentsIn places a row of buttons, one for each option, and sets value to the one pressed.
func SegmentsIn[T comparable](f *Frame, id string, r Rect, value *T, options []T, name func(T) string) (changed bool) {
	for i, option := range options {
		control := Control{ID: id + "." + Number(i), Rect: r.Column(i, len(options), 4), Label: name(option)}
		if f.Button(Button{Control: control, On: *value == option, Size: 14}) {
			*value, changed = option, true
		}
	}
	return changed
}

// Switch places a pair of buttons for off and on.
func (f *Frame) Switch(id string, r Rect, value *bool) (changed bool) {
	return SegmentsIn(f, id, r, value, []bool{false, true}, func(on bool) string {
		if on {
			return f.T("common.on")
		}
		return f.T("common.off")
	})
}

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

// StepperIn places arrows that go through options, with the present one named between them.
func StepperIn[T comparable](f *Frame, id string, r Rect, value *T, options []T, name func(T) string) (changed bool) {
	step, between := f.Arrows(id, r)
	if step != 0 {
		*value = Cycle(options, *value, step)
	}
	f.Box(between, 5, PaperShade)
	f.Fit(name(*value), between.Inset(4, 0), Bold(15, Ink).Centred())
	return step != 0
}
