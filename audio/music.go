package audio

import "sabreandbullet/audio/internal/synth"

// Tune is a piece of music.
type Tune int

// The tunes.
const (
	NoTune Tune = iota
	Title
	Hangar
	Sky
	Road
)

type band struct{ wanted Tune }

func (b *band) render(*synth.Block) {}
