package mission

import (
	"cmp"
	"fmt"
	"slices"

	"sabreandbullet/rules/pursuit"
)

// RoadTask is what one side must do within the mission's rounds.
type RoadTask struct {
	Side         Side     `toml:"side" data:"required"`
	Destroy      []string `toml:"destroy,omitempty" data:"word"`
	DestroyCount int      `toml:"destroy_count,omitempty" range:"0..20"`
	Arrive       []string `toml:"arrive,omitempty" data:"word"`
	ArriveCount  int      `toml:"arrive_count,omitempty" range:"0..20"`
}

func (r *Road) checkTask() error {
	if r.Task == nil {
		return nil
	}
	for i, id := range slices.Concat(r.Task.Destroy, r.Task.Arrive) {
		if err := r.knownUnit(fmt.Sprintf("road.task.%d", i), id); err != nil {
			return err
		}
	}
	return nil
}

func (r *Road) objective() *pursuit.Objective {
	if r.Task == nil {
		return nil
	}
	quota := func(ids []string, count int) (q pursuit.Quota) {
		for _, id := range ids {
			q.Units = append(q.Units, r.UnitID(id))
		}
		q.Count = cmp.Or(count, len(ids))
		return q
	}
	t := r.Task
	return &pursuit.Objective{Team: int(t.Side), Rounds: r.Rounds, Destroy: quota(t.Destroy, t.DestroyCount), Arrive: quota(t.Arrive, t.ArriveCount)}
}
