package ui

import "slices"

// The nodes made here change their value in place. [Node.OnPress] on one is called after that.

// ChoiceHeight is the height of a row of options, and of what stands beside one.
func ChoiceHeight(f *Frame) float64 {
	if f.Compact {
		return Finger
	}
	return 40
}

func (n *Node) changed() {
	if n.do != nil {
		n.do()
	}
}

// Segments is a row of buttons, one for each option, which set value.
func Segments[T comparable](f *Frame, id string, value *T, options []T, name func(T) string) *Node {
	l := f.Layout()
	row := l.Row().Gap(4)
	for i, option := range options {
		b := Button{Control: Control{ID: id + "." + Number(i), Label: name(option)}, On: *value == option, Size: 14}
		row.Add(l.Button(b).Height(ChoiceHeight(f)).Grow(1).OnPress(func() {
			*value = option
			row.changed()
		}))
	}
	return row
}

// Switch is a pair of buttons for off and on.
func Switch(f *Frame, id string, value *bool) *Node {
	return Segments(f, id, value, []bool{false, true}, func(on bool) string {
		if on {
			return f.T("common.on")
		}
		return f.T("common.off")
	})
}

// Arrows sets a button on either side of a node. They call step with −1 and 1.
func Arrows(f *Frame, id string, between *Node, step func(by int)) *Node {
	l, width := f.Layout(), 32.0
	if f.Compact {
		width = Finger
	}
	row := l.Row().Gap(4)
	arrow := func(way, icon string, by int) *Node {
		b := Button{Control: Control{ID: id + "." + way, Label: f.T("spoken." + way)}, Icon: icon, IconOnly: true}
		sayState(f, b.ID, between.firstText())
		return l.Button(b).Width(width).Height(ChoiceHeight(f)).AlignY(Middle).OnPress(func() {
			step(by)
			row.changed()
		})
	}
	return row.Add(arrow("less", "chevron-left", -1), between.Grow(1), arrow("more", "chevron-right", 1))
}

// Cycle is the option that stands step places from value, going round at the ends.
func Cycle[T comparable](options []T, value T, step int) T {
	n := len(options)
	return options[((max(slices.Index(options, value), 0)+step)%n+n)%n]
}

// Stepper is [Arrows] that go through options, with the present one named between them.
func Stepper[T comparable](f *Frame, id string, value *T, options []T, name func(T) string) *Node {
	l := f.Layout()
	present := Shaded(f, l.Line(name(*value), Bold(15, Ink).Centred()).Pad(4, 0))
	return Arrows(f, id, present, func(by int) { *value = Cycle(options, *value, by) })
}

// Shaded sets a node on a patch of darker paper.
func Shaded(f *Frame, content *Node) *Node {
	l := f.Layout()
	return l.Stack(l.Paint(func(f *Frame, r Rect) { f.Box(r, 5, PaperShade) }), content)
}
