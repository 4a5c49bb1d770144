package audio

import (
	"fmt"
	"math"
	"os"
	"testing"
)

func TestEveryEffectIsHeardAndEnds(t *testing.T) {
	var all recording
	for e := Click; e <= Defeat; e++ {
		m := listening()
		m.Play(e, 0)
		r := record(m, 4, nil)
		if peak := r.peak(); peak < .05 || peak > effectsCeiling+1e-6 {
			t.Errorf("effect %d peaks at %.3f", e, peak)
		}
		end := len(r)
		for end > 0 && r[end-1].L == 0 {
			end--
		}
		if end == len(r) {
			t.Errorf("effect %d does not end", e)
		} else if first, last := r.between(0, .0021).peak(), r[end-16:end].peak(); first > .03 || last > .002 {
			t.Errorf("effect %d starts with a step of %.4f or ends with one of %.4f", e, first, last)
		}
		t.Logf("effect %2d: peak %.2f, %.0f dB", e, r.peak(), r[:end].level())
		all = append(all, r[:min(len(r), end+8000)]...)
	}
	all.keep(t, "effects")
}

func TestPanMovesSoundBetweenTheEars(t *testing.T) {
	for name, sound := range map[string]func(m *Mixer, pan float64){
		"gun":    func(m *Mixer, pan float64) { m.Play(Gun, pan) },
		"engine": func(m *Mixer, pan float64) { m.Engine(0, Inline, .5, 1, pan) },
	} {
		for pan, want := range map[float64]float64{-1: -18.5, -.5: -6.3, 0: 0, .5: 6.3, 1: 18.5} {
			m := listening()
			sound(m, pan)
			if left, right := record(m, .3, nil).ears(); math.Abs(right-left-want) > .5 {
				t.Errorf("%s at %v: the right ear is %.1f dB louder, want %v", name, pan, right-left, want)
			}
		}
	}
}

func TestEnginePitchFollowsThrottle(t *testing.T) {
	var all recording
	for kind := Rotary; kind <= RocketShip; kind++ {
		m, sound := listening(), engineSounds[kind]
		var last float64
		for _, throttle := range []float64{0, .5, 1} {
			r := record(m, 2, func(float64) { m.Engine(8, kind, throttle, 1, 0) })
			steady := r.between(1.4, 2)
			hz, level := steady.strongest(.8*sound.idleHz, 1.3*sound.fullHz), steady.level()
			if hz < 1.2*last || level < -32 || level > -18 {
				t.Errorf("engine %d at throttle %v: %.0f Hz after %.0f, at %.0f dB", kind, throttle, hz, last, level)
			}
			t.Logf("engine %d at %v: %.0f Hz, %.0f dB", kind, throttle, hz, level)
			last, all = hz, append(all, r...)
		}
	}
	all.keep(t, "engines")
}

func TestEnginePitchGlides(t *testing.T) {
	m := listening()
	record(m, 1, func(float64) { m.Engine(8, Racer, 0, 1, 0) })
	r := record(m, .2, func(float64) { m.Engine(8, Racer, 1, 1, 0) })
	if hz := r.between(.1, .2).strongest(40, 200); hz < 70 || hz > 140 {
		t.Errorf("just after the throttle opens the pitch is %.0f Hz, want it well between 46 and 176", hz)
	}
}

func TestRunningSoundsLastOnlyWhileRefreshed(t *testing.T) {
	for name, refresh := range map[string]func(*Mixer, float64){
		"engine": func(m *Mixer, gain float64) { m.Engine(3, Rotary, 1, gain, 0) },
		"wind":   (*Mixer).Wind, "tyres": (*Mixer).Tyres, "rain": (*Mixer).Rain,
	} {
		m := listening()
		r := record(m, 5, func(float64) { refresh(m, 1) })
		r.keep(t, name)
		if level := r.level(); level < -36 || level > -18 {
			t.Errorf("%s is at %.0f dB", name, level)
		}
		after := record(m, 2, nil)
		if level := after.between(0, .25).level(); level < r.level()-5 {
			t.Errorf("%s falls to %.0f dB during one slow frame", name, level)
		}
		if peak := after.between(1.5, 2).peak(); peak != 0 {
			t.Errorf("%s still reaches %v", name, peak)
		}
	}
}

func TestMusicIsSoftEvenAndLoopsWithoutAGap(t *testing.T) {
	for tune := Title; tune <= Road; tune++ {
		m := listening()
		m.Music(tune)
		record(m, 1, nil)
		p := &m.band.performances[tune]
		seconds := p.seconds + 4
		if os.Getenv("SABRE_FULL") != "1" {
			seconds = 24
			for p.cursor.Time < p.seconds-seconds/2 {
				p.cursor.Advance()
			}
		}
		r := record(m, seconds, nil)
		r.keep(t, fmt.Sprint("tune", int(tune)))
		t.Logf("tune %d: %.0f s, %.1f dB, peak %.2f, sharpest %.3f", tune, p.seconds, r.level(), r.peak(), r.sharpest())
		for at := 0.; at+4 <= seconds; at += 2 {
			if level := r.between(at, at+4).level(); level < -34 || level > -23 {
				t.Errorf("tune %d is at %.0f dB after %v s", tune, level, at)
			}
		}
	}
}
