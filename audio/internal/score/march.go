package score

// March is "The Border Squadron", in B flat with a trio in E flat.
var March = &Tune{
	barUnits: 8, barSeconds: 1.11, transpose: -2, gain: .135,
	bass: tuba, chord: instrument{horn.layers, .4},
	rhythm: "R.C.F.C.R.C.F.C.",
	drums:  "B.S.B.S.B.S.B.ssB.S.B.S.B.ssSsS.",
	form: []section{
		{strain: marchCall, lead: cornet, second: cornet},
		{strain: marchFirst, lead: cornet},
		{strain: marchFirst, lead: cornet, second: clarinet, tenor: horn},
		{strain: marchSecond, lead: clarinet, second: clarinet},
		{strain: marchFirst, lead: cornet, second: cornet, tenor: horn},
		{strain: marchTrio, lead: horn, shift: -octave, noDrums: true},
		{strain: marchTrio, lead: flute, second: clarinet, tenor: horn},
	},
}

const marchCall = `
C:      G4/3 G4 C5/2 E5/2
C:      G5/4 E5/2 C5/2
D7:     A4/2 C5/2 D5/2 F#5/2
G7:     G5/2 r/4 G4/2`

const marchFirst = `
C:      C5/3 D5 E5/2 G4/2
C:      A4/2 G4/2 E5/4
Dm:     F5/3 E5 D5/2 A4/2
G7:     B4/2 A4/2 G4/4
G7:     D5/3 E5 F5/2 G4/2
G7:     B4/2 D5/2 A5/3 G5
C,Cdim: G5/2 E5/2 F#5/2 D#5/2
C,G7:   E5/4 r/2 G4/2
C:      C5/3 D5 E5/2 G4/2
C7:     Bb4/2 C5/2 G5/4
F:      A5/3 G5 F5/2 C5/2
Fm:     Ab5/4 F5/2 D5/2
C,A7:   G5/3 E5 C#5/2 E5/2
D7,G7:  D5/2 A4/2 B4/2 D5/2
C,G7:   C5/2 E5/2 D5/3 B4
C:      C5/4 r/4`

const marchSecond = `
Am:     E5/2 E5 E5 E5/2 A4/2
Am:     C5/3 B4 A4/4
E7:     D5/2 D5 D5 D5/2 G#4/2
Am:     B4/3 A4 E4/4
Dm:     F5/2 F5 F5 F5/2 A5/2
Am:     E5/3 D5 C5/2 A4/2
B7:     B4/2 D#5/2 F#5/2 A5/2
E:      G#5/2 E5/2 r/4
F:      A5/2 A5 A5 A5/2 C5/2
C:      G5/3 F5 E5/4
Dm:     F5/2 F5 F5 F5/2 A4/2
Am:     E5/3 D5 C5/4
D7:     A4/2 C5/2 D5/2 E5/2
D7:     F#5/3 E5 D5/2 C5/2
G:      B4/2 D5 D5 G5/2 D5/2
G7:     F5/2 D5/2 B4/2 G4/2`

const marchTrio = `
F:      A4/6 C5/2
F:      F5/4 E5/2 D5/2
F:      C5/6 A4/2
D7:     F#4/4 A4/2 C5/2
Gm:     Bb4/6 D5/2
Gm:     G5/4 F5/2 D5/2
C7:     E5/4 D5/2 Bb4/2
C7:     G4/6 C5/2
F:      A4/6 C5/2
F7:     F5/4 G5/2 A5/2
Bb:     Bb5/4 F5/2 D5/2
Bbm:    Db5/4 F5/2 G5/2
F,D7:   A5/4 F#5/2 D5/2
G7,C7:  G5/2 D5/2 E5/2 C5/2
F:      F5/8
F:      -/4 r/4`
