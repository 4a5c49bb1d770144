package audio

import "sabreandbullet/audio/internal/synth"

// ambientSound is a band of noise that wanders in pitch and strength.
type ambientSound struct {
	softHz, loudHz float64 // the band's middle at no gain and at full
	q              float64
	gust           float64 // how far it wanders
	gustSeconds    float64 // and how slowly
	grains         float32 // the share of samples that are a drop or a stone
	gain           float64
}

var (
	windSound = ambientSound{softHz: 260, loudHz: 760, q: 2.2, gust: .4, gustSeconds: 1.3, gain: .1}
	tyreSound = ambientSound{softHz: 150, loudHz: 420, q: .9, gust: .3, gustSeconds: .09, grains: .004, gain: .08}
	rainSound = ambientSound{softHz: 2600, loudHz: 3400, q: .8, gust: .12, gustSeconds: .7, grains: .006, gain: .04}
)

// ambience is a sound all around the listener: each ear has noise of its own.
type ambience struct {
	sound          ambientSound
	gain           keptGain
	noise          synth.Noise
	ears           [2]synth.Filter
	level          float32
	gust, nextGust float64
	untilGust      float64
}

func newAmbience(sound ambientSound, seed synth.Noise) ambience {
	return ambience{sound: sound, noise: seed.Fork()}
}

func (a *ambience) render(out *synth.Block) {
	if !a.gain.advance() {
		return
	}
	s := &a.sound
	if a.untilGust -= synth.BlockSeconds; a.untilGust <= 0 {
		a.untilGust, a.nextGust = s.gustSeconds, s.gust*float64(a.noise.Next())
	}
	a.gust = synth.Glide(a.gust, a.nextGust, 1.5*s.gustSeconds)
	hz := (s.softHz + (s.loudHz-s.softHz)*a.gain.now) * (1 + a.gust)
	from, to := a.level, float32(s.gain*a.gain.now*(1+a.gust))
	a.level = to

	var m synth.Mono
	a.fill(&m, &a.ears[0], hz)
	out.Add(&m, synth.Level{L: from}, synth.Level{L: to})
	a.fill(&m, &a.ears[1], hz*1.07)
	out.Add(&m, synth.Level{R: from}, synth.Level{R: to})
}

func (a *ambience) fill(m *synth.Mono, ear *synth.Filter, hz float64) {
	a.noise.Fill(m)
	for i, v := range m {
		if v > 1-2*a.sound.grains {
			m[i] = 9 * a.noise.Next()
		}
	}
	ear.BandPass(m, hz, a.sound.q)
}
