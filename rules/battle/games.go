package battle

import "sabreandbullet/rules/mission"

// Resume rebuilds a battle of any game from its mission and moves. The result is
// a *Sky for a dogfight.
func Resume(m *mission.Mission, moves []Move) (Battle, error) {
	b, _, err := ResumeSky(m, moves)
	if err != nil {
		return nil, err
	}
	return b, nil
}
