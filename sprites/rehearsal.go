package sprites

import (
	"slices"
	"sync"

	"github.com/hajimehoshi/ebiten/v2"

	"sabreandbullet/game/background"
	"sabreandbullet/sprites/internal/art"
)

// blank stands in for a picture during a rehearsal.
var blank = sync.OnceValue(func() *ebiten.Image { return ebiten.NewImage(1, 1) })

// rehearsal finds the pictures that a screen will want, and has them rasterized aside.
type rehearsal struct {
	going  bool
	wanted []art.Request
	coming *background.Job[[]rasterized]
}

func (r *rehearsal) want(request art.Request) *ebiten.Image {
	if !slices.Contains(r.wanted, request) {
		r.wanted = append(r.wanted, request)
	}
	return blank()
}

// Rehearse runs draw with blanks for the pictures that the atlas lacks, and then has those rasterized aside.
func (a *Atlas) Rehearse(draw func()) {
	a.rehearsal = rehearsal{going: true}
	draw()
	wanted := a.rehearsal.wanted
	a.rehearsal = rehearsal{coming: background.Start(func() (pictures []rasterized) {
		for _, r := range wanted {
			pictures = append(pictures, rasterized{r, a.library.Render(r)})
			background.Pause()
		}
		return pictures
	})}
}

// Rehearsed reports whether the atlas has all the pictures of the last rehearsal.
func (a *Atlas) Rehearsed() bool {
	if a.rehearsal.coming == nil {
		return true
	}
	pictures, done := a.rehearsal.coming.Due()
	for _, picture := range pictures {
		a.keep(picture)
	}
	if done {
		a.rehearsal.coming = nil
	}
	return done
}
