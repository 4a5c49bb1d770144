package battle

import "sabreandbullet/rules/mission"

// LastRound is the latest round in which a mission's battle can end: its limit, or sooner if by then
// one side must have met or failed all its main objectives.
func LastRound(m *mission.Mission) int {
	return min(deadline(m, mission.Blue), deadline(m, mission.Red))
}

func deadline(m *mission.Mission, side mission.Side) int {
	latest := 0
	for _, o := range m.Objectives {
		guarding := o.Kind == mission.Protect && o.After == ""
		switch {
		case o.Side != side || o.Optional:
		case o.Round > 0:
			latest = max(latest, o.Round)
		case !guarding:
			return m.Rounds()
		}
	}
	if latest == 0 {
		return m.Rounds()
	}
	return min(latest, m.Rounds())
}
