package audio

import (
	"bytes"
	"encoding/binary"
	"flag"
	"math"
	"os"
	"path/filepath"
	"testing"

	"sabreandbullet/audio/internal/synth"
)

var wavDir = flag.String("wav", "", "write what the tests hear into this folder, as WAV files")

// recording is what a mixer sent to the speakers.
type recording []synth.Frame

// listening returns a mixer with the test in the place of the sound device.
func listening() *Mixer {
	m := Silent()
	output{m}.Audible(true)
	record(m, .2, nil)
	return m
}

// record runs m for some seconds, calling tick about sixty times in each as the game would.
func record(m *Mixer, seconds float64, tick func(now float64)) recording {
	blocks := int(seconds / synth.BlockSeconds)
	r := make(recording, 0, blocks*synth.BlockFrames)
	for i := range blocks {
		if tick != nil && i%8 == 0 {
			tick(float64(i) * synth.BlockSeconds)
		}
		var b synth.Block
		output{m}.Effects(&b)
		output{m}.Music(&b)
		r = append(r, b[:]...)
	}
	return r
}

func (r recording) between(from, to float64) recording {
	return r[int(from*synth.Rate):min(len(r), int(to*synth.Rate))]
}

// peak is NaN if any sample is.
func (r recording) peak() float64 {
	var peak float32
	for _, f := range r {
		peak = max(peak, f.L, -f.L, f.R, -f.R)
	}
	return float64(peak)
}

// ears returns the level in each ear, in decibels below full scale.
func (r recording) ears() (left, right float64) {
	for _, f := range r {
		left += float64(f.L * f.L)
		right += float64(f.R * f.R)
	}
	return 10 * math.Log10(left/float64(len(r))), 10 * math.Log10(right/float64(len(r)))
}

func (r recording) level() float64 { return max(r.ears()) }

// sharpest returns the greatest change of slope from one sample to the next. A click is a spike in it.
func (r recording) sharpest() float64 {
	var sharpest float32
	for i := 2; i < len(r); i++ {
		left, right := r[i].L-2*r[i-1].L+r[i-2].L, r[i].R-2*r[i-1].R+r[i-2].R
		sharpest = max(sharpest, left, -left, right, -right)
	}
	return float64(sharpest)
}

// strongest returns the frequency between two others at which r is loudest.
func (r recording) strongest(lowHz, highHz float64) (bestHz float64) {
	var best float64
	for hz := lowHz; hz < highHz; hz *= 1.005 {
		var s1, s2 float64
		k := 2 * math.Cos(2*math.Pi*hz/synth.Rate)
		for _, f := range r {
			s1, s2 = float64(f.L)+k*s1-s2, s1
		}
		if power := s1*s1 + s2*s2 - k*s1*s2; power > best {
			best, bestHz = power, hz
		}
	}
	return bestHz
}

// keep writes r as a WAV file when -wav asks for it.
func (r recording) keep(t *testing.T, name string) {
	t.Helper()
	if *wavDir == "" {
		return
	}
	const floatStereo, frameBytes = 3 | 2<<16, 8
	size := uint32(len(r) * frameBytes)
	var file bytes.Buffer
	for _, part := range []any{
		[]byte("RIFF"), size + 36, []byte("WAVEfmt "),
		[]uint32{16, floatStereo, synth.Rate, synth.Rate * frameBytes, frameBytes | 32<<16}, []byte("data"), size, r,
	} {
		if err := binary.Write(&file, binary.LittleEndian, part); err != nil {
			t.Fatal(err)
		}
	}
	if err := os.WriteFile(filepath.Join(*wavDir, name+".wav"), file.Bytes(), 0o644); err != nil {
		t.Fatal(err)
	}
}
