// Package sprites turns the game's drawings into images at the screen's real
// density, and draws the land and the clouds. It knows no rules.
package sprites

import (
	"image"
	"io/fs"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"sabreandbullet/game/background"
	"sabreandbullet/sprites/ink"
	"sabreandbullet/sprites/internal/art"
	"sabreandbullet/sprites/internal/lru"
)

// Side chooses the colours and the marking of a unit or a portrait.
type Side uint8

// The sides.
const (
	Blue = Side(art.Blue) // round marking
	Red  = Side(art.Red)  // diamond marking
)

// Look is a way of showing an aircraft or a vehicle.
type Look uint8

// The looks.
const (
	Painted = Look(art.Painted) // in full colour, with a pale halo
	Ghost   = Look(art.Ghost)   // an outline, for a planned place
	Shadow  = Look(art.Shadow)  // an opaque ink silhouette
	Wreck   = Look(art.Wreck)   // burnt out
	Belly   = Look(art.Belly)   // the underside
)

const (
	atlasBytes = 40 << 20
	// imageOverhead is charged for each image, so that tiny ones cannot pile up without limit.
	imageOverhead = 4 << 10
)

// Atlas rasterizes each drawing once for each size, and forgets the least
// recently used when it is full. An image that it returned stays valid for as
// long as the caller keeps it, and must not be drawn on. An unknown name gives a
// stand-in. An aircraft or a vehicle may come in a size near the one asked for,
// while that one is rasterized aside. An Atlas is for one goroutine.
type Atlas struct {
	// Pen, unless nil, has its frames put off for pictures that they have no time to rasterize. Those are blank.
	Pen *ink.Pen

	library *art.Library
	images  *lru.Cache[art.Request, *ebiten.Image]
	// sizes are those at which each unit has been rasterized, by its request without a size.
	sizes map[art.Request][]int
	// coming, unless nil, brings the picture that is being rasterized aside.
	coming *background.Job[rasterized]
	// awaited brings those for which a frame has been put off.
	awaited map[art.Request]*background.Job[rasterized]
}

// AtlasOf returns an empty atlas of the drawings under art/ in some content.
func AtlasOf(content fs.FS) *Atlas {
	return &Atlas{
		library: art.NewLibrary(content),
		images:  lru.New[art.Request, *ebiten.Image](),
		sizes:   map[art.Request][]int{},
		awaited: map[art.Request]*background.Job[rasterized]{},
	}
}

// Aircraft returns the model, nose up, in a square of px pixels that stands for
// 120 units. The propeller's hub is 46 units above the centre.
func (a *Atlas) Aircraft(model string, side Side, look Look, px int) *ebiten.Image {
	return a.unit(art.Request{Kind: art.Aircraft, Name: model, Side: art.Side(side), Look: art.Look(look), Size: px})
}

// Vehicle returns the model, nose up and about 100 units long, in a square of px pixels that stands for 120 units.
func (a *Atlas) Vehicle(model string, side Side, look Look, px int) *ebiten.Image {
	return a.unit(art.Request{Kind: art.Vehicle, Name: model, Side: art.Side(side), Look: art.Look(look), Size: px})
}

// Portrait returns the person in a frame px high, with the proportions 120:156.
func (a *Atlas) Portrait(person string, side Side, px int) *ebiten.Image {
	return a.image(art.Request{Kind: art.Portrait, Name: person, Side: art.Side(side), Size: px})
}

// Icon returns a square pictogram, white on transparent, for the caller to tint.
func (a *Atlas) Icon(name string, px int) *ebiten.Image {
	return a.image(art.Request{Kind: art.Icon, Name: name, Size: px})
}

// Prop returns a square picture in full colour.
func (a *Atlas) Prop(name string, px int) *ebiten.Image {
	return a.image(art.Request{Kind: art.Prop, Name: name, Size: px})
}

// AppIconOf returns the game's icon in some content, px square.
func AppIconOf(content fs.FS, px int) image.Image {
	return art.NewLibrary(content).Render(art.Request{Kind: art.Prop, Name: "app-icon", Size: px})
}

func (a *Atlas) image(r art.Request) *ebiten.Image {
	if img, ok := a.images.Get(r); ok {
		return img
	}
	if a.Pen == nil {
		return a.keep(a.rasterize(r))
	}
	return a.inTime(r)
}

func (a *Atlas) rasterize(r art.Request) rasterized { return rasterized{r, a.library.Render(r)} }

func (a *Atlas) keep(done rasterized) *ebiten.Image {
	r := done.request
	if img, ok := a.images.Get(r); ok {
		return img
	}
	img := ebiten.NewImageFromImage(done.pixels)
	a.images.Put(r, img, len(done.pixels.Pix)+imageOverhead)
	if r.Size = 0; r.Kind == art.Aircraft || r.Kind == art.Vehicle {
		if at, known := slices.BinarySearch(a.sizes[r], done.request.Size); !known {
			a.sizes[r] = slices.Insert(a.sizes[r], at, done.request.Size)
		}
	}
	for a.images.Cost() > atlasBytes {
		a.images.Evict()
	}
	return img
}
