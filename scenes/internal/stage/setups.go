package stage

import "sabreandbullet/rules/mission"

// Setups are the skirmishes that the player last set up.
type Setups struct {
	SkySetup  mission.SkySetup
	RoadSetup mission.RoadSetup
	Scenario  ScenarioSetup
}

// ScenarioSetup is the player's choice among the scenarios of the theatres.
type ScenarioSetup struct {
	ID         string
	Commanders [2]mission.Commander
}
