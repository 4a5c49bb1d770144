package ink

import (
	"image"
	"image/color"
	"sync"

	"github.com/hajimehoshi/ebiten/v2"
)

// white is the texture of every shape. Its border keeps neighbours in the atlas from bleeding in.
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
	replaces     bool
}

// add puts a mark on dst, by the next flush at the latest.
func (b *batch) add(dst *ebiten.Image, k *mark, points []Point) {
	next := route{dst, k.image, k.clip, k.filter, k.method == copied}
	if k.image == nil {
		next.texture = white()
	}
	if next != b.route {
		b.flush()
		b.route = next
	}
	switch k.method {
	case stamped:
		b.stamp(k.image.Bounds(), &k.place, &k.tint)
	case inlaid, copied:
		b.inlay([4]Point(points), &k.tint)
	case filled:
		b.load(points, k.scale, true)
		b.fill(k.colour, k.alpha)
	default:
		b.load(points, k.scale, k.method == outlined)
		b.stroke(k.method == outlined, k.colour, k.style)
	}
}

func (b *batch) flush() {
	if dst := b.route.dst; len(b.indices) > 0 {
		if !b.route.clip.Empty() {
			dst = dst.SubImage(b.route.clip).(*ebiten.Image)
		}
		options := ebiten.DrawTrianglesOptions{ColorScaleMode: ebiten.ColorScaleModePremultipliedAlpha, Filter: b.route.filter}
		if b.route.replaces {
			options.Blend = ebiten.BlendCopy
		}
		dst.DrawTriangles32(b.vertices, b.indices, b.route.texture, &options)
	}
	b.vertices, b.indices, b.route = b.vertices[:0], b.indices[:0], route{}
}
