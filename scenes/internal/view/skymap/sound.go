package skymap

import (
	"math"

	"sabreandbullet/audio"
	"sabreandbullet/rules/dogfight"
	"sabreandbullet/scenes/internal/ui"
)

func (s *Map) sound(f *ui.Frame, effect audio.Effect, at ui.Point) {
	if !s.Quiet && !s.skipping {
		f.Sound.Play(effect, s.Camera.Pan(at))
	}
}

var engineKinds = map[string]audio.EngineKind{
	"lance": audio.Inline, "boar": audio.Heavy, "heron": audio.Heavy, "shrike": audio.Inline, "owl": audio.Inline,
	"ox": audio.Heavy, "bomber": audio.Heavy, "airship": audio.Heavy,
}

// hum keeps the engines running: the mover's in front, the others far off.
func (s *Map) hum(f *ui.Frame) {
	const engineSlots = 16
	for i, c := range s.Craft[:min(len(s.Craft), engineSlots)] {
		if !c.airborne() || !c.Machine.Moves() || c.grounded() {
			continue
		}
		gain, throttle := 0.3/math.Sqrt(float64(len(s.Craft))), float64(c.Speed)/float64(dogfight.MaxSpeed)*1.25
		if c == s.Mover && s.Busy() {
			gain, throttle = 1, throttle-0.25*c.attitude.height
		} else if c == s.Mover {
			gain = 0.3
		}
		kind, ok := engineKinds[c.Machine.Type]
		if !ok {
			kind = audio.Rotary
		}
		f.Sound.Engine(i, kind, throttle, gain*(1-c.absence), s.Camera.Pan(c.Place()))
	}
	f.Sound.Wind(0.25)
}
