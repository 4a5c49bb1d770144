package audio

import (
	"sabreandbullet/audio/internal/score"
	"sabreandbullet/audio/internal/synth"
)

// Tune is a piece of music.
type Tune int

// The tunes.
const (
	NoTune Tune = iota
	Title       // a march
	Hangar      // a rag
	Sky         // a waltz
	Road        // a galop
)

var scores = [...]*score.Tune{Title: score.March, Hangar: score.Rag, Sky: score.Waltz, Road: score.Galop}

const (
	fadeInSeconds  = 0.8
	fadeOutSeconds = 1.2
	echoSeconds    = 3
)

// band plays the wanted tune while any others fade away.
type band struct {
	wanted       Tune
	performances [len(scores)]performance
	room         synth.Room
	ringing      float64 // seconds until the room is quiet
}

func (b *band) render(out *synth.Block) {
	for tune := Title; int(tune) < len(scores); tune++ {
		p := &b.performances[tune]
		if tune == b.wanted || p.gain > 0 {
			p.render(out, scores[tune], tune == b.wanted)
			b.ringing = echoSeconds
		}
	}
	if b.ringing > 0 {
		b.ringing -= synth.BlockSeconds
		b.room.Process(out)
	}
}

// performance is one tune being played over and over.
type performance struct {
	notes    synth.Piece
	seconds  float64
	cursor   synth.Cursor
	ensemble synth.Ensemble
	gain     float64
}

func (p *performance) render(out *synth.Block, tune *score.Tune, wanted bool) {
	if p.notes == nil {
		var err error
		if p.notes, p.seconds, err = tune.Arrange(); err != nil {
			panic(err) // the tunes are constants, and a test arranges each
		}
	}
	from := p.gain
	if from == 0 {
		p.cursor, p.ensemble = synth.Cursor{Rest: p.notes}, synth.Ensemble{}
	}
	if p.cursor.Time >= p.seconds {
		p.cursor = synth.Cursor{Rest: p.notes, Time: p.cursor.Time - p.seconds}
	}
	for _, n := range p.cursor.Advance() {
		p.ensemble.Start(n)
	}
	if wanted {
		p.gain = min(1, from+synth.BlockSeconds/fadeInSeconds)
	} else {
		p.gain = max(0, from-synth.BlockSeconds/fadeOutSeconds)
	}
	var block synth.Block
	p.ensemble.Render(&block)
	out.Mix(&block, from, p.gain)
}
