package replay

import "sabreandbullet/rules/mission"

// eventChecker gives the check of a mission's events, and adds the mission's units to a set.
type eventChecker func(m *mission.Mission, units map[string]bool) func(Events) error

var eventCheckers = mission.PerGame[eventChecker]{Dogfight: newSkyChecker, Pursuit: newRoadChecker}
