package sprites

import (
	"image"
	"slices"
	"sync"

	"github.com/hajimehoshi/ebiten/v2"

	"sabreandbullet/game/background"
	"sabreandbullet/sprites/internal/art"
)

// A unit or a portrait takes some milliseconds to rasterize, which is done outside the frame wherever that can be.

type rasterized struct {
	request art.Request
	pixels  *image.RGBA
}

// largeArt is the size in pixels from which one picture may take a frame's whole time.
const largeArt = 150

// blank stands in for a picture in a frame that is put off.
var blank = sync.OnceValue(func() *ebiten.Image { return ebiten.NewImage(1, 1) })

// inTime rasterizes a picture if the pen's frame can afford that, and otherwise aside.
func (a *Atlas) inTime(r art.Request) (img *ebiten.Image) {
	for request, job := range a.awaited {
		if picture, done := job.Poll(); done {
			delete(a.awaited, request)
			if kept := a.keep(picture); request == r {
				return kept
			}
		}
	}
	if a.awaited[r] != nil || r.Size >= largeArt {
		if !a.Pen.PutOff() {
			return a.keep(a.rasterize(r))
		}
	} else if a.Pen.Afford(func() { img = a.keep(a.rasterize(r)) }) {
		return img
	}
	if a.awaited[r] == nil {
		a.awaited[r] = background.Start(func() rasterized { return a.rasterize(r) })
	}
	return blank()
}

// ExpectPortrait gets a portrait ready before it is shown. Call it every frame: one picture is rasterized at a time.
func (a *Atlas) ExpectPortrait(person string, side Side, px int) {
	r := art.Request{Kind: art.Portrait, Name: person, Side: art.Side(side), Size: px}
	if _, held := a.images.Get(r); !held {
		a.order(r)
	}
}

// unit makes do with another size during a zoom, in which every unit on the map wants a new one at once.
func (a *Atlas) unit(r art.Request) *ebiten.Image {
	if img, held := a.images.Get(r); held {
		return img
	}
	if near := a.nearly(r); near != nil {
		a.order(r)
		return near
	}
	return a.image(r)
}

// order takes in the picture last ordered, if it is done, and starts on another.
func (a *Atlas) order(r art.Request) {
	if a.coming != nil {
		picture, done := a.coming.Poll()
		if !done {
			return
		}
		a.keep(picture)
		a.coming = nil
		if picture.request == r {
			return
		}
	}
	a.coming = background.Start(func() rasterized { return a.rasterize(r) })
}

// nearly is the largest image held of the same drawing that is within a factor of the size, or nil.
func (a *Atlas) nearly(r art.Request) *ebiten.Image {
	const factor = 3
	size := r.Size
	r.Size = 0
	for _, held := range slices.Backward(a.sizes[r]) {
		if r.Size = held; held <= size*factor && held*factor >= size {
			if img, ok := a.images.Get(r); ok {
				return img
			}
		}
	}
	return nil
}
