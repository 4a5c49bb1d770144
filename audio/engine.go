package audio

import "sabreandbullet/audio/internal/synth"

// EngineKind is a family of engines that sound alike.
type EngineKind int

// The kinds of engine: three for aircraft of 1919, four for the road, then the other theatres'.
const (
	Rotary EngineKind = iota
	Inline
	Heavy
	Car
	Racer
	Truck
	Motorcycle
	Steam
	Turbine
	RocketShip
)

const engineSlots = 16

// engineSound models an engine as a train of exhaust pulses, each a thump and a puff of noise, in a ringing pipe.
type engineSound struct {
	idleHz, fullHz float64   // pulses a second
	cylinders      []float32 // the strength of each in firing order; their unevenness is the engine's throb
	rough          float32   // how much one firing differs from the next
	rasp           float32   // the share of noise in a pulse
	pipeHz, pipeQ  float64
	propeller      float32 // the strength of the blades' drone
	bladeRatio     float64 // blade passes for each pulse
	gain           float64
}

var engineSounds = [...]engineSound{
	Rotary:     {58, 118, []float32{1, .8, .95, .7, 1, .85, .75, .95, .8}, .3, .5, 1150, 1.4, .35, 4. / 9, .36},
	Inline:     {48, 98, []float32{1, .9, .95, .85, 1, .9}, .12, .3, 820, 1.1, .45, .62, .38},
	Heavy:      {38, 72, []float32{1, .75, .9, .8, 1, .7, .95, .8}, .15, .35, 600, 1.6, .55, .507, .38},
	Car:        {27, 92, []float32{1, .75, .9, .7}, .15, .3, 700, 1.3, 0, 0, .46},
	Racer:      {46, 176, []float32{1, .8, .95, .75, .9, .85}, .12, .45, 1350, 2, 0, 0, .36},
	Truck:      {19, 56, []float32{1, .6, .85, .55}, .25, .6, 520, 1.8, 0, 0, .5},
	Motorcycle: {24, 100, []float32{1, .85, .15}, .2, .6, 1000, 2.2, 0, 0, .46},
	Steam:      {14, 36, []float32{1, .5, .8, .5}, .1, .8, 420, 1.2, 0, 0, .5},
	Turbine:    {150, 330, []float32{1}, .05, .9, 2400, .8, .12, 6, .26},
	RocketShip: {90, 210, []float32{1, .95, .8, .6, .45, .4, .45, .6, .8, .95}, .02, .1, 900, 5, .2, 3.01, .28},
}

var (
	exhaustWave = synth.Buzz(32, 0.5)
	bladeWave   = synth.Buzz(16, 0.6)
)

// engine is one slot's running engine.
type engine struct {
	kind                      EngineKind
	gain                      keptGain
	throttle, pan             float64
	wantedThrottle, wantedPan float64

	level        synth.Level
	pulse, blade synth.Phase
	cylinder     int
	strength     float32
	noise        synth.Noise
	pipe         synth.Filter
}

func (e *engine) refresh(kind EngineKind, throttle, gain, pan float64) {
	if e.gain.now == 0 {
		e.throttle, e.pan = throttle, pan
	}
	e.kind, e.wantedThrottle, e.wantedPan = kind, throttle, pan
	e.gain.refresh(gain)
}

func (e *engine) render(out *synth.Block, slot int) {
	if !e.gain.advance() {
		return
	}
	e.throttle = synth.Glide(e.throttle, e.wantedThrottle, 0.5)
	e.pan = synth.Glide(e.pan, e.wantedPan, 0.1)
	s := &engineSounds[e.kind]
	// Each slot is tuned a little apart, so that a formation beats rather than merges into one engine.
	detune := 1 + 0.006*float64(slot*7%engineSlots-engineSlots/2)
	hz := (s.idleHz + (s.fullHz-s.idleHz)*e.throttle) * detune

	var m synth.Mono
	exhaust, blades := exhaustWave.Cycle(), bladeWave.Cycle()
	step, bladeStep := synth.Step(hz), synth.Step(hz*s.bladeRatio)
	for i := range m {
		if e.pulse += step; e.pulse < step {
			e.cylinder = (e.cylinder + 1) % len(s.cylinders)
			e.strength = s.cylinders[e.cylinder] * (1 + s.rough*e.noise.Next())
		}
		e.blade += bladeStep
		puff := float32(int32(^e.pulse>>1)) / (1 << 31)
		m[i] = e.strength*(exhaust.At(e.pulse)+s.rasp*puff*puff*e.noise.Next()) + s.propeller*blades.At(e.blade)
	}
	e.pipe.LowPass(&m, s.pipeHz*(0.6+0.7*e.throttle), s.pipeQ)

	level := synth.Place(s.gain*e.gain.now*(0.65+0.35*e.throttle), e.pan)
	out.Add(&m, e.level, level)
	e.level = level
}
