package audio

import (
	"cmp"
	"slices"

	"sabreandbullet/audio/internal/synth"
)

// recipe is how an effect is made. Variety is the share by which its pitch may stray.
type recipe struct {
	variety float64
	notes   synth.Piece
}

var (
	reedWave  = synth.Harmonics(.6, 1, .9, .8, .5, .55, .3, .25, .15, .1)
	brassWave = synth.Buzz(12, 0.8)
	woodWave  = synth.Harmonics(1, .1, .4, .05, .15)
)

var recipes = [...]recipe{
	Click:  mix(.03, puff(0, 2600, 2, .006, .16), ping(0, 880, .014, .16), ping(0, 310, .02, .14)),
	Tick:   mix(.04, puff(0, 3600, 4, .004, .07), ping(0, 1500, .008, .07)),
	Refuse: mix(0, knock(0, 196), knock(.11, 156)),
	Commit: mix(0, thump(0, 190, 80, .05, .34), puff(0, 1500, 1, .015, .16), bell(.05, 784, .14, .1), bell(.13, 1175, .22, .1)),
	Card:   mix(.08, sweep(0, .07, 1500, 4800, 1.2, .09), puff(.075, 1900, .9, .01, .17), thump(.075, 260, 170, .014, .1)),
	Dice: mix(.07, clack(0, 2300, 1), clack(.035, 2900, .7), clack(.12, 2050, .8), clack(.17, 2700, .6), clack(.235, 2400, .5),
		clack(.3, 3000, .42), clack(.335, 2200, .3), clack(.385, 2750, .22), clack(.415, 2500, .13)),
	Luck:     mix(0, bell(0, 1047, .2, .11), bell(.07, 1319, .2, .11), bell(.14, 1568, .22, .11), bell(.21, 2093, .3, .1)),
	Gun:      mix(.05, burst(7, .074, 1)),
	RearGun:  mix(.05, burst(5, .098, 1.45)),
	Hit:      mix(.1, splinter(0, 1), splinter(.06, 1.3), splinter(.135, .85), sweep(.1, .16, 2600, 1200, 1.5, .07)),
	Ricochet: mix(.14, puff(0, 3800, 1.5, .008, .25), ping(0, 2350, .03, .12), whine(.01, .42, 3300, 1150, .11)),
	Explosion: mix(.1, puff(0, 1700, .5, .05, .36), thump(0, 115, 34, .3, .55), roar(0, 620, 70, .45, .42), roar(.09, 190, 50, .6, .3),
		debris(.25, 9, .12, .1)),
	Crash: mix(.08, thump(0, 130, 42, .16, .5), roar(0, 1300, 190, .22, .36), clang(.01, 287, .22, .14), splinter(.1, .8),
		thump(.27, 110, 50, .09, .26), clang(.29, 413, .16, .09), debris(.2, 10, .085, .12)),
	Whoosh: mix(.1, sweep(0, .3, 380, 1500, 1.8, .16), roar(.3, 1500, 300, .16, .16)),
	SpinDive: mix(.04, synth.Piece{
		{Length: 1.4, Attack: .35, Release: .45, Wave: reedWave, Bright: 5, Hz: 150, EndHz: 400, Vibrato: .07, VibratoHz: 3.6, Gain: .15},
		{Length: 1.4, Attack: .8, Release: .45, Hz: 700, EndHz: 2100, Q: 9, Vibrato: .12, VibratoHz: 3.6, Gain: .12},
	}),
	Parachute: mix(.06, puff(0, 1200, 1, .02, .08), puff(.06, 1000, 1, .02, .1), puff(.11, 1400, 1, .02, .11), sweep(.05, .17, 500, 1100, 1, .1),
		thump(.22, 150, 70, .07, .34), roar(.22, 700, 250, .13, .18)),
	Skid: mix(.08, synth.Piece{
		{Length: .5, Attack: .05, Release: .25, Hz: 1250, EndHz: 980, Q: 28, Vibrato: .03, VibratoHz: 23, Gain: .13},
		{Length: .45, Attack: .09, Release: .25, Hz: 2150, EndHz: 1800, Q: 22, Vibrato: .03, VibratoHz: 17, Gain: .06},
		{Length: .55, Attack: .03, Release: .3, Hz: 800, EndHz: 420, Q: .8, Gain: .11},
	}, debris(.05, 7, .08, .05)),
	Bump: mix(.1, thump(0, 140, 55, .07, .5), puff(0, 600, .9, .035, .24), clang(.01, 340, .07, .09), debris(.09, 3, .06, .06)),
	Horn: mix(.03, honk(0, .13), honk(.22, .3)),
	Splash: mix(.08, thump(0, 220, 90, .06, .22), roar(0, 900, 2600, .2, .2), sweep(.05, .2, 3000, 5000, .8, .06),
		thump(.2, 500, 1100, .02, .08), thump(.31, 700, 1500, .018, .07), thump(.39, 430, 950, .022, .06), thump(.52, 850, 1700, .015, .04)),
	Cannon: mix(.12, puff(0, 1300, .6, .02, .3), thump(0, 150, 45, .12, .5), roar(.02, 480, 110, .25, .26), roar(.3, 240, 90, .25, .08)),
	Whistle: mix(.06, synth.Piece{{Length: .75, Attack: .25, Release: .08, Wave: synth.Sine, Hz: 2300, EndHz: 950, Vibrato: .006, VibratoHz: 11, Gain: .09}},
		sweep(0, .7, 2600, 1100, 8, .05)),
	Launch:    mix(.08, thump(0, 170, 70, .05, .3), roar(0, 700, 3200, .25, .22), sweep(.05, .3, 1800, 4200, 1.2, .07)),
	Ray:       mix(.1, whine(0, .16, 2400, 420, .15), whine(.13, .16, 2700, 480, .13), whine(.26, .24, 2200, 300, .13)),
	Telegraph: mix(0, clang(0, 1180, .12, .07), clang(.14, 1180, .12, .07), clang(.4, 1180, .25, .08)),
	Victory: mix(0, brass(0, .11, 392), brass(.15, .11, 392), brass(.3, .11, 392), brass(.45, .38, 523.3, 392, 329.6, 130.8),
		brass(.9, .18, 587.3, 440, 349.2, 174.6), brass(1.12, .18, 659.3, 493.9, 392, 196), brass(1.35, 1.1, 784, 659.3, 523.3, 261.6, 130.8),
		puff(1.35, 6000, .7, .4, .04), thump(1.35, 110, 60, .2, .2)),
	Defeat: mix(0, brass(0, .5, 392, 311.1, 130.8), brass(.6, .5, 349.2, 261.6, 103.8), brass(1.2, .22, 311.1, 261.6, 98),
		brass(1.5, .3, 293.7, 246.9, 98), brass(1.9, 1.1, 261.6, 155.6, 65.4), thump(1.9, 85, 50, .3, .2)),
}

