package score

// Rag is "Castor Oil Rag", in A flat, for the piano in the mess.
var Rag = &Tune{
	barUnits: 8, barSeconds: 1.62, transpose: -4, gain: .12,
	bass: piano, chord: instrument{piano.layers, .5},
	rhythm: "R.C.F.C.R.C.F.C.",
	drums:  "..w...w...w..ww.",
	form: []section{
		{strain: ragFirst, lead: piano, noDrums: true},
		{strain: ragSecond, lead: piano, second: piano, noDrums: true},
		{strain: ragFirst, lead: clarinet, second: banjo},
		{strain: ragTrio, lead: piano, second: piano, noDrums: true},
		{strain: ragSecond, lead: clarinet, second: piano, tenor: horn},
	},
}

const ragFirst = `
C:       G4 C5/2 E5 G5/2 E5 A5
C:       - G5/2 E5 C5/2 D5 D#5
A7:      E5 C#5/2 A4 G5/2 E5 F5
Dm:      -/4 r A4 D5 E5
G7:      F5 D5/2 B4 A5/2 G5 F5
G7:      - D5/2 B4 G4/2 A4 B4
C,Cdim:  C5 E5/2 G5 F#5 D#5/2 C5
C,G7:    E5/3 C5 D5 B4 A4 Ab4
C:       G4 C5/2 E5 G5/2 E5 A5
C7:      - G5/2 E5 Bb5/2 A5 G5
F:       A5 F5/2 C5 A4 C5 F5 A5
Fm:      Ab5 F5/2 C5 Ab4/2 C5 D5
C,A7:    E5 G5/2 E5 C#5 E5/2 A5
D7,G7:   F#5 D5/2 A4 B4 D5/2 F5
C,G7:    E5 C5/2 G4 D5 B4/2 C5
C:       -/4 r/4`

const ragSecond = `
E7:      B4 E5 G#5 B5/2 G#5 E5/2
E7:      D5 E5/2 D5 B4/4
A7:      A4 C#5 E5 A5/2 E5 C#5/2
A7:      G5 A5/2 G5 E5/4
D7:      F#5 A5/2 F#5 D5 C5/2 A4
G7:      B4 D5/2 F5 A5/2 G5/2
C:       E5 G5 E5 C5/2 A4 G4/2
C:       C5/2 r/2 E5 Eb5 D5 C5
E7:      B4 E5 G#5 B5/2 G#5 E5/2
E7:      D5 E5/2 D5 B4/4
A7:      A4 C#5 E5 A5/2 E5 C#5/2
A7:      G5 A5/2 G5 E5/4
F,F#dim: F5 A5/2 C6 A5 F#5/2 D#5
C,A7:    E5 G5/2 C5 C#5 E5/2 G5
D7,G7:   F#5 D5/2 A4 F5 D5/2 B4
C:       C5/2 G4/2 C5/2 r/2`

const ragTrio = `
F:       A4/2 C5 D5/2 C5 A4/2
F:       F5/3 D5 C5/4
C7:      Bb4/2 C5 E5/2 D5 Bb4/2
C7:      G5/3 E5 C5/4
Gm:      G4 Bb4 D5 G5/2 F5 D5/2
C7:      E5 G5/2 E5 D5 C5/2 Bb4
F:       A4 C5/2 F5 A5/2 G5 F5
C7:      G5/4 r C5 B4 Bb4
F:       A4/2 C5 D5/2 C5 A4/2
F7:      F5/3 Eb5 C5/4
Bb:      D5/2 F5 Bb5/2 F5 D5/2
Bdim:    Ab5/3 F5 D5/2 F5 Ab5
F,D7:    A5 F5/2 C5 F#5 A5/2 D5
G7,C7:   G5 D5/2 B4 E5 G5/2 C5
F:       F5 C5 A4 F5/5
F:       r A5 F5 D5 C5/2 A4/2`
