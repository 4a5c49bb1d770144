package stage

import "sabreandbullet/rules/mission"

// Setups are the skirmishes that the player last set up.
type Setups struct {
	SkySetup  mission.SkySetup
	RoadSetup mission.RoadSetup
}
