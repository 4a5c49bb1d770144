package ink

import (
	"image"
	"image/color"
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
)

// mitreLimit caps how far a sharp corner may stick out, in half-widths squared.
const mitreLimit = 6

// mesh collects feathered triangles in pixels.
type mesh struct {
	vertices []ebiten.Vertex
	indices  []uint32
	// first is the first vertex of the shape in hand.
	first   uint32
	points  []Point
	normals []Point
	ears    []uint32
}

// build adds the triangles of a mark.
func (m *mesh) build(k *mark, points []Point) {
	switch k.method {
	case stamped:
		m.stamp(k.image.Bounds(), &k.place, &k.tint)
	case inlaid, copied:
		m.inlay([4]Point(points), &k.tint)
	case filled:
		m.load(points, k.scale, true)
		m.fill(k.colour, k.alpha)
	default:
		m.load(points, k.scale, k.method == outlined)
		m.stroke(k.method == outlined, k.colour, k.style)
	}
}

func (m *mesh) empty() { m.vertices, m.indices = m.vertices[:0], m.indices[:0] }

// cull appends the corners of those triangles that may touch some pixels.
func (m *mesh) cull(kept []uint32, pixels image.Rectangle) []uint32 {
	left, top := float32(pixels.Min.X), float32(pixels.Min.Y)
	right, bottom := float32(pixels.Max.X), float32(pixels.Max.Y)
	for i := 0; i < len(m.indices); i += 3 {
		a, b, c := &m.vertices[m.indices[i]], &m.vertices[m.indices[i+1]], &m.vertices[m.indices[i+2]]
		outside := a.DstX < left && b.DstX < left && c.DstX < left || a.DstX > right && b.DstX > right && c.DstX > right ||
			a.DstY < top && b.DstY < top && c.DstY < top || a.DstY > bottom && b.DstY > bottom && c.DstY > bottom
		if !outside {
			kept = append(kept, m.indices[i:i+3]...)
		}
	}
	return kept
}

// borrow adds some of another mesh's triangles, by their corners.
func (m *mesh) borrow(from *mesh, corners []uint32) {
	first, last := slices.Min(corners), slices.Max(corners)
	shift := uint32(len(m.vertices)) - first
	m.vertices = append(m.vertices, from.vertices[first:last+1]...)
	for _, corner := range corners {
		m.indices = append(m.indices, corner+shift)
	}
}

// load takes an outline to pixels, dropping repeated points, which have no normal.
func (m *mesh) load(outline []Point, scale float64, closed bool) {
	m.first, m.points = uint32(len(m.vertices)), m.points[:0]
	same := func(a, b Point) bool { return math.Abs(a.X-b.X)+math.Abs(a.Y-b.Y) < 0.01 }
	for _, p := range outline {
		p = p.Mul(scale)
		if n := len(m.points); n == 0 || !same(p, m.points[n-1]) {
			m.points = append(m.points, p)
		}
	}
	if n := len(m.points); closed && n > 1 && same(m.points[0], m.points[n-1]) {
		m.points = m.points[:n-1]
	}
	m.findNormals(closed)
}

// findNormals gives each point the mitred offset that moves both its edges left by one pixel.
func (m *mesh) findNormals(closed bool) {
	n := len(m.points)
	m.normals = m.normals[:0]
	if n < 2 {
		return
	}
	edge := func(i int) Point {
		if !closed {
			i = min(max(i, 0), n-2)
		}
		d := m.points[(i+n+1)%n].Sub(m.points[(i+n)%n]).Unit()
		return Point{d.Y, -d.X}
	}
	before := edge(-1)
	for i := range n {
		after := edge(i)
		mean := before.Lerp(after, 0.5)
		m.normals = append(m.normals, mean.Mul(1/max(mean.X*mean.X+mean.Y*mean.Y, 1.0/mitreLimit)))
		before = after
	}
}

func (m *mesh) vertex(p Point, c color.NRGBA, alpha float64) {
	a := float32(alpha) * float32(c.A) / 255
	m.vertices = append(m.vertices, ebiten.Vertex{
		DstX: float32(p.X), DstY: float32(p.Y), SrcX: 1.5, SrcY: 1.5,
		ColorR: float32(c.R) / 255 * a, ColorG: float32(c.G) / 255 * a, ColorB: float32(c.B) / 255 * a, ColorA: a,
	})
}

func (m *mesh) quad(a, b, c, d int) {
	m.triangle(uint32(a), uint32(b), uint32(c))
	m.triangle(uint32(a), uint32(c), uint32(d))
}

func (m *mesh) triangle(a, b, c uint32) {
	m.indices = append(m.indices, m.first+a, m.first+b, m.first+c)
}

