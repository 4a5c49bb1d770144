//go:build !js

package device

import (
	"encoding/binary"
	"math"
	"time"

	"github.com/ebitengine/oto/v3"

	"sabreandbullet/audio/internal/synth"
)

const (
	frameBytes = 8
	blockBytes = frameBytes * synth.BlockFrames
	// The player must hold more than the driver takes at once, or oto pads the rest with silence.
	driverBuffer = 40 * time.Millisecond
	playerBlocks = 32
	// Short reads keep the player's buffer from filling to twice its size.
	blocksPerRead = 4
)

func (d *Device) run(source Source) {
	hushDriver()
	context, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate:      synth.Rate,
		ChannelCount:    2,
		Format:          oto.FormatFloat32LE,
		BufferSize:      driverBuffer,
		ApplicationName: "Sabre & Bullet",
	})
	if err != nil {
		return
	}
	<-ready
	if context.Err() != nil {
		return
	}
	player := context.NewPlayer(stream{source})
	player.SetBufferSize(playerBlocks * blockBytes)
	player.Play()
	defer player.PauseAndStopReading()

	// An error from the driver is final: the game goes on in silence.
	for state := Playing; state != Closed && err == nil; {
		source.Audible(state == Playing)
		if state = <-d.wanted; state == Playing {
			err = context.Resume()
		} else {
			time.Sleep(fadeTime)
			err = context.Suspend()
		}
	}
	source.Audible(false)
}

// stream is a Source as the bytes that oto reads.
type stream struct{ source Source }

func (s stream) Read(p []byte) (int, error) {
	n := 0
	for range min(blocksPerRead, len(p)/blockBytes) {
		var block synth.Block
		s.source.Effects(&block)
		s.source.Music(&block)
		for _, f := range block {
			binary.LittleEndian.PutUint32(p[n:], math.Float32bits(f.L))
			binary.LittleEndian.PutUint32(p[n+4:], math.Float32bits(f.R))
			n += frameBytes
		}
	}
	return n, nil
}
