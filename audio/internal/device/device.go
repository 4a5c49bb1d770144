// Package device carries sound to the speakers: through oto on the desktop and
// through Web Audio in a browser. Where there are none it does nothing, quietly.
package device

import (
	"time"

	"sabreandbullet/audio/internal/synth"
)

// Source makes the sound. Its two streams are apart because a browser queues
// them differently: effects must be prompt, and music must never break.
type Source interface {
	// Effects and Music each add their next block to out.
	Effects(out *synth.Block)
	Music(out *synth.Block)
	// Audible tells whether anything is now asking for blocks.
	Audible(bool)
}

// State is what the game wants of the device.
type State int

// The states of a device.
const (
	Playing State = iota
	Paused
	Closed
)

// fadeTime lets a source's fade reach the speakers before the device stops.
const fadeTime = 250 * time.Millisecond

// Device is an output that runs by itself.
type Device struct{ wanted chan State }

// Open starts playing source and returns at once.
func Open(source Source) *Device {
	d := &Device{wanted: make(chan State, 1)}
	go d.run(source)
	return d
}

// Set asks for a state without waiting for it. Calls must not overlap.
func (d *Device) Set(s State) {
	select {
	case <-d.wanted:
	default:
	}
	d.wanted <- s
}
