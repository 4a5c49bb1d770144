package ui

import (
	"cmp"
	"math"
	"strings"
)

// A tree is laid out in three steps:
//
//  1. measureWidth finds, from the leaves up, the width that each node wishes for and the least that it can do with.
//  2. measureHeight hands the real widths down, which settles where text and rows wrap, and brings the heights up.
//  3. show hands the real heights down, and draws (arrange.go).

const (
	buttonHeight = 46
	// buttonMargin is the room beside a button's label, at both ends together.
	buttonMargin = 20
	// slack keeps a sum's rounding from wrapping or scrolling what fits exactly.
	slack = 1e-6
)

// span is a node's length along one axis: the least that will do, what it wishes for, and the slot that it gets.
// Across, bare is the least once lines and labels wrap as well.
type span struct{ bare, least, wish, slot float64 }

// beside is the span of two things one after the other.
func (s span) beside(o span, gap float64) span {
	return span{bare: s.bare + gap + o.bare, least: s.least + gap + o.least, wish: s.wish + gap + o.wish}
}

// over is the span of two things in the same place.
func (s span) over(o span) span {
	return span{bare: max(s.bare, o.bare), least: max(s.least, o.least), wish: max(s.wish, o.wish)}
}

func (s sizing) padding() float64 { return s.before + s.after }

// around is the span of a node whose content has the given one.
func (s sizing) around(content span) span {
	wish := max(cmp.Or(s.wish, content.wish+s.padding()), s.least)
	least := func(of float64) float64 { return max(min(of+s.padding(), wish), s.least) }
	return span{bare: least(content.bare), least: least(content.least), wish: wish}
}

// within is how far into a slot a node starts, and its length there.
func (s sizing) within(slot, wish float64) (offset, length float64) {
	if !s.aligned || wish >= slot {
		return 0, slot
	}
	return (slot - wish) * float64(s.align), wish
}

func (n *Node) measureWidth() {
	var content span
	for _, child := range n.children {
		child.measureWidth()
		content = content.over(child.width)
	}
	switch f := n.frame; n.kind {
	case rowNode:
		widest := content
		content = inLine(n.children, n.gap, widthOf)
		if n.wraps {
			content.bare, content.least = widest.bare, widest.least
		}
	case textNode:
		content = n.measureText(unwrapped)
	case lineNode:
		width := f.Width(n.text, n.style)
		content = span{bare: n.measureText(unwrapped).bare, least: width * n.style.shrink(f), wish: width}
	case buttonNode:
		content = n.buttonWidth()
	case paintNode:
		content.bare, content.least = n.across.wish, n.across.wish
	case stackNode, columnNode, scrollNode:
	}
	n.width = n.across.around(content)
}

func widthOf(n *Node) *span  { return &n.width }
func heightOf(n *Node) *span { return &n.height }

// inLine is the span of nodes one after another, with room for each that grows to get its wish out of its share.
func inLine(nodes []*Node, gap float64, axis func(*Node) *span) span {
	gaps := gap * float64(max(len(nodes)-1, 0))
	total := span{bare: gaps, least: gaps, wish: gaps}
	var weights, perWeight float64
	for _, n := range nodes {
		total.bare += axis(n).bare
		total.least += axis(n).least
		if n.grow > 0 {
			weights += n.grow
			perWeight = max(perWeight, axis(n).wish/n.grow)
		} else {
			total.wish += axis(n).wish
		}
	}
	total.wish += weights * perWeight
	return total
}

// textMeasure names the height of a text wrapped to a width or, if that is unwrapped, its width.
type textMeasure struct {
	text  string
	style Style
	width float64
}

const (
	unwrapped    = math.MaxFloat64
	measuresKept = 512
)

func (n *Node) measureText(width float64) span {
	l, key := &n.frame.layout, textMeasure{n.text, n.style, width}
	measure, known := l.texts[key]
	switch {
	case known:
		return measure
	case width == unwrapped:
		measure = n.style.textWidth(n.frame, n.text)
	default:
		measure = rigid(n.frame.Height(n.text, width, n.style))
	}
	if l.texts == nil || len(l.texts) >= measuresKept {
		l.texts = map[textMeasure]span{}
	}
	l.texts[key] = measure
	return measure
}

// textWidth wishes for the longest paragraph in one line, and can do with the longest word.
func (s Style) textWidth(f *Frame, text string) (width span) {
	space, shrink := s.space(f), s.shrink(f)
	for paragraph := range strings.Lines(text) {
		line := -space
		for word := range strings.SplitSeq(strings.TrimSpace(paragraph), " ") {
			w := f.Width(word, s)
			line += space + w
			if breakable(word) {
				w = min(w, 8*s.Size)
			}
			width = width.over(span{bare: w * shrink, least: w * shrink, wish: line + slack})
		}
	}
	return width
}

