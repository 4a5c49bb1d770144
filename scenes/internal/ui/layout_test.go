package ui_test

import (
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"sabreandbullet/game/lang"
	"sabreandbullet/scenes/internal/ui"
	"sabreandbullet/scenes/internal/ui/uitest"
)

const tolerance = 1e-6

var (
	plain = ui.Plain(15, ui.Ink)
	prose = strings.Repeat("A border war in the air and on the road. ", 12)
)

// block is a node that cannot give way.
func block(l *ui.Layout, w, h float64) *ui.Node {
	return l.Paint(func(*ui.Frame, ui.Rect) {}).Width(w).Height(h)
}

func button(l *ui.Layout, id string) *ui.Node {
	return l.Button(ui.Button{Control: ui.Control{ID: id, Label: id}})
}

func same(a, b ui.Rect) bool {
	return max(math.Abs(a.X-b.X), math.Abs(a.Y-b.Y), math.Abs(a.W-b.W), math.Abs(a.H-b.H)) < tolerance
}

func TestNodesTakeTheirPlaces(t *testing.T) {
	l := uitest.BlindFrame(t, lang.English).Layout()
	grow := func(weight float64) *ui.Node { return l.Space().Grow(weight) }
	type nodes = []*ui.Node
	type rects = []ui.Rect
	for name, c := range map[string]struct {
		parent   *ui.Node
		children nodes
		want     rects
	}{
		"gaps and padding": {
			l.Row().Gap(5).PadEach(1, 2, 3, 4), nodes{block(l, 20, 10), grow(1)},
			rects{ui.R(1, 2, 20, 94), ui.R(26, 2, 271, 94)},
		},
		"growing by weight": {
			l.Column(), nodes{grow(1), block(l, 20, 10), grow(2)},
			rects{ui.R(0, 0, 300, 30), ui.R(0, 30, 300, 10), ui.R(0, 40, 300, 60)},
		},
		"equal weights, whatever the content": {
			l.Row(), nodes{button(l, "Go").Grow(1), button(l, "Think again").Grow(1)},
			rects{ui.R(0, 0, 150, 100), ui.R(150, 0, 150, 100)},
		},
		"least sizes before weights": {
			l.Row(), nodes{grow(1).AtLeast(160, 0), grow(1).AtLeast(80, 0), grow(1)},
			rects{ui.R(0, 0, 160, 100), ui.R(160, 0, 80, 100), ui.R(240, 0, 60, 100)},
		},
		"giving way as far as each can": {
			l.Row(), nodes{l.Space().Width(200).AtLeast(100, 0), l.Space().Width(200), block(l, 50, 10)},
			rects{ui.R(0, 0, 150, 100), ui.R(150, 0, 100, 100), ui.R(250, 0, 50, 100)},
		},
		"a row that wraps": {
			l.Row().Gap(10).Wrap().AlignY(ui.Start), nodes{block(l, 145, 20), block(l, 145, 30), grow(1).AtLeast(1, 15)},
			rects{ui.R(0, 0, 145, 30), ui.R(155, 0, 145, 30), ui.R(0, 40, 300, 15)},
		},
		"a stack": {
			l.Stack(), nodes{block(l, 20, 10), block(l, 20, 10).Centred(), block(l, 20, 10).AlignX(ui.End)},
			rects{ui.R(0, 0, 300, 100), ui.R(140, 45, 20, 10), ui.R(280, 0, 20, 100)},
		},
		"only a scrolling area gives up height": {
			l.Column(), nodes{block(l, 20, 10), l.Scroll("long", "", block(l, 20, 500))},
			rects{ui.R(0, 0, 300, 10), ui.R(0, 10, 300, 90)},
		},
		"a short scrolling area is as high as its content": {
			l.Column(), nodes{l.Scroll("short", "", block(l, 20, 30)), block(l, 20, 10)},
			rects{ui.R(0, 0, 300, 30), ui.R(0, 30, 300, 10)},
		},
	} {
		c.parent.Add(c.children...).Show(ui.R(0, 0, 300, 100))
		for i, child := range c.children {
			if !same(child.Rect(), c.want[i]) {
				t.Errorf("%s: child %d is at %v, want %v", name, i, child.Rect(), c.want[i])
			}
		}
	}
}

