package paint

import (
	"image"

	"sabreandbullet/game/background"
	"sabreandbullet/sprites/internal/geom"
)

// marksToAPause are laid out in about a millisecond.
const marksToAPause = 64

type mark struct {
	bounds geom.Rect
	draw   func(*Canvas)
}

// Picture is a list of marks that can be painted at any scale, in any window.
type Picture struct {
	// Bounds is the part of the world that is to be shown.
	Bounds geom.Rect
	marks  []mark
}

// Add puts a mark on top of the others. It must stay within its bounds, and draw the same every time.
func (p *Picture) Add(bounds geom.Rect, draw func(*Canvas)) {
	p.marks = append(p.marks, mark{bounds, draw})
	if len(p.marks)%marksToAPause == 0 {
		background.Pause()
	}
}

// Cover puts all of another picture's marks on top.
func (p *Picture) Cover(with *Picture) { p.marks = append(p.marks, with.marks...) }

// Inked returns the rectangle around the marks that touch the window, and whether there are any.
func (p *Picture) Inked(window geom.Rect) (geom.Rect, bool) {
	inked := geom.Nowhere()
	for i := range p.marks {
		if bounds := p.marks[i].bounds; bounds.Overlaps(window) {
			inked = inked.Union(bounds)
		}
	}
	return inked, inked.Overlaps(window)
}

// Paint draws the marks that the canvas can see.
func (p *Picture) Paint(c *Canvas) {
	for i := range p.marks {
		if m := &p.marks[i]; m.bounds.Overlaps(c.Window) {
			m.draw(c)
			c.spend(pixelsToAPause / marksToAPause)
		}
	}
}

// Image paints an area, given in pixels from the world's origin, into a new image.
func (p *Picture) Image(area image.Rectangle, scale float64) *image.RGBA {
	var c Canvas
	c.Reset(area, scale)
	p.Paint(&c)
	img := image.NewRGBA(image.Rectangle{Max: area.Size()})
	c.AppendPixels(img.Pix[:0])
	return img
}
