package audio

import (
	"math"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"testing"
	"time"

	"sabreandbullet/audio/internal/synth"
)

// uproar asks for every sound there is, at full strength and in one ear.
func uproar(m *Mixer, now float64) {
	for e := Click; e <= Defeat; e++ {
		m.Play((e+Effect(now*7))%(Defeat+1), 1)
	}
	for slot := range engineSlots {
		m.Engine(slot, EngineKind(slot)%(Motorcycle+1), 1, 1, 1)
	}
	m.Wind(1)
	m.Tyres(1)
	m.Rain(1)
	m.Music(Title + Tune(now*3)%4)
}

// dogfight is the busiest real scene: six a side, with guns going.
func dogfight(m *Mixer, now float64) {
	for slot := range 12 {
		m.Engine(slot, EngineKind(slot%3), .7, .4, float64(slot)/6-1)
	}
	m.Wind(.5)
	m.Music(Sky)
	if math.Mod(now, .8) < .016 {
		m.Play(Gun, .3)
		m.Play(Dice, 0)
	}
}

func TestEverythingAtOnceDoesNotClip(t *testing.T) {
	m := listening()
	r := record(m, 6, func(now float64) { uproar(m, now) })
	r.keep(t, "uproar")
	if peak := r.peak(); !(peak > .6 && peak < .99) {
		t.Errorf("the peak is %v", peak)
	}
}

func TestNoChangeClicks(t *testing.T) {
	// The waltz and a heavy engine are smooth, so a step in them stands out.
	hum := func(m *Mixer) { m.Engine(0, Heavy, .5, 1, 0) }
	m := listening()
	m.Music(Sky)
	smooth := record(m, 8, func(float64) { hum(m) }).sharpest()

	// Each change is flipped between 0 and 1.
	for name, change := range map[string]func(m *Mixer, v float64){
		"volume":   func(m *Mixer, v float64) { hum(m); m.SetVolumes(v, v) },
		"suspend":  func(m *Mixer, v float64) { hum(m); m.Suspend(v == 1) },
		"tune":     func(m *Mixer, v float64) { m.Music(Sky * Tune(v)) },
		"gain":     func(m *Mixer, v float64) { m.Engine(0, Heavy, .5, v, 0) },
		"pan":      func(m *Mixer, v float64) { m.Engine(0, Heavy, .5, .7, 2*v-1) },
		"throttle": func(m *Mixer, v float64) { m.Engine(0, Heavy, v/2, 1, 0) },
	} {
		m := listening()
		m.Music(Sky)
		r := record(m, 6, func(now float64) { change(m, float64(int(now/.37)%2)) })
		if got := r.sharpest(); got > 1.5*smooth {
			t.Errorf("changing %s makes a corner of %.4f in sound whose sharpest is %.4f", name, got, smooth)
		}
	}
}

func TestVolumesAreSeparate(t *testing.T) {
	level := func(effects, music float64, sound func(*Mixer)) float64 {
		m := listening()
		m.SetVolumes(effects, music)
		record(m, .3, nil)
		sound(m)
		return record(m, 1, nil).level()
	}
	horn, march := func(m *Mixer) { m.Play(Horn, 0) }, func(m *Mixer) { m.Music(Title) }
	for name, drop := range map[string]float64{
		"effects": level(1, 1, horn) - level(.5, 0, horn),
		"music":   level(1, 1, march) - level(0, .5, march),
	} {
		if math.Abs(drop-12) > .1 {
			t.Errorf("half volume takes %.1f dB from %s, want 12", drop, name)
		}
	}
	if !math.IsInf(level(0, 1, horn), -1) || !math.IsInf(level(1, 0, march), -1) {
		t.Error("something is heard at volume 0")
	}
}

func TestMusicCrossFadesAndStops(t *testing.T) {
	m := listening()
	record(m, 2, func(float64) { m.Music(Title) })
	if at := m.band.performances[Title].cursor.Time; at < 1.9 {
		t.Errorf("asking again restarted the tune: it is at %v s", at)
	}
	m.Music(Hangar)
	if level := record(m, 1.5, nil).between(.3, .8).level(); level < -36 {
		t.Errorf("the cross-fade dips to %.0f dB", level)
	}
	m.Music(NoTune)
	if peak := record(m, 5, nil).between(4.5, 5).peak(); peak != 0 {
		t.Errorf("NoTune leaves %v", peak)
	}
}