func mix(variety float64, parts ...synth.Piece) recipe {
	notes := slices.Concat(parts...)
	slices.SortStableFunc(notes, func(a, b synth.Note) int { return cmp.Compare(a.At, b.At) })
	return recipe{variety, notes}
}

// struck is a note that starts at once and dies away.
func struck(at, decay, gain float64, n synth.Note) synth.Piece {
	n.At, n.Decay, n.Length, n.Release, n.Gain = at, decay, 3*decay, 2*decay, gain
	return synth.Piece{n}
}

func puff(at, hz, q, decay, gain float64) synth.Piece {
	return struck(at, decay, gain, synth.Note{Hz: hz, Q: q})
}

func roar(at, hz, endHz, decay, gain float64) synth.Piece {
	return struck(at, decay, gain, synth.Note{Hz: hz, EndHz: endHz, Q: .8, Attack: .01})
}

func ping(at, hz, decay, gain float64) synth.Piece { return thump(at, hz, hz, decay, gain) }

func thump(at, hz, endHz, decay, gain float64) synth.Piece {
	return struck(at, decay, gain, synth.Note{Wave: synth.Sine, Hz: hz, EndHz: endHz})
}

func knock(at, hz float64) synth.Piece {
	return struck(at, .045, .26, synth.Note{Wave: woodWave, Hz: hz})
}

