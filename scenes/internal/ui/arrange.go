package ui

import "cmp"

// share divides some room among nodes that stand in line. Those that do not grow get their wish, or give way as far
// as they can to leave the others their least. Those that grow share the rest by weight.
func share(nodes []*Node, room, gap float64, axis func(*Node) *span) {
	room -= gap * float64(len(nodes)-1)
	var need span
	for _, n := range nodes {
		s := *axis(n)
		if n.grow > 0 {
			s.wish = s.least
		}
		need = need.beside(s, 0)
	}
	left, granted := room, need.granted(room)
	for _, n := range nodes {
		if s := axis(n); n.grow == 0 {
			s.slot = s.part(granted)
			left -= s.slot
		}
	}
	perWeight := sharePerWeight(nodes, left, axis)
	for _, n := range nodes {
		if s := axis(n); n.grow > 0 {
			s.slot = max(n.grow*perWeight, s.least)
		}
	}
}

// shareWidth is [share] for one line of a row. If their least is too much, the nodes give way to their bare widths.
func shareWidth(nodes []*Node, room, gap float64) {
	if inLine(nodes, gap, widthOf).least <= room+slack {
		share(nodes, room, gap, widthOf)
		return
	}
	for _, n := range nodes {
		n.squeezed = span{least: min(n.width.bare, room), wish: n.width.least}
	}
	share(nodes, room, gap, func(n *Node) *span { return &n.squeezed })
	for _, n := range nodes {
		n.width.slot = n.squeezed.slot
	}
}

// granted is how much of the way from its least to its wish a span gets in some room, from 0 to 1.
func (s span) granted(room float64) float64 {
	switch {
	case room >= s.wish-slack:
		return 1
	case room <= s.least:
		return 0
	}
	return (room - s.least) / (s.wish - s.least)
}

func (s span) part(granted float64) float64 { return s.wish - (s.wish-s.least)*(1-granted) }

// sharePerWeight is the room for each unit of weight, after those whose share would be too small have had their least.
func sharePerWeight(nodes []*Node, room float64, axis func(*Node) *span) float64 {
	perWeight := -1.0
	// Each round can only hold more nodes to their least, so there are no more rounds than nodes.
	for range nodes {
		left, weights := room, 0.0
		for _, n := range nodes {
			if perWeight >= 0 && n.grow > 0 && n.grow*perWeight < axis(n).least {
				left -= axis(n).least
			} else {
				weights += n.grow
			}
		}
		if weights == 0 || left <= 0 {
			return 0
		}
		if left/weights == perWeight {
			break
		}
		perWeight = left / weights
	}
	return perWeight
}

// show places a node that has been measured at the slot's width, and all that is in it.
func (n *Node) show(slot Rect) {
	dx, width := n.across.within(slot.W, n.width.wish)
	dy, height := n.down.within(slot.H, n.height.wish)
	n.rect = R(slot.X+dx, slot.Y+dy, width, height)
	r := R(n.rect.X+n.across.before, n.rect.Y+n.down.before, width-n.across.padding(), height-n.down.padding())
	switch n.kind {
	case stackNode:
		for _, child := range n.children {
			child.show(r)
		}
	case rowNode:
		n.showRow(r)
	case columnNode:
		if n.frame.Drawing() && inLine(n.children, n.gap, heightOf).least > r.H+1 {
			n.frame.overflows["too high: "+n.firstWords()] = true
		}
		share(n.children, r.H, n.gap, heightOf)
		for _, child := range n.children {
			child.show(r.CutTop(child.height.slot))
			r.CutTop(n.gap)
		}
	case scrollNode:
		n.showScroll(r)
	case textNode, lineNode, buttonNode, paintNode:
		n.showLeaf(r)
	}
}

// firstWords tells a tree from others in a report.
func (n *Node) firstWords() string {
	words := cmp.Or(n.text, n.button.Label)
	for _, child := range n.children {
		words = cmp.Or(words, child.firstWords())
	}
	return words
}

func (n *Node) showRow(r Rect) {
	room := r.H - n.gap*float64(len(n.lines)-1)
	var need span
	for _, line := range n.lines {
		need = need.beside(line.height, 0)
	}
	spare := max(room-need.wish, 0) / float64(len(n.lines))
	for _, line := range n.lines {
		strip := r.CutTop(line.height.part(need.granted(room)) + spare)
		r.CutTop(n.gap)
		for _, child := range line.nodes {
			child.show(strip.CutLeft(child.width.slot))
			strip.CutLeft(n.gap)
		}
	}
}

func (n *Node) showScroll(r Rect) {
	content := n.children[0]
	height := r.H
	if content.height.least > r.H+slack {
		content.measureHeight(r.W - ScrollBarWidth(n.frame))
		height = content.height.wish
	}
	place := n.frame.controls.areas.remembered(n.scrolls)
	n.frame.Scroller(n.scrolls.id, r, place, height, func(whole, _ Rect) { content.show(whole) })
}

func (n *Node) showLeaf(r Rect) {
	f := n.frame
	// What is scrolled away is not drawn, but it is placed, so that the focus can go there.
	if f.Drawing() && !f.controls.areas.shows(r) {
		return
	}
	switch n.kind {
	case textNode:
		f.Paragraph(n.text, r, n.style)
	case lineNode:
		n.style.fitOrWrap(f, n.text, r)
	case buttonNode:
		n.button.Rect = r
		n.button.Size = cmp.Or(n.button.Size, labelSize)
		n.pressed = f.Button(n.button)
		if n.pressed && n.do != nil {
			n.do()
		}
	default:
		n.paint(f, r)
	}
}