// stamp lays down a part of a texture.
func (m *mesh) stamp(source image.Rectangle, place *ebiten.GeoM, tint *ebiten.ColorScale) {
	m.first = uint32(len(m.vertices))
	size := source.Size()
	for _, corner := range [...]image.Point{{}, {X: size.X}, size, {Y: size.Y}} {
		x, y := place.Apply(float64(corner.X), float64(corner.Y))
		m.pin(Pt(x, y), Pt(float64(source.Min.X+corner.X), float64(source.Min.Y+corner.Y)), tint)
	}
	m.quad(0, 1, 2, 3)
}

// inlay fills the box between the first two corners from that of a texture between the others.
func (m *mesh) inlay(c [4]Point, tint *ebiten.ColorScale) {
	m.first = uint32(len(m.vertices))
	for _, i := range [...]image.Point{{}, {X: 1}, {X: 1, Y: 1}, {Y: 1}} {
		m.pin(Pt(c[i.X].X, c[i.Y].Y), Pt(c[2+i.X].X, c[2+i.Y].Y), tint)
	}
	m.quad(0, 1, 2, 3)
}

// pin adds a vertex that shows a point of the texture.
func (m *mesh) pin(at, shows Point, tint *ebiten.ColorScale) {
	m.vertices = append(m.vertices, ebiten.Vertex{
		DstX: float32(at.X), DstY: float32(at.Y), SrcX: float32(shows.X), SrcY: float32(shows.Y),
		ColorR: tint.R(), ColorG: tint.G(), ColorB: tint.B(), ColorA: tint.A(),
	})
}

// fill covers the loaded polygon: vertex 2i is inside point i, and 2i+1 is outside it and clear.
func (m *mesh) fill(c color.NRGBA, alpha float64) {
	n := len(m.points)
	if n < 3 {
		return
	}
	area := 0.0
	for i, p := range m.points {
		area += p.cross(m.points[(i+1)%n])
	}
	winding := math.Copysign(1, area)
	for i, p := range m.points {
		out := m.normals[i].Mul(winding / 2)
		m.vertex(p.Sub(out), c, alpha)
		m.vertex(p.Add(out), c, 0)
		next := (i + 1) % n
		m.quad(2*i, 2*i+1, 2*next+1, 2*next)
	}
	m.triangulate(winding)
}

// triangulate fans a convex polygon and clips the ears of any other.
func (m *mesh) triangulate(winding float64) {
	n := len(m.points)
	m.ears = m.ears[:0]
	convex := true
	for i, p := range m.points {
		m.ears = append(m.ears, uint32(i))
		convex = convex && winding*p.Sub(m.points[(i+n-1)%n]).cross(m.points[(i+1)%n].Sub(p)) > -1e-6
	}
	for at, misses := 0, 0; !convex && len(m.ears) > 3 && misses < len(m.ears); {
		left := len(m.ears)
		at %= left
		a, b, c := m.ears[(at+left-1)%left], m.ears[at], m.ears[(at+1)%left]
		if !m.isEar(a, b, c, winding) {
			at, misses = at+1, misses+1
			continue
		}
		m.triangle(2*a, 2*b, 2*c)
		m.ears, misses = append(m.ears[:at], m.ears[at+1:]...), 0
	}
	for i := 2; i < len(m.ears); i++ {
		m.triangle(2*m.ears[0], 2*m.ears[i-1], 2*m.ears[i])
	}
}

func (m *mesh) isEar(a, b, c uint32, winding float64) bool {
	side := func(from, to uint32, p Point) float64 {
		return winding * m.points[to].Sub(m.points[from]).cross(p.Sub(m.points[from]))
	}
	if side(a, b, m.points[c]) < 0 {
		return false
	}
	for _, i := range m.ears {
		if p := m.points[i]; i != a && i != b && i != c && side(a, b, p) >= 0 && side(b, c, p) >= 0 && side(c, a, p) >= 0 {
			return false
		}
	}
	return true
}

// stroke follows the loaded line, with the width in pixels and the opacity that style gives at each point.
func (m *mesh) stroke(closed bool, c color.NRGBA, style func(along float64) (width, alpha float64)) {
	n := len(m.points)
	if n < 2 {
		return
	}
	for i, p := range m.points {
		width, alpha := style(float64(i) / float64(n-1))
		// A line thinner than a pixel is drawn a pixel wide and fainter.
		alpha *= min(width, 1)
		core := max(width-1, 0) / 2
		m.vertex(p.Add(m.normals[i].Mul(core+1)), c, 0)
		m.vertex(p.Add(m.normals[i].Mul(core)), c, alpha)
		m.vertex(p.Sub(m.normals[i].Mul(core)), c, alpha)
		m.vertex(p.Sub(m.normals[i].Mul(core+1)), c, 0)
		if next := (i + 1) % n; next > 0 || closed {
			for k := range 3 {
				m.quad(4*i+k, 4*i+k+1, 4*next+k+1, 4*next+k)
			}
		}
	}
}
