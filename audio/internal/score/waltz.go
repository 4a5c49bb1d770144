package score

// Waltz is "Above the Orsna", in G minor with a trio in the major.
var Waltz = &Tune{
	barUnits: 6, barSeconds: 1.28, transpose: -2, gain: .105,
	bass: pizzicato, chord: harp,
	rhythm: "R.C.C.F.C.C.",
	form: []section{
		{strain: waltzFirst, lead: clarinet, shift: -octave},
		{strain: waltzFirst, lead: violins, tenor: horn},
		{strain: waltzSecond, lead: flute, tenor: violins},
		{strain: waltzFirst, lead: violins, second: violins},
		{strain: waltzTrio, lead: horn, shift: -octave},
		{strain: waltzTrio, lead: flute, second: clarinet, tenor: violins},
		{strain: waltzSecond, lead: harp, tenor: clarinet},
	},
}

const waltzFirst = `
Am: E5/4 A4/2
Am: C5/3 B4 A4/2
Dm: F5/6
Dm: -/2 E5/2 D5/2
E7: D5/4 G#4/2
E7: B4/3 C5 D5/2
Am: E5/6
Am: -/2 r/2 E5/2
A7: G5/4 C#5/2
A7: E5/3 F5 G5/2
Dm: A5/4 F5/2
Dm: D5/3 E5 F5/2
Am: E5/3 C5 A4/2
E7: B4/2 D5/2 G#4/2
Am: A4/6
Am: -/2 r/4`

const waltzSecond = `
G7: r G4 B4 D5 F5 A5
G7: G5/4 F5/2
C:  E5 D#5 E5 G5 E5 C5
C:  G4/6
Dm: r A4 D5 F5 A5 G5
G7: F5/4 B4/2
C:  C5 B4 C5 D5 E5 F5
C:  G5/6
F:  r A4 C5 F5 A5 C6
Dm: A5/4 F5/2
C:  G5 F#5 G5 E5 C5 E5
Am: A5/4 E5/2
Dm: F5/3 E5 D5/2
B7: D#5/2 F#5/2 A5/2
E:  G#5/4 E5/2
E7: D5/2 C5/2 B4/2`

const waltzTrio = `
A:  C#5/6
A:  E5/4 C#5/2
D:  F#5/3 E5 D5/2
A:  E5/6
Bm: D5/4 B4/2
E7: G#4/2 B4/2 E5/2
A:  C#5/3 B4 A4/2
E7: B4/6
A:  C#5/6
A7: E5/4 G5/2
D:  F#5/3 G#5 A5/2
Dm: A5/3 F5 D5/2
A:  E5/4 C#5/2
E7: D5/2 G#4/2 B4/2
A:  A4/6
A:  -/2 r/4`
