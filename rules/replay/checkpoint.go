package replay

import (
	"encoding/json"

	"sabreandbullet/rules/battle"
	"sabreandbullet/rules/dogfight"
	"sabreandbullet/rules/mission"
)

// restoreChecked is [battle.Restore], but also refuses what the rules could go on from, and a screen could not show.
func restoreChecked(m *mission.Mission, moves []battle.Move, state json.RawMessage) (battle.Engine, error) {
	restored, err := battle.Restore(m, moves, state)
	if err != nil {
		return nil, err
	}
	b, units := restored.(battle.Engine), newChecker(m).units
	known := func(id dogfight.ID) bool { return id == "" || units[string(id)] }
	skyFits := func(r battle.SkyReport) bool { return known(r.DownedBy) && all(r.Victims, known) }
	roadFits := func(r battle.RoadReport) bool { return known(dogfight.ID(r.DownedBy)) }
	results := b.Results()
	if !within(b.Round(), 0, m.Rounds()) || !all(results.Sky, skyFits) || !all(results.Road, roadFits) {
		return nil, unfit("state")
	}
	return b, nil
}
