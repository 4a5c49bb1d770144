package plate

import (
	"sabreandbullet/game/background"
	"sabreandbullet/game/store"
	"sabreandbullet/scenes/internal/ui"
)

// awaited is a plate whose land is being laid out aside. It is plain paper until then.
type awaited struct {
	coming *background.Job[Plate]
	made   Plate
}

func await(lay func() Plate) *awaited { return &awaited{coming: background.Start(lay)} }

func (p *awaited) picture(f *ui.Frame, units store.Units) *ui.Node {
	if p.made == nil {
		p.made, _ = p.coming.Due()
	}
	if p.made == nil {
		return ground(f, ui.PaperShade, f.Layout().Space())
	}
	return p.made.picture(f, units)
}

func (p *awaited) Close() {
	if p.made != nil {
		p.made.Close()
	}
}
