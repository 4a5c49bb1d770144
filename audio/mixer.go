// Package audio synthesizes and plays all of the game's sound. It knows no
// rules: scenes tell it what happens and where.
package audio

import (
	"sync"

	"sabreandbullet/audio/internal/device"
	"sabreandbullet/audio/internal/synth"
)

// The two ceilings add up to less than full scale, so the sum cannot clip.
const (
	effectsCeiling = 0.68
	musicCeiling   = 0.3
)

// Mixer is the game's sound. Its methods return at once, may be called from
// any goroutine, and bring values that are out of range back into it.
type Mixer struct {
	mu        sync.Mutex
	device    *device.Device // nil when silent or closed
	audible   bool
	suspended bool

	effectsBus, musicBus bus

	effects           effectPlayer
	engines           [engineSlots]engine
	wind, tyres, rain ambience
	band              band
}

// Open returns a mixer that plays as soon as the sound device is ready, which
// in a browser is after the first gesture. Without a device it stays silent.
// Only the first mixer that a program opens is heard.
func Open() *Mixer {
	m := Silent()
	m.device = device.Open(output{m})
	return m
}

// Silent returns a mixer that accepts everything and plays nothing.
func Silent() *Mixer {
	return &Mixer{
		effectsBus: bus{volume: 1, limiter: synth.Limiter{Ceiling: effectsCeiling}},
		musicBus:   bus{volume: 1, limiter: synth.Limiter{Ceiling: musicCeiling}},
		wind:       newAmbience(windSound, 1),
		tyres:      newAmbience(tyreSound, 2),
		rain:       newAmbience(rainSound, 3),
	}
}

// Close ends all sound for good.
func (m *Mixer) Close() {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.suspended = true
	if m.device != nil {
		m.device.Set(device.Closed)
		m.device = nil
	}
}

// Suspend fades the sound out and stops the work of making it, or carries on where it stopped.
func (m *Mixer) Suspend(suspended bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.suspended == suspended {
		return
	}
	m.suspended = suspended
	switch {
	case m.device == nil:
	case suspended:
		m.device.Set(device.Paused)
	default:
		m.device.Set(device.Playing)
	}
}

// SetVolumes sets the loudness of everything but music, and of music, from 0 to 1.
func (m *Mixer) SetVolumes(effects, music float64) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.effectsBus.volume, m.musicBus.volume = unit(effects), unit(music)
}

// Play sounds an effect once; pan runs from -1 (left) to 1 (right).
func (m *Mixer) Play(e Effect, pan float64) {
	m.mu.Lock()
	defer m.mu.Unlock()
	// What cannot be heard now is dropped, or it would all burst out later.
	if m.audible && !m.suspended && m.effectsBus.volume > 0 {
		m.effects.start(e, side(pan))
	}
}

// Engine keeps the engine in a slot (0 to 15) running. Call it every tick: one
// that is no longer refreshed fades out. Throttle and gain run from 0 to 1.
func (m *Mixer) Engine(slot int, kind EngineKind, throttle, gain, pan float64) {
	if slot < 0 || slot >= engineSlots || kind < 0 || int(kind) >= len(engineSounds) {
		return
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	m.engines[slot].refresh(kind, unit(throttle), unit(gain), side(pan))
}

// Wind keeps the wind blowing, as Engine keeps an engine running.
func (m *Mixer) Wind(gain float64) { m.keepUp(&m.wind, gain) }

// Tyres keeps wheels rolling, as Engine keeps an engine running.
func (m *Mixer) Tyres(gain float64) { m.keepUp(&m.tyres, gain) }

// Rain keeps rain falling, as Engine keeps an engine running.
func (m *Mixer) Rain(gain float64) { m.keepUp(&m.rain, gain) }

func (m *Mixer) keepUp(a *ambience, gain float64) {
	m.mu.Lock()
	defer m.mu.Unlock()
	a.gain.refresh(unit(gain))
}

// Music cross-fades to a tune, which repeats. Asking for the one that is playing changes nothing.
func (m *Mixer) Music(t Tune) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.band.wanted = t
}

// unit limits v to 0..1, and side to -1..1. Both take NaN for 0.
func unit(v float64) float64 {
	if v > 0 {
		return min(v, 1)
	}
	return 0
}

func side(v float64) float64 { return unit(v) - unit(-v) }
