package device

import (
	"syscall/js"
	"time"
	"unsafe"

	"sabreandbullet/audio/internal/synth"
)

// A browser runs the game and the mixer on one thread, so sound must be queued
// for longer than the slowest frame. oto's fixed buffer would delay every shot
// by several times that; these queues are only as long as they have to be.
const (
	effectsLead = 0.09 // seconds
	musicLead   = 0.5
	longestLead = 1.0
	chunkBlocks = 12
	chunkFrames = chunkBlocks * synth.BlockFrames
	feedEvery   = 16 * time.Millisecond
)

func (d *Device) run(source Source) {
	if !js.Global().Get("AudioContext").Truthy() {
		return
	}
	var context js.Value
	state := Playing
	// A hidden tab gets no frames, so the game cannot ask for the pause itself.
	document := js.Global().Get("document")
	playing := func() bool { return state == Playing && !document.Get("hidden").Bool() }
	switched, onSwitch := signal()
	document.Call("addEventListener", "visibilitychange", onSwitch)
	// The page's timer gives the mixer a task of its own. Go's would add it to a frame that is already late.
	due, onTime := signal()
	// Browsers let sound start, or come back after an interruption, only within a gesture.
	started := make(chan struct{})
	wake := js.FuncOf(func(js.Value, []js.Value) any {
		if !context.Truthy() {
			context = js.Global().Get("AudioContext").New(map[string]any{"sampleRate": synth.Rate})
			close(started)
		}
		if playing() {
			context.Call("resume")
		}
		return nil
	})
	for _, gesture := range []string{"mouseup", "touchend", "keydown", "gamepadconnected"} {
		js.Global().Call("addEventListener", gesture, wake, true)
	}
	<-started

	effects := newQueue(context, source.Effects, effectsLead, musicLead/2)
	music := newQueue(context, source.Music, musicLead, longestLead)
	for state != Closed {
		running := playing() && context.Get("state").String() == "running"
		source.Audible(running)
		if running {
			effects.feed()
			music.feed()
		}
		var timer js.Value
		if playing() {
			timer = js.Global().Call("setTimeout", onTime, feedEvery.Milliseconds())
		}
		select {
		case <-due:
			continue
		case state = <-d.wanted:
		case <-switched:
		}
		if js.Global().Call("clearTimeout", timer); playing() {
			context.Call("resume")
			continue
		}
		effects.fadeOut()
		music.fadeOut()
		time.Sleep(fadeTime)
		context.Call("suspend")
	}
	source.Audible(false)
}

// signal returns a channel, and a function for the page that sends on it.
func signal() (<-chan struct{}, js.Func) {
	signals := make(chan struct{}, 1)
	return signals, js.FuncOf(func(js.Value, []js.Value) any {
		select {
		case signals <- struct{}{}:
		default:
		}
		return nil
	})
}

// queue lays one stream's chunks end to end on the browser's audio clock.
type queue struct {
	context, gain     js.Value
	render            func(*synth.Block)
	lead, least, most float64 // seconds kept queued
	end               int64   // the frame at which the queued sound runs out
	samples           [2][chunkFrames]float32
}

func newQueue(context js.Value, render func(*synth.Block), least, most float64) *queue {
	gain := context.Call("createGain")
	gain.Call("connect", context.Get("destination"))
	return &queue{context: context, gain: gain, render: render, lead: least, least: least, most: most}
}

func (q *queue) now() float64 { return q.context.Get("currentTime").Float() }

// feed tops the queue up. One that ran dry grows longer, and then slowly shrinks again.
func (q *queue) feed() {
	const fade = 0.02
	now := q.now()
	resume := now
	if left := float64(q.end)/synth.Rate - now; left >= q.lead {
		return
	} else if left < fade {
		if q.end > 0 {
			q.lead = min(q.most, q.lead*1.5)
		}
		resume += fade
		q.end = int64(resume * synth.Rate)
	}
	for float64(q.end)/synth.Rate < now+q.lead {
		q.push()
		q.lead = max(q.least, q.lead*0.9995)
	}
	// Should the next frame come too late, the sound dips softly rather than clicks.
	level := q.gain.Get("gain")
	level.Call("cancelScheduledValues", now)
	level.Call("setTargetAtTime", 1, resume, fade/5)
	level.Call("setTargetAtTime", 0, float64(q.end)/synth.Rate-fade, fade/5)
}

func (q *queue) fadeOut() {
	q.gain.Get("gain").Call("setTargetAtTime", 0, q.now(), fadeTime.Seconds()/8)
}

func (q *queue) push() {
	start := float64(q.end) / synth.Rate
	q.end += chunkFrames
	silent := true
	for at := 0; at < chunkFrames; at += synth.BlockFrames {
		var block synth.Block
		q.render(&block)
		silent = silent && block == synth.Block{}
		for i, f := range block {
			q.samples[0][at+i], q.samples[1][at+i] = f.L, f.R
		}
	}
	if silent {
		return
	}
	buffer := q.context.Call("createBuffer", len(q.samples), chunkFrames, synth.Rate)
	for channel := range q.samples {
		data := buffer.Call("getChannelData", channel)
		bytes := js.Global().Get("Uint8Array").New(data.Get("buffer"), data.Get("byteOffset"), 4*chunkFrames)
		js.CopyBytesToJS(bytes, unsafe.Slice((*byte)(unsafe.Pointer(&q.samples[channel])), 4*chunkFrames))
	}
	node := q.context.Call("createBufferSource")
	node.Set("buffer", buffer)
	node.Call("connect", q.gain)
	node.Call("start", start)
}