func (n *Node) buttonWidth() span {
	f, b := n.frame, &n.button
	if b.Label == "" || b.IconOnly {
		return span{bare: buttonHeight, least: buttonHeight, wish: buttonHeight}
	}
	label, note := b.styles()
	rest := b.besideText()
	words := label.textWidth(f, b.Label).over(note.textWidth(f, b.Note))
	least := max(f.Width(b.Label, label)*label.shrink(f), f.Width(b.Note, note)*note.shrink(f))
	// A key's hint makes way for the label.
	hint := f.hintWidth(b.Key, f.Bounds.W)
	return span{
		bare: max(rest+words.bare, Finger), least: max(rest+least, Finger),
		wish: max(rest+max(words.wish, least)+hint+min(hint, 4), Finger),
	}
}

// lineHeight is the height of text that stays on one line if shrinking allows, and wraps otherwise.
func (s Style) lineHeight(f *Frame, text string, width float64) float64 {
	if text != "" && f.Fits(text, width, s) {
		return s.legible(f).Size * leading
	}
	return f.Height(text, width, s)
}

// fitOrWrap draws text in the middle of a box that has its [Style.lineHeight].
func (s Style) fitOrWrap(f *Frame, text string, box Rect) {
	if f.Fits(text, box.W, s) || box.H < 2*s.legible(f).Size*s.shrink(f) {
		f.Fit(text, box, s)
	} else {
		f.Label(text, box, s)
	}
}

func (n *Node) buttonHeight(width float64) float64 {
	f, b := n.frame, &n.button
	if b.IconOnly {
		return buttonHeight
	}
	label, note := b.styles()
	width -= b.besideText()
	return max(buttonHeight, label.lineHeight(f, b.Label, width)+note.lineHeight(f, b.Note, width)+buttonRise+3)
}

// measureHeight finds the node's height in a slot of some width.
func (n *Node) measureHeight(slot float64) {
	n.width.slot = slot
	_, width := n.across.within(slot, n.width.wish)
	width -= n.across.padding()
	if n.kind == rowNode {
		n.height = n.down.around(n.breakLines(width))
		return
	}
	var content span
	for _, child := range n.children {
		child.measureHeight(width)
		content = content.over(child.height)
	}
	switch n.kind {
	case columnNode:
		content = inLine(n.children, n.gap, heightOf)
	case scrollNode:
		content.least = min(content.least, leastScrollHeight)
	case textNode:
		content = n.measureText(width)
	case lineNode:
		content = rigid(max(n.style.lineHeight(n.frame, n.text, width), n.style.legible(n.frame).Size*leading))
	case buttonNode:
		content = rigid(n.buttonHeight(width))
	case stackNode, rowNode, paintNode:
	}
	down := n.down
	if down.wish > 0 && content.least == content.wish {
		if n.wrapped(content.wish) {
			down.wish = max(down.wish, content.wish+down.padding())
		}
		content.least = down.wish
	}
	n.height = down.around(content)
}

// wrapped reports whether a line or a button has come to a height that only wrapping explains.
func (n *Node) wrapped(height float64) bool {
	return n.kind == buttonNode && height > buttonHeight ||
		n.kind == lineNode && height > n.style.legible(n.frame).Size*leading+slack
}

func rigid(length float64) span { return span{least: length, wish: length} }

// rowLine is some children of a row that stand side by side.
type rowLine struct {
	nodes  []*Node
	height span
}

// breakLines deals a row's children into lines, gives them their widths, and returns the height of it all.
func (n *Node) breakLines(width float64) (height span) {
	n.lines = n.lines[:0]
	for rest, gap := n.children, 0.0; len(rest) > 0; gap = n.gap {
		line := rowLine{nodes: rest[:n.lineLength(rest, width)]}
		rest = rest[len(line.nodes):]
		shareWidth(line.nodes, width, n.gap)
		for _, child := range line.nodes {
			child.measureHeight(child.width.slot)
			line.height = line.height.over(child.height)
		}
		n.lines = append(n.lines, line)
		height = height.beside(line.height, gap)
	}
	return height
}

// lineLength is how many of some nodes go on the next line.
func (n *Node) lineLength(nodes []*Node, width float64) int {
	used := -n.gap
	for i, child := range nodes {
		used += n.gap
		switch {
		case !n.wraps:
			used += child.width.bare
		case child.grow > 0:
			used += child.width.least
		default:
			used += child.width.wish
		}
		if i > 0 && used > width+slack {
			return i
		}
	}
	return len(nodes)
}