func TestSuspendSilencesAndKeepsThePlace(t *testing.T) {
	m := listening()
	record(m, 2, func(now float64) { dogfight(m, now) })
	m.Suspend(true)
	if peak := record(m, 3, func(now float64) { dogfight(m, now) }).between(.2, 3).peak(); peak != 0 {
		t.Errorf("a suspended mixer reaches %v", peak)
	}
	if at := m.band.performances[Sky].cursor.Time; at > 2.2 {
		t.Errorf("the tune went on to %v s", at)
	}
	m.Suspend(false)
	if level := record(m, 1, nil).level(); level < -35 {
		t.Errorf("sound comes back at %.0f dB", level)
	}
}

func TestEffectsAreNotSavedUpWhileNobodyListens(t *testing.T) {
	m := Silent()
	m.Play(Explosion, 0)
	output{m}.Audible(true)
	if peak := record(m, 1, nil).peak(); peak != 0 {
		t.Errorf("an old effect plays at %v", peak)
	}
}

func TestValuesOutOfRangeDoNoHarm(t *testing.T) {
	m := listening()
	for _, v := range []float64{math.NaN(), math.Inf(-1), -5, math.Inf(1), 5} {
		r := record(m, .3, func(float64) {
			m.SetVolumes(v, v)
			m.Wind(v)
			for _, n := range []int{-1, 0, 99} {
				m.Play(Effect(n), v)
				m.Engine(n, Car, v, v, v)
				m.Engine(1, EngineKind(n), v, 1, v)
				m.Music(Tune(n))
			}
		})
		if peak := r.peak(); !(peak < 1) {
			t.Errorf("with %v the peak is %v", v, peak)
		}
	}
}

func TestWithoutADeviceNothingIsPrinted(t *testing.T) {
	const child = "SABRE_AUDIO_CHILD"
	if os.Getenv(child) != "" {
		m := Open()
		for start := time.Now(); time.Since(start) < 500*time.Millisecond; time.Sleep(10 * time.Millisecond) {
			m.Play(Gun, 0)
			m.Suspend(time.Since(start).Milliseconds()%3 == 0)
		}
		m.Close()
		m.Close()
		return
	}
	if runtime.GOOS != "linux" {
		t.Skip("only on Linux can the environment take the sound device away")
	}
	missing := t.TempDir() + "/missing"
	cmd := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
	cmd.Env = append(os.Environ(), child+"=1", "PULSE_SERVER=unix:"+missing, "ALSA_CONFIG_PATH="+missing, "GOCOVERDIR="+t.TempDir())
	var complaints strings.Builder
	cmd.Stderr = &complaints
	if err := cmd.Run(); err != nil || complaints.Len() > 0 {
		t.Errorf("error %v, and on standard error:\n%s", err, &complaints)
	}
}

// BenchmarkMixer makes one second of sound in each operation, so 10 ms is 1% of a core.
func BenchmarkMixer(b *testing.B) {
	for _, scene := range []struct {
		name string
		tick func(*Mixer, float64)
	}{
		{"suspended", func(m *Mixer, _ float64) { m.Suspend(true) }},
		{"title", func(m *Mixer, _ float64) { m.Music(Title) }},
		{"dogfight", dogfight},
		{"uproar", uproar},
	} {
		b.Run(scene.name, func(b *testing.B) {
			m, blocks := listening(), 0
			var block synth.Block
			b.ReportAllocs()
			for b.Loop() {
				for range synth.Rate / synth.BlockFrames {
					if blocks++; blocks%8 == 1 {
						scene.tick(m, float64(blocks)*synth.BlockSeconds)
					}
					block = synth.Block{}
					output{m}.Effects(&block)
					output{m}.Music(&block)
				}
			}
		})
	}
}
