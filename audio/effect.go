package audio

import (
	"slices"

	"sabreandbullet/audio/internal/synth"
)

// Effect is a sound that plays once.
type Effect int

// The effects.
const (
	Click     Effect = iota // a button
	Tick                    // a step of focus or of a slider
	Refuse                  // something that cannot be done
	Commit                  // an order given
	Card                    // an initiative card dealt
	Dice                    // a roll
	Luck                    // Luck offered or spent
	Gun                     // a burst from fixed guns
	RearGun                 // a burst from a gunner
	Hit                     // bullets in wood and canvas
	Ricochet                // a bullet glancing off
	Explosion               // a machine blowing up
	Crash                   // a wreck
	Whoosh                  // a figure or a close pass
	SpinDive                // an aircraft falling
	Parachute               // a canopy opening
	Skid                    // tyres sliding
	Bump                    // a jolt or a ram
	Horn                    // a bulb horn
	Splash                  // a ford, or a fall into water
	Cannon                  // a big gun, or a burst of flak
	Whistle                 // a bomb falling
	Launch                  // a rocket, a missile or a torpedo leaving
	Ray                     // a ray gun
	Telegraph               // a ship's engine-room bell
	Victory                 // a fanfare
	Defeat                  // a lament
)

const (
	maxPlayingEffects = 16
	// An effect asked for again sooner than this would only double in loudness, as when playback is skipped.
	repeatGap = 0.03
)

// effectPlayer plays effects, each a little different from the last of its kind.
type effectPlayer struct {
	playing  []playingEffect
	ensemble synth.Ensemble
	chance   synth.Noise
}

type playingEffect struct {
	effect     Effect
	cursor     synth.Cursor
	pan, pitch float64
}

func (p *effectPlayer) start(e Effect, pan float64) {
	if e < 0 || int(e) >= len(recipes) || len(p.playing) == maxPlayingEffects {
		return
	}
	for _, other := range p.playing {
		if other.effect == e && other.cursor.Time < repeatGap {
			return
		}
	}
	pitch := 1 + recipes[e].variety*float64(p.chance.Next())
	p.playing = append(p.playing, playingEffect{e, synth.Cursor{Rest: recipes[e].notes}, pan, pitch})
}

func (p *effectPlayer) render(out *synth.Block) {
	for i := range p.playing {
		e := &p.playing[i]
		for _, n := range e.cursor.Advance() {
			n.Hz *= e.pitch
			n.EndHz *= e.pitch
			n.Pan = side(n.Pan + e.pan)
			p.ensemble.Start(n)
		}
	}
	p.playing = slices.DeleteFunc(p.playing, func(e playingEffect) bool {
		return len(e.cursor.Rest) == 0 && e.cursor.Time >= repeatGap
	})
	p.ensemble.Render(out)
}
