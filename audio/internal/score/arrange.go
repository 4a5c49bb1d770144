package score

import (
	"cmp"
	"fmt"
	"slices"

	"sabreandbullet/audio/internal/synth"
)

// Tune is a composition: its strains, their order, and the manner of the accompaniment.
type Tune struct {
	barUnits    int
	barSeconds  float64
	transpose   pitch
	gain        float64
	bass, chord instrument
	// rhythm has a letter for each unit of two bars: R is the chord's root in the bass, F its fifth,
	// C the chord itself, and a dot holds what came before.
	rhythm string
	drums  string
	form   []section
}

// section is one playing of a strain. The parts other than the lead may be left out.
type section struct {
	strain  string
	lead    instrument
	shift   pitch      // of the lead and the second
	second  instrument // follows the melody a third or so below
	tenor   instrument // holds a slow line through the chords
	noDrums bool
}

const (
	lowestBass  pitch = 38
	lowestChord pitch = 53
	lowestTenor pitch = 52
)

// Arrange writes out every note of t, and returns them with the time after which they repeat.
func (t *Tune) Arrange() (synth.Piece, float64, error) {
	a := arranger{Tune: t, unit: t.barSeconds / float64(t.barUnits)}
	for i, part := range t.form {
		s, err := parseStrain(part.strain, t.barUnits)
		if err != nil {
			return nil, 0, fmt.Errorf("section %d: %w", i+1, err)
		}
		a.melody(s, part)
		a.tenor(s, part.tenor)
		a.accompany(s)
		if !part.noDrums {
			a.drum(len(s.harmony))
		}
		a.start += len(s.harmony)
	}
	slices.SortFunc(a.notes, func(x, y synth.Note) int { return cmp.Compare(x.At, y.At) })
	return a.notes, float64(a.start) * a.unit, nil
}

type arranger struct {
	*Tune
	unit   float64 // seconds
	start  int     // of the section, in units
	chance synth.Noise
	notes  synth.Piece
}

func (a *arranger) play(in instrument, t tone, force, pan float64) {
	// Players are never quite together or quite even, and a band that is sounds like a machine.
	at := float64(a.start+t.at)*a.unit + .004*(1+float64(a.chance.Next()))
	force *= 1 + .08*float64(a.chance.Next())
	for _, n := range in.layers {
		n.At, n.Length = at, float64(t.units)*a.unit*in.hold
		n.Hz *= (t.pitch + a.transpose).hz()
		n.Gain *= force * a.gain
		n.Pan += pan
		a.notes = append(a.notes, n)
	}
}

func (a *arranger) melody(s strain, part section) {
	for _, t := range s.melody {
		// Phrases swell as they climb, and lean on the start of the bar.
		force := .9 + .012*float64(t.pitch-72)
		if t.at%a.barUnits == 0 {
			force += .12
		}
		c := s.harmony[t.at]
		t.pitch += part.shift
		a.play(part.lead, t, force, -.15)
		if c.has(t.pitch) {
			t.pitch = c.below(t.pitch)
			a.play(part.second, t, force*.5, .35)
		}
	}
}

// tenor moves at each bar or change of chord to the nearest note of the chord other than its root.
func (a *arranger) tenor(s strain, in instrument) {
	last := lowestTenor + octave/2
	distance := func(p pitch) pitch { return max(p.from(lowestTenor)-last, last-p.from(lowestTenor)) }
	for at := 0; at < len(s.harmony); {
		c, units := s.harmony[at], 1
		for (at+units)%a.barUnits != 0 && slices.Equal(s.harmony[at+units], c) {
			units++
		}
		last = slices.MinFunc(c[1:], func(p, q pitch) int { return int(distance(p) - distance(q)) }).from(lowestTenor)
		a.play(in, tone{last, at, units}, .34, .5)
		at += units
	}
}

func (a *arranger) accompany(s strain) {
	var underBass chord
	for at, c := range s.harmony {
		letter, units := a.rhythm[at%len(a.rhythm)], 1
		for a.rhythm[(at+units)%len(a.rhythm)] == '.' {
			units++
		}
		switch letter {
		case 'R', 'F':
			p := c[0]
			// A new chord is always announced by its root.
			if letter == 'F' && slices.Equal(c, underBass) {
				p = c[2]
			}
			underBass = c
			a.play(a.bass, tone{p.from(lowestBass), at, units}, .72, .05)
		case 'C':
			for _, p := range c[len(c)-3:] {
				a.play(a.chord, tone{p.from(lowestChord), at, min(units, 2)}, .27, -.45)
			}
		}
	}
}

func (a *arranger) drum(units int) {
	if a.drums == "" {
		return
	}
	for at := range units {
		if n, ok := drums[a.drums[at%len(a.drums)]]; ok {
			n.At = float64(a.start+at) * a.unit
			n.Gain *= a.gain * (1 + .15*float64(a.chance.Next()))
			a.notes = append(a.notes, n)
		}
	}
}
