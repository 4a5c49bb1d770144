package tiles

import (
	"image"

	"sabreandbullet/sprites/internal/paint"
)

// proof is a tile that has been painted, but is not yet a texture.
type proof struct {
	key  key
	tile tile
	size image.Point
	// pixels is empty where the picture is.
	pixels []byte
}

// painter paints one batch of tiles at a time. It makes no textures, so any one goroutine may use it.
type painter struct {
	picture *paint.Picture
	canvas  paint.Canvas
	proofs  []proof
}

// paintTiles paints the first tile, and up to most for as long as there is time. The proofs last until the next batch.
func (p *painter) paintTiles(keys []key, most int, inTime func() bool) []proof {
	for i, k := range keys {
		if i == len(p.proofs) {
			p.proofs = append(p.proofs, proof{})
		}
		p.proofs[i].key = k
		p.paint(&p.proofs[i], image.Rect(0, 0, tileSize, tileSize).Add(k.at.Mul(tileSize)).Inset(-gutter), k.level)
		if i+1 == most || len(p.proofs[i].pixels) > 0 && !inTime() {
			return p.proofs[:i+1]
		}
	}
	return p.proofs[:len(keys)]
}

func (p *painter) paint(into *proof, area image.Rectangle, at level) {
	into.tile, into.size, into.pixels = tile{level: at, origin: area.Min}, area.Size(), into.pixels[:0]
	if inked, marked := p.picture.Inked(View{Scale: float64(at)}.window(area)); marked {
		p.canvas.Reset(area, float64(at))
		p.picture.Paint(&p.canvas)
		into.pixels, into.tile.inked = p.canvas.AppendPixels(into.pixels), inked.Grow(1/float64(at))
	}
}
