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
type span struct{ least, wish, slot float64 }

// beside is the span of two things one after the other.
func (s span) beside(o span, gap float64) span {
	return span{least: s.least + gap + o.least, wish: s.wish + gap + o.wish}
}

// over is the span of two things in the same place.
func (s span) over(o span) span { return span{least: max(s.least, o.least), wish: max(s.wish, o.wish)} }

func (s sizing) padding() float64 { return s.before + s.after }

// around is the span of a node whose content has the given one.
func (s sizing) around(content span) span {
	wish := max(cmp.Or(s.wish, content.wish+s.padding()), s.least)
	return span{least: max(min(content.least+s.padding(), wish), s.least), wish: wish}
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
		widest := content.least
		content = inLine(n.children, n.gap, widthOf)
		if n.wraps {
			content.least = widest
		}
	case textNode:
		content = n.measureText(unwrapped)
	case lineNode:
		width := f.Width(n.text, n.style)
		content = span{least: width * leastShrink, wish: width}
	case buttonNode:
		content = n.buttonWidth()
	case paintNode:
		content.least = n.across.wish
	case stackNode, columnNode, scrollNode:
	}
	n.width = n.across.around(content)
}

func widthOf(n *Node) *span  { return &n.width }
func heightOf(n *Node) *span { return &n.height }

// inLine is the span of nodes one after another, with room for each that grows to get its wish out of its share.
func inLine(nodes []*Node, gap float64, axis func(*Node) *span) span {
	gaps := gap * float64(max(len(nodes)-1, 0))
	total := span{least: gaps, wish: gaps}
	var weights, perWeight float64
	for _, n := range nodes {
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
		measure = n.textWidth()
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
func (n *Node) textWidth() (width span) {
	space := n.style.space(n.frame)
	for paragraph := range strings.Lines(n.text) {
		line := -space
		for word := range strings.SplitSeq(strings.TrimSpace(paragraph), " ") {
			w := n.frame.Width(word, n.style)
			line += space + w
			width = width.over(span{least: w * leastShrink, wish: line + slack})
		}
	}
	return width
}

func (n *Node) buttonWidth() span {
	f, b := n.frame, &n.button
	if b.Label == "" {
		return span{least: buttonHeight, wish: buttonHeight}
	}
	size := cmp.Or(b.Size, labelSize)
	text := max(f.Width(b.Label, Bold(size, Ink)), f.Width(b.Note, Plain(size*noteShare, Ink)))
	rest := float64(buttonMargin)
	if b.Icon != "" {
		rest += size * 2.5
	}
	// A key's hint makes way for the label.
	hint := f.hintWidth(b.Key, f.Bounds.W)
	return span{least: rest + text*leastShrink, wish: rest + text + hint + min(hint, 4)}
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
		content = rigid(n.style.Size * leading)
	case buttonNode:
		content = rigid(buttonHeight)
	case stackNode, rowNode, paintNode:
	}
	if n.down.wish > 0 && content.least == content.wish {
		content.least = n.down.wish
	}
	n.height = n.down.around(content)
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
		share(line.nodes, width, n.gap, widthOf)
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
		need := child.width.wish
		if child.grow > 0 {
			need = child.width.least
		}
		used += n.gap + need
		if n.wraps && i > 0 && used > width+slack {
			return i
		}
	}
	return len(nodes)
}
