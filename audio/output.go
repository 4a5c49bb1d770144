package audio

import "sabreandbullet/audio/internal/synth"

// output is the mixer as the device sees it. It locks for one block at a time, so no frame waits for it.
type output struct{ *Mixer }

func (o output) Audible(audible bool) {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.audible = audible
}

func (o output) Effects(out *synth.Block) {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.effectsBus.render(out, o.suspended, func(b *synth.Block) {
		o.effects.render(b)
		for slot := range o.engines {
			o.engines[slot].render(b, slot)
		}
		o.wind.render(b)
		o.tyres.render(b)
		o.rain.render(b)
	})
}

func (o output) Music(out *synth.Block) {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.musicBus.render(out, o.suspended, o.band.render)
}

// bus is a group of sounds under one limiter and one volume.
type bus struct {
	volume  float64
	gain    float64
	limiter synth.Limiter
	block   synth.Block
}

// render adds the group's next block to out. A group that is turned off costs nothing.
func (b *bus) render(out *synth.Block, muted bool, sounds func(*synth.Block)) {
	// Squaring makes even steps of a slider sound about even.
	target := b.volume * b.volume
	if muted {
		target = 0
	}
	from := b.gain
	if from == 0 && target == 0 {
		return
	}
	b.gain = synth.Glide(from, target, 0.03)
	b.block = synth.Block{}
	sounds(&b.block)
	b.limiter.Process(&b.block)
	out.Mix(&b.block, from, b.gain)
}

// lastsUnrefreshed is how many seconds a running sound outlives its last refresh: more than a slow frame.
const lastsUnrefreshed = 0.3

// keptGain is the gain of a sound that lasts only while it is refreshed.
type keptGain struct{ now, target, left float64 }

func (g *keptGain) refresh(target float64) { g.target, g.left = target, lastsUnrefreshed }

// advance moves on by one block and reports whether there is anything to hear in it.
func (g *keptGain) advance() bool {
	if g.left -= synth.BlockSeconds; g.left <= 0 {
		g.target = 0
	}
	was := g.now
	g.now = synth.Glide(was, g.target, 0.2)
	return was > 0 || g.now > 0
}
