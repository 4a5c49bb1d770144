package score

import "sabreandbullet/audio/internal/synth"

// instrument is the notes that sound together when it plays one, all but their time and pitch.
// A layer's Hz is its ratio to the pitch played.
type instrument struct {
	layers []synth.Note
	hold   float64 // the share of its written length that a note is held
}

var (
	stringWave = synth.Buzz(10, 1.1)
	brassWave  = synth.Buzz(10, 0.75)
	pianoWave  = synth.Harmonics(1, .62, .38, .3, .17, .12, .04, .06)
	reedWave   = synth.Harmonics(1, .06, .6, .1, .36, .06, .16, .03, .07)
	fluteWave  = synth.Harmonics(1, .3, .12, .04)
)

var (
	cornet = instrument{hold: .82, layers: []synth.Note{
		{Wave: brassWave, Hz: 1, Bright: 2.6, Attack: .03, Decay: 2.2, Release: .1, Vibrato: .003, VibratoHz: 5.4, Gain: 1}}}
	horn = instrument{hold: .92, layers: []synth.Note{
		{Wave: brassWave, Hz: 1, Bright: 1.6, Attack: .045, Decay: 4, Release: .14, Vibrato: .002, VibratoHz: 4.8, Gain: 1.05}}}
	tuba = instrument{hold: .6, layers: []synth.Note{
		{Wave: brassWave, Hz: 1, Bright: 3, Attack: .02, Decay: .5, Release: .11, Gain: 1.3}}}
	clarinet = instrument{hold: .88, layers: []synth.Note{
		{Wave: reedWave, Hz: 1, Bright: 3, Attack: .022, Decay: 3, Release: .08, Vibrato: .002, VibratoHz: 5, Gain: .7}}}
	flute = instrument{hold: .94, layers: []synth.Note{
		{Wave: fluteWave, Hz: 1, Attack: .05, Decay: 3, Release: .14, Vibrato: .005, VibratoHz: 5.2, Gain: .62},
		{Hz: 2, Q: 9, Attack: .02, Decay: .1, Release: .05, Gain: .04}}}
	violins = instrument{hold: .98, layers: []synth.Note{
		{Wave: stringWave, Hz: .999, Bright: 3.5, Attack: .08, Decay: 5, Release: .22, Vibrato: .005, VibratoHz: 5.7, Gain: .75, Pan: -.15},
		{Wave: stringWave, Hz: 1.003, Bright: 3, Attack: .12, Decay: 5, Release: .26, Vibrato: .004, VibratoHz: 4.9, Gain: .38, Pan: .15}}}
	// The mess piano's strings are a little out of tune with one another.
	piano = instrument{hold: .95, layers: []synth.Note{
		{Wave: pianoWave, Hz: .9985, Bright: 6, Attack: .004, Decay: .7, Release: .13, Gain: .8},
		{Wave: pianoWave, Hz: 1.0025, Bright: 7, Attack: .004, Decay: .2, Release: .1, Gain: .5}}}
	harp = instrument{hold: 1.1, layers: []synth.Note{
		{Wave: pianoWave, Hz: 1, Bright: 3, Attack: .005, Decay: .4, Release: .25, Gain: 1.1}}}
	pizzicato = instrument{hold: 1, layers: []synth.Note{
		{Wave: stringWave, Hz: 1, Bright: 4, Attack: .007, Decay: .35, Release: .2, Gain: 1.6}}}
	banjo = instrument{hold: .7, layers: []synth.Note{
		{Wave: brassWave, Hz: 1, Bright: 6, Attack: .004, Decay: .1, Release: .06, Gain: 1.4}}}
	xylophone = instrument{hold: 1.5, layers: []synth.Note{
		{Wave: synth.Sine, Hz: 1, Attack: .003, Decay: .13, Release: .1, Gain: 1.15},
		{Wave: synth.Sine, Hz: 3, Attack: .003, Decay: .035, Release: .03, Gain: .4}}}
)

// drums are named by their letters in a tune's drum pattern.
var drums = map[byte]synth.Note{
	'B': {Wave: synth.Sine, Hz: 95, EndHz: 52, Length: .16, Attack: .004, Decay: .07, Release: .08, Gain: .6},
	'S': {Hz: 3000, Q: .9, Length: .1, Decay: .04, Release: .06, Gain: .15, Pan: .2},
	's': {Hz: 3200, Q: .9, Length: .06, Decay: .025, Release: .04, Gain: .08, Pan: .2},
	'w': {Wave: synth.Sine, Hz: 1150, Length: .04, Decay: .012, Release: .02, Gain: .2, Pan: .4},
}
