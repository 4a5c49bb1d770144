package ink

import (
	"image"
	"image/color"
	"sync"

	"github.com/hajimehoshi/ebiten/v2"
)

// worthAShader is the size, in pixels, from which a shape gains more by a shader of its own than the change costs.
const worthAShader = 6000

// white is the texture of small shapes. Its border keeps neighbours in the atlas from bleeding in.
var white = sync.OnceValue(func() *ebiten.Image {
	img := ebiten.NewImage(3, 3)
	img.Fill(color.White)
	return img.SubImage(image.Rect(1, 1, 2, 2)).(*ebiten.Image)
})

// batch gathers marks that can go to Ebitengine in one call, which costs more than most marks do.
type batch struct {
	mesh
	route route
}

// route is what the marks of one batch have in common.
type route struct {
	dst, texture *ebiten.Image
	clip         image.Rectangle
	filter       ebiten.Filter
	// shader, unless nil, takes the place of Ebitengine's own.
	shader   *ebiten.Shader
	replaces bool
}

// next is the route of a mark that follows those of this one.
func (r *route) next(dst *ebiten.Image, k *mark, points []Point) route {
	next := route{dst: dst, texture: k.image, clip: k.clip, filter: k.filter, replaces: k.method == copied}
	switch untinted := k.method >= inlaid && k.tint == (ebiten.ColorScale{}); {
	case untinted && k.filter == ebiten.FilterNearest:
		next.shader = sharpShader()
	case untinted && k.filter == ebiten.FilterLinear:
		next.shader = smoothShader()
	case k.image != nil:
	case r.shader == flatShader() || k.cover(points) > worthAShader:
		next.shader = flatShader()
	default:
		next.texture = white()
	}
	return next
}

// add puts a mark on dst, by the next flush at the latest.
func (b *batch) add(dst *ebiten.Image, k *mark, points []Point) {
	if next := b.route.next(dst, k, points); next != b.route {
		b.flush()
		b.route = next
	}
	b.build(k, points)
}

func (b *batch) flush() {
	b.route.send(&b.mesh)
	b.route = route{}
}

// send draws a mesh, and empties it.
func (r *route) send(m *mesh) {
	vertices, indices := m.vertices, m.indices
	if m.empty(); len(indices) == 0 {
		return
	}
	dst, blend := r.dst, ebiten.BlendSourceOver
	if !r.clip.Empty() {
		dst = dst.SubImage(r.clip).(*ebiten.Image)
	}
	if r.replaces {
		blend = ebiten.BlendCopy
	}
	if r.shader != nil {
		options := ebiten.DrawTrianglesShaderOptions{Blend: blend, Images: [4]*ebiten.Image{r.texture}}
		dst.DrawTrianglesShader32(vertices, indices, r.shader, &options)
		return
	}
	dst.DrawTriangles32(vertices, indices, r.texture, &ebiten.DrawTrianglesOptions{
		ColorScaleMode: ebiten.ColorScaleModePremultipliedAlpha, Filter: r.filter, Blend: blend,
	})
}
