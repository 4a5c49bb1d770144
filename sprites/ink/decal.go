package ink

import (
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
)

// Decal keeps a part of the screen as an image for as long as it is drawn the same. The zero value is ready.
type Decal struct {
	now, before drawing
	image       *ebiten.Image
}

// Still runs draw, and shows its marks as one image if they are what they were the last time.
// draw must use only the pen, and no image whose pixels change.
func (p *Pen) Still(d *Decal, draw func()) {
	if p.dst == nil {
		draw()
		return
	}
	d.now, d.before = d.before.emptied(), d.now
	outer := p.noting
	p.noting = &d.now
	draw()
	if p.noting = outer; p.patience != nil && p.patience.putOff {
		d.now, d.before = d.before, d.now
		return
	}
	if !slices.Equal(d.now.marks, d.before.marks) || !slices.Equal(d.now.points, d.before.points) {
		// What has just changed is likely to change again, and is not worth an image yet.
		p.batch.flush()
		d.Release()
		d.now.each(p.pass)
		return
	}
	if d.image == nil {
		var bounds image.Rectangle
		d.now.each(func(k *mark, points []Point) { bounds = bounds.Union(k.bounds(points)) })
		if bounds.Empty() {
			return
		}
		// On Ebitengine's shared atlas, an image that is drawn on and then drawn from is copied back and forth.
		d.image = ebiten.NewImageWithOptions(bounds, &ebiten.NewImageOptions{Unmanaged: true})
		d.now.each(func(k *mark, points []Point) { p.batch.add(d.image, k, points) })
	}
	at := d.image.Bounds()
	p.Inlay(Inlay{Texture: d.image, From: pointOf(at.Min), To: pointOf(at.Max), Over: at})
}

// Release frees the decal's image.
func (d *Decal) Release() {
	if d.image != nil {
		d.image.Deallocate()
		d.image = nil
	}
}