func TestAPanelIsAsLargeAsItsText(t *testing.T) {
	f := uitest.BlindFrame(t, lang.English)
	l, line := f.Layout(), f.Height("A", 100, plain)
	short := l.Column(l.Text("A border war", plain)).Pad(10, 5).Size(f.Bounds)
	if short.Y != line+10 || math.Abs(short.X-20-f.Width("A border war", plain)) > 2 {
		t.Errorf("three words take %v", short)
	}
	for _, width := range []float64{200, 400, 800} {
		got := l.Row(block(l, 50, 10), l.Text(prose, plain)).Size(ui.R(0, 0, width, 9000))
		if want := f.Height(prose, width-50, plain); math.Abs(got.Y-want) > tolerance || got.X != width || want < 4*line {
			t.Errorf("in a width of %v the text takes %v, want a height of %v", width, got, want)
		}
	}
}

func TestTextThatScrollsIsWrappedToClearTheBar(t *testing.T) {
	f := uitest.BlindFrame(t, lang.English)
	text := f.Layout().Text(prose, plain)
	f.Layout().Scroll("prose", "", text).Show(ui.R(0, 0, 200, 100))
	if r := text.Rect(); r.W >= 200 || r.H != f.Height(prose, r.W, plain) || r.H <= f.Height(prose, 200, plain) {
		t.Errorf("the text is at %v", r)
	}
}

// randomTree adds to leaves those of the tree that it makes.
func randomTree(l *ui.Layout, r *rand.Rand, depth int, leaves *[]*ui.Node) *ui.Node {
	if depth == 0 || r.IntN(4) == 0 {
		leaf := []*ui.Node{
			block(l, float64(1+r.IntN(90)), float64(1+r.IntN(90))), button(l, "Answer"), l.Text(prose[:1+r.IntN(200)], plain),
		}[r.IntN(3)]
		*leaves = append(*leaves, leaf)
		return leaf
	}
	parent := []*ui.Node{l.Row().Wrap(), l.Column()}[r.IntN(2)].Gap(float64(r.IntN(9))).Pad(float64(r.IntN(9)), 3)
	for range 1 + r.IntN(4) {
		child := randomTree(l, r, depth-1, leaves).Grow(float64(r.IntN(3)))
		if r.IntN(3) == 0 {
			child.Centred()
		}
		parent.Add(child)
	}
	return parent
}

func TestInAnyTreeThatWrapsNothingOverlapsOrSticksOut(t *testing.T) {
	f, r := uitest.BlindFrame(t, lang.English), rand.New(rand.NewPCG(1919, 0))
	for trial := range 500 {
		var leaves []*ui.Node
		tree := randomTree(f.Layout(), r, 3, &leaves)
		size := tree.Size(ui.R(0, 0, float64(150+r.IntN(900)), math.Inf(1)))
		room := ui.R(7, 9, size.X, size.Y)
		tree.Show(room)
		for i, leaf := range leaves {
			box := leaf.Rect().Inset(tolerance*10, tolerance*10)
			if box.W <= 0 || box.H <= 0 || box.Within(room) != box || box.W > room.W {
				t.Fatalf("trial %d: %v is not in %v", trial, box, room)
			}
			for _, other := range leaves[:i] {
				if box.Overlaps(other.Rect()) {
					t.Fatalf("trial %d: %v overlaps %v", trial, box, other.Rect())
				}
			}
		}
	}
}

func samplePanel(f *ui.Frame) {
	l := f.Layout()
	answers := l.Row(button(l, "Yes").Grow(1), button(l, "No").Grow(1)).Gap(10).Wrap()
	page := l.Column(l.Line("A question", plain), l.Scroll("body", "", l.Text(prose, plain)), answers)
	l.Stack(l.Paint((*ui.Frame).Panel), page.Gap(8).Pad(20, 20)).Width(500).Centred().Show(f.Bounds)
}

func TestLayingOutAllocatesNothing(t *testing.T) {
	f := uitest.BlindFrame(t, lang.English)
	bare := testing.AllocsPerRun(20, func() { f.Update(func() {}) })
	if got := testing.AllocsPerRun(20, func() { f.Update(func() { samplePanel(f) }) }); got > bare {
		t.Errorf("a tick with a panel allocates %v times, and one without %v", got, bare)
	}
}

func BenchmarkLayout(b *testing.B) {
	f := uitest.BlindFrame(b, lang.English)
	b.ReportAllocs()
	for b.Loop() {
		f.Update(func() { samplePanel(f) })
	}
}
