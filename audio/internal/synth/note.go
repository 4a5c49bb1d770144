package synth

import "math"

// Note is one sound with a beginning and an end. Times are in seconds.
type Note struct {
	At      float64 // from the start of its piece
	Length  float64 // until the release
	Attack  float64 // the rise to full strength
	Decay   float64 // the fall to a third while held; 0 sustains
	Release float64 // the fall to nothing after Length

	Wave  *Wave   // nil is noise in a band around Hz
	Hz    float64 // the pitch at the start
	EndHz float64 // the pitch at the release; 0 stays at Hz
	Q     float64 // for noise: how narrow the band is
	// Bright makes a wave darken as it fades, as struck strings and brass do:
	// at full strength this many harmonics pass. 0 leaves the wave as it is.
	Bright float64

	Vibrato   float64 // as a share of the pitch
	VibratoHz float64

	Gain, Pan float64
}

// Piece is a list of notes in the order of their start.
type Piece []Note

// shortestRelease keeps a note that names none from ending in a click.
const shortestRelease = 0.01

// voice is a Note while it sounds.
type voice struct {
	Note
	age          float64
	fade, fadeBy float64
	bendBy       float64
	strength     float64
	place        Level
	phase        Phase
	noise        Noise
	filter       Filter
}

func newVoice(n Note, noise Noise) voice {
	v := voice{Note: n, fade: 1, fadeBy: 1, bendBy: 1, place: Place(n.Gain, n.Pan), noise: noise}
	v.Attack = max(n.Attack, BlockSeconds)
	v.Release = max(n.Release, shortestRelease)
	if n.Decay > 0 {
		v.fadeBy = math.Exp(-BlockSeconds / n.Decay)
	}
	if n.EndHz > 0 {
		v.bendBy = math.Pow(n.EndHz/n.Hz, BlockSeconds/n.Length)
	}
	return v
}

// render adds the voice's next block to out and reports whether more will follow.
func (v *voice) render(out *Block) bool {
	v.age += BlockSeconds
	left := min(1, max(0, 1-(v.age-v.Length)/v.Release))
	strength := min(1, v.age/v.Attack) * v.fade * left * left
	v.fade *= v.fadeBy
	if v.age < v.Length {
		v.Hz *= v.bendBy
	}
	hz := v.Hz
	if v.Vibrato > 0 {
		hz *= 1 + v.Vibrato*math.Sin(2*math.Pi*v.VibratoHz*v.age)
	}

	var m Mono
	if v.Wave == nil {
		v.noise.Fill(&m)
		v.filter.BandPass(&m, hz, v.Q)
	} else {
		cycle, phase, step := v.Wave.Cycle(), v.phase, Step(hz)
		for i := range m {
			m[i] = cycle.At(phase)
			phase += step
		}
		v.phase = phase
		if v.Bright > 0 {
			v.filter.LowPass(&m, hz*(1.2+v.Bright*strength), 0.6)
		}
	}
	out.Add(&m, v.place.Times(v.strength), v.place.Times(strength))
	v.strength = strength
	return left > 0
}

// maxVoices bounds an Ensemble's work; notes past it are left out.
const maxVoices = 64

// Ensemble sounds many notes at once. The zero value is ready to use.
type Ensemble struct {
	voices []voice
	noise  Noise
}

// Start sounds n from the next block on.
func (e *Ensemble) Start(n Note) {
	if len(e.voices) < maxVoices {
		e.voices = append(e.voices, newVoice(n, e.noise.Fork()))
	}
}

// Render adds the next block to out.
func (e *Ensemble) Render(out *Block) {
	for i := len(e.voices) - 1; i >= 0; i-- {
		if !e.voices[i].render(out) {
			last := len(e.voices) - 1
			e.voices[i] = e.voices[last]
			e.voices = e.voices[:last]
		}
	}
}

// Cursor is a place in a Piece.
type Cursor struct {
	Rest Piece   // the notes that have not started
	Time float64 // since the piece began
}

// Advance moves on by one block and returns the notes that start in it.
func (c *Cursor) Advance() Piece {
	c.Time += BlockSeconds
	n := 0
	for n < len(c.Rest) && c.Rest[n].At < c.Time {
		n++
	}
	due := c.Rest[:n]
	c.Rest = c.Rest[n:]
	return due
}