func bell(at, hz, decay, gain float64) synth.Piece {
	return slices.Concat(ping(at, hz, decay, gain), ping(at, hz*2.76, decay/3, gain/4))
}

// clang is struck sheet metal, whose overtones are out of tune with one another.
func clang(at, hz, decay, gain float64) synth.Piece {
	return slices.Concat(ping(at, hz, decay, gain), ping(at, hz*2.32, decay*.8, gain*.8), ping(at, hz*4.17, decay*.5, gain*.6))
}

func clack(at, hz, force float64) synth.Piece {
	return slices.Concat(puff(at, hz, 5, .007, .26*force), ping(at, hz/4.5, .012, .14*force))
}

func splinter(at, pitch float64) synth.Piece {
	return slices.Concat(puff(at, 1700*pitch, 1.6, .016, .26), thump(at, 300*pitch, 140*pitch, .028, .28))
}

// sweep is noise that swells as it moves.
func sweep(at, length, hz, endHz, q, gain float64) synth.Piece {
	return synth.Piece{{At: at, Length: length, Attack: length, Release: length / 2, Hz: hz, EndHz: endHz, Q: q, Gain: gain}}
}

func whine(at, length, hz, endHz, gain float64) synth.Piece {
	return synth.Piece{{At: at, Length: length, Attack: .02, Decay: length / 2, Release: .1,
		Wave: synth.Sine, Hz: hz, EndHz: endHz, Vibrato: .025, VibratoHz: 55, Gain: gain}}
}

func honk(at, length float64) synth.Piece {
	return synth.Piece{{At: at, Length: length, Attack: .025, Release: .05, Wave: reedWave, Bright: 8, Hz: 335, EndHz: 310, Gain: .28}}
}

func brass(at, length float64, chord ...float64) synth.Piece {
	var notes synth.Piece
	for i, hz := range chord {
		notes = append(notes, synth.Note{At: at, Length: length, Attack: .03, Decay: 2, Release: .06 + length/3,
			Wave: brassWave, Bright: 5, Hz: hz, Vibrato: .003, VibratoHz: 5.5, Gain: .2 / (1 + .5*float64(i))})
	}
	return notes
}

// burst is a machine gun: each round a crack, a bark and a thud, and then the echo.
func burst(rounds int, interval, pitch float64) synth.Piece {
	var chance synth.Noise
	notes := roar(interval*float64(rounds-1), 520*pitch, 220, .13, .07)
	for i := range rounds {
		at, stray := interval*float64(i), 1+.1*float64(chance.Next())
		notes = slices.Concat(notes, puff(at, 2400*pitch*stray, .7, .008, .2), puff(at, 620*pitch*stray, 1.2, .02, .26),
			thump(at, 175*pitch, 70*pitch, .022, .34*stray))
	}
	return notes
}

// debris is pieces falling all around, ever fainter.
func debris(at float64, pieces int, interval, gain float64) synth.Piece {
	chance := synth.Noise(pieces)
	var notes synth.Piece
	for i := range pieces {
		when := at + interval*(float64(i)+.4*float64(chance.Next()))
		piece := puff(when, 2200+1400*float64(chance.Next()), 5, .014, gain*(1-float64(i)/float64(pieces)))
		piece[0].Pan = .3 * float64(chance.Next())
		notes = append(notes, piece...)
	}
	return notes
}
