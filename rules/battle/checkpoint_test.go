package battle

import (
	"errors"
	"testing"

	"sabreandbullet/rules/dogfight"
	"sabreandbullet/rules/mission"
	"sabreandbullet/rules/pursuit"
)

func TestACheckpointThatNoBattleCouldReachIsRefused(t *testing.T) {
	for i, spoil := range []func(a *dogfight.Aircraft){
		func(a *dogfight.Aircraft) { a.Straight = 99 },
		func(a *dogfight.Aircraft) { a.Wounds = -1 },
		func(a *dogfight.Aircraft) { a.Speed = 99 },
		func(a *dogfight.Aircraft) { a.Crew[dogfight.Pilot].Luck = 1000 },
		func(a *dogfight.Aircraft) { a.Crew[dogfight.Pilot].Wounds = 99 },
	} {
		b, _ := NewSky(skirmishInALane(t, 1))
		spoil(&b.state.Aircraft[0])
		stored, _ := b.Checkpoint()
		if _, err := Restore(b.mission, nil, stored); !errors.Is(err, errCheckpoint) {
			t.Errorf("dogfight %d: %v", i, err)
		}
	}
	for i, spoil := range []func(s *pursuit.State, v *pursuit.Vehicle){
		func(s *pursuit.State, _ *pursuit.Vehicle) {
			s.Hazards = []pursuit.Hazard{pursuit.NewHazard(pursuit.Cart, 999)}
		},
		func(_ *pursuit.State, v *pursuit.Vehicle) { v.Controller = 2 },
		func(_ *pursuit.State, v *pursuit.Vehicle) { v.Motion.Next = 9 },
		func(_ *pursuit.State, v *pursuit.Vehicle) { v.Damage.Engine = -7 },
		func(_ *pursuit.State, v *pursuit.Vehicle) { v.Overscale = -1 },
		func(_ *pursuit.State, v *pursuit.Vehicle) { v.Progress.Marks = -1 },
		func(_ *pursuit.State, v *pursuit.Vehicle) {
			v.Peril = pursuit.Peril{Active: true, Hazard: -1, Vehicle: -1}
		},
	} {
		b := NewRoad(roadMission(t, mission.Chase, 1, 0))
		spoil(&b.state, &b.state.Vehicles[0])
		stored, _ := b.Checkpoint()
		if _, err := Restore(b.mission, nil, stored); !errors.Is(err, errCheckpoint) {
			t.Errorf("pursuit %d: %v", i, err)
		}
	}
}
