package battle

import "sabreandbullet/rules/mission"

// Resume rebuilds a battle of any game from its mission and moves. The result is
// a *Sky for a dogfight and a *Road for a pursuit.
func Resume(m *mission.Mission, moves []Move) (Battle, error) {
	if m.Game == mission.Pursuit {
		return resumed(ResumeRoad(m, moves))
	}
	return resumed(ResumeSky(m, moves))
}

func resumed[Event any](b Battle, _ []Event, err error) (Battle, error) {
	if err != nil {
		return nil, err
	}
	return b, nil
}
