package ui

// Layout builds a panel as a tree of nodes, which take their sizes from their content and the room that they have.
// A screen builds its trees anew in each pass, and calls [Node.Show] on each root. The nodes come from a pool, so
// building costs no memory, and none may be kept beyond the pass.
type Layout struct {
	frame *Frame
	pool  []*Node
	used  int
	// texts are the measures of those in recent use, since measuring goes word by word.
	texts map[textMeasure]span
}

// Layout is the frame's builder of panels.
func (f *Frame) Layout() *Layout {
	f.layout.frame = f
	return &f.layout
}

type nodeKind uint8

const (
	stackNode nodeKind = iota
	rowNode
	columnNode
	scrollNode
	textNode
	lineNode
	buttonNode
	paintNode
)

// Node is a part of a panel. It fills the slot that its parent gives it, unless it is aligned.
// The methods that set something return the node, so that they can be chained.
type Node struct {
	frame    *Frame
	kind     nodeKind
	children []*Node

	// What the screen has asked for.
	across, down sizing
	grow, gap    float64
	wraps        bool

	text    string
	style   Style
	button  Button
	do      func()
	paint   func(*Frame, Rect)
	scrolls scrollKey

	// What has been worked out.
	width, height span
	squeezed      span
	lines         []rowLine
	rect          Rect
	pressed       bool
}

// sizing is what a screen asks of a node along one axis.
type sizing struct {
	// wish, unless zero, takes the place of the content's size.
	wish, least   float64
	before, after float64
	aligned       bool
	align         Align
}

func (l *Layout) node(kind nodeKind, children ...*Node) *Node {
	if l.used == len(l.pool) {
		l.pool = append(l.pool, &Node{})
	}
	n := l.pool[l.used]
	l.used++
	*n = Node{frame: l.frame, kind: kind, children: n.children[:0], lines: n.lines[:0]}
	return n.Add(children...)
}

// Row sets its children side by side. As a last resort, once their lines and labels have wrapped, it wraps too.
func (l *Layout) Row(children ...*Node) *Node { return l.node(rowNode, children...) }

// Column sets its children one under another.
func (l *Layout) Column(children ...*Node) *Node { return l.node(columnNode, children...) }

// Stack lays its children over one another, the last on top.
func (l *Layout) Stack(children ...*Node) *Node { return l.node(stackNode, children...) }

// Space is an empty node, to be given a size or to grow.
func (l *Layout) Space() *Node { return l.node(stackNode) }

// Scroll is as high as its content where there is room for that, and elsewhere scrolls it, unless scrolling areas in
// the content can give way. Its place is remembered for as long as it is shown with the same id and subject, such as
// the name of a chapter.
func (l *Layout) Scroll(id, subject string, content *Node) *Node {
	n := l.node(scrollNode, content)
	n.scrolls = scrollKey{id, subject}
	return n
}

// Text is wrapped to the width that it gets.
func (l *Layout) Text(text string, s Style) *Node {
	n := l.node(textNode)
	n.text, n.style = text, s
	return n
}

// Line is one line of text, which shrinks as in [Frame.Fit]. Where even that is too wide, it wraps.
func (l *Layout) Line(text string, s Style) *Node {
	n := l.node(lineNode)
	n.text, n.style = text, s
	return n
}

// Button is a [Frame.Button] whose place is set by the layout, and which grows higher for a label that must wrap.
// Ask [Node.Pressed] once it has been shown, or give it [Node.OnPress].
func (l *Layout) Button(b Button) *Node {
	n := l.node(buttonNode)
	n.button = b
	return n
}

// OnPress has a button call do when it is pressed.
func (n *Node) OnPress(do func()) *Node { n.do = do; return n }

// Paint has no size of its own, and calls paint with the box that it gets. That may place controls too.
func (l *Layout) Paint(paint func(*Frame, Rect)) *Node {
	n := l.node(paintNode)
	n.paint = paint
	return n
}

// Add appends children. Here and in every list of children, nil stands for none.
func (n *Node) Add(children ...*Node) *Node {
	for _, child := range children {
		if child != nil {
			n.children = append(n.children, child)
		}
	}
	return n
}

// Width asks for a width, padding included. Where room is short, the node gives way as far as its content can.
func (n *Node) Width(w float64) *Node { n.across.wish = w; return n }

// Height asks for a height, padding included. Only a node with a scrolling area in it gives way.
func (n *Node) Height(h float64) *Node { n.down.wish = h; return n }

// AtLeast sets the least width and height.
func (n *Node) AtLeast(w, h float64) *Node { n.across.least, n.down.least = w, h; return n }

// Grow has the node share, by weight, the room that the others in its row or column leave.
// Nodes of equal weight come out equal, unless that would bring one under its least size.
func (n *Node) Grow(weight float64) *Node { n.grow = weight; return n }

// Gap parts the children of a row or column, and the lines of a row that wraps.
func (n *Node) Gap(gap float64) *Node { n.gap = gap; return n }

// Pad keeps dx clear at the sides, and dy at the top and bottom.
func (n *Node) Pad(dx, dy float64) *Node { return n.PadEach(dx, dy, dx, dy) }

// PadEach is [Node.Pad] for each edge by itself.
func (n *Node) PadEach(left, top, right, bottom float64) *Node {
	n.across.before, n.across.after, n.down.before, n.down.after = left, right, top, bottom
	return n
}

// Wrap has a row go on to another line where it is too narrow. A child that grows counts for its least width.
func (n *Node) Wrap() *Node { n.wraps = true; return n }

// AlignX keeps the node to its own width, at the start, middle or end of its slot.
func (n *Node) AlignX(a Align) *Node { n.across.aligned, n.across.align = true, a; return n }

// AlignY keeps the node to its own height, at the top, middle or foot of its slot.
func (n *Node) AlignY(a Align) *Node { n.down.aligned, n.down.align = true, a; return n }

// Centred keeps the node to its own size, in the middle of its slot.
func (n *Node) Centred() *Node { return n.AlignX(Middle).AlignY(Middle) }

// Size is what the tree would take of some room, for a caller that then chooses its place.
func (n *Node) Size(room Rect) Point {
	n.measureWidth()
	width := min(n.width.wish, room.W)
	n.measureHeight(width)
	return Pt(width, min(n.height.wish, room.H))
}

// Show lays the tree out in a slot, draws it and places its controls.
func (n *Node) Show(slot Rect) {
	n.measureWidth()
	n.measureHeight(slot.W)
	n.show(slot)
}

// Rect is where the node was shown.
func (n *Node) Rect() Rect { return n.rect }

// Pressed reports whether the node is a button that was pressed when it was shown.
func (n *Node) Pressed() bool { return n.pressed }

// NoChoice is what [Node.Chosen] returns while nothing is pressed.
const NoChoice = -1

// Chosen is which of the buttons in the node was pressed, counting from 0 in the order in which they were added.
func (n *Node) Chosen() int {
	if before, found := n.buttonsBeforePressed(); found {
		return before
	}
	return NoChoice
}

func (n *Node) buttonsBeforePressed() (count int, found bool) {
	switch {
	case n.pressed:
		return 0, true
	case n.kind == buttonNode:
		return 1, false
	}
	for _, child := range n.children {
		more, found := child.buttonsBeforePressed()
		count += more
		if found {
			return count, true
		}
	}
	return count, false
}
