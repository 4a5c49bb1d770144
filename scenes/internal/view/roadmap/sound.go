package roadmap

import (
	"math"

	"sabreandbullet/audio"
	"sabreandbullet/rules/pursuit"
	"sabreandbullet/scenes/internal/ui"
)

var eventSounds = map[pursuit.EventKind]audio.Effect{
	pursuit.Drifted: audio.Skid, pursuit.Skidded: audio.Skid, pursuit.PulledUp: audio.Skid, pursuit.CrashedOut: audio.Skid,
	pursuit.Collided: audio.Crash, pursuit.Jolted: audio.Bump, pursuit.Hindered: audio.Bump, pursuit.Blocked: audio.Horn,
	pursuit.Overtook: audio.Whoosh, pursuit.ChangedEchelon: audio.Whoosh, pursuit.Commanded: audio.Telegraph,
	pursuit.Pushed: audio.Whoosh, pursuit.Boiled: audio.Splash, pursuit.Waited: audio.Horn,
	pursuit.Hit: audio.Hit, pursuit.KnockedOut: audio.Explosion,
	pursuit.LuckSpent: audio.Luck, pursuit.PickedUp: audio.Horn, pursuit.Entered: audio.Horn, pursuit.HazardSeen: audio.Horn, pursuit.SystemDamaged: audio.Ricochet,
}

// voice replaces the sound of tyres by that of water or of air.
func (c *Car) voice(sound audio.Effect) audio.Effect {
	switch {
	case sound == audio.Skid && c.floats():
		return audio.Splash
	case sound == audio.Skid && c.flies():
		return audio.SpinDive
	case sound == audio.Horn && c.flies():
		return audio.Whoosh
	}
	return sound
}

var (
	motors = map[string]audio.EngineKind{
		"racer": audio.Racer, "truck": audio.Truck, "armoured": audio.Truck, "tractor": audio.Truck, "sidecar": audio.Motorcycle,
		"scout": audio.Rotary, "bomber": audio.Heavy,
	}
	classMotors = map[pursuit.Class]audio.EngineKind{
		pursuit.Car: audio.Car, pursuit.Propeller: audio.Inline, pursuit.Jet: audio.Turbine, pursuit.Spacecraft: audio.RocketShip,
		pursuit.Boat: audio.Heavy, pursuit.Ship: audio.Steam,
	}
)

// hum keeps engines, tyres and rain going, the nearer to the middle of the view the louder.
func (r *Map) hum(f *ui.Frame) {
	tyres := 0.0
	for i, c := range r.Cars {
		if c.Out() || c.Fixed() {
			continue
		}
		far := r.Camera.ToScreen(c.at).Sub(r.Camera.Port.Centre()).Len() / r.Camera.Port.W
		gain, throttle := 0.9/(1+6*far*far)/math.Sqrt(float64(min(len(r.Cars), pursuit.MaxVehicles))), float64(c.shown.Speed)/float64(c.Machine.Top)
		if r.Busy() {
			tyres = max(tyres, throttle*gain)
		} else {
			gain, throttle = gain*0.35, throttle*0.4
		}
		kind, ok := motors[c.Machine.ID]
		if !ok {
			kind = classMotors[c.Machine.Class]
		}
		f.Sound.Engine(i, kind, throttle, gain, r.Camera.Pan(c.at))
	}
	if r.Track.Kind == pursuit.RoadMap {
		f.Sound.Tyres(tyres)
	} else if r.Track.Kind != pursuit.SpaceMap {
		f.Sound.Wind(0.15 + tyres)
	}
	switch r.start.Conditions.Weather {
	case pursuit.Rain:
		f.Sound.Rain(0.6)
	case pursuit.Snow:
		f.Sound.Wind(0.35)
	default:
	}
}
