package score

// Galop is "Dispatches", in C minor.
var Galop = &Tune{
	barUnits: 8, barSeconds: .88, transpose: -2, gain: .112,
	bass: tuba, chord: banjo,
	rhythm: "R.C.F.C.R.C.F.C.",
	drums:  "B.ssB.ssB.ssB.S.",
	form: []section{
		{strain: galopFirst, lead: clarinet, noDrums: true},
		{strain: galopFirst, lead: xylophone, second: clarinet},
		{strain: galopSecond, lead: cornet},
		{strain: galopSecond, lead: flute, second: clarinet, tenor: horn},
		{strain: galopFirst, lead: piano, tenor: violins},
		{strain: galopTrio, lead: horn, noDrums: true},
		{strain: galopTrio, lead: violins, second: violins},
		{strain: galopFirst, lead: cornet, second: xylophone, tenor: horn},
	},
}

const galopFirst = `
Dm: A4 A4 D5/2 D5 E5 F5/2
Dm: E5 D5 E5 F5 D5/2 A4/2
Gm: Bb4 Bb4 D5/2 D5 E5 G5/2
Dm: F5 E5 F5 G5 A5/4
Gm: Bb5/2 G5 G5 G5/2 D5/2
Dm: A5/2 F5 F5 F5/2 D5/2
E7: E5 D5 B4 G#4 B4/2 D5/2
A7: C#5/2 E5/2 A4/2 r/2
Dm: A4 A4 D5/2 D5 E5 F5/2
Dm: E5 D5 E5 F5 D5/2 A4/2
D7: F#5 F#5 A5/2 A5 G5 F#5/2
Gm: G5 F#5 G5 A5 Bb5/4
Eb: Bb5/2 G5 G5 G5/2 Eb5/2
Dm: A5/2 F5 F5 F5/2 D5/2
A7: E5 F5 G5 E5 C#5/2 A4/2
Dm: D5/2 A4/2 D5/2 r/2`

const galopSecond = `
F:  C5/4 A5/3 G5
F:  F5/2 C5/2 A4/2 C5/2
C7: Bb4/4 G5/3 F5
C7: E5/2 C5/2 G4/4
C7: G4 A4 Bb4 C5 E5/2 E5/2
C7: Bb4 C5 D5 E5 G5/2 G5/2
F:  F5 E5 F5 G5 A5/2 F5/2
C7: G5/2 C5/2 r/4
F:  C5/4 A5/3 G5
F:  F5/2 C5/2 A4/2 C5/2
Bb: D5/4 Bb5/3 A5
Gm: G5/2 D5/2 Bb4/4
F:  A4 Bb4 C5 D5 F5/2 A5/2
C7: G5 A5 G5 F5 E5/2 C5/2
F:  F5/2 A5/2 F5/2 r/2
A7: A5 G5 F5 E5 C#5/2 E5/2`

const galopTrio = `
Bb: F4/4 Bb4/4
Bb: D5/6 C5 Bb4
Eb: G4/4 Eb5/4
Bb: D5/8
F7: C5/4 A4/2 C5/2
F7: Eb5/6 D5 C5
Bb: D5/2 F5/2 D5/2 Bb4/2
F:  C5/6 r/2
Bb: F4/4 Bb4/4
Bb: D5/6 C5 Bb4
G7: B4/4 F5/4
Cm: Eb5/6 C5/2
Gm: D5/4 G5/4
Eb: G5/2 Eb5/2 Bb4/2 G4/2
A:  A4/2 C#5 C#5 E5/2 C#5/2
A7: A5/2 G5/2 E5/2 C#5/2`
